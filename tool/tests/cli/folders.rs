//! Problems in folders, second solutions and short names.

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use bonsai::workspace::Workspace;
use bonsai::workspace::judges::submit_page;
use bonsai::workspace::watch::Watcher;
use serde_json::json;

use crate::support::{ECHO, Sandbox, shared_data};

fn open(sandbox: &Sandbox) -> Workspace {
    Workspace::find(&sandbox.path("")).unwrap()
}

fn with_solutions(paths: &[&str]) -> Sandbox {
    (paths.iter()).fold(Sandbox::new(), |sandbox, path| sandbox.solution(path, ECHO))
}

/// Dates a file after all that were written until now.
pub fn save_last(sandbox: &Sandbox, path: &str, minutes: u64) {
    let file = File::options().write(true).open(sandbox.path(path));
    let later = SystemTime::now() + Duration::from_secs(60 * minutes);
    file.unwrap().set_modified(later).unwrap();
}

#[test]
fn folders_join_into_the_id_and_a_file_without_main_is_a_module() {
    let uses = "mod util;\nfn main() { println!(\"{}\", util::ANSWER); }";
    let sandbox = Sandbox::new()
        .solution("cf/1702/c", uses)
        .solution("cf/1702/util", "pub const ANSWER: &str = \"1 2\";")
        // Codeforces compares tokens, so the id has chosen the judge.
        .case("cf/1702/c/1", "", "1\n2")
        .solution("flat", ECHO)
        .case("flat/1", "1", "1")
        .solution("not mine/notes", "")
        .solution("abc300/src/bin/a", ECHO)
        .file("problems/abc300/Cargo.toml", "")
        .case("cf/1702/d/1", "", "");
    let all = sandbox.run("test --json").status(0).verdicts("AC AC");
    assert_eq!(all.column("problem"), ["cf_1702_c", "flat"]);
    let warning = "testcases/cf/1702/d has no solution; write problems/cf/1702/d.rs";
    assert_eq!(all.stderr.replace('\\', "/").matches(warning).count(), 1);
    assert_eq!(all.stderr.matches("warning").count(), 1, "{}", all.stderr);
    let entry = "name = \"cf_1702_c\"\npath = \"problems/cf/1702/c.rs\"";
    let manifest = sandbox.read("Cargo.toml");
    assert!(manifest.contains(entry) && manifest.matches("[[bin]]").count() == 2);
    sandbox.run("test problems/cf --json").verdicts("AC");
    let module = sandbox.run("test problems/cf/1702/util.rs").status(2);
    module.stderr_has("has no `fn main`");

    let workspace = open(&sandbox);
    let paths = ["problems/cf/1702/c.rs", "testcases/cf/1702/c/1.in"].map(|it| sandbox.path(it));
    let names = [
        "cf_1702_c",
        "1702_C",
        "c",
        "1702/c",
        "problems/cf/1702/c.rs",
    ];
    for name in paths.iter().map(|it| it.to_str().unwrap()).chain(names) {
        assert_eq!(workspace.resolve(name).unwrap().id, "cf_1702_c", "{name}");
    }
    assert!(workspace.resolve("problems/cf/1703/c.rs").is_err());
    save_last(&sandbox, "problems/cf/1702/c.rs", 1);
    save_last(&sandbox, "problems/cf/1702/util.rs", 2);
    assert_eq!(workspace.edited_last().unwrap().id, "cf_1702_c");
    assert!(!workspace.sync_manifest().unwrap());
    sandbox.write("problems/cf/1702/util.rs", ECHO);
    sandbox.write("testcases/cf/1702/util/1.in", "");
    assert!(workspace.sync_manifest().unwrap());
    fs::remove_file(sandbox.path("problems/cf/1702/util.rs")).unwrap();
    workspace.sync_manifest().unwrap();
    assert_eq!(sandbox.read("Cargo.toml"), manifest);
}

#[test]
fn what_a_flat_workspace_put_away_in_a_subfolder_breaks_nothing() {
    let sandbox = with_solutions(&["p1000", "old/1000"])
        .case("p1000/1", "1", "1")
        .solution("old/broken", "fn main() { unfinished }");
    (sandbox.run("test --json").status(0).verdicts("AC")).stderr_has("1000.rs and 1 more");
    assert!(!sandbox.read("Cargo.toml").contains("old"));
    let workspace = open(&sandbox);
    assert_eq!(workspace.resolve("1000").unwrap().id, "p1000");
    (sandbox.run("test old_1000 --cases testcases/p1000 --json")).verdicts("AC");

    sandbox.write("testcases/old/1000/1.in", "");
    workspace.sync_manifest().unwrap();
    let manifest = sandbox.read("Cargo.toml");
    assert!(manifest.contains("old_1000") && !manifest.contains("old_broken"));
    sandbox.write("bonsai.toml", "folders = true");
    workspace.sync_manifest().unwrap();
    assert!(sandbox.read("Cargo.toml").contains("old_broken"));
}

