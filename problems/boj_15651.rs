//! N and M (3). List all sequences of m values from 1 to n ≤ 7, in lexicographic order.
//!
//! Idea: every choice is promising, so this is the whole state-space tree that the other
//! "N and M" problems prune. The work is in the printing: the sequence is kept as the text of
//! its line, so a solution costs one copy and no formatting.
//!
//! Cost: O(m) for each of the n^m ≤ 823,543 lines.

use algo::backtrack::{branch, search, show, solution, Promising};
use proconio::input;

/// Appends `rest` more values to `line`, in which each value has a space after it.
fn extend(n: u8, rest: u8, line: &mut String, output: &mut String) {
    show(|| line.trim_end());
    if rest == 0 {
        solution();
        output.push_str(line.trim_end());
        output.push('\n');
        return;
    }
    for value in 1..=n {
        if let Promising(_node) = branch(value, true) {
            line.extend([char::from(b'0' + value), ' ']);
            extend(n, rest - 1, line, output);
            line.truncate(line.len() - 2);
        }
    }
}

fn main() {
    input! { n: u8, m: u8 }
    let output = search(|| {
        let mut output = String::new();
        extend(n, m, &mut String::new(), &mut output);
        output
    });
    print!("{output}");
}
