//! How much of the shared statements `bonsai paste` reads.

use std::fmt::Write;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use bonsai::base::files;
use bonsai::base::random::Random;
use bonsai::import::statement::{self, Statement};
use bonsai::input::generate::{Size, generate};
use bonsai::input::model::limits::Limits;
use bonsai::input::model::text;
use bonsai::workspace::Workspace;

use crate::measure::milliseconds;
use crate::statements::{self, SETS, Shared};
use crate::table::{self, Column};

/// Each row's sets, and its aims in percent: samples exact, format read, nothing unread.
const ROWS: [(&str, &[&str], [usize; 3]); 4] = [
    (
        "AtCoder, both languages",
        &["atcoder", "atcoder-ja"],
        [97, 90, 70],
    ),
    ("Codeforces", &["codeforces"], [97, 75, 50]),
    ("Baekjoon", &["baekjoon"], [97, 60, 40]),
    ("HTML pages", &["html"], [0, 0, 0]),
];

const DRAW: usize = 60;

struct Read {
    set: &'static str,
    shared: Shared,
    statement: Option<Statement>,
    time: Duration,
}

pub fn run(workspace: &Workspace) -> Result<()> {
    let data = workspace.root().join("../shared/data");
    if !data.is_dir() {
        println!("Skipped: {} is absent.", data.display());
        return Ok(());
    }
    let mut all = Vec::new();
    for set in SETS {
        for shared in statements::load(&data, set)? {
            let start = Instant::now();
            let (statement, time) = (statement::read(&shared.statement).ok(), start.elapsed());
            all.push(Read {
                set,
                shared,
                statement,
                time,
            });
        }
    }
    for (heading, is_unseen) in [("Unseen half", true), ("Tuning half", false)] {
        let rows = ROWS.map(|(name, sets, aims)| {
            let own = all
                .iter()
                .filter(|it| sets.contains(&it.set) && it.shared.is_unseen() == is_unseen);
            row(name, &Vec::from_iter(own), aims)
        });
        let [count, samples, format, unread] = [
            "Statements",
            "Samples exact",
            "Format read",
            "Nothing unread",
        ]
        .map(Column::Right);
        table::print(
            [Column::Left(heading), count, samples, format, unread],
            rows,
        );
        println!();
    }
    all.sort_by_key(|read| read.time);
    let [median, slowest] = [all.len() / 2, all.len() - 1].map(|at| milliseconds(all[at].time));
    println!("Reading one takes {median} at the median, and {slowest} at most.");

    let audit = workspace.target_dir().join("paste-audit.md");
    files::write_atomic(&audit, draw(&all)?)?;
    println!(
        "A draw of {DRAW} with nothing unread is in {}, to check by reading.",
        files::shown(&audit)
    );

    let folder = tempfile::tempdir()?;
    let read = all
        .iter()
        .filter_map(|it| Some((&it.shared, it.statement.as_ref()?)));
    let scratch = statements::workspace(workspace, folder.path())?;
    let (count, failed) = statements::read_samples(&scratch, &Vec::from_iter(read))?;
    ensure!(
        failed.is_empty(),
        "the reading code fails on a sample of {}",
        failed.join(", ")
    );
    println!("For all {count} with a format, the written code compiles and reads every sample.");
    Ok(())
}

fn row(name: &str, all: &[&Read], aims: [usize; 3]) -> [String; 5] {
    let share = |aim: usize, test: fn(&Shared, &Statement) -> bool| {
        let passes = |read: &&&Read| {
            read.statement
                .as_ref()
                .is_some_and(|it| test(&read.shared, it))
        };
        let count = all.iter().filter(passes).count();
        let missed = if 100 * count < aim * all.len() {
            format!(", under {aim}%")
        } else {
            String::new()
        };
        format!("{:.1}%{missed}", 100.0 * count as f64 / all.len() as f64)
    };
    [
        name.to_owned(),
        all.len().to_string(),
        share(aims[0], Shared::has_samples_of),
        share(aims[1], |_, it| it.format.is_some()),
        share(aims[2], |_, it| it.format.is_some() && it.unread.is_empty()),
    ]
}

/// Unseen statements with nothing unread, each with some inputs from its limits.
fn draw(all: &[Read]) -> Result<String> {
    let unseen = all
        .iter()
        .filter(|it| it.set != "html" && it.shared.is_unseen());
    let whole = unseen.filter_map(|it| {
        let statement = it.statement.as_ref().filter(|it| it.unread.is_empty())?;
        Some((&it.shared, statement.format.as_ref()?, &statement.limits))
    });
    let mut whole = Vec::from_iter(whole);
    whole.sort_by_key(|(shared, ..)| (&shared.id, &shared.statement));
    Random::new(1).shuffle(&mut whole);
    let mut page = String::new();
    for (shared, sketch, entries) in whole.into_iter().take(DRAW) {
        let format = sketch.format(|name| entries.kind(name));
        let limits = Limits::new(&format, entries, shared.id.as_ref())?;
        writeln!(
            page,
            "===== {}\n{}\n--- format\n{sketch}",
            shared.id, shared.statement
        )?;
        for (key, limit) in &entries.0 {
            writeln!(page, "{key} = {limit}")?;
        }
        for size in 1..=6 {
            let input = text::write(&format, &generate(&limits, size, Size::Upto(size))?);
            writeln!(page, "--- generated\n{input:.400}")?;
        }
    }
    Ok(page)
}
