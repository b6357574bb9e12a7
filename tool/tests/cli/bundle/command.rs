//! The proof, and how a bundle is handed over.

use crate::rustc::old_rustc;
use crate::support::{ECHO, Sandbox};

const USUAL: &str = "target/bundles/a.rs";

#[test]
fn a_failure_names_the_users_line_and_leaves_no_bundle() {
    let library = "pub fn one() -> u8 { 1 }\npub fn fail() {\n    panic!(\"no\");\n}";
    let sandbox = Sandbox::new()
        .path_crate("kit", "", library)
        .solution("a", "fn main() { println!(\"{}\", kit::one()); }")
        .case("a/1", "", "1\n");
    sandbox
        .run("bundle")
        .status(0)
        .stdout_has("a.rs")
        .stderr_has("passes 1 case");
    assert!(sandbox.path(USUAL).exists());
    for (source, message) in [
        ("use kit::absent;\nfn main() {}", "a.rs:1:5"),
        ("\nuse absent::thing;\nfn main() {}", "a.rs:2:5"),
        (
            "use kit::fail;\nfn main() {\n    let _: bool = kit::one();\n}",
            "a.rs:3:19",
        ),
        ("fn main() {\n    (\n}", "a.rs:"),
        ("use kit::one;\nfn main() {\n    todo!()\n}", "a.rs:3:5"),
        ("fn main() { kit::fail() }", "lib.rs:3:5"),
        ("fn main() { println!(\"2\") }", "fails 1 of 1 case"),
    ] {
        sandbox.write("problems/a.rs", source);
        sandbox.run("bundle a").status(1).stderr_has(message);
        assert!(!sandbox.path(USUAL).exists(), "{source}");
    }
    sandbox.run("bundle a --no-verify").status(0);
    assert!(sandbox.read(USUAL).contains("println!(\"2\")"));
}

#[test]
fn a_bundle_over_the_limit_is_refused_with_what_takes_the_space() {
    let table = format!(
        "pub mod table {{ pub const T: [u8; 999] = {:?}; }}",
        [0; 999]
    );
    let sandbox = Sandbox::new()
        .path_crate("kit", "", &table)
        .file("bonsai.toml", "[judges.tiny]\nsource_limit_bytes = 1000")
        .solution("a", "fn main() { println!(\"{}\", kit::table::T[0]); }");
    sandbox
        .run("bundle a --judge tiny")
        .status(1)
        .stderr_has("tiny takes 1000")
        .stderr_has("  crate kit, ")
        .stderr_has(" in kit::table")
        .stderr_has("would not fit with --compact");
    assert!(!sandbox.path(USUAL).exists());
    sandbox.write("bonsai.toml", "[judges.tiny]\nsource_limit_bytes = 2500");
    let compact = sandbox.run("bundle a --judge tiny --compact --no-verify -o -");
    (sandbox.run("bundle a --judge tiny").status(1)).stderr_has(&format!(
        "would fit with --compact, at {} bytes",
        compact.stdout.len()
    ));
}

#[test]
fn a_std_item_too_new_for_the_judge_is_refused_by_either_compiler() {
    let sandbox = Sandbox::new().solution("a", "fn main() {\n    dbg!(9u32.isqrt());\n}");
    for compiler in [old_rustc(), "rustc".into()] {
        sandbox
            .run_with("bundle a --rustc", |command| command.arg(compiler))
            .status(1)
            .stderr_has("a.rs:2:15");
    }
    sandbox
        .run("bundle a --judge codeforces")
        .status(0)
        .stderr_has("has no cases with an answer");
    sandbox
        .run("bundle a --rustc ./absent")
        .status(2)
        .stderr_has("absent");
}

#[test]
fn no_source_is_overwritten() {
    let sandbox = Sandbox::new()
        .path_crate("kit", "", "pub fn unused() {}\n#[cfg(test)] mod tests;")
        .file("kit/src/tests.rs", "// Mine.")
        .file("src/lib.rs", "// Mine.")
        .file("table.txt", "1")
        .solution("a", "fn main() { print!(include_str!(\"../table.txt\")); }")
        .solution("b", ECHO)
        .case("a/1", "", "1");
    sandbox.run("bundle a -o sent.rs").status(0);
    sandbox.run("bundle b -o sent.rs --no-verify").status(0);
    for file in [
        "problems/a.rs",
        "problems/../problems/b.rs",
        "src/lib.rs",
        "kit/src/tests.rs",
        "table.txt",
        "Cargo.toml",
        "testcases/a/1.out",
    ] {
        let before = sandbox.read(file);
        sandbox
            .run(&format!("bundle a --no-verify -o {file}"))
            .status(2)
            .stderr_has("give -o another file");
        assert_eq!(sandbox.read(file), before);
    }
}

