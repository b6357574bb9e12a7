//! Reveals the queens of one full board, in random order, at least until no other board fits.

fn boards(rows: usize) -> Vec<Vec<usize>> {
    if rows == 0 {
        return vec![Vec::new()];
    }
    let mut longer = Vec::new();
    for board in boards(rows - 1) {
        for column in 0..8 {
            let mut above = board.iter().rev().zip(1..);
            if above.all(|(&other, distance)| other != column && other.abs_diff(column) != distance)
            {
                longer.push([&board[..], &[column]].concat());
            }
        }
    }
    longer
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

    let mut fitting = boards(8);
    let board = fitting[below(fitting.len())].clone();
    let least = 1 + below(size.clamp(1, 8));
    let (mut hidden, mut given) = (Vec::from_iter(0..8), Vec::new());
    while fitting.len() > 1 || given.len() < least {
        let row = hidden.swap_remove(below(hidden.len()));
        fitting.retain(|other| other[row] == board[row]);
        given.push(format!("{row} {}", board[row]));
    }
    println!("{}\n{}", given.len(), given.join("\n"));
}
