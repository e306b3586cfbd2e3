//! The geometry of any other board, whose size is known only at run time.

use super::geometry::Geometry;
use super::size::Size;
use crate::simd::Word;

/// `MULTIPLES[n]` has the bits 0, n, 2n and so on set.
static MULTIPLES: [u128; 129] = {
    let (mut all, mut stride) = ([0; 129], 1);
    while stride <= 128 {
        let mut bit = 0;
        while bit < 128 {
            all[stride] |= 1 << bit;
            bit += stride;
        }
        stride += 1;
    }
    all
};

/// Each column has one spare bit, so that as many boards as possible fit into 64 bits. `FOUR` promises
/// lines of four, and lets the compiler unroll every loop along a line.
pub(crate) struct Dynamic<W, const FOUR: bool = false> {
    size: Size,
    bottom: W,
    board: W,
    top: W,
    even_rows: W,
    first_column: W,
    /// 2¹⁶ divided by the stride, rounded up. Multiplying by it is far quicker than dividing.
    per_stride: u32,
}

impl<W: Word, const FOUR: bool> Dynamic<W, FOUR> {
    /// The word must have room for [`Size::bits`].
    #[inline(always)]
    pub fn new(size: Size) -> Self {
        let height = size.height() as u32;
        let bottom = MULTIPLES[size.height() + 1] & u128::MAX >> (128 - size.bits());
        let (column, even) = ((1 << height) - 1, (MULTIPLES[2] << 1) >> (128 - height));
        Self {
            size,
            bottom: W::from_u128(bottom),
            board: W::from_u128(bottom * column),
            top: W::from_u128(bottom << height),
            even_rows: W::from_u128(bottom * even),
            first_column: W::from_u128(column),
            per_stride: (1_u32 << 16).div_ceil(height + 1),
        }
    }
}

impl<W: Word, const FOUR: bool> Geometry for &Dynamic<W, FOUR> {
    type Word = W;
    type Slots<T: Copy> = [T; Size::MAX_WIDTH];
    const SLOTS: usize = Size::MAX_WIDTH;

    #[inline(always)]
    fn slots<T: Copy>(value: T) -> Self::Slots<T> {
        [value; Size::MAX_WIDTH]
    }
    #[inline(always)]
    fn width(self) -> usize {
        self.size.width()
    }
    #[inline(always)]
    fn height(self) -> u32 {
        self.size.height() as u32
    }
    #[inline(always)]
    fn connect(self) -> u32 {
        if FOUR { 4 } else { self.size.connect() as u32 }
    }
    #[inline(always)]
    fn stride(self) -> u32 {
        self.height() + 1
    }
    #[inline(always)]
    fn bottom(self) -> W {
        self.bottom
    }
    #[inline(always)]
    fn board(self) -> W {
        self.board
    }
    #[inline(always)]
    fn top(self) -> W {
        self.top
    }
    #[inline(always)]
    fn even_rows(self) -> W {
        self.even_rows
    }
    #[inline(always)]
    fn column(self, index: usize) -> W {
        self.first_column.shl(index as u32 * self.stride())
    }
    #[inline(always)]
    fn column_of(self, cell: W) -> usize {
        ((cell.lowest() * self.per_stride) >> 16) as usize
    }
    #[inline(always)]
    fn mirror(self, mut cells: W) -> W {
        let (first, mut mirrored) = (self.first_column.shl(1) | W::ONE, W::ZERO);
        for _ in 0..self.width() {
            mirrored = mirrored.shl(self.stride()) | (cells & first);
            cells = cells.shr(self.stride());
        }
        mirrored
    }
}

/// Evaluates `$body` with `$geometry` bound to the geometry of a [`Size`].
macro_rules! with_geometry {
    ($size:expr, $geometry:ident => $body:expr) => {
        if $size == $crate::rules::Size::STANDARD {
            let $geometry = $crate::rules::Standard;
            $body
        } else if $size.bits() <= 64 {
            let $geometry = &$crate::rules::Dynamic::<u64>::new($size);
            $body
        } else {
            let $geometry = &$crate::rules::Dynamic::<u128>::new($size);
            $body
        }
    };
}
pub(crate) use with_geometry;
