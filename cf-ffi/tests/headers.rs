//! The committed headers are fresh, and compile cleanly.

mod support;

use std::{env, fs};

use support::{STRICT, checkout, compiler, have, output, run};

/// Each header with the source that it comes from.
const GENERATED: [(&str, &str); 3] =
    [("cf", "course/mod.rs"), ("cf_ext", "extensions.rs"), ("nim", "nim/mod.rs")];

#[test]
fn committed_headers_are_what_cbindgen_writes() {
    for (name, source) in GENERATED {
        let config = checkout().join(format!("cf-ffi/headers/{name}.toml"));
        let mut fresh = Vec::new();
        cbindgen::Builder::new()
            .with_config(cbindgen::Config::from_file(config).unwrap())
            .with_src(checkout().join("cf-ffi/src").join(source))
            .generate()
            .unwrap()
            .write(&mut fresh);
        let header = checkout().join(format!("include/{name}.h"));
        if env::var_os("UPDATE_HEADERS").is_some() {
            fs::write(&header, &fresh).unwrap();
        }
        assert!(fs::read(header).unwrap() == fresh, "{name}.h is stale: run `make headers`");
    }
}

fn compile_each_twice(cpp: bool, flags: &[&str]) {
    for name in
        GENERATED.map(|(name, _)| name).into_iter().chain(["course/CF", "course/MemoryTest"])
    {
        let mut cc = compiler(cpp);
        cc.current_dir(checkout()).args(STRICT).args(flags).args([
            "-Iinclude",
            "-fsyntax-only",
            "-",
        ]);
        run(&mut cc, &format!("#include \"{name}.h\"\n").repeat(2));
    }
}

#[test]
fn headers_compile_as_c99_and_c11() {
    compile_each_twice(false, &["-xc", "-std=c99", "-Wstrict-prototypes"]);
    compile_each_twice(false, &["-xc", "-std=c11"]);
}

#[test]
fn headers_compile_as_cpp17() {
    if have(compiler(true).get_program()) {
        compile_each_twice(true, &["-xc++", "-std=c++17"]);
    }
}

#[test]
fn short_enums_are_refused() {
    let mut cc = compiler(false);
    cc.current_dir(checkout()).args(["-fshort-enums", "-fsyntax-only", "-xc", "include/cf.h"]);
    let errors = String::from_utf8(output(&mut cc, "").stderr).unwrap();
    assert!(errors.contains("cfPlayerMustBeAsWideAsInt"), "{errors}");
}
