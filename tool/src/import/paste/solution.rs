//! Putting reading code into a solution that is still as its template made it.

use std::ops::Range;

use crate::base::syntax::token::{self, Token, TokenRun};
use crate::import::template::PLACEHOLDER;
use crate::input::to_rust::{Reading, indented};

/// The reading code as a program of its own, to copy from.
pub fn alone(reading: &Reading) -> String {
    format!("{}\n{}", imports("", reading), reading.functions())
}

/// `template` with `reading` in it, unless it reads in a way of its own that this could spoil.
pub fn filled(template: &str, reading: &Reading) -> Option<String> {
    let template = template.replace(PLACEHOLDER, "");
    let file = token::lex(template.clone().leak(), 0).ok()?.inner;
    let main = Function::find(file, "main")?;
    let solve = Function::find(file, "solve");
    let has_scanner = !file.mentions("proconio") && file.mentions("stdin");
    let inside = [Some(&main), solve.as_ref()].into_iter().flatten();
    if has_scanner || inside.filter(|it| it.call.is_some()).count() < calls(file) {
        return None;
    }
    let mut edits = match (&solve, &reading.solve) {
        (None, None) => vec![main.reading(&reading.main)],
        (None, Some(case)) => {
            let solve = format!("\nfn solve() {{\n{}}}\n", indented(case));
            vec![
                main.reading(&reading.main),
                (template.len()..template.len(), solve),
            ]
        }
        // The template has its own loop over test cases.
        (Some(solve), case) if main.call.is_some() => vec![solve.reading(case.as_ref()?)],
        (Some(solve), None) => vec![solve.reading(&reading.main)],
        (Some(solve), Some(case)) => {
            let start = main.start
                + template[main.start..]
                    .find("solve();")
                    .filter(|_| !main.body.mentions("for"))?;
            let cases = indented(&reading.main).trim().to_owned();
            vec![
                solve.reading(case),
                (start..start + "solve();".len(), cases),
            ]
        }
    };
    let after_imports = file
        .iter()
        .rposition(|it| it.is("use"))
        .and_then(|at| file[at..].iter().find(|it| it.is(";")));
    let place = match after_imports {
        Some(end) => start(end) + template[start(end)..].find('\n')? + 1,
        None => template
            .split_inclusive('\n')
            .take_while(|it| it.starts_with("//!") || it.starts_with("#!["))
            .map(str::len)
            .sum(),
    };
    edits.push((place..place, imports(&template, reading)));
    edits.sort_by_key(|(span, _)| std::cmp::Reverse(span.start));
    let mut text = template;
    edits
        .into_iter()
        .for_each(|(span, code)| text.replace_range(span, &code));
    Some(text)
}

/// The `use` lines that `reading` needs, and `template` lacks.
fn imports(template: &str, reading: &Reading) -> String {
    let statements = template.split(';').filter(|it| it.contains("proconio"));
    let has = |name: &str, glob: &str| {
        let is_word = |c: char| c.is_alphanumeric() || c == '_';
        statements.clone().any(|it| {
            let it = &it[it
                .rfind("use ")
                .or(it.rfind("#[macro_use]"))
                .unwrap_or(it.len())..];
            it.contains(glob) || it.split(|c| !is_word(c)).any(|word| word == name)
        })
    };
    let mut lines = String::new();
    if !has("input", "proconio::*") && !has("macro_use", ", *}") {
        lines += "use proconio::input;\n";
    }
    let mut markers = reading.markers();
    markers.retain(|marker| !has(marker, "marker::*"));
    match markers[..] {
        [] => lines,
        [only] => lines + &format!("use proconio::marker::{only};\n"),
        _ => lines + &format!("use proconio::marker::{{{}}};\n", markers.join(", ")),
    }
}

fn start(token: &Token) -> usize {
    token.origin.offset as usize
}

/// How many `input!`s there are, at any depth.
fn calls(tokens: &[Token]) -> usize {
    let each =
        (0..tokens.len()).map(|at| usize::from(is_call(tokens, at)) + calls(tokens[at].inner));
    each.sum()
}

fn is_call(tokens: &[Token], at: usize) -> bool {
    tokens.has(at, "input") && tokens.has(at + 1, "!") && tokens.group(at + 2).is_some()
}

struct Function {
    body: &'static [Token],
    /// Just after its opening brace.
    start: usize,
    /// Its own `input!`.
    call: Option<Range<usize>>,
}

impl Function {
    fn find(file: &'static [Token], name: &str) -> Option<Self> {
        let at = (0..file.len()).find(|&at| file.has(at, "fn") && file.has(at + 1, name))?;
        let body = file[at..].iter().find(|token| token.is("{"))?;
        let tokens = body.inner;
        let call = (0..tokens.len()).find(|&at| is_call(tokens, at)).map(|at| {
            let first = at - 2 * usize::from(tokens.follows(at, "::") && at > 1);
            let call = &tokens[first..at + 3 + usize::from(tokens.has(at + 3, ";"))];
            start(&call[0])..start(&call[0]) + call.source().len() - call[0].lead.len()
        });
        Some(Self {
            body: tokens,
            start: start(body) + 1,
            call,
        })
    }

    /// The edit that makes it read with `code`.
    fn reading(&self, code: &str) -> (Range<usize>, String) {
        let code = indented(code);
        match &self.call {
            Some(call) => (call.clone(), code.trim().to_owned()),
            None if self.body.is_empty() => (self.start..self.start, format!("\n{code}")),
            None => (self.start..self.start, format!("\n{}", code.trim_end())),
        }
    }
}
