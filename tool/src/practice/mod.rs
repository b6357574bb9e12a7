//! Drills: solving a problem afresh, with its solution in `problems/` as the reference.
//!
//! The [`history`] holds what happened, [`Progress`] follows from it, and the [`ladder`] says what
//! comes next. An [`attempt`] is the file that is written, [`check`] judges it by an [`exam`]
//! and holds it against the known [`mistakes`], and [`round`] says what each step counts for.

pub mod attempt;
pub mod check;
mod date;
mod desk;
pub mod exam;
pub mod history;
pub mod ladder;
pub mod mistakes;
mod papers;
mod progress;
pub mod round;
pub mod slowness;

pub use self::date::Date;
pub use self::progress::{Grade, Progress, Readiness};
