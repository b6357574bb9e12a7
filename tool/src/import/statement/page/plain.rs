//! Finding the formulas and the quoted letters in text that does not mark them.

use super::notation::{DOUBT, argument};

const RELATIONS: &str = "=<>≤≥≦≧⩽⩾≠＜＞∈";
const OPERATORS: &str = "-+*/^×·⋅∙−–…⋯";
const MAX_NESTING: usize = 4;

/// Puts each formula through `formula`, and each quoted literal in backticks. Where a page marks
/// its formulas, `only_relations` leaves the letters and numbers of its prose alone.
pub fn mark(text: &str, only_relations: bool, formula: impl Fn(&str) -> String) -> String {
    let is_english = text.chars().all(|c| c < '\u{3000}');
    let (mut done, mut rest) = (String::new(), text);
    while let Some(first) = rest.chars().next() {
        if !only_relations
            && !done.ends_with(is_letter)
            && let Some((literal, after)) = quoted(rest)
        {
            done += &format!("`{literal}`");
            rest = after;
            continue;
        }
        // A dash after a word or a formula is a hyphen.
        let is_hyphen = "-–".contains(first)
            && (done.ends_with(is_letter)
                || done.ends_with('$')
                || done.is_empty() && rest[first.len_utf8()..].starts_with(is_letter));
        let after = run(rest, 0).filter(|_| !is_hyphen).unwrap_or(rest);
        let own = &rest[..rest.len() - after.len()];
        let is_article = is_english && matches!(own, "a" | "A" | "I") && is_before_noun(after);
        if own.is_empty() || is_article {
            let end = word(rest).len().max(first.len_utf8());
            done += &rest[..end];
            rest = &rest[end..];
            continue;
        }
        match only_relations && !own.contains(|c| RELATIONS.contains(c) || c == '^') {
            true => done += own,
            false => done += &formula(&with_sets(own)),
        }
        rest = after;
    }
    done
}

/// As TeX spells them: braces that hold no script are a set's.
fn with_sets(run: &str) -> String {
    let (mut done, mut are_sets) = (String::new(), Vec::new());
    for letter in run.chars() {
        if letter == '{' {
            are_sets.push(!done.ends_with(['_', '^']));
        }
        let is_set = match letter {
            '{' => are_sets.last().copied(),
            '}' => are_sets.pop(),
            _ => None,
        };
        done.extend((is_set == Some(true)).then_some('\\'));
        done.push(letter);
    }
    done
}

/// Of the scripts that put spaces between words.
fn is_letter(letter: char) -> bool {
    letter.is_alphabetic() && letter < '\u{1100}' && letter != 'Σ'
}

/// The word that begins `text`, with the `'t` of "don't" and the `.e` of "i.e.".
fn word(text: &str) -> &str {
    let letters = |text: &str| text.find(|c| !is_letter(c)).unwrap_or(text.len());
    if text.starts_with("i.e") || text.starts_with("e.g") {
        return &text[..3];
    }
    let end = letters(text);
    match text[end..].strip_prefix(['\'', '’']) {
        Some(after) if end > 1 && letters(after) > 0 => {
            &text[..text.len() - after.len() + letters(after)]
        }
        _ if end == 0 && text.starts_with(['\'', '’']) => {
            let after = text.trim_start_matches(['\'', '’']);
            &text[..text.len() - after.len() + usize::from(after.starts_with("s "))]
        }
        _ => &text[..end],
    }
}

/// Whether an "a" before `text` is the article, and not a name as in "a and b".
fn is_before_noun(text: &str) -> bool {
    let Some(next) = text.strip_prefix(' ') else {
        return false;
    };
    !next.starts_with(['(', '—'])
        && name(next).is_none_or(|after| after.starts_with('-'))
        && !matches!(word(next), "and" | "or" | "is" | "are" | "of" | "to")
}

fn quoted(text: &str) -> Option<(&str, &str)> {
    let inner = text.strip_prefix(['\'', '‘', '"', '“', '«'])?;
    let (end, closer) = inner
        .char_indices()
        .take(13)
        .skip(1)
        .find(|it| "'’\"”»".contains(it.1))?;
    let literal = &inner[..end];
    (literal.trim() == literal && literal.bytes().all(|c| (b' '..=b'~').contains(&c)))
        .then(|| (literal, &inner[end + closer.len_utf8()..]))
}

// Each of these takes one thing from the start of a text, and returns the rest.

