//! How time grows, in a sentence and a small plot.

use std::io::{self, Write};
use std::time::Duration;

use bonsai::profile::{Growth, Law};

use super::number::grouped;
use super::text::printable;
use super::{FAINT, STRONG};

const ROWS: usize = 5;
const BAR: f64 = 30.0;

pub fn write(out: &mut impl Write, growth: &Growth, limit: Duration) -> io::Result<()> {
    let (name, predicted) = (printable(&growth.name), growth.seconds);
    let about = if predicted < YEAR { "about " } else { "" };
    // A name such as "the length of s" does not fit in a formula.
    let is_word = name.chars().all(|it| it.is_alphanumeric() || it == '_');
    let (n, meaning) = match is_word {
        true => (&*name, String::new()),
        false => ("N", format!(", where N is {name}")),
    };
    writeln!(
        out,
        "{STRONG}Time grows {}{STRONG:#}, {about}{} at {n} = {}{meaning}",
        law(growth.law, n),
        span(predicted),
        grouped(growth.size)
    )?;
    let shown = &growth.points[growth.points.len().saturating_sub(ROWS)..];
    let mut rows: Vec<_> = shown.iter().map(|it| (it.size, it.seconds, "█")).collect();
    if rows.last().is_some_and(|last| last.0 < growth.size) {
        rows.push((growth.size, predicted, "░"));
    }
    let longest = rows.iter().map(|row| row.1).fold(1e-3, f64::max);
    let full = longest.min(limit.as_secs_f64());
    let width = rows
        .iter()
        .map(|row| grouped(row.0).len())
        .max()
        .unwrap_or(0);
    for (size, seconds, fill) in rows {
        let bar = match (BAR * (seconds / full).min(1.0)).round() as usize {
            0 => "▏".to_owned(),
            length => fill.repeat(length) + if seconds > full { "»" } else { "" },
        };
        let remark = if fill == "░" { ", predicted" } else { "" };
        let (size, time) = (grouped(size), span(seconds));
        writeln!(out, "  {size:>width$} {bar} {FAINT}{time}{remark}{FAINT:#}")?;
    }
    Ok(())
}

fn law(law: Law, n: &str) -> String {
    let exponent = match law {
        Law::Power(exponent) => exponent,
        Law::Exponential(base) => return format!("exponentially (×{base:.2} as {n} grows by 1)"),
    };
    match exponent {
        ..0.25 => format!("hardly at all with {n}"),
        0.4..0.6 => format!("as √{n}"),
        0.8..1.25 => format!("as {n} or {n} log {n}"),
        1.4..1.6 => format!("as {n}√{n}"),
        1.75..2.25 => format!("as {n}²"),
        2.75..3.25 => format!("as {n}³"),
        3.75..4.25 => format!("as {n}⁴"),
        _ => format!("as {n}^{exponent:.1}"),
    }
}

const YEAR: f64 = 365.0 * 86_400.0;

/// With no more digits than a prediction has.
fn span(seconds: f64) -> String {
    match seconds {
        ..0.9995 => format!("{:.0} ms", seconds * 1000.0),
        ..9.95 => format!("{seconds:.1} s"),
        ..120.0 => format!("{seconds:.0} s"),
        ..7200.0 => format!("{:.0} minutes", seconds / 60.0),
        ..172_800.0 => format!("{:.0} hours", seconds / 3600.0),
        ..YEAR => format!("{:.0} days", seconds / 86_400.0),
        _ => "over a year".to_owned(),
    }
}
