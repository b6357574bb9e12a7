//! Alphabet. Walk from the top left of a grid of capital letters, at most 20×20, never meeting a
//! letter twice. Print the most squares that such a walk can cover.
//!
//! Idea: depth-first search with the letters met so far in a bitmask, which also keeps the walk
//! off its own squares. What lies ahead depends only on the square and that mask, so each square
//! remembers the mask that it was last entered with, and prunes a repeat. That one word catches
//! the walks that differ only in a recent detour, at far less cost than a set of all states.
//!
//! Cost: O(3^26) as a bound, which edges and repeated letters keep out of reach; O(r·c) memory.

use algo::backtrack::{branch, search, show_grid, solution, Promising};
use algo::grid::{Cell, Grid};
use proconio::{input, marker::Bytes};

const SIDE: usize = 20;

struct Walk<'a> {
    grid: Grid,
    letters: &'a [Vec<u8>],
    last_entered_with: [[u32; SIDE]; SIDE],
    longest: u32,
}

fn bit(letter: u8) -> u32 {
    1 << (letter - b'A')
}

impl Walk<'_> {
    /// For a trace: the walk's head is in brackets, and a letter that it has met is in lower case.
    fn sign(&self, (r, c): Cell, head: Cell, met: u32) -> String {
        let letter = char::from(self.letters[r][c]);
        match ((r, c) == head, met & bit(letter as u8) != 0) {
            (true, _) => format!("[{letter}]"),
            (_, true) => letter.to_lowercase().to_string(),
            _ => letter.to_string(),
        }
    }

    fn extend(&mut self, cell: Cell, met: u32, length: u32) {
        show_grid(self.grid.rows, self.grid.columns, |r, c| {
            self.sign((r, c), cell, met)
        });
        if length > self.longest {
            solution();
            self.longest = length;
        }
        for (r, c) in self.grid.neighbours(cell) {
            let letter = char::from(self.letters[r][c]);
            let next = met | bit(self.letters[r][c]);
            let promising = next != met && next != self.last_entered_with[r][c];
            if let Promising(_node) = branch(format_args!("{letter} at ({r}, {c})"), promising) {
                self.last_entered_with[r][c] = next;
                self.extend((r, c), next, length + 1);
            }
        }
    }
}

fn main() {
    input! { r: usize, c: usize, letters: [Bytes; r] }
    let longest = search(|| {
        let mut walk = Walk {
            grid: Grid::new(r, c),
            letters: &letters,
            last_entered_with: [[0; SIDE]; SIDE],
            longest: 0,
        };
        walk.extend((0, 0), bit(letters[0][0]), 1);
        walk.longest
    });
    println!("{longest}");
}
