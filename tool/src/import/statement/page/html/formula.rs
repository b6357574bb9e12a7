//! The TeX of a formula that KaTeX or MathJax has drawn.
//!
//! A browser's copy leaves out what cannot be selected: KaTeX's TeX, and MathJax's hidden MathML.
//! What remains is KaTeX's MathML, MathJax 2's `data-mathml`, and MathJax 3's own elements, which
//! follow MathML's and name each character by its code.

use super::tree::{self, Node};
use crate::import::statement::page::notation::DOUBT;

/// Nothing, if `node` is no drawn formula.
pub fn drawn(node: &Node) -> Option<String> {
    if let Some(mathml) = node.attribute("data-mathml") {
        return Some(tree::parse(mathml).map_or(DOUBT.into(), |it| tex(&it)));
    }
    if !matches!(node.name.as_str(), "math" | "mjx-container") && !node.has_class("katex") {
        return None;
    }
    let named = |name| node.find(&|it| it.name == name);
    let source = node.find(&|it| it.attribute("encoding") == Some("application/x-tex"));
    let drawing = || {
        named("math")
            .or(named("mjx-math"))
            .or(named("svg"))
            .map(tex)
    };
    Some(
        source
            .map(Node::all_text)
            .or_else(drawing)
            .unwrap_or(DOUBT.into()),
    )
}

fn tex(node: &Node) -> String {
    let name = node
        .attribute("data-mml-node")
        .unwrap_or(node.name.trim_start_matches("mjx-"));
    let is_part = |it: &&Node| !it.name.is_empty() && it.name != "mjx-spacer";
    let mut parts: Vec<&Node> = node.children.iter().filter(is_part).collect();
    // MathJax 3 stacks two scripts in one element, the upper first.
    if let [base, scripts] = parts[..]
        && scripts.name == "mjx-script"
        && matches!(name, "msubsup" | "munderover")
    {
        parts = [base]
            .into_iter()
            .chain(scripts.children.iter().rev().filter(is_part))
            .collect();
    }
    let inner = || node.children.iter().map(tex).collect::<String>();
    match (name, &parts[..]) {
        ("", _) if node.children.is_empty() => node
            .text
            .replace('{', r"\{")
            .replace('}', r"\}")
            .replace('$', r"\$"),
        ("c" | "use", _) => {
            let code = node
                .attribute("data-c")
                .or_else(|| node.classes().find_map(|it| it.strip_prefix("mjx-c")));
            match code.and_then(|it| char::from_u32(u32::from_str_radix(it, 16).ok()?)) {
                Some(sign @ ('{' | '}' | '$')) => format!(r"\{sign}"),
                letter => letter.unwrap_or(DOUBT).into(),
            }
        }
        ("msub" | "munder", [base, low]) => tex(base) + &script('_', &tex(low)),
        ("msup", [base, high]) => tex(base) + &script('^', &tex(high)),
        ("msubsup" | "munderover", [base, low, high]) => {
            tex(base) + &script('_', &tex(low)) + &script('^', &tex(high))
        }
        ("mfrac", [above, below, ..]) => format!(r"\frac{{{}}}{{{}}}", tex(above), tex(below)),
        ("mfrac", [_]) => {
            let side = |name| node.find(&|it| it.name == name).map_or(DOUBT.into(), tex);
            format!(r"\frac{{{}}}{{{}}}", side("mjx-num"), side("mjx-den"))
        }
        ("msqrt", _) => format!(r"\sqrt{{{}}}", inner()),
        ("mspace", _) => " ".to_owned(),
        ("annotation" | "annotation-xml" | "defs" | "mphantom" | "surd", _) => String::new(),
        // Their characters in a row would say something else.
        (
            "msub" | "msup" | "msubsup" | "munder" | "mover" | "munderover" | "mroot" | "mtable",
            _,
        ) => format!("{}{DOUBT}", inner()),
        _ => inner(),
    }
}

/// `^5`, or `_{i,j}`.
pub fn script(sign: char, text: &str) -> String {
    let text = text.trim();
    match text.chars().count() {
        0 => String::new(),
        1 => format!("{sign}{text}"),
        _ => format!("{sign}{{{text}}}"),
    }
}
