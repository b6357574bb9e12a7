//! The source that a new solution starts from.

use anyhow::{Context, Result};

use super::Incoming;
use crate::base::files;
use crate::workspace::Workspace;
use crate::workspace::config::Config;
use crate::workspace::problem::Spec;

const BATCH: &str = r#"//! {{title}}
//! {{url}}

use proconio::input;

fn main() {
    input! {
        n: usize,
    }
    println!("{n}");
}
"#;

/// The line of the built-in template that stands for a solution, and uses its `n`.
pub const PLACEHOLDER: &str = "    println!(\"{n}\");\n";

const INTERACTIVE: &str = r#"//! {{title}}
//! {{url}}

use proconio::input_interactive;

fn main() {
    input_interactive! { n: usize }
    // `println!` sends each line at once. A buffer or `#[fastout]` would hold the question back.
    println!("? {n}");
    input_interactive! { reply: String }
    println!("! {reply}");
}
"#;

/// The workspace's template for this kind of problem, or the built-in one, filled in.
pub fn solution(workspace: &Workspace, id: &str, incoming: &Incoming) -> Result<String> {
    let config = Config::read(workspace.root())?;
    let (key, path, built_in) = if incoming.interactive {
        (
            "interactive_template",
            config.interactive_template,
            INTERACTIVE,
        )
    } else {
        ("template", config.template, BATCH)
    };
    let template = match path {
        Some(path) => files::read_text(&workspace.root().join(path))
            .with_context(|| format!("`{key}` in bonsai.toml must be the path of a Rust file"))?,
        None => built_in.to_owned(),
    };
    let title = as_comment(incoming.title.as_deref().unwrap_or(id));
    let url = as_comment(incoming.url.as_deref().unwrap_or_default());
    let is_idle =
        |line: &str| url.is_empty() && line.trim().trim_start_matches(['/', '!', ' ']) == "{{url}}";
    Ok(template
        .split_inclusive('\n')
        .filter(|line| !is_idle(line))
        .map(|line| {
            line.replace("{{id}}", id)
                .replace("{{url}}", &url)
                .replace("{{title}}", &title)
        })
        .collect())
}

/// Whether `source` is just what the template gave a problem that now has `spec`, or had less of it.
pub fn is_untouched(workspace: &Workspace, id: &str, spec: &Spec, source: &str) -> Result<bool> {
    for (title, url) in [(&spec.title, &spec.url), (&None, &spec.url), (&None, &None)] {
        let (title, url) = (title.clone(), url.clone());
        let incoming = Incoming {
            title,
            url,
            ..Incoming::default()
        };
        if solution(workspace, id, &incoming)? == source {
            return Ok(true);
        }
    }
    Ok(false)
}

/// `text` as one line that neither ends nor opens a comment, and has no placeholder.
fn as_comment(text: &str) -> String {
    // rustc rejects a comment that changes the direction of the text.
    let turns = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(|c: char| c.is_control() || turns(c), " ")
        .replace("*/", "* /")
        .replace("/*", "/ *")
        .replace("{{", "{ { ")
}
