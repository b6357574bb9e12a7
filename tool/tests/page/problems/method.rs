//! N-Queens in a struct that is not `Debug`. Input: `4`.

struct Solver {
    n: usize,
    board: Vec<Vec<char>>,
    columns: Vec<bool>,
    count: u32,
}

impl Solver {
    fn is_safe(&self, row: usize, column: usize) -> bool {
        let attacks = |r: usize, c: usize| self.board[r][c] == 'Q' && row - r == column.abs_diff(c);
        !self.columns[column] && !(0..row).any(|r| (0..self.n).any(|c| attacks(r, c)))
    }

    fn place(&mut self, row: usize) {
        if row == self.n {
            self.count += 1;
            return;
        }
        for column in 0..self.n {
            if self.is_safe(row, column) {
                self.board[row][column] = 'Q';
                self.columns[column] = true;
                self.place(row + 1);
                self.columns[column] = false;
                self.board[row][column] = '.';
            }
        }
    }
}

fn main() {
    proconio::input! { n: usize }
    let mut solver = Solver { n, board: vec![vec!['.'; n]; n], columns: vec![false; n], count: 0 };
    solver.place(0);
    println!("{}", solver.count);
}
