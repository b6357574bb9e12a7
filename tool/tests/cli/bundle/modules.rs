//! Crates that are named in unusual places, and modules that are declared in them.

use crate::support::Sandbox;

const BASE: &str = "pub fn one() -> u8 { 1 }
    pub trait Twice { fn twice(self) -> u8; }
    impl Twice for u8 { fn twice(self) -> u8 { 2 * self } }";
const ON_BASE: &str = "[dependencies]\nbase = { path = '../base' }";

#[test]
fn a_library_may_re_export_a_crate() {
    let kit = "pub use base;
        pub mod a { pub extern crate base; }
        pub mod b { pub use base::{self, Twice}; pub fn two() -> u8 { base::one().twice() } }
        pub mod c { pub use {base as other, std::cmp::max}; }
        pub mod d { pub use ::base; }";
    let solution = r#"use kit::{self, base, c::*};
        fn main() {
            let all = [base::one(), kit::a::base::one(), kit::b::base::one(), kit::b::two()];
            println!("{all:?} {}", max(other::one(), kit::d::base::one()));
        }"#;
    Sandbox::new()
        .path_crate("base", "", BASE)
        .path_crate("kit", ON_BASE, kit)
        .solution("a", solution)
        .agrees_with_cargo("a", "", "[1, 1, 1, 2] 1\n");
}

#[test]
fn any_module_of_a_no_std_crate_may_declare_std() {
    let kit = "#![no_std]
        pub mod a {
            extern crate std;
            use std::vec::Vec;
            pub fn list() -> Vec<u8> { std::vec![1] }
            pub mod b { pub fn list() -> super::std::vec::Vec<u8> { super::list() } }
        }
        pub mod c { extern crate alloc; pub fn list() -> alloc::vec::Vec<u8> { alloc::vec![2] } }
        pub fn size() -> usize { extern crate std; std::mem::size_of::<u8>() }";
    let root = "#![no_std]
        #[macro_use] extern crate std;
        pub mod a { use crate::std::vec::Vec; pub fn list() -> Vec<u8> { vec![std::cmp::max(3, 0)] } }";
    let solution = r#"fn main() {
        println!("{:?} {}", [kit::a::b::list(), kit::c::list(), root::a::list()], kit::size());
    }"#;
    Sandbox::new()
        .path_crate("kit", "", kit)
        .path_crate("root", "", root)
        .solution("a", solution)
        .agrees_with_cargo("a", "", "[[1], [2], [3]] 1\n");
}

#[test]
fn a_name_from_extern_crate_may_start_a_global_path() {
    let kit = "#![no_std]
        extern crate alloc as heap;
        extern crate self as me;
        pub fn one() -> u8 { 1 }
        pub mod a { pub fn list() -> ::heap::vec::Vec<u8> { ::heap::vec![me::one(), ::me::one()] } }";
    Sandbox::new()
        .path_crate("kit", "", kit)
        .solution("a", r#"fn main() { println!("{:?}", kit::a::list()); }"#)
        .agrees_with_cargo("a", "", "[1, 1]\n");
}

#[test]
fn a_module_in_a_function_or_from_a_macro_may_name_a_crate() {
    let code = "
        macro_rules! fixed { () => { mod made { pub fn get() -> u8 { base::one() } } } }
        macro_rules! wrap { ($name:ident { $($item:item)* }) => { mod $name { $($item)* } } }
        fixed!();
        wrap!(wrapped { use base::Twice; pub fn get() -> u8 { base::one().twice() } });
        fn seven() -> u8 { 7 }
        pub fn all() -> [u8; 4] {
            mod inner { use base::Twice; pub fn get() -> u8 { super::seven().twice() + base::one() } }
            mod own { mod base { pub fn one() -> u8 { 9 } } pub fn get() -> u8 { base::one() } }
            [made::get(), wrapped::get(), inner::get(), own::get()]
        }";
    let main = r#"fn main() { println!("{:?} {:?}", all(), kit::all()); }"#;
    Sandbox::new()
        .path_crate("base", "", BASE)
        .path_crate("kit", ON_BASE, code)
        .solution("a", &format!("{code}\n{main}"))
        .agrees_with_cargo("a", "", "[1, 2, 15, 9] [1, 2, 15, 9]\n");
}

#[test]
fn a_macro_may_declare_modules_in_other_files() {
    let kit = "macro_rules! fixed { () => { pub mod a; } }
        macro_rules! named { ($($name:ident = $value:expr),*) => { $(pub mod $name; pub const N: u8 = $value * 2;)* } }
        macro_rules! outer { (mod $name:ident;) => { named!($name = 1 + 2); } }
        fixed!();
        pub mod deep;
        outer!(mod b;);";
    let solution = r#"macro_rules! part { ($name:ident) => { #[path = "../own.rs"] mod $name; } }
        part!(own);
        fn main() { println!("{:?}", [kit::a::N, kit::deep::a::N, kit::b::get(), kit::N, own::get()]); }"#;
    Sandbox::new()
        .path_crate("base", "", BASE)
        .path_crate("kit", ON_BASE, kit)
        .file("kit/src/a.rs", "pub const N: u8 = 3;")
        .file("kit/src/b.rs", "pub fn get() -> u8 { base::one() }")
        .file("kit/src/deep.rs", "fixed!();")
        .file("kit/src/deep/a.rs", "pub const N: u8 = 4;")
        .file("own.rs", "pub fn get() -> u8 { base::one() + 1 }")
        .solution("a", solution)
        .agrees_with_cargo("a", "", "[3, 4, 1, 6, 2]\n");
}
