//! In how many ways can a floor be tiled when there is not a single domino?

use proconio::input;

fn count(at: usize, used: u32, dominoes: usize, h: usize, w: usize) -> u32 {
    if at == h * w {
        return 0;
    }
    let mut ways = count(at + 1, used, dominoes, h, w);
    let lay = |other: usize| match dominoes {
        1 => 1,
        _ => count(at + 1, used | 1 << other, dominoes - 1, h, w),
    };
    if used >> at & 1 == 0 && dominoes > 0 {
        if at % w + 1 < w && used >> (at + 1) & 1 == 0 {
            ways += lay(at + 1);
        }
        if at / w + 1 < h {
            ways += lay(at + w);
        }
    }
    ways
}

fn main() {
    input! { h: usize, w: usize, a: usize, _b: usize }
    println!("{}", count(0, 0, a, h, w));
}
