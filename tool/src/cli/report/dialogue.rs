//! What a solution and an interactor said to each other.

use std::io::{self, Write};

use bonsai::run::{Line, Side, Transcript};

use super::listing::INDENT;
use super::text::printable;
use super::{FAINT, STRONG};

/// The advice in few words.
pub const DEADLOCK_FIX: &str = "read with input_interactive!, and flush each line";

/// Writes the start and the end of a dialogue, with the speaker of each line.
pub fn write(out: &mut impl Write, dialogue: &Transcript) -> io::Result<()> {
    let row = |label: &str, text: &str| format!("{INDENT}{FAINT}{label:>10} │{FAINT:#} {text}\n");
    let said = |line: &Line| match line.from {
        Side::Solution => row("solution", &printable(&line.text)),
        Side::Interactor => row("interactor", &printable(&line.text)),
    };
    let mut rows: String = dialogue.head.iter().map(said).collect();
    if dialogue.head.is_empty() {
        rows += &row("", "(nothing was said)");
    } else if dialogue.omitted > 0 {
        rows += &row("", &format!("… {} more", dialogue.omitted));
    }
    rows.extend(dialogue.tail.iter().map(said));
    write!(out, "\n{INDENT}{STRONG}dialogue{STRONG:#}\n{rows}")
}

/// Writes what usually ends a deadlock.
pub fn write_deadlock_advice(out: &mut impl Write) -> io::Result<()> {
    writeln!(
        out,
        "\n{INDENT}Read with {STRONG}input_interactive!{STRONG:#}: read_value! and read_to_string wait for all input to end.\n\
         {INDENT}Flush each line: println! does, but not under #[fastout]; print! and a BufWriter do not."
    )
}
