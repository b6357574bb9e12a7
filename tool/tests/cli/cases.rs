//! Finding cases, and reading them however they were saved.

use crate::support::{ECHO, Sandbox};

#[test]
fn json_has_a_line_per_case_in_natural_order() {
    let sandbox = Sandbox::new()
        .solution("a", ECHO)
        .case("a/10", "1", "1")
        .case("a/2", "1", "1")
        .file("testcases/a/3.IN", "1")
        .file("testcases/a/3.OUT", "1")
        .file("testcases/a/4.out", "1");
    let run = sandbox
        .run("test --json --jobs 3")
        .status(0)
        .stderr_has("4.out has no input");
    assert_eq!(run.column("case"), ["2", "3", "10"]);
    assert_eq!(run.column("problem"), ["a"; 3]);
    let line = &run.json()[0];
    assert!(
        line["wall_ms"].is_f64() && line["cpu_ms"].is_f64() && line["memory_kb"].as_u64() > Some(0)
    );
}

#[test]
fn a_case_means_the_same_however_it_was_saved() {
    let clean = "1 é\n2\n";
    let utf16: Vec<u8> = "\u{feff}1 é\r\n2\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let mut sandbox = Sandbox::new()
        .solution("a", ECHO)
        .file("testcases/a/problem.toml", "\u{feff}compare = 'exact'\r\n")
        .case("a/latin1", b"\xe9\r\n", b"\xe9\n");
    for (name, saved) in [
        ("bom", "\u{feff}1 é\n2\n".as_bytes()),
        ("crlf", "1 é\r\n2\r\n".as_bytes()),
        ("unended", "1 é\n2".as_bytes()),
        ("utf16", &utf16),
    ] {
        sandbox = sandbox.case(&format!("a/{name}_in"), saved, clean).case(
            &format!("a/{name}_out"),
            clean,
            saved,
        );
    }
    sandbox.run("test").status(0).stdout_has("9 AC");
}

#[test]
fn another_folder_is_judged_by_its_own_settings_or_else_the_problems() {
    let sandbox = Sandbox::new()
        .solution("a", ECHO)
        .file("testcases/a/problem.toml", "compare = 'tokens'")
        .file("more/1.in", "1\n2")
        .file("more/1.out", "1 2");
    sandbox
        .run("test a --cases more --json")
        .status(0)
        .verdicts("AC");
    sandbox.write("more/problem.toml", "");
    sandbox
        .run("test a --cases more --json")
        .status(1)
        .verdicts("PE");
    sandbox
        .run("test a --cases nowhere")
        .status(2)
        .stderr_has("nowhere is not a folder");
}
