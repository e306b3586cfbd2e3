//! No file makes a reader panic, and whatever it accepts prints as the same position.
#![no_main]

use cf_core::Size;
use cf_core::notation::{Numbering, parse_on};
use cf_formats::connect4::{ConnectFour, Settings};
use cf_formats::nim::{Layout, Nim, read_judged};
use cf_formats::{Event, Options, read};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // The length picks the settings, so that any sample file is a seed as it is.
    let choice = |bit: usize| bytes.len() >> bit & 3 == 0;
    let numbering = choice(0).then_some(Numbering::FromZero);
    let columns = if choice(2) && choice(4) { vec!["moves".to_owned()] } else { Vec::new() };
    let (options, mut table) =
        (Options { columns, keep_cells: choice(1) && choice(3), ..Options::default() }, None);
    let chosen = Size::new(bytes.len() % 17, bytes.len() % 11, 4)
        .ok()
        .filter(|_| bytes.len().is_multiple_of(3));
    let (size, is_size_stated) = (chosen.unwrap_or_default(), chosen.is_some());
    let settings = Settings { size, is_size_stated, numbering, ..Settings::default() };
    let _ = read(bytes, &ConnectFour { settings, lists: None }, &options, |record| {
        match record.event {
            Event::Position(setup) => {
                assert_eq!(
                    parse_on(&setup.to_string(), setup.position().size(), Numbering::FromOne),
                    Ok(setup)
                )
            }
            Event::Header(writer) => table = Some(writer),
            _ => {}
        }
        table.zip(record.row).inspect(|(table, row)| drop(table.line(row, &[])));
        Ok(())
    });
    let _ = read(bytes, &Nim::default(), &options, |_| Ok(()));
    let _ =
        read_judged(bytes, Layout { counted: !choice(0), cases: choice(0) || choice(1) }, |_| {
            Ok(())
        });
});
