//! A page in HTML, or the part of one that a browser copied, as Markdown with TeX.

mod formula;
mod tree;

use anyhow::{Result, ensure};

pub use self::formula::script;
use self::tree::Node;
use super::header::OWN;
use super::notation::DOUBT;

/// Of tags and entities. A long statement with every formula drawn has a tenth of this.
const MAX_MARKS: usize = 200_000;

/// The Markdown, and the addresses that may be the page's own.
pub fn markdown(html: &str) -> Result<(String, Vec<String>)> {
    ensure!(
        html.matches('<')
            .chain(html.matches('&'))
            .nth(MAX_MARKS)
            .is_none(),
        "this HTML has more than {MAX_MARKS} tags and entities; copy the statement alone"
    );
    let root = tree::parse(html)?;
    let english = root.find(&|it| it.has_class("lang-en") && !is_hidden(it));
    let mut writer = Writer {
        has_english: english.is_some_and(|it| !it.all_text().trim().is_empty()),
        ..Writer::default()
    };
    writer.node(&root);
    Ok((writer.text, writer.links))
}

/// With `&lt;` and the like as the characters that they stand for.
pub fn unescaped(text: &str) -> String {
    if !(text.contains('&') && text.contains(';')) {
        return text.to_owned();
    }
    let root = tree::parse(&text.replace('<', "&lt;"));
    root.expect("text has no nesting").all_text()
}

fn is_hidden(node: &Node) -> bool {
    let style = node.attribute("style").unwrap_or("");
    node.attribute("hidden").is_some()
        || style.contains("display:none")
        || style.contains("display: none")
}

#[derive(Default)]
struct Writer {
    text: String,
    links: Vec<String>,
    has_english: bool,
    in_pre: bool,
    in_formula: bool,
    in_line: bool,
    formulas: usize,
    /// MathJax 2 keeps a formula's TeX in a script after its drawing.
    follows_drawing: bool,
}

impl Writer {
    fn children(&mut self, node: &Node) {
        for child in &node.children {
            self.node(child);
        }
    }

    /// What the children would write.
    fn inner(&mut self, node: &Node) -> String {
        let before = std::mem::take(&mut self.text);
        self.children(node);
        std::mem::replace(&mut self.text, before)
    }

    /// The same, on one line.
    fn line(&mut self, node: &Node) -> String {
        let was = std::mem::replace(&mut self.in_line, true);
        let text = self.inner(node);
        self.in_line = was;
        text
    }

    fn end_line(&mut self) {
        if self.in_line {
            self.text.push(' ');
        } else if !self.text.is_empty() && !self.text.ends_with('\n') {
            self.text.push('\n');
        }
    }

    fn words(&mut self, text: &str) {
        self.follows_drawing &= text.trim().is_empty();
        if self.in_pre {
            return self.text.push_str(text);
        }
        if self.text.ends_with('\n') {
            if text.trim().is_empty() {
                return;
            }
            // The space keeps a line from passing for a heading or a fence.
            self.text.push(' ');
        }
        self.text += &text.replace(['\n', '\t'], " ");
    }

    fn formula(&mut self, tex: &str) {
        self.formulas += 1;
        let tex = tex.replace('\n', " ");
        let tex = tex.trim();
        let tex = (tex
            .strip_prefix(r"\(")
            .and_then(|it| it.strip_suffix(r"\)")))
        .unwrap_or(tex);
        match self.in_formula || tex.is_empty() {
            true => self.text += tex,
            false => self.text += &format!("${tex}$"),
        }
    }

    fn heading(&mut self, marks: &str, node: &Node) {
        let words = self.line(node);
        self.end_line();
        self.text += &format!(
            "{marks} {}",
            words.split_whitespace().collect::<Vec<_>>().join(" ")
        );
        self.end_line();
    }

