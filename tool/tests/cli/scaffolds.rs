//! `bonsai scaffold`.

use std::process::Command;

use bonsai::build::Role;
use bonsai::scaffold::{self, Basis};
use bonsai::workspace::Workspace;

use crate::released;
use crate::support::{ECHO, Finished, Sandbox, repository, shipped_problems};

const SUM: &str = r#"use proconio::input;
fn main() {
    input! { n: usize, a: [i64; n] }
    println!("{}", a.iter().sum::<i64>());
}"#;
const LIMITS: &str = "[input]\nn = '1..=5'\na = '-9..=9'\n";

/// Puts `code` in the place of the line with the `todo!`.
fn finish(sandbox: &Sandbox, path: &str, code: &str) {
    let text = sandbox.read(path);
    let todo = text.lines().find(|line| line.contains("todo!")).unwrap();
    sandbox.write(path, text.replace(todo, code));
}

#[test]
fn with_the_first_releases_library_each_gives_no_verdict_until_it_is_finished() {
    let Some(sandbox) = released::workspace() else {
        return;
    };
    let sandbox = (sandbox.solution("sum", SUM))
        .case("sum/sample1", "2\n3 4\n", "7\n")
        .file("testcases/sum/problem.toml", LIMITS);
    for (kind, code) in [
        (
            "brute",
            "println!(\"{}\", a.iter().fold(0, |sum, it| sum + it));",
        ),
        ("gen", ""),
    ] {
        let path = format!("testcases/sum/{kind}.rs");
        (sandbox.run(&format!("scaffold {kind} sum")).status(0)).stderr_has("`input!`");
        (sandbox.run("stress sum --runs 5").status(2))
            .stderr_has(&format!("{kind}.rs is unfinished"));
        assert!(!sandbox.path("testcases/sum/stress1.in").exists());
        finish(&sandbox, &path, code);
    }
    sandbox.run("stress sum --runs 20").status(0);

    sandbox.run("scaffold checker sum").status(0);
    (sandbox.run("test sum --json").status(2))
        .verdicts("JE")
        .stdout_has("checker.rs is unfinished");
    let ruling = "require(output.read::<i64>()? == a.iter().sum(), \"no\")";
    finish(&sandbox, "testcases/sum/checker.rs", ruling);
    sandbox.run("test sum --json").verdicts("AC");
}

#[test]
fn an_untouched_interactor_blames_no_solution() {
    let asks = "fn main() { proconio::input_interactive! { n: u8 } println!(\"{n}\") }";
    let sandbox = Sandbox::with_crates().solution("ask", asks);
    for case in 1..=4 {
        sandbox.write(&format!("testcases/ask/{case}.in"), "5\n");
    }
    sandbox.run("scaffold interactor ask").status(0);
    (sandbox.run("test ask --json").status(2)).verdicts("JE JE JE JE");
    (sandbox.run("scaffold brute ask").status(2)).stderr_has("is interactive");
}

#[test]
fn nothing_is_replaced_or_hidden_and_the_settings_keep_their_text() {
    let settings = "\u{feff}# mine\r\n[input]\r\nn = 1\r\n";
    let sandbox = Sandbox::new()
        .file("src/lib.rs", "pub mod checker {}")
        .solution("a", ECHO)
        .file("testcases/a/Brute.py", "mine")
        .file("testcases/a/problem.toml", settings)
        .solution("b", ECHO)
        .file(
            "testcases/b/problem.toml",
            "checker = 'own.cpp'\nprotocol = 'kattis'",
        );
    sandbox.run("scaffold checker a").status(0);
    assert_eq!(
        sandbox.read("testcases/a/problem.toml"),
        settings.replace("# mine", "checker = \"checker.rs\"\r\n# mine")
    );
    sandbox.write("testcases/a/checker.rs", "mine");
    for (arguments, said) in [
        ("brute a", "rute.py"),
        ("checker a", "has its checker already"),
        ("checker b", "own.cpp"),
        ("interactor b", "testlib's conventions"),
    ] {
        (sandbox.run(&format!("scaffold {arguments}")).status(2)).stderr_has(said);
    }
    assert_eq!(sandbox.read("testcases/a/checker.rs"), "mine");
    assert!(!sandbox.path("testcases/a/brute.rs").exists());
}

const FORMATS: [&str; 5] = [
    "t\nrepeat t:\n  n input\n  a[n-1]\n  repeat n: k b[k]\n  repeat 2: c[2^n]",
    "q\nrepeat q: either 1 l r | 2 | 3 k x[k]\nrepeat q: either push line | pop",
    "repeat until 0 0: n m s[n*m]",
    "repeat until -1: k s[k]",
    "repeat: a b",
];

/// All are compiled as the modules of one program, which is given the name of one to run.
#[test]
fn the_scaffolds_of_every_shipped_problem_compile_and_odd_formats_are_read_as_written() {
    let sandbox = Sandbox::with_crates();
    let mut problems = shipped_problems();
    for (at, format) in FORMATS.iter().enumerate() {
        let settings = format!("format = '''{format}'''\n[input]\nn = '2..=3'\nk = '1..=3'\n");
        sandbox.write(&format!("testcases/odd{at}/problem.toml"), settings);
        problems.push(
            Workspace::find(&sandbox.path(""))
                .unwrap()
                .problem(&format!("odd{at}")),
        );
    }
    let workspace = Workspace::find(repository()).unwrap();
    let (mut modules, mut arms) = (String::new(), String::new());
    for problem in &problems {
        let spec = problem.spec().unwrap();
        for role in [Role::BruteForce, Role::Generator, Role::Checker] {
            let (text, basis) = scaffold::text(&workspace, problem, &spec, role).unwrap();
            assert!(
                basis != Basis::Nothing || spec.input.0.is_empty(),
                "{}",
                problem.id
            );
            let name = format!("{}_{}", problem.id, role.stem());
            let text = text.replace("fn main", "pub fn main");
            modules += &format!("mod {name} {{\n{text}}}\n");
            if problem.id.starts_with("odd") {
                arms += &format!("{name:?} => {name}::main(),\n");
            }
        }
    }
    let main =
        format!("fn main() {{ match &*std::env::var(\"RUN\").unwrap() {{ {arms} _ => {{}} }} }}\n");
    sandbox.write("problems/all.rs", main + &modules);
    sandbox.write("empty", "");
    sandbox.run("debug all --input empty").status(0);

    let program = sandbox.target().join("debugger/solution");
    let run = |name: String, arguments: [&str; 2]| {
        let mut command = Command::new(&program);
        command
            .current_dir(sandbox.path(""))
            .args(arguments)
            .env("RUN", name);
        Finished::of(command.stdin(std::fs::File::open(sandbox.path("empty")).unwrap()))
    };
    for problem in &problems[problems.len() - FORMATS.len()..] {
        let input = run(format!("{}_gen", problem.id), ["7", "3"]).stdout;
        let format = problem
            .spec()
            .unwrap()
            .input_format(&problem.source, &[])
            .unwrap();
        let parsed = bonsai::input::model::text::parse(&format, &input)
            .ok()
            .unwrap();
        assert_eq!(bonsai::input::model::text::write(&format, &parsed), input);
        sandbox.write("input", &input);
        run(format!("{}_checker", problem.id), ["input", "empty"]).stderr_has("is unfinished");
    }
}
