//! Two programs, each reading what the other prints.

use std::fs::File;
use std::io::{Read, Write};
use std::sync::{Arc, Condvar, Mutex, MutexGuard};
use std::time::{Duration, Instant};
use std::{mem, thread};

use anyhow::Result;

use super::dialogue::Recorder;
use super::room::Room;
use super::{Exit, Program, Quota, Run, Side, Transcript, platform};
use crate::run::supervise::{Running, Sample, capture};

/// How long both sides must be blocked, with nothing sent, to count as deadlocked.
const DEADLOCK: Duration = Duration::from_millis(250);
/// How long the end of the output is waited for, once both programs have ended.
const GRACE: Duration = Duration::from_millis(100);

// These waits are counted in samples, which a busy machine slows as much as it slows the programs.
/// A side that has closed its output and lasts this long is not just about to end.
const LINGERING: u32 = 10;
/// A side that is idle for this long waits for input, where the system tells what it waits on.
const READING: u32 = 3;
/// The same, where the system does not; also the least for a deadlock.
const IDLE: u32 = 15;
/// A side that sleeps for this long is taken to wait for input in some other way.
const ASLEEP: u32 = 200;

/// A finished interactive run. The `stdout` of each side holds all that it sent.
#[derive(Debug)]
pub struct Interaction {
    pub solution: Run,
    pub interactor: Run,
    /// The interactor met the end of its input, so its failure may only follow from the solution's.
    /// Otherwise it ruled on what was printed alone.
    pub cut_short: bool,
    /// The side that printed last.
    pub last_word: Option<Side>,
    pub transcript: Transcript,
    /// Each waited for the other, and both were stopped as [`Exit::TimedOut`].
    pub deadlocked: bool,
}

