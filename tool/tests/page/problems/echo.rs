//! Makes each line of the input a node's label and state, and then panics with the first.

use algo::backtrack::{branch, search, show, Promising};

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    search(|| {
        for line in input.lines() {
            if let Promising(_node) = branch(format_args!("{line}"), true) {
                show(|| line);
            }
        }
    });
    panic!("{}", input.lines().next().unwrap());
}
