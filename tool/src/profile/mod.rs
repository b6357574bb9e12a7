//! Where a solution's time goes, and on which input.
//!
//! Counts and samples come from edited copies of the solution. A verdict never does.

mod allowance;
mod climb;
mod copy;
mod edits;
mod fit;
mod grammar;
mod growth;
mod hot;
mod instrument;
mod meter;
mod records;
mod scaling;
mod search;
mod stage;
mod store;
mod traps;

pub use self::climb::Climb;
pub use self::fit::{Law, Point};
pub use self::growth::{Growth, growth};
pub use self::hot::{HotLine, hot_lines};
pub use self::meter::{Meter, Reading};
pub use self::scaling::{Scaling, Specimen};
pub use self::search::{Progress, Search, Slowest, search};
pub use self::store::store;
pub use self::traps::Trap;
