//! The known mistakes of the course, and what a check teaches.

use bonsai::build;
use bonsai::practice::exam::{Exam, Stage};
use bonsai::practice::ladder::RUNGS;
use bonsai::practice::mistakes::Mistake;
use bonsai::workspace::Workspace;
use bonsai::workspace::problem::Problem;

use crate::support::{Sandbox, in_parallel, repository, shipped_problems};

const ATTEMPT: &str = "practice/drill.rs";

#[test]
fn every_problem_of_the_ladder_has_two_mistakes_that_ask_a_question() {
    for problem in shipped_problems() {
        let is_on_ladder = RUNGS.contains(&problem.spec().unwrap().tags[0].as_str());
        let mistakes = Mistake::all(&problem).unwrap();
        assert!(!is_on_ladder || mistakes.len() >= 2, "{}", problem.id);
        for mistake in mistakes {
            assert!(mistake.question.ends_with('?'), "{mistake:?}");
        }
    }
}

/// The benchmark `mistakes` tries them all. These pass every stored case.
#[test]
fn a_draw_of_the_mistakes_is_rejected_by_generated_inputs() {
    let workspace = Workspace::find(repository()).unwrap();
    let draw = [
        ("aoj_alds1_7_d", "table_one_short"),
        ("boj_1260", "table_one_short"),
        ("boj_2178", "small_distance"),
    ];
    in_parallel(&draw, |(id, name)| {
        let problem = workspace.problem(id);
        let mistake = Problem {
            source: problem.cases_dir.join(format!("mistakes/{name}.rs")),
            ..problem.clone()
        };
        let built = |it: &Problem| build::file(&workspace, &it.source, build::Flavor::Plain);
        let [reference, program] = [&problem, &mistake].map(|it| built(it).unwrap().unwrap());
        let mut exam = Exam::new(&workspace, &problem, reference, 1).unwrap();
        let miss = exam.sit(&mistake, &program, |_| ()).unwrap().miss;
        assert!(
            miss.is_some_and(|it| it.stage != Stage::Cases),
            "{id}/{name}"
        );
    });
}

/// A program that reads `n` and prints `answer`.
fn program(answer: &str, functions: &str) -> String {
    format!(
        "fn main() {{
    let line = std::io::stdin().lines().next().unwrap().unwrap();
    let n: u64 = line.trim().parse().unwrap();
    println!(\"{{}}\", {answer});
}}
{functions}"
    )
}

fn drill(reference: &str, most: u32) -> Sandbox {
    let spec = format!("format = 'n'\ntime_limit_ms = 300\n[input]\nn = '1..={most}'\n");
    let sandbox = Sandbox::new()
        .solution("drill", reference)
        .file("testcases/drill/problem.toml", spec)
        .case("drill/sample1", "2\n", "4\n");
    sandbox.run("practice drill").status(0);
    sandbox
}

#[test]
fn a_lesson_is_for_the_attempt_that_fails_just_as_its_mistake_does() {
    let mistake =
        |question, answer| format!("//! {question}\n//!\n//! Secret.\n{}", program(answer, ""));
    let sandbox = drill(&program("n * n", ""), 9)
        .file(
            "testcases/drill/mistakes/sum.rs",
            mistake("A sum?", "n + n"),
        )
        .file("testcases/drill/mistakes/fixed.rs", mistake("Always?", "4"))
        .file(
            "testcases/drill/mistakes/broken.rs",
            mistake("Broken?", "oops"),
        );
    sandbox.run("test --json").status(0).verdicts("AC");
    // Both print 2 for the smallest input.
    for (answer, questions) in [("2 * n", 1), ("1 << n", 0)] {
        sandbox.write(ATTEMPT, program(answer, ""));
        let said = sandbox.run("practice --check").status(1).stdout;
        assert_eq!(said.matches("A sum?").count(), questions, "{said}");
        assert_eq!(said.matches('?').count(), questions, "{said}");
        assert!(!said.contains("Secret"));
    }

    // `isqrt` came with Rust 1.84, and the judge has 1.70.
    sandbox.write(ATTEMPT, program("n.pow(4).isqrt()", ""));
    sandbox
        .run("practice --check")
        .status(0)
        .stdout_has("To submit it: bonsai bundle practice")
        .stderr_has("1.84");
}

#[test]
fn a_search_that_is_too_slow_is_shown_its_hot_line_and_its_calls() {
    let subsets = |twice| {
        let body = format!("if n == 0 {{ 1 }} else {{ {twice} }}");
        program("sets(n)", &format!("fn sets(n: u64) -> u64 {{ {body} }}"))
    };
    let sandbox =
        drill(&subsets("2 * sets(n - 1)"), 50).case("drill/wide", "50\n", "1125899906842624\n");
    // It is too slow on that case as well, but also on the sample, where the attempt is quick.
    let endless = program(
        "(1..).find(|&it| std::hint::black_box(it) == n - n).unwrap()",
        "",
    );
    sandbox.write(
        "testcases/drill/mistakes/endless.rs",
        format!("//! Endless?\n{endless}"),
    );
    sandbox.write(
        ATTEMPT,
        subsets("sets(n - 1) + sets(std::hint::black_box(n - 1))"),
    );
    let check = sandbox.run("practice --check").status(1);
    assert!(!check.stdout.contains("Endless?"), "{}", check.stdout);
    check
        .stdout_has("drill.rs:6\n")
        .stdout_has("Your search makes over ")
        .stdout_has("the reference's 51\n");
}

#[test]
fn cargo_checks_an_open_attempt_for_an_editor_but_builds_and_tests_without_it() {
    let sandbox = drill(&program("n * n", ""), 9);
    sandbox.write(ATTEMPT, "fn main() { oops }");
    let workspace = Workspace::find(&sandbox.path(".")).unwrap();
    let cargo = |arguments: &[&str]| build::cargo(&workspace).args(arguments).output().unwrap();
    // This is what rust-analyzer runs.
    let said = cargo(&["check", "--workspace", "--all-targets"]).stderr;
    assert!(String::from_utf8_lossy(&said).contains("`oops`"));
    assert!(cargo(&["test", "--no-run"]).status.success());

    std::fs::remove_file(sandbox.path(ATTEMPT)).unwrap();
    sandbox.run("test --json").status(0).verdicts("AC");
    assert!(!sandbox.read("Cargo.toml").contains("practice"));
}
