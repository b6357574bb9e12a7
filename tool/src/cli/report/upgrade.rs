//! What `bonsai upgrade` changed, and how the files that it left differ.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use bonsai::base::shell::BONSAI;
use bonsai::upgrade::{File, State, Upgrade};

use super::text::printable;
use super::{FAINT, GOOD, NOTICE, STRONG, compiler_errors, count, shown};

/// How many lines of a difference are shown, if there is something to merge and if not.
const LINES_TO_MERGE: usize = 200;
const LINES_OF_OWN: usize = 12;
const ERRORS_SHOWN: usize = 3;

pub fn write(out: &mut impl Write, upgrade: &Upgrade, is_dry: bool) -> io::Result<()> {
    let in_state = |state| upgrade.files.iter().filter(move |it| it.state == state);
    for file in in_state(State::Changed) {
        write_difference(out, file)?;
    }
    for (state, done, planned) in [
        (State::Outdated, "Replaced", "Would replace"),
        (State::New, "Added", "Would add"),
        (State::Obsolete, "Removed", "Would remove"),
    ] {
        let files = Vec::from_iter(upgrade.changes().filter(|it| it.state == state));
        if !files.is_empty() {
            let verb = if is_dry { planned } else { done };
            writeln!(out, "{GOOD}{verb}{GOOD:#} {}", summary(&files))?;
        }
    }
    let deleted = Vec::from_iter(in_state(State::Deleted));
    if !deleted.is_empty() {
        writeln!(
            out,
            "{FAINT}Left out, as you deleted them: {}{FAINT:#}",
            summary(&deleted)
        )?;
    }
    if !upgrade.library_errors.is_empty() {
        writeln!(
            out,
            "{NOTICE}src/ stays as it is{NOTICE:#}, since its new files do not compile with those that you changed:"
        )?;
        let errors = &upgrade.library_errors;
        compiler_errors(out, &errors[..errors.len().min(ERRORS_SHOWN)])?;
    }
    if upgrade.waiting_problems() > 0 {
        let problems = count(upgrade.waiting_problems(), "shipped problem");
        writeln!(out, "Left until the library is up to date: {problems}")?;
    }
    let to_merge = upgrade.files.iter().filter(|it| it.needs_merging());
    let to_merge = Vec::from_iter(to_merge.map(|it| it.path.as_str())).join(", ");
    if !to_merge.is_empty() {
        writeln!(out, "{NOTICE}To merge by hand:{NOTICE:#} {to_merge}")?;
        if !is_dry {
            let copies = shown(&upgrade.copies());
            writeln!(
                out,
                "The new versions are in {copies}. Afterwards, run `{BONSAI} upgrade` again;\n\
                 add `--merged FILE` for one in which your line is to stay in place of Bonsai's."
            )?;
        }
    } else if upgrade.changes().next().is_none() && upgrade.library_errors.is_empty() {
        writeln!(out, "{GOOD}Up to date{GOOD:#}")?;
    }
    Ok(())
}

fn write_difference(out: &mut impl Write, file: &File) -> io::Result<()> {
    write!(
        out,
        "{STRONG}{}{STRONG:#} has your changes, and stays",
        printable(&file.path)
    )?;
    let Some(lines) = file.difference() else {
        return writeln!(out, ", though this version has no such file\n");
    };
    let (note, most) = match file.needs_merging() {
        true => ("", LINES_TO_MERGE),
        false => ("; it needs no merging", LINES_OF_OWN),
    };
    writeln!(out, "{note} {FAINT}(- yours, + Bonsai's){FAINT:#}")?;
    for line in lines.iter().take(most) {
        let style = match line.as_bytes()[0] {
            b'-' => AnsiColor::Red.on_default(),
            b'+' => AnsiColor::Green.on_default(),
            b'@' => FAINT,
            _ => Style::new(),
        };
        writeln!(
            out,
            "{style}{}{style:#}",
            printable(&line.replace('\t', "    "))
        )?;
    }
    if lines.len() > most {
        writeln!(
            out,
            "{FAINT}and {}{FAINT:#}",
            count(lines.len() - most, "more line")
        )?;
    }
    writeln!(out)
}

/// Such as `Makefile, 3 files in src/`.
fn summary(files: &[&File]) -> String {
    let top = |file: &File| file.path.split_inclusive('/').next().map(str::to_owned);
    let parts = files
        .chunk_by(|a, b| top(a) == top(b))
        .map(|group| match group {
            [only] => printable(&only.path),
            _ => format!(
                "{} in {}",
                count(group.len(), "file"),
                top(group[0]).unwrap_or_default()
            ),
        });
    Vec::from_iter(parts).join(", ")
}
