//! What stands above a statement: the site's menus, the title, and the limits of time and memory.

use super::Page;
use crate::import::statement::phrases;

/// How far down the limits are looked for.
const MAX_LINES: usize = 400;
const MAX_LINE_BYTES: usize = 300;
/// Stands for a line that is longer.
const LONG: &str = "…";
/// Ends an address that is given as the page's own.
pub const OWN: &str = "#own";

/// Fills in what `lines` say, and returns those of them that belong to the legend.
pub fn read<'a>(page: &mut Page, lines: &'a [&'a str], links: &[String]) -> &'a [&'a str] {
    let short = lines.iter().take(MAX_LINES).map(|it| {
        if it.len() > MAX_LINE_BYTES {
            LONG
        } else {
            it.trim()
        }
    });
    let short: Vec<&str> = short.collect();
    let says = |topic, line: &str| phrases::find(topic, line).is_some();
    let limits = short.iter().position(|it| says("header", it));
    let above = &short[..limits.unwrap_or(short.len().min(8))];

    let is_title = |line: &&str| !line.is_empty() && !says("badge", line) && !line.contains("://");
    let title = match limits {
        Some(_) => above.iter().rposition(is_title),
        None => (above.iter().position(|it| it.starts_with("# "))).or(above
            .iter()
            .position(is_title)
            .filter(|&at| {
                above[at].len() < 80
                    && !above[at].ends_with(['.', '。'])
                    && !says("score", above[at])
            })),
    };
    if let Some(at) = title {
        page.title = bare_title(above[at]);
        page.badges = above[at..].join(" ");
    }

    let mut end = title.map_or(0, |at| at + 1);
    if let Some(start) = limits {
        let is_own = |line: &&&str| {
            **line != LONG && (line.is_empty() || says("header", line) || says("setting", line))
        };
        end = start + short[start..].iter().take(24).take_while(is_own).count();
        let text = short[start..end].join("\n");
        page.time_limit_ms = amount("time", &text);
        page.memory_limit_mb = amount("memory", &text);
    }
    let judge = short[limits.unwrap_or(0)..]
        .iter()
        .take(8)
        .find_map(|it| phrases::find("judge", it));
    page.judge = judge.map(|it| it.meaning);
    // A page names its own address, or a user writes it above the text. Another link counts only
    // if it is a tab of the problem, since a statement may link to other problems.
    let url = |text: &str| phrases::find("url", text).map(|it| it.meaning);
    let written = above
        .iter()
        .filter(|it| it.starts_with("http"))
        .map(|it| format!("{it}{OWN}"));
    let links = links
        .iter()
        .filter(|it| it.len() < MAX_LINE_BYTES)
        .take(MAX_LINES)
        .cloned();
    let mut places = written
        .chain(links)
        .chain(above.iter().map(|&it| it.to_owned()));
    page.url = places.find_map(|it| url(&it));
    &lines[end..]
}

/// Without the problem's letter, and the site's labels and buttons.
fn bare_title(line: &str) -> Option<String> {
    let mut title = line.trim_start_matches('#').trim().to_owned();
    phrases::take("trimming", &mut title);
    let words: Vec<&str> = title.split_whitespace().collect();
    Some(words.join(" ")).filter(|it| !it.is_empty())
}

/// A topic's meaning is a number, and what to multiply it by.
fn amount(topic: &str, text: &str) -> Option<u32> {
    let meaning = phrases::find(topic, text)?.meaning;
    let (number, factor) = meaning.split_once(' ')?;
    let amount = number.parse::<f64>().ok()? * factor.parse::<f64>().ok()?;
    (0.5..1e7)
        .contains(&amount)
        .then_some(amount.round() as u32)
}
