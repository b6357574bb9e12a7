//! The forms of reference that `bonsai stress` takes.

use std::fs;

use serde_json::Value;

use crate::support::{Sandbox, has};

const PROBLEM: &str = "format = \"n\\na[n]\"\n[input]\nn = '1..=100'\na = '0..=1000'";

/// Each of these prints the sum of the array.
const RUST: &str = r#"fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    println!("{}", text.split_whitespace().skip(1).map(|x| x.parse::<u64>().unwrap()).sum::<u64>());
}"#;
const PYTHON: &str = "input()\nprint(sum(map(int, input().split())))";
const CPP: &str = r#"#include <cstdio>
int main() { long n, x, sum = 0; scanf("%ld", &n); while (n--) scanf("%ld", &x), sum += x; printf("%ld\n", sum); }"#;

/// A wrong sum, and the smallest input that shows it.
const PLANTED: [(&str, &str); 5] = [
    (
        r#"fn main() {
            let (mut n, mut a) = (String::new(), String::new());
            std::io::stdin().read_line(&mut n).unwrap();
            std::io::stdin().read_line(&mut a).unwrap();
            let a: Vec<u64> = a.trim().split(' ').map(|x| x.parse().unwrap()).collect();
            println!("{}", (1..n.trim().parse().unwrap()).map(|i: usize| a[i]).sum::<u64>());
        }"#,
        "1\n1\n",
    ),
    (
        r#"fn main() {
            let line = std::io::stdin().lines().nth(1).unwrap().unwrap();
            let a: std::collections::BTreeSet<u64> = line.split(' ').map(|x| x.parse().unwrap()).collect();
            println!("{}", a.iter().sum::<u64>());
        }"#,
        "2\n1 1\n",
    ),
    (
        r#"fn main() {
            let text = std::io::read_to_string(std::io::stdin()).unwrap();
            let mut a = [0u64; 4];
            for (i, x) in text.split_ascii_whitespace().skip(1).enumerate() { a[i] = x.parse().unwrap(); }
            println!("{}", a.iter().sum::<u64>());
        }"#,
        "5\n0 0 0 0 0\n",
    ),
    (
        r#"struct Scanner(Vec<String>);
        impl Scanner {
            fn next<T: std::str::FromStr>(&mut self) -> T {
                while self.0.is_empty() {
                    let mut line = String::new();
                    std::io::stdin().read_line(&mut line).unwrap();
                    self.0 = line.split_whitespace().rev().map(String::from).collect();
                }
                self.0.pop().unwrap().parse().ok().unwrap()
            }
        }
        fn main() {
            let mut scanner = Scanner(Vec::new());
            let n: usize = scanner.next();
            println!("{}", (0..n).map(|_| scanner.next::<u64>() as u8 as u64).sum::<u64>());
        }"#,
        "1\n256\n",
    ),
    (
        r#"fn main() {
            let line = std::io::stdin().lines().last().unwrap().unwrap();
            println!("{}", line.bytes().filter(|&b| b != b' ').map(|b| (b - b'0') as u64).sum::<u64>());
        }"#,
        "1\n10\n",
    ),
];

fn summing(solution: &str) -> Sandbox {
    Sandbox::new()
        .solution("sum", solution)
        .file("testcases/sum/problem.toml", PROBLEM)
}

fn with_fn_brute(solution: &str) -> String {
    format!("{solution}\n{}", RUST.replace("main", "brute"))
}

fn find(sandbox: &Sandbox, flags: &str) -> Value {
    let finished = sandbox.run(&format!("stress sum --seed 1 --json {flags}"));
    finished.status(1).json().pop().unwrap()
}

#[test]
fn planted_bugs_shrink_to_their_smallest_input_through_each_form_of_reference() {
    let sandbox = summing("")
        .solution("right", RUST)
        .file("aside/brute.rs", RUST)
        .file("aside/brute.py", PYTHON)
        .file("aside/brute.cpp", CPP);
    let files = [
        ("brute.rs", true),
        ("brute.py", has("python3")),
        ("brute.cpp", has("g++")),
    ];
    for (solution, smallest) in PLANTED {
        let words = smallest.split_whitespace().skip(1);
        let sum: u64 = words.map(|x| x.parse::<u64>().unwrap()).sum();
        let check = |form: &str, flags| {
            let find = find(&sandbox, flags);
            assert_eq!(find["input"], smallest, "{form}");
            assert_eq!(find["expected"], format!("{sum}\n"), "{form}");
        };
        sandbox.write("problems/sum.rs", solution);
        check("another solution", "--against right");
        for (name, _) in files.iter().filter(|(_, can_run)| *can_run) {
            // A file that is only moved is not compiled again.
            let [aside, beside] =
                ["aside", "testcases/sum"].map(|folder| sandbox.path(folder).join(name));
            fs::rename(&aside, &beside).unwrap();
            check(name, "");
            fs::rename(&beside, &aside).unwrap();
        }
        sandbox.write("problems/sum.rs", with_fn_brute(solution));
        check("fn brute()", "");
    }
}

