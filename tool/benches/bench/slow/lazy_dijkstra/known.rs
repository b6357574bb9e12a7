//! Ever shorter ways to a hub with many edges.

fn main() {
    let k = 99_999;
    let mut text = format!("{} {}\n", 2 * k + 2, 3 * k);
    for i in 1..=k {
        text += &format!("1 {} {i}\n{0} 2 {}\n2 {} 1000000\n", i + 2, 2 * (k - i) + 1, k + i + 2);
    }
    print!("{text}");
}
