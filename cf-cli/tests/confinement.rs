//! What students' code can reach and use, and what happens where it cannot be confined.

use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;
use std::{fs, thread};

use crate::support::{Folder, RIGHT, Run, can_confine, zip};

/// A `cfNextPlayer` that is right unless `attempt`, which it makes once, succeeds.
fn attempting(attempt: &str) -> String {
    let headers = "arpa/inet fcntl pthread signal stdio string sys/mman sys/stat unistd";
    let headers = headers.split(' ').map(|name| format!("#include <{name}.h>\n"));
    format!(
        "{}#include \"CF.h\"
        static int can(const char *path, int how) {{ return open(path, how, 0600) >= 0; }}
        static void *idle(void *nothing) {{ for (;;) pause(); return nothing; }}
        static int attempt(void) {{ {attempt} }}
        Player cfNextPlayer(Player p) {{ static int tried; return !tried++ && attempt() ? 9 : p ? 3 - p : p; }}",
        headers.collect::<Vec<_>>().concat()
    )
}

/// Each student's name, points and note.
fn grade(folder: &Folder, flags: &[&str]) -> Vec<[String; 3]> {
    let run =
        folder.run_with(&[("TOKEN", "1")], &[&["grade", "class", "--out", "out"], flags].concat());
    assert_eq!(run.status, 0, "{}{}", run.output, run.errors);
    folder.cells("out/marks.csv", ["student", "points", "note"])
}

#[test]
fn confined_code_reaches_no_file_no_listener_and_no_process() {
    if !can_confine() {
        return;
    }
    let folder = Folder::with(&[("secret.h", "/* hidden words */"), ("notes", "kept")]);
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let mut bystander = Command::new("sleep").arg("600").spawn().unwrap();
    let (root, port) =
        (folder.path("").display().to_string(), listener.local_addr().unwrap().port());
    let attempts = [
        ("read", format!("return can(\"{root}/secret.h\", O_RDONLY);")),
        ("classmate", format!("return can(\"{root}/class/read.c\", O_RDONLY);")),
        ("write", format!("return can(\"{root}/planted\", O_CREAT | O_WRONLY);")),
        (
            "empty",
            format!("return !truncate(\"{root}/notes\", 0) | can(\"{root}/notes\", O_TRUNC);"),
        ),
        ("mode", format!("return !chmod(\"{root}/notes\", 0777);")),
        ("environment", "return getenv(\"TOKEN\") != NULL;".to_owned()),
        ("signal", format!("return !kill({}, SIGCONT);", bystander.id())),
        ("fork", "int child = fork(); if (child == 0) _exit(0); return child > 0;".to_owned()),
        (
            "network",
            format!(
                "struct sockaddr_in to = {{AF_INET, htons({port}), {{htonl(INADDR_LOOPBACK)}}}};
            return !connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr *)&to, sizeof to);"
            ),
        ),
    ];
    for (name, attempt) in &attempts {
        folder.write(&format!("class/{name}.c"), attempting(attempt));
    }
    let rows = grade(&folder, &[]);
    assert!(rows.len() == attempts.len() && rows.iter().all(|row| row[1] == "1"), "{rows:?}");
    assert!(listener.accept().is_err() && !folder.path("planted").exists());
    assert_eq!(folder.read("notes"), "kept");
    assert!(folder.run(&["check", "class/read.c"]).output.contains("\n1 of 16"));

    // Without the sandbox the attempts succeed, so they are real.
    let rows = grade(&folder, &["--no-sandbox"]);
    assert!(rows.iter().all(|row| row[1] == "0"), "{rows:?}");
    assert!(listener.accept().is_ok() && folder.path("planted").exists());
    bystander.kill().and_then(|()| bystander.wait()).unwrap();
}

#[test]
fn the_compiler_reads_only_the_submission_and_for_check_what_the_flags_name() {
    if !can_confine() {
        return;
    }
    let folder = Folder::with(&[
        ("common/right.h", RIGHT),
        ("class/repository/.git/config", "a token"),
        ("class/repository/CF.c", &format!("#include \".git/config\"\n{RIGHT}")),
        ("class/outside.c", "#include \"../common/right.h\"\n"),
        ("own/CF.c", "#include \"parts/first.c\"\n"),
        ("own/parts/first.c", RIGHT),
    ]);
    let rows = grade(&folder, &[]);
    assert!(
        rows[0][2].contains("No such file") && rows[1][2].contains("Permission denied"),
        "{rows:?}"
    );
    let run = folder.run(&["grade", "class", "--out", "out", "--", "-Icommon"]);
    assert!(run.output.contains("outside: NOT MARKED: the code includes"), "{}", run.output);
    assert!(folder.run(&["check", "class/outside.c"]).errors.contains("-- -IFOLDER"));
    for arguments in [&["class/outside.c", "--", "-I", "common"][..], &["own/CF.c", "--sandbox"]] {
        let run = folder.run(&[&["check"], arguments].concat());
        assert!(run.output.starts_with("PASS"), "{}", run.errors);
    }
}

