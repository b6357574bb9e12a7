//! Seeing a search: run a solution that records itself, and read what it recorded.

mod calls;
mod comparison;
pub mod estimate;
mod input;
pub mod journal;
pub mod model;
pub mod page;
mod record;
mod saved;
mod tracer;
mod tree;
mod walks;

pub use self::calls::recursions;
pub use self::comparison::{Comparison, Saving};
pub use self::input::{Feed, Source};
pub use self::journal::Subject;
pub use self::model::Trace;
pub use self::record::{Options, Recording, record};
pub use self::saved::check_replaceable;
pub use self::tracer::{Rival, Tracer};
