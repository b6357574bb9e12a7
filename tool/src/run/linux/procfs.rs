//! What `/proc` says of running processes. One that ends meanwhile is left out.

use std::fs;
use std::path::Path;
use std::time::Duration;

use libc::pid_t;

use crate::run::supervise::Sample;

/// The unit of times in `/proc`.
const TICK: Duration = Duration::from_millis(10);

/// The entries of a folder that are process or thread ids.
fn ids(folder: &str) -> impl Iterator<Item = pid_t> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok())
}

/// The fields of a process's `stat`, by their numbers in proc(5).
fn stat<const N: usize>(pid: pid_t, numbers: [usize; N]) -> Option<[u64; N]> {
    let bytes = fs::read(format!("/proc/{pid}/stat")).ok()?;
    let text = String::from_utf8_lossy(&bytes);
    let fields: Vec<_> = text.rsplit_once(')')?.1.split_whitespace().collect();
    Some(numbers.map(|number| {
        fields
            .get(number - 3)
            .and_then(|field| field.parse().ok())
            .unwrap_or(0)
    }))
}

/// The letter for the state of a process or a thread, in the text of its `stat`.
fn state(stat: &str) -> Option<char> {
    stat.rsplit_once(") ")?.1.chars().next()
}

/// Whether a process is stopped, as by Ctrl-Z.
pub fn is_suspended(pid: pid_t) -> bool {
    let stat = fs::read(format!("/proc/{pid}/stat")).unwrap_or_default();
    matches!(state(&String::from_utf8_lossy(&stat)), Some('T' | 't'))
}

/// Every child of `parent`, found by looking at all processes.
pub fn children(parent: pid_t) -> Vec<pid_t> {
    ids("/proc")
        .filter(|&pid| stat(pid, [4]) == Some([parent as u64]))
        .collect()
}

/// The sum over a launcher's descendants.
pub fn sample(launcher: pid_t) -> Sample {
    // SAFETY: no memory is involved.
    let page_kb = unsafe { libc::sysconf(libc::_SC_PAGESIZE) } as u64 / 1024;
    let mut sample = Sample::default();
    let (mut on_pipe, mut busy) = (false, false);
    let (mut ready, mut asleep) = (false, false);
    let mut family = vec![launcher];
    // Not every kernel lists a thread's children.
    if !Path::new("/proc/thread-self/children").exists() {
        family.extend(children(launcher));
    }
    let mut next = 0;
    while let Some(&pid) = family.get(next) {
        next += 1;
        for thread in ids(&format!("/proc/{pid}/task")) {
            let read = |name| {
                fs::read_to_string(format!("/proc/{pid}/task/{thread}/{name}")).unwrap_or_default()
            };
            let children = read("children");
            family.extend(children.split_whitespace().flat_map(str::parse::<pid_t>));
            if pid != launcher {
                match state(&read("stat")) {
                    Some('R' | 'D') => ready = true,
                    Some('Z' | 'X') | None => {}
                    Some(_) => asleep = true,
                }
                // The kernel function that the thread sleeps in.
                let place = read("wchan");
                on_pipe |= place.contains("pipe_");
                busy |= !["pipe_", "futex", "do_wait"]
                    .iter()
                    .any(|name| place.contains(name));
            }
        }
        if let Some([times @ .., pages]) =
            stat(pid, [14, 15, 16, 17, 24]).filter(|_| pid != launcher)
        {
            sample.cpu += TICK * times.iter().sum::<u64>() as u32;
            sample.memory_kb += pages * page_kb;
        }
    }
    sample.blocked = Some(on_pipe && !busy && !ready);
    // With no thread alive, it is the launcher that waits for its turn.
    sample.awake = ready || !asleep;
    sample
}
