//! `bonsai paste`. The reader's own rules are tested beside it, in `src/import/statement/`.

use bonsai::import::statement;
use bonsai::workspace::Workspace;
use serde_json::{Value, json};

use crate::statements::{self, SETS};
use crate::support::{Finished, Sandbox, repository, shared_data};

const TOML: &str = "testcases/cf_9_a/problem.toml";
const SOURCE: &str = "problems/cf_9_a.rs";

const BASKETS: &str = r"# A. Heavy Baskets

time limit per test: 3 seconds

memory limit per test: 128 megabytes

Mina weighs all of her baskets at once.

## Input

The first line contains one integer $t$ ($1 \le t \le 10^4$) — the number of test cases.

The first line of each test case contains one integer $n$ ($1 \le n \le 2 \cdot 10^5$).

The second line of each test case contains $n$ integers $a_1, a_2, \ldots, a_n$ ($1 \le a_i \le 10^9$).

It is guaranteed that the sum of $n$ over all test cases does not exceed $2 \cdot 10^5$.

## Output

For each test case, print the total weight.

## Example

### Input

```
2
3
1 2 4
1
9
```

### Output

```
7
9
```
";

fn paste(sandbox: &Sandbox, text: impl AsRef<[u8]>, arguments: &str) -> Finished {
    sandbox.write("statement.txt", text);
    sandbox.run(&format!("paste --from statement.txt {arguments}"))
}

fn result(sandbox: &Sandbox, text: impl AsRef<[u8]>, id: &str) -> Value {
    paste(sandbox, text, &format!("{id} --json"))
        .status(0)
        .json()
        .pop()
        .unwrap()
}

#[test]
fn a_statement_leads_to_a_counterexample_with_only_the_algorithm_typed() {
    let sandbox = Sandbox::with_crates();
    let line = result(&sandbox, BASKETS, "cf_9_a");
    assert_eq!(line["format"], "t\nrepeat t:\n  n\n  a[n]\n");
    assert_eq!(
        line["limits"],
        json!({"t": "1..=10^4", "n": {"each": "1..=2*10^5", "total": "2*10^5"}, "a": "1..=10^9"})
    );
    assert_eq!(
        json!([
            line["problem"],
            line["samples"],
            line["unread"],
            line["compare"],
            line["several_answers"]
        ]),
        json!(["cf_9_a", 1, [], "tokens", false])
    );
    assert_eq!(
        sandbox.read("testcases/cf_9_a/sample1.in"),
        "2\n3\n1 2 4\n1\n9\n"
    );
    assert!(
        sandbox
            .read(TOML)
            .contains("time_limit_ms = 3000\nmemory_limit_mb = 128\n")
    );
    assert!(
        sandbox
            .run("gen cf_9_a --seed 1")
            .status(0)
            .stdout
            .lines()
            .count()
            >= 3
    );

    let reading = "        a: [i64; n],\n    }\n";
    let algorithm = "println!(\"{}\", a.iter().map(|&x| x as i32).sum::<i32>());\n";
    assert!(sandbox.read(SOURCE).contains(reading));
    sandbox.write(
        SOURCE,
        sandbox
            .read(SOURCE)
            .replace(reading, &format!("{reading}{algorithm}")),
    );
    sandbox.run("test cf_9_a --json").status(0).verdicts("AC");
    sandbox
        .run("stress cf_9_a --seed 1")
        .status(1)
        .stdout_has("overflow");
}

#[test]
fn a_file_as_an_editor_saved_it_and_standard_input_give_the_same() {
    let clean = result(&Sandbox::new(), BASKETS, "x");
    let crlf = format!("\u{feff}{}", BASKETS.trim_end().replace('\n', "\r\n"));
    let utf16: Vec<u8> = crlf.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(result(&Sandbox::new(), &crlf, "x"), clean);
    assert_eq!(result(&Sandbox::new(), utf16, "x"), clean);
    let input = bonsai::base::files::unnamed(BASKETS.as_bytes()).unwrap();
    let piped = Sandbox::new().run_with("paste x --from - --json", |it| it.stdin(input));
    assert_eq!(piped.status(0).json(), [clean]);
}

