//! Signs of life during a long build, on standard error.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// The least time between two lines of progress, where there is no terminal to draw a bar on.
const LOG_INTERVAL: Duration = Duration::from_secs(5);

/// Shows a bar on a terminal, until dropped, and an occasional line elsewhere.
pub fn of_build(total: usize) -> Result<impl FnMut(usize, &str)> {
    let style =
        ProgressStyle::with_template("Building [{bar:20}] {pos}/{len} {elapsed} {wide_msg}")?;
    let bar = ProgressBar::new(total as u64)
        .with_style(style.progress_chars("=> "))
        .with_finish(ProgressFinish::AndClear);
    bar.enable_steady_tick(Duration::from_millis(250));
    let mut last_line = Instant::now();
    Ok(move |done, news: &str| {
        // Cargo ends a package's line with its path.
        let news = news.split(" (").next().unwrap_or(news);
        bar.set_position(done as u64);
        bar.set_message(news.to_owned());
        if !io::stderr().is_terminal() && last_line.elapsed() > LOG_INTERVAL {
            let _ = writeln!(io::stderr(), "Building {done}/{total}: {news}");
            last_line = Instant::now();
        }
    })
}
