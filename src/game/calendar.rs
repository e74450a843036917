//! Calendar dates, with no clock time or time zone that could shift them.

use std::fmt;
use std::ops::Add;
use std::str::FromStr;

use time::{Date, Month};

/// A calendar date, written `2027-01-02`.
///
/// ```
/// use knight_spirit::game::Day;
///
/// let day: Day = "2028-02-28".parse()?;
/// assert_eq!((day + 2).to_string(), "2028-03-01");
/// assert_eq!((day.weekday(), day.month().count()), (0, 29));
/// # Ok::<(), knight_spirit::game::DateError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub struct Day(Date);

/// Some text is not a date.
#[derive(Clone, Copy, PartialEq, Eq, Debug, thiserror::Error)]
#[error("not a date, expected year-month-day as in 2027-01-31")]
pub struct DateError;

/// The time on a device's clock, which may be wrong.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Now {
    /// Milliseconds since 1970.
    pub millis: u64,
    /// The date where the device is.
    pub today: Day,
}

impl Now {
    /// The latest date that has begun anywhere: on the Line Islands, 14 hours ahead of UTC.
    pub fn latest_day(self) -> Day {
        const HOUR: u64 = 3_600_000;
        let days = (self.millis / HOUR + 14) / 24;
        let epoch = Day(time::OffsetDateTime::UNIX_EPOCH.date());
        self.today.max(epoch + days.try_into().unwrap_or_default())
    }
}

impl Day {
    /// The Monday of the first daily.
    pub const FIRST_DAILY: Self = match Date::from_calendar_date(2026, Month::November, 30) {
        Ok(date) => Self(date),
        Err(_) => unreachable!(),
    };

    /// The date with this year, month from 1, and day from 1.
    ///
    /// # Errors
    /// If the calendar has no such date.
    pub fn new(year: u16, month: u8, day: u8) -> Result<Self, DateError> {
        let month = Month::try_from(month).map_err(|_| DateError)?;
        Date::from_calendar_date(year.into(), month, day).map(Self).map_err(|_| DateError)
    }

    /// From 0 for Monday to 6 for Sunday.
    pub fn weekday(self) -> u8 {
        self.0.weekday().number_days_from_monday()
    }

    /// Every day of its month.
    pub fn month(self) -> impl Iterator<Item = Self> {
        (1..).map_while(move |day| self.0.replace_day(day).ok().map(Self))
    }

    /// How many days it comes after `earlier`.
    pub fn since(self, earlier: Self) -> i32 {
        self.0.to_julian_day() - earlier.0.to_julian_day()
    }
}

impl Add<i32> for Day {
    type Output = Self;

    /// Returns the same day if the result would be outside the calendar.
    fn add(self, days: i32) -> Self {
        Date::from_julian_day(self.0.to_julian_day().saturating_add(days)).map_or(self, Self)
    }
}

impl FromStr for Day {
    type Err = DateError;

    fn from_str(text: &str) -> Result<Self, DateError> {
        let mut fields = text.splitn(3, '-').map(str::parse::<u16>);
        let mut field = || fields.next()?.ok();
        let mut date = || Some((field()?, field()?.try_into().ok()?, field()?.try_into().ok()?));
        let (year, month, day) = date().ok_or(DateError)?;
        Self::new(year, month, day)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = self.0.to_calendar_date();
        write!(f, "{year:04}-{:02}-{day:02}", u8::from(month))
    }
}
