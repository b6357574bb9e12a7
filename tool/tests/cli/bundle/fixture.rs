//! Workspaces with path crates of the user's own, and the check that a bundle acts as Cargo's build.

use std::fs::File;
use std::process::Command;

use crate::rustc::{compile, old_rustc};
use crate::support::{Finished, Sandbox};

impl Sandbox {
    /// Adds a dependency in the folder `name`; `manifest` continues its `[package]` table.
    pub fn path_crate(self, name: &str, manifest: &str, source: &str) -> Self {
        let own = format!(
            "[package]\nname = \"{name}\"\nversion = \"1.2.3\"\nedition = \"2021\"\n{manifest}"
        );
        let root = format!(
            "{}\n[dependencies.{name}]\npath = \"{name}\"\n",
            self.read("Cargo.toml")
        );
        self.file("Cargo.toml", root)
            .file(&format!("{name}/Cargo.toml"), own)
            .file(&format!("{name}/src/lib.rs"), source)
    }

    /// Adds a crate that Cargo takes for the registry's, from the folder `vendor`. `manifest`
    /// continues its `[package]` table.
    pub fn published_crate(self, name: &str, manifest: &str, source: &str) -> Self {
        let config =
            "[source.crates-io]\nreplace-with = 'here'\n[source.here]\ndirectory = 'vendor'";
        let own =
            format!("[package]\nname = '{name}'\nversion = '1.2.3'\nedition = '2021'\n{manifest}");
        self.file(".cargo/config.toml", config)
            .file(
                &format!("vendor/{name}/.cargo-checksum.json"),
                r#"{"files":{}}"#,
            )
            .file(&format!("vendor/{name}/Cargo.toml"), own)
            .file(&format!("vendor/{name}/src/lib.rs"), source)
    }

    /// Adds a dependency, with these lines in its table.
    pub fn dependency(self, name: &str, lines: &str) -> Self {
        let root = format!(
            "{}\n[dependencies.{name}]\n{lines}\n",
            self.read("Cargo.toml")
        );
        self.file("Cargo.toml", root)
    }

    /// Checks that Cargo's build and the bundle both print `expected`, and returns the bundle.
    #[track_caller]
    pub fn agrees_with_cargo(&self, id: &str, input: &str, expected: &str) -> String {
        self.write(&format!("testcases/{id}/1.in"), input);
        self.write(&format!("testcases/{id}/1.out"), expected);
        self.run(&format!("test {id}")).status(0);
        self.bundle_prints(id, input, expected)
    }

    /// Checks what the bundle prints under plain rustc, and returns the bundle.
    #[track_caller]
    pub fn bundle_prints(&self, arguments: &str, input: &str, expected: &str) -> String {
        self.run(&format!("bundle {arguments} --no-verify -o sent.rs"))
            .status(0);
        self.write("input", input);
        let mut program = Command::new(compile(&old_rustc(), "2021", &self.path("sent.rs")));
        program.stdin(File::open(self.path("input")).unwrap());
        let bundle = self.read("sent.rs");
        let printed = Finished::of(&mut program).status(0).stdout;
        assert_eq!(printed, expected, "printed by:\n{bundle}");
        bundle
    }
}

#[track_caller]
pub fn assert_has(bundle: &str, texts: &[&str]) {
    for text in texts {
        assert!(bundle.contains(text), "`{text}` is not in:\n{bundle}");
    }
}

#[track_caller]
pub fn assert_lacks(bundle: &str, texts: &[&str]) {
    for text in texts {
        assert!(!bundle.contains(text), "`{text}` is in:\n{bundle}");
    }
}
