//! Scatters empty cells and ripe tomatoes over a box; one random cell always holds a tomato.
//! One largest box in three is a winding corridor instead, which takes half a million days.

use algo::generator::Generator;

fn main() {
    let mut random = Generator::from_arguments();
    let size = random.size(1..=1000);
    let is_winding = size >= 1000 && random.seed() % 3 == 0;
    let [columns, rows] = [0; 2].map(|_| {
        if size >= 1000 {
            1000
        } else {
            2 + random.below(size)
        }
    });
    let mut cells = vec!["0"; columns * rows];
    for value in ["-1", "1"] {
        let count = random.choose(&[1, 3, columns * rows / 4, columns * rows]);
        (0..random.below(count + 1)).for_each(|_| cells[random.below(columns * rows)] = value);
    }
    cells[random.below(columns * rows)] = ["0", "1", "1"][random.below(3)];
    if is_winding {
        for (r, row) in cells.chunks_mut(columns).enumerate() {
            row.fill(["0", "-1"][r % 2]);
            row[[0, columns - 1][r / 2 % 2]] = "0";
        }
        cells[columns - 1] = "1";
    }
    println!("{columns} {rows}");
    for row in cells.chunks(columns) {
        println!("{}", row.join(" "));
    }
}
