//! What a trace of calls says about their arguments.

use std::io::{self, Write};

use bonsai::trace::Trace;

use crate::cli::report::number::grouped;
use crate::cli::report::text::printable;
use crate::cli::report::{FAINT, NOTICE};

pub fn write(out: &mut impl Write, trace: &Trace) -> io::Result<()> {
    let Some(calls) = &trace.calls else {
        return Ok(());
    };
    let all = grouped(trace.counts.nodes);
    if !calls.left_out.is_empty() {
        let left_out = printable(&calls.left_out.join(", "));
        writeln!(out, "\n{FAINT}Left out of every label: {left_out}{FAINT:#}")?;
    }
    if let Some(most) = trace.repeats.first() {
        let bound = if calls.repeats_exact { "" } else { "At least " };
        let repeated = grouped(calls.repeated);
        writeln!(
            out,
            "\n{bound}{repeated} of {all} calls repeat earlier arguments:"
        )?;
        let width = grouped(most.calls).len();
        for repeat in &trace.repeats {
            let (times, arguments) = (grouped(repeat.calls), printable(&repeat.arguments));
            let function = repeat.function.as_ref().unwrap_or(&calls.function);
            writeln!(out, "  {times:>width$} × {function}({arguments})")?;
        }
        let function = most.function.as_ref().unwrap_or(&calls.function);
        writeln!(
            out,
            "{NOTICE}hint:{NOTICE:#} if `{function}` depends on its arguments alone, memoise it: \
             keep each result in a table, and look there first."
        )?;
    }
    if calls.uncompared > 0 {
        writeln!(
            out,
            "\n{FAINT}{} of {all} calls were not checked for repeats: \
             an argument is too long, or not Debug.{FAINT:#}",
            grouped(calls.uncompared)
        )?;
    }
    Ok(())
}
