//! Words what went wrong in terms of the user's files, not of the bundle.

use std::fmt::Write;

use super::Bundle;
use super::catalog::Catalog;
use super::crates::{CrateId, Crates, SOLUTION};
use super::lacking::Lack;
use super::reach::{Obstacle, Reason};
use super::rustc::{Diagnostic, FILE};
use super::sources::Location;

/// How many of the compiler's messages are shown.
const MAX_MESSAGES: usize = 5;

pub fn refusal(catalog: &Catalog, refusal: &Obstacle, judge: &str) -> String {
    let (Reason::ProcMacro(id) | Reason::Generated(id) | Reason::Unavailable(id, _)) =
        refusal.reason;
    let node = &catalog.nodes[id];
    let name = &catalog.setting.crates.package(node.krate).name;
    let owner = if node.krate == SOLUTION {
        "the solution".to_owned()
    } else {
        format!("crate `{name}`")
    };
    let cause = match refusal.reason {
        Reason::ProcMacro(_) => format!(
            "`{}` is a procedural macro of {owner}, which one file cannot carry",
            node.item.name
        ),
        Reason::Generated(_) => {
            format!("the solution needs code that the build script of `{name}` generates")
        }
        Reason::Unavailable(_, reason) => format!("{owner} cannot be bundled: {reason}"),
    };
    let at = catalog.sources.locate(refusal.origin);
    if node.krate == SOLUTION {
        return format!("{at}: {cause}\nWrite the value into the solution instead.");
    }
    format!(
        "{at}: {cause}\nWrite that code out by hand (`cargo expand` shows it), or do without it. \
         If {judge} has `{name}` installed, list it under [judges.{judge}.crates] in bonsai.toml."
    )
}

/// Why the work was given up.
pub fn spent(crates: &Crates, dearest: CrateId, judge: &str) -> String {
    let start = "this is more than the bundler can do in half a minute, so it stopped";
    if dearest == SOLUTION {
        return format!(
            "{start}\nMost of the work went into the solution itself. Make it shorter."
        );
    }
    let name = &crates.package(dearest).name;
    let direct = &crates.package(crates.dependent(dearest)).name;
    let through = match direct == name {
        true => String::new(),
        false => format!(", which `{direct}` uses"),
    };
    format!(
        "{start}\nMost of the work went into crate `{name}`{through}. Do without it. \
         If {judge} has `{direct}` installed, list it under [judges.{judge}.crates] in bonsai.toml."
    )
}

/// Why a bundle cannot have these system crates.
pub fn system(crates: &Crates, named: &[CrateId], judge: &str) -> String {
    let is_entropy = |id: &&CrateId| crates.package(**id).name == "getrandom";
    let entropy = named.iter().find(is_entropy);
    let id = *entropy.unwrap_or(&named[0]);
    let (name, direct) = (
        &crates.package(id).name,
        &crates.package(crates.dependent(id)).name,
    );
    let advice = match entropy {
        Some(_) => {
            "Seed the generator yourself, in place of `rand::rng()`, `thread_rng()`, `random()` or `from_os_rng()`:\n    \
             use rand::prelude::*;\n    \
             let mut rng = StdRng::seed_from_u64(1);\n\
             For other numbers in each run, seed it with `std::time::UNIX_EPOCH.elapsed().unwrap().as_nanos() as u64`."
        }
        None => "Use std for that.",
    };
    format!(
        "`{direct}` calls the operating system through crate `{name}`, which {judge} lacks and one file cannot carry\n{advice}"
    )
}

impl Bundle {
    fn locate(&self, offset: usize) -> Option<Location> {
        self.printed
            .at(offset)
            .map(|(_, origin)| self.sources.locate(origin))
    }

