//! Reads what calls found and left. `runtime/states.rs` lists the records.

use std::collections::{BTreeMap, HashMap};

use super::{END, values};
use crate::trace::journal::{Journal, Record};
use crate::trace::model::Value;

#[derive(Default)]
pub struct States<'a> {
    pub values: Vec<Value>,
    /// By their numbers, so in the order of their making.
    pub calls: BTreeMap<u64, Call<'a>>,
}

#[derive(Default)]
pub struct Call<'a> {
    /// As it was recorded.
    pub label: &'a str,
    /// 0 for none.
    pub caller: u64,
    pub callees: Vec<u64>,
    pub found: Vec<Part>,
    /// Of the parts that the caller can see, and that could change. `None` if not recorded.
    pub left: Option<Vec<Part>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Part {
    /// An index of [`States::values`].
    pub value: usize,
    /// Equal for the very same data, whatever each call names it.
    pub place: u64,
}

impl Call<'_> {
    /// The values that it left otherwise than it found them.
    pub fn changed(&self) -> impl Iterator<Item = usize> {
        let left = self.left.iter().flatten().map(|part| part.value);
        left.filter(|&value| self.found.iter().all(|part| part.value != value))
    }
}

impl<'a> States<'a> {
    pub fn read(journal: &'a Journal) -> Self {
        let (mut states, mut indices) = (Self::default(), HashMap::new());
        let mut reader = values::Reader::default();
        for record in journal.tagged("value") {
            let (name, text) = record.text.split_once(END).unwrap_or_default();
            let [id, has_bytes] = record.first();
            indices.insert(id, states.values.len());
            states.values.push(reader.read(name, text, has_bytes != 0));
        }
        let parts = |record: Record, skipped: usize| -> Vec<Part> {
            let numbers: Vec<u64> = record.numbers().skip(skipped).collect();
            let part = |&[id, place]: &[u64; 2]| {
                Some(Part {
                    value: *indices.get(&id)?,
                    place,
                })
            };
            numbers.as_chunks().0.iter().filter_map(part).collect()
        };
        for record in journal.tagged("found") {
            let [number, caller] = record.first();
            states
                .calls
                .entry(caller)
                .and_modify(|call| call.callees.push(number));
            let (label, found) = (record.text, parts(record, 2));
            states.calls.insert(
                number,
                Call {
                    label,
                    caller,
                    found,
                    ..Call::default()
                },
            );
        }
        for record in journal.tagged("left") {
            let [number] = record.first();
            states
                .calls
                .entry(number)
                .and_modify(|call| call.left = Some(parts(record, 1)));
        }
        states
    }
}
