//! Accepts any line of all the students that keeps every pair in order.

use algo::checker::{check, require};

fn main() {
    check(|input, output, _| {
        let (n, m): (usize, usize) = (input.read()?, input.read()?);
        let mut places = vec![0; n + 1];
        for (place, student) in output.distinct(n, 1..=n)?.into_iter().enumerate() {
            places[student] = place;
        }
        for _ in 0..m {
            let (a, b) = (input.integer(1..=n)?, input.integer(1..=n)?);
            require(places[a] < places[b], format!("{a} must stand before {b}"))?;
        }
        Ok(())
    })
}
