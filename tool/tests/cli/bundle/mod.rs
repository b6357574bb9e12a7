//! `bonsai bundle` and `bonsai add`.

mod command;
mod fixture;
mod leniency;
mod meaning;
mod sources;
mod templates;
