//! How many times does your search reach one and the same set of shops?

use algo::backtrack::{branch, search, show, solution, Promising};
use algo::grid::{Cell, Grid};
use proconio::input;

fn total(houses: &[Cell], kept: &[Cell]) -> usize {
    let distance = |a: &Cell, b: &Cell| a.0.abs_diff(b.0) + a.1.abs_diff(b.1);
    let nearest = |house| kept.iter().map(|shop| distance(house, shop)).min();
    houses.iter().filter_map(nearest).sum()
}

fn choose(houses: &[Cell], shops: &[Cell], more: usize, kept: &mut Vec<Cell>) -> usize {
    show(|| format!("{kept:?}"));
    if more == 0 {
        solution();
        return total(houses, kept);
    }
    let mut least = usize::MAX;
    for &shop in shops {
        if let Promising(_node) = branch(shop, !kept.contains(&shop)) {
            kept.push(shop);
            least = least.min(choose(houses, shops, more - 1, kept));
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
