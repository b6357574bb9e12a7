//! `bonsai bundle` and `bonsai add`.

mod command;
mod fixture;
mod meaning;
mod sources;
mod templates;
