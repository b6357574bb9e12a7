//! Splits sorted keys at a root, again and again: anywhere, at either end, or always at the last.

use algo::generator::Generator;

fn main() {
    let mut random = Generator::from_arguments();
    let style = random.seed() % 3;
    let n = random.size(1..=10_000);
    let (mut spans, mut roots) = (vec![(0, n)], Vec::new());
    while let Some((start, end)) = spans.pop() {
        let root = match style {
            0 => start + random.below(end - start),
            1 => random.choose(&[start, end - 1]),
            _ => end - 1,
        };
        roots.push(root);
        let sides = [(root + 1, end), (start, root)];
        spans.extend(sides.into_iter().filter(|(start, end)| start < end));
    }
    let gap = random.choose(&[1, 999_999 / n]);
    for root in roots {
        println!("{}", root * gap + 1 + random.below(gap));
    }
}