#[test]
fn a_solution_that_moves_into_a_folder_keeps_its_cases() {
    let sandbox = with_solutions(&["cf/4/a"]).case("cf_4_a/1", "1", "1");
    let workspace = open(&sandbox);
    assert!(workspace.problem("cf_4_a").cases_dir.ends_with("cf_4_a"));
    assert!(workspace.orphaned_cases().unwrap().is_empty());
    sandbox.write("testcases/cf/4/a/1.in", "");
    assert!(workspace.problem("cf_4_a").cases_dir.ends_with("cf/4/a"));
    assert!(workspace.orphaned_cases().unwrap()[0].contains("cf_4_a is not read"));
}

#[test]
fn two_files_with_one_id_are_named_and_stop_no_other() {
    let sandbox = with_solutions(&["cf/4/a", "cf_4_a", "b"]).case("b/1", "1", "1");
    for command in [
        "test",
        "test cf_4_a",
        "test a",
        "run problems/cf_4_a.rs",
        "new cf_4_a",
        "list",
    ] {
        (sandbox.run(command).status(2))
            .stderr_has("problems/cf/4/a.rs and problems/cf_4_a.rs both have the id `cf_4_a`");
    }
    sandbox.run("test b --json").verdicts("AC");
}

#[test]
fn no_problem_is_judged_on_the_cases_of_one_below_it() {
    let sandbox = with_solutions(&["cses/241", "cses/241/a"]);
    let workspace = open(&sandbox);
    assert!(
        workspace
            .problem("cses_241_a")
            .cases_dir
            .ends_with("testcases/cses_241_a")
    );
    assert_eq!(workspace.problems().unwrap().len(), 2);
    sandbox.write("testcases/cses/241/a/1.in", "");
    (sandbox.run("test cses_241").status(2)).stderr_has("lie among those of cses_241");
}

#[test]
fn the_setting_files_new_problems_by_contest() {
    let payload = json!({
        "name": "B. Echo",
        "url": "https://codeforc.es/contest/1702/problem/B",
        "tests": [{"input": "1\n", "output": "1\n"}],
    });
    let statement = "C. Double\ntime limit per test\n1 second\nmemory limit per test\n256 megabytes\n\
        Input\nThe only line contains one integer n (1 ≤ n ≤ 100).\nOutput\nPrint it.\n\
        Example\nInput\n8\nOutput\n16\n";
    let sandbox = with_solutions(&["cf_1702_d"])
        .file("b.json", payload.to_string())
        .file("c.txt", statement);
    sandbox.run("new cf_1_a").status(0);
    sandbox.write("bonsai.toml", "folders = true");
    for command in [
        "new cf_1702_a",
        "import b.json",
        "paste cf_1702_c --from c.txt",
        "paste cf_1702_d --from c.txt",
    ] {
        sandbox.run(command).status(0);
    }
    sandbox.run("import b.json").stdout_has("nothing is new");
    for path in [
        "problems/cf_1_a.rs",
        "problems/cf/1702/a.rs",
        "problems/cf/1702/b.rs",
        "testcases/cf/1702/b/sample1.out",
        "testcases/cf/1702/c/problem.toml",
        "testcases/cf_1702_d/sample1.in",
    ] {
        assert!(sandbox.path(path).is_file(), "{path}");
    }
    assert_eq!(sandbox.read("Cargo.toml").matches("[[bin]]").count(), 5);
    assert_eq!(open(&sandbox).orphaned_cases().unwrap(), [""; 0]);

    sandbox.write("bonsai.toml", "folders = 'yes'");
    sandbox
        .run("new cf_1702_e")
        .status(2)
        .stderr_has("bonsai.toml:1");
    assert_eq!(open(&sandbox).problems().unwrap().len(), 5);
}

