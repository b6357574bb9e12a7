//! A problem's input as data: one model, the ways to fill it, and what is made from it.

pub mod from_rust;
pub mod from_samples;
pub mod from_sketch;
pub mod generate;
pub mod model;
pub mod shrink;
#[cfg(test)]
mod tests;
pub mod to_rust;
