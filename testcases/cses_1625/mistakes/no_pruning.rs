//! When a path has cut the free squares in two, how long does your search go on before it gives up?

use proconio::input;
use proconio::marker::Bytes;

fn count(at: usize, moves: &[u8], blocked: &mut [bool; 81]) -> u32 {
    if at == 64 || moves.is_empty() {
        return u32::from(at == 64 && moves.is_empty());
    }

    let mut ways = 0;
    blocked[at] = true;
    for (letter, to) in [
        (b'U', at - 9),
        (b'D', at + 9),
        (b'L', at - 1),
        (b'R', at + 1),
    ] {
        if !blocked[to] && (moves[0] == b'?' || moves[0] == letter) {
            ways += count(to, &moves[1..], blocked);
        }
    }
    blocked[at] = false;
    ways
}

fn main() {
    input! { moves: Bytes }
    let mut blocked = std::array::from_fn(|at| at / 9 % 8 == 0 || at % 9 % 8 == 0);
    println!("{}", count(10, &moves, &mut blocked));
}
