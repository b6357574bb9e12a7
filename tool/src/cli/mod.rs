//! The command line: it parses arguments and renders results, and decides nothing.

pub mod commands;
pub mod report;