#[test]
fn no_new_name_is_refused_by_windows_or_differs_only_in_case() {
    let sandbox = with_solutions(&["cf/4/a", "cf/4/a.slow", "boj/1238"])
        .case("cf/4/a/1", "", "")
        .file("bonsai.toml", "folders = true");
    for id in [
        "con_1_a",
        "kattis_aux",
        "x_COM1_a",
        "cf_4_nul",
        "CF_4_b",
        "cf__c",
        "_d",
        "boj_1238_2",
        "cf_4",
    ] {
        sandbox.run(&format!("new {id}")).status(0);
        assert!(sandbox.path(&format!("problems/{id}.rs")).is_file(), "{id}");
    }
    for (id, fault) in [
        ("NUL", "Windows reserves"),
        ("lpt¹", "Windows reserves"),
        ("Build", "taken in Cargo's build folder"),
        ("cf_5_a.", "only letters"),
        ("cf_4_A", "one name on some file systems"),
        ("cf_4_a.SLOW", "one name on some file systems"),
        ("CF", "a folder of other problems"),
    ] {
        sandbox
            .run(&format!("new {id}"))
            .status(2)
            .stderr_has(fault);
    }
}

#[test]
fn a_short_name_means_the_problem_in_the_contest_edited_last() {
    let sandbox = with_solutions(&[
        "cf/1/a",
        "cf/1/b",
        "cf/1/e",
        "cf/1/f",
        "cf/2/a",
        "cf/2/b",
        "cf/2/b.slow",
        "cf/2/c",
        "atcoder_abc1_a",
        "atcoder_abc1_c",
        "cf/3/f",
        "b",
        "boj_1000",
        "old/boj_1000",
    ]);
    let workspace = open(&sandbox);
    let means = |name| workspace.resolve(name).map(|it| it.id).unwrap_or_default();
    for (minutes, (last, a)) in (1..).zip([
        ("cf/1/b", "cf_1_a"),
        ("atcoder_abc1_c", "atcoder_abc1_a"),
        ("cf/2/b.slow", "cf_2_a"),
    ]) {
        save_last(&sandbox, &format!("problems/{last}.rs"), minutes);
        assert_eq!([means("a"), means("A")], [a, a]);
        // What had one meaning before has it still.
        assert_eq!(["b", "e", "1000"].map(means), ["b", "cf_1_e", "boj_1000"]);
    }
    assert_eq!(means("2_b.slow"), "cf_2_b.slow");
    (sandbox.run("test f").status(2)).stderr_has("any of cf_1_f, cf_3_f");
    (sandbox.run("test a.slow").status(2)).stderr_has("cf_2_a has no second solution `slow`");
}

#[test]
fn a_second_solution_has_its_problems_cases_settings_and_judge() {
    let sandbox = Sandbox::new()
        .solution("cf_4_a", "fn main() { println!(\"NO\"); }")
        .case("cf_4_a/1", "1", "YES 1.0")
        .file("testcases/cf_4_a/problem.toml", "tolerance = 0.1")
        .solution("lost.slow", ECHO);
    sandbox.run("new a.slow").status(0);
    assert_eq!(
        sandbox.read("problems/cf_4_a.slow.rs"),
        sandbox.read("problems/cf_4_a.rs")
    );
    (sandbox.run("stress --against slow --runs 1")).stderr_has("is a copy of the solution");
    (sandbox.run("new z.slow").status(2)).stderr_has("no problem matches `z`");
    sandbox.write(
        "problems/cf_4_a.slow.rs",
        "fn main() { println!(\"YES 1.01\"); }",
    );
    sandbox
        .run("new a.slow")
        .status(2)
        .stderr_has("exists already");
    let second = sandbox.run("test cf_4_a.slow --json").verdicts("AC");
    assert_eq!(second.column("problem"), ["cf_4_a.slow"]);
    (sandbox.run("test --json").verdicts("WA")).stderr_has("a second solution of `lost`");
    (sandbox.run("bundle problems/cf_4_a.slow.rs").status(0)).stderr_has("contest/4/submit/A");
    assert!(
        sandbox
            .read("target/bundles/cf_4_a.slow.rs")
            .contains("YES")
    );

    save_last(&sandbox, "problems/cf_4_a.slow.rs", 1);
    let unnamed = sandbox.run("bundle --no-verify -o -").status(0);
    unnamed.stderr_has("Using cf_4_a,").stdout_has("\"NO\"");
    (sandbox.run("scaffold brute").status(0)).stderr_has("stress cf_4_a`");
    sandbox.write("problems/cf_4_a.naive.rs", ECHO);
    save_last(&sandbox, "problems/cf_4_a.naive.rs", 2);
    (sandbox.run("bundle").status(2)).stderr_has("bundle cf_4_a.naive`");
    sandbox.run("run cf_4_a.naive").status(0);
    assert!(!sandbox.read("Cargo.toml").contains("naive"));
}

