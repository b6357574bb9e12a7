//! The clipboard on Linux, through the program that each desktop has for it. Such a program keeps
//! copied text after `bonsai` ends, which X11 and Wayland do not do by themselves. `arboard` would
//! also add an X11 client to the first build.

use std::io::Write;
use std::process::{Command, Stdio};

use anyhow::{Result, ensure};

use crate::base::files;

const PROGRAMS: [&[&str]; 5] = [
    // Some virtual machines and remote shells offer their host's clipboard under this name.
    &["pbcopy"],
    &["wl-copy"],
    &["xclip", "-selection", "clipboard"],
    &["xsel", "--clipboard", "--input"],
    // Under WSL.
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
    // Windows's program reads UTF-16.
    let bytes = match command[0] {
        "clip.exe" => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ => text.as_bytes().to_vec(),
    };
    let mut child = Command::new(command[0])
        .args(&command[1..])
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()?;
    let written = child.stdin.take().expect("it is piped").write_all(&bytes);
    Ok(child.wait()?.success() && written.is_ok())
}

pub fn flavours() -> Vec<String> {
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
            .then(|| files::decode(&output.stdout))
    };
    [&HTML[..], &TEXT]
        .iter()
        .filter_map(|programs| programs.iter().find_map(read))
        .collect()
}
