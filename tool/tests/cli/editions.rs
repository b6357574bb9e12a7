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

#[test]
fn a_bundle_is_refused_or_warned_of_where_the_judge_has_no_edition_for_it() {
    let sandbox = with(&[("atcoder_a", GEN), ("boj_a", CHAIN)]);
    (sandbox.run("bundle atcoder_a").status(1))
        .stderr_has("as edition 2024")
        .stderr_has("problems/atcoder_a.rs:1:17");
    assert!(!sandbox.path("target/bundles/atcoder_a.rs").exists());
    let unproven = (sandbox.run("bundle atcoder_a --no-verify").status(0))
        .stderr_has("does not compile as edition 2024, so atcoder would reject it");
    assert!(!unproven.stderr.contains("Choose"), "{}", unproven.stderr);
    (sandbox.run("bundle boj_a").status(1)).stderr_has("let chains are only allowed");
}

#[test]
fn a_bundle_says_which_of_the_judges_editions_to_choose() {
    let sandbox = with(&[("cf_chain", CHAIN), ("cf_gen", GEN), ("cf_either", EITHER)]);
    for (id, advice) in [
        (
            "cf_chain",
            "2024 as the language: it does not compile as 2021\n",
        ),
        (
            "cf_gen",
            "2021 as the language: it does not compile as 2024\n",
        ),
        ("cf_either", "2021 as the language\n"),
    ] {
        let run = sandbox.run(&format!("bundle {id}")).status(0);
        run.stderr_has(&format!("Choose Rust {advice}"));
    }
    sandbox.run("bundle cf_gen --judge portable").status(1);
}

#[test]
fn a_let_chain_in_a_library_bundles_for_atcoder_beside_a_library_that_2024_would_reject() {
    let new =
        "pub fn positive(x: Option<u8>) -> u8 { if let Some(n) = x && n > 0 { n } else { 0 } }";
    let old = r#"extern "C" { fn abs(x: i32) -> i32; }
        pub fn gen(pair: &[&i32; 1]) -> u8 { let [&first] = pair; unsafe { abs(first) as u8 } }"#;
    let solution = r#"fn main() { println!("{}", new::positive(Some(old::r#gen(&[&-1])))) }"#;
    let sandbox = with(&[("atcoder_a", solution)])
        .path_crate("new", "", new)
        .path_crate("old", "", old);
    sandbox.write(
        "new/Cargo.toml",
        sandbox.read("new/Cargo.toml").replace("2021", "2024"),
    );
    (sandbox.run("bundle atcoder_a").status(0))
        .stderr_has("passes 1 case")
        .stderr_has("Choose Rust 2024");
    (sandbox.run("bundle atcoder_a --judge boj").status(1)).stderr_has("new/src/lib.rs:1:");
}
