//! Code in other files, behind `cfg`s, and written by build scripts.

use super::fixture::{assert_has, assert_lacks};
use crate::support::Sandbox;

#[test]
fn modules_and_included_files_are_inlined_however_they_were_saved() {
    let library = r#"pub mod foo;
#[path = "elsewhere/odd.rs"]
pub mod named;
pub const TEXT: &str = include_str!("text.txt");
pub const BYTES: &[u8] = include_bytes!("bytes.bin");
pub const SUM: i32 = 2 * include!("sum.in");
include!("items.in");"#;
    let solution = "\u{feff}// My header.\r\n#[path = \"../own/part.rs\"]\r\nmod part;\r\nfn main() {\r\n    \
        println!(\"{} {} {}\", kit::foo::bar::one(), kit::named::next::two(), part::three());\r\n    \
        println!(\"{:?} {:?} {} {}\", kit::TEXT, kit::BYTES, kit::SUM, kit::item());\r\n    \
        println!(\"{:?}\", \"a\r\nb\");\r\n} // last";
    let bundle = Sandbox::new()
        .path_crate("kit", "", library)
        .file("kit/src/foo.rs", "\u{feff}pub mod bar;\r\n")
        .file("kit/src/foo/bar.rs", "pub fn one() -> u8 {\r\n1 } // end")
        .file("kit/src/elsewhere/odd.rs", "pub mod next;")
        .file("kit/src/elsewhere/next.rs", "pub fn two() -> u8 { 2 }")
        .file("kit/src/text.txt", "\"é\"\r\n\\")
        .file("kit/src/bytes.bin", [0, 34, 255])
        .file("kit/src/sum.in", "1 + 2")
        .file("kit/src/items.in", "pub fn item() -> u8 { 4 }")
        .file("own/part.rs", "pub fn three() -> u8 { 3 } // mine")
        .solution("a", solution)
        .agrees_with_cargo(
            "a",
            "",
            "1 2 3\n\"\\\"é\\\"\\r\\n\\\\\" [0, 34, 255] 6 4\n\"a\\nb\"\n",
        );
    assert_has(&bundle, &["// My header.\n", "// mine", "// last"]);
}

#[test]
fn cfgs_are_settled_as_cargo_settles_them() {
    let library = r#"
        #[cfg(not(test))] pub fn mode() -> &'static str { "real" }
        #[cfg(test)] pub fn mode() -> &'static str { "under test" }
        #[cfg(feature = "on")] pub fn on() -> u8 { 1 }
        #[cfg(not(feature = "on"))] pub fn on() -> u8 { 0 }
        pub fn off() -> bool { cfg!(feature = "off") }
        #[cfg(scripted)] pub fn script() -> &'static str { env!("WORD") }
        #[cfg(not(scripted))] pub fn script() -> &'static str { "unscripted" }
        #[cfg_attr(feature = "on", derive(Debug))]
        pub struct Fields { #[cfg(feature = "off")] pub a: u8, #[cfg(feature = "on")] pub b: u8 }
        #[cfg(test)] mod tests { #[test] fn library_test() {} }"#;
    let script = r#"fn main() { println!("cargo:rustc-cfg=scripted\ncargo:rustc-env=WORD=set"); }"#;
    let solution = r#"
        fn main() {
            println!("{} {} {} {} {:?}", kit::mode(), kit::on(), kit::off(), kit::script(), kit::Fields { b: 2 });
        }
        #[cfg(test)] mod tests { use kit::mode; #[test] fn mine() { mode(); } }"#;
    let features = "[features]\ndefault = ['on']\non = []\noff = []";
    let bundle = Sandbox::new()
        .path_crate("kit", features, library)
        .file("kit/build.rs", script)
        .solution("a", solution)
        .agrees_with_cargo("a", "", "real 1 false set Fields { b: 2 }\n");
    assert_lacks(&bundle, &["under test", "unscripted", "library_test"]);
}

#[test]
fn a_library_sees_the_judges_system_and_only_features_that_its_compiler_has() {
    let manifest = "[features]\ndefault = ['new']\nnew = []\n\
        [package.metadata.bonsai.feature-rust-version]\nnew = '1.80'";
    let library = r#"
        #[cfg(feature = "new")] pub fn age() -> &'static str { "recent" }
        #[cfg(not(feature = "new"))] pub fn age() -> &'static str { "old" }
        #[cfg(windows)] pub fn system() -> &'static str { "windows" }
        #[cfg(unix)] pub fn system() -> &'static str { "unix" }"#;
    let sandbox = Sandbox::new()
        .path_crate("kit", manifest, library)
        .solution(
            "a",
            r#"fn main() { println!("{} {}", kit::age(), kit::system()); }"#,
        );
    sandbox.bundle_prints("a --judge codeforces", "", "recent windows\n");
    sandbox.bundle_prints("a --judge cses", "", "old unix\n");
}

#[test]
fn procedural_macros_and_generated_code_are_refused_only_when_reached() {
    let magic = "#[proc_macro] pub fn seven(_: proc_macro::TokenStream) -> proc_macro::TokenStream { \"7\".parse().unwrap() }";
    let script = r#"fn main() {
        std::fs::write(std::env::var("OUT_DIR").unwrap() + "/made.rs", "pub fn made() -> u8 { 1 }").unwrap();
    }"#;
    let library = r#"include!(concat!(env!("OUT_DIR"), "/made.rs")); pub fn plain() -> u8 { 2 }"#;
    let sandbox = Sandbox::new()
        .path_crate("magic", "[lib]\nproc-macro = true", magic)
        .path_crate("kit", "", library)
        .file("kit/build.rs", script)
        .solution("macro", "fn main() {\n    let _ = magic::seven!();\n}")
        .solution("made", "fn main() { kit::made(); }")
        .solution(
            "plain",
            "use kit::{made, plain};\nuse magic::seven;\nfn main() { println!(\"{}\", plain()); }",
        );
    sandbox
        .run("bundle macro")
        .status(1)
        .stderr_has("macro.rs:2:")
        .stderr_has("`seven` is a procedural macro of crate `magic`")
        .stderr_has("Write that code out");
    sandbox
        .run("bundle made")
        .status(1)
        .stderr_has("the build script of `kit` generates");
    sandbox.bundle_prints("plain", "", "2\n");
}
