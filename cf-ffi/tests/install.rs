//! `make install`, as used from outside the checkout.

mod support;

use std::fs;
use std::process::Command;

use support::{built, client, have, make, run, skip};
use tempfile::TempDir;

/// A folder with the library installed in `prefix/`, and a client's source beside it.
fn installed() -> TempDir {
    built("libcf.a");
    let folder = TempDir::new().unwrap();
    run(make().arg("install").arg(format!("PREFIX={}/prefix", folder.path().display())), "");
    for name in ["counters.c", "check.h"] {
        fs::copy(client(name), folder.path().join(name)).unwrap();
    }
    folder
}

fn shell(folder: &TempDir, script: &str) -> String {
    let mut sh = Command::new("sh");
    sh.env("PKG_CONFIG_PATH", folder.path().join("prefix/lib/pkgconfig"));
    run(sh.args(["-ec", script]).current_dir(folder), "")
}

const BALANCED: &str = "allocated: 81, freed: 81\n";

#[test]
fn a_client_links_shared_through_pkg_config() {
    if have("pkg-config") {
        // A machine that only runs programs has the soname, and not the link for the linker.
        let script = "cc counters.c $(pkg-config --cflags --libs cf-course)
            rm -f prefix/lib/libcf.so; LD_LIBRARY_PATH=prefix/lib DYLD_LIBRARY_PATH=prefix/lib ./a.out";
        assert_eq!(shell(&installed(), script), BALANCED);
    }
}

#[test]
fn a_client_links_fully_static() {
    let folder = installed();
    if shell(&folder, "echo 'int main(void){}' | cc -static -xc - && echo yes || true").is_empty() {
        return skip("a static C library");
    }
    if have("pkg-config") {
        let script = "cc -static -Wl,--fatal-warnings counters.c \
            $(pkg-config --static --cflags --libs cf-course); rm -r prefix; ./a.out";
        assert_eq!(shell(&folder, script), BALANCED);
    }
}

#[test]
fn a_client_links_through_cmake_after_the_prefix_has_moved() {
    if !have("cmake") {
        return;
    }
    let folder = installed();
    let project = "cmake_minimum_required(VERSION 3.13)
        project(client C)
        find_package(cf 0.1 REQUIRED)
        foreach(kind cf static)
          add_executable(${kind}-client counters.c)
          target_link_libraries(${kind}-client cf::${kind} cf::course)
        endforeach()\n";
    fs::write(folder.path().join("CMakeLists.txt"), project).unwrap();
    let script = "mv prefix moved; cmake -B out -DCMAKE_PREFIX_PATH=\"$PWD/moved\" >&2
        cmake --build out >&2; out/cf-client; out/static-client";
    assert_eq!(shell(&folder, script), BALANCED.repeat(2));
}

#[test]
fn destdir_stages_everything_and_uninstall_removes_it() {
    built("libcf.a");
    let folder = TempDir::new().unwrap();
    let destdir = format!("DESTDIR={}/a stage", folder.path().display());
    run(make().args(["install", "PREFIX=/opt/cf", &destdir]), "");
    assert!(shell(&folder, "'a stage/opt/cf/bin/nim-game' solve 4").starts_with("loss\n"));
    assert_eq!(shell(&folder, "echo 6146 | 'a stage/opt/cf/bin/connect4' solve"), "6146 18\n");
    let package = shell(&folder, "cat 'a stage/opt/cf/lib/pkgconfig/cf.pc'");
    assert!(package.starts_with("prefix=/opt/cf\n") && !package.contains("stage"));
    run(make().args(["uninstall", "PREFIX=/opt/cf", &destdir]), "");
    assert_eq!(shell(&folder, "find . ! -type d"), "");
}
