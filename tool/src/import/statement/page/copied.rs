//! Putting together the formulas that a browser's copy, as text, spreads over many lines.
//!
//! | Drawn by | `(n≤10^5)` is copied as |
//! |---|---|
//! | KaTeX | `(⏎n⏎≤⏎10⏎5⏎n≤10 ⏎5⏎ )`: a token to a line, then again with its scripts apart |
//! | MathJax 2 | `(⏎n⏎≤⏎10⏎5⏎)`, or `(n≤105⏎)`, or the second and then the first |
//! | MathJax 3 | `(⏎)` |

use super::html::script;
use super::notation::DOUBT;

const MAX_TOKENS: usize = 100;
/// KaTeX ends a subscript or a fraction with it.
const STRUT: char = '\u{200b}';

fn is_seen(letter: &char) -> bool {
    !letter.is_whitespace() && *letter != STRUT
}

/// The text with its formulas in `$` where the copy settles them, and its sentences in one piece;
/// and whether formulas are missing.
pub fn mended(text: &str) -> (String, bool) {
    // KaTeX draws these two in another order than it lists them.
    let text = (text.replace("\n\u{e020}\n=", "≠")).replace("i=1\n∑\n", "∑ \ni=1\n");
    let (mut done, mut rest, mut holes) = (String::new(), text.as_str(), 0);

    while !rest.is_empty() {
        let is_open = done.ends_with([' ', '(', '（', '、', '，'])
            || done.ends_with(|c| "はをのがにとでらてもや".contains(c));
        let formula = repeated(rest).or_else(|| listed(rest, &mut done, is_open));
        if let Some((tex, after)) = formula {
            let is_inline = is_open || done.ends_with([' ', '(']);
            done += &format!("{}${tex}$", if is_inline { "" } else { "\n" });
            rest = after;
        } else if goes_on(&done, rest) {
            holes += usize::from(done.ends_with([' ', '(']));
        } else {
            done.push('\n');
        }
        let line;
        (line, rest) = rest.split_once('\n').unwrap_or((rest, ""));
        done += line;
    }
    (done, holes > 1)
}

/// Whether `line` is the rest of a sentence that a formula broke.
fn goes_on(done: &str, line: &str) -> bool {
    let is_particle = |c| ('ぁ'..='ん').contains(&c) || "이가은는을를와과의개번에".contains(c);
    let follows_formula =
        done.ends_with(|c: char| c.is_ascii_alphanumeric() || " ()|…".contains(c));
    follows_formula
        && (line.starts_with([' ', ')', ',', '、', '。']) && !line.starts_with("  ")
            || line.starts_with('.') && !line.starts_with("..")
            || ["-th", "-st", "-nd", "-rd"]
                .iter()
                .any(|it| line.starts_with(it))
            || line.starts_with(is_particle))
}

/// The formula that KaTeX's two spellings at the start of `text` give, and what follows them.
pub fn repeated(text: &str) -> Option<(String, &str)> {
    let (mut letters, mut end, mut found) = (Vec::new(), 0, None);
    let lines = text.split_inclusive('\n').take(MAX_TOKENS);
    let is_token = |line: &&str| {
        *line == " \n" || (2..40).contains(&line.len()) && !line.contains([' ', STRUT])
    };
    for token in lines.take_while(is_token) {
        letters.extend(token.chars().filter(is_seen));
        end += token.len();
        let again = || text[end..].chars().filter(is_seen).take(letters.len());
        if letters.is_empty() || text[end..].starts_with([' ', '\n']) {
            continue;
        }
        if again().eq(letters.iter().copied()) {
            found = Some((end, letters.len()));
        }
    }
    let (end, count) = found?;
    let (tex, rest) = with_scripts(&text[end..], count);
    // A line "A" may just stand above one that begins "A1" or "And".
    (count > 1 || !rest.starts_with(|c: char| c.is_ascii_alphanumeric())).then_some((tex, rest))
}

/// Reads KaTeX's second spelling, which has `count` characters.
fn with_scripts(mut rest: &str, mut count: usize) -> (String, &str) {
    let (mut tex, mut bases) = (String::new(), Vec::<String>::new());
    while let Some(letter) = rest
        .chars()
        .next()
        .filter(|_| count > 0 || !bases.is_empty())
    {
        let closer = [("\n\u{200b}\n ", '_'), ("\n ", '^')]
            .into_iter()
            .find(|it| rest.starts_with(it.0));
        if let Some((closer, sign)) = closer
            && let Some(base) = bases.pop()
        {
            tex = match tex.split_once('\n') {
                Some((low, high)) => base + &script('_', low) + &script('^', high),
                None => base + &script(sign, &tex),
            };
            rest = &rest[closer.len()..];
        } else if count == 0 {
            break;
        } else if let Some(after) = rest.strip_prefix(" \n") {
            bases.push(std::mem::take(&mut tex));
            rest = after;
        } else {
            count -= usize::from(is_seen(&letter));
            tex.extend(matches!(letter, '{' | '}' | '$').then_some('\\'));
            tex.push(letter);
            rest = &rest[letter.len_utf8()..];
        }
    }
    if !bases.is_empty() || tex.contains('\n') {
        tex = format!("{}{}{DOUBT}", bases.concat(), tex.replace('\n', " "));
    }
    (tex, rest)
}

/// The formula that MathJax's tokens at the start of `text` give, and what follows them. Its flat
/// spelling is taken off the end of `done`.
fn listed<'a>(text: &'a str, done: &mut String, is_open: bool) -> Option<(String, &'a str)> {
    let is_number = |it: &str| !it.is_empty() && it.bytes().all(|c| c.is_ascii_digit());
    let is_token = |it: &&str| {
        is_number(it)
            || it.chars().count() == 1 && *it != "." && it.trim() == *it && *it < "\u{3000}"
            || matches!(*it, "min" | "max")
    };
    let mut tokens: Vec<&str> = text
        .split('\n')
        .take(MAX_TOKENS)
        .take_while(is_token)
        .collect();
    if tokens.last() == Some(&")") && !tokens.contains(&"(") {
        tokens.pop();
    }
    let flat = tokens.concat();
    let rest = text.get(flat.len() + tokens.len()..).unwrap_or("");
    match done.strip_suffix(&flat) {
        _ if tokens.is_empty() => return None,
        Some(before) if before.ends_with([' ', '(']) => done.truncate(before.len()),
        _ if is_open => {}
        _ => return None,
    }
    let is_letter = |it: &str| it.len() == 1 && it.as_bytes()[0].is_ascii_alphabetic();
    let (mut tex, mut left) = (String::new(), &tokens[..]);
    while let [first, after @ ..] = left {
        tex.extend(matches!(*first, "{" | "}" | "$").then_some('\\'));
        tex += first;
        left = after;
        let Some(&next) = after.first().filter(|it| is_number(it) || is_letter(it)) else {
            continue;
        };
        if *first == ")" && is_number(next) {
            // A fraction, or a power.
            tex.push(DOUBT);
        } else if is_letter(first) {
            tex += &script('_', next);
            left = &after[1..];
            // The subscript may go on.
            tex.extend(matches!(left, ["+" | "−", ..] | [",", "j", ..]).then_some(DOUBT));
        } else if is_number(first) && is_number(next) && next.len() != 3 {
            tex += &script('^', next);
            left = &after[1..];
        }
    }
    Some((tex, rest))
}
