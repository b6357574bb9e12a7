//! Makes `dbg!`, `eprint!` and `eprintln!` print nothing, since on a judge they can cost the time limit.
//!
//! Each call is pointed at a macro that evaluates the arguments and formats none. Only the name
//! changes, so this also serves a call inside the user's own macro, whose arguments are not known yet.

use std::collections::BTreeSet;

use super::select::Selection;
use crate::base::syntax::token::{Token, TokenRun};

const NAMES: [&str; 3] = ["dbg", "eprint", "eprintln"];

/// As std's, it moves each value and keeps its temporaries alive.
const VALUES: &str = "() => { () };
        ($value:expr $(,)?) => { match $value { tmp => tmp } };
        ($($value:expr),+ $(,)?) => { ($(match $value { tmp => tmp }),+) };";
const ARGUMENTS: &str = "() => { () };
        ($($text:tt)+) => {{ let _ = ::std::format_args!($($text)+); }};";

struct Silencer {
    /// The module of the quiet macros.
    module: String,
    /// The names that may mean someone's own macro where they stand without `std::`.
    taken: Vec<&'static str>,
    used: BTreeSet<&'static str>,
}

/// `crates` are the names of the modules at the bundle's root.
pub fn silence(selection: &mut Selection, crates: &[&str]) {
    let mut bodies = vec![&mut selection.solution];
    bodies.extend(selection.crates.iter_mut().map(|(_, body)| body));
    silence_all(&mut bodies, crates);
}

/// The first of `bodies` is the solution, and gets the module.
fn silence_all(bodies: &mut [&mut Token], crates: &[&str]) {
    let is_call = |run: &[Token], at: usize| run.has(at + 1, "!") && NAMES.contains(&run[at].text);
    let calls = Vec::from_iter(bodies.iter().map(|it| it.inner.anywhere(&is_call)));
    if !calls.contains(&true) {
        return;
    }
    let mut module = "quiet".to_owned();
    while bodies[0].inner.mentions(&module) || crates.contains(&&*module) {
        module.push('_');
    }
    let is_taken = |name: &&str| {
        (bodies.iter()).any(|body| body.inner.anywhere(&|run, at| binds(run, at, name)))
    };
    let mut silencer = Silencer {
        module,
        taken: NAMES.into_iter().filter(is_taken).collect(),
        used: BTreeSet::new(),
    };
    for (body, _) in bodies.iter_mut().zip(calls).filter(|(_, calls)| *calls) {
        **body = silencer.group(**body);
    }
    if let Some(last) = bodies[0].inner.last().filter(|_| !silencer.used.is_empty()) {
        let code = format!("{}\n{}", bodies[0].trail, silencer.definitions());
        let inner = [bodies[0].inner, &last.replacement(&code)].concat();
        *bodies[0] = Token {
            trail: "\n",
            ..bodies[0].with_inner(inner)
        };
    }
}

/// Whether the tokens at `at` define a macro called `name`, or import one from outside std.
fn binds(run: &[Token], at: usize, name: &str) -> bool {
    if run.has(at, "use") && !run.has(at + 1, "<") {
        let path = run[at + 1..].split(|it| it.is(";")).next().unwrap_or(&[]);
        let is_std = path.has(usize::from(path.has(0, "::")), "std");
        return path.anywhere(&|run, at| run.has(at, name) && (!is_std || run.follows(at, "as")));
    }
    run.has(at, "macro_rules") && run.has(at + 2, name)
}

impl Silencer {
    fn group(&mut self, group: Token) -> Token {
        let (run, mut done) = (group.inner, Vec::<Token>::new());
        for (at, token) in run.iter().enumerate() {
            let Some(path) = self.path_of_call(run, at) else {
                done.push(if token.is_group() {
                    self.group(*token)
                } else {
                    *token
                });
                continue;
            };
            done.truncate(done.len() - path);
            let name = format!("crate::{}::{}", self.module, token.text);
            done.extend(run[at - path].replacement(&name));
            self.used.insert(token.text);
        }
        group.with_inner(done)
    }

    /// If one of std's three is called at `at`, how many tokens of its path come before.
    fn path_of_call(&self, run: &[Token], at: usize) -> Option<usize> {
        let name = run[at].text;
        if !NAMES.contains(&name) || !run.has(at + 1, "!") || run.follows(at, "$") {
            return None;
        }
        if !run.follows(at, "::") {
            return (!self.taken.contains(&name)).then_some(0);
        }
        let is_std = run.follows(at - 1, "std");
        is_std.then(|| 2 + usize::from(run.follows(at - 2, "::")))
    }

    fn definitions(&self) -> String {
        let define = |name: &&str| {
            let rules = if *name == "dbg" { VALUES } else { ARGUMENTS };
            format!(
                "    macro_rules! quiet_{name} {{\n        {rules}\n    }}\n    \
                 pub(crate) use quiet_{name} as {name};\n"
            )
        };
        format!(
            "// Stand-ins for std's macros: they evaluate their arguments, and print nothing.\n\
             #[allow(unused)]\nmod {} {{\n{}}}",
            self.module,
            String::from_iter(self.used.iter().map(define))
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::syntax::token;

    /// The code, without the module that is added.
    fn silenced(code: &'static str) -> String {
        let mut file = token::lex(code, 0).unwrap();
        silence_all(&mut [&mut file], &[]);
        let text = file.inner.source() + file.trail;
        text.split("\n// Stand-ins").next().unwrap().to_owned()
    }

    #[test]
    fn only_calls_of_stds_macros_change() {
        for (code, expected) in [
            (
                "use std::dbg; f(dbg!(::std::dbg!(1)), std::eprint![]) // end",
                "use std::dbg; f(crate::quiet::dbg!(crate::quiet::dbg!(1)), crate::quiet::eprint![]) // end",
            ),
            (
                "macro_rules! dbg { () => { std::dbg!(); eprintln!() } } dbg!(quiet)",
                "macro_rules! dbg { () => { crate::quiet_::dbg!(); crate::quiet_::eprintln!() } } dbg!(quiet)",
            ),
        ] {
            assert_eq!(silenced(code), expected);
        }
        for same in [
            "use kit::{a, dbg}; dbg!(1)",
            "use std::println as eprintln; eprintln!()",
            "kit::dbg!(dbg != 1, \"dbg!(1)\", $dbg!())",
        ] {
            assert_eq!(silenced(same), same);
        }
    }
}