#[cfg(target_os = "linux")]
#[test]
fn the_clipboards_html_comes_before_its_flat_text() {
    use std::os::unix::fs::PermissionsExt;
    let html = "<h3>Constraints</h3><p>1 ≤ <i>N</i> ≤ 10<sup>5</sup></p><h3>Input</h3><pre><var>N</var></pre>\
        <h3>Output</h3><p>Print it.</p><h3>Sample Input 1</h3><pre>3\n</pre><h3>Sample Output 1</h3><pre>3\n</pre>";
    let script = "#!/bin/sh\ncase \"$*\" in *html*) /bin/cat html;; *) /bin/cat text;; esac\n";
    let sandbox = Sandbox::new()
        .file("bin/xclip", script)
        .file("html", html)
        .file("text", BASKETS);
    std::fs::set_permissions(sandbox.path("bin/xclip"), PermissionsExt::from_mode(0o755)).unwrap();
    let from = |folder, id: &str| {
        sandbox.run_with(&format!("paste {id} --json"), |it| {
            it.env("PATH", sandbox.path(folder))
        })
    };
    assert_eq!(
        from("bin", "rich").status(0).json()[0]["limits"]["n"],
        "1..=10^5"
    );
    sandbox.write("html", "");
    assert_eq!(
        from("bin", "flat").status(0).json()[0]["limits"]["t"],
        "1..=10^4"
    );
    from("none", "lost").status(2).stderr_has("--from FILE");
}

#[test]
fn with_no_id_it_finds_the_problem_by_its_samples_or_names_one() {
    let payload = json!({
        "name": "A. Heavy Baskets", "url": "https://codeforces.com/contest/9/problem/A", "timeLimit": 3000,
        "tests": [{"input": "2\n3\n1 2 4\n1\n9\n", "output": "7\n9\n"}],
    });
    let sandbox = Sandbox::new().file("a.json", payload.to_string());
    sandbox.run("import a.json").status(0);
    sandbox.write("problems/later.rs", "fn main() {}");
    assert_eq!(result(&sandbox, BASKETS, "")["problem"], "cf_9_a");
    assert!(sandbox.read(SOURCE).contains("a: [i64; n]") && sandbox.read(TOML).contains("url = "));
    assert!(!sandbox.path("testcases/cf_9_a/sample1_2.in").exists());

    let other = BASKETS.replace("Heavy", "Light").replace("9\n", "8\n");
    assert_eq!(result(&sandbox, &other, "")["problem"], "cf_light_baskets");
    let nameless = BASKETS
        .replace("Heavy Baskets", "바구니")
        .replace("9\n", "5\n");
    paste(&sandbox, &nameless, "")
        .status(2)
        .stderr_has("give one");
    sandbox.run("new fresh").status(0);
    assert_eq!(result(&sandbox, &nameless, "")["problem"], "fresh");
    // The ending of another problem's id is a new id.
    assert_eq!(
        result(&sandbox, BASKETS.replace("9\n", "3\n"), "a")["problem"],
        "a"
    );
}

#[test]
fn pasting_again_keeps_the_users_solution_settings_comments_and_cases() {
    let own =
        "\u{feff}# mine\r\ntime_limit_ms = 500 # tight\r\n\r\n[input]\r\nt = \"1..=2\" # few\r\n";
    let sandbox = Sandbox::new()
        .solution("cf_9_a", "fn main() { /* mine */ }")
        .file(TOML, own)
        .case("cf_9_a/custom1", "1\n1\n5\n", "5\n");
    paste(&sandbox, BASKETS, "cf_9_a")
        .status(0)
        .stdout_has("a: [i64; n]");
    let merged = sandbox.read(TOML);
    assert!(own.lines().all(|line| merged.contains(line)), "{merged}");
    assert!(merged.contains("a = \"1..=10^9\"\r\n") && merged.contains("memory_limit_mb = 128"));
    assert_eq!(sandbox.read(SOURCE), "fn main() { /* mine */ }");
    assert_eq!(sandbox.read("testcases/cf_9_a/custom1.out"), "5\n");
    paste(&sandbox, BASKETS, "cf_9_a")
        .status(0)
        .stdout_has("nothing is new");
    assert_eq!(sandbox.read(TOML), merged);

    sandbox.write(TOML, "[input]\ncases = \"1..=2\"\n");
    paste(&sandbox, BASKETS, "cf_9_a")
        .status(0)
        .stderr_has("keeps its own");
    assert!(!sandbox.read(TOML).contains("format"));
}

#[test]
fn what_is_unread_is_listed_stays_text_and_returns_beside_a_find() {
    let promise = "It is guaranteed that \"\"\" an answer */ exists.";
    let text = BASKETS.replace(
        "## Output\n\nFor",
        &format!("{promise}\n\n## Output\n\nFor"),
    );
    let sandbox = Sandbox::new();
    let line = result(
        &sandbox,
        text.replace("Heavy Baskets", "\"*/ x = '"),
        "cf_9_a",
    );
    assert_eq!(line["unread"], json!([promise]));
    assert!(
        sandbox
            .read(TOML)
            .ends_with(&format!("# Unread: {promise}\n"))
    );
    sandbox.write(SOURCE, "fn main() { panic!() }");
    sandbox.run("stress cf_9_a").status(1).stdout_has(promise);
}

