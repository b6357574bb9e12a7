//! Finds what compiles here but not on the judge, where neither rustc nor clippy would say so:
//! syntax, names of the prelude and trait impls that are too new, and another system's modules.
//!
//! The lists hold what a contest solution is likely to use. A doubt counts for the solution.

use super::Bundle;
use super::rustc::FILE;
use crate::base::syntax::chain::is_chained_let;
use crate::base::syntax::token::{self, Token, TokenKind, TokenRun};
use crate::workspace::judges::{Os, PORTABLE, Profile};

/// The functions of `std::mem` that Rust 1.80 added to the prelude.
const PRELUDE: [&str; 4] = ["size_of", "size_of_val", "align_of", "align_of_val"];

const BOXED_SLICE: &str = "iterating over a `Box<[T]>` without `.iter()` or `.into_vec()`";
/// Calls as MIR spells them without their modules, where `*` is any text; and the release of each.
const IMPLS: [(&str, u64, &str); 10] = [
    ("<Box<[*]> as IntoIterator>::", 80, BOXED_SLICE),
    ("<&Box<[*]> as IntoIterator>::", 80, BOXED_SLICE),
    ("<&mut Box<[*]> as IntoIterator>::", 80, BOXED_SLICE),
    ("<* as Extend<*>>::extend::<Box<[*]>>", 80, BOXED_SLICE),
    ("<* as Iterator>::zip::<Box<[*]>>", 80, BOXED_SLICE),
    ("<* as Iterator>::chain::<Box<[*]>>", 80, BOXED_SLICE),
    (
        "<* as Iterator>::collect::<Box<str>>",
        80,
        "collecting into a `Box<str>`",
    ),
    (
        "<* as Iterator>::collect::<(*, *)>",
        79,
        "collecting into a tuple instead of `.unzip()`",
    ),
    (
        "<[*; *] as Into<(*)>>::",
        71,
        "turning an array into a tuple",
    ),
    (
        "<(*) as Into<[*; *]>>::",
        71,
        "turning a tuple into an array",
    ),
];

/// Something that the judge lacks, and the byte of the bundle where it is used.
pub struct Lack {
    pub offset: usize,
    pub message: String,
}

fn too_new(offset: usize, since: u64, what: &str, judge: &Profile) -> Option<Lack> {
    (judge.rustc.minor < since).then(|| Lack {
        offset,
        message: format!("{what} needs Rust 1.{since}"),
    })
}

/// Where a run of tokens stands.
#[derive(Clone, Default)]
struct Place {
    /// The runs around it, as far out as its module.
    scopes: Vec<&'static [Token]>,
    is_arms: bool,
    is_matches: bool,
    is_trait: bool,
    /// `thread_local!` has long had a `const { … }` of its own.
    is_thread_local: bool,
}

impl Bundle {
    /// Syntax and names that the judge's compiler is too old for.
    pub(super) fn too_new_words(&self, judge: &Profile) -> Vec<Lack> {
        self.find(|file, run, at, place| {
            let (since, what) = new_syntax(run, at, place).or_else(|| {
                let name = bare_prelude_name(file, run, at, place)?;
                Some((80, format!("`{name}` without `std::mem::`")))
            })?;
            too_new(run[at].origin.offset as usize, since, &what, judge)
        })
    }

    /// The solution's uses of a part of `std::os` that the judge's system does not have.
    pub(super) fn foreign_modules(&self, judge: &Profile) -> Vec<Lack> {
        let absent: &[&str] = match judge.os {
            _ if judge.name == PORTABLE => &[],
            Os::Windows => &["unix", "fd", "linux", "macos"],
            Os::Linux => &["windows", "macos"],
            Os::Macos => &["windows", "linux"],
        };
        self.find(|_, run, at, _| {
            let offset = run[at].origin.offset as usize;
            let is_os = run.has(at, "os") && run.has(at + 1, "::");
            let name = run.ident(at + 2).filter(|it| absent.contains(it))?;
            (is_os && offset < self.printed.solution_end).then(|| Lack {
                offset,
                message: format!("there is no `std::os::{name}` on {}", judge.os.name()),
            })
        })
    }

