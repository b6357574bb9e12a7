//! The jobs behind the `bonsai` command. They work on plain data and print nothing.
//!
//! Each module is a layer, and uses only the groups above its own.

pub mod base;

pub mod run;

pub mod input;

pub mod workspace;

pub mod build;

pub mod judging;

pub mod bundle;
pub mod import;
pub mod scaffold;
pub mod stress;
pub mod trace;
pub mod upgrade;

pub mod profile;

pub mod practice;
