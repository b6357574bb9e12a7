//! The shipped checkers and interactor, on answers that the shipped solutions would not give.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use tempfile::TempDir;

use crate::support::{Finished, bonsai_in_repository, repository};

fn rustc(source: &Path, output: &Path, arguments: &[&str]) {
    let mut command = Command::new("rustc");
    command
        .args(["--edition=2024", "-Dwarnings"])
        .args(arguments);
    Finished::of(command.arg(source).arg("-o").arg(output)).status(0);
}

/// The library's modules that checkers use, which need no crate and so no Cargo.
static LIBRARY: LazyLock<PathBuf> = LazyLock::new(|| {
    let library = Path::new(env!("CARGO_TARGET_TMPDIR")).join("libalgo.rlib");
    let root = library.with_extension("rs");
    let modules = ["checker", "queens"].map(|name| {
        let path = repository().join(format!("src/{name}/mod.rs"));
        format!("#[path = {path:?}] pub mod {name};\n")
    });
    fs::write(&root, modules.concat()).unwrap();
    rustc(&root, &library, &["--crate-type=lib", "--crate-name=algo"]);
    library
});

/// A checker or interactor, with one case.
struct Judge(TempDir);

impl Judge {
    fn new(source: &str, input: &str, answer: &str) -> Self {
        let folder = TempDir::new().unwrap();
        let library = format!("--extern=algo={}", LIBRARY.display());
        rustc(
            &repository().join("testcases").join(source),
            &folder.path().join("judge"),
            &[&library],
        );
        let judge = Self(folder);
        judge.write("input", input).write("answer", answer);
        judge
    }

    fn write(&self, name: &str, text: &str) -> &Self {
        fs::write(self.0.path().join(name), text).unwrap();
        self
    }

    /// A checker finds `output` in a file, and an interactor on its standard input.
    fn run(&self, output: &str) -> Finished {
        self.write("output", output);
        let path = |name| self.0.path().join(name);
        let mut command = Command::new(path("judge"));
        command.args(["input", "output", "answer"].map(path));
        Finished::of(command.stdin(File::open(path("output")).unwrap()))
    }

    /// Also checks that `output` is wrong when it is cut short, extended or garbled.
    #[track_caller]
    fn accepts(&self, output: &str) -> &Self {
        self.run(output).status(0);
        let (start, _) = output.trim().rsplit_once(' ').unwrap_or_default();
        for end in ["", " x", " -7", " 99999999999999999999"] {
            self.run(&format!("{start}{end}")).status(1);
        }
        self.rejects("", "found the end")
            .rejects(&format!("{output} 1"), "nothing more")
    }

    #[track_caller]
    fn rejects(&self, output: &str, reason: &str) -> &Self {
        self.run(output).status(1).stderr_has(reason);
        self
    }
}

fn grid(size: usize, cell: impl Fn(usize, usize) -> usize) -> String {
    (0..size * size)
        .map(|i| format!("{} ", cell(i / size, i % size)))
        .collect()
}

#[test]
fn a_sudoku_keeps_its_clues_and_repeats_nothing() {
    let valid = |shift| grid(9, move |r, c| (r * shift + r / 3 + c) % 9 + 1);
    Judge::new(
        "boj_2580/checker.rs",
        &grid(9, |r, c| usize::from(r + c == 0)),
        &valid(3),
    )
    .accepts(&valid(6))
    .rejects(
        &grid(9, |r, c| (r * 3 + r / 3 + c + 1) % 9 + 1),
        "was given as 1",
    )
    .rejects(&grid(9, |_, _| 1), "in its row")
    .rejects(&grid(9, |_, c| c + 1), "in its column")
    .rejects(&grid(9, |r, c| (r + c) % 9 + 1), "in its box");
}

#[test]
fn queens_share_no_line() {
    Judge::new("boj_3344/checker.rs", "8", "")
        .accepts("1 5 8 6 3 7 2 4")
        .rejects("0 4 7 5 2 6 1 3", "in 1..=8")
        .rejects("1 5 8 6 3 7 2 2", "twice")
        .rejects("1 2 3 4 5 6 7 8", "diagonal")
        .rejects("8 7 6 5 4 3 2 1", "diagonal");
}

#[test]
fn a_tour_starts_on_its_square_and_moves_as_a_knight() {
    let tour = fs::read_to_string(repository().join("testcases/cses_1689/corner.out")).unwrap();
    let steps: Vec<usize> = tour
        .split_whitespace()
        .map(|step| step.parse().unwrap())
        .collect();
    let judge = Judge::new("cses_1689/checker.rs", "1 1", &tour);
    judge
        .accepts(&grid(8, |r, c| steps[8 * c + r]))
        .rejects(&grid(8, |r, c| 8 * r + c + 1), "no knight's move")
        .rejects(&grid(8, |r, c| steps[8 * r + c].min(63)), "twice")
        .write("input", "8 1")
        .accepts(&grid(8, |r, c| steps[8 * r + 7 - c]))
        .rejects(
            &grid(8, |r, c| steps[8 * (7 - r) + c]),
            "must start in column 8, row 1",
        );
}

