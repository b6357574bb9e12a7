//! The clipboard, through the program that each desktop has for it. Such a program keeps copied text
//! after `bonsai` ends, which X11 and Wayland do not do by themselves.

use std::io::Write;
use std::process::{Command, Stdio};

use anyhow::{Result, ensure};

const PROGRAMS: [&[&str]; 5] = [
    &["pbcopy"],
    &["wl-copy"],
    &["xclip", "-selection", "clipboard"],
    &["xsel", "--clipboard", "--input"],
    &["clip.exe"],
];

pub fn copy(text: &str) -> Result<()> {
    ensure!(
        PROGRAMS
            .iter()
            .any(|command| pipe(command, text).unwrap_or(false)),
        "cannot reach a clipboard; on a Linux desktop, install wl-clipboard, xclip or xsel"
    );
    Ok(())
}

fn pipe(command: &[&str], text: &str) -> std::io::Result<bool> {
    // Windows's program reads UTF-16, and macOS's goes by the locale.
    let bytes = match command[0] {
        "clip.exe" => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ => text.as_bytes().to_vec(),
    };
    let mut program = Command::new(command[0]);
    program.args(&command[1..]).env("LC_CTYPE", "UTF-8");
    let mut child = program
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()?;
    let written = child.stdin.take().expect("it is piped").write_all(&bytes);
    Ok(child.wait()?.success() && written.is_ok())
}

/// What the clipboard holds, the richest flavour first: its HTML keeps what plain text flattens.
pub fn paste() -> Result<Vec<String>> {
    let mut flavours = flavours();
    flavours.retain(|text| !text.trim().is_empty());
    ensure!(
        !flavours.is_empty(),
        "the clipboard is empty or out of reach; copy the statement, or give it with `--from FILE` or `--from -`\n\
         On a Linux desktop, reading it needs wl-clipboard, xclip or xsel."
    );
    Ok(flavours)
}

#[cfg(any(windows, target_os = "macos"))]
fn flavours() -> Vec<String> {
    let both = arboard::Clipboard::new().map(|mut it| [it.get().html(), it.get_text()]);
    both.into_iter().flatten().flatten().collect()
}

/// Here `arboard` would add an X11 client to the first build, for what these programs do.
#[cfg(not(any(windows, target_os = "macos")))]
fn flavours() -> Vec<String> {
    const HTML: [&[&str]; 2] = [
        &["wl-paste", "--no-newline", "--type", "text/html"],
        &["xclip", "-selection", "clipboard", "-o", "-t", "text/html"],
    ];
    const TEXT: [&[&str]; 4] = [
        &["wl-paste", "--no-newline"],
        &["xclip", "-selection", "clipboard", "-o"],
        &["xsel", "--clipboard", "--output"],
        // Under WSL.
        &[
            "powershell.exe",
            "-NoProfile",
            "-Command",
            "[Console]::OutputEncoding = [Text.Encoding]::UTF8; Get-Clipboard -Raw",
        ],
    ];
    let read = |command: &&[&str]| {
        let output = Command::new(command[0]).args(&command[1..]).output().ok()?;
        output
            .status
            .success()
            .then(|| super::files::decode(&output.stdout))
    };
    [&HTML[..], &TEXT]
        .iter()
        .filter_map(|programs| programs.iter().find_map(read))
        .collect()
}
