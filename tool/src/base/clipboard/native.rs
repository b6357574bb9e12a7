//! The clipboard of Windows and macOS, which holds Unicode whatever the console's code page.

use anyhow::{Context, Result};
use arboard::Clipboard;

pub fn copy(text: &str) -> Result<()> {
    Clipboard::new()
        .and_then(|mut it| it.set_text(text))
        .context("cannot reach the clipboard")
}

pub fn flavours() -> Vec<String> {
    let both = Clipboard::new().map(|mut it| [it.get().html(), it.get_text()]);
    let texts = both.into_iter().flatten().flatten();
    texts.map(|text| text.replace("\r\n", "\n")).collect()
}
