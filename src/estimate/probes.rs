//! Knuth's estimate of the size of a tree, from random paths down it.
//!
//! A node's children arrive one at a time, so none can be drawn until all have been turned away
//! and counted. A probe therefore reruns the search for each step, along the route drawn so far.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use super::{lock, report, setting, ALERT, PROBING, SOLVED};

/// A probe ends once it stands for this many nodes, which keeps squares finite.
const VAST: f64 = 1e100;
/// How many probes are made again at the end, to see whether the tree has changed.
const REPEATED: u64 = 16;
/// The part of the real search that is compared with the tree: nodes run, and nodes compared.
const AUDITED: (usize, usize) = (200_000, 200);
const AUDIT_TIME: Duration = Duration::from_millis(200);

/// The children of a node.
#[derive(Clone, Copy, Default, PartialEq)]
struct Children {
    checked: u64,
    promising: u64,
}

/// A node that a run entered.
#[derive(Clone, Copy, Default)]
struct Visit {
    parent: usize,
    /// Its place among the parent's promising children, from 1.
    rank: u64,
    children: Children,
}

/// One run of the search.
#[derive(Default)]
struct Run {
    /// The rank of the one child to enter at each depth. `None` enters them all.
    route: Option<Vec<u64>>,
    /// The root comes first.
    visits: Vec<Visit>,
    current: usize,
    /// For a run without a route, the visits that ended in time, in that order.
    finished: Vec<usize>,
    until: Option<Instant>,
    cut_short: bool,
}

/// What has been learnt.
#[derive(Default)]
struct Findings {
    probes: u64,
    mean: f64,
    /// The sum of squared distances from the mean.
    spread: f64,
    vast: bool,
    solved: bool,
    /// What happens below one child can take away others.
    cuts: bool,
    /// The real search ran to its end.
    audited_all: bool,
    unrepeatable: bool,
    /// The program did not exit from within the search.
    survived: bool,
    more_searches: bool,
}

struct State {
    run: Run,
    findings: Findings,
    branches: u64,
    /// When to give up on a run that never returns.
    deadline: Instant,
    /// Whether to unwind from a solution, because the program would exit.
    escape: bool,
}

static STATE: Mutex<Option<State>> = Mutex::new(None);

fn with<T>(work: impl FnOnce(&mut State) -> T) -> T {
    work(lock(&STATE).as_mut().expect("probing has begun"))
}

impl Findings {
    fn add(&mut self, size: f64) {
        self.probes += 1;
        let distance = size - self.mean;
        self.mean += distance / self.probes as f64;
        self.spread += distance * (size - self.mean);
        if self.probes.is_power_of_two() {
            self.report();
        }
    }

    fn report(&self) {
        report(&format!(
            "probes = {}\nmean = {:?}\nspread = {:?}\nvast = {}\nsolved = {}\ncuts = {}\n\
             audited_all = {}\nunrepeatable = {}\nsurvived = {}\nmore_searches = {}\n",
            self.probes,
            self.mean,
            self.spread,
            self.vast,
            self.solved,
            self.cuts,
            self.audited_all,
            self.unrepeatable,
            self.survived,
            self.more_searches,
        ));
    }

    fn exit(&mut self) -> ! {
        self.survived = true;
        self.report();
        std::process::exit(0)
    }
}

pub fn branch(promising: bool) -> bool {
    with(|state| {
        let run = &mut state.run;
        state.branches += 1;
        if state.branches % 64 == 0 {
            let now = Instant::now();
            if now > state.deadline {
                state.findings.exit();
            }
            let late = |until| now > until || run.visits.len() > AUDITED.0;
            run.cut_short = run.until.is_some_and(late);
        }
        let parent = run.current;
        let children = &mut run.visits[parent].children;
        children.checked += 1;
        children.promising += u64::from(promising);
        let rank = children.promising;
        // Along a route, a visit's index is its depth.
        let on_route = |route: &Vec<u64>| route.get(parent) == Some(&rank);
        let enter = promising && run.route.as_ref().map_or(!run.cut_short, on_route);
        if enter {
            run.current = run.visits.len();
            run.visits.push(Visit {
                parent,
                rank,
                children: Children::default(),
            });
        }
        enter
    })
}

#[cold]
pub fn leave() {
    with(|State { run, .. }| {
        if run.route.is_none() && !run.cut_short {
            run.finished.push(run.current);
        }
        run.current = run.visits[run.current].parent;
    });
}

pub fn solution() {
    let escape = with(|state| {
        state.findings.solved = true;
        state.escape
    });
    if escape {
        panic::resume_unwind(Box::new(()));
    }
}

pub fn another_search() -> ! {
    with(|state| {
        state.findings.more_searches = true;
        state.findings.exit()
    })
}

