//! Characters that come with text copied from a page, and that the eye misses or takes for others.

/// Whether `c` looks like a plain space, or like nothing.
pub fn is_invisible(c: char) -> bool {
    c.is_whitespace() && !c.is_ascii()
        || matches!(c,
            '\0' | '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{180e}'
            | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}'
            | '\u{2800}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{ffa0}')
}

/// What `c` is, if it is invisible or passes for an ASCII character.
pub fn impostor(c: char) -> Option<String> {
    let kind = match c {
        '\u{a0}' | '\u{2007}' | '\u{202f}' => "a no-break space",
        '\u{200b}' | '\u{2060}' | '\u{feff}' => "a zero-width space",
        _ if is_invisible(c) && c.is_whitespace() => "an unusual space",
        _ if is_invisible(c) => "an invisible character",
        '\u{2018}'..='\u{201f}' => "a curly quote",
        '\u{2010}'..='\u{2015}' | '\u{2212}' => "a typographic dash",
        '\u{ff01}'..='\u{ff5e}' => "a full-width character",
        _ => return None,
    };
    Some(format!("{kind} (U+{:04X})", u32::from(c)))
}

/// `text`, with each invisible character as an escape.
pub fn revealed(text: &str) -> String {
    let mut shown = String::new();
    for c in text.chars() {
        if is_invisible(c) {
            shown.extend(c.escape_unicode());
        } else {
            shown.push(c);
        }
    }
    shown
}
