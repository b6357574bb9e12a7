//! The clipboard.

#[cfg_attr(any(windows, target_os = "macos"), path = "native.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "programs.rs")]
mod system;

use anyhow::{Result, ensure};

pub use self::system::copy;

/// What the clipboard holds, the richest flavour first: its HTML keeps what plain text flattens.
pub fn paste() -> Result<Vec<String>> {
    let mut flavours = system::flavours();
    flavours.retain(|text| !text.trim().is_empty());
    ensure!(
        !flavours.is_empty(),
        "the clipboard is empty or out of reach; copy the statement, or give it with `--from FILE` or `--from -`\n\
         On a Linux desktop, reading it needs wl-clipboard, xclip or xsel."
    );
    Ok(flavours)
}
