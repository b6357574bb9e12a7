//! An open grid whose goal is walled in.

fn main() {
    let floor = ".".repeat(28);
    print!("30 30\n{}{floor}.#\n{floor}#.\n", format!("{floor}..\n").repeat(28));
}
