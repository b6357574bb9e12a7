//! A temporary workspace to run `bonsai` in, and checks on what it did.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use bonsai::workspace::Workspace;
use bonsai::workspace::cases::{self, Case};
use bonsai::workspace::problem::Problem;
use serde_json::Value;
use tempfile::TempDir;

use crate::course;

/// A solution that prints its input, so that a case decides what it prints.
pub const ECHO: &str =
    "fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }";

/// The root of this repository.
pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// The problems of the course. This repository's owner may have added others, in any state.
pub fn shipped_problems() -> Vec<Problem> {
    let workspace = Workspace::find(repository()).unwrap();
    course::ids().map(|id| workspace.problem(id)).collect()
}

/// The cases in a folder, less those that this repository's owner saved there.
pub fn shipped_cases(folder: &Path) -> Vec<Case> {
    let mut cases = cases::discover(folder).unwrap().cases;
    cases.retain(|case| !course::is_personal(&case.name));
    cases
}

/// Says something that `eprintln!` could not, since the test harness hides that.
pub fn notice(message: &str) {
    let line = format!("{message}\n");
    std::io::Write::write_all(&mut std::io::stderr(), line.as_bytes()).unwrap();
}

/// Whether `program` is installed; says so if it is not.
pub fn has(program: &str) -> bool {
    let found = Command::new(program).arg("--version").output().is_ok();
    if !found {
        notice(&format!("skipped: {program} is absent"));
    }
    found
}

/// The folder of other people's test data. Says so when it is absent.
pub fn shared_data() -> Option<PathBuf> {
    let data = repository().join("../shared/data");
    if !data.is_dir() {
        notice(&format!("skipped: {} is absent", data.display()));
    }
    data.is_dir().then_some(data)
}

/// `bonsai` in a folder, with none of the caller's choices of colour or target folder.
pub fn bonsai(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bonsai"));
    command.current_dir(folder);
    for name in ["CARGO_TARGET_DIR", "CLICOLOR_FORCE", "NO_COLOR"] {
        command.env_remove(name);
    }
    // A shell's background job ignores Ctrl-C, and would pass that on.
    #[cfg(unix)]
    // SAFETY: `signal` may be called between fork and exec.
    unsafe {
        std::os::unix::process::CommandExt::pre_exec(&mut command, || {
            libc::signal(libc::SIGINT, libc::SIG_DFL);
            Ok(())
        });
    }
    command
}

/// `bonsai` in this repository, with the target folder that the tests were built in.
pub fn bonsai_in_repository() -> Command {
    let workspace = Workspace::find(repository()).unwrap();
    let mut command = bonsai(repository());
    command.env("CARGO_TARGET_DIR", workspace.target_dir());
    command
}

/// Does `work` for each item, on all cores.
pub fn in_parallel<T: Sync>(items: &[T], work: impl Fn(&T) + Sync) {
    let queue = std::sync::Mutex::new(items.iter());
    let next = || queue.lock().unwrap().next();
    std::thread::scope(|scope| {
        for _ in 0..bonsai::judging::default_jobs() {
            scope.spawn(|| std::iter::from_fn(next).for_each(&work));
        }
    });
}

/// A workspace that is deleted at the end of the test.
pub struct Sandbox {
    root: TempDir,
    shared_target: Option<PathBuf>,
}

impl Sandbox {
    /// A workspace whose solutions have only std, and so build in a moment.
    pub fn new() -> Self {
        Self::without_workspace()
            .file("Cargo.toml", "[package]\nname = \"algo\"\nedition = \"2021\"\n\n[workspace]\n\n[profile.release]\nopt-level = 0\n")
            .file("problems/.keep", "")
    }

    /// An empty folder.
    pub fn without_workspace() -> Self {
        Self {
            root: TempDir::new().unwrap(),
            shared_target: None,
        }
    }

    /// A workspace with the real library, proconio and itertools.
    ///
    /// All of these share one target folder, so that the crates are compiled once, and take turns at it.
    /// Nothing there is optimised.
    pub fn with_crates() -> Self {
        let text = fs::read_to_string(repository().join("Cargo.toml")).unwrap();
        let mut manifest: toml_edit::DocumentMut = text.parse().unwrap();
        manifest.retain(|key, _| !["bin", "example", "test", "bench"].contains(&key));
        manifest["workspace"]
            .as_table_mut()
            .unwrap()
            .remove("members");
        let sandbox = Self {
            shared_target: Some(shared_target()),
            ..Self::new()
        }
        .file("Cargo.toml", manifest.to_string());
        for name in ["Cargo.lock", "src"] {
            copy_with_times(&repository().join(name), &sandbox.path(name));
        }
        sandbox
    }

