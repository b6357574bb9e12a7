//! Lays one round trip through all the cities, and adds other roads at random.

use algo::generator::{line, Generator};

fn main() {
    let mut random = Generator::from_arguments();
    let n = random.size(2..=10);
    let (lowest, highest) = random.choose(&[(1, 3), (1, 1_000_000), (999_998, 1_000_000)]);
    let density = random.below(5);
    let place = random.permutation(n);
    println!("{n}");
    for from in 0..n {
        line((0..n).map(|to| {
            let on_trip = place[to] == (place[from] + 1) % n;
            let road = on_trip || (from != to && random.below(4) < density);
            usize::from(road) * (lowest + random.below(highest - lowest + 1))
        }));
    }
}
