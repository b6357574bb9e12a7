//! Solutions in the styles that contestants write, with the real proconio and itertools.

use super::fixture::{assert_has, assert_lacks};
use crate::support::Sandbox;

#[test]
fn fastout_and_derive_readable_act_as_the_real_macros() {
    let solution = r#"
use proconio::{derive_readable, fastout, input, marker::Usize1};

#[derive_readable]
#[derive(Debug)]
struct Edge {
    /// Counted from 0.
    from: Usize1,
    pub weight: i32,
}

#[derive(Debug)]
#[proconio::derive_readable]
struct Pair(Usize1, char);

fn called() {
    println!("called");
}

#[fastout]
fn main() {
    input! { edges: [Edge; 2], pair: Pair }
    for edge in &edges {
        println!("{edge:?}");
    }
    called();
    match pair.0 {
        0 => print!("{pair:?}"),
        _ => return,
    }
    println!();
}
"#;
    let sandbox = Sandbox::with_crates().solution("written_out", solution);
    let bundle = sandbox.agrees_with_cargo(
        "written_out",
        "1 -2\n4 5\n1 x\n",
        "called\nEdge { from: 0, weight: -2 }\nEdge { from: 3, weight: 5 }\nPair(0, 'x')\n",
    );
    // proconio's package has no licence file.
    assert_has(&bundle, &["proconio 0.5.0", "MIT OR Apache-2.0"]);
    let atcoder = sandbox.run("bundle written_out --judge atcoder -o -");
    let bundle = atcoder.status(0).stderr_has("Proven for atcoder").stdout;
    assert_has(&bundle, &[solution.trim()]);
    assert_lacks(&bundle, &["mod proconio"]);
}

#[test]
fn an_old_style_template_with_modules_and_macros_of_its_own_bundles() {
    let solution = r#"#![allow(unused_imports)]
#![forbid(unsafe_code)]
// My template.
#[macro_use]
extern crate itertools;
#[macro_use]
extern crate proconio as io;
use ::itertools::{self as it, Itertools as _};
use {io::marker::*, std::collections::*};

macro_rules! read { ($($t:tt)*) => { input! { $($t)* } } }
macro_rules! show { ($e:expr) => { println!("{}", itertools::join($e, " ")) } }

mod solver {
    pub mod deep {
        use super::super::*;
        pub fn run() {
            read!(word: Chars);
            show!(word.iter().sorted().dedup());
            show!(iproduct!(0..2, 0..2).map(|(a, b)| a + b));
        }
    }
}

#[cfg_attr(not(debug_assertions), proconio::fastout)]
fn main() {
    print!("{} ", env!("CARGO_BIN_NAME"));
    use proconio::input as get;
    get!(n: Usize1);
    solver::deep::run();
    show!(it::repeat_n(n, 2));
}
"#;
    let bundle = Sandbox::with_crates()
        .solution("old_style", solution)
        .agrees_with_cargo("old_style", "3 abca\n", "a b c\n0 1 1 2\nold_style 2 2\n");
    assert_has(&bundle, &["// My template."]);
}
