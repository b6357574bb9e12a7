//! The jobs behind the `bonsai` command. Each module works on plain data and prints nothing.

pub mod build;
pub mod bundle;
pub mod cases;
pub mod clipboard;
pub mod compare;
pub mod config;
pub mod diagnosis;
pub mod excerpt;
pub mod files;
pub mod import;
pub mod init;
pub mod input;
pub mod judges;
pub mod judging;
pub mod listen;
pub mod names;
pub mod new_case;
pub mod practice;
pub mod problem;
mod random;
pub mod run;
pub mod stress;
mod syntax;
pub mod trace;
pub mod watch;
pub mod workspace;
