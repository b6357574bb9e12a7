//! Known ways to be slow in Rust, as a hot statement shows them.
//!
//! This goes by names and declarations, without types. Where those leave a doubt, it names nothing.

use std::time::Duration;

use super::instrument::Site;
use crate::base::syntax::edit::start;
use crate::base::syntax::item;
use crate::base::syntax::token::{Token, TokenRun, Tokens};

/// A statement that takes longer than this for each line of output is busy with something else.
const LINE_TIME: Duration = Duration::from_micros(20);

/// A cause of slowness, and what to do about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trap {
    /// For scripts.
    pub name: &'static str,
    pub cause: &'static str,
    pub cure: &'static str,
}

const PRINT: Trap = Trap {
    name: "print",
    cause: "Each line that is printed costs a system call.",
    cure: "Write to a `BufWriter`, or print once at the end; proconio's `#[fastout]` does the first.",
};
const FLUSH: Trap = Trap {
    name: "flush",
    cause: "Each `flush` costs a system call.",
    cure: "Flush once, at the end.",
};
const DEBUG: Trap = Trap {
    name: "debug",
    cause: "Standard error has no buffer, and the judge counts its time too.",
    cure: "Remove this output before you submit.",
};
const FRONT: Trap = Trap {
    name: "front",
    cause: "Removing or inserting at the front moves all the other elements.",
    cure: "Use a `VecDeque`, with `pop_front` and `push_front`.",
};
const SHIFT: Trap = Trap {
    name: "shift",
    cause: "Removing or inserting in a `Vec` moves all the later elements.",
    cure: "Use `swap_remove` if the order is free, one `retain`, or a `BTreeSet`.",
};
const CONTAINS: Trap = Trap {
    name: "contains",
    cause: "`contains` on a `Vec` looks at every element.",
    cure: "Keep a `HashSet`, or a `Vec<bool>` indexed by value.",
};
const CHARS: Trap = Trap {
    name: "chars",
    cause: "`chars()` walks the string from its start each time.",
    cure: "Index `as_bytes()`, or collect a `Vec<char>` once.",
};
const CLONE: Trap = Trap {
    name: "clone",
    cause: "This copies all the data, each time that it runs.",
    cure: "Borrow it instead; in a recursion, pass `&mut` and undo the change after the call.",
};
const SORT: Trap = Trap {
    name: "sort",
    cause: "This sorts again in every round of the loop.",
    cure: "Sort once, or keep the values in a `BinaryHeap` or a `BTreeSet`.",
};
const FIND: Trap = Trap {
    name: "find",
    cause: "This searches from the start in every round of the loop.",
    cure: "Keep each value's place in a `HashMap`, or sort and use `partition_point`.",
};
const SUM: Trap = Trap {
    name: "sum",
    cause: "This adds the elements up again in every round of the loop.",
    cure: "Keep prefix sums, or a running total.",
};
const REBUILD: Trap = Trap {
    name: "rebuild",
    cause: "`format!` copies the whole string in order to lengthen it.",
    cure: "Append with `push_str` or `write!`.",
};

/// A hot statement.
pub struct Suspect<'a> {
    pub site: &'a Site,
    pub file: Tokens,
    pub time: Duration,
    /// The lines of output, by any statement.
    pub printed: u32,
}