#[test]
fn of_several_references_the_one_in_use_is_named() {
    if !has("python3") {
        return;
    }
    let sandbox = summing(&with_fn_brute(RUST))
        .file("testcases/sum/brute.py", PYTHON)
        .file("testcases/sum/brute.cpp", "never compiled")
        .file("zero.py", "print(0)");
    (sandbox.run("stress sum --runs 3").status(0))
        .stderr_has("Using brute.py as the reference, not brute.cpp or fn brute()")
        .stdout_has("agrees with brute.py");
    (sandbox.run("stress sum --against zero.py").status(1))
        .stderr_has("Using zero.py as the reference, not brute.py or")
        .stdout_has("with the answer of zero.py");
    sandbox.write("testcases/sum/brute.py", "1 / 0");
    (sandbox.run("stress sum").status(2))
        .stderr_has("brute.py: the brute force crashed")
        .stderr_has("ZeroDivisionError");
}

#[test]
fn against_takes_neither_the_solution_itself_nor_a_namesake_of_a_missing_file() {
    let sandbox = summing(RUST).solution("right", RUST);
    for (other, words) in [
        ("sum", "is the solution itself"),
        ("problems/sum.rs", "is the solution itself"),
        ("right.py", "there is no file right.py"),
        ("nothing", "no problem matches `nothing`"),
    ] {
        let finished = sandbox.run(&format!("stress sum --against {other}"));
        finished.status(2).stderr_has(words);
    }
}

#[test]
fn fn_brute_fails_under_the_solutions_name_and_is_not_bundled() {
    let source = "use std::collections::BTreeSet;
fn slowly() { BTreeSet::<u8>::new().first().unwrap(); }
fn brute() { slowly() }
fn main() { println!(\"0\") }";
    let sandbox = summing(source).case("sum/1", "1\n0\n", "0\n");
    (sandbox.run("stress sum").status(2))
        .stderr_has("fn brute(): the brute force crashed")
        .stderr_has("at problems/sum.rs:2:");
    sandbox.run("bundle sum -o out.rs").status(0);
    let bundle = sandbox.read("out.rs");
    assert!(bundle.contains("fn main()"), "{bundle}");
    assert!(
        !bundle.contains("brute") && !bundle.contains("slowly"),
        "{bundle}"
    );

    sandbox.write("problems/sum.rs", source.replace("println", "printline"));
    sandbox.run("stress sum --json").status(1).verdicts("CE");
}

#[test]
fn the_input_is_read_from_main_whatever_fn_brute_holds() {
    let source = "fn brute() { const N: usize = 3; input! { a: [u8; N] } }
fn main() { const N: usize = 2; input! { a: [u8; N] } }";
    let sandbox = summing(source).file("testcases/sum/problem.toml", "[input]\na = '7'");
    assert_eq!(sandbox.run("gen sum").status(0).stdout, "7 7\n");
}

#[test]
fn a_reference_that_is_slow_to_start_still_meets_longer_inputs() {
    let slow = RUST.replacen(
        '{',
        "{ let start = std::time::Instant::now(); while start.elapsed().as_millis() < 150 {}",
        1,
    );
    let (solution, smallest) = PLANTED[2];
    let sandbox = summing(solution).file("testcases/sum/brute.rs", slow);
    assert_eq!(find(&sandbox, "--runs 30")["input"], smallest);
}

#[test]
fn a_generator_that_ignores_its_seed_is_warned_of_by_its_name() {
    if !has("python3") {
        return;
    }
    let sandbox = summing(RUST);
    let warnings = |numbers: &str| {
        let script = format!("import sys\nprint(1)\nprint({numbers})");
        sandbox.write("testcases/sum/gen.py", script);
        sandbox.run("stress sum --runs 14").status(0)
    };
    warnings("5")
        .stderr_has("the inputs were all the same")
        .stderr_has("Have gen.py start");
    warnings("sys.argv[2]").stderr_has("the inputs of each size were all the same");
    assert!(!warnings("sys.argv[1]").stderr.contains("the same"));
    (sandbox.run("stress sum --max").status(0)).stdout_has("ok  gen.py");
    sandbox.run("gen sum --max --shape gen.py").status(0);
}

#[test]
fn an_overflow_inside_std_is_placed_in_the_solution() {
    let source = r#"fn main() {
    let line = std::io::stdin().lines().last().unwrap().unwrap();
    for x in line.split(' ').map(|x| x.parse::<u16>().unwrap()) {
        println!("{}", x.pow(2));
    }
}"#;
    // Optimised, as a real workspace is, so that `pow` is inlined.
    let sandbox = summing(source).file(
        "Cargo.toml",
        "[package]\nname = 'algo'\nedition = '2021'\n[workspace]",
    );
    let find = find(&sandbox, "");
    assert_eq!(find["input"], "1\n256\n");
    let site = find["overflow"].as_str().unwrap().replace('\\', "/");
    assert_eq!(site, "problems/sum.rs:4:26");
}
