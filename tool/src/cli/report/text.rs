//! The user's text, made safe for a terminal and fitted to its columns.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// Text with its control characters made visible, so that it cannot drive the terminal.
pub fn printable(text: &str) -> String {
    let mut shown = String::new();
    for c in text.chars() {
        if c.width().is_none() || c == '\u{feff}' {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}

/// `text`, printable, and padded or cut to take `width` columns.
pub fn fit(text: &str, width: usize) -> String {
    let text = start_of(&printable(text), width);
    let padding = " ".repeat(width.saturating_sub(text.width()));
    text + &padding
}

/// As much of the start of `text` as fits in `room` columns.
pub fn start_of(text: &str, room: usize) -> String {
    if text.width() <= room {
        return text.to_owned();
    }
    let cuts = text.char_indices().map(|(cut, _)| &text[..cut]);
    format!(
        "{}…",
        cuts.take_while(|start| start.width() < room)
            .last()
            .unwrap_or_default()
    )
}

/// As much of the end of `text` as fits in `room` columns.
pub fn end_of(text: &str, room: usize) -> String {
    if text.width() <= room {
        return text.to_owned();
    }
    let mut cuts = text.char_indices().map(|(cut, _)| &text[cut..]);
    format!(
        "…{}",
        cuts.find(|end| end.width() < room).unwrap_or_default()
    )
}
