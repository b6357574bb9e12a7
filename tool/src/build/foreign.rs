//! Helpers in C, C++ and Python, as packages bring them and as users have them at hand.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::{env, fs};

use anyhow::{Context, Result};

use super::Built;
use crate::base::files;
use crate::run::Program;
use crate::workspace::Workspace;

/// Prints the interpreter's own path if the script compiles. A version manager's stand-in for it
/// would cost time on every run.
const PYTHON_CHECK: &str = "import os, sys
sys.tracebacklimit = 0
compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')
os.write(1, sys.executable.encode('utf-8'))";

/// Runs a script. An uncaught exception would end Python with 1, which is testlib's wrong answer;
/// 3 is its failure. As when Python is given a file, modules come from beside the script, and
/// not from the current folder.
const PYTHON_START: &str = "import os, sys
del sys.argv[0]
sys.path[:] = [folder for folder in sys.path if folder]
import runpy
sys.path.insert(0, os.path.dirname(os.path.realpath(sys.argv[0])))
try:
    runpy.run_path(sys.argv[0], run_name='__main__')
except Exception:
    import traceback
    traceback.print_exc()
    sys.exit(3)";

/// Makes a Python script ready to run.
pub fn python(source: &Path) -> Result<Built> {
    let usual = if cfg!(windows) { "python" } else { "python3" };
    let words = own_interpreter(source).unwrap_or_else(|| vec![usual.to_owned()]);
    let Some(options) = python_options(&words) else {
        return Ok(Ok(Program::new(source)));
    };
    let output = Command::new(&words[0])
        .args(&words[1..])
        .args(["-c", PYTHON_CHECK])
        .arg(source)
        .stdin(Stdio::null())
        .output()
        .with_context(|| missing(&words.join(" "), source, "Python 3"))?;
    if !output.status.success() {
        return Ok(Err(vec![String::from_utf8_lossy(&output.stderr).into()]));
    }
    let mut program = Program::new(&*String::from_utf8_lossy(&output.stdout));
    // `-B` keeps `__pycache__` out of the folder of cases.
    program.args = options.iter().map(OsString::from).collect();
    (program.args).extend(["-B", "-c", PYTHON_START].map(OsString::from));
    program.args.push(source.into());
    Ok(Ok(program))
}

/// Whether `path` is an executable script whose `#!` line names Python.
pub fn is_python_script(path: &Path) -> bool {
    own_interpreter(path).is_some_and(|words| python_options(&words).is_some())
}

/// The options that follow the interpreter in a `#!` line, if that is Python.
fn python_options(words: &[String]) -> Option<&[String]> {
    let at = words.iter().rposition(|word| !word.starts_with('-'))?;
    let is_python = files::name(words[at].as_ref()).starts_with("py");
    is_python.then(|| &words[at + 1..])
}

/// The words of an executable script's `#!` line.
fn own_interpreter(script: &Path) -> Option<Vec<String>> {
    #[cfg(unix)]
    let mode = std::os::unix::fs::MetadataExt::mode(&script.metadata().ok()?);
    #[cfg(not(unix))]
    let mode = 0;
    let mut first = String::new();
    let mut reader = BufReader::new(fs::File::open(script).ok()?);
    reader.read_line(&mut first).ok()?;
    let line = first.trim_start_matches('\u{feff}').strip_prefix("#!")?;
    (mode & 0o111 != 0).then(|| line.split_whitespace().map(str::to_owned).collect())
}

/// Compiles a C or C++ file. A workspace keeps the executable until the file or a header changes.
pub fn compiled(workspace: Option<&Workspace>, source: &Path) -> Result<Built> {
    let (variable, usual, language, flags) = match &*files::extension(source) {
        "c" => ("CC", "gcc", "C", ["-xc", "-std=gnu11"]),
        _ => ("CXX", "g++", "C++", ["-xc++", "-std=gnu++2a"]),
    };
    let chosen = env::var(variable).unwrap_or_default();
    let mut words = chosen.split_whitespace();
    let compiler = words.next().unwrap_or(usual);
    let home = source.parent().unwrap_or(source);

    let mut hasher = DefaultHasher::new();
    (&chosen, flags).hash(&mut hasher);
    hash_with_headers(source, home, &mut BTreeSet::new(), &mut hasher);
    let name = format!("{:016x}{}", hasher.finish(), env::consts::EXE_SUFFIX);
    let cache = workspace.map(|it| it.target_dir().join("bonsai/helpers"));
    let folder = match &cache {
        Some(cache) if cache.join(&name).is_file() => {
            return Ok(Ok(Program::compiled(cache.join(name))));
        }
        Some(cache) => fs::create_dir_all(cache)
            .and_then(|()| tempfile::tempdir_in(cache))
            .with_context(|| format!("cannot write in {}", cache.display()))?,
        None => tempfile::tempdir().with_context(files::no_room)?,
    };
    let executable = folder.path().join(&name);
    let output = Command::new(compiler)
        .args(words)
        .args(flags)
        .args(["-O2", "-w", "-I"])
        .args([home, source])
        .args(["-lm", "-o"])
        .arg(&executable)
        .stdin(Stdio::null())
        .output()
        .with_context(|| {
            let advice = missing(compiler, source, &format!("a {language} compiler"));
            format!("{advice}, or name one in {variable}")
        })?;
    if !output.status.success() {
        return Ok(Err(vec![String::from_utf8_lossy(&output.stderr).into()]));
    }
    Ok(Ok(match cache.map(|cache| cache.join(name)) {
        Some(kept) if fs::rename(&executable, &kept).is_ok() => Program::compiled(kept),
        _ => Program {
            home: Some(Arc::new(folder)),
            ..Program::compiled(executable)
        },
    }))
}

/// Hashes a file and all that it includes from its own folder or from `home`.
fn hash_with_headers(
    path: &Path,
    home: &Path,
    seen: &mut BTreeSet<PathBuf>,
    hasher: &mut DefaultHasher,
) {
    if !path.is_file() || !path.canonicalize().is_ok_and(|real| seen.insert(real)) {
        return;
    }
    let bytes = fs::read(path).unwrap_or_default();
    bytes.hash(hasher);
    let text = String::from_utf8_lossy(&bytes);
    let directives = text.lines().filter_map(|line| line.split_once('#'));
    let includes = directives.filter_map(|(_, rest)| rest.trim_start().strip_prefix("include"));
    for name in includes.filter_map(|rest| rest.split(['"', '<', '>']).nth(1)) {
        for header in [path.with_file_name(name), home.join(name)] {
            hash_with_headers(&header, home, seen, hasher);
        }
    }
}

fn missing(program: &str, source: &Path, what: &str) -> String {
    let source = files::shown(source);
    format!("cannot run {program}, which {source} needs; install {what}")
}
