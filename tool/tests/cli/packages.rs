//! A package's own checker and interactor, and helpers in other languages than Rust.
#![cfg(unix)]

use bonsai::workspace::problem::{Mode, Referee, Spec};

use crate::support::{Sandbox, has};

/// Whether a program is installed. Says so when it is not.
fn spec(sandbox: &Sandbox, id: &str) -> Spec {
    let folder = sandbox.path(&format!("testcases/{id}"));
    Spec::read(&folder).unwrap().unwrap()
}

fn polygon(assets: &str) -> Sandbox {
    let xml = format!("<problem short-name=\"p\"><assets>{assets}</assets></problem>");
    Sandbox::new()
        .file("p/problem.xml", xml)
        .file("p/tests/01", "1 2")
        .file("p/tests/01.a", "1 2")
}

const DOUBLES: &str = "import sys
secret = int(open(sys.argv[1]).read())
print(secret, flush=True)
right = sys.stdin.readline().strip() == str(secret * int(sys.argv[4]))
open(sys.argv[3] + 'judgemessage.txt', 'w').write('' if right else 'not the double')
sys.exit(42 if right else 43)";

#[test]
fn an_interactive_kattis_package_passes_only_by_its_own_validator() {
    let sandbox = Sandbox::new()
        .file(
            "p/problem.yaml",
            "validation: custom interactive\nvalidator_flags: 2",
        )
        .file("p/output_validators/double/validate.py", DOUBLES)
        .file("p/data/secret/1.in", "21")
        .file("p/data/secret/1.ans", "");
    sandbox.run("import p").status(0).stderr_has("--attach");
    for command in ["true", "false"] {
        (sandbox.run(&format!("test p --json --cmd {command}")))
            .status(2)
            .verdicts("UNCHECKED")
            .stderr_has("interactor is not attached");
    }
    sandbox
        .run("stress p")
        .status(2)
        .stderr_has("is interactive");
    assert!(!sandbox.path("testcases/kattis_p/interactor").exists());
    if !has("python3") {
        return;
    }
    let attached = sandbox.run("import p --attach").status(0);
    assert!(!attached.stderr.contains("not imported"));
    std::fs::remove_dir_all(sandbox.path("p")).unwrap();
    (sandbox.run("test p --cmd true").status(1)).stdout_has("interactor: not the double");
    (sandbox.run("test p --json --cmd \"sh -c 'read n; echo $((2 * n))'\""))
        .status(0)
        .verdicts("AC");
}

#[test]
fn no_source_passes_without_the_program_that_judges_it() {
    let cases = "cases: [{ in: 1, out: 1 }]";
    for (file, text, needs) in [
        (
            "problem.yaml",
            "validation: custom".to_owned(),
            Referee::Checker,
        ),
        ("problem.yaml", "type: multi-pass".into(), Referee::Checker),
        (
            "problem.xml",
            "<checker name=\"std::uncmp.cpp\"></checker>".into(),
            Referee::Checker,
        ),
        (
            "problem.xml",
            "<interactor></interactor>".into(),
            Referee::Interactor,
        ),
        (
            "init.yml",
            "checker: c.py\ntest_cases: []".into(),
            Referee::Checker,
        ),
        ("info.toml", String::new(), Referee::Checker),
        (
            "a.yml",
            format!("type: Batch\nmatch: {{ Checker: {{ cmd: x }} }}\n{cases}"),
            Referee::Checker,
        ),
        (
            "a.yml",
            format!("type: Interactive\n{cases}"),
            Referee::Interactor,
        ),
        (
            "a.json",
            r#"{"name":"a","interactive":true,"tests":[]}"#.into(),
            Referee::Interactor,
        ),
        (
            "a.prob",
            r#"{"name":"a","customCheckerPath":"c.py","tests":[]}"#.into(),
            Referee::Checker,
        ),
    ] {
        let sandbox = Sandbox::new()
            .file(&format!("p/{file}"), &text)
            .file("p/checker.cpp", "");
        sandbox.run(&format!("import p/{file} --id a")).status(0);
        assert_eq!(spec(&sandbox, "a").needs, [needs], "{text}");
        let sandbox = sandbox.case("a/same", "1", "1").case("a/other", "1", "2");
        let run = sandbox.run("test a --json --cmd cat").status(2);
        assert!(
            run.column("verdict").iter().all(|it| it == "UNCHECKED"),
            "{text}"
        );
    }
}

#[test]
fn cases_that_come_without_their_settings_do_not_pass_in_silence() {
    let sandbox = Sandbox::new()
        .file("p/problem.yaml", "validation: custom")
        .file("p/data/secret/1.in", "1")
        .file("p/data/secret/1.ans", "1")
        .file("q/problem.yaml.txt", "validation: custom")
        .file("q/data/secret/1.in", "1")
        .file("old/problem.toml", "interactor = 'talk.rs'")
        .file("old/talk.rs", "fn main() {}")
        .file("old/1.in", "1")
        .file("old/1.out", "1");
    (sandbox.run("test --cmd cat --cases p/data/secret")).stderr_has("problem.yaml is not read");
    (sandbox.run("import q").status(2)).stderr_has("problem.yaml.txt is not read");
    sandbox.run("import old").status(0);
    sandbox
        .run("test old --json --cmd cat")
        .verdicts("UNCHECKED");
    sandbox.run("import old --attach").status(0);
    assert_eq!(
        spec(&sandbox, "old").interactor,
        Some("interactor/talk.rs".into())
    );
}

