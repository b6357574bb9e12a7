//! Finding cases, and reading them however they were saved.

use bonsai::workspace::cases;

use crate::support::{ECHO, Sandbox};

#[test]
fn json_has_a_line_per_case_in_natural_order() {
    let sandbox = Sandbox::new()
        .solution("a", ECHO)
        .case("a/10", "1", "1")
        .case("a/2", "1", "1")
        .file("testcases/a/3.IN", "1")
        .file("testcases/a/3.OUT", "1")
        .file("testcases/a/4.out", "1");
    let run = sandbox
        .run("test --json --jobs 3")
        .status(0)
        .stderr_has("4.out has no input");
    assert_eq!(run.column("case"), ["2", "3", "10"]);
    assert_eq!(run.column("problem"), ["a"; 3]);
    let line = &run.json()[0];
    assert!(
        line["wall_ms"].is_f64() && line["cpu_ms"].is_f64() && line["memory_kb"].as_u64() > Some(0)
    );
}

#[test]
fn a_case_means_the_same_however_it_was_saved() {
    let clean = "1 é\n2\n";
    let utf16: Vec<u8> = "\u{feff}1 é\r\n2\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let mut sandbox = Sandbox::new()
        .solution("a", ECHO)
        .file("testcases/a/problem.toml", "\u{feff}compare = 'exact'\r\n")
        .case("a/latin1", b"\xe9\r\n", b"\xe9\n");
    for (name, saved) in [
        ("bom", "\u{feff}1 é\n2\n".as_bytes()),
        ("crlf", "1 é\r\n2\r\n".as_bytes()),
        ("unended", "1 é\n2".as_bytes()),
        ("utf16", &utf16),
    ] {
        sandbox = sandbox.case(&format!("a/{name}_in"), saved, clean).case(
            &format!("a/{name}_out"),
            clean,
            saved,
        );
    }
    sandbox.run("test").status(0).stdout_has("9 AC");
}

#[test]
fn another_folder_is_judged_by_its_own_settings_or_else_the_problems() {
    let sandbox = Sandbox::new()
        .solution("a", ECHO)
        .file("testcases/a/problem.toml", "compare = 'tokens'")
        .file("more/1.in", "1\n2")
        .file("more/1.out", "1 2");
    sandbox
        .run("test a --cases more --json")
        .status(0)
        .verdicts("AC");
    sandbox.write("more/problem.toml", "");
    sandbox
        .run("test a --cases more --json")
        .status(1)
        .verdicts("PE");
    sandbox
        .run("test a --cases nowhere")
        .status(2)
        .stderr_has("nowhere is not a folder");
}

/// A sandbox with these empty files, separated by spaces, in its folder `t`.
fn with_files(paths: &str) -> Sandbox {
    let add = |sandbox: Sandbox, path| sandbox.file(&format!("t/{path}"), "");
    paths.split(' ').fold(Sandbox::new(), add)
}

/// Each case in `t` as `NAME=INPUT>EXPECTED`, then each stray as `?PATH`.
fn pairs(sandbox: &Sandbox) -> String {
    let root = sandbox.path("t");
    let short = |path: &std::path::PathBuf| {
        path.strip_prefix(&root)
            .unwrap()
            .to_string_lossy()
            .replace('\\', "/")
    };
    let found = cases::discover(&root).unwrap();
    let cases = found.cases.iter().map(|case| {
        let expected = case.expected.as_ref().map(short).unwrap_or_default();
        format!("{}={}>{expected}", case.name, short(&case.input))
    });
    let strays = found.strays.iter().map(|path| format!("?{}", short(path)));
    cases.chain(strays).collect::<Vec<_>>().join(" ")
}

