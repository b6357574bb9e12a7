//! A problem's input as data: its shape, read from `input!`, and its limits, from `problem.toml`.

pub mod generate;
pub mod guess;
pub mod limits;
mod read;
pub mod shape;
pub mod shrink;
pub mod text;
pub mod validate;
pub mod value;
