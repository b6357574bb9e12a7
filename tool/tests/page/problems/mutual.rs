//! Two players take one or two stones in turn, and whoever takes the last wins. Input: `4`.

fn first_wins(stones: u32) -> bool {
    (1..=stones.min(2)).any(|take| second_loses(stones - take))
}

fn second_loses(left: u32) -> bool {
    (1..=left.min(2)).all(|take| first_wins(left - take))
}

fn main() {
    proconio::input! { stones: u32 }
    println!("{}", first_wins(stones));
}
