//! Offers random edges, or those of a chain, and keeps each that leaves both degrees within 10.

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

    let n = size.clamp(1, 200_000);
    let offers = match style {
        0 => n - 1,
        1 => below(2 * n),
        _ => 10 * n,
    };
    // Edges between near vertices close many cycles.
    let reach = [n, n.min(12)][below(2)];
    let (mut neighbours, mut edges) = (vec![Vec::new(); n], Vec::new());
    for offer in 0..offers {
        let a = if style == 0 { offer } else { below(n) };
        let b = (a + 1 + if style == 0 { 0 } else { below(reach) }) % n;
        let room = edges.len() < 200_000 && neighbours[a].len() < 10 && neighbours[b].len() < 10;
        if room && a != b && !neighbours[a].contains(&b) {
            neighbours[a].push(b);
            neighbours[b].push(a);
            edges.push(format!("{} {}\n", a + 1, b + 1));
        }
    }
    print!("{n} {}\n{}", edges.len(), edges.concat());
}
