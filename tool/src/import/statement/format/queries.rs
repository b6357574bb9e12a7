//! The forms of a query, where a statement lists them: "`1 l r`: print the sum", "`2 x`: …".

use crate::import::statement::page::{Page, sentences};
use crate::input::from_sketch::Field;

/// Each form's first token and its other fields, if there are several forms.
pub fn arms(page: &Page) -> Vec<(String, Vec<Field>)> {
    let in_section = |section: &Vec<String>| {
        let mut arms: Vec<(String, Vec<Field>)> = Vec::new();
        for arm in sentences(section)
            .into_iter()
            .filter_map(|it| arm(it, page))
        {
            if arms.iter().all(|known| known.0 != arm.0) {
                arms.push(arm);
            }
        }
        Some(arms).filter(|arms| arms.len() > 1)
    };
    [&page.input, &page.legend]
        .into_iter()
        .find_map(in_section)
        .unwrap_or_default()
}

/// The form that a sentence begins with, or has after a short label. A long form may stand anywhere.
fn arm(line: &str, page: &Page) -> Option<(String, Vec<Field>)> {
    let start = line.find(['$', '`', ':'])?;
    let (label, mut rest) = line.split_at(start);
    let mut tokens: Vec<String> = Vec::new();
    while let Some(mark) = rest.chars().next().filter(|c| "$`".contains(*c))
        && let Some((inside, after)) = rest[1..].split_once(mark)
    {
        tokens.extend(inside.split_whitespace().map(Into::into));
        rest = after.trim_start();
    }
    // In plain text, a word is not marked.
    let word = label.trim_matches([' ', '"', '«']);
    let is_used = |token: &str| {
        let lines = page.samples.iter().flat_map(|it| it.input.lines());
        lines
            .skip(1)
            .any(|line| line.split(' ').next() == Some(token))
    };
    let is_defined = rest.starts_with([':', '—', '-']);
    let is_command = is_defined && word.bytes().all(|c| c.is_ascii_lowercase() || c == b'_');
    let has_word = !word.is_empty() && !word.contains(' ') && (is_command || is_used(word));
    if has_word {
        tokens.insert(0, word.to_owned());
    } else if label.len() > 12 && (tokens.len() < 3 || !is_used(&tokens[0])) {
        return None;
    }
    let (first, names) = tokens.split_first()?;
    let fields = names.iter().map(|token| {
        let name = token
            .split('_')
            .next()
            .filter(|it| it.starts_with(|c: char| c.is_ascii_alphabetic()))?;
        let name = if token.ends_with(|c: char| c.is_ascii_digit()) {
            token
        } else {
            name
        };
        Some(Field {
            name: name.to_owned(),
            length: None,
        })
    });
    // A lone number more often begins a remark than a form.
    let is_form = !names.is_empty() || is_defined || line[start..].starts_with('`');
    let is_type =
        has_word || is_form && (first.parse::<u8>().is_ok_and(|it| it < 10) || is_used(first));
    Some((first.clone(), fields.collect::<Option<_>>()?)).filter(|_| is_type)
}
