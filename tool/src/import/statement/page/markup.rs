//! Taking off what is only looks: Markdown's marks, the HTML that it allows, and rare characters.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::html::{script, unescaped};

const SCRIPTS: [(char, &str, &str); 2] = [
    ('^', "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿⁱᵏᵐᴺ", "0123456789+-nikmN"),
    ('_', "₀₁₂₃₄₅₆₇₈₉₊₋ₙᵢⱼₖₘ", "0123456789+-nijkm"),
];

/// With common characters for raised, lowered, italic and full-width ones, and for thin spaces.
pub fn characters(line: &str) -> String {
    if line.is_ascii() {
        return line.to_owned();
    }
    let (mut done, mut rest) = (String::new(), line);
    while let Some(letter) = rest.chars().next() {
        let mut end = letter.len_utf8();
        let may_be_script = ('²'..='ⱼ').contains(&letter);
        if let Some((sign, small, common)) = SCRIPTS
            .iter()
            .find(|it| may_be_script && it.1.contains(letter))
        {
            end = rest.find(|c| !small.contains(c)).unwrap_or(rest.len());
            let pairs = || small.chars().zip(common.chars());
            let run = rest[..end]
                .chars()
                .filter_map(|c| Some(pairs().find(|it| it.0 == c)?.1));
            done += &script(*sign, &run.collect::<String>());
        } else {
            done.extend(common(letter));
        }
        rest = &rest[end..];
    }
    done
}

fn common(letter: char) -> Option<char> {
    let code = u32::from(letter);
    match letter {
        '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}' | '\u{3000}' => Some(' '),
        '\u{ad}' | '\u{2060}'..='\u{2064}' | '\u{feff}' => None,
        'ℎ' => Some('h'),
        '０'..='９' | 'Ａ'..='Ｚ' | 'ａ'..='ｚ' => char::from_u32(code - 0xfee0),
        // Unicode has the alphabet in thirteen styles for mathematics, and the digits in five.
        '\u{1d400}'..='\u{1d6a3}' => ('A'..='Z')
            .chain('a'..='z')
            .nth((code - 0x1d400) as usize % 52),
        '\u{1d7ce}'..='\u{1d7ff}' => char::from_digit((code - 0x1d7ce) % 10, 10),
        _ => Some(letter),
    }
}

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is sound")
}

/// The lines, without the marks of quotes, lists and headings, and without tags and entities.
pub fn lines(text: &str) -> Vec<String> {
    static BREAK: LazyLock<Regex> = LazyLock::new(|| {
        regex(r"(?i)<br ?/?>|</?(?:p|li|ul|ol|div|details|summary|center|blockquote)>")
    });
    static STYLE: LazyLock<Regex> = LazyLock::new(|| {
        regex(r#"</?(?:b|i|u|s|em|strong|font|span|a|img)(?: \w+="[^"]*")* ?/?>"#)
    });
    let mut text = text.to_owned();
    if text.contains("</") || text.contains("<br") {
        for (tag, mark) in [
            ("<sup>", "^{"),
            ("<sub>", "_{"),
            ("</sup>", "}"),
            ("</sub>", "}"),
            ("<var>", "$"),
            ("</var>", "$"),
            ("<code>", "`"),
            ("</code>", "`"),
        ] {
            text = text.replace(tag, mark);
        }
        text = STYLE
            .replace_all(&BREAK.replace_all(&text, "\n"), "")
            .into_owned();
    }
    let bare = |line: &str| {
        let line = line.trim().trim_start_matches('>').trim_start();
        let heading = line.trim_start_matches('#').strip_prefix(' ');
        let item = ["- ", "* ", "• ", "・"]
            .iter()
            .find_map(|it| line.strip_prefix(it));
        characters(&unescaped(heading.or(item).unwrap_or(line)))
            .replace('\u{a0}', " ")
            .replace('\u{200b}', "")
    };
    text.lines().map(bare).collect()
}

/// Prose without its emphasis, images and links. A star that is a product or a grid's cell stays.
pub fn stripped(prose: &str) -> String {
    static LINK: LazyLock<Regex> =
        LazyLock::new(|| regex(r"!\[[^\]]*\]\([^()]*\)|\[([^\]]*)\]\((?:https?:|/)[^()]*\)"));
    let prose = match prose.contains("](") {
        true => LINK.replace_all(prose, "$1").replace("**", ""),
        false => prose.replace("**", ""),
    };
    let is_emphasis = |at: usize| {
        let sides = [
            prose[..at].chars().next_back(),
            prose[at + 1..].chars().next(),
        ];
        let is_word = |c: Option<char>| c.is_some_and(char::is_alphabetic);
        let is_gap = |c: Option<char>| c.is_none_or(|c| " .,:;".contains(c));
        is_gap(sides[0]) && is_word(sides[1])
            || (is_word(sides[0]) || sides[0] == Some('.')) && is_gap(sides[1])
    };
    let kept = prose
        .char_indices()
        .filter(|&(at, letter)| letter != '*' || !is_emphasis(at));
    kept.map(|it| it.1).collect()
}