#[test]
fn watching_follows_solutions_into_folders_but_not_modules() {
    let sandbox = with_solutions(&["cf/4/a"]);
    let mut watcher = Watcher::new(&open(&sandbox), None);
    let uses = "mod util;\n#[path = \"../shared.rs\"] mod other;\nfn main() {}";
    for (path, text, counts, current) in [
        ("testcases/cf/4/a/1.in", "", true, "a.rs"),
        ("problems/cf/4/util.rs", "", false, "a.rs"),
        ("testcases/cf/4/b/1.in", "", false, "a.rs"),
        ("problems/cf/5/b.rs", ECHO, true, "b.rs"),
        ("problems/cf/4/a.slow.rs", ECHO, true, "a.slow.rs"),
        ("testcases/cf/4/a/2.in", "", true, "a.slow.rs"),
        ("problems/cf/4/c.rs", uses, true, "c.rs"),
        ("problems/cf/4/util.rs", "mod a;", true, "c.rs"),
        ("problems/cf/4/util/a.rs", "", true, "c.rs"),
        ("problems/cf/shared.rs", "", true, "c.rs"),
        ("problems/cf/4/unused.rs", "", false, "c.rs"),
    ] {
        sandbox.write(path, text);
        assert_eq!(watcher.look(), counts, "{path}");
        assert!(watcher.source().unwrap().ends_with(current), "{path}");
    }
}

#[test]
fn the_other_commands_work_on_a_problem_in_a_folder() {
    let source = "fn count(n: u64) -> u64 { if n < 2 { 1 } else { count(n - 1) + count(n - 2) } }\n\
        fn main() {\n    let text = std::io::read_to_string(std::io::stdin()).unwrap();\n    \
        println!(\"{}\", count(text.trim().parse().unwrap()));\n}\n";
    let sandbox = Sandbox::with_crates()
        .solution("cf/4/a", source)
        .case("cf/4/a/sample1", "3\n", "3\n")
        .file(
            "testcases/cf/4/a/problem.toml",
            "format = 'n'\n[input]\nn = '7..=7'",
        )
        .file("five.txt", "5\n");
    let run = |command| {
        let five = File::open(sandbox.path("five.txt")).unwrap();
        sandbox.run_with(command, |it| it.stdin(five)).status(0)
    };
    assert_eq!(run("run").stdout, "8\n");
    assert_eq!(run("gen a").stdout, "7\n");
    run("case a --expected 8");
    assert_eq!(sandbox.read("testcases/cf/4/a/custom1.in"), "5\n");
    assert_eq!(
        run("trace a --fn count --format json").json()[0]["problem"],
        "cf_4_a"
    );
    assert_eq!(
        run("profile a --case custom1 --json").json()[0]["problem"],
        "cf_4_a"
    );
    assert_eq!(run("list --json").column("problem"), ["cf_4_a"]);
    run("practice a");
    let attempt = open(&sandbox).edited_last().unwrap();
    assert!(
        attempt.source.ends_with("practice/cf_4_a.rs") && attempt.cases_dir.ends_with("cf/4/a")
    );
}

#[test]
fn each_real_problem_of_a_contest_site_is_filed_and_has_its_own_submit_page() {
    let Some(data) = shared_data() else { return };
    let sandbox = Sandbox::new().file("bonsai.toml", "folders = true");
    let workspace = open(&sandbox);
    let list = |folder: &std::path::Path| bonsai::base::files::list(folder).unwrap();
    let contests = list(&data.join("companion/contest"));
    let mut payloads = list(&data.join("companion/problem"));
    payloads.extend(contests.iter().flat_map(|contest| list(contest)));
    for path in payloads {
        let text = fs::read_to_string(&path).unwrap();
        if ["codeforces.com/", "cses.fi/", "acmicpc.net/"]
            .iter()
            .any(|it| text.contains(it))
        {
            sandbox
                .run(&format!("import '{}'", path.display()))
                .status(0);
        }
    }
    let problems = workspace.problems().unwrap();
    assert!(problems.len() > 30);
    for problem in problems {
        assert!(!problem.source.parent().unwrap().ends_with("problems"));
        let page = submit_page(&problem.id, problem.spec().unwrap().url.as_deref());
        if problem.id.starts_with("cf_99999") {
            assert_eq!(page, None);
            continue;
        }
        let page = page
            .expect(&problem.id)
            .to_lowercase()
            .replace("/submit/", "/");
        let own = problem.id.split_once('_').unwrap().1.replace('_', "/");
        assert!(
            page.trim_end_matches('/').ends_with(&format!("/{own}")),
            "{page}"
        );
    }
}
