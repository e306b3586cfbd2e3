//! No text makes the reader panic, and whatever it accepts prints as the same position.
#![no_main]

use cf_core::Size;
use cf_core::notation::{Item, Numbering, Reader, parse};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for numbering in [Numbering::FromOne, Numbering::FromZero] {
        let mut reader = Reader::new(Size::STANDARD, numbering);
        for (_, item) in text.lines().flat_map(|line| reader.read(1, line)) {
            if let Item::Position(setup) = item {
                assert_eq!(parse(&setup.to_string(), Numbering::FromOne), Ok(setup));
            }
        }
        reader.finish();
    }
});
