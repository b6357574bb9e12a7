//! `bonsai add --path`.

use crate::support::Sandbox;

fn manifest(name: &str) -> String {
    format!("[package]\nname = '{name}'\nversion = '0.1.0'\nedition = '2021'\n")
}

#[test]
fn a_library_from_another_folder_is_used_checked_and_bundled() {
    let source =
        "#[cfg(feature = \"more\")] pub fn double(x: u8) -> u8 { x * 2 }\npub fn idle() {}";
    let home = Sandbox::without_workspace()
        .file(
            "my lib/Cargo.toml",
            manifest("my-lib") + "[features]\nmore = []\n",
        )
        .file("my lib/src/lib.rs", source);
    let solution = r#"fn main() { println!("{}", my_lib::double(200)) }"#;
    let sandbox = Sandbox::new()
        .solution("a", solution)
        .case("a/1", "", "144\n");
    // The path is from the current folder, not from the root.
    let folder = home.path("my lib");
    let folder = folder
        .strip_prefix(home.path("..").canonicalize().unwrap())
        .unwrap_or(&folder);
    let add = |it: &mut std::process::Command| {
        it.current_dir(sandbox.path("problems"));
        it.arg(std::path::Path::new("../..").join(folder));
    };
    let added = sandbox.run_with("add -F more --path", |it| {
        add(it);
        it
    });
    added.status(0).stderr_has("`use my_lib`");
    sandbox.run("test --json").verdicts("AC");
    (sandbox.run("run a --debug --case 1").status(1)).stderr_has("multiply with overflow");
    sandbox.run("bundle a -o sent.rs").status(0);
    let bundle = sandbox.read("sent.rs");
    assert!(
        bundle.contains("fn double") && !bundle.contains("idle"),
        "{bundle}"
    );
}

#[test]
fn what_cannot_be_added_is_named_and_changes_nothing() {
    let sandbox = Sandbox::new()
        .file("loose/lib.rs", "")
        .file("many/Cargo.toml", "[workspace]\n")
        .file("program/Cargo.toml", manifest("program"))
        .file("twin/Cargo.toml", manifest("algo"))
        .file("twin/src/lib.rs", "")
        .file("nested/Cargo.toml", manifest("nested") + "[workspace]\n")
        .file("nested/src/lib.rs", "")
        .file("src/lib.rs", "");
    let before = sandbox.read("Cargo.toml");
    for (folder, said) in [
        ("absent", "absent is not a folder"),
        ("loose", "run `cargo init --lib` there"),
        ("many", "one of its members"),
        ("program", "has no src/lib.rs"),
        ("twin", "is called `algo` too"),
        ("nested", "exclude = [\"nested\"]"),
        (".", "is this workspace"),
    ] {
        (sandbox.run(&format!("add --path {folder}")).status(2)).stderr_has(said);
        assert_eq!(sandbox.read("Cargo.toml"), before);
    }
}

#[test]
fn a_manifest_keeps_its_line_ends() {
    let sandbox = Sandbox::new()
        .file("mine/Cargo.toml", manifest("mine"))
        .file("mine/src/lib.rs", "")
        .solution("a", "fn main() {}");
    let saved = sandbox.read("Cargo.toml").replace('\n', "\r\n");
    sandbox.write("Cargo.toml", saved);
    sandbox.run("add --path mine").status(0);
    let text = sandbox.read("Cargo.toml");
    assert!(text.contains("mine = "), "{text}");
    assert_eq!(text.matches('\n').count(), text.matches("\r\n").count());
}