#[test]
fn a_validator_that_cannot_be_attached_says_why() {
    for (file, text, why) in [
        ("output_validator/run", "", "a script of its own"),
        ("output_validator/second.cpp", "", "not one program"),
        ("problem.yaml", "type: multi-pass", "a first pass alone"),
        (
            "data/secret/1.yaml",
            "output_validator_args: x",
            "flags differ",
        ),
    ] {
        let sandbox = Sandbox::new()
            .file("p/output_validator/first.cpp", "")
            .file("p/data/secret/1.in", "1")
            .file("p/data/secret/2.in", "2")
            .file(&format!("p/{file}"), text);
        sandbox.run("import p --attach").status(0).stderr_has(why);
        assert_eq!(
            spec(&sandbox, "kattis_p").unattached(),
            Some(Referee::Checker)
        );
    }
}

#[test]
fn polygons_stock_checkers_are_followed_or_get_a_warning() {
    for (name, mode, tolerance, warning) in [
        ("icmp", Mode::Tokens, None, ""),
        ("dcmp", Mode::Float, Some(1e-6), ""),
        ("acmp", Mode::Float, Some(1.5e-6 / 2.0), "only absolute"),
        ("rncmp", Mode::Float, Some(1.5e-5 / 2.0), "only absolute"),
        (
            "lcmp",
            Mode::Lines,
            None,
            "forgives other spacing within a line",
        ),
        ("fcmp", Mode::Exact, None, "a missing last line end"),
    ] {
        let sandbox = polygon(&format!("<checker name=\"std::{name}.cpp\"></checker>"));
        let run = sandbox.run("import p").status(0).stderr_has(warning);
        assert_eq!(
            run.stderr.contains("warning"),
            !warning.is_empty(),
            "{name}"
        );
        let spec = spec(&sandbox, "p");
        assert_eq!((spec.compare, spec.tolerance), (Some(mode), tolerance));
        assert_eq!(spec.unattached(), None);
    }
}

#[test]
fn a_cpp_checker_is_compiled_again_only_when_it_or_a_header_changes() {
    if !has("g++") {
        return;
    }
    let sandbox = polygon("<checker type=\"testlib\"><source path=\"files/check.cpp\"/></checker>")
        .file(
            "p/files/check.cpp",
            "#include <status.h>\nint main() { return STATUS; }",
        )
        .file("p/files/status.h", "#define STATUS 0");
    sandbox.run("import p --attach").status(0);
    let test = "test p --json --cmd /bin/cat";
    let with_no_compiler = || sandbox.run_with(test, |it| it.env("PATH", "/nowhere"));
    sandbox.run(test).verdicts("AC");
    with_no_compiler().verdicts("AC");
    sandbox.write("testcases/p/checker/status.h", "#define STATUS 1");
    with_no_compiler()
        .status(2)
        .stderr_has("install a C++ compiler");
    sandbox.run(test).verdicts("WA");
}

#[test]
fn a_python_checker_that_crashes_does_not_blame_the_solution() {
    if !has("python3") {
        return;
    }
    let sandbox = Sandbox::without_workspace()
        .file("problem.toml", "checker = 'checker.py'")
        .file(
            "beside.py",
            "import sys\ndef status(): return int(open(sys.argv[2]).read())",
        )
        .file(
            "checker.py",
            "\u{feff}import beside\r\nif __name__ == '__main__': exit(beside.status())",
        )
        .file("1.in", "0")
        .file("1.out", "0")
        .file("2.in", "1")
        .file("3.in", "x");
    let test = "test --json --cmd cat --cases .";
    sandbox.run(test).status(2).verdicts("AC WA JE");
    (sandbox.run_with(test, |it| it.env("PATH", "/nowhere")))
        .status(2)
        .stderr_has("cannot run python3");
    sandbox.write("checker.py", "def (");
    sandbox
        .run(test)
        .status(2)
        .stderr_has("the checker does not compile");
}

#[cfg(unix)]
#[test]
fn a_python_checker_is_run_by_its_first_line_and_its_crash_is_still_its_own() {
    if !has("python3") {
        return;
    }
    let script = "#!/usr/bin/env -S python3 -O\nimport random, sys\nassert False\nsys.exit(int(open(sys.argv[2]).read()))";
    for name in ["checker.py", "check"] {
        let sandbox = Sandbox::without_workspace()
            .file("random.py", "raise SystemExit(1)")
            .file("cases/problem.toml", format!("checker = '{name}'"))
            .file(&format!("cases/{name}"), script)
            .file("cases/1.in", "0")
            .file("cases/1.out", "0")
            .file("cases/2.in", "1")
            .file("cases/3.in", "x");
        let executable = std::os::unix::fs::PermissionsExt::from_mode(0o755);
        std::fs::set_permissions(sandbox.path("cases").join(name), executable).unwrap();
        (sandbox.run("test --json --cmd cat --cases cases")).verdicts("AC WA JE");
    }
}

#[test]
fn a_brute_force_and_a_generator_may_be_in_python() {
    if !has("python3") {
        return;
    }
    Sandbox::new()
        .solution("a", crate::support::ECHO)
        .file(
            "testcases/a/gen.py",
            "import sys\nseed, size = sys.argv[1:]\nprint(20)",
        )
        .file("testcases/a/Brute.PY", "print(int(input()) + 1)")
        .run("stress a")
        .status(1)
        .stdout_has("21")
        .stdout_has("with the answer of Brute.PY");
}
