//! All differ, and have one length.

fn main() {
    let letters = |i: u32| -> String { format!("{i:010}").bytes().map(|digit| char::from(digit - b'0' + b'a')).collect() };
    let names: String = (0..100_000).map(|i| letters(i) + "\n").collect();
    print!("100000\n{names}");
}
