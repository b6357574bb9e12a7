//! Just enough of Rust's grammar to cut source into pieces without disturbing its layout.
//!
//! Everything here works on token trees, so it serves the inside of macros as well, where a
//! full parser has nothing to say.

pub mod brute;
pub mod cfg;
pub mod edit;
pub mod expand;
pub mod item;
pub mod token;
pub mod uses;