    /// A copy of a whole workspace, which shares that target folder too.
    pub fn copy_of(folder: &Path) -> Self {
        let sandbox = Self {
            shared_target: Some(shared_target()),
            ..Self::without_workspace()
        };
        copy_with_times(folder, sandbox.root.path());
        sandbox
    }

    pub fn file(self, path: &str, contents: impl AsRef<[u8]>) -> Self {
        self.write(path, contents);
        self
    }

    pub fn solution(self, id: &str, source: &str) -> Self {
        self.file(&format!("problems/{id}.rs"), source)
    }

    /// Adds a case; `name` is `ID/CASE`.
    pub fn case(self, name: &str, input: impl AsRef<[u8]>, expected: impl AsRef<[u8]>) -> Self {
        self.file(&format!("testcases/{name}.in"), input)
            .file(&format!("testcases/{name}.out"), expected)
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.root.path().join(path)
    }

    /// The target folder that [`Self::run`] gives `bonsai`.
    pub fn target(&self) -> PathBuf {
        (self.shared_target.clone()).unwrap_or_else(|| self.path("target"))
    }

    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), contents).unwrap();
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    /// Runs `bonsai` in the root; `arguments` is split as a shell would split it.
    pub fn run(&self, arguments: &str) -> Finished {
        self.run_with(arguments, |command| command)
    }

    /// Like [`Self::run`], after `adjust` has changed the folder, environment or streams.
    pub fn run_with(
        &self,
        arguments: &str,
        adjust: impl FnOnce(&mut Command) -> &mut Command,
    ) -> Finished {
        let mut command = bonsai(self.root.path());
        command.args(shlex::split(arguments).unwrap());
        let _turn = self.shared_target.as_ref().map(|target| {
            command.env("CARGO_TARGET_DIR", target);
            command.env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0");
            let turn = File::create(target.with_extension("lock")).unwrap();
            turn.lock().unwrap();
            turn
        });
        Finished::of(adjust(&mut command))
    }
}

fn shared_target() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("shared-target")
}

/// Copies a file or folder. Keeping the times spares Cargo a rebuild.
fn copy_with_times(from: &Path, to: &Path) {
    if from.is_dir() {
        fs::create_dir_all(to).unwrap();
        for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
            copy_with_times(&entry.path(), &to.join(entry.file_name()));
        }
    } else {
        fs::copy(from, to).unwrap();
        (File::options().write(true).open(to))
            .unwrap()
            .set_modified(from.metadata().unwrap().modified().unwrap())
            .unwrap();
    }
}

/// Whether `output` holds `text`, with either of Windows's separators in its paths.
pub fn shows(output: &str, text: &str) -> bool {
    let slashed = |text: &str| text.replace('\\', "/");
    output.contains(text) || cfg!(windows) && slashed(output).contains(&slashed(text))
}

/// What a command did. Each check shows all of it when it fails.
pub struct Finished {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Finished {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            code: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    #[track_caller]
    pub fn status(self, code: i32) -> Self {
        self.check(self.code == Some(code), &format!("status {code}"));
        self
    }

    #[track_caller]
    pub fn stdout_has(self, text: &str) -> Self {
        self.check(
            shows(&self.stdout, text),
            &format!("on standard output:\n{text}"),
        );
        self
    }

    #[track_caller]
    pub fn stderr_has(self, text: &str) -> Self {
        self.check(
            shows(&self.stderr, text),
            &format!("on standard error:\n{text}"),
        );
        self
    }

    /// Checks the verdicts of a `--json` run, in order and separated by spaces.
    #[track_caller]
    pub fn verdicts(self, expected: &str) -> Self {
        self.check(self.column("verdict").join(" ") == expected, expected);
        self
    }

    /// The lines of a `--json` run.
    pub fn json(&self) -> Vec<Value> {
        self.stdout
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    /// One string field of every line of a `--json` run.
    pub fn column(&self, key: &str) -> Vec<String> {
        self.json()
            .iter()
            .map(|line| line[key].as_str().unwrap().to_owned())
            .collect()
    }

    #[track_caller]
    fn check(&self, holds: bool, wanted: &str) {
        let Self {
            code,
            stdout,
            stderr,
        } = self;
        assert!(
            holds,
            "wanted {wanted}\n--- status {code:?}\n--- stdout\n{stdout}--- stderr\n{stderr}"
        );
    }
}
