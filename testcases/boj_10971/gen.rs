//! Lays one round trip through all the cities, and adds other roads at random.

fn line(values: impl Iterator<Item = usize>) {
    let words: Vec<_> = values.map(|value| value.to_string()).collect();
    println!("{}", words.join(" "));
}

fn main() {
    let mut arguments = std::env::args().skip(1);
    let mut state: u64 = arguments.next().unwrap().parse().unwrap();
    let size = arguments
        .next()
        .map_or(8, |size| size.parse().unwrap_or(usize::MAX));
    let mut below = |bound: usize| {
        state = state
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1);
        (state >> 33) as usize % bound
    };

    let n = size.clamp(2, 10);
    let (lowest, highest) = [(1, 3), (1, 1_000_000), (999_998, 1_000_000)][below(3)];
    let density = below(5);
    let mut place: Vec<_> = (0..n).collect();
    (1..n).for_each(|i| place.swap(i, below(i + 1)));
    println!("{n}");
    for from in 0..n {
        line((0..n).map(|to| {
            let on_trip = place[to] == (place[from] + 1) % n;
            let road = on_trip || (from != to && below(4) < density);
            usize::from(road) * (lowest + below(highest - lowest + 1))
        }));
    }
}
