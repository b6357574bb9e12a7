//! A floor has at most 16 squares. How long can one of its sides be?

use proconio::input;

fn count(at: usize, floor: &mut [[bool; 4]; 4], dominoes: usize, h: usize, w: usize) -> u32 {
    if at == h * w {
        return u32::from(dominoes == 0);
    }
    let (r, c) = (at / w, at % w);
    let mut ways = count(at + 1, floor, dominoes, h, w);
    for (y, x) in [(r, c + 1), (r + 1, c)] {
        if dominoes > 0 && y < h && x < w && !floor[r][c] && !floor[y][x] {
            floor[y][x] = true;
            ways += count(at + 1, floor, dominoes - 1, h, w);
            floor[y][x] = false;
        }
    }
    ways
}

fn main() {
    input! { h: usize, w: usize, a: usize, _b: usize }
    println!("{}", count(0, &mut [[false; 4]; 4], a, h, w));
}