#[test]
fn where_several_answers_are_right_another_is_unchecked_and_blocks_no_bundle() {
    let text = BASKETS.replace(
        "total weight.",
        "total weight. If there are several answers, print any of them.",
    );
    let sandbox = Sandbox::new();
    assert_eq!(result(&sandbox, text, "cf_9_a")["several_answers"], true);
    sandbox.write(
        SOURCE,
        "fn main() { println!(\"7 9\") }\nfn brute() { println!(\"1\") }",
    );
    sandbox.run("test cf_9_a --json").status(0).verdicts("AC");
    sandbox
        .run("stress cf_9_a --runs 3")
        .status(0)
        .stderr_has("3 outputs were not that of");
    sandbox.write(SOURCE, "fn main() { println!(\"9 7\") }");
    sandbox
        .run("test cf_9_a --json")
        .verdicts("UNCHECKED")
        .stdout_has("several answers are right");
    sandbox.run("bundle cf_9_a").status(0);
    sandbox.write(SOURCE, "fn main() { panic!() }");
    sandbox.run("test cf_9_a --json").status(1).verdicts("RE");
}

#[test]
fn text_that_is_no_statement_or_too_long_writes_nothing() {
    let sandbox = Sandbox::new();
    for text in [
        String::new(),
        "fn main() {}".to_owned(),
        BASKETS.to_owned() + &"x".repeat(4 << 20),
    ] {
        paste(&sandbox, text, "x")
            .status(2)
            .stderr_has("statement.txt");
        assert!(!sandbox.path("testcases").exists() && !sandbox.path("problems/x.rs").exists());
    }
}

#[test]
fn the_reading_code_goes_into_the_users_template_or_is_printed() {
    for (template, wanted) in [
        (
            "// {{title}}\nuse proconio::*;\n\n#[fastout]\nfn main() {\n    input! {}\n    todo!()\n}\n",
            "    }\n    todo!()\n}\n\nfn solve() {\n    input! {\n",
        ),
        (
            "fn solve() {\n    // here\n}\n\nfn main() {\n    solve();\n}\n",
            "use proconio::input;\nfn solve() {\n    input! {\n        n: usize,",
        ),
        (
            "use proconio::input;\nfn solve() {}\nfn main() {\n    input! { k: u32 }\n    (0..k).for_each(|_| solve());\n}\n",
            "    }\n}\nfn main() {\n    input! { k: u32 }\n",
        ),
    ] {
        let sandbox = Sandbox::new()
            .file("bonsai.toml", "template = 'mine.rs'")
            .file("mine.rs", template);
        assert_eq!(result(&sandbox, BASKETS, "cf_9_a")["code"], Value::Null);
        let source = sandbox.read(SOURCE);
        assert!(
            source.contains(wanted) && source.matches("use proconio").count() == 1,
            "{source}"
        );
    }
    let own = "fn main() {\n    let text = std::io::read_to_string(std::io::stdin());\n}\n";
    let sandbox = Sandbox::new()
        .file("bonsai.toml", "template = 'mine.rs'")
        .file("mine.rs", own);
    paste(&sandbox, BASKETS, "cf_9_a")
        .status(0)
        .stdout_has("fn solve()");
    assert_eq!(sandbox.read(SOURCE), own);
}

#[test]
fn a_draw_of_the_shared_statements_gets_its_samples_and_code_that_reads_them() {
    let Some(data) = shared_data() else { return };
    let sets = SETS
        .iter()
        .flat_map(|set| statements::load(&data, set).unwrap());
    let draw: Vec<_> = sets.filter(|it| !it.is_unseen()).step_by(8).collect();
    let read: Vec<_> = draw
        .iter()
        .filter_map(|it| Some((it, statement::read(&it.statement).ok()?)))
        .collect();
    let exact = read
        .iter()
        .filter(|(shared, it)| shared.has_samples_of(it))
        .count();
    assert!(100 * exact >= 95 * draw.len(), "{exact} of {}", draw.len());

    let folder = tempfile::tempdir().unwrap();
    let workspace =
        statements::workspace(&Workspace::find(repository()).unwrap(), folder.path()).unwrap();
    let pairs: Vec<_> = read.iter().map(|(shared, it)| (*shared, it)).collect();
    let (count, failed) = statements::read_samples(&workspace, &pairs).unwrap();
    assert!(
        2 * count > draw.len() && failed.is_empty(),
        "{count}: {failed:?}"
    );
}
