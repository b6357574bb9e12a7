//! What systems do in ways of their own: stacks, locked files, command lines and the clipboard.
//! `.ci/wine` runs these on the Windows build.

use serde_json::json;

use crate::support::{ECHO, Sandbox};
use crate::verdicts::{all_ended, eventually};
use crate::watch::Running;

/// Prints the number that it reads, by a recursion that deep with at least 64 bytes in a frame.
const DEEP: &str = "fn down(n: u64) -> u64 {
    let mut kept = [n; 8];
    std::hint::black_box(&mut kept);
    if n == 0 { 0 } else { down(n - 1) + std::hint::black_box(&kept)[7] / n }
}
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    println!(\"{}\", down(text.trim().parse().unwrap()));
}";

fn optimised() -> Sandbox {
    let manifest = "[package]\nname = \"algo\"\nedition = \"2021\"\n\n[workspace]\n";
    Sandbox::new().file("Cargo.toml", manifest)
}

#[test]
#[cfg_attr(target_os = "linux", ignore = "`.ci/install` goes this way on Linux")]
fn a_contest_and_a_drill_run_in_a_folder_with_a_space_and_hangul() {
    const STATEMENT: &str = "# 바구니 バスケット\n\ntime limit per test: 10 seconds\n\n## Input\n\n\
        The first line contains one integer $n$ ($1 \\le n \\le 1000$).\n\n\
        The second line contains $n$ integers $a_1, a_2, \\ldots, a_n$ ($1 \\le a_i \\le 100$).\n\n\
        ## Output\n\nPrint the sum.\n\n## Example\n\n\
        ### Input\n\n```\n3\n1 2 4\n```\n\n### Output\n\n```\n7\n```\n";
    let printing = |answer: &str| {
        format!(
            "use itertools::Itertools;\r\nfn main() {{\r\n    proconio::input! {{ n: usize, a: [u32; n] }}\r\n    \
             println!(\"{{}}\", {answer}.sum1::<u32>().unwrap());\r\n}}\r\n"
        )
    };
    let sandbox = Sandbox::copy_of(&Sandbox::without_workspace().file(".keep", "").path(""));
    sandbox.run("init '내 대회'").status(0);
    let folder = sandbox.path("내 대회");
    let run = |command| sandbox.run_with(command, |it| it.current_dir(&folder));
    let write = |path: &str, text: &str| sandbox.write(&format!("내 대회/{path}"), text);
    let read = |path: &str| sandbox.read(&format!("내 대회/{path}"));

    run("new cf_9_b").status(0);
    assert!(read("problems/cf_9_b.rs").contains("fn main"));
    write("문제 1.txt", &STATEMENT.replace('\n', "\r\n"));
    run("paste cf_9_a --from '문제 1.txt'").status(0);
    assert!(read("testcases/cf_9_a/problem.toml").contains("바구니 バスケット"));

    write("problems/cf_9_a.rs", &printing("a.iter().take(3)"));
    run("test cf_9_a --json").status(0).verdicts("AC");
    write("testcases/cf_9_a/brute.rs", &printing("a.iter()"));
    run("stress cf_9_a --seed 1")
        .status(1)
        .stdout_has("testcases/cf_9_a/stress1.in");
    assert_eq!(read("testcases/cf_9_a/stress1.in"), "4\n1 1 1 1\n");
    write("problems/cf_9_a.rs", &printing("a.iter()"));
    run("test cf_9_a --json").status(0).verdicts("AC AC");
    run("profile cf_9_a --seed 1").status(0);
    run("bundle cf_9_a -o '제출 1.rs'").status(0);
    assert!(read("제출 1.rs").contains("mod itertools"));

    write("four.txt", "4\r\n");
    let trace = run("trace classic_queens --input four.txt --format json");
    assert_eq!(trace.status(0).json()[0]["nodes"], json!(61));
    write("problems/cf_9_b.rs", DEEP);
    write("deep.txt", "50000\r\n");
    let trace = run("trace cf_9_b --input deep.txt --fn down --format json");
    assert_eq!(trace.status(0).json()[0]["nodes"], json!(50_001));

    run("practice cf_9_a").status(0);
    write("practice/cf_9_a.rs", &printing("a.iter().take(3)"));
    run("practice --check").status(1).stdout_has("Not yet");
}

#[test]
fn a_recursion_a_million_deep_passes_where_the_judge_has_256_mib() {
    let sandbox = optimised()
        .solution("cf_1_a", DEEP)
        .case("cf_1_a/1", "1000000\n", "1000000\n")
        .file("testcases/cf_1_a/problem.toml", "time_limit_ms = 20000");
    sandbox.run("test --json").status(0).verdicts("AC");
    sandbox.run("bundle").status(0);
    sandbox
        .run("bundle --judge portable")
        .status(1)
        .stderr_has("overflowed a stack of 8 MiB");
}

