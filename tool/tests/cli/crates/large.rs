//! Crates that are far larger than a judge allows, each bundled and set against Cargo's build.

use std::path::Path;

use super::{bundle, depending_on, run};
use crate::rustc::compile_with;
use crate::support::{Sandbox, notice};

const PROCONIO: &str = r#"proconio = { version = "=0.5.0", features = ["derive"] }"#;
const INPUT: &str = "4\n97 360 18 50\n";

fn solution(imports: &str, code: &str) -> String {
    format!(
        "{imports}\nuse proconio::input;\n\nfn main() {{\n    input! {{ n: usize, mut a: [i64; n] }}\n    {code}\n}}\n"
    )
}

/// Checks that the bundle for Codeforces is under `limit`, and prints what Cargo's build does.
#[track_caller]
fn check(sandbox: &Sandbox, id: &str, source: &str, limit: u64) {
    sandbox.write(&format!("problems/{id}.rs"), source);
    sandbox.write("input", INPUT);
    let input = std::fs::File::open(sandbox.path("input")).unwrap();
    let expected = sandbox
        .run_with(&format!("run {id}"), |it| it.stdin(input))
        .status(0);
    let file = bundle(sandbox, id, "codeforces", limit - 1);
    let program = compile_with(Path::new("rustc"), "2024", &file, "-Coverflow-checks");
    assert_eq!(run(&program, INPUT).status(0).stdout, expected.stdout);
    notice(&format!("{id}: {} bytes", file.metadata().unwrap().len()));
}

#[test]
#[ignore = "takes a minute; `make check-examples` runs it"]
fn seeded_generators_give_the_same_numbers_and_unseeded_ones_are_refused() {
    let draws = r#"let mut rng = RNG::seed_from_u64(a[0] as u64);
    a.shuffle(&mut rng);
    println!("{a:?} {} {}", rng.random_range(0..n), rng.random_range(-5..=5));
    println!("{} {}", rng.random_bool(0.5), (0..1000).map(|_| rng.random::<f64>()).sum::<f64>());"#;
    for (series, version) in [(8, "0.8.8"), (9, "0.9.2"), (10, "0.10.5")] {
        let features = if series == 8 { "'small_rng'" } else { "" };
        let rand = format!("rand = {{ version = '={version}', features = [{features}] }}");
        let sandbox = depending_on(&format!("{PROCONIO}\n{rand}"));
        let source = |code: &str| {
            let code = match series {
                8 => code
                    .replace("random_", "gen_")
                    .replace("random", "r#gen")
                    .replace("::rng(", "::thread_rng("),
                _ => code.to_owned(),
            };
            solution("use rand::prelude::*;", &code)
        };
        for name in ["StdRng", "SmallRng"] {
            let id = format!("{}_{series}", name.to_lowercase());
            check(&sandbox, &id, &source(&draws.replace("RNG", name)), 64_000);
        }
        sandbox.write("problems/fresh.rs", source("a.shuffle(&mut rand::rng());"));
        (sandbox.run("bundle fresh --judge codeforces").status(1))
            .stderr_has("StdRng::seed_from_u64(1)");
    }
}

#[test]
#[ignore = "takes a minute; `make check-examples` runs it"]
fn numbers_primes_and_flows_stay_within_their_sizes() {
    let crates = "ac-library-rs = '=0.2.0'\nitertools = '=0.14.0'\nnum = '=0.4.3'\n\
        num-bigint = '=0.4.6'\nnum-integer = '=0.1.46'\nprimal = '=0.3.3'";
    let sandbox = depending_on(&format!("{PROCONIO}\n{crates}"));
    let rows = [
        (
            "roots",
            "use itertools::Itertools;\nuse num_integer::{Roots, gcd};",
            r#"println!("{} {}", a.iter().map(|x| x.sqrt()).join(" "), gcd(a[1], a[2]));"#,
            30_000,
        ),
        (
            "ratio",
            "use num::rational::Ratio;",
            r#"let r = Ratio::new(a[0], a[1]);
    let s = r * r + Ratio::new(1, a[2]) - Ratio::from_integer(2) / r;
    println!("{s} {} {} {}", s < r, s.floor(), s.numer());"#,
            64_000,
        ),
        (
            "assigned",
            "use num::rational::Ratio;",
            r#"let mut r = Ratio::new(a[0], a[1]);
    r += Ratio::new(1, a[2]);
    r *= a[3];
    println!("{r}");"#,
            64_000,
        ),
        (
            "factorial",
            "use num_bigint::BigUint;",
            r#"println!("{}", (1..=a[0] as u32).product::<BigUint>());"#,
            160_000,
        ),
        (
            "primes",
            "",
            r#"println!("{}", a.iter().filter(|&&x| primal::is_prime(x as u64)).count());"#,
            64_000,
        ),
        (
            "flows",
            "use ac_library::{MfGraph, MinCostFlowGraph};",
            r#"let (mut plain, mut costly) = (MfGraph::new(n), MinCostFlowGraph::new(n));
    plain.add_edge(0, 1, a[0]);
    costly.add_edge(0, 1, a[0], a[1]);
    println!("{} {:?}", plain.flow(0, 1), costly.flow(0, 1, 3));"#,
            64_000,
        ),
    ];
    for (id, imports, code, limit) in rows {
        check(&sandbox, id, &solution(imports, code), limit);
    }
}
