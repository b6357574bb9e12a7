//! Two programs, each reading what the other prints.

use std::fs::File;
use std::io::{Read, Write};
use std::sync::{Arc, Condvar, Mutex, MutexGuard};
use std::time::{Duration, Instant};
use std::{mem, thread};

use anyhow::Result;

use super::dialogue::Recorder;
use super::{Exit, Program, Quota, Run, Side, Transcript, platform};
use crate::run::supervise::{Running, Sample, capture};

/// How long both sides must be blocked, with nothing sent, to count as deadlocked.
const DEADLOCK: Duration = Duration::from_millis(250);
/// How long the end of a program and the end of its output wait for each other.
const GRACE: Duration = Duration::from_millis(100);

/// A finished interactive run. The `stdout` of each side holds all that it sent.
#[derive(Debug)]
pub struct Interaction {
    pub solution: Run,
    pub interactor: Run,
    /// The side that ended first; the other's failure may only follow from that.
    pub first: Side,
    pub transcript: Transcript,
    /// Each waited for the other, and both were stopped as [`Exit::TimedOut`].
    pub deadlocked: bool,
}

/// Runs two programs with the output of each as the input of the other, until both have ended.
pub fn interact(
    solution: &Program,
    solution_quota: &Quota,
    interactor: &Program,
    interactor_quota: &Quota,
) -> Result<Interaction> {
    let shared = Arc::new(Shared::default());
    let (solution_in, to_solution) = platform::pipe()?;
    let (interactor_in, to_interactor) = platform::pipe()?;
    let start = |side, program, quota, stdin: File, peer| -> Result<_> {
        let (source, sink) = platform::pipe()?;
        let (stdout, stderr) = (capture()?, capture()?);
        let running = Running::start(program, [&stdin, &sink, &stderr], quota)?;
        let (shared, copy) = (Arc::clone(&shared), stdout.try_clone()?);
        let relay = Arc::clone(&shared);
        // Never joined: a process that the system let escape could keep the pipe open for ever.
        thread::spawn(move || relay.relay(side, source, peer, copy));
        Ok(move || {
            let run = running.watch(stdout, stderr, |sample| shared.is_deadlocked(side, sample));
            shared.end(
                side,
                run.as_ref().is_ok_and(|run| run.exit == Exit::TimedOut),
            );
            run
        })
    };
    let watch_interactor = start(
        Side::Interactor,
        interactor,
        interactor_quota,
        interactor_in,
        to_solution,
    )?;
    let watch_solution = start(
        Side::Solution,
        solution,
        solution_quota,
        solution_in,
        to_interactor,
    )?;
    let interactor = thread::spawn(watch_interactor);
    let solution = watch_solution();
    let interactor = interactor.join().expect("watching does not panic");
    let (mut solution, mut interactor) = (solution?, interactor?);

    let mut state = shared.wait(|state| state.sides.iter().all(|side| side.drained));
    state.closed = true;
    for (run, quota) in [
        (&mut solution, solution_quota),
        (&mut interactor, interactor_quota),
    ] {
        // The relay may have copied more since the program ended.
        std::io::Seek::rewind(&mut run.stdout)?;
        if run.stdout.metadata()?.len() > quota.output_bytes {
            run.exit = Exit::TooMuchOutput;
        } else if state.deadlocked {
            run.exit = Exit::TimedOut;
        }
    }
    Ok(Interaction {
        solution,
        interactor,
        first: state.first.expect("both have ended"),
        transcript: mem::take(&mut state.recorder).finish(),
        deadlocked: state.deadlocked,
    })
}

#[derive(Default)]
struct Shared {
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Default)]
struct State {
    sides: [Progress; 2],
    recorder: Recorder,
    first: Option<Side>,
    deadlocked: bool,
    /// The results are handed over, so the relays must leave the files alone.
    closed: bool,
}

#[derive(Default)]
struct Progress {
    sample: Sample,
    /// Since when every sample has found it idle, with nothing sent either way.
    idle_since: Option<Instant>,
    idle_for: Duration,
    sent: u64,
    ended: bool,
    drained: bool,
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().expect("no holder panics")
    }

    fn wait(&self, done: impl Fn(&State) -> bool) -> MutexGuard<'_, State> {
        let waited = self
            .changed
            .wait_timeout_while(self.lock(), GRACE, |state| !done(state));
        waited.expect("no holder panics").0
    }

    /// Passes on what `side` prints, keeping a copy.
    fn relay(&self, side: Side, mut source: File, mut peer: File, copy: File) {
        let mut buffer = vec![0; 1 << 16];
        while let Ok(length @ 1..) = source.read(&mut buffer) {
            let bytes = &buffer[..length];
            let mut state = self.lock();
            if state.closed {
                return;
            }
            state.recorder.record(side, bytes);
            let sent = &mut state.sides[side as usize].sent;
            // Neither a full disk nor a peer that has left is this side's fault, so it goes on.
            let _ = platform::write_at(&copy, bytes, *sent);
            *sent += length as u64;
            for side in &mut state.sides {
                (side.idle_since, side.idle_for) = (None, Duration::ZERO);
            }
            drop(state);
            let _ = peer.write_all(bytes);
        }
        self.lock().sides[side as usize].drained = true;
        self.changed.notify_all();
        // The peer sees the end of its input only after this side's end is noted, so that a
        // consequence never comes before its cause. After a deadlock it is stopped, and sees none.
        drop(self.wait(|state| match state.deadlocked {
            true => state.sides.iter().all(|side| side.ended),
            false => state.sides[side as usize].ended,
        }));
    }

    fn is_deadlocked(&self, side: Side, sample: Sample) -> bool {
        let mut state = self.lock();
        let progress = &mut state.sides[side as usize];
        if sample.blocked == Some(false) || sample.cpu != progress.sample.cpu {
            progress.idle_since = None;
        }
        progress.idle_for = progress
            .idle_since
            .get_or_insert_with(Instant::now)
            .elapsed();
        progress.sample = sample;
        state.deadlocked |= sample.blocked.is_some() && state.both_idle();
        state.deadlocked
    }

    fn end(&self, side: Side, timed_out: bool) {
        let mut state = self.lock();
        // Where waiting cannot be told from sleeping, idleness counts only once time is up.
        state.deadlocked |= timed_out && state.both_idle();
        state.first.get_or_insert(side);
        state.sides[side as usize].ended = true;
        self.changed.notify_all();
    }
}

impl State {
    fn both_idle(&self) -> bool {
        self.sides
            .iter()
            .all(|side| !side.ended && side.idle_for >= DEADLOCK)
    }
}
