//! What passes here and would not on the judge.

use crate::rustc::old_rustc;
use crate::support::{Finished, Sandbox};

fn main_of(body: &str) -> String {
    format!("fn main() {{\n{body}\n}}")
}

#[test]
fn an_unstable_feature_is_refused_whatever_the_environment_allows() {
    let sandbox = Sandbox::new().solution("a", "#![feature(never_type)]\nfn main() {}");
    let bundle = |options| sandbox.run_with(options, |it| it.env("RUSTC_BOOTSTRAP", "1"));
    bundle("bundle")
        .status(1)
        .stderr_has("a.rs:1:")
        .stderr_has("is a stable one");
    bundle("bundle --no-verify").status(0);
}

#[test]
fn the_users_variables_do_not_help_the_proof() {
    let deep = "std::thread::spawn(|| drop(std::hint::black_box([1u8; 4 << 20]))).join().unwrap();";
    let sandbox = Sandbox::new().case("a/1", "", "1\n");
    for body in [
        "if option_env!(\"LOCAL\").is_some() { println!(\"1\") }",
        &format!("{deep} println!(\"1\");"),
    ] {
        sandbox.write("problems/a.rs", main_of(body));
        let variables = [("LOCAL", "1"), ("RUST_MIN_STACK", "64000000")];
        sandbox
            .run_with("bundle", |it| it.envs(variables))
            .status(1)
            .stderr_has("fails 1 of 1 case");
    }
}

#[test]
fn syntax_names_and_impls_too_new_for_the_judge_are_refused_without_its_compiler() {
    let boxed = "let mut b: Box<[u8]> = Box::new([1]);";
    let too_new: [&str; 20] = [
        "size_of::<u32>();",
        "mod m { use std::mem::*; } align_of_val(&1);",
        &format!("{boxed} for _ in &b {{}}"),
        &format!("{boxed} for _ in &mut b {{}}"),
        &format!("{boxed} for _ in b {{}}"),
        &format!("{boxed} vec![1].extend(b);"),
        &format!("{boxed} (0..1).zip(b);"),
        "let _: (Vec<u8>, Vec<u8>) = (0..1).map(|i| (i, i)).collect();",
        "let _: Box<str> = \"a\".chars().collect();",
        "let _: (u8, u8) = [1, 2].into();",
        "let _ = [const { Vec::<u8>::new() }; 2];",
        "const N: i8 = 5; match 1 { -1..N => {} _ => {} }",
        "matches!('a', 'a'..'c');",
        "c\"a\";",
        "let x = 1; &raw const x;",
        "let _: [u8; 2] = [0; _];",
        "unsafe extern \"C\" {}",
        "#[expect(unused)] let y = 1;",
        "trait T { fn f() -> impl Copy; }",
        "fn f() -> impl Copy + use<> {}",
    ];
    let sandbox = Sandbox::new();
    for lines in too_new.chunks(5) {
        let blocks: Vec<_> = lines.iter().map(|it| format!("{{ {it} }}")).collect();
        sandbox.write("problems/a.rs", main_of(&blocks.join("\n")));
        let refused = sandbox.run("bundle --rustc rustc").status(1);
        (2..7).fold(refused.stderr_has("is too old"), |said, line| {
            said.stderr_has(&format!("a.rs:{line}:"))
        });
    }
}

#[test]
fn old_code_that_looks_new_is_taken_and_the_claim_is_modest() {
    let source = r#"
        use std::mem::size_of;
        thread_local! { static N: u8 = const { 1 }; }
        macro_rules! unused { () => { align_of::<u8>() } }
        macro_rules! each { ($i:ident, $r:expr => $e:expr) => { for $i in $r { $e; } } }
        #[cfg(test)]
        fn check() { align_of::<u8>(); }
        mod inner { use super::*; pub fn f() -> usize { size_of::<u8>() } }
        fn main() {
            let size_of_val = |v: usize| v;
            size_of_val(size_of::<u8>() + std::mem::align_of::<u8>() + inner::f());
            each!(i, 0..5 => i);
            let _ = match 1 { 0..=4 | 7.. => 0..5, _ => if let Some(x) = Some(1) { x..2 } else { 1..2 } };
            let b: Box<[u8]> = Box::new([1]);
            for _ in b.iter().zip(b.into_iter()) {}
            for _ in vec![b.clone()] {}
            for _ in b.into_vec() {}
            let _: Vec<(u8, u8)> = (0..1).map(|i| (i, i)).collect();
            let _: () = (0..1).map(drop).collect();
        }"#;
    let sandbox = Sandbox::new().solution("boj_1", source);
    sandbox
        .run("bundle --rustc rustc")
        .status(0)
        .stderr_has("1.73.0, which was not tried")
        .stderr_has("`rustup toolchain install 1.73.0 --profile minimal`");
    sandbox
        .run_with("bundle --rustc", |it| it.arg(old_rustc()))
        .status(0);
}

#[cfg(unix)]
#[test]
fn code_for_unix_is_refused_or_doubted_for_a_judge_on_windows() {
    let source = "use std::os::unix::io::FromRawFd;\nfn main() {}";
    let sandbox = Sandbox::new().solution("cf_1_a", source);
    sandbox
        .run("bundle")
        .status(1)
        .stderr_has("no `std::os::unix` on windows");
    sandbox.write("problems/cf_1_a.rs", format!("#[cfg(unix)]\n{source}"));
    sandbox.run("bundle").status(0).stderr_has("cfg(unix)");
}

#[test]
fn test_says_when_a_cfg_makes_the_submitted_code_differ() {
    let source = main_of("print!(\"{}\", cfg!(any(ONLINE_JUDGE, mine))); // cfg(atcoder)");
    let mut sandbox = Sandbox::new();
    for id in ["cf_1_a", "atcoder_a"] {
        sandbox = (sandbox.solution(id, &source)).case(&format!("{id}/1"), "", "false");
    }
    let test = |id: &str, flags| -> Finished {
        sandbox.run_with(&format!("test {id}"), |it| it.env("RUSTFLAGS", flags))
    };
    test("cf_1_a", "")
        .status(0)
        .stderr_has("cfg(ONLINE_JUDGE) is off here and on for codeforces");
    sandbox.run("bundle cf_1_a").status(1);
    assert!(!test("atcoder_a", "").status(0).stderr.contains("cfg("));
    test("atcoder_a", "--cfg mine").stderr_has("cfg(mine) is on here and off for atcoder");
}
