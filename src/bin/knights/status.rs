//! A line on the terminal that tells what long work is doing.

use std::fmt::Write;
use std::io::{self, IsTerminal};
use std::time::Duration;

use indicatif::{HumanCount, ProgressBar, ProgressFinish, ProgressState, ProgressStyle};
use knight_spirit::Solver;
use knight_spirit::solver::Activity;

/// Work that ends sooner shows no line, which would only flicker.
const DELAY: Duration = Duration::from_millis(300);

/// Shows only if standard error is a terminal, and clears itself when dropped.
pub struct Status {
    bar: ProgressBar,
}

impl Status {
    pub fn new(task: &'static str) -> Self {
        if !io::stderr().is_terminal() {
            return Self { bar: ProgressBar::hidden() };
        }
        let draw = move |state: &ProgressState, line: &mut dyn Write| {
            if state.elapsed() >= DELAY {
                let _ = write!(line, "{task}, {:.1} s", state.elapsed().as_secs_f32());
                if state.pos() > 0 {
                    let _ = write!(line, ", {} answered", HumanCount(state.pos()));
                }
            }
        };
        let style = ProgressStyle::with_template("{work}{msg}").expect("a valid template");
        let bar = ProgressBar::no_length()
            .with_style(style.with_key("work", draw))
            .with_finish(ProgressFinish::AndClear);
        bar.enable_steady_tick(Duration::from_millis(100));
        Self { bar }
    }

    /// A solver that reports here.
    pub fn solver(&self) -> Solver {
        let bar = self.bar.clone();
        Solver::with_progress(Box::new(move |activity| {
            bar.set_message(match activity {
                _ if bar.elapsed() < DELAY => String::new(),
                Activity::BuildingTable(share @ ..1.0) => {
                    format!(", building a table: {:.0}%", 100.0 * share)
                }
                Activity::SearchingWithoutTable => ", no memory for the table".into(),
                Activity::BuildingTable(_) => String::new(),
            });
        }))
    }

    pub fn count_answers(&self, count: usize) {
        self.bar.inc(count as u64);
    }

    /// Prints a line on standard error, if that is still open.
    pub fn say(&self, line: &str) {
        let _ = self.make_way(true, || {
            io::Write::write_all(&mut io::stderr(), format!("{line}\n").as_bytes())
        });
    }

    /// Runs `step`. If it `uses_screen`, the line is cleared first, and its clock restarts.
    pub fn make_way<T>(&self, uses_screen: bool, step: impl FnOnce() -> T) -> T {
        if !uses_screen {
            return step();
        }
        self.bar.set_message("");
        let result = self.bar.suspend(step);
        self.bar.reset_elapsed();
        result
    }
}
