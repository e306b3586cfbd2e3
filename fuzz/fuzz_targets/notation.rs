//! No text makes the parser panic, and whatever it accepts prints as the same position.
#![no_main]

use cf_core::notation::{Numbering, parse, parse_on};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for numbering in [Numbering::FromOne, Numbering::FromZero] {
        if let Ok(setup) = parse(text, numbering) {
            let size = setup.position().size();
            assert_eq!(parse_on(&setup.to_string(), size, Numbering::FromOne), Ok(setup));
        }
    }
});