    /// Renders messages as rustc does, each at the user's file and line.
    pub(super) fn explain<'a>(&self, said: impl Iterator<Item = &'a Diagnostic>) -> String {
        let said: Vec<_> = said.collect();
        let mut text = String::new();
        for diagnostic in said.iter().take(MAX_MESSAGES) {
            let code = Some(diagnostic.code()).filter(|code| code.starts_with('E'));
            let code = code.map_or(String::new(), |code| format!("[{code}]"));
            _ = writeln!(text, "error{code}: {}", diagnostic.message);
            if let Some(span) = diagnostic.primary().next() {
                // In a library's macro, the call is what the user can change.
                let own = span
                    .calls()
                    .find(|call| call.byte_start < self.printed.solution_end);
                if let Some(call) = own.or(span.calls().next())
                    && let Some(at) = self.locate(call.byte_start)
                {
                    let width = self.text()[call.byte_start..call.byte_end]
                        .lines()
                        .next()
                        .unwrap_or("")
                        .chars()
                        .count();
                    text += &snippet(&at, width, span.label.as_deref().unwrap_or(""));
                }
            }
            for note in diagnostic
                .children
                .iter()
                .filter(|note| !note.message.contains("command line"))
                .take(2)
            {
                let fix: Vec<_> = note
                    .spans
                    .iter()
                    .filter_map(|span| span.suggested_replacement.as_deref())
                    .collect();
                let fix = match fix[..] {
                    [fix] if !fix.is_empty() => format!(": `{}`", fix.trim()),
                    _ => String::new(),
                };
                _ = writeln!(text, "      = {}: {}{fix}", note.level, note.message);
            }
        }
        if said.len() > MAX_MESSAGES {
            _ = writeln!(text, "and {} more", said.len() - MAX_MESSAGES);
        }
        text.trim_end().to_owned()
    }

    /// Renders our own findings in the same way.
    pub(super) fn explain_lacks(&self, lacks: &[Lack]) -> String {
        let mut text = String::new();
        for lack in lacks.iter().take(MAX_MESSAGES) {
            _ = writeln!(text, "error: {}", lack.message);
            text.extend(self.locate(lack.offset).map(|at| snippet(&at, 1, "")));
        }
        text.trim_end().to_owned()
    }

    /// Replaces each `main.rs:LINE:COLUMN`, as in a panic's message, by the place that it came from.
    pub fn with_source_places(&self, message: &str) -> String {
        let marker = format!(" {FILE}:");
        let mut parts = message.split(&marker);
        let mut text = parts.next().unwrap_or("").to_owned();
        for part in parts {
            let end = part
                .find(|letter: char| !letter.is_ascii_digit() && letter != ':')
                .unwrap_or(part.len());
            let numbers = part[..end].trim_end_matches(':');
            let place = numbers
                .split_once(':')
                .and_then(|(line, column)| self.place(line.parse().ok()?, column.parse().ok()?));
            text += &match place {
                Some(at) => format!(" {at}{}", &part[numbers.len()..]),
                None => format!("{marker}{part}"),
            };
        }
        text
    }

    fn place(&self, line: usize, column: usize) -> Option<Location> {
        let mut lines = self.text().split_inclusive('\n');
        let start: usize = lines
            .by_ref()
            .take(line.checked_sub(1)?)
            .map(str::len)
            .sum();
        // A panic counts a tab as four columns.
        let mut seen = 1;
        let before = lines.next()?.chars().take_while(|&letter| {
            seen += if letter == '\t' { 4 } else { 1 };
            seen <= column
        });
        self.locate(start + before.map(char::len_utf8).sum::<usize>())
    }
}

fn snippet(at: &Location, width: usize, label: &str) -> String {
    let pad: String = at
        .text
        .chars()
        .take(at.column - 1)
        .map(|letter| if letter == '\t' { '\t' } else { ' ' })
        .collect();
    let marks = format!("{pad}{} {label}", "^".repeat(width.max(1)));
    format!(
        "    --> {at}\n{:5} | {}\n      | {}\n",
        at.line,
        at.text,
        marks.trim_end()
    )
}
