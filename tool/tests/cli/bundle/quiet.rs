//! Debugging output, which a bundle leaves out.

use std::process::Command;

use crate::rustc::{compile, old_rustc};
use crate::support::{Finished, Sandbox};

#[test]
fn debugging_macros_print_nothing_and_keep_their_effects_and_values() {
    let library = r#"
        pub fn noisy(x: i32) -> i32 { eprintln!("noisy {x}"); dbg!(x) + 1 }
        #[macro_export] macro_rules! show { ($($x:expr),*) => { ::std::dbg!($($x),*) } }"#;
    let solution = r#"
        macro_rules! log { ($($text:tt)*) => { eprintln!($($text)*) } }
        mod inner { pub fn twice(x: i32) -> i32 { std::dbg!(x) * 2 } }
        fn main() {
            let mut stack = vec![1, 2, 3, 4, 5];
            let width = 3;
            eprintln!("{:?} {width} {top:width$?}", stack.pop(), top = stack.pop());
            eprint!("{}", { stack.push(7); 0 });
            log!();
            log!("{:?}", stack.remove(0));
            dbg!();
            let (a, b) = dbg!(stack.len(), String::from("moved"),);
            let length = dbg!(String::from("temporary").as_str()).len();
            match a { 0 => eprintln!(), _ => eprintln!("{b}") }
            dbg!(&mut stack).push(kit::show!(kit::noisy(inner::twice(4))));
            println!("{stack:?} {a} {b} {length}");
        } // The last line has no end."#;
    let expected = "[2, 3, 7, 9] 3 moved 9\n";
    let sandbox = Sandbox::new()
        .path_crate("kit", "", library)
        .solution("a", solution)
        .case("a/1", "", expected);
    (sandbox.run("test a --stderr").status(0)).stdout_has("noisy 8");
    sandbox.run("bundle a -o sent.rs").status(0);
    let program = compile(&old_rustc(), "2021", &sandbox.path("sent.rs"));
    let run = Finished::of(&mut Command::new(program)).status(0);
    assert_eq!((&*run.stdout, &*run.stderr), (expected, ""));
}