#[test]
fn only_an_empty_file_or_a_bundle_is_replaced_without_force() {
    let sandbox = Sandbox::new()
        .solution("a", ECHO)
        .solution("b", "fn main() {}")
        .file("bonsai.toml", "template = 'template.rs'");
    let bundle = |options: &str| sandbox.run(&format!("bundle a --no-verify {options}"));
    let new = bundle("-o -").status(0).stdout;
    let released = "fn main() {}\n\n// Library code follows: the parts of each crate that the solution uses.\n\nmod algo {\n}\n";
    let windows = format!("\u{feff}// Older.\n{new}").replace('\n', "\r\n");
    let unmarked = "fn main() { /* Edited since. */ }\n";
    sandbox.write("target/bundles/b.rs", unmarked);
    for earlier in ["", released, "fn main() {}\n", unmarked, &windows] {
        sandbox.write("sent.rs", earlier);
        bundle("-o sent.rs").status(0);
        assert_eq!(sandbox.read("sent.rs"), new);
    }
    for (file, text) in [
        ("template.rs", ECHO),
        ("Makefile", "all:\n"),
        ("notes/tree.rs", "struct Tree;\nfn main() {}\n"),
        ("notes/kept.rs", &format!("{new}// My notes on it.\n")),
    ] {
        sandbox.write(file, text);
        bundle(&format!("-o {file}"))
            .status(2)
            .stderr_has("--force");
        assert_eq!(sandbox.read(file), text);
        bundle(&format!("-o {file} --force")).status(0);
        assert_eq!(sandbox.read(file), new);
    }
    bundle("-o problems/b.rs --force").status(2);
    bundle("-o notes --force")
        .status(2)
        .stderr_has("not a file");
}

#[test]
fn a_failure_says_that_the_named_file_and_the_clipboard_are_older() {
    let sandbox = Sandbox::new().solution("a", ECHO);
    sandbox.run("bundle a --no-verify -o sent.rs").status(0);
    let older = sandbox.read("sent.rs");
    sandbox.write("problems/a.rs", "fn main() { (");
    sandbox
        .run("bundle a -o sent.rs --copy")
        .status(1)
        .stderr_has("sent.rs is as it was before")
        .stderr_has("the clipboard is as it was before");
    assert_eq!(sandbox.read("sent.rs"), older);
}

#[cfg(target_os = "linux")]
#[test]
fn a_link_to_a_stream_is_not_replaced() {
    let sandbox = Sandbox::new().solution("a", ECHO);
    std::os::unix::fs::symlink("/proc/self/fd/1", sandbox.path("stream")).unwrap();
    sandbox
        .run("bundle a --no-verify -o stream")
        .status(2)
        .stderr_has("`-` for standard output");
    assert!(sandbox.path("stream").is_symlink());
}

#[test]
fn another_judges_address_is_not_offered() {
    let sandbox = Sandbox::new().solution("boj_9663", ECHO);
    for (judge, is_offered) in [("boj", true), ("portable", true), ("codeforces", false)] {
        let said = sandbox.run(&format!("bundle --no-verify --judge {judge}"));
        assert_eq!(
            said.status(0).stderr.contains("Submit at"),
            is_offered,
            "{judge}"
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn copy_hands_the_bundle_to_the_clipboard_program() {
    use std::os::unix::fs::PermissionsExt;

    let sandbox = Sandbox::new()
        .solution("cses_1068", ECHO)
        .file("bin/pbcopy", "#!/bin/sh\ncat > clipboard\n");
    let executable = std::fs::Permissions::from_mode(0o755);
    std::fs::set_permissions(sandbox.path("bin/pbcopy"), executable).unwrap();
    let path = format!("{}:{}", sandbox.path("bin").display(), env!("PATH"));
    sandbox
        .run_with("bundle --copy", |command| command.env("PATH", path))
        .status(0)
        .stderr_has("Copied")
        .stderr_has("Submit at https://cses.fi/");
    let bundle = sandbox.read("target/bundles/cses_1068.rs");
    assert_eq!(sandbox.read("clipboard"), bundle);
}

#[test]
fn add_pins_a_crate_to_the_judges_version() {
    let sandbox = Sandbox::new()
        .solution("a", ECHO)
        .file(".cargo/config.toml", "net.offline = true")
        .file("bonsai.toml", "judge = 'atcoder'");
    sandbox
        .run("add Itertools")
        .status(0)
        .stderr_has("atcoder has itertools 0.14.0");
    assert!(sandbox.read("Cargo.toml").contains("\"=0.14.0\""));
    sandbox
        .run("add either --judge codeforces")
        .status(0)
        .stderr_has("codeforces does not have either");
    let before = sandbox.read("Cargo.toml");
    sandbox
        .run("add either@nonsense")
        .status(2)
        .stderr_has("could not add");
    assert_eq!(sandbox.read("Cargo.toml"), before);
}
