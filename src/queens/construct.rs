//! One placement, with no search.

/// One placement of `n` queens, or `None` when there is none: for 2 and 3. O(n).
///
/// The queens climb two staircases of knight's moves, through the odd columns and then the even
/// ones. The staircases share a diagonal only when `n` mod 6 is 2 or 3, and moving a few queens
/// repairs that.
///
/// ```
/// use algo::queens::{construct, is_valid};
///
/// assert!(is_valid(&construct(99_999).unwrap()));
/// assert_eq!(construct(3), None);
/// ```
pub fn construct(n: usize) -> Option<Vec<usize>> {
    if n == 2 || n == 3 {
        return None;
    }
    let mut columns: Vec<usize> = (1..n).step_by(2).chain((0..n).step_by(2)).collect();
    let (odd, even) = columns.split_at_mut(n / 2);
    match n % 6 {
        2 => {
            even.swap(0, 1);
            even[2..].rotate_left(1);
        }
        3 => {
            odd.rotate_left(1);
            even.rotate_left(2);
        }
        _ => {}
    }
    Some(columns)
}