/// Terms, joined by signs or commas.
fn run(text: &str, depth: usize) -> Option<&str> {
    let mut rest = term(text, depth)?;
    loop {
        let spaced = rest.trim_start_matches(' ');
        let is_sign = |c| RELATIONS.contains(c) || OPERATORS.contains(c);
        let mut next = spaced
            .strip_prefix("!=")
            .unwrap_or(spaced)
            .trim_start_matches(is_sign);
        let signs = &spaced[..spaced.len() - next.len()];
        let is_listed = signs.is_empty() && next.starts_with(',');
        next = next
            .strip_prefix(',')
            .filter(|_| is_listed)
            .unwrap_or(next)
            .trim_start_matches(' ');
        let has_dots = next.starts_with("..") || next.starts_with(['…', '⋯']);
        if has_dots {
            next = next
                .trim_start_matches(['.', '…', '⋯'])
                .trim_start_matches([' ', ',', '+', '≤', '<']);
        }
        // Between two relations, any word is a name.
        let name = word(next);
        let is_bounded = signs.contains(['≤', '<', '≦'])
            && !name.is_empty()
            && next[name.len()..].trim_start().starts_with(['≤', '<', '≦']);
        let is_article = is_listed
            && name == "a"
            && is_before_noun(&next[1..])
            && next[1..].trim_start().starts_with(is_letter);
        // In "M, 1초에" the number begins the next phrase.
        let is_counted = is_listed
            && text[..text.len() - rest.len()].ends_with(is_letter)
            && number(next).is_some_and(|after| after.starts_with(|c| ('가'..='힣').contains(&c)));
        match term(next, depth).or(is_bounded.then(|| &next[name.len()..])) {
            Some(after)
                if (is_listed || has_dots || !signs.is_empty()) && !is_article && !is_counted =>
            {
                rest = after
            }
            _ => return Some(rest),
        }
    }
}

/// Factors that touch, as in `-2n(n+1)`.
fn term(text: &str, depth: usize) -> Option<&str> {
    let text = text.strip_prefix(['∑', 'Σ']).map_or(text, str::trim_start);
    let mut rest = factor(
        text.strip_prefix(['-', '−', '–', '√']).unwrap_or(text),
        depth,
    )?;
    while !rest.starts_with(['|', '{'])
        && let Some(after) = factor(rest, depth)
    {
        rest = after;
    }
    Some(rest)
}

fn factor(text: &str, depth: usize) -> Option<&str> {
    let mut rest = number(text)
        .or_else(|| name(text))
        .or_else(|| group(text, depth))?;
    loop {
        rest = match rest.strip_prefix(['_', '^']) {
            Some(after) if after.starts_with('{') => argument(after).1,
            Some(after) if rest.starts_with('_') => {
                after.trim_start_matches(|c: char| c.is_ascii_alphanumeric())
            }
            _ if rest.starts_with('[') => match group(rest, depth) {
                Some(after) => after,
                None => return Some(rest),
            },
            _ if rest.starts_with(DOUBT) && text.contains('_') => &rest[1..],
            _ => return Some(rest),
        };
    }
}

/// Brackets around a formula. With a relation inside they hold a remark, which is no factor.
fn group(text: &str, depth: usize) -> Option<&str> {
    let pairs = [('(', ')'), ('|', '|'), ('{', '}'), ('[', ']'), ('⌊', '⌋')];
    let (inner, closer) = pairs
        .iter()
        .find_map(|it| Some((text.strip_prefix(it.0)?, it.1)))?;
    let after = run(
        inner.trim_start(),
        (depth < MAX_NESTING).then_some(depth + 1)?,
    )?;
    let is_remark = inner[..inner.len() - after.len()].contains(|c| RELATIONS.contains(c));
    after
        .trim_start()
        .strip_prefix(closer)
        .filter(|_| !is_remark)
}

fn number(text: &str) -> Option<&str> {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let mut end = Some(digits(text)).filter(|&it| it > 0)?;
    while text[end..].starts_with([',', ' ']) && digits(&text[end + 1..]) == 3 {
        end += 4;
    }
    // Some copies put a space before a power.
    if let Some(power) = text.strip_prefix("10 ")
        && (1..=2).contains(&digits(power))
    {
        end = 3 + digits(power);
    }
    if let Some(after) = text[end..].strip_prefix('.')
        && digits(after) > 0
    {
        end += 1 + digits(after);
    }
    Some(&text[end..])
}

fn name(text: &str) -> Option<&str> {
    let name = word(text);
    let rest = &text[name.len()..];
    let is_name = match name.len() {
        0 => false,
        _ if !name.bytes().all(|c| c.is_ascii_alphabetic()) => false,
        1 => true,
        2..=3 if name.bytes().all(|c| c.is_ascii_uppercase()) => true,
        2 if name.ends_with(['i', 'j']) => !name.eq_ignore_ascii_case("hi"),
        _ => rest.starts_with('_') || matches!(name, "min" | "max") && rest.starts_with('('),
    };
    is_name.then_some(rest)
}
