//! Ways to fill a `Vec` that return an error when memory runs out. The standard ones abort the
//! process, which a library must not do to the C program that uses it.

use crate::error::Error;

pub(crate) fn copy(numbers: &[u64]) -> Result<Vec<u64>, Error> {
    let mut copy = Vec::new();
    copy.try_reserve_exact(numbers.len()).map_err(|_| Error::OutOfMemory)?;
    copy.extend_from_slice(numbers);
    Ok(copy)
}

pub(crate) fn push<T>(list: &mut Vec<T>, item: T) -> Result<(), Error> {
    list.try_reserve(1).map_err(|_| Error::OutOfMemory)?;
    list.push(item);
    Ok(())
}

pub(crate) fn filled<T: Clone>(item: T, count: usize) -> Result<Vec<T>, Error> {
    let mut list = Vec::new();
    list.try_reserve_exact(count).map_err(|_| Error::OutOfMemory)?;
    list.resize(count, item);
    Ok(list)
}
