//! Draws numbers and operators, and lowers numbers until no order leaves ±10^9 on the way.

use algo::generator::{line, Generator};

fn stays_small(value: i64, numbers: &[usize], counts: [usize; 4]) -> bool {
    let fits = |kind: usize| {
        let (x, mut left) = (numbers[0] as i64, counts);
        left[kind] -= 1;
        let next = [value + x, value - x, value * x, value / x][kind];
        next.abs() <= 1_000_000_000 && stays_small(next, &numbers[1..], left)
    };
    (0..4).filter(|&kind| counts[kind] > 0).all(fits)
}

fn main() {
    let mut random = Generator::from_arguments();
    let n = random.size(2..=11);
    let (lowest, highest) = random.choose(&[(1, 3), (1, 10), (1, 100), (90, 100)]);
    let mut numbers = Vec::from_iter((0..n).map(|_| lowest + random.below(highest - lowest + 1)));
    // With only one or two kinds of operator, every result is an extreme one.
    let kinds = random.permutation(4);
    let (used, mut counts) = (random.choose(&[1, 2, 4, 4]), [0; 4]);
    (1..n).for_each(|_| counts[random.choose(&kinds[..used])] += 1);
    while !stays_small(numbers[0] as i64, &numbers[1..], counts) {
        let number = &mut numbers[random.below(n)];
        *number -= *number / 2;
    }
    println!("{n}");
    line(numbers);
    line(counts);
}
