//! `bonsai profile`: the counted and the sampled copy, growth, and the command.

use bonsai::build;
use bonsai::judging::Settings;
use bonsai::profile::{self, Law, Meter};
use bonsai::run::{Exit, Program};
use bonsai::workspace::Workspace;

use crate::support::Sandbox;

const READ: &str = "fn read() -> Vec<usize> { let text = std::io::read_to_string(std::io::stdin()).unwrap(); \
                    text.split_whitespace().flat_map(str::parse).collect() }";

fn optimised(source: &str) -> Sandbox {
    let manifest = "[package]\nname = \"algo\"\nedition = \"2021\"\n\n[workspace]\n";
    (Sandbox::new().file("Cargo.toml", manifest)).solution("p", &format!("{source}\n{READ}"))
}

fn metered(sandbox: &Sandbox) -> (Meter, Program, Settings) {
    let workspace = Workspace::find(&sandbox.path("")).unwrap();
    let problem = workspace.problem("p");
    let settings = Settings::without_referees(&workspace, &problem).unwrap();
    let built = build::file(&workspace, &problem.source, build::Flavor::Plain);
    let ordinary = built.unwrap().unwrap();
    let meter = Meter::build(&workspace, &problem, &ordinary, &settings).unwrap();
    (meter, ordinary, settings)
}

/// Exits with 0 only if its results are right.
const MANY_FORMS: &str = r#"#![deny(warnings)]
macro_rules! times { ($n:expr, $what:expr) => { for _ in 0..$n { $what; } } }
const fn twice(n: usize) -> usize { let mut i = 0; while i < n { i += 1; } n + i }
struct Pair { a: usize, b: [u8; twice(1)] }
impl Pair { fn down(&self, n: usize) -> usize { if n == 0 { self.a } else { 1 + self.down(n - 1) } } }
fn forks(n: usize) -> u64 { if n == 0 { 1 } else { forks(n - 1) + forks(n - 1) } }
fn work(n: usize) -> Option<usize> {
    let pair = Pair { a: 0, b: [1; 2] };
    let mut sum = 0;
    times!(n, sum += 1);
    let add = |a: usize, b| -> usize { a + b };
    sum += (0..n).map(|x| x | 1).filter(|_| true || false).fold(0, add);
    let Some(Pair { b: [first, _], .. }) = Some(&pair) else { return None };
    'outer: for i in 0.. {
        while let Pair { a: 0, .. } = pair { if i == 1 { break 'outer } else if i > 9 { sum = 0 } else { continue 'outer } }
    }
    if match n { | 0 | 1 => false, _ if n > 99 => false, _ => true } { sum += *first as usize }
    #[cfg(any())]
    for _ in 0..n { sum = 0 }
    sum += match n { 0 => { 0 } 1 => if sum > 0 { 1 } else { 2 } _ => None::<usize>.map_or(0, |x| x) };
    assert!(matches!(n, | 0..=9), "{}", vec![0; n].iter().map(|x| x + 1).collect::<Vec<u8>>().len());
    Some(sum + pair.down(n))
}
fn main() {
    let numbers = read();
    let n = numbers[0];
    forks(numbers[1]);
    let sum = std::thread::spawn(move || work(n)).join().unwrap();
    std::process::exit(i32::from(sum != Some(5 + 13 + 1 + 5)))
}"#;

#[test]
fn the_copies_take_every_form_and_count_exactly() {
    let sandbox = optimised(MANY_FORMS);
    let (meter, ..) = metered(&sandbox);
    let reading = meter.count(b"5 3", 1000).unwrap();
    assert_eq!((reading.exit, reading.over_budget), (Exit::Code(0), false));
    let on_line = |line| -> Vec<u64> {
        let counters = meter.lines().into_iter().zip(&reading.counters);
        counters.filter(|it| it.0 == line).map(|it| *it.1).collect()
    };
    let expected: [&[u64]; 6] = [&[5], &[], &[6], &[15], &[5], &[5, 5]];
    assert_eq!([2, 3, 5, 6, 11, 12].map(on_line), expected);
    assert_eq!(reading.depth, 1 + 6);

    let stopped = meter.count(b"5 60", 1000).unwrap();
    assert_eq!((stopped.steps, stopped.over_budget), (1001, true));
    assert_eq!(stopped.depth, 1 + 61);

    let sandbox = sandbox.file("in", "\u{feff}5 3\r\n");
    let run = sandbox.run("profile p --input in").status(0);
    assert_eq!(run.stdout_has("Within the limits").stderr, "");
    assert_eq!(sandbox.read("target/profiles/p.in"), "5 3\n");
}

