//! Drills: solving a problem afresh, with its solution in `problems/` as the reference.
//!
//! The [`history`] holds what happened, [`Progress`] follows from it, and the [`ladder`] says what
//! comes next. An [`attempt`] is the file that is written, [`check`] judges it, and [`round`]
//! says what each step counts for.

pub mod attempt;
pub mod check;
mod date;
pub mod history;
pub mod ladder;
mod progress;
pub mod round;

pub use self::date::Date;
pub use self::progress::{Grade, Progress, Readiness};
