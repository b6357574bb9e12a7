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
mod debugging;
mod diagnosis;
mod editions;
mod estimate;
mod guesses;
mod import;
mod import_again;
mod import_formats;
mod import_layouts;
mod init;
mod layers;
mod limits;
mod listen;
mod manual;
mod mistakes;
mod new;
mod packages;
mod paste;
mod planted;
mod practice;
mod profile;
mod queens;
mod references;
mod released;
mod reports;
mod run;
mod rustc;
mod settings;
mod shapes;
mod shipped;
mod shipped_checkers;
mod shipped_inputs;
#[path = "../../benches/bench/slow/mod.rs"]
mod slow;
mod slowest;
#[path = "../../benches/bench/statements.rs"]
mod statements;
mod stress;
mod support;
mod surroundings;
mod trace;
mod tutorial;
mod unmarked;
mod verdicts;
mod walks;
mod watch;
mod workspace;
