//! Makes at most 45 random moves from the goal, none of which undoes the one before.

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

    let mut board: Vec<_> = (1..16).chain([0]).collect();
    let (mut gap, mut before): (usize, usize) = (15, 15);
    let length = if size > 25 { 45 } else { below(20 + size) };
    for _ in 0..length {
        let touches = |to: &usize| (gap / 4).abs_diff(to / 4) + (gap % 4).abs_diff(to % 4) == 1;
        let moves: Vec<_> = (0..16).filter(|&to| to != before).filter(touches).collect();
        (before, gap) = (gap, moves[below(moves.len())]);
        board.swap(before, gap);
    }
    board.chunks(4).for_each(|row| line(row.iter().copied()));
}