#[test]
fn helpers_and_edited_copies_have_a_deep_stack_too() {
    let generator = DEEP.replace("text.trim().parse().unwrap()", "100_000");
    let sandbox = optimised()
        .solution("cf_1_a", DEEP)
        .case("cf_1_a/1", "100000\n", "100000\n")
        .file("testcases/cf_1_a/problem.toml", "time_limit_ms = 20000")
        .file("testcases/cf_1_a/brute.rs", DEEP)
        .file("testcases/cf_1_a/gen.rs", generator);
    let stressed = sandbox.run("stress --runs 2");
    stressed.status(0).stdout_has("No failure");
    sandbox.run("profile --case 1").status(0);
}

#[test]
fn a_running_solution_or_watch_does_not_block_the_next_build() {
    let waits = "fn main() { std::fs::write(\"started\", \"\").unwrap();
        std::thread::sleep(std::time::Duration::from_secs(600)); }";
    let sandbox = Sandbox::new()
        .solution("a", waits)
        .case("a/1", "1", "1")
        .file("testcases/a/problem.toml", "time_limit_ms = 600000");
    let _first = Running::start(&sandbox, &["test"]);
    eventually(|| std::fs::remove_file(sandbox.path("started")).is_ok());
    let watch = Running::start(&sandbox, &["watch"]);
    eventually(|| sandbox.path("started").exists());
    sandbox.write("problems/a.rs", ECHO);
    watch.until("AC");
    sandbox.run("test --json").status(0).verdicts("AC");
}

#[test]
fn a_dialogue_goes_through_pipes_and_ends_with_its_children() {
    let interactor = "fn main() {
        println!(\"20\");
        let answer = std::io::stdin().lines().next().unwrap().unwrap();
        std::process::exit(i32::from(answer != \"40\"));
    }";
    let solution = "use std::process::{Command, Stdio};
    fn main() {
        if std::env::args().len() > 1 { std::thread::sleep(std::time::Duration::from_secs(600)) }
        let alive = std::fs::File::create(\"alive\").unwrap();
        alive.lock_shared().unwrap();
        let mut child = Command::new(std::env::current_exe().unwrap());
        child.arg(\"child\").stdin(alive).stdout(Stdio::null()).spawn().unwrap();
        let asked: u32 = std::io::stdin().lines().next().unwrap().unwrap().parse().unwrap();
        println!(\"{}\", 2 * asked);
    }";
    let settings = "interactor = 'interactor.rs'\ntime_limit_ms = 20000";
    let sandbox = Sandbox::new()
        .solution("a", solution)
        .file("testcases/a/1.in", "")
        .file("testcases/a/interactor.rs", interactor)
        .file("testcases/a/problem.toml", settings);
    sandbox.run("test --json").status(0).verdicts("AC");
    eventually(|| all_ended(&sandbox));
}

#[test]
fn a_file_that_another_program_is_reading_is_still_replaced() {
    let sandbox = Sandbox::without_workspace().file("a", "old");
    let reader = std::fs::File::open(sandbox.path("a")).unwrap();
    std::thread::spawn(move || {
        std::thread::sleep(std::time::Duration::from_millis(200));
        drop(reader);
    });
    bonsai::base::files::write_atomic(&sandbox.path("a"), "new").unwrap();
    assert_eq!(sandbox.read("a"), "new");
}

#[test]
fn a_command_may_be_a_path_with_spaces_and_the_systems_separator() {
    let sandbox = Sandbox::new()
        .solution("a", ECHO)
        .case("a/1", "1", "1")
        .file("testcases/a/problem.toml", "time_limit_ms = 20000");
    sandbox.run("test").status(0);
    let name = format!("a{}", std::env::consts::EXE_SUFFIX);
    let program = sandbox.path("내 도구").join(&name);
    std::fs::create_dir(sandbox.path("내 도구")).unwrap();
    std::fs::rename(sandbox.path("target/release").join(name), &program).unwrap();
    let path = program.display();
    for command in [
        format!("{path}"),
        format!("\"{path}\" --fast"),
        format!("'{path}' --fast"),
    ] {
        let judged = sandbox.run_with("test a --json --cmd", |it| it.arg(command));
        judged.status(0).verdicts("AC");
    }
}

#[cfg(any(windows, target_os = "macos"))]
#[test]
fn the_clipboard_keeps_korean_and_japanese() {
    use bonsai::base::clipboard;

    if std::env::var_os("CI").is_none() {
        return crate::support::notice(
            "skipped: it would replace what you copied; set CI to run it",
        );
    }
    let source = "fn main() { println!(\"정답 正解です\"); }\n";
    let sandbox = Sandbox::new().solution("a", source);
    sandbox.run("bundle --copy").status(0);
    assert!(clipboard::paste().unwrap()[0].contains(source));

    let statement = "# 합 たし算\n\n## Input\n\nOne integer $n$.\n\n## Output\n\nPrint it.\n\n## Example\n\n\
        ### Input\n\n```\n하나\n```\n\n### Output\n\n```\nいち\n```\n";
    clipboard::copy(statement).unwrap();
    sandbox.run("paste b").status(0);
    let sample = ["in", "out"].map(|end| sandbox.read(&format!("testcases/b/sample1.{end}")));
    assert_eq!(sample, ["하나\n", "いち\n"]);
}
