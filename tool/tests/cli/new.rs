//! `bonsai new`.

use serde_json::json;

use crate::support::Sandbox;

#[test]
fn a_url_or_an_id_starts_a_problem_and_nothing_replaces_its_solution() {
    let sandbox = Sandbox::new();
    sandbox
        .run("new boj.kr/1000")
        .status(0)
        .stdout_has("Created problems/boj_1000.rs\nCreated testcases/boj_1000/problem.toml\n")
        .stderr_has("bonsai case boj_1000, then run bonsai test boj_1000");
    assert_eq!(
        sandbox.read("testcases/boj_1000/problem.toml"),
        "url = \"https://boj.kr/1000\"\n"
    );
    assert!(sandbox.read("Cargo.toml").contains("problems/boj_1000.rs"));

    sandbox.write("problems/boj_1000.rs", "mine");
    for name in ["boj_1000", "https://www.acmicpc.net/problem/1000"] {
        let run = sandbox.run(&format!("new {name}"));
        run.status(2)
            .stderr_has("problems/boj_1000.rs exists already");
    }
    sandbox
        .run("new BOJ_1000")
        .status(2)
        .stderr_has("one name on some file systems");
    assert_eq!(sandbox.read("problems/boj_1000.rs"), "mine");

    sandbox.run("new cses_1068").status(0);
    assert!(
        sandbox
            .read("testcases/cses_1068/problem.toml")
            .contains("cses.fi/problemset/task/1068")
    );
}

#[test]
fn a_bad_id_is_refused_and_makes_no_file() {
    let sandbox = Sandbox::new();
    for id in [
        "../x",
        "'a b'",
        "''",
        "build",
        "nul",
        "a.rs",
        &"x".repeat(101),
    ] {
        sandbox.run(&format!("new {id}")).status(2);
    }
    assert_eq!(sandbox.path("problems").read_dir().unwrap().count(), 1);
    assert!(!sandbox.path("testcases").exists());
}

#[test]
fn the_template_is_the_users_own_however_it_was_saved() {
    let sandbox = Sandbox::new().file("bonsai.toml", "template = 'start.rs'");
    let missing = sandbox.run("new boj_1").status(2);
    missing
        .stderr_has("`template` in bonsai.toml")
        .stderr_has("start.rs");
    assert!(!sandbox.path("testcases").exists());

    sandbox.write(
        "start.rs",
        "\u{feff}// {{id}}\r\n// {{url}}\r\nfn main() { print!(\"{{}}\") }\r\n",
    );
    sandbox.run("new mine").status(0);
    assert_eq!(
        sandbox.read("problems/mine.rs"),
        "// mine\nfn main() { print!(\"{{}}\") }\n"
    );
    sandbox.run("new asks --interactive").status(0);
    assert!(
        sandbox
            .read("problems/asks.rs")
            .contains("input_interactive!")
    );
}

#[test]
fn the_templates_compile_and_run_under_any_title() {
    let text = "a\nfn x(\r*/ /* \u{202e}\u{1b}[2J \"\"\" ''' \\ {{url}}";
    let payload = json!({"name": text, "url": text, "tests": [{"input": "7\n", "output": "7\n"}]});
    let sandbox = Sandbox::with_crates().file("a.json", payload.to_string());
    sandbox.run("import a.json --id odd").status(0);
    let spec = bonsai::workspace::problem::Spec::read(&sandbox.path("testcases/odd"))
        .unwrap()
        .unwrap();
    assert_eq!([spec.title.unwrap(), spec.url.unwrap()], [text, text]);

    sandbox.run("new asks --interactive").status(0);
    let sandbox = sandbox.case("asks/1", "3\nyes\n", "? 3\n! yes\n");
    sandbox.run("test --json").verdicts("AC AC");
}
