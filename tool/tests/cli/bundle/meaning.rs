//! What a program means survives being trimmed, renamed and laid out anew.

use super::fixture::{assert_has, assert_lacks};
use crate::support::Sandbox;

#[test]
fn what_would_compile_if_removed_is_kept_and_what_is_unused_goes() {
    let library = r#"
        use std::collections::BinaryHeap;
        pub struct Guard;
        impl Drop for Guard { fn drop(&mut self) { println!("dropped"); } }
        pub trait Named {
            fn name(&self) -> &'static str { "default" }
            fn greet(&self) -> &'static str { self.name() }
            fn unused_default(&self) {}
        }
        impl Named for Guard { fn name(&self) -> &'static str { "overridden" } }
        pub struct Stack(pub Vec<u8>);
        impl std::ops::Deref for Stack { type Target = Vec<u8>; fn deref(&self) -> &Vec<u8> { &self.0 } }
        impl Named for Stack {}
        impl Stack {
            pub fn len(&self) -> usize { 99 }
            pub fn name(&self) -> &'static str { "inherent" }
            pub fn unused_method(&self) -> BinaryHeap<u8> { BinaryHeap::new() }
        }
        pub struct Once(pub bool);
        impl Iterator for Once {
            type Item = u8;
            fn next(&mut self) -> Option<u8> { std::mem::take(&mut self.0).then_some(1) }
            fn nth(&mut self, _: usize) -> Option<u8> { Some(42) }
        }
        pub const ZERO: u8 = 0;
        pub struct UnusedType;
        #[macro_export] macro_rules! unused_macro { () => {} }"#;
    let solution = r#"
        use kit::{unused_macro, Guard, Named, Once, Stack, UnusedType, ZERO};
        fn main() {
            let (guard, stack) = (Guard, Stack(vec![1]));
            println!("{} {} {} {}", guard.greet(), stack.len(), stack.name(), stack.greet());
            println!("{:?}", Once(true).skip(3).next());
            println!("{}", match stack[0] { ZERO => "zero", _ => "other" });
        }"#;
    let bundle = Sandbox::new()
        .path_crate("kit", "", library)
        .solution("a", solution)
        .agrees_with_cargo(
            "a",
            "",
            "overridden 99 inherent default\nSome(42)\nother\ndropped\n",
        );
    assert_lacks(&bundle, &["unused_", "UnusedType", "BinaryHeap"]);
}

#[test]
fn exported_macros_resolve_and_the_users_own_names_win() {
    let library = r#"
        pub fn base() -> i32 { 10 }
        pub fn local() -> i32 { -1 }
        #[macro_export] macro_rules! inner { () => { $crate::base() } }
        #[macro_export] macro_rules! outer { () => { $crate::inner!() + 1 } }
        #[macro_export] macro_rules! callers { () => { crate::local() } }
        #[macro_export] macro_rules! homely { () => { crate::base() } }
        #[macro_export] macro_rules! dbg { ($e:expr) => { $e + 1 } }
        pub fn at_home() -> i32 { crate::dbg!(homely!()) + crate::inner!() }"#;
    let solution = r#"
        macro_rules! inner { () => { 500 } }
        fn local() -> i32 { 7 }
        mod other { pub fn base() -> i32 { 3 } }
        fn main() {
            let kit = 1;
            println!("{} {} {} {}", kit::outer!(), inner!(), kit::callers!(), kit::at_home());
            println!("{} {} {kit}", other::base(), ::other::base());
        }"#;
    Sandbox::new()
        .path_crate("kit", "", library)
        .path_crate("other", "", "pub fn base() -> i32 { 4 }")
        .solution("a", solution)
        .agrees_with_cargo("a", "", "11 500 7 21\n3 4 1\n");
}

#[test]
fn layout_changes_no_literal_glues_no_tokens_and_is_repeatable() {
    let library = r##"
        pub mod deep {
            pub fn text() -> [&'static str; 2] {
                ["one
    two // three", r#"four
        "five""#]
            }
            pub fn signs(a: i32, b: &i32) -> (i32, i32, (i32,), bool, bool, i32) {
                let pair = ((1, 2), 3);
                (a & &b.clone(), a / *b, (a,), a < -1, a > 0 && &a > &b.clone(), pair.0 .1 - -a)
            }
        }"##;
    let solution = "fn main() {\n    // As I wrote it.\n    println!(\"{:?} {:?}\", kit::deep::text(), kit::deep::signs(6, &3));\n}\n";
    let expected = r#"["one\n    two // three", "four\n        \"five\""] (2, 2, (6,), false, true, 8)
"#;
    let sandbox = Sandbox::new()
        .path_crate("kit", "", library)
        .solution("a", solution);
    let readable = sandbox.agrees_with_cargo("a", "", expected);
    let compact = sandbox.bundle_prints("a --compact", "", expected);
    assert!(compact.len() < readable.len());
    assert_has(&readable, &[solution]);
    assert_has(&compact, &[solution]);
    assert_eq!(sandbox.run("bundle a -o -").status(0).stdout, readable);
    sandbox
        .run("bundle a --compact --judge codeforces --no-verify")
        .status(0)
        .stderr_has("codeforces forbids obfuscated code");
}

#[test]
fn an_exported_println_replaces_the_standard_one_only_where_it_did() {
    let kit = r#"pub mod talk { pub fn say() { println!("said"); } }
        #[macro_export] macro_rules! println { ($($t:tt)*) => { print!("kit\n") } }
        #[macro_export] macro_rules! two { () => { 2 } }"#;
    let solution = r#"#[macro_use(two)] extern crate kit;
        fn main() { println!("{}", two!()); kit::talk::say(); kit::println!("x"); }"#;
    let sandbox = Sandbox::new()
        .path_crate("kit", "", kit)
        .solution("a", solution);
    sandbox.agrees_with_cargo("a", "", "2\nsaid\nkit\n");
}

#[test]
fn a_crate_may_rename_alloc_or_share_its_name_with_its_macro() {
    let kit = r#"#![no_std]
        extern crate alloc as heap;
        mod alloc { pub fn one() -> u8 { 1 } }
        pub mod deep { pub fn list() -> heap::vec::Vec<u8> { heap::vec![crate::alloc::one()] } }
        #[macro_export] macro_rules! kit { () => { $crate::deep::list() } }"#;
    let solution = r#"#[macro_use] extern crate kit;
        fn main() { println!("{:?}", kit!()); }"#;
    let sandbox = Sandbox::new()
        .path_crate("kit", "", kit)
        .solution("a", solution);
    sandbox.agrees_with_cargo("a", "", "[1]\n");
}
