//! Finding the formulas and the quoted letters in text that does not mark them.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

/// A letter or a short word in quotes, a word, or a run of what formulas are made of.
static PIECE: LazyLock<Regex> = LazyLock::new(|| {
    let name = r"(?:min|max|[A-Z]{1,3}|[A-Za-z]{1,2}_|[A-Za-z])\d*(?:_?\{[^{}]*\}|_?\[[^\[\]]*\]|_?[A-Za-z0-9]\b|_[A-Za-z0-9]+)?";
    let number = r"\d+(?:[, ]\d\d\d)*(?:\.\d+)?";
    let sign = r"[-+*/^=<>≤≥≦≧⩽⩾≠×·⋅−–∑Σ…]|<=|>=|!=|\.\.\.";
    let atom = format!(r"(?:[-−–|({{]*(?:{number}(?:{name})?|{name})[|}}]*)");
    let term = format!(
        r"(?:(?:min|max)\([^()]*\)|\([^()≤<가-힣]*\)\s*(?:[*/^×]\s*{atom})+|{atom}(?:\({atom}(?:\s*[-+]\s*{atom})+\))?)"
    );
    let formula =
        format!(r"[∑Σ]?{term}(?:\s*(?:{sign})+\s*{term}|\s*,\s*(?:(?:\.\.\.|…)\s*,?\s*)?{term})*");
    let pattern = format!(
        r#"['‘"“](?<quoted>[!-~]{{1,12}}?)['’"”]|(?<word>[A-Za-z][a-z]+(?:['’-][a-z]+)*\b|[A-Za-z]{{4,}})|{formula}"#
    );
    Regex::new(&pattern).expect("the pattern is sound")
});

/// Puts each formula through `formula`, and each quoted literal in backticks.
pub fn mark(text: &str, formula: impl Fn(&str) -> String) -> String {
    let is_english = text.chars().all(|c| c < '\u{3000}');
    let marked = PIECE.replace_all(text, |piece: &Captures| {
        let whole = &piece[0];
        if let Some(quoted) = piece.name("quoted") {
            return format!("`{}`", quoted.as_str());
        }
        let is_article = is_english && matches!(whole, "a" | "A" | "I");
        if piece.name("word").is_some() || is_article {
            return whole.to_owned();
        }
        // A bracket that is never closed belongs to the prose.
        let open = whole
            .matches('(')
            .count()
            .saturating_sub(whole.matches(')').count());
        let start = whole.len() - whole.trim_start_matches('(').len();
        let (before, run) = whole.split_at(open.min(start));
        before.to_owned() + &formula(run)
    });
    marked.into_owned()
}
