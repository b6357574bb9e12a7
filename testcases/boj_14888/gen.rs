//! Draws numbers and operators until no order of them leaves ±10^9 on the way.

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
    loop {
        let highest = random.choose(&[3, 10, 100]);
        let numbers: Vec<_> = (0..n).map(|_| 1 + random.below(highest)).collect();
        let mut counts = [0; 4];
        (1..n).for_each(|_| counts[random.below(4)] += 1);
        if stays_small(numbers[0] as i64, &numbers[1..], counts) {
            println!("{n}");
            line(numbers);
            return line(counts);
        }
    }
}
