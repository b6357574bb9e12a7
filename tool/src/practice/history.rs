//! The file of what happened in practice. Its format is in docs/practice.md.
//!
//! Lines are only ever added, under a lock, so a crash can spoil no more than the last one.

use std::fs::{self, File};
use std::io::{ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::{Date, Progress};
use crate::workspace::Workspace;

const FORMAT: &str = "bonsai-history";
const VERSION: u64 = 1;

/// One step of a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Start,
    Hint,
    Fail,
    Pass,
    /// A pass, in far more time than the reference needs.
    Slow,
    GiveUp,
}

impl Event {
    const ALL: [Self; 6] = [
        Self::Start,
        Self::Hint,
        Self::Fail,
        Self::Pass,
        Self::Slow,
        Self::GiveUp,
    ];

    /// No word begins another, so a torn line never reads as a whole one.
    fn word(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Hint => "hint",
            Self::Fail => "fail",
            Self::Pass => "pass",
            Self::Slow => "slow",
            Self::GiveUp => "give-up",
        }
    }
}

/// Every event so far, in the file's order.
#[derive(Clone, Debug, Default)]
pub struct History(Vec<(Date, String, Event)>);

impl History {
    /// The workspace's history, which is empty if there is no file.
    pub fn read(workspace: &Workspace) -> Result<Self> {
        let path = path(workspace);
        let read = || match File::open(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Self::default()),
            file => {
                let mut file = file?;
                file.lock_shared()?;
                Ok::<_, anyhow::Error>(parse(&contents(&mut file)?)?.0)
            }
        };
        read().with_context(|| path.display().to_string())
    }

    pub fn progress(&self, id: &str) -> Progress {
        let mut progress = Progress::default();
        for (date, _, event) in self.0.iter().filter(|entry| entry.1 == id) {
            progress.apply(*date, *event);
        }
        progress
    }
}

/// The history, held for writing. Others wait until this is dropped.
pub struct Logbook {
    path: PathBuf,
    file: File,
    history: History,
    /// Where the next line goes, and what must come before it.
    end: (u64, String),
}

impl Logbook {
    pub fn open(workspace: &Workspace) -> Result<Self> {
        let path = path(workspace);
        Self::open_at(&path).with_context(|| path.display().to_string())
    }

    fn open_at(path: &Path) -> Result<Self> {
        fs::create_dir_all(path.with_file_name(""))?;
        let mut options = File::options();
        let mut file = options.read(true).write(true).create(true).open(path)?;
        file.lock()?;
        let bytes = contents(&mut file)?;
        let (history, length) = parse(&bytes)?;
        let lead = match bytes[..length].last() {
            None => format!("{FORMAT} {VERSION}\n"),
            Some(b'\n') => String::new(),
            Some(_) => "\n".to_owned(),
        };
        Ok(Self {
            path: path.to_owned(),
            file,
            history,
            end: (length as u64, lead),
        })
    }

    pub fn progress(&self, id: &str) -> Progress {
        self.history.progress(id)
    }

    /// Adds one line, and gives the problem's progress after it.
    pub fn record(mut self, date: Date, id: &str, event: Event) -> Result<Progress> {
        let (length, lead) = &self.end;
        let line = format!("{lead}{date} {id} {}\n", event.word());
        let mut file = &self.file;
        file.set_len(*length)
            .and_then(|()| file.seek(SeekFrom::End(0)))
            .and_then(|_| file.write_all(line.as_bytes()))
            .and_then(|()| file.sync_all())
            .with_context(|| format!("cannot write {}", self.path.display()))?;
        self.history.0.push((date, id.to_owned(), event));
        Ok(self.progress(id))
    }
}

fn path(workspace: &Workspace) -> PathBuf {
    workspace.practice_dir().join("history.txt")
}

