//! Each solution is built in its judge's edition, and bundled in one that the judge offers.

use crate::support::Sandbox;

const CHAIN: &str = r#"fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    if let Ok(n) = text.trim().parse::<u8>() && n > 0 { println!("{n}") }
}"#;
const GEN: &str = r#"fn main() { let gen = 1; println!("{}", gen) }"#;
/// Compiles in both, and prints the edition's last digit.
const EITHER: &str = r#"fn main() {
    let cell = std::cell::RefCell::new(None::<u8>);
    if let Some(_) = *cell.borrow() {} else {
        println!("{}", if cell.try_borrow_mut().is_ok() { 4 } else { 1 });
    };
}"#;

fn with(solutions: &[(&str, &str)]) -> Sandbox {
    solutions
        .iter()
        .fold(Sandbox::new(), |sandbox, (id, source)| {
            (sandbox.solution(id, source)).case(&format!("{id}/1"), "1\n", "1\n")
        })
}

#[test]
fn a_let_chain_compiles_where_the_judge_would_take_it() {
    let ids = ["atcoder_a", "boj_a", "cf_a", "named", "unknown"];
    let sandbox =
        with(&ids.map(|id| (id, CHAIN))).file("testcases/named/problem.toml", "judge = 'atcoder'");
    let run = sandbox.run("test --json").verdicts("AC CE AC AC CE");
    assert!(!run.stderr.contains("warning"), "{}", run.stderr);

    let mistyped = CHAIN.replace("n > 0", "m > 0");
    sandbox.write("problems/cf_a.rs", mistyped);
    let run = sandbox
        .run("test cf_a")
        .stdout_has("--> problems/cf_a.rs:3");
    assert!(!run.stdout.contains("let chains"), "{}", run.stdout);
}

#[test]
fn every_build_of_a_solution_has_the_meaning_of_its_judges_edition() {
    let brute = EITHER.replace("fn main", "fn brute");
    let sandbox = with(&[("boj_a", EITHER)])
        .solution("atcoder_a", &format!("{EITHER}\n{brute}"))
        .case("atcoder_a/1", "1\n", "4\n")
        .file(
            "testcases/atcoder_a/gen.rs",
            CHAIN.replace("text.trim()", "\"1\""),
        );
    sandbox.run("test --json").verdicts("AC AC");
    sandbox.run("test --debug --json").verdicts("AC AC");
    sandbox.run("stress atcoder_a --runs 1").status(0);
    sandbox.write(
        "testcases/atcoder_a/brute.rs",
        "fn main() { println!(\"4\") }",
    );
    sandbox.run("stress atcoder_a --runs 1").status(0);
}

#[test]
fn another_edition_keeps_the_workspaces_features_and_shared_dependencies() {
    let source = r#"fn main() { if cfg!(feature = "local") { println!("{}", mine::ONE) } }"#;
    let sandbox = with(&[("atcoder_a", source)])
        .file("mine/Cargo.toml", "[package]\nname = 'mine'\n")
        .file("mine/src/lib.rs", "pub const ONE: u8 = 1;");
    let more = "[features]\ndefault = ['local']\nlocal = []\n\
                [workspace.dependencies]\nmine.path = 'mine'\n[dependencies]\nmine.workspace = true\n";
    sandbox.write("Cargo.toml", sandbox.read("Cargo.toml") + more);
    assert_eq!(
        sandbox
            .run("test --json")
            .verdicts("AC")
            .stderr
            .find("warning"),
        None
    );
}

#[test]
fn a_solution_that_only_the_workspaces_edition_takes_runs_with_a_warning() {
    let sandbox = with(&[("atcoder_a", GEN)]);
    for command in ["test", "run --case 1"] {
        (sandbox.run(command).status(0))
            .stderr_has("compiles as edition 2021 but not as 2024, so atcoder would reject it")
            .stderr_has("problems/atcoder_a.rs:1:17");
    }
}
