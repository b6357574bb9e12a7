//! The exponents that `bonsai profile` finds, against the known ones.

use std::fmt::Write;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::Path;

use anyhow::Result;
use bonsai::judging::Settings;
use bonsai::profile::{Law, Meter, growth};
use bonsai::workspace::Workspace;
use bonsai::workspace::problem::Problem;

use crate::measure::compiled;
use crate::table::{self, Column};

/// A kind of `by_hand/growth.rs`, its full size, and what it is.
const KINDS: [(&str, u64, &str); 10] = [
    ("scan", 1_000_000, "n"),
    ("sieve", 1_000_000, "n log n"),
    ("sort", 1_000_000, "n log n, in std"),
    ("pairs", 200_000, "n²"),
    ("few-pairs", 1_000_000, "n², behind the reading"),
    ("front", 1_000_000, "n², in std"),
    (
        "few-searches",
        1_000_000,
        "n², in std and behind the reading",
    ),
    ("triples", 5000, "n³"),
    ("pair-searches", 5000, "n³, in std"),
    ("subsets", 40, "2ⁿ"),
];

pub fn run(workspace: &Workspace) -> Result<()> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/bench/by_hand");
    let problem = Problem {
        id: "growth".to_owned(),
        source: folder.join("growth.rs"),
        cases_dir: folder,
    };
    let ordinary = compiled(workspace, &problem.source)?;
    let settings = Settings::without_referees(workspace, &problem)?;
    let meter = Meter::build(workspace, &problem, &ordinary, &settings)?;
    let mut rows = Vec::new();
    for (kind, size, known) in KINDS {
        let make = |scale: f64| {
            let n = (size as f64 * scale).round() as u64;
            let mut text = kind.to_owned();
            for index in 0..n {
                let value = BuildHasherDefault::<DefaultHasher>::new().hash_one(index);
                write!(text, " {}", value % 1_000_000_000).ok()?;
            }
            Some((text.into_bytes(), n))
        };
        let growth = growth(&ordinary, &meter, &settings, ("n", size), make)?;
        let found = growth.as_ref().map(|it| match it.law {
            Law::Power(exponent) => format!("n^{exponent:.2}"),
            Law::Exponential(base) => format!("{base:.2}ⁿ"),
        });
        let by = growth.map_or("", |it| if it.counted { "steps" } else { "time" });
        rows.push([kind, known, found.as_deref().unwrap_or("none"), by].map(str::to_owned));
    }
    table::print(
        ["Solution", "Growth", "Found", "By"].map(Column::Left),
        rows,
    );
    Ok(())
}
