//! `bonsai bundle` and `bonsai add`.

mod command;
mod fixture;
mod leniency;
mod meaning;
mod modules;
mod narrowing;
mod published;
mod quiet;
mod sources;
mod templates;
