//! The one notation: prose, with formulas in `$…$` and literal text in backticks.
//!
//! A formula has no TeX left. It is made of names, digits, `_ ^ { } ( ) [ ] | , ; + - * / '`, the
//! relations `≤ < = ≠ > ≥ ∈`, `…` and `⋮` for dots, `∑`, `√`, and single spaces. A set is `⟨…⟩`.

use std::ops::Range;

/// A TeX command or a character, and what it becomes. Any other command keeps its name.
#[rustfmt::skip]
const SYMBOLS: &[(&[&str], &str)] = &[
    (&["le", "leq", "leqq", "leqslant", "≦", "⩽"], "≤"),
    (&["ge", "geq", "geqq", "geqslant", "≧", "⩾"], "≥"),
    (&["lt", "＜"], "<"),
    (&["gt", "＞"], ">"),
    (&["ne", "neq"], "≠"),
    (&["in"], "∈"),
    (&["times", "cdot", "ast", "×", "·", "⋅", "∙", "∗"], "*"),
    (&["dots", "ldots", "cdots", "dotsb", "dotsc", "⋯"], "…"),
    (&["vdots"], "⋮"),
    (&["sum", "Sigma", "Σ"], "∑"),
    (&["sqrt"], "√"),
    (&["pm"], "±"),
    (&["prime", "′", "’"], "'"),
    (&["−", "–"], "-"),
    (&["，", "、"], ","),
    (&["（", "lfloor", "⌊"], "("),
    (&["）", "rfloor", "⌋"], ")"),
    (&["lbrace"], "⟨"),
    (&["rbrace"], "⟩"),
    (&["lvert", "rvert", "vert", "mid", "∣"], "|"),
    (&["implies", "Rightarrow"], "⇒"),
    (&["quad", "qquad", "enspace", "space", "~"], " "),
    (&["left", "right", "displaystyle", "limits", "big", "Big", "bigl", "bigr", "rm", "bf", "it", "tt"], ""),
];

/// Commands whose argument stands for itself.
#[rustfmt::skip]
const STYLES: [&str; 12] = [
    "mathrm", "text", "textbf", "mathbf", "mathit", "mathtt", "texttt", "textrm", "mathsf", "textit", "operatorname", "boldsymbol",
];
const MAX_NESTING: usize = 20;

/// Brings one line of a page to the notation. With `is_plain`, formulas may lack their `$`.
pub fn line(text: &str, is_plain: bool) -> String {
    let text = (text.replace("$$$", "$").replace("$$", "$"))
        .replace(r"\(", "$")
        .replace(r"\)", "$");
    let mut done = String::new();
    let mut rest = text.as_str();
    while let Some(at) = rest.find(['$', '`'])
        && let Some((inner, after)) = rest[at + 1..].split_once(&rest[at..=at])
    {
        done += &prose(&rest[..at], is_plain);
        done += &match &rest[at..=at] {
            "$" => enclosed(&formula(inner, 0)),
            _ => format!("`{}`", inner.replace('$', "＄")),
        };
        rest = after;
    }
    done + &prose(rest, is_plain)
}

fn enclosed(formula: &str) -> String {
    let words: Vec<&str> = formula.split_whitespace().collect();
    match words.is_empty() {
        true => " ".to_owned(),
        false => format!("${}$", without_separators(&words.join(" "))),
    }
}

fn symbol(name: &str) -> Option<&'static str> {
    let row = SYMBOLS.iter().find(|(names, _)| names.contains(&name));
    row.map(|(_, symbol)| *symbol)
}

/// The group in braces, or else the one character, that begins `text`; and what follows it.
pub fn argument(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    let mut depth = 0;
    for (at, letter) in text.char_indices() {
        depth += i32::from(letter == '{') - i32::from(letter == '}');
        if depth <= 0 {
            let (group, rest) = text.split_at(at + letter.len_utf8());
            return (if at == 0 { group } else { &group[1..at] }, rest);
        }
    }
    (text, "")
}