impl Suspect<'_> {
    pub fn trap(&self) -> Option<Trap> {
        let code = self.site.code;
        first(code, &|run, at| self.output(run, at)).or(first(code, &|run, at| self.call(run, at)))
    }

    fn output(&self, run: Tokens, at: usize) -> Option<Trap> {
        let arguments = run.group(at + 2).filter(|_| run.has(at + 1, "!"))?.inner;
        let is_unbuffered = match run[at].text {
            "eprintln" | "eprint" | "dbg" => return self.repeats().then_some(DEBUG),
            "format" => {
                let name = run.ident(0).filter(|_| at == 2 && run.has(1, "="))?;
                let is_inline = arguments.first()?.text.contains(&format!("{{{name}}}"));
                return (is_inline || arguments.index_of(name).is_some()).then_some(REBUILD);
            }
            "println" | "print" => {
                let mut attributes = self.site.function?.attributes();
                !attributes.any(|it| it.mentions("fastout"))
            }
            "writeln" | "write" => {
                let target = arguments.comma_separated().next()?;
                let name = target.last()?.text;
                target.mentions("stdout")
                    || self.is_declared(name, &["stdout", "lock"])
                        && !self.is_declared(name, &["BufWriter"])
            }
            _ => false,
        };
        let is_busy_printing = self.printed >= 1000 && self.time <= LINE_TIME * self.printed;
        (is_unbuffered && is_busy_printing).then_some(PRINT)
    }

    fn call(&self, run: Tokens, at: usize) -> Option<Trap> {
        let is_call = run.has(at + 1, "(") || run.has(at + 1, "::");
        let method = run.ident(at).filter(|_| run.follows(at, ".") && is_call)?;
        let (before, arguments) = (&run[..at - 1], run[at + 1].inner);
        let last_call = before.len().checked_sub(2).and_then(|at| before.ident(at));
        let name = receiver(before).unwrap_or_default();
        let is_own = self
            .file
            .anywhere(&|run, at| run.has(at, method) && run.follows(at, "fn"));
        let is_keyed = self.is_declared(name, &["HashSet", "BTreeSet", "HashMap", "BTreeMap"]);
        let is_deque = self.is_declared(name, &["VecDeque"]);
        let lists = ["Vec", "vec", "[", "collect_vec", "to_vec", "Chars", "Bytes"];
        let is_list = !is_keyed && self.is_declared(name, &lists);
        let is_again = self.site.in_loop.is_some_and(|loop_start| {
            let mut all = self.declarations(name).into_iter().peekable();
            all.peek().is_some() && all.all(|it| start(&it[0]) < loop_start)
        });
        Some(match method {
            _ if is_own => return None,
            "remove" | "insert" if is_keyed || is_deque => return None,
            "remove" | "insert" if arguments.has(0, "0") => FRONT,
            "remove" if is_list && !arguments.has(0, "&") => SHIFT,
            "insert" if is_list && arguments.index_of(",").is_some() => SHIFT,
            "contains" if arguments.has(0, "&") && (is_list || is_deque) => CONTAINS,
            "nth" | "skip" | "count" if last_call == Some("chars") && self.repeats() => CHARS,
            "clone" | "to_vec" | "to_owned" if self.repeats() => CLONE,
            "flush" if self.repeats() => FLUSH,
            "position" | "find" if is_again && is_list && last_call == Some("iter") => FIND,
            "sum" if is_again && last_call == Some("iter") => SUM,
            _ if method.starts_with("sort") && is_again && before.len() == 1 => SORT,
            _ => return None,
        })
    }

    /// Whether it lies in a loop, or in a function that calls itself.
    fn repeats(&self) -> bool {
        let is_recursive = self.site.function.is_some_and(|function| {
            let is_call = |run: &[Token], at| run.has(at, function.name) && run.has(at + 1, "(");
            function.contents().anywhere(&is_call)
        });
        self.site.in_loop.is_some() || is_recursive
    }

    /// The type and value of each variable, parameter or field of this name, anywhere in the file.
    fn declarations(&self, name: &str) -> Vec<Tokens> {
        let (mut found, mut pending) = (Vec::new(), vec![self.file]);
        while let Some(run) = pending.pop() {
            for (at, token) in run.iter().enumerate() {
                pending.extend(token.is_group().then_some(token.inner));
                let is_let = run.follows(at, "let") || run.follows(at, "mut");
                if token.is(name) && (run.has(at + 1, ":") || is_let && run.has(at + 1, "=")) {
                    let rest = &run[at + 1..];
                    let ends = |&at: &usize| rest.has(at, ",") || rest.has(at, ";");
                    found.push(
                        &rest[..item::outside_generics(rest)
                            .find(ends)
                            .unwrap_or(rest.len())],
                    );
                }
            }
        }
        found
    }

    fn is_declared(&self, name: &str, words: &[&str]) -> bool {
        let says = |text: &Tokens| words.iter().any(|word| text.mentions(word));
        self.declarations(name).iter().any(says)
    }
}

