//! What a problem's samples tell of its input.

pub mod limits;
