//! A whole contest, from the browser's click to the files to submit.

use serde_json::json;

use crate::folders::save_last;
use crate::listen::{HEAD, post, start};
use crate::support::Sandbox;

/// Reads `n` and then `n` numbers, and prints what takes the place of `todo!()`.
const TEMPLATE: &str = r#"fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let a: Vec<i64> = text.split_whitespace().skip(1).map(|x| x.parse().unwrap()).collect();
    println!("{}", todo!());
}
"#;
const SAMPLES: [&str; 2] = ["3\n1 2 3\n", "2\n2000000000 2000000000\n"];
/// Each problem's letter, its answers to the samples, and a right solution.
const PROBLEMS: [(&str, [i64; 2], &str); 6] = [
    ("a", [3, 2], "a.len()"),
    ("b", [6, 4_000_000_000], "a.iter().sum::<i64>()"),
    ("c", [1, 2_000_000_000], "a.iter().min().unwrap()"),
    // The largest difference between two numbers.
    (
        "d",
        [2, 0],
        "a.iter().max().unwrap() - a.iter().min().unwrap()",
    ),
    ("e", [1, 2], "a.iter().filter(|&x| x % 2 == 0).count()"),
    ("f", [3, 2_000_000_000], "a[a.len() - 1]"),
];

#[test]
fn six_problems_arrive_in_a_folder_and_are_debugged_stressed_and_bundled() {
    // Last week's contest has the same letters.
    let sandbox = (PROBLEMS.iter())
        .fold(Sandbox::new(), |it, (letter, ..)| {
            it.solution(&format!("cf/1701/{letter}"), "fn main() {}")
        })
        .file("bonsai.toml", "folders = true\ntemplate = 'template.rs'")
        .file("template.rs", TEMPLATE);
    let (listener, port) = start(&sandbox, &["listen"]);
    for (letter, answers, _) in PROBLEMS {
        let tests =
            [0, 1].map(|at| json!({"input": SAMPLES[at], "output": format!("{}\n", answers[at])}));
        let url = format!(
            "https://m1.codeforces.com/contest/1702/problem/{}",
            letter.to_uppercase()
        );
        let payload =
            json!({"name": letter, "url": url, "tests": tests, "batch": {"id": "x", "size": 6}});
        assert_eq!(post(port, HEAD, &payload.to_string()), 200);
    }
    listener.until("6 problems: cf_1702_a cf_1702_b");
    drop(listener);
    let solve = |name: &str, answer: &str| {
        let path = format!("problems/cf/1702/{name}.rs");
        sandbox.write(
            &path,
            sandbox.read("template.rs").replace("todo!()", answer),
        );
        // Writes within one tick of the file system's clock get one date.
        save_last(&sandbox, &path, 0);
    };
    assert_eq!(sandbox.read("problems/cf/1702/f.rs"), TEMPLATE);
    for (letter, _, answer) in PROBLEMS {
        solve(letter, answer);
    }

    solve("b", "a.iter().map(|&x| x as i32).fold(0, |sum, x| sum + x)");
    sandbox.run("test b --json").verdicts("AC WA");
    let debugged = sandbox.run("test --debug --case sample2").status(1);
    (debugged.stderr_has("Using cf_1702_b,")).stdout_has("attempt to add with overflow");
    solve("b", PROBLEMS[1].2);

    // This passes the samples, which are sorted.
    solve("d", "a[a.len() - 1] - a[0]");
    sandbox.run("new d.slow").status(0);
    solve(
        "d.slow",
        "a.iter().flat_map(|x| a.iter().map(move |y| x - y)).max().unwrap()",
    );
    let settings = "testcases/cf/1702/d/problem.toml";
    let limits = "format = \"n\\na[n]\"\n[input]\nn = '1..=9'\na = '0..=2*10^9'\n";
    sandbox.write(settings, sandbox.read(settings) + limits);
    (sandbox.run("stress --against slow --seed 1").status(1)).stderr_has("Using cf_1702_d,");
    assert!(
        sandbox
            .read("testcases/cf/1702/d/stress1.in")
            .starts_with("2\n")
    );
    solve("d", PROBLEMS[3].2);
    (sandbox.run("stress d --runs 20").status(0)).stdout_has("No failure");

    for (letter, _, answer) in PROBLEMS {
        let page = format!(
            "https://m1.codeforces.com/contest/1702/submit/{}",
            letter.to_uppercase()
        );
        sandbox
            .run(&format!("bundle {letter}"))
            .status(0)
            .stderr_has(&page);
        assert!(
            sandbox
                .read(&format!("target/bundles/cf_1702_{letter}.rs"))
                .contains(answer)
        );
    }
}
