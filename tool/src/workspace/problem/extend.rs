//! Adding to the text of a `problem.toml`, which keeps its own keys, comments and line ends.

use anyhow::Result;
use toml_edit::{DocumentMut, Item};

use crate::base::files;

/// `block` has settings and then an `[input]` table, or just lines for that table. `remarks` are
/// comments, and come last.
pub fn extended(old: &str, block: &str, remarks: &str) -> Result<String> {
    let body = old.trim_start_matches('\u{feff}');
    let mut text = body.replace("\r\n", "\n");
    let mut document: DocumentMut = text.parse()?;
    if block.is_empty() {
        // Nothing is rewritten.
    } else if let Some(input) = document.get_mut("input") {
        let block = match block.contains("[input]\n") {
            true => block.parse::<DocumentMut>()?,
            false => format!("[input]\n{block}").parse()?,
        };
        // Only a table with a heading has room for comments.
        let mut table = std::mem::take(input).into_table().unwrap_or_default();
        table.set_dotted(false);
        table.set_implicit(false);
        let limits = block["input"].as_table().expect("it has that heading");
        for (name, limit) in limits {
            table.insert_formatted(limits.key(name).expect("it is listed"), limit.clone());
        }
        *input = Item::Table(table);
        for (name, setting) in block.iter().filter(|(name, _)| *name != "input") {
            document.insert_formatted(block.key(name).expect("it is listed"), setting.clone());
        }
        text = document.to_string();
    } else {
        while !text.is_empty() && !text.ends_with("\n\n") {
            text.push('\n');
        }
        text += block;
    }
    if !remarks.is_empty() && !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
    text += remarks;
    let text = text.replace('\n', files::newline_of(body));
    Ok(old[..old.len() - body.len()].to_owned() + &text)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::files;
    use crate::workspace::problem::Spec;

    #[test]
    fn a_block_joins_what_the_file_has() {
        let whole = "# guess\nformat = 'n'\n\n[input]\n# guess\nn = 1\n";
        for (old, block, new) in [
            ("", whole, whole.to_owned()),
            (
                "title = 'A' # mine",
                whole,
                format!("title = 'A' # mine\n\n{whole}"),
            ),
            (
                "title = 'A'\n\n[input]\n",
                whole,
                format!("title = 'A'\n{whole}"),
            ),
            (
                "\u{feff}[input]\r\nk = 2 # mine\r\n# Unread: x\r\n",
                "# guess\nn = 1\n",
                "\u{feff}[input]\r\nk = 2 # mine\r\n# guess\r\nn = 1\r\n# Unread: x\r\n".into(),
            ),
        ] {
            assert_eq!(extended(old, block, "").unwrap(), new);
        }
        for old in ["input = { k = 2 }\ntitle = 'A'", "input.k = 2\ntitle = 'A'"] {
            let new = extended(old, "# guess\nn = 1\n", "").unwrap();
            let spec: Spec = files::parse_toml(&new, "it").unwrap();
            assert!(spec.title.is_some() && spec.input.0.len() == 2, "{new}");
        }
    }
}
