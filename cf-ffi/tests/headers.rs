//! The committed headers are fresh, compile cleanly, and count blocks without taking names.

use std::process::Command;
use std::{env, fs};

use crate::support::{STRICT, checkout, client, compiler, have, output, run};

/// Each header with the source that it comes from.
const GENERATED: [(&str, &str); 3] =
    [("cf", "course/mod.rs"), ("cf_ext", "extensions/mod.rs"), ("nim", "nim/mod.rs")];

const COURSE_PREAMBLE: &str = "\
/* cf.h under the name that course programs include. It repeats that file, so that it can be copied
 * into a project: including it would fail on macOS and Windows, where the two names are one. */
#if !defined(__has_include)
#include \"MemoryTest.h\"
#elif __has_include(\"MemoryTest.h\")
#include \"MemoryTest.h\"
#endif

";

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
        assert_committed(name, &fresh);
        if name == "cf" {
            assert_committed("course/CF", &[COURSE_PREAMBLE.as_bytes(), &fresh].concat());
        }
    }
}

fn assert_committed(name: &str, fresh: &[u8]) {
    let header = checkout().join(format!("include/{name}.h"));
    if env::var_os("UPDATE_HEADERS").is_some() {
        fs::write(&header, fresh).unwrap();
    }
    assert!(fs::read(header).unwrap() == fresh, "{name}.h is stale: run `make headers`");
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

/// Builds and runs a client that needs no library, with each compiler, language and optimisation.
fn passes_everywhere(source: &str, flags: &[&str]) {
    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join("client");
    for (compiler, language) in [
        ("gcc", "-xc -std=c99"),
        ("gcc", "-xc -std=c11"),
        ("gcc", "-xc -std=gnu11"),
        ("g++", "-xc++ -std=c++17"),
        ("clang", "-xc -std=c99"),
        ("clang", "-xc -std=gnu11"),
        ("clang++", "-xc++ -std=c++17"),
    ] {
        for optimisation in ["-O0", "-O2"] {
            if have(compiler) {
                let mut cc = Command::new(compiler);
                cc.current_dir(checkout()).args(STRICT).args(language.split(' ')).args(flags);
                cc.args([optimisation, "-Iinclude/course", "-o"]).arg(&program);
                run(cc.arg(client(source)), "");
                assert!(Command::new(&program).status().unwrap().success(), "{cc:?}");
            }
        }
    }
}

#[test]
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn each_block_counts_once_with_system_headers_before_or_after_ours() {
    passes_everywhere("counted_blocks.c", &[]);
    passes_everywhere("counted_blocks.c", &["-DSYSTEM_FIRST"]);
}

#[test]
fn a_program_keeps_its_own_index_and_strdup() {
    // Compilers know these names even without a header, and would warn about the other types.
    passes_everywhere("own_names.c", &["-fno-builtin"]);
    passes_everywhere("own_strdup.c", &[]);
}
