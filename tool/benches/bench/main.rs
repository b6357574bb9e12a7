//! The benchmarks: `cargo bench --profile tool -p bonsai-cp --bench bench -- [NAME...]`.
//!
//! Each prints Markdown tables on standard output. `docs/development/benchmarks.md` has their methods.

mod bundle;
#[path = "../../course.rs"]
mod course;
mod edit;
mod first_run;
mod growth;
mod import;
mod io;
mod marks;
mod measure;
mod mistakes;
mod output;
mod paste;
mod profile;
mod queens;
mod scratch;
mod slow;
mod starts;
mod statements;
mod stress;
mod table;
mod worst;

use anyhow::{Context, Result};
use bonsai::workspace::Workspace;

struct Benchmark {
    name: &'static str,
    about: &'static str,
    run: fn(&Workspace) -> Result<()>,
}

const BENCHMARKS: &[Benchmark] = &[
    Benchmark {
        name: "io",
        about: "reading and writing at full size, against a hand-tuned scanner",
        run: io::run,
    },
    Benchmark {
        name: "marks",
        about: "the instructions of marked searches, against the same unmarked",
        run: marks::run,
    },
    Benchmark {
        name: "starts",
        about: "many tiny cases, against starting the program as often",
        run: starts::run,
    },
    Benchmark {
        name: "stress",
        about: "rounds of a stress test, against starting the two programs as often",
        run: stress::run,
    },
    Benchmark {
        name: "profile-growth",
        about: "the exponents that a profile finds, against the known ones",
        run: growth::run,
    },
    Benchmark {
        name: "output",
        about: "a 100 MB output with a wrong last line, against `cmp`",
        run: output::run,
    },
    Benchmark {
        name: "bundle",
        about: "sizes, and a proven bundle against one compilation of it",
        run: bundle::run,
    },
    Benchmark {
        name: "edit",
        about: "from a saved edit to a verdict, against Cargo's build alone",
        run: edit::run,
    },
    Benchmark {
        name: "import",
        about: "a cargo-compete workspace, against one with a quarter of its problems",
        run: import::run,
    },
    Benchmark {
        name: "paste",
        about: "how much of the shared statements is read",
        run: paste::run,
    },
    Benchmark {
        name: "queens",
        about: "the N-Queens counter, against plainer searches and a peer",
        run: queens::run,
    },
];

/// These run only when named.
const LONG: &[Benchmark] = &[
    Benchmark {
        name: "first-run",
        about: "a fresh clone's `make test`, against the first release's",
        run: first_run::run,
    },
    Benchmark {
        name: "profile",
        about: "the search for a slowest input, on solutions that have one that times out",
        run: profile::run,
    },
    Benchmark {
        name: "profile-twins",
        about: "the same search on their fast twins",
        run: profile::run_twins,
    },
    Benchmark {
        name: "mistakes",
        about: "the known mistakes of the course, against the practice check",
        run: mistakes::run,
    },
    Benchmark {
        name: "worst",
        about: "each solution on the slowest input found, against its time limit",
        run: worst::run,
    },
    Benchmark {
        name: "queens-long",
        about: "N-Queens from 17 to 20, against the known counts",
        run: queens::run_long,
    },
    Benchmark {
        name: "queens-peer",
        about: "each kernel of the N-Queens counter, against the peer in PEER",
        run: queens::run_peer,
    },
];

fn find(name: &str) -> Result<&'static Benchmark> {
    let all = || BENCHMARKS.iter().chain(LONG);
    let found = all().find(|benchmark| benchmark.name == name);
    found.with_context(|| {
        let names: Vec<_> = all().map(|benchmark| benchmark.name).collect();
        format!(
            "no benchmark is named `{name}`; choose from: {}",
            names.join(", ")
        )
    })
}

fn main() -> Result<()> {
    // `cargo bench` passes `--bench`; `cargo test --all-targets` runs this too, without it.
    let (flags, names): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|arg| arg == "--bench");
    if flags.is_empty() {
        return Ok(());
    }
    let chosen: Vec<_> = if names.is_empty() {
        BENCHMARKS.iter().collect()
    } else {
        names.iter().map(|name| find(name)).collect::<Result<_>>()?
    };
    bonsai::run::stop_children_on_interrupt();
    let workspace = Workspace::current()?;
    for benchmark in chosen {
        println!("## {}: {}\n", benchmark.name, benchmark.about);
        (benchmark.run)(&workspace)?;
        println!();
    }
    Ok(())
}
