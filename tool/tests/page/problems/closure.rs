//! Counts the subsets with a given sum, by a closure that is handed itself. Input: `3 3  1 2 3`.

struct Recursive<'a>(&'a dyn Fn(&Recursive, usize, i32, &mut Vec<i32>) -> u32);

fn main() {
    proconio::input! { n: usize, target: i32, numbers: [i32; n] }
    let subsets = |again: &Recursive, index: usize, sum: i32, chosen: &mut Vec<i32>| {
        if index == n {
            return u32::from(sum == target);
        }
        chosen.push(numbers[index]);
        let with = (again.0)(again, index + 1, sum + numbers[index], chosen);
        chosen.pop();
        with + (again.0)(again, index + 1, sum, chosen)
    };
    println!("{}", subsets(&Recursive(&subsets), 0, 0, &mut Vec::new()));
}