#[test]
fn other_tools_layouts_are_read_as_they_lie() {
    for (files, expected) in [
        (
            "1.in 1.ans 2.in 2.out 2.ans 3.in",
            "1=1.in>1.ans 2=2.in>2.ans 3=3.in>",
        ),
        (
            "A.IN a.Ans b.in.txt b.out.txt",
            "A=A.IN>a.Ans b=b.in.txt>b.out.txt",
        ),
        ("a.1.in a.1.out a.2.in", "a.1=a.1.in>a.1.out a.2=a.2.in>"),
        (
            "in/x.in out/x.out out/y.out",
            "x=in/x.in>out/x.out ?out/y.out",
        ),
        (
            "In/1.txt OUT/1.txt In/2.txt",
            "1=In/1.txt>OUT/1.txt 2=In/2.txt>",
        ),
        (
            "in/g/1 out/g/1 in/x.in out/x.in",
            "g/1=in/g/1>out/g/1 x=in/x.in>out/x.in",
        ),
        ("g/input/1 g/output/1", "g/1=g/input/1>g/output/1"),
        (
            "output/1.in output/1.out",
            "output/1=output/1.in>output/1.out",
        ),
        (
            "g10/1.in g10/1.ans g2/1.in g2/1.ans invalid_input/1.in problem.yaml",
            "g2/1=g2/1.in>g2/1.ans g10/1=g10/1.in>g10/1.ans",
        ),
        (
            "tests/01 tests/01.A tests/02 tests/03.a files/tests/validator-tests/01",
            "tests/01=tests/01>tests/01.A tests/02=tests/02> ?tests/03.a",
        ),
        (
            "1 1.in 1.out Makefile lib.a 5.txt .2.in .git/objects/12 in/1~",
            "1=1.in>1.out",
        ),
        (
            "1.in 1.sol 2.in 2.out 2.SOL 3.in 3.sol 3.ans 4.in 4.ok",
            "1=1.in>1.sol 2=2.in>2.SOL 3=3.in>3.ans 4=4.in>4.ok",
        ),
        (
            "in1.txt out1.txt IN2.TXT Out2.txt ans2.txt in10.txt out4.txt",
            "1=in1.txt>out1.txt 2=IN2.TXT>ans2.txt 10=in10.txt> ?out4.txt",
        ),
        (
            "in_1.txt out_1.txt 2_input.txt 2_output.txt 3/input.txt 3/output.txt",
            "1=in_1.txt>out_1.txt 2=2_input.txt>2_output.txt 3=3/input.txt>3/output.txt",
        ),
        (
            "input/input00.txt output/output00.txt input1.in output1.out",
            "input00=input/input00.txt>output/output00.txt input1=input1.in>output1.out",
        ),
        (
            "sol.in.1a sol.out.1a sol.dummy.in.1 sol.dummy.out.1",
            "sol.1a=sol.in.1a>sol.out.1a sol.dummy.1=sol.dummy.in.1>sol.dummy.out.1",
        ),
        ("1.in out1.txt", "1=1.in> ?out1.txt"),
        (
            "1.in 1.out in1.txt out1.txt",
            "1=1.in>1.out in1=in1.txt>out1.txt",
        ),
        (
            "input.txt output.txt in1.txt in2.png out2.png sol3.rs 4.in.bak 4.out.bak main5.txt",
            "",
        ),
    ] {
        assert_eq!(pairs(&with_files(files)), expected);
    }
}

#[test]
fn two_files_for_one_case_are_refused_by_name() {
    let sandbox = with_files("1.in in/1.txt").solution("a", ECHO);
    let run = sandbox.run("test a --cases t").status(2);
    run.stderr_has("1.in and ")
        .stderr_has("1.txt both belong to the case `1`");
}

#[test]
fn groups_may_nest_sixteen_deep() {
    let nested = |depth| with_files(&format!("{}1.in", "g/".repeat(depth)));
    assert!(pairs(&nested(16)).ends_with("g/1.in>"));
    let error = cases::discover(&nested(17).path("t")).unwrap_err();
    assert!(error.to_string().contains("more than 16 folders deep"));
}

#[cfg(unix)]
#[test]
fn links_are_followed_but_no_folder_is_read_twice() {
    let sandbox = with_files("g/1.in")
        .file("other/2.in", "")
        .file("unrelated/3.in", "");
    for (link, target) in [
        ("t/alias", "g"),
        ("t/g/1.out", "1.in"),
        ("t/g/loop", ".."),
        ("t/knot", "knot"),
        ("t/more", "../other"),
        ("t/up", ".."),
        ("other/back", "../t"),
    ] {
        std::os::unix::fs::symlink(target, sandbox.path(link)).unwrap();
    }
    assert_eq!(pairs(&sandbox), "g/1=g/1.in>g/1.out more/2=more/2.in>");
}