#[test]
fn where_no_copy_compiles_time_alone_is_measured() {
    let sandbox = optimised("mod __bonsai {} fn main() { read(); }").file("in", "1");
    let (meter, ..) = metered(&sandbox);
    assert!(!meter.counts());
    assert_eq!(meter.count(b"1", 0).unwrap().exit, Exit::Code(0));
    let run = sandbox.run("profile p --input in").status(0);
    run.stderr_has("so no hot lines are shown");
}

#[test]
fn the_counts_give_each_law() {
    let sandbox = optimised(
        "fn forks(n: usize) -> usize { if n == 0 { 1 } else { forks(n - 1) + forks(n - 1) } }
        fn main() {
            let (numbers, mut sum) = (read(), 0_usize);
            let n = numbers[1];
            let mut step = |x| sum = std::hint::black_box(sum ^ x);
            match numbers[0] {
                0 => for i in 0..n { step(i) },
                1 => for i in 1..n { for j in (0..n).step_by(i) { step(j) } },
                2 => for i in 0..n { for j in 0..i { step(j) } },
                3 => for i in 0..n { for j in 0..i { for k in 0..j { step(k) } } },
                _ => step(forks(n)),
            }
        }",
    );
    let (meter, ordinary, settings) = metered(&sandbox);
    // These sizes are over too soon to be timed.
    let law = |kind: u8, size: u64| {
        let make = |scale: f64| {
            let n = (size as f64 * scale).round() as u64;
            Some((format!("{kind} {n}").into_bytes(), n))
        };
        let growth = profile::growth(&ordinary, &meter, &settings, ("n", size), make);
        growth.unwrap().unwrap().law
    };
    for (kind, size, right) in [(0, 8192, 1.0), (1, 4096, 1.0), (2, 256, 2.0), (3, 96, 3.0)] {
        let found = law(kind, size);
        let is_near = matches!(found, Law::Power(exponent) if (exponent - right).abs() < 0.25);
        assert!(is_near, "{found:?} for {right}");
    }
    assert!(matches!(law(4, 16), Law::Exponential(base) if (base - 2.0).abs() < 0.1));
}

#[test]
fn a_time_out_leads_to_the_line_whose_call_into_std_follows_a_callee() {
    let source = "fn key(i: usize) -> usize {
            i * 2 + 1
        }
        fn main() {
            let n = read()[0];
            let seen: Vec<usize> = (0..n).map(|i| 2 * i).collect();
            let mut hits = 0;
            for i in 0..n {
                let found = seen.contains(&key(i));
                hits += usize::from(found);
            }
            println!(\"{hits}\");
        }";
    let sandbox = optimised(source)
        .case("p/big", "1000000\n", "0\n")
        .file("testcases/p/problem.toml", "time_limit_ms = 300\n");
    (sandbox.run("test p").status(1)).stdout_has("run `bonsai profile p --case big`");
    let line = (sandbox.run("profile p --case big --json").status(1).json()).remove(0);
    assert_eq!(line["verdict"], "TLE");
    assert_eq!(line["input"], "target/profiles/p.in");
    assert!(line["growth"].is_null());
    let hottest = &line["hot"][0];
    assert_eq!(hottest["file"], "problems/p.rs");
    assert_eq!(hottest["line"], 9, "{line}");
    assert_eq!(hottest["trap"]["name"], "contains");
    assert_eq!(sandbox.read("problems/p.rs"), format!("{source}\n{READ}"));
}

#[test]
fn a_search_reports_a_time_out_with_its_caveats_and_an_input_that_can_be_kept() {
    let source = "fn main() {
            let n = read()[0];
            for i in 0..n { for j in 0..i { std::hint::black_box(j); } }
        }";
    let toml = "time_limit_ms = 200\nformat = 'n'\n# Unread: n is even\n[input]\nn = '1..=10^6'\n";
    let sandbox = optimised(source).file("testcases/p/problem.toml", toml);
    (sandbox.run("profile p --seed 1").status(1))
        .stderr_has("--seed 1")
        .stdout_has("TLE p on ")
        .stdout_has("at n = 1,000,000")
        .stdout_has("No limit says: n is even")
        .stdout_has("bonsai case p < target/profiles/p.in");
    assert_eq!(sandbox.read("target/profiles/p.in"), "1000000\n");
}

#[test]
fn a_solution_that_does_not_compile_fails() {
    let sandbox = Sandbox::new().solution("p", "fn main() { oops }");
    sandbox.run("profile p --json").status(1).verdicts("CE");
}