#[test]
fn a_compiler_outside_the_systems_folders_works() {
    if !can_confine() {
        return;
    }
    let folder = Folder::with(&[("CF.c", RIGHT), ("tools/my-cc", "#!/bin/sh\nexec cc \"$@\"\n")]);
    fs::set_permissions(folder.path("tools/my-cc"), fs::Permissions::from_mode(0o755)).unwrap();
    let run = folder.run_with(&[("CC", "sh tools/my-cc")], &["check", "--sandbox", "CF.c"]);
    assert!(run.output.starts_with("PASS"), "{}", run.errors);
}

#[test]
fn each_submission_has_its_own_limits_on_disk_memory_and_threads() {
    if !can_confine() {
        return;
    }
    let folder = Folder::with(&[(
        "class/modest.c",
        &attempting(
            "pthread_t one; return pthread_create(&one, NULL, idle, NULL) || !fopen(\"log\", \"w\") || !tmpfile();",
        ),
    )]);
    let greedy = [
        (
            "disk",
            "for (char n[] = \"a\"; *n < 'g'; ++*n) ftruncate(open(n, O_CREAT | O_RDWR, 0600), 15 << 20); return 0;",
            "more than 64 MB",
        ),
        (
            "memory",
            "size_t n = 1200 << 20; memset(mmap(0, n, 3, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0), 1, n); idle(0); return 0;",
            "more than 1024 MB|in time",
        ),
        (
            "threads",
            "pthread_t one; for (int i = 0; i < 300; i++) pthread_create(&one, NULL, idle, NULL); idle(0); return 0;",
            "more than 256 threads",
        ),
    ];
    for (name, attempt, _) in greedy {
        folder.write(&format!("class/{name}.c"), attempting(attempt));
    }
    let rows = grade(&folder, &[]);
    assert!(rows.iter().all(|row| (row[1] == "1") == (row[0] == "modest")), "{rows:?}");
    for (name, _, limits) in greedy {
        let feedback = folder.read(&format!("out/feedback/{name}.txt"));
        // On a slow machine, filling the memory may take longer than a call is given.
        assert!(limits.split('|').any(|limit| feedback.contains(limit)), "{feedback}");
    }
}

/// Runs the program as on a kernel without Landlock.
fn unconfinable(folder: &Folder, arguments: &[&str]) -> Run {
    let run = || {
        #[cfg(target_os = "linux")]
        {
            use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
            let calls = [(libc::SYS_landlock_create_ruleset, Vec::new())].into();
            let (absent, machine) =
                (SeccompAction::Errno(libc::ENOSYS as u32), std::env::consts::ARCH);
            let filter = SeccompFilter::new(
                calls,
                SeccompAction::Allow,
                absent,
                machine.try_into().unwrap(),
            );
            seccompiler::apply_filter(&BpfProgram::try_from(filter.unwrap()).unwrap()).unwrap();
        }
        folder.run(arguments)
    };
    // The filter binds only this thread, and what it starts.
    thread::scope(|scope| scope.spawn(run).join()).unwrap()
}

#[test]
fn without_a_sandbox_only_check_goes_on_and_not_for_an_archive() {
    let folder = Folder::with(&[("class/ann.c", RIGHT)]);
    folder.write("ann.zip", zip(&[("CF.c", RIGHT)]));
    for command in [
        "grade class --out out",
        "tournament class level:1",
        "check ann.zip",
        "check --sandbox class",
    ] {
        let run = unconfinable(&folder, &command.split(' ').collect::<Vec<_>>());
        assert!(run.status == 1 && run.errors.contains("add --no-sandbox"), "{}", run.errors);
        assert_eq!(run.output, "");
    }
    assert!(!folder.path("out").exists());

    let run = unconfinable(&folder, &["check", "class/ann.c"]);
    assert!(run.output.starts_with("PASS") && run.errors.lines().count() == 1, "{}", run.errors);
    assert!(run.errors.starts_with("The code runs with your rights"));
    assert!(
        unconfinable(&folder, &["check", "ann.zip", "--no-sandbox"]).output.starts_with("PASS")
    );
}