    /// The impls that the judge's std lacks, from the bundle's MIR with its spans.
    pub(super) fn too_new_impls(&self, mir: &str, judge: &Profile) -> Vec<Lack> {
        let lack = |line: &str| {
            let call = without_modules(line.split_once(" = <")?.1);
            let mut impls = IMPLS.iter();
            let &(_, since, what) = impls.find(|it| starts_like(&call, &it.0[1..]))?;
            let span = line.rsplit_once(&format!("{FILE}:"))?.1.split_once(": ")?;
            let (start, end) = (self.offset(span.0)?, self.offset(span.1)?);
            // Before edition 2024, this method borrows the slice, as it always has.
            let is_old = call.starts_with("&Box") && self.text()[..end].ends_with(".into_iter()");
            too_new(start, since, what, judge).filter(|_| !is_old)
        };
        mir.lines().filter_map(lack).collect()
    }

    /// The byte at `LINE:COLUMN`.
    fn offset(&self, place: &str) -> Option<usize> {
        let (row, column) = place.split_once(':')?;
        let index = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
        let mut lines = self.text().split_inclusive('\n');
        let start: usize = lines.by_ref().take(index(row)?).map(str::len).sum();
        Some(start + lines.next()?.char_indices().nth(index(column)?)?.0)
    }

    fn find(&self, test: impl Fn(&[Token], &[Token], usize, &Place) -> Option<Lack>) -> Vec<Lack> {
        let mut found = Vec::new();
        if let Ok(file) = token::lex(self.text().to_owned().leak(), 0) {
            let mut visit = |run: &[Token], at, place: &Place| {
                found.extend(test(file.inner, run, at, place));
            };
            walk(file.inner, file.inner, Place::default(), &mut visit);
        }
        found
    }
}

/// Visits each token but those under a `cfg`, in a macro's patterns, or in a macro that is not called.
fn walk(
    file: &[Token],
    run: &'static [Token],
    mut place: Place,
    visit: &mut impl FnMut(&[Token], usize, &Place),
) {
    place.scopes.push(run);
    let (mut is_conditional, mut head) = (false, 0);
    for (at, token) in run.iter().enumerate() {
        let back = |steps: usize, text| at >= steps && run.has(at - steps, text);
        if token.is("[") && token.inner.has(0, "cfg") {
            if back(1, "!") {
                return;
            }
            is_conditional = true;
        }
        if !is_conditional {
            visit(run, at, &place);
        }
        if !is_conditional && token.is_group() {
            let heads = |word| token.is("{") && run[head..at].index_of(word).is_some();
            let mut inside = Place {
                scopes: place.scopes.clone(),
                is_arms: heads("match"),
                is_matches: back(2, "matches"),
                is_trait: heads("trait"),
                is_thread_local: back(2, "thread_local"),
            };
            if back(2, "mod") {
                inside.scopes.clear();
            }
            if !back(3, "macro_rules") {
                walk(file, token.inner, inside, visit);
            } else if file.anywhere(&|it, i| it.has(i, run[at - 1].text) && it.has(i + 1, "!")) {
                let rules = token.inner.windows(2).filter(|pair| pair[0].is("=>"));
                for body in rules {
                    walk(file, body[1].inner, inside.clone(), visit);
                }
            }
        }
        if token.is(";") || token.is("{") {
            (is_conditional, head) = (false, at + 1);
        }
    }
}

