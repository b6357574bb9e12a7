//! A chain whose colours all differ.

fn main() {
    let up_to = |n: u32| Vec::from_iter((1..=n).map(|i| i.to_string())).join(" ");
    println!("200000\n{}\n{}", up_to(199_999), up_to(200_000));
}
