//! An estimate in words.

use std::io::{self, Write};
use std::time::Duration;

use bonsai::trace::estimate::{Caveat, Estimate, Prospect};
use bonsai::trace::model;

use super::number::grouped;
use super::{BAD, FAINT, GOOD, NOTICE, STRONG, count};

const INSTANT: &str = "under 1 ms";

pub fn write(out: &mut impl Write, estimate: &Estimate, limit: Duration) -> io::Result<()> {
    let limit = limit.as_secs_f64();
    let counted = estimate.actual.is_some_and(|actual| actual.nodes.is_some());
    let exact = counted && estimate.upper_bound == Some(false);
    if exact {
        let (nodes, seconds) = (grouped(estimate.nodes as u64), time(estimate.seconds));
        writeln!(out, "  nodes  {STRONG}{nodes}{STRONG:#}")?;
        writeln!(out, "  time   {STRONG}{seconds}{STRONG:#}")?;
        writeln!(
            out,
            "\nThe search ended while it was timed, so these are measured."
        )?;
    } else if estimate.caveats.contains(&Caveat::Vast) {
        writeln!(
            out,
            "  nodes  more than {STRONG}{}{STRONG:#}",
            size(estimate.nodes_low)
        )?;
        writeln!(
            out,
            "  time   more than {STRONG}{}{STRONG:#}\n",
            time(estimate.seconds_low)
        )?;
    } else {
        let nodes = [estimate.nodes, estimate.nodes_low, estimate.nodes_high].map(size);
        let seconds = [
            estimate.seconds,
            estimate.seconds_low,
            estimate.seconds_high,
        ]
        .map(time);
        for (name, [middle, low, high]) in [("nodes", nodes), ("time ", seconds)] {
            let range = if low == high {
                String::new()
            } else {
                format!("  ({low} to {high})")
            };
            let about = if middle == INSTANT { "" } else { "about " };
            writeln!(out, "  {name}  {about}{STRONG}{middle}{STRONG:#}{range}")?;
        }
        let probes = count(estimate.probes as usize, "random probe");
        writeln!(out, "  {FAINT}from {probes}{FAINT:#}\n")?;
    }

    match estimate.upper_bound {
        Some(true) => writeln!(
            out,
            "This search stops early or bounds, so the figures are the whole tree's, an upper bound."
        )?,
        None => writeln!(
            out,
            "No solution was met, so there is no telling whether this search stops early or bounds.\n\
             If it does, the figures are the whole tree's, an upper bound."
        )?,
        Some(false) => {}
    }
    for &caveat in &estimate.caveats {
        writeln!(out, "{}", explanation(caveat))?;
    }
    if let Some(actual) = estimate.actual.filter(|_| !exact) {
        let nodes = actual
            .nodes
            .map(|nodes| format!("after {} of those nodes, ", grouped(nodes)));
        let (nodes, seconds) = (nodes.unwrap_or_default(), time(actual.seconds));
        writeln!(out, "The real search ended {nodes}in {seconds}.")?;
    }

    let (style, verdict) = match estimate.prospect(limit) {
        Prospect::Within => (GOOD, "Within"),
        Prospect::Unsure => (NOTICE, "May or may not be within"),
        Prospect::Over => (BAD, "Over"),
        Prospect::WholeTreeOver => (NOTICE, "The whole tree is over"),
    };
    writeln!(
        out,
        "{style}{verdict} the time limit of {limit} s{style:#}, on this machine."
    )
}

/// One line, for the end of a trace.
pub fn write_briefly(out: &mut impl Write, estimate: &model::EstimateSummary) -> io::Result<()> {
    let (nodes, seconds) = (size(estimate.nodes), time(estimate.seconds));
    let bound = if estimate.upper_bound {
        ", an upper bound"
    } else {
        ""
    };
    writeln!(
        out,
        "The whole tree is estimated at {nodes} nodes and {seconds} untraced{bound}."
    )
}

fn explanation(caveat: Caveat) -> &'static str {
    match caveat {
        Caveat::Uneven => {
            "The probes are few or disagree widely, so the tree may be larger still; try another --seed."
        }
        Caveat::Vast => "Probes gave up at 1e100 nodes, so the tree may be far larger.",
        Caveat::Unrepeatable => {
            "The search changed from one run to the next, so the figures may be far too low.\n\
             Create what it changes, such as the best so far, inside the closure given to `search`."
        }
        Caveat::SeveralSearches => {
            "The program searches more than once. One search was probed, and any that had not yet run are left out."
        }
    }
}

/// A number to three figures: `61`, `15,700`, `4.21e15`.
fn size(number: f64) -> String {
    let rounded = format!("{number:.2e}");
    match rounded.parse::<f64>() {
        Ok(number) if number < 1e12 => grouped(number as u64),
        _ => rounded,
    }
}

fn time(seconds: f64) -> String {
    const DAY: f64 = 86_400.0;
    match seconds {
        ..0.001 => INSTANT.to_owned(),
        ..1.0 => format!("{:.0} ms", seconds * 1000.0),
        ..120.0 => format!("{seconds:.1} s"),
        ..7200.0 => format!("{:.0} minutes", seconds / 60.0),
        _ if seconds < 2.0 * DAY => format!("{:.0} hours", seconds / 3600.0),
        _ if seconds < 730.0 * DAY => format!("{:.0} days", seconds / DAY),
        _ => format!("{} years", size((seconds / DAY / 365.25).round())),
    }
}
