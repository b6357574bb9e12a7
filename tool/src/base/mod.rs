//! What any part of the tool may need, and knows nothing of contests.

pub mod characters;
pub mod clipboard;
pub mod diff;
pub mod files;
pub mod fingerprint;
pub mod names;
pub mod random;
pub mod shell;
pub(crate) mod syntax;
