//! N-Queens: `n` queens on an `n` × `n` board, no two in one row, column or diagonal.
//!
//! A placement lists the column of the queen in each row. The board with `n` = 0 has one
//! placement, the empty one.
//!
//! ```
//! use algo::queens;
//!
//! assert_eq!(queens::count(6), 4);
//! assert!(queens::placements(6).all(|columns| queens::is_valid(&columns)));
//! ```

mod board;
mod construct;
mod count;
mod placements;

pub use board::is_valid;
pub use construct::construct;
pub use count::{count, Counter, Kernel, Progress, MAX_N, MAX_SHARDS};
pub use placements::{placements, Placements};
