//! Making a whole format of a draft, which has read only the first test case.
//!
//! A sentence that `[cases]` matches speaks of test cases, one that `[ending]` matches lets them run
//! to the end of the input, and one that `[closing]` matches tells of a line that ends them.

use super::cost::{self, Cost};
use super::draft::Draft;
use crate::import::statement::format::fits;
use crate::import::statement::page::{Page, sentences};
use crate::import::statement::phrases;
use crate::input::from_sketch::{Sketch, Stroke};
use crate::input::model::format::{Count, Expression};

pub struct Ends<'a> {
    page: &'a Page,
    has_cases: bool,
    may_run_out: bool,
    /// The first sample's last line, if the words tell of it.
    closing: Option<Vec<String>>,
}

impl<'a> Ends<'a> {
    pub fn new(page: &'a Page, samples: &[Vec<Vec<&str>>]) -> Self {
        let sentences = sentences(&page.input);
        let saying = |topic| {
            sentences
                .iter()
                .find(|it| phrases::find(topic, it).is_some())
        };
        let last = samples.first().and_then(|lines| lines.last());
        let closing = last.zip(saying("closing")).filter(|(last, sentence)| {
            last.iter()
                .all(|token| *token == "0" || sentence.contains(token))
        });
        Self {
            page,
            has_cases: saying("cases").is_some(),
            may_run_out: saying("ending").is_some() && saying("closing").is_none(),
            closing: closing.map(|(last, _)| last.iter().map(|&it| it.into()).collect()),
        }
    }

    /// Each way to end `draft` that reads the samples.
    pub fn formats(&self, draft: &Draft) -> Vec<(Sketch, Cost)> {
        let strokes = &draft.proposal.sketch.0;
        let looped = |at: usize, count| {
            let (head, body) = strokes.split_at(at);
            Sketch([head, &[Stroke::Repeat(count, body.to_vec())]].concat())
        };
        let mut ways = Vec::new();
        let Some(Stroke::Line(first)) = strokes.first() else {
            let whole = Sketch(strokes.clone());
            return Vec::from_iter(
                (!strokes.is_empty() && fits(&whole, self.page)).then_some((whole, cost::FREE)),
            );
        };
        let is_count = Sketch(strokes.to_vec()).counts().contains(&&*first[0].name);
        let mut starts = Vec::from_iter(draft.case.into_iter().chain(self.has_cases.then_some(1)));
        starts.dedup();
        for at in starts
            .into_iter()
            .filter(|&at| at < strokes.len() && !is_count)
        {
            ways.push((
                looped(
                    at,
                    Count::Times(Expression::Variable(first[0].name.clone())),
                ),
                cost::FREE,
            ));
        }
        if let Some(closing) = &self.closing {
            let starts = [0, strokes.len() - 1].into_iter();
            ways.extend(starts.map(|at| (looped(at, Count::Until(closing.clone())), cost::FREE)));
        } else if self.may_run_out {
            ways.push((looped(0, Count::ToEnd), cost::TO_THE_END));
        }
        if draft.cursors.iter().all(|it| it.lines.is_empty()) {
            let tells_of_cases = self.has_cases || draft.case.is_some() || self.may_run_out;
            let lacks_cases = tells_of_cases && !is_count || self.closing.is_some();
            ways.push((Sketch(strokes.clone()), cost::NO_CASES.when(lacks_cases)));
        }
        ways.into_iter()
            .find(|it| fits(&it.0, self.page))
            .into_iter()
            .collect()
    }
}
