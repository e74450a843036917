//! A line on the terminal that tells what long work is doing.

use std::fmt::Write;
use std::io::{self, IsTerminal};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{HumanCount, ProgressBar, ProgressFinish, ProgressState, ProgressStyle};
use knight_spirit::Solver;
use knight_spirit::solver::Activity;

/// Work that ends sooner shows no line, which would only flicker.
const DELAY: Duration = Duration::from_millis(300);

/// Shows only if standard error is a terminal, and clears itself when dropped.
pub struct Status {
    bar: ProgressBar,
    work: Arc<Mutex<Work>>,
}

struct Work {
    task: &'static str,
    progress: Option<Activity>,
    since: Instant,
}

impl Status {
    pub fn new(task: &'static str) -> Self {
        let work = Arc::new(Mutex::new(Work { task, progress: None, since: Instant::now() }));
        if !io::stderr().is_terminal() {
            return Self { bar: ProgressBar::hidden(), work };
        }
        let shown = Arc::clone(&work);
        let draw = move |state: &ProgressState, line: &mut dyn Write| {
            let _ = lock(&shown).describe(state.pos(), line);
        };
        let style = ProgressStyle::with_template("{status}").expect("a valid template");
        let bar = ProgressBar::no_length()
            .with_style(style.with_key("status", draw))
            .with_finish(ProgressFinish::AndClear);
        bar.enable_steady_tick(Duration::from_millis(100));
        Self { bar, work }
    }

    /// A solver that reports here.
    pub fn solver(&self) -> Solver {
        let work = Arc::clone(&self.work);
        Solver::with_progress(Box::new(move |progress| lock(&work).progress = Some(progress)))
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
        self.bar.suspend(|| {
            let result = step();
            lock(&self.work).since = Instant::now();
            result
        })
    }
}

impl Work {
    fn describe(&self, answers: u64, line: &mut dyn Write) -> std::fmt::Result {
        let waited = self.since.elapsed();
        if waited < DELAY {
            return Ok(());
        }
        write!(line, "{}, {:.1} s", self.task, waited.as_secs_f32())?;
        if answers > 0 {
            write!(line, ", {} answered", HumanCount(answers))?;
        }
        match self.progress {
            Some(Activity::BuildingTable(share @ ..1.0)) => {
                write!(line, ", building a table: {:.0}%", 100.0 * share)
            }
            Some(Activity::SearchingWithoutTable) => write!(line, ", no memory for the table"),
            _ => Ok(()),
        }
    }
}

fn lock(work: &Mutex<Work>) -> MutexGuard<'_, Work> {
    work.lock().unwrap_or_else(PoisonError::into_inner)
}