/// The variable or field that a chain of calls and indices, which ends `run`, starts from.
fn receiver(mut run: &[Token]) -> Option<&'static str> {
    loop {
        run = match run {
            [rest @ .., index] if index.is("[") => rest,
            [rest @ .., dot, _, arguments] if dot.is(".") && arguments.is("(") => rest,
            _ => return run.ident(run.len().checked_sub(1)?),
        };
    }
}

/// The first trap in a statement's own code, which is not that of its blocks.
fn first(run: Tokens, test: &impl Fn(Tokens, usize) -> Option<Trap>) -> Option<Trap> {
    let own = (0..run.len()).filter(|&at| !run.has(at, "{"));
    own.into_iter()
        .find_map(|at| test(run, at).or_else(|| first(run[at].inner, test)))
}

#[cfg(test)]
mod tests {
    use super::super::instrument::{Macros, Probe, instrument};
    use super::*;
    use crate::base::syntax::token::tokens;

    /// The trap on the second line of `main`, which took a second and printed `printed` lines.
    fn named(body: &str, printed: u32) -> Option<&'static str> {
        let source = format!("fn main() {{ {body} }}");
        let (_, sites) = instrument(&source, Probe::Sample, Macros::Enter).unwrap();
        let suspect = Suspect {
            site: sites.iter().find(|site| site.line == 2).unwrap(),
            file: tokens(&source),
            time: Duration::from_secs(1),
            printed,
        };
        suspect.trap().map(|trap| trap.name)
    }

    #[test]
    fn a_trap_is_named_where_the_statement_shows_it() {
        for (name, body) in [
            ("print", "for x in a {\nprintln!(\"{x}\"); }"),
            (
                "print",
                "let mut o = stdout().lock(); loop {\nwriteln!(o, \"\"); }",
            ),
            ("debug", "loop {\ndbg!(x); }"),
            ("front", "while go() {\nlet x = queue.remove(0); }"),
            ("front", "for i in 0..n {\nv.insert(0, i) }"),
            ("shift", "let mut v = vec![]; loop {\nv.insert(at, x); }"),
            (
                "contains",
                "input! { a: [u8; n] } loop {\nif a.contains(&x) { f() } }",
            ),
            ("contains", "fn f(g: &Vec<Vec<u8>>) {\ng[u].contains(&v) }"),
            (
                "chars",
                "for i in 0..n {\nc += s.chars().nth(i).unwrap(); }",
            ),
            ("clone", "fn go(p: Vec<u8>) {\ngo(p.clone()) }"),
            ("sort", "let mut v = vec![]; loop {\nv.sort_unstable(); }"),
            (
                "find",
                "let v = vec![]; loop {\nv.iter().position(|&y| y == x); }",
            ),
            (
                "sum",
                "let v = f(); loop {\nt += v[l..r].iter().sum::<u64>(); }",
            ),
            ("rebuild", "loop {\ns = format!(\"{s}{x}\"); }"),
        ] {
            assert_eq!(named(body, 1_000_000), Some(name), "{body}");
        }
    }

    #[test]
    fn a_look_alike_is_not_blamed() {
        for body in [
            "#[fastout] fn f() { loop {\nprintln!(); } }",
            "let mut o = BufWriter::new(stdout()); loop {\nwriteln!(o, \"\"); }",
            "let mut m = HashMap::new(); loop {\nm.insert(0, 1); }",
            "let mut q: VecDeque<u8> = f(); loop {\nq.remove(0); }",
            "let s = vec![HashSet::new(); n]; loop {\ns[u].contains(&v); }",
            "loop {\n(0..n).contains(&x); }",
            "let v = vec![]; loop {\nif slow() { v.contains(&x); } }",
            "let v = vec![];\nv.clone();",
            "for _ in 0..t { let mut v = read();\nv.sort(); }",
        ] {
            assert_eq!(named(body, 1_000_000), None, "{body}");
        }
        assert_eq!(named("loop {\nprintln!(\"{}\", slow()); }", 2000), None);
    }
}
