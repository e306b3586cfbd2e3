//! `make install`, as used from outside the checkout.

use std::fs;
use std::process::Command;

use crate::support::{built, built_all, checkout, client, have, make, output, run, skip};
use tempfile::TempDir;

/// A folder with the library installed in `prefix/`, and a client's source beside it.
fn installed() -> TempDir {
    installed_in("prefix")
}

fn installed_in(prefix: &str) -> TempDir {
    built_all();
    let folder = TempDir::new().unwrap();
    run(make().arg("install").arg(prefix_setting(&folder, prefix)), "");
    for name in ["counters.c", "check.h"] {
        fs::copy(client(name), folder.path().join(name)).unwrap();
    }
    folder
}

fn prefix_setting(folder: &TempDir, prefix: &str) -> String {
    format!("PREFIX={}/{}", folder.path().display(), prefix.replace('$', "$$"))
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
    built_all();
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

#[test]
fn the_courses_headers_work_when_copied_into_a_project() {
    let folder = installed();
    for source in
        [folder.path().join("prefix/include/cf-course"), checkout().join("include/course")]
    {
        let project = folder.path().join("some/project");
        fs::create_dir_all(&project).unwrap();
        for name in ["CF.h", "MemoryTest.h"] {
            fs::copy(source.join(name), project.join(name)).unwrap();
        }
        let script = "cp counters.c check.h some/project; cd some/project
            cc counters.c ../../prefix/lib/libcf.a; ./a.out
            rm MemoryTest.h; cc -fsyntax-only -xc CF.h";
        assert_eq!(shell(&folder, script), BALANCED);
    }
}

/// Links `counters.c` statically with `CMake`, as `out/client`.
const CMAKE_STATIC: &str = "cmake_minimum_required(VERSION 3.13)
    project(client C)
    find_package(cf REQUIRED)
    add_executable(client counters.c)
    target_link_libraries(client cf::static cf::course)\n";

#[test]
fn a_prefix_may_hold_what_sed_the_shell_or_the_file_formats_take_for_syntax() {
    const PREFIX: &str = r##"R&D|a b\n"it's"#1,50%$HOME`id`@LIBDIR@ä"##;
    if !(have("pkg-config") && have("cmake")) {
        return;
    }
    let folder = installed_in(PREFIX);
    // The link lets pkg-config find the files. What it prints is quoted as xargs reads it.
    let script = "ln -s R* prefix; pkg-config --cflags --libs cf-course >flags
        xargs cc counters.c <flags; LD_LIBRARY_PATH=prefix/lib DYLD_LIBRARY_PATH=prefix/lib ./a.out
        xargs -n1 <flags";
    let printed = shell(&folder, script);
    assert!(printed.starts_with(BALANCED), "{printed}");
    assert!(
        printed.contains(&format!("\n-L{}/{PREFIX}/lib\n", folder.path().display())),
        "{printed}"
    );

    // CMake itself cannot work below such a name, but it must be able to read our files.
    fs::write(folder.path().join("CMakeLists.txt"), CMAKE_STATIC).unwrap();
    let script = "cp -R prefix/. copy; cmake -B out -DCMAKE_PREFIX_PATH=\"$PWD/copy\" >&2
        cmake --build out >&2; out/client";
    assert_eq!(shell(&folder, script), BALANCED);

    run(make().arg("uninstall").arg(prefix_setting(&folder, PREFIX)), "");
    assert_eq!(shell(&folder, "find R* ! -type d"), "");
}

/// Starts a project with the `connect4` in `bin/`, which is not on the PATH, then plays and checks.
fn a_starter_project_works(folder: &TempDir) {
    let script =
        "unset MAKEFLAGS MAKELEVEL LIBCF CONNECT4; bin/connect4 init game; cd game; make -s
        printf '%s\\n' 1 2 1 2 1 2 1 | ./playHumanVsHuman; make -s check || true";
    let printed = shell(folder, script);
    assert!(printed.contains("Player 1 wins\n") && printed.contains("\nMISSING"), "{printed}");
    let makefile = fs::read_to_string(folder.path().join("game/Makefile")).unwrap();
    assert_eq!(makefile.matches(&format!("?= {}/", folder.path().display())).count(), 2);
}

#[test]
fn a_starter_project_uses_the_installation_that_wrote_it() {
    let folder = installed_in("R&D tools");
    shell(&folder, "ln -s R*/bin bin");
    a_starter_project_works(&folder);
}

#[test]
fn a_starter_project_finds_another_libdir_through_pkg_config() {
    if !have("pkg-config") {
        return;
    }
    built_all();
    let folder = TempDir::new().unwrap();
    let libdir = format!(r#"LIBDIR={}/R&D "a\b" #ä"#, folder.path().display());
    run(make().arg("install").arg(prefix_setting(&folder, "")).arg(libdir), "");
    shell(&folder, "mkdir prefix; ln -s \"$PWD\"/R* prefix/lib");
    a_starter_project_works(&folder);
}

#[test]
fn the_manual_and_examples_that_build_are_installed() {
    let folder = installed();
    let manual = folder.path().join("prefix/share/doc/cf");
    for page in fs::read_dir(checkout().join("docs")).unwrap() {
        let name = page.unwrap().file_name();
        assert!(manual.join("docs").join(&name).is_file(), "{}", name.display());
    }
    let script = "for example in prefix/share/doc/cf/c-examples/*.c; do
        cc $example -Iprefix/include -Iprefix/include/cf-course prefix/lib/libcf.a -lm; done";
    shell(&folder, script);
    run(make().arg("uninstall").arg(prefix_setting(&folder, "prefix")), "");
    assert!(!manual.exists());
}

#[test]
fn a_prefix_that_pkg_config_cannot_name_is_refused_before_anything_is_copied() {
    built_all();
    let folder = TempDir::new().unwrap();
    for prefix in ["two\nlines", "${name}"] {
        let result = output(make().arg("install").arg(prefix_setting(&folder, prefix)), "");
        assert!(!result.status.success() && result.stderr.starts_with(b"pkg-config cannot name"));
        assert_eq!(shell(&folder, "ls"), "");
    }
}

#[test]
fn cmake_respects_both_ends_of_a_version_range() {
    if !have("cmake") {
        return;
    }
    let folder = installed();
    for (wanted, found) in [
        ("0.0.1", true),
        ("NOW EXACT", true),
        ("NOW...99", true),
        ("0.0.1...NOW", true),
        ("0.0.1...<99", true),
        ("0.0.1...<NOW", false),
        ("0.0.1...0.0.9", false),
        ("98...99", false),
        ("99", false),
    ] {
        let wanted = wanted.replace("NOW", env!("CARGO_PKG_VERSION"));
        let project = format!(
            "cmake_minimum_required(VERSION 3.19)
            project(client NONE)
            find_package(cf {wanted} QUIET PATHS prefix NO_DEFAULT_PATH)
            message(STATUS \"found: ${{cf_FOUND}}\")\n"
        );
        fs::write(folder.path().join("CMakeLists.txt"), project).unwrap();
        let printed = shell(&folder, "rm -rf out; cmake -B out");
        assert!(printed.contains(&format!("found: {}", u8::from(found))), "{wanted}: {printed}");
    }
}

#[test]
fn programs_that_never_search_stay_under_a_megabyte() {
    if !(have("pkg-config") && have("cmake")) {
        return;
    }
    let folder = installed();
    for name in ["nimSpiel", "jogoNim", "playHumanVsHuman"] {
        // The CMake project builds whatever has this name.
        fs::copy(checkout().join(format!("c-examples/{name}.c")), folder.path().join("counters.c"))
            .unwrap();
        fs::write(folder.path().join("CMakeLists.txt"), CMAKE_STATIC).unwrap();
        let script = "cmake -B out -DCMAKE_PREFIX_PATH=\"$PWD/prefix\" >&2; cmake --build out --clean-first >&2
            rm -f prefix/lib/libcf.so prefix/lib/libcf.dylib
            cc counters.c $(pkg-config --static --cflags --libs cf-course)";
        shell(&folder, script);
        for program in [built(name), folder.path().join("a.out"), folder.path().join("out/client")]
        {
            let size = fs::metadata(&program).unwrap().len();
            assert!(size < 1_000_000, "{name} as {} has {size} bytes", program.display());
        }
    }
}
