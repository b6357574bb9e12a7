//! Running a program that records itself, and making a [`Trace`] of what it leaves.

use std::io::{Read, Seek, SeekFrom};
use std::time::Duration;

use anyhow::{Context, Result};

use super::journal::{Blank, Journal, Subject};
use super::model::{Ended, FORMAT, Kind, Trace};
use super::{Feed, tree, walks};
use crate::base::files;
use crate::base::fingerprint::Fingerprint;
use crate::judging::Crash;
use crate::run::{self, Exit, Program, Quota, Run};

/// Recording makes each frame larger, so the stack is this many times the judge's.
const STACK_FACTOR: u64 = 4;
/// The least stack for a trace of calls, whose frames also list their arguments.
const CALLS_STACK_BYTES: u64 = 256 << 20;
/// The end of standard error, where a crash is reported.
const LAST_WORDS_BYTES: u64 = 64 << 10;
/// The start of standard output, which stands for all of it when two runs are compared.
const DIGESTED_BYTES: u64 = 1 << 20;

#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub subject: Subject,
    /// The most nodes to draw.
    pub max_nodes: usize,
    pub timeout: Duration,
    /// The problem's own limits, which are widened to leave room for the recording.
    pub quota: Quota,
}

/// One run of a [`Flavor::Trace`](crate::build::Flavor::Trace) build.
pub struct Recording {
    pub journal: Journal,
    pub run: Run,
    input: String,
    input_digest: Fingerprint,
    options: Options,
}

/// Runs `program` on `input`, and keeps what it recorded, however it ends.
pub fn record(program: &Program, input: &Feed, options: Options) -> Result<Recording> {
    let blank = Blank::new(options.subject, options.max_nodes).with_context(files::no_room)?;
    let mut program = program.clone();
    program.env.push(blank.variable());
    let judged = options.quota;
    let quota = Quota {
        wall: options.timeout,
        memory_bytes: 2 * judged.memory_bytes + Blank::bytes(options.max_nodes),
        output_bytes: judged.output_bytes,
        ..Quota::only_stack(match options.subject {
            Subject::Marks => STACK_FACTOR * judged.stack_bytes,
            Subject::Calls => (STACK_FACTOR * judged.stack_bytes).max(CALLS_STACK_BYTES),
        })
    };
    let run = run::run(&program, input.open()?, &quota)?;
    Ok(Recording {
        journal: blank.read().context("cannot read the recording")?,
        run,
        input: input.name.clone(),
        input_digest: input.digest(),
        options,
    })
}

impl Recording {
    /// What was recorded, as a trace of the problem with this id.
    pub fn trace(&self, problem: &str) -> Result<Trace> {
        let (ended, message) = self.ending()?;
        let (counts, depths) = tree::counts(&self.journal);
        let mut tree = tree::drawing(&self.journal, &depths, self.options.max_nodes);
        // The solution may have caught a panic.
        tree.iter_mut()
            .for_each(|node| node.panicked &= ended == Ended::Panicked);
        let mut trace = Trace {
            format: FORMAT,
            problem: problem.to_owned(),
            input: self.input.clone(),
            kind: match self.options.subject {
                Subject::Marks => Kind::Marks,
                Subject::Calls => Kind::Calls,
            },
            counts,
            depths,
            ended,
            message,
            capped: (tree.len() as u64) < counts.nodes,
            tree,
            input_digest: Some(self.input_digest.clone()),
            output_digest: self.output_digest()?.filter(|_| ended == Ended::Finished),
            ..Trace::default()
        };
        walks::add(&self.journal, &mut trace)?;
        Ok(trace)
    }

    fn output_digest(&self) -> Result<Option<Fingerprint>> {
        let (mut stdout, mut start) = (&self.run.stdout, Vec::new());
        stdout.rewind()?;
        stdout.take(DIGESTED_BYTES).read_to_end(&mut start)?;
        let start = start.trim_ascii();
        Ok((!start.is_empty()).then(|| Fingerprint::of(start)))
    }

    fn ending(&self) -> Result<(Ended, Option<String>)> {
        let mut stderr = &self.run.stderr;
        let start = stderr.metadata()?.len().saturating_sub(LAST_WORDS_BYTES);
        stderr.seek(SeekFrom::Start(start))?;
        let mut last_words = Vec::new();
        stderr.read_to_end(&mut last_words)?;
        let last_words = String::from_utf8_lossy(&last_words);

        let (ended, message) = match (self.run.exit, Crash::read(&last_words)) {
            (Exit::Code(0), _) => return Ok((Ended::Finished, None)),
            _ if self.journal.is_full => {
                (Ended::Crashed, "filled the room for its recording".into())
            }
            (Exit::TimedOut, _) => {
                let seconds = self.options.timeout.as_secs_f64();
                (Ended::TimedOut, format!("was stopped after {seconds} s"))
            }
            (_, Some(Crash::StackOverflow)) => (Ended::Crashed, "overflowed its stack".into()),
            (_, Some(Crash::ThreadOverflow)) => (
                Ended::Crashed,
                "overflowed the stack of a thread that it spawned; see `stack_size`".into(),
            ),
            (_, Some(Crash::InputRanOut)) => {
                (Ended::Panicked, "read past the end of its input".into())
            }
            (_, Some(Crash::Misread { token, kind })) => (
                Ended::Panicked,
                format!("could not read `{token}` as {kind}"),
            ),
            (_, Some(Crash::Panic { site, message })) => {
                let (site, message) = Crash::whole_panic(&last_words).unwrap_or((site, message));
                // The build names the file by its whole path, which a shared trace should not carry.
                let site = site.rsplit(['/', '\\']).next().unwrap_or(site);
                (Ended::Panicked, format!("panicked at {site}: {message}"))
            }
            (exit @ Exit::Signal(_), None) => (Ended::Crashed, format!("was {exit}")),
            (exit, None) => (Ended::Crashed, exit.to_string()),
        };
        Ok((ended, Some(format!("The solution {message}"))))
    }
}
