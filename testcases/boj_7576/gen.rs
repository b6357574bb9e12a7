//! Scatters empty cells and ripe tomatoes over a box; one random cell always holds a tomato.
//! One largest box in three is a winding corridor instead, which takes half a million days.

fn main() {
    let mut arguments = std::env::args().skip(1);
    let mut state: u64 = arguments.next().unwrap().parse().unwrap();
    let size = arguments
        .next()
        .map_or(8, |size| size.parse().unwrap_or(usize::MAX));
    let is_winding = size >= 1000 && state % 3 == 0;
    let mut below = |bound: usize| {
        state = state
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1);
        (state >> 33) as usize % bound
    };

    let [columns, rows] = [0; 2].map(|_| {
        if size >= 1000 {
            1000
        } else {
            2 + below(size.max(1))
        }
    });
    let mut cells = vec!["0"; columns * rows];
    for value in ["-1", "1"] {
        let count = [1, 3, columns * rows / 4, columns * rows][below(4)];
        (0..below(count + 1)).for_each(|_| cells[below(columns * rows)] = value);
    }
    cells[below(columns * rows)] = ["0", "1", "1"][below(3)];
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
