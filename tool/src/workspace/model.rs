//! A problem's model of its input, from its `problem.toml`, its solution and its samples.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::cases::{self, Case};
use super::problem::Spec;
use crate::input::from_samples;
use crate::input::from_sketch::Sketch;
use crate::input::model::format::Format;
use crate::input::model::text;

impl Spec {
    /// The stored `format`, or else what the `input!`s in `source` read, in the lines of the samples.
    pub fn input_format(&self, source: &Path, cases: &[Case]) -> Result<Format> {
        let samples = cases::sample_texts(cases);
        let mut format = match self.sketch()? {
            Some(sketch) => {
                // A name with no limit yet has the kind that the samples show.
                let seen = from_samples::kinds(
                    &sketch,
                    &Vec::from_iter(samples.iter().map(String::as_str)),
                );
                sketch.format(|name| self.input.kind(name).or_else(|| seen.get(name).cloned()))
            }
            None => Format::read(source)?,
        };
        text::learn_lines(&mut format, &samples);
        Ok(format)
    }

    pub fn sketch(&self) -> Result<Option<Sketch>> {
        // TOML gives a key at the end of the file to the table above it.
        let is_misplaced = self.input.0.iter().any(|(key, value)| {
            let text = value.as_str().filter(|text| text.contains([' ', '\n']));
            key == "format" && text.is_some_and(|text| text.parse::<Sketch>().is_ok())
        });
        ensure!(
            !is_misplaced,
            "{}: `format` stands under [input]; move it above that line",
            self.file().display()
        );
        let sketch = self.format.as_deref().map(str::parse).transpose();
        sketch.with_context(|| self.file().display().to_string())
    }
}
