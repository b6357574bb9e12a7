//! The `bonsai` command, run as a user runs it. One topic per file.

mod build;
mod bundle;
mod calls;
mod cases;
mod checkers;
mod comparison;
#[path = "../../course.rs"]
mod course;
mod crates;
mod diagnosis;
mod estimate;
mod import;
mod import_formats;
mod init;
mod layers;
mod limits;
mod listen;
mod new;
mod planted;
mod practice;
mod queens;
mod reports;
mod run;
mod rustc;
mod settings;
mod shapes;
mod shipped;
mod shipped_checkers;
mod shipped_inputs;
mod stress;
mod support;
mod trace;
mod verdicts;
mod walks;
mod watch;
mod workspace;
