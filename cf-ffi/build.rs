//! Compiles the C glue and names the shared library.

use std::env;

/// Changes only if a program linked against an earlier release would break. `SOVERSION` in the
/// Makefile is the same number.
const ABI: u32 = 1;

fn main() {
    println!("cargo::rerun-if-changed=src/course/linked_state.c");
    // Frame pointers are for the reason given in .cargo/config.toml.
    cc::Build::new()
        .file("src/course/linked_state.c")
        .force_frame_pointer(true)
        .compile("linked_state");

    if env::var("CARGO_CFG_TARGET_VENDOR").is_ok_and(|vendor| vendor == "apple") {
        println!("cargo::rustc-cdylib-link-arg=-Wl,-install_name,@rpath/libcf.{ABI}.dylib");
    } else if env::var_os("CARGO_CFG_UNIX").is_some() {
        println!("cargo::rustc-cdylib-link-arg=-Wl,-soname,libcf.so.{ABI}");
    }
    // The tests ask the cc crate for a compiler, which needs to know the target.
    println!("cargo::rustc-env=TARGET={}", env::var("TARGET").unwrap_or_default());
}
