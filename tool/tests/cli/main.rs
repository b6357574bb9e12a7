//! The `bonsai` command, run as a user runs it. One topic per file.

mod build;
mod bundle;
mod calls;
mod cases;
mod checkers;
mod comparison;
mod crates;
mod diagnosis;
mod estimate;
mod limits;
mod planted;
mod queens;
mod reports;
mod run;
mod rustc;
mod settings;
mod shapes;
mod shipped;
mod shipped_checkers;
mod stress;
mod support;
mod trace;
mod verdicts;
mod walks;
mod watch;
mod workspace;
