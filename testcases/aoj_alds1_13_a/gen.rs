//! Reveals the queens of one full board, in random order, at least until no other board fits.

use algo::generator::Generator;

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
    let mut random = Generator::from_arguments();
    let mut fitting = boards(8);
    let board = random.choose(&fitting);
    let least = 1 + random.below(random.size(1..=8));
    let (mut hidden, mut given) = (Vec::from_iter(0..8), Vec::new());
    while fitting.len() > 1 || given.len() < least {
        let row = hidden.swap_remove(random.below(hidden.len()));
        fitting.retain(|other| other[row] == board[row]);
        given.push(format!("{row} {}", board[row]));
    }
    println!("{}\n{}", given.len(), given.join("\n"));
}