fn contents(file: &mut File) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The history, and how many of the bytes hold it: a torn last line is left out.
fn parse(bytes: &[u8]) -> Result<(History, usize)> {
    let encoding = encoding_rs::Encoding::for_bom(bytes);
    ensure!(
        encoding.is_none_or(|(encoding, _)| encoding == encoding_rs::UTF_8),
        "it is in UTF-16; save it as UTF-8"
    );
    let (mut history, mut length, mut has_header) = (History::default(), 0, false);
    for (number, raw) in (1..).zip(bytes.split_inclusive(|&byte| byte == b'\n')) {
        let text = encoding_rs::UTF_8.decode(raw).0;
        let (line, is_whole) = (text.trim().trim_matches('\0'), raw.ends_with(b"\n"));
        let words: Vec<&str> = line.split_whitespace().collect();
        match words[..] {
            _ if line.is_empty() || line.starts_with('#') => {}
            [FORMAT, version] if version.parse() == Ok(VERSION) => has_header = true,
            [FORMAT, version, ..] if version.parse().is_ok_and(|n: u64| n > VERSION) => {
                bail!("a newer bonsai wrote it, in format {version}; update bonsai to use it")
            }
            _ if !has_header && !is_whole && FORMAT.starts_with(line) => break,
            _ if !has_header => bail!("it does not begin with `{FORMAT} {VERSION}`; move it away"),
            _ => match entry(&words) {
                Ok(entry) => history.0.push(entry),
                Err(_) if !is_whole => break,
                Err(fault) => bail!("line {number}: {fault}; mend or delete that line"),
            },
        }
        length += raw.len();
    }
    Ok((history, if has_header { length } else { 0 }))
}

fn entry(words: &[&str]) -> Result<(Date, String, Event)> {
    let [date, id, word] = *words else {
        bail!("a line is a date, an id and an event");
    };
    let is_named = |event: &Event| event.word().eq_ignore_ascii_case(word);
    let event = Event::ALL.into_iter().find(is_named).with_context(|| {
        let words = Event::ALL.map(Event::word).join(", ");
        format!("`{}` is none of {words}", word.escape_debug())
    })?;
    Ok((date.parse()?, id.to_owned(), event))
}

#[cfg(test)]
mod tests {
    use super::*;

    const WHOLE: &str = "bonsai-history 1\n2030-01-01 a start\n2030-01-01 a give-up\n";

    fn add(path: &Path, id: &str) -> Result<Progress> {
        Logbook::open_at(path)?.record("2030-01-02".parse()?, id, Event::Hint)
    }

    #[test]
    fn a_file_cut_at_any_byte_keeps_its_whole_lines_and_takes_more() {
        let file = tempfile::NamedTempFile::new().unwrap();
        for cut in 0..=WHOLE.len() {
            fs::write(&file, &WHOLE[..cut]).unwrap();
            add(file.path(), "b").unwrap();
            let kept = WHOLE[..WHOLE.len().min(cut + 1)].rfind('\n').unwrap_or(16);
            let expected = format!("{}2030-01-02 b hint\n", &WHOLE[..=kept]);
            assert_eq!(fs::read_to_string(&file).unwrap(), expected, "{cut}");
        }
    }

    #[test]
    fn writers_at_once_lose_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let path = &folder.path().join("practice/history.txt");
        std::thread::scope(|scope| {
            for id in ["a", "b", "c", "d"] {
                scope.spawn(move || (0..10).for_each(|_| _ = add(path, id).unwrap()));
            }
        });
        let logbook = Logbook::open_at(path).unwrap();
        for id in ["a", "b", "c", "d"] {
            assert_eq!(logbook.progress(id).hints(), 10);
        }
    }

    #[test]
    fn what_cannot_be_read_is_refused_and_left_alone() {
        let file = tempfile::NamedTempFile::new().unwrap();
        for (text, message) in [
            (&b"bonsai-history 2"[..], "a newer bonsai"),
            (b"my notes", "does not begin with"),
            (b"\xff\xfeb\0", "UTF-16"),
            (b"bonsai-history 1\n2030-01-01 a won\n", "line 2: `won`"),
        ] {
            fs::write(&file, text).unwrap();
            let error = add(file.path(), "a").unwrap_err().to_string();
            assert!(error.contains(message), "{error}");
            assert_eq!(fs::read(&file).unwrap(), text);
        }
    }
}
