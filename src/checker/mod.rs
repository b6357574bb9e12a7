//! Checkers and interactors, with testlib's arguments and exit codes.
//!
//! The exit code is 0 for a right answer, 1 for a wrong one, and 3 for a fault in the jury's data.
//! The reason goes to standard error. This `checker.rs` accepts any proper divisor:
//!
//! ```no_run
//! use algo::checker::{check, require};
//!
//! check(|input, output, _answer| {
//!     let n: u64 = input.read()?;
//!     let divisor = output.integer(2..n)?;
//!     require(n % divisor == 0, format!("{divisor} does not divide {n}"))
//! })
//! ```

mod tokens;

use std::cmp::Ordering;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, Write};
use std::{env, process};

pub use tokens::Tokens;

/// Why an answer is not accepted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The solution's output is wrong, malformed, too short or too long.
    Wrong(String),
    /// The input or the jury's answer is at fault, so the solution cannot be judged.
    Jury(String),
}

/// A step of a check, which `?` ends at the first fault.
pub type Checked<T = ()> = Result<T, Fault>;

/// Runs as `checker INPUT OUTPUT [ANSWER]`, and exits with the verdict of `judge`.
///
/// `judge` reads the input, the solution's output and the jury's answer, which is empty when its
/// file is absent. Output that it leaves unread is a wrong answer.
pub fn check(judge: impl FnOnce(&mut Tokens, &mut Tokens, &mut Tokens) -> Checked) -> ! {
    exit_with(|| {
        let mut input = Tokens::jury("the input", open(1, "INPUT")?);
        let mut output = Tokens::solution(open(2, "OUTPUT")?);
        let mut answer = match open(3, "ANSWER") {
            Ok(file) => Tokens::jury("the jury's answer", file),
            Err(_) => Tokens::jury("the jury's answer", io::empty()),
        };
        judge(&mut input, &mut output, &mut answer)?;
        output.end()
    })
}

/// Runs as `interactor INPUT ...`, and exits with the verdict of `judge`.
///
/// `judge` reads the input and what the solution prints, and replies with [`send`]. To refuse
/// leftover output, finish with [`Tokens::end`], which waits for the solution to exit.
pub fn interact(judge: impl FnOnce(&mut Tokens, &mut Tokens) -> Checked) -> ! {
    exit_with(|| {
        let mut input = Tokens::jury("the input", open(1, "INPUT")?);
        judge(&mut input, &mut Tokens::solution(io::stdin()))
    })
}

/// Sends a line from an interactor to the solution, at once.
pub fn send(line: impl Display) {
    // A solution that has stopped listening is judged on what it printed.
    let _ = writeln!(io::stdout(), "{line}").and_then(|()| io::stdout().flush());
}

/// A wrong answer for that `reason`, unless the condition `holds`.
pub fn require(holds: bool, reason: impl Display) -> Checked {
    if holds {
        Ok(())
    } else {
        Err(Fault::Wrong(reason.to_string()))
    }
}

/// Compares the cost of a valid answer with the jury's. To beat the jury is the jury's fault.
pub fn require_minimum<T: Ord + Display>(found: T, best: T) -> Checked {
    against_jury(best.cmp(&found), found, best)
}

/// Compares the score of a valid answer with the jury's. To beat the jury is the jury's fault.
pub fn require_maximum<T: Ord + Display>(found: T, best: T) -> Checked {
    against_jury(found.cmp(&best), found, best)
}

fn against_jury<T: Display>(merit: Ordering, found: T, best: T) -> Checked {
    match merit {
        Ordering::Less => Err(Fault::Wrong(format!(
            "{found} is worse than the jury's {best}"
        ))),
        Ordering::Equal => Ok(()),
        Ordering::Greater => Err(Fault::Jury(format!("{found} beats the jury's {best}"))),
    }
}

fn open(position: usize, name: &str) -> Checked<File> {
    let missing = || Fault::Jury(format!("argument {position} must be the {name} file"));
    let path = env::args_os().nth(position).ok_or_else(missing)?;
    File::open(&path).map_err(|error| Fault::Jury(format!("cannot open {path:?}: {error}")))
}

fn exit_with(run: impl FnOnce() -> Checked) -> ! {
    let (code, reason) = match run() {
        Ok(()) => process::exit(0),
        Err(Fault::Wrong(reason)) => (1, reason),
        Err(Fault::Jury(reason)) => (3, reason),
    };
    eprintln!("{reason}");
    process::exit(code)
}
