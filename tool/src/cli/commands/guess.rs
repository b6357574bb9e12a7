//! Taking up a guessed `format` or guessed limits, for the commands that make inputs.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anyhow::{Result, bail};
use bonsai::stress::Inputs;
use bonsai::workspace::Workspace;
use bonsai::workspace::guess::Offer;
use bonsai::workspace::problem::Problem;

use crate::cli::report::shown;
use crate::cli::report::text::printable;

#[derive(clap::Args)]
pub struct Guess {
    /// Add what problem.toml lacks, as guessed from the samples, and go on
    #[arg(long)]
    guess: bool,
}

impl Guess {
    /// As [`Inputs::for_problem`], but an offer is accepted by the flag, or on a terminal by a yes.
    pub fn inputs(
        &self,
        workspace: &Workspace,
        problem: &Problem,
        reader: &Path,
    ) -> Result<Inputs> {
        let can_ask =
            io::stdin().is_terminal() && io::stdout().is_terminal() && io::stderr().is_terminal();
        let offer: Offer = match Inputs::for_problem(workspace, problem, reader) {
            Err(error) if self.guess || can_ask => error.downcast()?,
            result => return result,
        };
        let (log, file) = (&mut io::stderr(), shown(&offer.path));
        if !self.guess {
            for line in offer.to_string().lines() {
                writeln!(log, "{}", printable(line))?;
            }
            write!(log, "\nAdd this guess and go on? [y/N] ")?;
            let mut answer = String::new();
            io::stdin().read_line(&mut answer)?;
            if !["y", "yes"].contains(&&*answer.trim().to_lowercase()) {
                bail!("no inputs can be made until {file} describes them");
            }
        }
        offer.accept()?;
        writeln!(
            log,
            "Added a guess from the samples to {file}; check it against the statement"
        )?;
        Inputs::for_problem(workspace, problem, reader)
    }
}
