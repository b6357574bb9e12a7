//! Chicken delivery. A city has at most 100 houses and 13 shops. Keep m shops, so that the
//! Manhattan distances from each house to its nearest have the least sum, and print it.
//!
//! Idea: choose, then measure. Nothing blocks a way, so a distance is a formula and needs no
//! search. Taking shops in the order of their list makes each set once, and not m! times.
//!
//! Cost: O(houses · m) for each of the C(13, 6) = 1,716 sets at most.

use algo::backtrack::{branch, search, show, solution, Promising};
use algo::grid::{Cell, Grid};
use proconio::input;

fn total(houses: &[Cell], kept: &[Cell]) -> usize {
    let distance = |a: &Cell, b: &Cell| a.0.abs_diff(b.0) + a.1.abs_diff(b.1);
    let nearest = |house| kept.iter().map(|shop| distance(house, shop)).min();
    houses.iter().filter_map(nearest).sum()
}

/// The least total after keeping `more` of `shops` as well.
fn choose(houses: &[Cell], shops: &[Cell], more: usize, kept: &mut Vec<Cell>) -> usize {
    show(|| format!("{kept:?}"));
    if more == 0 {
        solution();
        return total(houses, kept);
    }
    let mut least = usize::MAX;
    for (index, &shop) in shops.iter().enumerate() {
        if let Promising(_node) = branch(shop, index + more <= shops.len()) {
            kept.push(shop);
            least = least.min(choose(houses, &shops[index + 1..], more - 1, kept));
            kept.pop();
        }
    }
    least
}

fn main() {
    input! { n: usize, m: usize, city: [[u8; n]; n] }
    let [houses, shops] = [1, 2].map(|kind| {
        let cells = Grid::new(n, n).cells();
        Vec::from_iter(cells.filter(|&(r, c)| city[r][c] == kind))
    });
    println!("{}", search(|| choose(&houses, &shops, m, &mut Vec::new())));
}
