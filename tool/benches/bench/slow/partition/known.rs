//! An even sum, whose half is odd, of even numbers.

fn main() {
    println!("39\n{}", ["2"; 39].join(" "));
}
