//! The one notation: prose, with formulas in `$…$` and literal text in backticks.
//!
//! A formula has no TeX left. It is made of names, digits, `_ ^ { } ( ) [ ] | , ; + - * / '`, the
//! relations `≤ < = ≠ > ≥ ∈`, `…` and `⋮` for dots, `∑`, `√`, and single spaces. A set is `⟨…⟩`.

use std::ops::Range;

use super::{flattened, markup, plain};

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
    (&["dots", "ldots", "cdots", "dotsb", "dotsc", "dotsm", "ddots", "⋯"], "…"),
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
    (&["left", "right", "displaystyle", "limits", "big", "Big", "bigl", "bigr", "rm", "bf", "it", "tt", "textstyle", "nolimits", "Bigl", "Bigr", "bigg", "small", "large"], ""),
];

/// Commands whose argument stands for itself.
#[rustfmt::skip]
const STYLES: [&str; 18] = [
    "mathrm", "text", "textbf", "mathbf", "mathit", "mathtt", "texttt", "textrm", "mathsf", "textit", "operatorname", "boldsymbol",
    "bm", "mbox", "emph", "underline", "textsf", "textnormal",
];
const MAX_NESTING: usize = 20;

/// Follows what a page does not settle, such as a `105` that may be a power. No formula with it reads.
pub const DOUBT: char = '?';

/// How a page spells its formulas.
#[derive(Clone, Debug, Default)]
pub struct Spelling {
    /// They may lack their `$`.
    pub is_plain: bool,
    /// Those with no `$` may have lost their powers.
    pub doubts_plain: bool,
    /// So may the others.
    pub doubts_marked: bool,
    /// The letters that have lost their subscripts.
    pub arrays: String,
}

/// Brings one line of a page to the notation.
pub fn line(text: &str, spelling: &Spelling) -> String {
    let (mut done, mut words, mut rest) = (String::new(), String::new(), text);
    while let Some(letter) = rest.chars().next() {
        if let Some((inner, after)) = delimited(rest, spelling.is_plain) {
            done += &prose(&std::mem::take(&mut words), spelling);
            done += &match letter {
                '`' => format!("`{}`", inner.replace('$', "＄").replace('`', "'")),
                _ => enclosed(&formula(inner, 0), spelling.doubts_marked),
            };
            rest = after;
            continue;
        }
        rest = &rest[letter.len_utf8()..];
        if letter == '\\' && rest.starts_with(['$', '*', '_', '#', '<', '>', '`', '.', '-', '|']) {
            words += &rest[..1];
            rest = &rest[1..];
        } else {
            words.push(letter);
        }
    }
    done + &prose(&words, spelling)
}

/// The formula or literal that begins `text`, and what follows it.
fn delimited(text: &str, is_plain: bool) -> Option<(&str, &str)> {
    if !text.starts_with(['$', '`', '\\']) {
        return None;
    }
    let marks = ["$$$$$$", "$$$", "$$", "$", "``", "`"].map(|it| (it, it));
    let mut pairs = marks.into_iter().chain([(r"\(", r"\)"), (r"\[", r"\]")]);
    let (body, closer) = pairs.find_map(|it| Some((text.strip_prefix(it.0)?, it.1)))?;
    let is_escaped =
        |at: usize| closer == "$" && body[..at].ends_with('\\') && !body[..at].ends_with(r"\\");
    let end = body
        .match_indices(closer)
        .map(|it| it.0)
        .find(|&at| !is_escaped(at))?;
    let (inner, after) = (&body[..end], &body[end + closer.len()..]);
    // Two prices, or two dollar signs in quotes, have prose between them.
    let is_word = |it: &str| it.len() > 2 && it.bytes().all(|c| c.is_ascii_lowercase());
    let has_prose =
        inner.split(' ').any(is_word) || inner.chars().any(|c| c >= 'ぁ' && c.is_alphabetic());
    let is_price = inner.ends_with(' ') && after.starts_with(|c: char| c.is_ascii_digit());
    let is_stray = closer == "$" && has_prose && !inner.contains('\\') && (is_plain || is_price);
    (!is_stray).then_some((inner, after))
}

fn enclosed(formula: &str, doubts: bool) -> String {
    let words: Vec<&str> = formula.split_whitespace().collect();
    let formula = without_separators(&words.join(" "));
    match (words.is_empty(), doubts) {
        (true, _) => " ".to_owned(),
        (_, true) => format!("${}$", flattened::doubted(&formula)),
        (_, false) => format!("${formula}$"),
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
        let whole = rest;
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
                    "$" => done.push('＄'),
                    "color" | "textcolor" | "phantom" | "vspace" => {
                        inner(&mut rest);
                        if rest.starts_with('{') {
                            done += &inner(&mut rest);
                        }
                    }
                    "not" if rest.trim_start().starts_with('=') => {
                        done.push('≠');
                        rest = &rest.trim_start()[1..];
                    }
                    "hspace" => done += &inner(&mut rest).replace(|_| true, " "),
                    "," | ";" | " " | ":" | "!" | "\\" => done.push(' '),
                    _ if STYLES.contains(&name) => done += &inner(&mut rest),
                    _ if word == 0 => done += name,
                    _ => done += &symbol(name).map_or_else(|| format!(" {name} "), Into::into),
                }
            }
            // A group that only holds a style, as in `{\rm case}`.
            '{' if !done.ends_with(['_', '^'])
                && [r"\rm", r"\bf", r"\it", r"\tt", r"\color"]
                    .iter()
                    .any(|it| rest.starts_with(it)) =>
            {
                rest = whole;
                done += inner(&mut rest).trim();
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

fn prose(text: &str, spelling: &Spelling) -> String {
    let mut text = markup::stripped(text).replace('$', "＄").replace('`', "'");
    if !spelling.arrays.is_empty() {
        text = flattened::subscripted(&text, &spelling.arrays);
    }
    plain::mark(&text, !spelling.is_plain, |run| {
        enclosed(&formula(run, 0), spelling.doubts_plain)
    })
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
