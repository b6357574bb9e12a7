//! Knocks down random walls until a path joins the corners.

fn has_path(mut maze: Vec<Vec<char>>) -> bool {
    let mut stack = vec![(0_usize, 0_usize)];
    while let Some((r, c)) = stack.pop() {
        if let Some(cell @ '1') = maze.get_mut(r).and_then(|row| row.get_mut(c)) {
            *cell = '*';
            stack.extend([
                (r + 1, c),
                (r, c + 1),
                (r.wrapping_sub(1), c),
                (r, c.wrapping_sub(1)),
            ]);
        }
    }
    maze.concat().ends_with(&['*'])
}

fn main() {
    let mut arguments = std::env::args().skip(1);
    let mut state: u64 = arguments.next().unwrap().parse().unwrap();
    let size = arguments
        .next()
        .map_or(8, |size| size.parse().unwrap_or(usize::MAX));
    let mut below = |bound: usize| {
        state = state
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1);
        (state >> 33) as usize % bound
    };

    let [n, m] = [0; 2].map(|_| (2 + below(size.max(1))).min(100));
    let mut maze = vec![vec!['0'; m]; n];
    (maze[0][0], maze[n - 1][m - 1]) = ('1', '1');
    while !has_path(maze.clone()) {
        (0..=n * m / 50).for_each(|_| maze[below(n)][below(m)] = '1');
    }
    println!("{n} {m}");
    for row in maze {
        println!("{}", String::from_iter(row));
    }
}
