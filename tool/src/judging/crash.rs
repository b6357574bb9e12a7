//! What a program's standard error says of its end.

/// How Rust, C++, and Python or Java say that an allocation failed.
const OUT_OF_MEMORY: [&str; 3] = ["memory allocation of ", "std::bad_alloc", "MemoryError"];

/// How a Rust program crashed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crash<'a> {
    /// Of the main thread.
    StackOverflow,
    /// Of the stack of a spawned thread, whose size the program chooses.
    ThreadOverflow,
    /// proconio was asked for more than the input holds.
    InputRanOut,
    /// proconio met a token that is no value of the type it was to read.
    Misread { token: &'a str, kind: &'a str },
    Panic {
        /// `file:line:column`
        site: &'a str,
        message: &'a str,
    },
}

impl<'a> Crash<'a> {
    pub fn read(stderr: &'a str) -> Option<Self> {
        if let Some((before, _)) = stderr.rsplit_once(" has overflowed its stack") {
            let thread = before.rsplit_once("thread '").map(|(_, name)| name);
            return Some(match thread {
                Some(name) if !name.starts_with("main'") => Self::ThreadOverflow,
                _ => Self::StackOverflow,
            });
        }
        let mut lines = stderr.split_once(" panicked at ")?.1.lines();
        let first = lines.next()?;
        // Before Rust 1.73, the message came first, in quotes.
        let (message, site) = match first.strip_prefix('\'') {
            Some(rest) => rest.rsplit_once("', ").unwrap_or((rest, "")),
            None => (lines.next().unwrap_or(""), first.trim_end_matches(':')),
        };
        let misread = || {
            let rest = message.strip_prefix("failed to parse the input `")?;
            let (token, rest) = rest.split_once("` to the value of type `")?;
            let kind = rest.split_once('`')?.0;
            Some(Self::Misread { token, kind })
        };
        Some(if message.starts_with("failed to get the next token") {
            Self::InputRanOut
        } else {
            misread().unwrap_or(Self::Panic { site, message })
        })
    }

    /// The site of the first panic, and all lines of its message.
    pub fn whole_panic(stderr: &'a str) -> Option<(&'a str, &'a str)> {
        let report = stderr.split_once(" panicked at ")?.1;
        let ends = [
            "\nnote: run with `RUST_BACKTRACE",
            "\nstack backtrace:",
            "\nthread '",
        ];
        let end = ends.iter().filter_map(|end| report.find(end)).min();
        let report = report[..end.unwrap_or(report.len())].trim_end();
        match report.strip_prefix('\'') {
            Some(rest) => rest
                .rsplit_once("', ")
                .map(|(message, site)| (site, message)),
            None => report.split_once(":\n"),
        }
    }
}

/// Whether a program's standard error says that an allocation failed.
pub fn ran_out_of_memory(stderr: &str) -> bool {
    OUT_OF_MEMORY.iter().any(|words| stderr.contains(words))
}
