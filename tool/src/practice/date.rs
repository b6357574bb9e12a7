//! Days of the calendar.

use std::str::FromStr;
use std::time::SystemTime;
use std::{env, fmt};

use anyhow::{Context, Error, Result};

/// Takes the place of the clock.
const TODAY: &str = "BONSAI_TODAY";

/// A day from 1970 on, written as `2030-01-31`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date(u32);

impl Date {
    /// The date in `BONSAI_TODAY`, else today's in UTC.
    pub fn today() -> Result<Self> {
        match env::var_os(TODAY).filter(|text| !text.is_empty()) {
            Some(text) => text.to_string_lossy().parse().context(TODAY),
            None => {
                let seconds = SystemTime::UNIX_EPOCH.elapsed()?.as_secs();
                Ok(Self((seconds / 86_400).try_into()?))
            }
        }
    }

    pub fn plus(self, days: u32) -> Self {
        Self(self.0 + days)
    }

    /// Zero if `earlier` is in fact later.
    pub fn days_since(self, earlier: Self) -> u32 {
        self.0.saturating_sub(earlier.0)
    }

    fn new_year(year: u32) -> Self {
        let days_before = |year: u32| {
            let past = year - 1;
            365 * past + past / 4 - past / 100 + past / 400
        };
        Self(days_before(year) - days_before(1970))
    }

    /// The first day of each month, and of the next year.
    fn months(year: u32) -> impl Iterator<Item = Self> {
        let february = Self::new_year(year + 1).days_since(Self::new_year(year)) - 337;
        let lengths = [0, 31, february, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
        lengths.into_iter().scan(Self::new_year(year), |day, days| {
            *day = day.plus(days);
            Some(*day)
        })
    }

    fn read(text: &str) -> Option<Self> {
        let mut numbers = text.splitn(3, '-').map(|part| part.parse::<u16>().ok());
        let (year, month, day) = (numbers.next()??, numbers.next()??, numbers.next()??);
        let year = Some(year).filter(|year| (1970..=9999).contains(year))?;
        let mut months = Self::months(year.into()).skip(month.checked_sub(1)?.into());
        let date = months.next()?.plus(day.checked_sub(1)?.into());
        (date < months.next()?).then_some(date)
    }
}

impl FromStr for Date {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::read(text)
            .with_context(|| format!("`{}` is not a date like 2030-01-31", text.escape_debug()))
    }
}

impl fmt::Display for Date {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut year = 1970 + self.0 / 366;
        while Self::new_year(year + 1) <= *self {
            year += 1;
        }
        let begun = Self::months(year).take_while(|first| first <= self);
        let (month, first) = (1..).zip(begun).last().expect("January has begun");
        write!(out, "{year}-{month:02}-{:02}", self.days_since(first) + 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_follow_the_calendar() {
        // The numbers are those of `date +%s`, in days.
        for (text, days) in [
            ("1970-01-01", 0),
            ("2000-02-29", 11_016),
            ("2024-12-31", 20_088),
            ("2100-03-01", 47_541),
        ] {
            assert_eq!(text.parse::<Date>().unwrap(), Date(days));
        }
        for date in (0..50_000).map(Date) {
            assert_eq!(date.to_string().parse::<Date>().unwrap(), date);
        }
        for text in ["2100-02-29", "2030-13-01", "2030-01-00", "30-1-1", "2030"] {
            assert!(text.parse::<Date>().is_err(), "{text}");
        }
    }
}
