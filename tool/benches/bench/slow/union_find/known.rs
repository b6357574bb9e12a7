//! Each edge starts at the first vertex, which sinks ever deeper.

fn main() {
    let edges: String = (2..=200_000).map(|v| format!("1 {v}\n")).collect();
    print!("200000 199999\n{edges}");
}
