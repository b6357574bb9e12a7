//! Draws numbers and operators until no order of them leaves ±10^9 on the way.

fn line(values: impl Iterator<Item = usize>) {
    let words: Vec<_> = values.map(|value| value.to_string()).collect();
    println!("{}", words.join(" "));
}

fn stays_small(value: i64, numbers: &[usize], counts: [usize; 4]) -> bool {
    let fits = |kind: usize| {
        let (number, mut left) = (numbers[0] as i64, counts);
        left[kind] -= 1;
        let next = [
            value + number,
            value - number,
            value * number,
            value / number,
        ][kind];
        next.abs() <= 1_000_000_000 && stays_small(next, &numbers[1..], left)
    };
    (0..4).filter(|&kind| counts[kind] > 0).all(fits)
}

fn main() {
    let mut arguments = std::env::args().skip(1);
    let mut state: u64 = arguments.next().unwrap().parse().unwrap();
    let size = arguments
        .next()
        .map_or(8, |size| size.parse().unwrap_or(usize::MAX));
    let mut below = |bound: usize| {
        state = state
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1);
        (state >> 33) as usize % bound
    };

    let n = size.clamp(2, 11);
    loop {
        let highest = [3, 10, 100][below(3)];
        let numbers: Vec<_> = (0..n).map(|_| 1 + below(highest)).collect();
        let mut counts = [0; 4];
        (1..n).for_each(|_| counts[below(4)] += 1);
        if stays_small(numbers[0] as i64, &numbers[1..], counts) {
            println!("{n}");
            line(numbers.into_iter());
            return line(counts.into_iter());
        }
    }
}
