//! Just enough of Rust's grammar to cut source into pieces without disturbing its layout.
//!
//! Everything here works on token trees, so it serves the inside of macros as well, where a
//! full parser has nothing to say.

pub mod brute;
pub mod cfg;
pub mod chain;
pub mod edit;
pub mod expand;
pub mod item;
pub mod template;
pub mod token;
pub mod uses;

/// Whether some edition keeps this word from naming a variable.
pub fn is_keyword(word: &str) -> bool {
    const KEYWORDS: &str = "abstract as async await become box break const continue crate do dyn else enum \
        extern false final fn for gen if impl in let loop macro match mod move mut override priv pub ref \
        return self static struct super trait true try type typeof unsafe unsized use virtual where while yield";
    KEYWORDS.split(' ').any(|keyword| keyword == word)
}