    fn pre(&mut self, node: &Node) {
        let formulas = self.formulas;
        self.in_pre = true;
        let text = self.inner(node);
        self.in_pre = false;
        // HTML drops a line break that comes right after the tag.
        let is_dropped = node
            .children
            .first()
            .is_some_and(|it| it.text.starts_with('\n'));
        let text = text
            .strip_prefix('\n')
            .filter(|_| is_dropped)
            .unwrap_or(&text);
        let ticks = text
            .split('\n')
            .map(|it| it.len() - it.trim_start_matches('`').len());
        let fence = match self.formulas == formulas {
            true => "`".repeat(ticks.max().unwrap_or(0).max(2) + 1),
            false => String::new(),
        };
        self.end_line();
        self.text += &format!("{fence}\n{text}");
        self.end_line();
        self.text += &format!("{fence}\n");
    }

    /// What an element does, named by the tag that usually does it.
    fn role<'a>(&self, node: &'a Node) -> &'a str {
        let by_class = node.classes().find_map(|class| match class {
            "lang-ja" if self.has_english => Some("template"),
            "btn" | "btn-copy" | "div-btn-copy" | "input-output-copier" | "MathJax_Preview" => {
                Some("button")
            }
            "h2" => Some("h1"),
            "section-title" | "title" => Some("h2"),
            "property-title" => Some("td"),
            "tex-span" => Some("var"),
            "tex-font-style-tt" => Some("code"),
            "test-example-line" => Some("samp-line"),
            _ => None,
        });
        by_class.unwrap_or(&node.name)
    }

    fn node(&mut self, node: &Node) {
        if node.name.is_empty() {
            self.words(&node.text);
            return self.children(node);
        }
        if node.attribute("property") == Some("og:url")
            || node.attribute("rel") == Some("canonical")
        {
            let own = node.attribute("content").or(node.attribute("href"));
            self.links.extend(own.map(|it| format!("{it}{OWN}")));
        } else if node.name == "a" {
            self.links.extend(node.attribute("href").map(str::to_owned));
        }
        if is_hidden(node) {
            return;
        }
        if let Some(tex) = formula::drawn(node) {
            self.follows_drawing = true;
            return self.formula(&tex);
        }
        match self.role(node) {
            "script" => {
                let is_tex = node
                    .attribute("type")
                    .is_some_and(|it| it.starts_with("math/tex"));
                if is_tex && !std::mem::take(&mut self.follows_drawing) {
                    self.formula(&node.all_text());
                }
            }
            "button" | "del" | "iframe" | "noscript" | "s" | "select" | "strike" | "style"
            | "svg" | "template" | "textarea" | "title" => {}
            "img" if node.has_class("tex-formula") => self.formula(&DOUBT.to_string()),
            "var" if !self.in_formula => {
                self.in_formula = true;
                let tex = self.line(node);
                self.in_formula = false;
                self.formula(&tex);
            }
            role @ ("sup" | "sub") => {
                let inner = self.line(node);
                self.text += &script(if role == "sup" { '^' } else { '_' }, &inner);
            }
            "code" | "kbd" | "samp" | "tt" if !self.in_pre && !self.in_formula => {
                let code = self.line(node);
                self.text += &format!("`{code}`");
            }
            "pre" if !self.in_pre => self.pre(node),
            "br" if self.in_pre => self.text.push('\n'),
            "samp-line" => {
                let line = self.inner(node);
                self.text += line.trim_end_matches('\n');
                self.text.push('\n');
            }
            "h1" => self.heading("#", node),
            "h2" | "h3" | "h4" | "h5" | "h6" => self.heading("##", node),
            "td" | "th" => {
                self.children(node);
                self.text.push('\t');
            }
            "blockquote" | "br" | "center" | "dd" | "details" | "div" | "dt" | "footer" | "hr"
            | "li" | "ol" | "p" | "section" | "summary" | "table" | "tr" | "ul" => {
                self.end_line();
                self.children(node);
                self.end_line();
            }
            _ => self.children(node),
        }
    }
}
