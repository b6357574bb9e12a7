//! `bonsai run` and `bonsai case`, on redirected input.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::process::Stdio;

use crate::support::{ECHO, Finished, Sandbox, bonsai};

fn piped(sandbox: &Sandbox, arguments: &str, input: &str) -> Finished {
    let (reader, mut writer) = io::pipe().unwrap();
    writer.write_all(input.as_bytes()).unwrap();
    drop(writer);
    sandbox.run_with(arguments, |command| command.stdin(reader))
}

#[test]
fn only_the_solutions_output_reaches_standard_output() {
    let sandbox = Sandbox::new().solution("echo", ECHO);
    let run = piped(&sandbox, "run", "1 2")
        .status(0)
        .stderr_has("Using echo")
        .stderr_has("echo exited with status 0: ");
    assert_eq!(run.stdout, "1 2");

    sandbox.write("saved.txt", "\u{feff}1\r\n2");
    let file = File::open(sandbox.path("saved.txt")).unwrap();
    assert_eq!(
        sandbox
            .run_with("run", |command| command.stdin(file))
            .stdout,
        "1\n2\n"
    );
}

#[test]
fn output_arrives_before_the_input_ends() {
    let source =
        r#"fn main() { for line in std::io::stdin().lines() { println!("{}!", line.unwrap()); } }"#;
    let sandbox = Sandbox::new().solution("a", source);
    let mut run = bonsai(&sandbox.path(""))
        .args(["run", "a"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    writeln!(run.stdin.as_ref().unwrap(), "hello").unwrap();
    let answer = BufReader::new(run.stdout.take().unwrap()).lines().next();
    assert!(run.wait().unwrap().success());
    assert_eq!(answer.unwrap().unwrap(), "hello!");
}

#[cfg(target_os = "linux")]
#[test]
fn the_stack_is_the_judges_and_a_failure_is_status_1() {
    let deep = "fn main() { std::hint::black_box(&mut [0u8; 20 << 20]); }";
    let sandbox = Sandbox::new().solution("a", deep);
    sandbox.run("run a").status(1).stderr_has("a killed by SIG");
    sandbox.write("testcases/a/problem.toml", "judge = 'atcoder'");
    sandbox.run("run a").status(0);
    sandbox.write("problems/a.rs", "fn main() { missing }");
    sandbox
        .run("run a")
        .status(1)
        .stderr_has("problems/a.rs:1:13");
}

#[test]
fn a_new_case_takes_a_free_name_and_is_judged() {
    let sandbox = Sandbox::new().solution("echo", ECHO);
    piped(&sandbox, "case", " \n")
        .status(2)
        .stderr_has("nothing was saved");
    piped(&sandbox, "case --expected -1", "\u{feff}-1\r\n")
        .status(0)
        .stdout_has("custom1.out");
    assert_eq!(sandbox.read("testcases/echo/custom1.in"), "-1\n");

    sandbox.write("testcases/echo/Custom2.OUT", "mine");
    piped(&sandbox, "case echo", "7")
        .status(0)
        .stdout_has("custom3.in; it is UNCHECKED");
    piped(&sandbox, "case echo --expected 9", "8").status(0);
    assert_eq!(sandbox.read("testcases/echo/Custom2.OUT"), "mine");
    sandbox.run("test --json").verdicts("AC UNCHECKED WA");
}
