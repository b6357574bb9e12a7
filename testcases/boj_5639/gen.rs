//! Splits sorted keys at a root, again and again: anywhere, at either end, or always at the last.

fn main() {
    let mut arguments = std::env::args().skip(1);
    let mut state: u64 = arguments.next().unwrap().parse().unwrap();
    let size = arguments
        .next()
        .map_or(8, |size| size.parse().unwrap_or(usize::MAX));
    let style = state % 3;
    let mut below = |bound: usize| {
        state = state
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1);
        (state >> 33) as usize % bound
    };

    let n = size.clamp(1, 10_000);
    let (mut spans, mut roots) = (vec![(0, n)], Vec::new());
    while let Some((start, end)) = spans.pop() {
        let root = match style {
            0 => start + below(end - start),
            1 => [start, end - 1][below(2)],
            _ => end - 1,
        };
        roots.push(root);
        let sides = [(root + 1, end), (start, root)];
        spans.extend(sides.into_iter().filter(|(start, end)| start < end));
    }
    let gap = [1, 999_999 / n][below(2)];
    for root in roots {
        println!("{}", root * gap + 1 + below(gap));
    }
}