/// Runs two programs with the output of each as the input of the other, until both have ended.
///
/// If the interactor ends in any way but `accepting`, the solution is stopped as timed out.
pub fn interact(
    solution: &Program,
    solution_quota: &Quota,
    interactor: &Program,
    interactor_quota: &Quota,
    accepting: Exit,
) -> Result<Interaction> {
    let room = Room::before_run();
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
            let run = running.watch(stdout, stderr, |sample| {
                shared.is_hopeless(side, sample, accepting)
            });
            shared.end(side, run.as_ref().map_or(Exit::TimedOut, |run| run.exit));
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

    let undrained = |state: &mut State| !state.sides.iter().all(|side| side.drained);
    let waited = (shared.changed).wait_timeout_while(shared.lock(), GRACE, undrained);
    let mut state = waited.expect("no holder panics").0;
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
        room.check(run)?;
    }
    Ok(Interaction {
        solution,
        interactor,
        cut_short: state.cut_short,
        last_word: state.last_word,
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
    cut_short: bool,
    last_word: Option<Side>,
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
    /// How many samples in a row those are.
    idle_samples: u32,
    /// How many samples have found it asleep or further on, and so not held up by the machine.
    own_samples: u32,
    sent: u64,
    exit: Option<Exit>,
    drained: bool,
}

impl Progress {
    fn has_ended(&self) -> bool {
        self.exit.is_some()
    }

    fn stir(&mut self) {
        (self.idle_since, self.idle_for, self.idle_samples) = (None, Duration::ZERO, 0);
    }
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().expect("no holder panics")
    }

    fn wait(&self, done: impl Fn(&State) -> bool) -> MutexGuard<'_, State> {
        let waited = self.changed.wait_while(self.lock(), |state| !done(state));
        waited.expect("no holder panics")
    }

    /// Passes on what `side` prints, keeping a copy.
    fn relay(&self, side: Side, mut source: File, mut peer: File, copy: File) {
        let mut buffer = vec![0; 1 << 16];
        let mut ends_a_line = true;
        while let Ok(length @ 1..) = source.read(&mut buffer) {
            let bytes = &buffer[..length];
            ends_a_line = bytes.ends_with(b"\n");
            let mut state = self.lock();
            if state.closed {
                return;
            }
            state.recorder.record(side, bytes);
            state.last_word = Some(side);
            let sent = &mut state.sides[side as usize].sent;
            // Neither a full disk nor a peer that has left is this side's fault, so it goes on.
            let _ = platform::write_at(&copy, bytes, *sent);
            *sent += length as u64;
            state.sides.iter_mut().for_each(Progress::stir);
            drop(state);
            let _ = peer.write_all(bytes);
        }
        let mut state = self.lock();
        state.sides[side as usize].drained = true;
        let lingering = state.sides[side as usize].own_samples + LINGERING;
        drop(state);
        self.changed.notify_all();
        // The peer sees the end of its input only after this side's end is noted, so that a
        // consequence never comes before its cause. After a deadlock it is stopped, and sees none.
        let state = self.wait(|state| {
            let own = &state.sides[side as usize];
            match state.deadlocked {
                true => state.sides.iter().all(Progress::has_ended),
                false => own.has_ended() || own.own_samples >= lingering,
            }
        });
        let exit = state.sides[side as usize].exit;
        drop(state);
        if side == Side::Solution {
            if exit.is_some_and(|exit| exit != Exit::Code(0)) {
                // A reader cannot rule on a last word until something follows it.
                if !ends_a_line {
                    let _ = peer.write_all(b"\n");
                }
                self.let_interactor_rule();
            }
            let mut state = self.lock();
            state.cut_short = !state.sides[Side::Interactor as usize].has_ended();
        }
    }

    /// Waits until the interactor has ended, or has dealt with all that was sent and wants more.
    fn let_interactor_rule(&self) {
        let mut state = self.lock();
        let interactor = &mut state.sides[Side::Interactor as usize];
        interactor.stir();
        let given_up = interactor.own_samples + ASLEEP;
        drop(state);
        drop(self.wait(|state| {
            let interactor = &state.sides[Side::Interactor as usize];
            let sample = interactor.sample;
            interactor.has_ended()
                || interactor.idle_samples >= sample.blocked.map_or(IDLE, |_| READING)
                || (interactor.own_samples >= given_up && !sample.awake)
        }));
    }

    /// Takes in a sample of `side`, and adds what the other side has to do with it.
    fn is_hopeless(&self, side: Side, sample: &mut Sample, accepting: Exit) -> bool {
        let mut state = self.lock();
        let own = &mut state.sides[side as usize];
        let has_worked = sample.cpu != own.sample.cpu;
        if sample.blocked == Some(false) || has_worked {
            own.stir();
        } else {
            own.idle_for = own.idle_since.get_or_insert_with(Instant::now).elapsed();
            own.idle_samples += 1;
        }
        own.own_samples += u32::from(has_worked || !sample.awake);
        own.sample = *sample;
        state.deadlocked |= sample.blocked.is_some() && state.both_idle();
        self.changed.notify_all();

        // Waiting for a side that is awake, or for the relay between the two, is not sleeping.
        let peer = &state.sides[1 - side as usize];
        sample.peer_cpu = peer.sample.cpu;
        sample.awake |= sample.blocked == Some(true)
            && !peer.has_ended()
            && (peer.sample.awake || peer.sample.blocked == Some(true));
        let is_rejected = side == Side::Solution && peer.exit.is_some_and(|it| it != accepting);
        state.deadlocked || is_rejected
    }

    fn end(&self, side: Side, exit: Exit) {
        let mut state = self.lock();
        // Where waiting cannot be told from sleeping, idleness counts only once time is up.
        state.deadlocked |= exit == Exit::TimedOut && state.both_idle();
        state.sides[side as usize].exit = Some(exit);
        self.changed.notify_all();
    }
}

impl State {
    fn both_idle(&self) -> bool {
        let is_idle = |side: &Progress| side.idle_for >= DEADLOCK && side.idle_samples >= IDLE;
        (self.sides.iter()).all(|side| !side.has_ended() && is_idle(side))
    }
}