fn formula(tex: &str, depth: usize) -> String {
    let (mut done, mut rest) = (String::new(), tex);
    let inner = |rest: &mut &str| {
        let group;
        (group, *rest) = argument(rest);
        match depth < MAX_NESTING {
            true => formula(group, depth + 1),
            false => "?".to_owned(),
        }
    };
    while let Some(letter) = rest.chars().next() {
        let (own, after) = rest.split_at(letter.len_utf8());
        rest = after;
        match letter {
            '\\' => {
                let word = rest
                    .find(|c: char| !c.is_ascii_alphabetic())
                    .unwrap_or(rest.len());
                let name;
                (name, rest) =
                    rest.split_at(word.max(rest.chars().next().map_or(0, char::len_utf8)));
                match name {
                    "{" => done.push('⟨'),
                    "}" => done.push('⟩'),
                    "frac" | "dfrac" | "tfrac" => {
                        done += &format!("(({})/({}))", inner(&mut rest), inner(&mut rest));
                    }
                    "hspace" => done += &inner(&mut rest).replace(|_| true, " "),
                    "," | ";" | " " | ":" | "!" | "\\" => done.push(' '),
                    _ if STYLES.contains(&name) => done += &inner(&mut rest),
                    _ if word == 0 => done += name,
                    _ => done += &symbol(name).map_or_else(|| format!(" {name} "), Into::into),
                }
            }
            '_' | '^' => {
                done.truncate(done.trim_end().len());
                done.push(letter);
                rest = rest.trim_start();
            }
            '.' | '·' if rest.starts_with(letter) => {
                done.push('…');
                rest = rest.trim_start_matches(letter);
            }
            '<' | '>' | '!' if rest.starts_with('=') => {
                done.push(
                    ['≤', '≥', '≠'][usize::from(letter == '>') + 2 * usize::from(letter == '!')],
                );
                rest = &rest[1..];
            }
            _ if letter.is_ascii() && letter != '~' => done.push(letter),
            _ => done += symbol(own).unwrap_or(own),
        }
    }
    done.replace("{,}", ",").replace("{}", "")
}

/// Makes one number of `200,000` and `200 000`.
fn without_separators(formula: &str) -> String {
    let bytes = formula.as_bytes();
    let digits =
        |run: &mut dyn Iterator<Item = &u8>| run.take_while(|c| c.is_ascii_digit()).count();
    let is_separator = |at: usize| {
        let before = digits(&mut bytes[..at].iter().rev().take(4));
        let is_raised = matches!(bytes[..at - before].last(), Some(b'^' | b'_' | b'.'));
        matches!(bytes[at], b',' | b' ')
            && (1..=3).contains(&before)
            && !is_raised
            && digits(&mut bytes[at + 1..].iter().take(4)) == 3
    };
    let kept = formula.char_indices().filter(|&(at, _)| !is_separator(at));
    kept.map(|(_, letter)| letter).collect()
}

fn prose(text: &str, is_plain: bool) -> String {
    let text = text
        .replace(['$', '`'], "")
        .replace(['\u{a0}', '\u{3000}'], " ");
    match is_plain {
        true => super::plain::mark(&text, |run| enclosed(&formula(run, 0))),
        false => text,
    }
}

/// Each text between two `mark`s, with the span that includes them.
pub fn marked(text: &str, mark: char) -> Vec<(Range<usize>, String)> {
    let ends: Vec<usize> = text.match_indices(mark).map(|it| it.0).collect();
    let pairs = ends.chunks_exact(2);
    pairs
        .map(|it| (it[0]..it[1] + 1, text[it[0] + 1..it[1]].to_owned()))
        .collect()
}

/// Makes one formula of `$1$ $≤$ $n$`, and of `$a_1$, ..., $a_n$`.
pub fn joined(sentence: &str) -> String {
    let mut text = sentence.to_owned();
    for dots in ["...", "…", "$…$"] {
        text = text.replace(&format!("$, {dots}, $"), ",…,");
    }
    for relation in ['≤', '<', '=', '≠', '>', '≥'] {
        for (apart, whole) in [
            ("$ $R$ $", "R"),
            ("$ R $", "R"),
            ("$ $R", "R"),
            ("R$ $", "R"),
        ] {
            let [apart, whole] = [apart, whole].map(|it| it.replace('R', &relation.to_string()));
            text = text.replace(&apart, &whole);
        }
    }
    text
}
