//! Where a solution's time goes, and on which input.
//!
//! Counts and samples come from edited copies of the solution. A verdict never does.

mod copy;
mod grammar;
mod instrument;
mod meter;

pub use self::meter::{Meter, Reading};
