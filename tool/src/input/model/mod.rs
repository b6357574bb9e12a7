//! An input's format, its limits, its values and their text.

pub mod format;
pub mod limits;
pub mod text;
pub mod value;
