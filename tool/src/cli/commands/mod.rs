//! One file per command.

mod add;
mod bundle;
mod case;
mod completions;
mod debug;
mod estimate;
mod generate;
mod guess;
mod import;
mod init;
mod list;
mod listen;
mod new;
mod paste;
mod practice;
mod profile;
mod run;
mod scaffold;
mod stress;
mod test;
mod trace;
mod trace_input;
mod trace_output;
mod typing;
mod upgrade;
mod watch;

use anyhow::Result;
use bonsai::build::Flavor;
use bonsai::workspace::Workspace;
use bonsai::workspace::problem::Problem;
use clap::Subcommand;

#[derive(Subcommand)]
pub enum Command {
    /// Build solutions and judge them on their cases
    Test(test::Arguments),
    /// Judge a solution again whenever it is saved
    Watch(watch::Arguments),
    /// Take problems and contests from the Competitive Companion extension
    Listen(listen::Arguments),
    /// Build a solution and run it on what you type or pipe in
    Run(run::Arguments),
    /// Build a solution for a debugger, with a case as its input
    Debug(debug::Arguments),
    /// Add a case from what you type or pipe in
    Case(case::Arguments),
    /// Start a brute force, a generator, a checker or an interactor
    Scaffold(scaffold::Arguments),
    /// Find a small input that breaks a solution, and save it as a case
    Stress(stress::Arguments),
    /// Find the slowest input, how time grows, and the lines that take it
    Profile(profile::Arguments),
    /// Print one generated input
    Gen(generate::Arguments),
    /// Write the one file to submit, and prove it as the judge would
    Bundle(bundle::Arguments),
    /// Draw the search tree of one run, with its counts
    Trace(trace::Arguments),
    /// Predict the size and time of a search, without running it to its end
    Estimate(estimate::Arguments),
    /// Take the samples, the limits and the reading code from a copied statement
    Paste(paste::Arguments),
    /// Start a solution from the template
    New(new::Arguments),
    /// Add problems and cases from a file or folder
    Import(import::Arguments),
    /// Show the ladder of problems, with topics, difficulty and progress
    List(list::Arguments),
    /// Solve a problem afresh, with hints, an offline judge and a schedule
    Practice(practice::Arguments),
    /// Add a crate, at the version that the judge has, or a library of your own
    Add(add::Arguments),
    /// Make a new workspace, with the library and an example
    Init(init::Arguments),
    /// Bring a workspace's library, Makefile and manual up to date
    Upgrade(upgrade::Arguments),
    /// Print the script that makes a shell complete these commands
    Completions(completions::Arguments),
}

impl Command {
    /// An error ends the program with [`ExitStatus::BadSetup`].
    pub fn run(self) -> Result<ExitStatus> {
        match self {
            Self::Test(arguments) => test::run(arguments),
            Self::Watch(arguments) => watch::run(arguments),
            Self::Listen(arguments) => listen::run(arguments),
            Self::Run(arguments) => run::run(arguments),
            Self::Debug(arguments) => debug::run(arguments),
            Self::Case(arguments) => case::run(arguments),
            Self::Scaffold(arguments) => scaffold::run(arguments),
            Self::Stress(arguments) => stress::run(arguments),
            Self::Profile(arguments) => profile::run(arguments),
            Self::Gen(arguments) => generate::run(arguments),
            Self::Bundle(arguments) => bundle::run(arguments),
            Self::Trace(arguments) => trace::run(arguments),
            Self::Estimate(arguments) => estimate::run(arguments),
            Self::Paste(arguments) => paste::run(arguments),
            Self::New(arguments) => new::run(arguments),
            Self::Import(arguments) => import::run(arguments),
            Self::List(arguments) => list::run(arguments),
            Self::Practice(arguments) => practice::run(arguments),
            Self::Add(arguments) => add::run(arguments),
            Self::Init(arguments) => init::run(arguments),
            Self::Upgrade(arguments) => upgrade::run(arguments),
            Self::Completions(arguments) => completions::run(arguments),
        }
    }
}

/// The exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExitStatus {
    Success = 0,
    SolutionFailed = 1,
    BadSetup = 2,
}

impl ExitStatus {
    fn of(passed: bool) -> Self {
        if passed {
            Self::Success
        } else {
            Self::SolutionFailed
        }
    }
}

/// How `--debug` has a solution built.
fn flavor(debug: bool) -> Flavor {
    if debug { Flavor::Debug } else { Flavor::Plain }
}

/// The problem that was named, or else the one edited last, which is announced.
fn one_problem(workspace: &Workspace, id: Option<&str>) -> Result<Problem> {
    match id {
        Some(id) => workspace.resolve(id),
        None => Ok(announced(workspace, workspace.edited_last()?)),
    }
}

fn announced(workspace: &Workspace, problem: Problem) -> Problem {
    if workspace.is_attempt(&problem) {
        let path = crate::cli::report::shown(&problem.source);
        anstream::eprintln!("Using {path}, the attempt edited last");
    } else if problem.tag().is_some() {
        let (id, first) = (&problem.id, problem.main_id());
        anstream::eprintln!("Using {id}, edited last: a second solution, not {first} itself");
    } else {
        anstream::eprintln!("Using {}, the solution edited last", problem.id);
    }
    problem
}