#[test]
fn a_shortest_path_is_real_and_shortest() {
    let input = "4 6 0 3  0 1 1  1 3 1  0 2 0  2 3 2  0 3 5  2 0 0";
    let judge = Judge::new("lc_shortest_path/checker.rs", input, "2 2 0 1 1 3");
    judge
        .accepts("2 2 0 2 2 3")
        .rejects("-1", "there is a path")
        .rejects("5 1 0 3", "worse")
        .rejects("2 1 0 3", "length is 5")
        .rejects("2 2 0 2 1 3", "jumps")
        .rejects("2 3 0 1 1 2 2 3", "no edge")
        .rejects("5 3 0 2 2 0 0 3", "returns")
        .rejects("1 1 0 1", "ends at 1");
    for faulty in ["5 1 0 3", "-1", "", "x"] {
        judge.write("answer", faulty).run("2 2 0 2 2 3").status(3);
    }
}

#[test]
fn components_are_whole_and_in_order() {
    Judge::new(
        "lc_scc/checker.rs",
        "4 3  0 1  1 0  1 2",
        "3  2 0 1  1 2  1 3",
    )
    .accepts("3  1 3  2 1 0  1 2")
    .rejects("3  1 2  2 0 1  1 3", "earlier line")
    .rejects("4  1 0  1 1  1 2  1 3", "earlier line")
    .rejects("2  3 0 1 2  1 3", "worse")
    .rejects("3  2 0 1  1 2  1 2", "twice")
    .rejects("2  2 0 1  1 2", "missing");
}

#[test]
fn a_directed_cycle_follows_its_edges() {
    Judge::new(
        "lc_cycle_detection/checker.rs",
        "3 4  0 1  1 0  1 2  2 0",
        "2 0 1",
    )
    .accepts("3 2 3 0")
    .rejects("-1", "there is a cycle")
    .rejects("0", "empty")
    .rejects("4 0 1 0 1", "twice")
    .rejects("2 0 2", "does not start")
    .rejects("3 3 2 0", "does not start");
}

#[test]
fn an_undirected_cycle_uses_no_edge_twice() {
    let input = "3 5  0 1  1 0  1 2  0 2  2 2";
    Judge::new(
        "lc_cycle_detection_undirected/checker.rs",
        input,
        "2  0 1  0 1",
    )
    .accepts("3  2 1 0  2 0 3")
    .accepts("1  2  4")
    .rejects("-1", "there is a cycle")
    .rejects("0", "empty")
    .rejects("2  0 1  0 0", "twice")
    .rejects("3  0 1 2  0 3 2", "does not join");
}

#[test]
fn a_diameter_is_real_and_longest() {
    Judge::new(
        "lc_tree_diameter/checker.rs",
        "4  0 1 2  0 2 2  0 3 2",
        "4 3 1 0 2",
    )
    .accepts("4 3 3 0 1")
    .rejects("2 2 0 1", "worse")
    .rejects("4 2 0 1", "length is 2")
    .rejects("4 3 1 0 1", "twice")
    .rejects("4 2 1 2", "no edge");
}

#[test]
fn an_independent_set_is_edgeless_and_largest() {
    Judge::new(
        "lc_maximum_independent_set/checker.rs",
        "4 2  0 1  2 3",
        "2 0 2",
    )
    .accepts("2 3 1")
    .rejects("1 0", "worse")
    .rejects("2 0 0", "twice")
    .rejects("3 0 2 3", "an edge joins");
}

#[test]
fn the_interactor_holds_a_solution_to_the_rules() {
    let judge = Judge::new("atcoder_practice_2/interactor.rs", "5 7 BADCE", "");
    judge
        .run("? A B ? A C ! BADCE")
        .status(0)
        .stdout_has("5 7\n>\n<\n");
    judge
        .accepts(&("? A B ".repeat(7) + "! BADCE"))
        .rejects(&("? A B ".repeat(8) + "! BADCE"), "more than 7")
        .rejects("! ABCDE", "the order is BADCE")
        .rejects("? A A", "not two of")
        .rejects("? A F", "not two of")
        .rejects("A B", "expected ? or !");
}

/// Judges a shipped solution on inputs that need no expected output.
fn passes_all(id: &str, inputs: Vec<String>) {
    let cases = TempDir::new().unwrap();
    for (name, input) in inputs.iter().enumerate() {
        fs::write(cases.path().join(format!("{name}.in")), input).unwrap();
    }
    let mut command = bonsai_in_repository();
    Finished::of(
        command
            .args(["test", id, "--json", "--cases"])
            .arg(cases.path()),
    )
    .status(0)
    .verdicts(&vec!["AC"; inputs.len()].join(" "));
}

#[test]
fn seven_questions_sort_every_order_of_five() {
    let inputs = (0..120).map(|rank| {
        let mut order = String::new();
        ('A'..='E').fold(rank, |rank, letter| {
            order.insert(rank % (order.len() + 1), letter);
            rank / order.len()
        });
        format!("5 7\n{order}\n")
    });
    passes_all("atcoder_practice_2", inputs.collect());
}

#[test]
fn every_start_has_a_tour_and_every_size_a_placement() {
    passes_all(
        "cses_1689",
        (0..64)
            .map(|i| format!("{} {}\n", i % 8 + 1, i / 8 + 1))
            .collect(),
    );
    passes_all(
        "boj_3344",
        [8, 26, 213, 2012, 99991, 99999]
            .map(|n| format!("{n}\n"))
            .into(),
    );
}
