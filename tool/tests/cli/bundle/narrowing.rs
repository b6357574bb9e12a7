//! Large bundles: impls only for the types in use, and an end to the work.

use super::fixture::{assert_has, assert_lacks};
use crate::support::Sandbox;

/// A workspace whose judge takes so little that every bundle counts as large.
fn cramped(library: &str, solution: &str) -> Sandbox {
    Sandbox::new()
        .path_crate("kit", "", library)
        .file(
            "bonsai.toml",
            "judge = 'tiny'\n[judges.tiny]\nsource_limit_bytes = 100",
        )
        .solution("a", solution)
}

const NUMBERS: &str = r#"
    pub trait Marked {}
    pub trait Number: Copy + Marked {
        type Unused;
        fn twice(self) -> Self;
        fn never_called(self) -> Big { Big }
        fn name(self) -> &'static str { only_in_the_default() }
    }
    fn only_in_the_default() -> &'static str { "default" }
    pub struct Big;
    macro_rules! number {
        ($($t:ty)*) => {$(
            impl Marked for $t {}
            impl Number for $t {
                type Unused = Big;
                #[inline]
                fn twice(self) -> $t { self + self }
                fn never_called(self) -> Big { Big }
                fn name(self) -> &'static str { stringify!($t) }
            }
            impl From<$t> for Big { fn from(_: $t) -> Big { Big } }
        )*};
    }
    number!(u8);
    number!(i64);
    number!(u128);
    #[derive(Clone, Copy, Debug, Hash, PartialEq)]
    pub struct Pair<T>(pub T, pub T);
    impl<T: Number> std::ops::Neg for Pair<T> { type Output = Self; fn neg(self) -> Self { Pair(self.1, self.0.twice()) } }
    impl<T> std::ops::Not for Pair<T> { type Output = Big; fn not(self) -> Big { Big } }
    impl<T> Drop for Noisy<T> { fn drop(&mut self) { println!("dropped"); } }
    pub struct Noisy<T>(pub T);"#;

const USES_NUMBERS: &str = r#"use kit::*;
    fn main() { let _noisy = Noisy(0); println!("{:?} {}", -Pair(1i64, 2), 1i64.name()); }"#;

#[test]
fn impls_are_kept_only_for_the_types_in_use() {
    let sandbox = cramped(NUMBERS, USES_NUMBERS);
    let bundle = sandbox.agrees_with_cargo("a", "", "Pair(2, 2) i64\ndropped\n");
    assert_has(&bundle, &["number!(i64)", "impl Marked for $t"]);
    let gone = [
        "u128",
        "Big",
        "never_called",
        "only_in_the_default",
        "Hash",
        "Unused",
        "inline",
    ];
    assert_lacks(&bundle, &gone);
}

#[test]
fn code_for_another_machine_keeps_the_impls_that_it_may_need() {
    let other = "#[cfg(target_arch = \"mips\")] fn there() -> u128 { 1u128.twice() }";
    let bundle = cramped(NUMBERS, &format!("{USES_NUMBERS}\n{other}")).bundle_prints(
        "a",
        "",
        "Pair(2, 2) i64\ndropped\n",
    );
    assert_has(&bundle, &["number!(u128)"]);
}

#[test]
fn an_impl_stays_if_a_call_would_mean_another_without_it() {
    // With one impl of `Small` left, the literal would silently become a `u8`.
    let library = "pub trait Small {}
        impl Small for u8 {}
        impl Small for i32 {}
        impl Small for u64 {}
        pub trait Byte: Small { fn byte(&self) {} }
        impl Byte for u8 {}
        pub fn width<T: Small>(_: T) -> usize { std::mem::size_of::<T>() }";
    let solution = r#"use kit::*; fn main() { 0u8.byte(); println!("{}", width(1)); }"#;
    cramped(library, solution).agrees_with_cargo("a", "", "4\n");
}

#[test]
fn impls_in_nameless_constants_and_modules_that_a_macro_switches_are_seen() {
    let library = r#"
        pub trait Plain { fn size(&self) -> usize { std::mem::size_of_val(self) } }
        macro_rules! plain { ($t:ty) => {{ impl Plain for $t {} }}; }
        const _: () = { plain!(u16); plain!(u64) };
        macro_rules! same { ($($item:item)*) => { $($item)* } }
        macro_rules! choose {
            (if $test:meta { $($yes:item)* } else { $($no:item)* }) => {
                #[cfg($test)] same! { $($yes)* }
                #[cfg(not($test))] same! { $($no)* }
            };
        }
        choose! { if any() { pub mod way { pub fn switched_off() {} } } else { pub mod way { pub const N: u8 = 7; } } }"#;
    let solution = r#"use kit::*; fn main() { println!("{} {}", 1u64.size(), way::N); }"#;
    let bundle = cramped(library, solution).agrees_with_cargo("a", "", "8 7\n");
    assert_lacks(&bundle, &["u16", "switched_off"]);
}

#[test]
fn too_much_work_is_refused_with_the_crate_that_takes_it() {
    let library = format!("pub const TEXT: &str = \"{}\";", "x".repeat(3_000_000));
    Sandbox::new()
        .path_crate("kit", "", &library)
        .solution("a", "fn main() { println!(\"{}\", kit::TEXT.len()); }")
        .run("bundle a")
        .status(1)
        .stderr_has("more than the bundler can do")
        .stderr_has("Most of the work went into crate `kit`");
}
