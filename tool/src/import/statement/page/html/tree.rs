//! HTML as a tree.

use anyhow::{Result, ensure};
use html5gum::emitters::callback::{CallbackEmitter, CallbackEvent};
use html5gum::{Span, Tokenizer};

const MAX_NESTING: usize = 200;
/// How many open elements one end tag may close.
const MAX_UNCLOSED: usize = 12;

#[derive(Debug, Default)]
pub struct Node {
    /// Empty for text.
    pub name: String,
    pub text: String,
    attributes: Vec<(String, String)>,
    pub children: Vec<Node>,
}

impl Node {
    pub fn attribute(&self, name: &str) -> Option<&str> {
        let found = self.attributes.iter().find(|it| it.0 == name);
        found.map(|it| it.1.as_str())
    }

    pub fn classes(&self) -> impl Iterator<Item = &str> {
        self.attribute("class")
            .unwrap_or("")
            .split_ascii_whitespace()
    }

    pub fn has_class(&self, class: &str) -> bool {
        self.classes().any(|it| it == class)
    }

    /// The first element that passes `test`, from this one down.
    pub fn find(&self, test: &impl Fn(&Self) -> bool) -> Option<&Self> {
        match test(self) {
            true => Some(self),
            false => self.children.iter().find_map(|it| it.find(test)),
        }
    }

    pub fn all_text(&self) -> String {
        let inner = self.children.iter().map(Self::all_text);
        inner.fold(self.text.clone(), |all, text| all + &text)
    }
}

#[derive(Default)]
struct Builder {
    /// The root, and the elements in it that are not closed yet.
    open: Vec<Node>,
    tag: Node,
    keeps_value: bool,
}

impl Builder {
    fn add(&mut self, node: Node) {
        self.open
            .last_mut()
            .expect("the root is open")
            .children
            .push(node);
    }

    fn close_from(&mut self, depth: usize) {
        while self.open.len() > depth.max(1) {
            let node = self.open.pop().expect("an element is open");
            self.add(node);
        }
    }

    fn take(&mut self, event: CallbackEvent) {
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        match event {
            CallbackEvent::OpenStartTag { name } => self.tag.name = text(name),
            CallbackEvent::AttributeName { name } => {
                self.keeps_value = !self.tag.name.is_empty() && self.tag.attributes.len() < 20;
                if self.keeps_value {
                    self.tag.attributes.push((text(name), String::new()));
                }
            }
            CallbackEvent::AttributeValue { value } if self.keeps_value => {
                if let Some(last) = self.tag.attributes.last_mut() {
                    last.1 = text(value);
                }
            }
            CallbackEvent::CloseStartTag { self_closing } => {
                let tag = std::mem::take(&mut self.tag);
                let depth = self.open.len() - 1;
                match tag.name.as_str() {
                    "area" | "base" | "br" | "col" | "embed" | "hr" | "img" | "input" | "link"
                    | "meta" | "source" | "wbr" => return self.add(tag),
                    _ if self_closing => return self.add(tag),
                    // Their end tags may be left out.
                    "p" | "li" | "td" | "th" | "tr" | "option"
                        if self.open[depth].name == tag.name =>
                    {
                        self.close_from(depth)
                    }
                    _ => {}
                }
                self.open.push(tag);
            }
            CallbackEvent::EndTag { name } => {
                let mut nearest = self.open.iter().rev().take(MAX_UNCLOSED);
                if let Some(up) = nearest.position(|it| it.name.as_bytes() == name) {
                    self.close_from(self.open.len() - 1 - up);
                }
            }
            CallbackEvent::String { value } => self.add(Node {
                text: text(value),
                ..Node::default()
            }),
            _ => {}
        }
    }
}

pub fn parse(html: &str) -> Result<Node> {
    let mut builder = Builder::default();
    builder.open.push(Node::default());
    let mut emitter = CallbackEmitter::new(|event: CallbackEvent<'_>, _: Span<()>| {
        builder.take(event);
        (builder.open.len() > MAX_NESTING).then_some(())
    });
    emitter.naively_switch_states(true);
    let is_too_deep = Tokenizer::new_with_emitter(html, emitter).next().is_some();
    ensure!(
        !is_too_deep,
        "this HTML is nested more than {MAX_NESTING} deep; copy the statement as text"
    );
    builder.close_from(1);
    Ok(builder.open.remove(0))
}
