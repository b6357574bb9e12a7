//! Which cells does your search look at from a cabbage in the far corner of the largest field?

use proconio::input;

fn pull_patch(field: &mut [Vec<bool>], start: (usize, usize)) {
    let mut stack = vec![start];
    while let Some((x, y)) = stack.pop() {
        if std::mem::take(&mut field[x][y]) {
            stack.extend([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]);
        }
    }
}

fn main() {
    input! { t: usize }
    for _ in 0..t {
        input! { _width: usize, _height: usize, k: usize, cabbages: [(usize, usize); k] }
        let mut field = vec![vec![false; 51]; 51];
        for &(x, y) in &cabbages {
            field[x + 1][y + 1] = true;
        }
        let mut worms = 0;
        for (x, y) in cabbages {
            if field[x + 1][y + 1] {
                pull_patch(&mut field, (x + 1, y + 1));
                worms += 1;
            }
        }
        println!("{worms}");
    }
}
