//! A line on the terminal that tells what long work is doing.

use std::fmt::Write;
use std::io::{self, IsTerminal};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use indicatif::{HumanCount, ProgressBar, ProgressFinish, ProgressState, ProgressStyle};
use knight_spirit::Solver;
use knight_spirit::solver::Progress;

/// Shorter work shows nothing, rather than a flicker.
const PATIENCE: Duration = Duration::from_millis(300);

/// Shows only if standard error is a terminal, and clears itself when dropped.
#[derive(Clone)]
pub struct Status {
    bar: ProgressBar,
    task: Arc<Mutex<String>>,
}

impl Status {
    pub fn new(task: &str) -> Self {
        let task = Arc::new(Mutex::new(task.to_owned()));
        if !io::stderr().is_terminal() {
            return Self { bar: ProgressBar::hidden(), task };
        }
        let shown_task = Arc::clone(&task);
        let draw = move |state: &ProgressState, line: &mut dyn Write| {
            if let (true, Ok(task)) = (state.elapsed() >= PATIENCE, shown_task.lock()) {
                let _ = write!(line, "{task}, {:.1} s", state.elapsed().as_secs_f32());
                if state.pos() > 0 {
                    let _ = write!(line, ", {} answered", HumanCount(state.pos()));
                }
            }
        };
        let style = ProgressStyle::with_template("{status}").expect("a valid template");
        let bar = ProgressBar::no_length()
            .with_style(style.with_key("status", draw))
            .with_finish(ProgressFinish::AndClear);
        bar.enable_steady_tick(Duration::from_millis(100));
        Self { bar, task }
    }

    /// A solver that reports here, and then goes back to `task`.
    pub fn solver(&self, task: &'static str) -> Solver {
        let status = self.clone();
        Solver::with_progress(Box::new(move |progress| {
            status.set_task(match progress {
                Progress::BuildingTable(1.0) => task.to_owned(),
                Progress::BuildingTable(share) => {
                    format!("Building the table, {:.0}%", 100.0 * share)
                }
                Progress::SearchingWithoutTable => "No memory for the table, searching".to_owned(),
            });
        }))
    }

    fn set_task(&self, task: String) {
        if let Ok(mut current) = self.task.lock() {
            *current = task;
        }
    }

    pub fn count_answers(&self, count: usize) {
        self.bar.inc(count as u64);
    }

    /// Runs `step`, out of its way if it `uses_screen`. The wait then starts afresh.
    pub fn make_way<T>(&self, uses_screen: bool, step: impl FnOnce() -> T) -> T {
        if !uses_screen {
            return step();
        }
        self.bar.reset_elapsed();
        let result = self.bar.suspend(step);
        self.bar.reset_elapsed();
        self.bar.tick();
        result
    }
}
