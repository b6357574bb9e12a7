//! The crates that contestants use most, bundled for judges that have none of them.

use std::path::Path;

use super::{bundle, depending_on, run};
use crate::rustc::{compile, old_rustc};

const CRATES: &str = r#"
ac-library-rs = "=0.2.0"
itertools = "=0.14.0"
num = "=0.4.3"
proconio = { version = "=0.5.0", features = ["derive"] }
superslice = "=1.0.0"
"#;

const INPUT_ONLY: &str = r#"use proconio::input;

fn main() {
    input! { n: usize, a: [i64; n] }
    println!("{}", a.iter().sum::<i64>());
}
"#;

#[test]
fn the_commonest_solutions_stay_small() {
    let permutations = r#"use itertools::Itertools;
        use proconio::{fastout, input};

        #[fastout]
        fn main() {
            input! { n: usize }
            for order in (1..=n).permutations(n) {
                println!("{}", order.iter().join(" "));
            }
        }"#;
    let sandbox = depending_on(CRATES)
        .solution("sum", INPUT_ONLY)
        .solution("orders", permutations);
    for (id, limit, output) in [("sum", 10_000, "3\n"), ("orders", 20_000, "1 2\n2 1\n")] {
        let file = bundle(&sandbox, id, "portable", limit);
        for (rustc, edition) in [(old_rustc(), "2021"), ("rustc".into(), "2024")] {
            assert_eq!(
                run(&compile(&rustc, edition, &file), "2 1 2")
                    .status(0)
                    .stdout,
                output
            );
        }
    }
}

#[test]
fn a_templates_unused_imports_cost_nothing() {
    let template =
        "use ac_library::*;\nuse itertools::Itertools;\nuse num::*;\nuse superslice::Ext;\n";
    // These are also names in `num` and `itertools`.
    let code = INPUT_ONLY.replace(
        "a.iter().sum::<i64>()",
        "{ let (zero, abs) = (0, a[0].abs()); abs.pow(2) + zero }",
    );
    let sandbox = depending_on(CRATES)
        .solution("bare", &code)
        .solution("template", &format!("{template}{code}"));
    let [bare, templated] =
        ["bare", "template"].map(|id| bundle(&sandbox, id, "codeforces", 10_000));
    assert_eq!(
        std::fs::read_to_string(&templated).unwrap(),
        std::fs::read_to_string(bare).unwrap()
    );
    assert_eq!(
        run(&compile(Path::new("rustc"), "2021", &templated), "1 -3").stdout,
        "9\n"
    );
}

#[test]
fn ac_library_superslice_and_num_are_proven_for_codeforces() {
    let solutions = [
        (
            "dsu",
            "use ac_library::Dsu;",
            "let mut dsu = Dsu::new(n); dsu.merge(0, 2); (dsu.same(2, 0), dsu.groups().len())",
            "(true, 3)",
        ),
        (
            "segtree",
            "use ac_library::{Max, Segtree};",
            "let mut tree = Segtree::<Max<i64>>::from(a); tree.set(0, 7); tree.prod(..2)",
            "12",
        ),
        (
            "modint",
            "use ac_library::ModInt998244353 as Mint;",
            "(Mint::new(a[0]).pow(2) / 8 - 3).val()",
            "998244352",
        ),
        (
            "dynamic",
            "use ac_library::ModInt;",
            "ModInt::set_modulus(7); (ModInt::new(a[1]) * a[2]).val()",
            "6",
        ),
        (
            "bounds",
            "use superslice::Ext;",
            "(a.lower_bound(&18), a.upper_bound(&18))",
            "(2, 4)",
        ),
        ("gcd", "", "num::integer::gcd(a[1], a[2])", "6"),
        ("lcm", "use num::Integer;", "a[1].lcm(&a[2])", "36"),
    ];
    let mut sandbox = depending_on(CRATES);
    for (id, imports, code, expected) in solutions {
        let main = INPUT_ONLY.replace(
            r#""{}", a.iter().sum::<i64>()"#,
            &format!(r#""{{:?}}", {{ {code} }}"#),
        );
        sandbox = sandbox.solution(id, &format!("{imports}\n{main}")).case(
            &format!("{id}/1"),
            "4\n4 12 18 18\n",
            expected,
        );
        sandbox
            .run(&format!("bundle {id} --judge codeforces"))
            .status(0)
            .stderr_has("passes 1 case");
    }
}
