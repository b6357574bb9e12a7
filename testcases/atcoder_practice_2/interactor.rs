//! Answers comparisons. A case holds `N Q`, and then the hidden order, lightest first.

use algo::checker::{interact, require, send};

fn main() {
    interact(|input, solution| {
        let (n, q, order): (usize, usize, String) = (input.read()?, input.read()?, input.read()?);
        send(format!("{n} {q}"));
        for asked in 0.. {
            let mark: char = solution.read()?;
            if mark == '!' {
                break;
            }
            require(mark == '?', format!("expected ? or !, found {mark}"))?;
            require(asked < q, format!("more than {q} questions"))?;
            let (a, b): (char, char) = (solution.read()?, solution.read()?);
            let valid = a != b && order.contains(a) && order.contains(b);
            require(
                valid,
                format!("{a} and {b} are not two of the first {n} letters"),
            )?;
            send(if order.find(a) < order.find(b) {
                '<'
            } else {
                '>'
            });
        }
        let guess: String = solution.read()?;
        require(guess == order, format!("the order is {order}, not {guess}"))?;
        solution.end()
    })
}
