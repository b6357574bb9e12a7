//! Shuffles a full grid's digits, rows and columns in ways that keep it valid, and blanks squares.

fn line(values: impl Iterator<Item = usize>) {
    let words: Vec<_> = values.map(|value| value.to_string()).collect();
    println!("{}", words.join(" "));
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

    let mut shuffled = |n: usize| {
        let mut order: Vec<_> = (0..n).collect();
        (1..n).for_each(|i| order.swap(i, below(i + 1)));
        order
    };
    let (digits, turns) = (shuffled(9), shuffled(81));
    let [rows, columns] = [0; 2].map(|_| {
        let mut lines = Vec::new();
        for band in shuffled(3) {
            lines.extend(shuffled(3).iter().map(|line| 3 * band + line));
        }
        lines
    });
    let blanks = 6 * size.min(10) + below(6);
    for r in rows {
        line(columns.iter().map(|c| {
            let digit = 1 + digits[(3 * r + r / 3 + c) % 9];
            usize::from(turns[9 * r + c] >= blanks) * digit
        }));
    }
}