fn new_syntax(run: &[Token], at: usize, place: &Place) -> Option<(u64, String)> {
    let next = |steps: usize, text| run.has(at + steps, text);
    let next_is_any = |steps, texts: &[&'static str]| texts.iter().any(|&it| next(steps, it));
    let attribute = run.get(at + 1 + usize::from(next(1, "!")));
    let attribute = attribute.filter(|it| it.is("[")).map(|it| it.inner);
    let is_attribute = |name| attribute.is_some_and(|it| it.has(0, name));
    let is_c_string = |it: &Token| it.lead.is_empty() && it.string().is_some();
    let (since, what) = match run[at].text {
        "c" if run.get(at + 1).is_some_and(is_c_string) => (77, "a C string literal"),
        "const" if next(1, "{") && !place.is_thread_local => (79, "a `const { … }` block"),
        ".." if is_range_pattern(run, at, place) => (80, "a pattern with `..` in place of `..=`"),
        "#" if is_attribute("expect") => (81, "`#[expect]`"),
        "#" if is_attribute("unsafe") => (82, "`#[unsafe(…)]`"),
        "&" if next(1, "raw") && next_is_any(2, &["const", "mut"]) => (82, "`&raw`"),
        "unsafe" if next(1, "extern") && (next(2, "{") || next(3, "{")) => {
            (82, "an `unsafe extern` block")
        }
        "use" if next(1, "<") => (82, "a `use<…>` bound"),
        "->" if place.is_trait && next(1, "impl") => (75, "`-> impl Trait` in a trait"),
        "[" if matches!(run[at].inner, [.., sign, length] if sign.is(";") && length.is("_")) => {
            (89, "`_` as an array's length")
        }
        "let" if is_chained_let(run, at) => (88, "a let chain"),
        "if" if place.is_arms && next(1, "let") => {
            let mut rest = run[at..].iter();
            rest.find(|it| it.is("=>") || it.is("{"))
                .filter(|it| it.is("=>"))?;
            (95, "an `if let` guard")
        }
        _ => return None,
    };
    Some((since, what.to_owned()))
}

/// Whether the `..` at `at` has an end, and is all of an arm's pattern or of one of its choices.
fn is_range_pattern(run: &[Token], at: usize, place: &Place) -> bool {
    let is_end = |it: &&Token| {
        it.kind == TokenKind::Literal || it.is("-") || it.text.starts_with(char::is_uppercase)
    };
    let before = at - run[..at].iter().rev().take_while(is_end).count();
    let after = at + 1 + run[at + 1..].iter().take_while(is_end).count();
    let starts = [",", "{", "|", "@"].map(|it| run.follows(before, it));
    let starts = starts.contains(&true) || place.is_arms && before == 0;
    let ends = ["=>", "if", "|"].iter().any(|it| run.has(after, it))
        || place.is_matches && after == run.len();
    (place.is_arms || place.is_matches) && after > at + 1 && starts && ends
}

/// The function that is called at `at`, if only the new prelude can have brought it.
fn bare_prelude_name(
    file: &[Token],
    run: &[Token],
    at: usize,
    place: &Place,
) -> Option<&'static str> {
    let name = run.ident(at).filter(|name| PRELUDE.contains(name))?;
    let is_call = run.has(at + 1, "(") || run.has(at + 1, "::");
    let is_bare = !["::", ".", "fn", "$"].iter().any(|it| run.follows(at, it));
    let imports = |run: &[Token], at: usize, test: &dyn Fn(&[Token]) -> bool| {
        run.has(at, "use") && run[at..].split(|it| it.is(";")).next().is_some_and(test)
    };
    let declares = |run: &[Token], at: usize| {
        let brings = |it: &[Token]| it.mentions(name) || it.mentions("mem") && it.mentions("*");
        run.has(at, name) && (run.follows(at, "fn") || !run.has(at + 1, "(") && is_bound(run, at))
            || imports(run, at, &brings)
    };
    let in_scope = |test: &dyn Fn(&[Token], usize) -> bool| {
        (place.scopes.iter()).any(|run| (0..run.len()).any(|at| test(run, at)))
    };
    let is_own_glob = |it: &[Token]| it.mentions("*") && !it.mentions("std");
    let may_come_from_afar = in_scope(&|run, at| imports(run, at, &is_own_glob))
        || in_scope(&|run, at| run.has(at, "macro_rules"));
    let is_declared = in_scope(&declares)
        || file.anywhere(&|run, at| run.has(at, name) && is_bound(run, at))
        || may_come_from_afar && file.anywhere(&declares);
    (is_call && is_bare && !is_declared).then_some(name)
}

/// Whether the name at `at` is that of a variable or a parameter, such as a closure's.
fn is_bound(run: &[Token], at: usize) -> bool {
    run.has(at + 1, "=") || run.has(at + 1, ":")
}

/// `std::boxed::Box<T>` as `Box<T>`.
fn without_modules(code: &str) -> String {
    let mut short = String::new();
    for part in code.split_inclusive("::") {
        let name = part.strip_suffix("::").unwrap_or("");
        let kept = name.trim_end_matches(|it: char| it.is_alphanumeric() || it == '_');
        let is_module = kept.len() < name.len() && !(kept.is_empty() && short.ends_with(">::"));
        short += if is_module { kept } else { part };
    }
    short
}

/// Whether `text` starts as `pattern` does, where a `*` is any text with balanced brackets.
fn starts_like(text: &str, pattern: &str) -> bool {
    let Some((fixed, pattern)) = pattern.split_once('*') else {
        return text.starts_with(pattern);
    };
    let Some(text) = text.strip_prefix(fixed) else {
        return false;
    };
    let mut depth = 0;
    for (at, letter) in text.char_indices() {
        if depth == 0 && starts_like(&text[at..], pattern) {
            return true;
        }
        match letter {
            '>' if text[..at].ends_with('-') => {}
            '<' | '(' | '[' => depth += 1,
            '>' | ')' | ']' if depth == 0 => break,
            '>' | ')' | ']' => depth -= 1,
            _ => {}
        }
    }
    false
}
