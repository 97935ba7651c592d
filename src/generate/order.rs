//! Requests for a level: the user's own, the daily puzzle, and the rounds of an endless run.

use chrono::{Datelike, NaiveDate, Weekday};

use super::puzzle::{Puzzle, PuzzleError, Wishes};
use super::{GenerateError, Recipe, generate};
use crate::design::Difficulty::{self, Easy, Hard, Medium};
use crate::level::Level;
use crate::solve::Budget;

/// Why a player was given a generated level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Occasion {
    /// The player's own settings.
    Chosen,
    Daily(NaiveDate),
    /// With its round, from 1.
    Endless(usize),
}

/// A request for a level, as the command line and the screens take it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Order {
    /// `None` for a maze.
    pub difficulty: Option<Difficulty>,
    pub seed: u64,
    pub wishes: Wishes,
}

impl Order {
    /// For a puzzle, `progress` hears now and then how many candidates have been tried.
    pub fn make(self, budget: &Budget, progress: &dyn Fn(usize)) -> Result<Level, GenerateError> {
        let Self { seed, wishes, .. } = self;
        if let Some(difficulty) = self.difficulty {
            let puzzle = Puzzle {
                difficulty,
                seed,
                wishes,
            };
            return puzzle.make(budget, progress).map_err(|error| match error {
                PuzzleError::GaveUp(cause) => cause.into(),
                refusal => GenerateError::Puzzle(refusal),
            });
        }
        let usual = Recipe::default();
        let (width, height) = wishes.size.unwrap_or((usual.width, usual.height));
        let recipe = Recipe {
            width,
            height,
            floors: wishes.floors.unwrap_or(usual.floors),
            keys: wishes.keys.unwrap_or(usual.keys),
            portals: wishes.portals.unwrap_or(usual.portals),
            loops: wishes.loops.unwrap_or(usual.loops),
            seed,
        };
        generate(&recipe, budget)
    }

    /// The same for everyone, for good. The seed is the date's digits, and the week gets harder.
    pub fn daily(day: NaiveDate) -> Self {
        let difficulty = match day.weekday() {
            Weekday::Mon => Easy,
            Weekday::Tue | Weekday::Wed | Weekday::Thu => Medium,
            Weekday::Fri | Weekday::Sat | Weekday::Sun => Hard,
        };
        let year = u64::from(day.year().unsigned_abs());
        Self {
            difficulty: Some(difficulty),
            seed: year * 10_000 + u64::from(day.month() * 100 + day.day()),
            wishes: Wishes::default(),
        }
    }

    pub fn endless(round: usize, seed: u64) -> Self {
        let (difficulty, keys) = match round {
            ..=3 => (Easy, None),
            4..=7 => (Medium, None),
            8..=11 => (Hard, None),
            12..=15 => (Hard, Some(5)),
            16.. => (Hard, Some(6)),
        };
        Self {
            difficulty: Some(difficulty),
            seed,
            wishes: Wishes {
                keys,
                ..Wishes::default()
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_date_decides_the_daily_puzzle() {
        let of = |day| Order::daily(NaiveDate::from_ymd_opt(2027, 3, day).unwrap());
        assert_eq!((of(1).seed, of(1).wishes), (20_270_301, Wishes::default()));
        let week = [1, 2, 3, 4, 5, 6, 7].map(|day| of(day).difficulty.unwrap());
        assert_eq!(week, [Easy, Medium, Medium, Medium, Hard, Hard, Hard]);
    }

    #[test]
    fn an_endless_run_never_gets_easier() {
        let orders = (1..40).map(|round| Order::endless(round, 0));
        let mut steps: Vec<_> = orders.map(|it| (it.difficulty, it.wishes.keys)).collect();
        steps.dedup();
        assert!(steps.is_sorted() && steps.len() == 5, "{steps:?}");
    }
}
