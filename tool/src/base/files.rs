//! Reading and writing the user's files, with errors that name them.

use std::fs;
use std::io::{self, ErrorKind, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::de::DeserializeOwned;
use tempfile::NamedTempFile;

use crate::base::{characters, names};

/// Reads UTF-8, or UTF-16 with a byte-order mark. The mark is dropped and CRLF becomes LF.
pub fn read_text(path: &Path) -> Result<String> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(decode(&bytes))
}

/// As [`read_text`], for what is not in a file.
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n")
}

/// The line end of a TOML file as it was saved. There a CR can only be part of one.
pub fn newline_of(saved: impl AsRef<[u8]>) -> &'static str {
    memchr::memchr(b'\r', saved.as_ref()).map_or("\n", |_| "\r\n")
}

/// Replaces `path` in one step, so that a crash leaves the old file or the new one.
///
/// Missing folders are created. An existing file keeps its permissions, and a link stays a link.
pub fn write_atomic(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    let write = || -> io::Result<()> {
        let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        let folder = path.parent().ok_or(ErrorKind::IsADirectory)?;
        let file = stage(folder, contents.as_ref())?;
        if let Ok(old) = fs::metadata(&path) {
            // A rename would put a file in the place of a device or a pipe, or of the link to one.
            if !old.is_file() && !old.is_dir() {
                return Err(io::Error::other("it is not a file"));
            }
            file.as_file().set_permissions(old.permissions())?;
        }
        replace(file, &path)
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// Windows refuses while anyone has either file open: Cargo, an editor, or a virus scanner. They
/// let go in a moment, so it is asked again for three seconds.
fn replace(mut file: NamedTempFile, path: &Path) -> io::Result<()> {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    let mut tries_left = if cfg!(windows) { 150 } else { 0 };
    while let Err(lost) = file.persist(path) {
        let code = lost.error.raw_os_error();
        if tries_left == 0 || !matches!(code, Some(ACCESS_DENIED | SHARING_VIOLATION)) {
            return Err(lost.error);
        }
        (file, tries_left) = (lost.file, tries_left - 1);
        std::thread::sleep(Duration::from_millis(20));
    }
    Ok(())
}

/// Whether `-o` may write to `path`: it is absent, empty, or `is_ours` by its first `bytes`.
pub fn is_replaceable(path: &Path, bytes: u64, is_ours: impl Fn(&str) -> bool) -> Result<bool> {
    if !path.exists() {
        return Ok(true);
    }
    let shown = path.display();
    ensure!(
        path.is_file(),
        "{shown} is not a file; give -o a file's name, or `-` for standard output"
    );
    let mut head = Vec::new();
    fs::File::open(path)
        .and_then(|file| file.take(bytes).read_to_end(&mut head))
        .with_context(|| format!("cannot read {shown}"))?;
    let head = encoding_rs::UTF_8.decode(&head).0.replace("\r\n", "\n");
    Ok(head.is_empty() || is_ours(&head))
}

/// Makes `path` in one step unless something has that name, and says whether it did.
pub fn write_new(path: &Path, contents: impl Read) -> Result<bool> {
    let write = || -> io::Result<bool> {
        let folder = path.parent().ok_or(ErrorKind::IsADirectory)?;
        match stage(folder, contents)?.persist_noclobber(path) {
            Err(lost) if lost.error.kind() == ErrorKind::AlreadyExists => Ok(false),
            placed => Ok(placed.map(|_| true)?),
        }
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// A hidden file in `folder`, which is created if need be. It is on disk, and only lacks its name.
pub(crate) fn stage(folder: &Path, mut contents: impl Read) -> io::Result<NamedTempFile> {
    fs::create_dir_all(folder)?;
    // `File::create_new` gives the usual permissions, where a temporary file's are private.
    let mut file = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    io::copy(&mut contents, file.as_file_mut())?;
    file.as_file().sync_all()?;
    Ok(file)
}

/// A temporary file with no name, which holds `contents` and is open at its start.
pub fn unnamed(contents: &[u8]) -> Result<fs::File> {
    let mut file = tempfile::tempfile().with_context(no_room)?;
    file.write_all(contents).with_context(no_room)?;
    file.rewind()?;
    Ok(file)
}

/// The variable that names the temporary folder.
const TEMPORARY: &str = if cfg!(windows) { "TMP" } else { "TMPDIR" };

/// What to say when the temporary folder takes no more.
pub fn no_room() -> String {
    format!(
        "cannot write in the temporary folder {}; make room there, or set {TEMPORARY} to another",
        std::env::temp_dir().display()
    )
}

/// Fails if what a compiler said shows that it ran out of room, which is no fault of the source.
pub(crate) fn ensure_compiler_had_room(said: &str) -> Result<()> {
    let causes = [
        "No space left on device",
        "Disk quota exceeded",
        "not enough space on the disk",
        // A linker that maps its output into memory meets a full disk as a bus error.
        "ld terminated with signal 7",
    ];
    match causes.iter().find(|&cause| said.contains(cause)) {
        Some(cause) => Err(anyhow!(
            "the compiler cannot write ({cause}); make room for target/ and in the temporary folder {} ({TEMPORARY})",
            std::env::temp_dir().display()
        )),
        None => Ok(()),
    }
}

pub(crate) fn modified(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).and_then(|file| file.modified()).ok()
}

pub(crate) fn set_modified(path: &Path, time: SystemTime) -> io::Result<()> {
    // Only Windows needs leave to write, which a read-only file would refuse elsewhere.
    let file = fs::File::options()
        .read(true)
        .write(cfg!(windows))
        .open(path)?;
    file.set_modified(time)
}

/// The last part of a path.
pub(crate) fn name(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default();
    name.to_string_lossy().into_owned()
}

/// A path's extension in lower case, or nothing.
pub fn extension(path: &Path) -> String {
    let end = path.extension().unwrap_or_default();
    end.to_string_lossy().to_lowercase()
}

/// The last part of a path, without its extension.
pub fn stem(path: &Path) -> String {
    let name = path.file_stem().unwrap_or_default();
    name.to_string_lossy().into_owned()
}

/// What a folder holds, hidden files aside, in natural order. A missing folder holds nothing.
pub fn list(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries =
        fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = match entries {
        Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
        entries => entries.with_context(|| format!("cannot list {}", folder.display()))?,
    };
    paths.retain(|path| !name(path).starts_with('.'));
    paths.sort_by_cached_key(|path| names::natural_key(&name(path)));
    Ok(paths)
}

/// What has the first of these names in `folder`, in any letter case. Some systems ignore case, so
/// all must. It is an error if there is only a file that an editor gave a second ending.
pub fn find(folder: &Path, names: &[&str]) -> Result<Option<PathBuf>> {
    if let Some(exact) = (names.first().map(|name| folder.join(name))).filter(|it| it.exists()) {
        return Ok(Some(exact));
    }
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let present: Vec<_> = entries.map(|entry| entry.file_name()).collect();
    let called = |wanted: &str| {
        let own = present
            .iter()
            .find(|own| own.eq_ignore_ascii_case(wanted))?;
        Some(folder.join(own))
    };
    if let Some(path) = names.iter().find_map(|name| called(name)) {
        return Ok(Some(path));
    }
    for name in names {
        if let Some(path) = missaved(name).iter().find_map(|name| called(name)) {
            bail!(rename_advice(&path, name));
        }
    }
    Ok(None)
}

/// Names a file that was meant to be `path`, but that an editor gave a second ending.
pub fn missaved_twin(path: &Path) -> Option<String> {
    let meant = name(path);
    let twins = missaved(&meant).map(|name| path.with_file_name(name));
    let twin = twins.iter().find(|twin| twin.is_file())?;
    Some(rename_advice(twin, &meant))
}

/// Notepad adds `.txt`; and where endings are hidden, people type one that is there already.
fn missaved(name: &str) -> [String; 2] {
    ["txt", &extension(name.as_ref())].map(|ending| format!("{name}.{ending}"))
}

fn rename_advice(path: &Path, meant: &str) -> String {
    let path = shown(path);
    format!("{path} is not read, since its name has a second ending; rename it to {meant}")
}

/// Waits until no other process holds the file `path`, and holds it until dropped.
pub(crate) fn lock(path: &Path) -> Result<fs::File> {
    let lock = || -> io::Result<fs::File> {
        fs::create_dir_all(path.parent().ok_or(ErrorKind::IsADirectory)?)?;
        let mut options = fs::File::options();
        let file = options
            .create(true)
            .write(true)
            .truncate(false)
            .open(path)?;
        file.lock().map(|()| file)
    };
    lock().with_context(|| format!("cannot lock {}", path.display()))
}

/// A path from the current folder if it lies below that, so that it can be clicked or pasted.
pub fn shown(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    let below = path
        .strip_prefix(here)
        .ok()
        .filter(|rest| !rest.as_os_str().is_empty());
    let shown = below.unwrap_or(path).display().to_string();
    // Every shell of Windows takes `/`, but Git's takes no bare `\`.
    if cfg!(windows) && !shown.starts_with(r"\\") {
        return shown.replace('\\', "/");
    }
    shown
}

/// The path with its links followed. On Windows it lacks the `\\?\` that `canonicalize` puts first,
/// which compilers and people cannot use, and which keeps it from matching the current folder.
pub fn real(path: &Path) -> io::Result<PathBuf> {
    #[cfg(windows)]
    return dunce::canonicalize(path);
    #[cfg(not(windows))]
    path.canonicalize()
}

/// Reads an optional TOML file. An error gives the line, and the nearest name for an unknown one.
pub fn read_toml<T: DeserializeOwned>(path: &Path) -> Result<Option<T>> {
    if !path.exists() {
        return Ok(None);
    }
    parse_toml(&read_text(path)?, &path.display().to_string()).map(Some)
}

/// [`read_toml`] for the text of the file that messages call `name`.
pub fn parse_toml<T: DeserializeOwned>(text: &str, name: &str) -> Result<T> {
    toml_edit::de::from_str(text).map_err(|error| {
        let offset = error.span().map_or(0, |span| span.start);
        let line = text
            .bytes()
            .take(offset)
            .filter(|&byte| byte == b'\n')
            .count();
        let source = text.lines().nth(line).unwrap_or_default();
        let message = (toml_edit::Document::parse(text).err())
            .and_then(|_| pasted_fault(source, text.get(offset..)?, "TOML"))
            .unwrap_or_else(|| with_suggestion(error.message()));
        let source = characters::revealed(source);
        anyhow!("{name}:{}: {message}\n    {source}", line + 1)
    })
}

/// What copying or saving left in a `line` that is not in `format`. `rest` starts where the parser gave up.
pub(crate) fn pasted_fault(line: &str, rest: &str, format: &str) -> Option<String> {
    let starts = |marks: &[&str]| marks.iter().any(|mark| line.trim_start().starts_with(mark));
    let fault = if starts(&["```", "~~~"]) {
        &format!("a Markdown fence is not {format}; delete this line and its partner")
    } else if starts(&["<<<<<<<", "=======", ">>>>>>>"]) {
        "this marks a conflict of a Git merge; keep one side, and delete the marks"
    } else if starts(&["{\\rtf"]) {
        "the file is rich text; save it as plain text"
    } else if line.contains('\0') {
        "the file is not UTF-8; save it as UTF-8"
    } else {
        // Text in quotes and comments may hold anything.
        let bare = line.split(['"', '\'']).step_by(2).collect::<String>();
        let bare = bare.split('#').next()?.chars();
        let found = (rest.chars().take(1).chain(bare)).find_map(characters::impostor);
        // A quote that is never closed may have been closed by a curly one.
        let last = line.trim_end().chars().next_back();
        let found = found.or_else(|| characters::impostor(last?))?;
        return Some(format!(
            "{found} is not {format}; type the line again with plain characters"
        ));
    };
    Some(fault.to_owned())
}

/// Rewords serde's "unknown field `a`, expected one of `b`, `c`".
fn with_suggestion(message: &str) -> String {
    let kind = match message.split(" `").next() {
        Some("unknown field") => "key",
        Some("unknown variant") => "value",
        _ => return message.trim_end().to_owned(),
    };
    let mut quoted = message.split('`').skip(1).step_by(2);
    let name = quoted.next().unwrap_or_default();
    let known: Vec<&str> = quoted.collect();
    let hint = names::hint(
        name,
        &known,
        format!("the {kind}s are {}", known.join(", ")),
    );
    format!("unknown {kind} `{name}`; {hint}")
}
