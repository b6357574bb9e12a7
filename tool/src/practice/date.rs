//! Days of the calendar.

use std::str::FromStr;
use std::time::SystemTime;
use std::{env, fmt};

use anyhow::{Context, Error, Result};
use chrono::NaiveDate;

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
}

impl FromStr for Date {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let date = text.parse::<NaiveDate>().ok();
        let days = date.and_then(|date| date.to_epoch_days().try_into().ok());
        days.map(Self)
            .with_context(|| format!("`{}` is not a date like 2030-01-31", text.escape_debug()))
    }
}

impl fmt::Display for Date {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let date = NaiveDate::from_epoch_days(self.0 as i32);
        date.unwrap_or(NaiveDate::MAX).fmt(out)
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
