//! Puts text on the clipboard, through the program that each desktop has for it. Such a program
//! keeps the text after `bonsai` ends, which X11 and Wayland do not do by themselves.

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