/// Probes the tree below `root`, and returns what some run of it returned.
pub fn estimate<T>(mut root: impl FnMut() -> T) -> T {
    let wanted: u64 = setting("PROBES").unwrap_or(1);
    let seed: u64 = setting("SEED").unwrap_or(0);
    let allowed = Duration::from_millis(setting("MILLISECONDS").unwrap_or(1000));
    let until = Instant::now() + allowed;
    let escape = setting("ESCAPE").unwrap_or(false);
    *lock(&STATE) = Some(State {
        run: Run::default(),
        findings: Findings::default(),
        branches: 0,
        deadline: until + Duration::from_secs(1),
        escape,
    });
    with(|state| state.findings.report());
    // Code that expects an answer from below may well panic when every child is turned away.
    panic::set_hook(Box::new(|_| ()));
    PROBING.store(true, Relaxed);
    SOLVED.store(false, Relaxed);
    ALERT.store(0, Relaxed);

    let mut result = None;
    let mut search = || {
        result = panic::catch_unwind(AssertUnwindSafe(&mut root)).ok();
        result.is_some()
    };
    let (mut random, mut first) = (seed, Vec::new());
    for number in (0..wanted).take_while(|_| Instant::now() < until) {
        let size = probe(&mut search, &mut random);
        with(|state| state.findings.add(size));
        if number < REPEATED {
            first.push(size);
        }
    }
    let (mut random, until) = (seed, Instant::now() + AUDIT_TIME);
    let mut first = first.iter().take_while(|_| Instant::now() < until);
    if first.any(|&size| size != probe(&mut search, &mut random)) {
        with(|state| state.findings.unrepeatable = true);
    }
    if !escape {
        audit(&mut search);
    }

    ALERT.store(u64::MAX, Relaxed);
    PROBING.store(false, Relaxed);
    with(|state| {
        state.findings.survived = true;
        state.findings.report();
        // The program goes on with this answer only to show whether it searches again.
        result.unwrap_or_else(|| state.findings.exit())
    })
}

/// Runs the search once, and says whether it returned.
fn perform(search: &mut dyn FnMut() -> bool, run: Run) -> (Run, bool) {
    let visits = vec![Visit::default()];
    with(|state| state.run = Run { visits, ..run });
    let returned = search();
    (with(|state| std::mem::take(&mut state.run)), returned)
}

/// The children of each node from the root to the end of `route`, if that can be reached.
fn follow(search: &mut dyn FnMut() -> bool, route: &[u64]) -> Option<(Vec<Children>, bool)> {
    let run = Run {
        route: Some(route.to_vec()),
        ..Run::default()
    };
    let (run, returned) = perform(search, run);
    let children = run.visits.iter().map(|visit| visit.children).collect();
    (run.visits.len() > route.len()).then_some((children, returned))
}

/// The size of a tree in which every node is like the one at its depth on a random path.
fn probe(search: &mut dyn FnMut() -> bool, random: &mut u64) -> f64 {
    let (mut size, mut width) = (1.0, 1.0);
    let (mut route, mut counted) = (Vec::new(), Vec::new());
    loop {
        let Some((seen, returned)) = follow(search, &route) else {
            with(|state| state.findings.unrepeatable = true);
            return size;
        };
        if returned && !seen.starts_with(&counted) {
            with(|state| state.findings.cuts = true);
        }
        let children = seen[route.len()];
        size += width * children.checked as f64;
        width *= children.promising as f64;
        if width > VAST {
            with(|state| state.findings.vast = true);
        }
        if width == 0.0 || width > VAST {
            return size + width;
        }
        route.push(1 + split_mix(random) % children.promising);
        counted.push(children);
    }
}

/// Looks for nodes that have other children in the real search than when visited alone.
///
/// A random path seldom meets a solution, and it takes one to stop or to bound a search.
fn audit(search: &mut dyn FnMut() -> bool) {
    let real = Run {
        until: Some(Instant::now() + AUDIT_TIME),
        ..Run::default()
    };
    let (mut real, returned) = perform(search, real);
    let whole = returned && !real.cut_short;
    real.finished.extend(whole.then_some(0));

    let until = Instant::now() + AUDIT_TIME;
    let last = real.finished.iter().rev().take(AUDITED.1);
    let spaced = (real.finished.iter()).step_by(1 + real.finished.len() / AUDITED.1);
    let mut sample = last.chain(spaced).take_while(|_| Instant::now() < until);
    let cuts = sample.any(|&index| {
        let (mut route, mut at) = (Vec::new(), index);
        while at != 0 {
            route.push(real.visits[at].rank);
            at = real.visits[at].parent;
        }
        route.reverse();
        let alone = follow(search, &route).map(|(seen, _)| seen[route.len()]);
        alone != Some(real.visits[index].children)
    });
    with(|state| {
        state.findings.cuts |= cuts;
        state.findings.audited_all = whole;
    });
}

fn split_mix(state: &mut u64) -> u64 {
    *state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let mixed = (*state ^ (*state >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ (mixed >> 31)
}
