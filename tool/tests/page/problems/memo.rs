//! The ways to climb stairs by ones and twos, with a memo table and a counter. Input: `5`.

fn ways(n: usize, memo: &mut Vec<Option<u64>>, calls: &mut u32) -> u64 {
    *calls += 1;
    if n < 2 {
        return 1;
    }
    if let Some(known) = memo[n] {
        return known;
    }
    let total = ways(n - 1, memo, calls) + ways(n - 2, memo, calls);
    memo[n] = Some(total);
    total
}

fn main() {
    proconio::input! { n: usize }
    println!("{}", ways(n, &mut vec![None; n + 1], &mut 0));
}
