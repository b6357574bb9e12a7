//! Offers random edges, or those of a chain, and keeps each that leaves both degrees within 10.

use algo::generator::Generator;

fn main() {
    let mut random = Generator::from_arguments();
    let style = random.seed() % 3;
    let n = random.size(1..=200_000);
    let offers = match style {
        0 => n - 1,
        1 => random.below(2 * n),
        _ => 10 * n,
    };
    // Edges between near vertices close many cycles.
    let reach = random.choose(&[n, n.min(12)]);
    let (mut neighbours, mut edges) = (vec![Vec::new(); n], Vec::new());
    for offer in 0..offers {
        let a = if style == 0 { offer } else { random.below(n) };
        let b = (a + 1 + if style == 0 { 0 } else { random.below(reach) }) % n;
        let room = edges.len() < 200_000 && neighbours[a].len() < 10 && neighbours[b].len() < 10;
        if room && a != b && !neighbours[a].contains(&b) {
            neighbours[a].push(b);
            neighbours[b].push(a);
            edges.push(format!("{} {}\n", a + 1, b + 1));
        }
    }
    print!("{n} {}\n{}", edges.len(), edges.concat());
}
