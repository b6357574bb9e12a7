//! Knocks down random walls until a path joins the corners.

use algo::generator::Generator;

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
    let mut random = Generator::from_arguments();
    let [n, m] = [0; 2].map(|_| (2 + random.below(random.size(1..=usize::MAX))).min(100));
    let mut maze = vec![vec!['0'; m]; n];
    (maze[0][0], maze[n - 1][m - 1]) = ('1', '1');
    while !has_path(maze.clone()) {
        (0..=n * m / 50).for_each(|_| maze[random.below(n)][random.below(m)] = '1');
    }
    println!("{n} {m}");
    for row in maze {
        println!("{}", String::from_iter(row));
    }
}
