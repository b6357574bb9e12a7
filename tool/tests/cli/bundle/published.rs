//! Crates from a registry: those that the judge has, and those that look at the machine.

use super::fixture::{assert_has, assert_lacks};
use crate::support::Sandbox;

/// A judge that has `kit`, which has a dependency and a feature that is off there.
fn with_judges_crate(dependency: &str) -> Sandbox {
    let kit = r#"pub fn one() -> u8 { base::one() }
        #[cfg(feature = "more")] pub fn two() -> u8 { 2 }"#;
    let manifest = "[dependencies]\nbase = '1'\n[features]\nmore = []\nall = ['more']";
    Sandbox::new()
        .published_crate("base", "", "pub fn one() -> u8 { 1 }")
        .published_crate("kit", manifest, kit)
        .dependency("kit", dependency)
        .file("src/lib.rs", "")
        .file("bonsai.toml", "judge = 'own'\n[judges.own]\nrustc = '1.999'\neditions = [2021]\ncrates = { kit = '1.2.3' }")
        .solution("one", r#"fn main() { println!("{}", kit::one()); }"#)
        .case("one/1", "", "1\n")
}

#[test]
fn the_judges_crates_are_found_wherever_cargo_is_set_to_build() {
    let version = std::process::Command::new("rustc")
        .arg("-vV")
        .output()
        .unwrap();
    let version = String::from_utf8(version.stdout).unwrap();
    let host = version
        .lines()
        .find_map(|line| line.strip_prefix("host: "))
        .unwrap();
    for (name, value) in [
        ("CARGO_BUILD_TARGET", host),
        ("CARGO_BUILD_BUILD_DIR", "apart"),
    ] {
        let done = with_judges_crate("version = '1'")
            .run_with("bundle one -o -", |command| command.env(name, value))
            .status(0)
            .stderr_has("passes 1 case");
        assert_lacks(&done.stdout, &["mod kit"]);
    }
}

#[test]
fn a_library_may_rename_a_judges_crate_or_take_its_macros() {
    let kit = "pub struct One;
        pub fn one() -> u8 { 1 }
        #[macro_export] macro_rules! two { () => { 2 } }
        #[macro_export] macro_rules! three { () => { 3 } }";
    let renaming = "#[macro_use(three)] extern crate other as third;
        pub struct Held(pub ::other::One);
        pub mod a {
            use ::other::one;
            pub fn all() -> [u8; 4] { [one(), third::one(), ::third::one(), three!()] }
        }";
    let plain = "#[macro_use] extern crate kit; pub mod a { pub fn get() -> u8 { two!() } }";
    let solution = r#"#[macro_use] extern crate kit;
        fn main() {
            let _ = renaming::Held(kit::One);
            println!("{:?} {} {}", renaming::a::all(), plain::a::get(), two!());
        }"#;
    let renamed = "[dependencies]\nother = { package = 'kit', version = '1' }";
    let sandbox = with_judges_crate("version = '1'")
        .file("vendor/kit/src/lib.rs", kit)
        .path_crate("renaming", renamed, renaming)
        .path_crate("plain", "[dependencies]\nkit = '1'", plain)
        .solution("a", solution)
        .case("a/1", "", "[1, 1, 1, 3] 2 2\n");
    for (judge, is_carried) in [("own", false), ("portable", true)] {
        let done = (sandbox
            .run(&format!("bundle a --judge {judge} -o -"))
            .status(0))
        .stderr_has("passes 1 case");
        assert_eq!(done.stdout.contains("mod kit"), is_carried);
    }
}

#[test]
fn a_crate_is_carried_only_if_the_solution_needs_a_feature_that_the_judge_lacks() {
    // The feature is asked for by another crate, not by the workspace.
    let manifest = "[dependencies]\nkit = { version = '1', features = ['more'] }";
    let sandbox = with_judges_crate("version = '1'")
        .path_crate("mine", manifest, "")
        .solution("two", r#"fn main() { println!("{}", kit::two()); }"#);
    let unneeded = sandbox.run("bundle one -o -").status(0);
    assert_lacks(&unneeded.stdout, &["mod kit"]);
    let needed = (sandbox.run("bundle two --no-verify -o -").status(0))
        .stderr_has("own has kit without `more`, so the bundle carries its own copy");
    assert_has(&needed.stdout, &["mod kit"]);
    let richer = "{ version = '1.2.3', features = ['all'] }";
    sandbox.write(
        "bonsai.toml",
        sandbox.read("bonsai.toml").replace("'1.2.3'", richer),
    );
    let listed = sandbox.run("bundle two --no-verify -o -").status(0);
    assert_lacks(&listed.stdout, &["mod kit"]);
}

#[test]
fn a_published_crate_takes_its_portable_code_if_it_has_any() {
    let special = r#"#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]"#;
    let only = format!("{special} pub fn way() -> &'static str {{ \"special\" }}");
    let other = special.replace("(any", "(not(any").replace(")]", "))]");
    let both = format!("{only} {other} pub fn way() -> &'static str {{ \"portable\" }}");
    let sandbox = Sandbox::new()
        .published_crate("both", "", &both)
        .published_crate("only", "", &only)
        .dependency("both", "version = '1'")
        .dependency("only", "version = '1'")
        .path_crate("mine", "", &both)
        .solution(
            "a",
            r#"fn main() { println!("{} {}", both::way(), mine::way()); }"#,
        )
        .solution("b", r#"fn main() { println!("{}", only::way()); }"#);
    sandbox.bundle_prints("a", "", "portable special\n");
    sandbox.bundle_prints("b", "", "special\n");
}

#[test]
fn randomness_from_the_system_is_refused_with_what_to_write_instead() {
    let dice = "pub struct Die(pub u8);
        impl Die {
            pub fn seeded() -> Die { Die(1) }
            pub fn fresh() -> Die { Die(getrandom::byte()) }
        }";
    let sandbox = Sandbox::new()
        .published_crate(
            "getrandom",
            "categories = ['os']",
            "pub fn byte() -> u8 { 4 }",
        )
        .published_crate("dice", "[dependencies]\ngetrandom = '1'", dice)
        .dependency("dice", "version = '1'")
        .file("src/lib.rs", "")
        .solution("fresh", "fn main() { dice::Die::fresh(); }")
        .solution(
            "seeded",
            r#"struct Own; impl Own { fn fresh() {} }
            fn main() { Own::fresh(); println!("{}", dice::Die::seeded().0); }"#,
        );
    (sandbox.run("bundle fresh").status(1))
        .stderr_has("`dice` calls the operating system through crate `getrandom`")
        .stderr_has("StdRng::seed_from_u64(1)");
    sandbox.bundle_prints("seeded", "", "1\n");
}
