//! Answers a problem.

use std::io::{self, Write};

use super::{Error, Format, Problem};
use crate::walks::{self, Walk, Walks};

/// About how many times a search reports its progress.
const PROGRESS_REPORTS: usize = 1024;

/// A line of an answer.
#[derive(Debug)]
pub enum Line<'g> {
    /// The length of a walk.
    Length(i64),
    /// The length of a walk, a tab and its vertices.
    Walk(Walk<'g>),
    /// The format's line for a walk that does not exist, and how many times it is repeated.
    Missing(&'static str, usize),
}

impl Problem {
    /// Searches, and writes what the format's online judge expects. With `paths`, each length is
    /// followed by a tab and the vertices of its walk. `out` gets many small writes, so buffer it.
    ///
    /// # Errors
    /// [`Error::Search`] or [`Error::Write`]. The lines written before the error are right.
    pub fn answer(&self, paths: bool, out: &mut impl Write) -> Result<(), Error> {
        self.search(paths, |_| {}, |line| line.write(out))
    }

    /// [`Self::answer`] for a caller that shows progress. `progress` is called with the number of
    /// walks found since its last call, and `print` with each line as soon as it is known.
    ///
    /// # Errors
    /// [`Error::Search`], or the first error of `print`.
    pub fn search(
        &self,
        paths: bool,
        progress: impl FnMut(usize),
        print: impl FnMut(Line) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let walks = Walks::new(&self.edges, self.source, self.target, self.options)?;
        if paths {
            self.print_wanted(walks.map(|walk| walk.map(Line::Walk)), progress, print)
        } else {
            let lines = walks.lengths().map(|length| length.map(Line::Length));
            self.print_wanted(lines, progress, print)
        }
    }

    /// Prints the k-th line or the first k lines, whichever the format asks for.
    fn print_wanted<'g>(
        &self,
        lines: impl Iterator<Item = Result<Line<'g>, walks::Error>>,
        mut progress: impl FnMut(usize),
        mut print: impl FnMut(Line) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let k = self.k.get();
        let skipped = if self.format == Format::LibraryChecker { 0 } else { k - 1 };
        let (mut found, mut reported) = (0, 0);
        for line in lines.take(k) {
            let line = line?;
            found += 1;
            if found > skipped {
                print(line)?;
            }
            if found - reported > k / PROGRESS_REPORTS || found == k {
                progress(found - reported);
                reported = found;
            }
        }
        let missing = if self.format == Format::Nmk { "none\n" } else { "-1\n" };
        print(Line::Missing(missing, k - found.max(skipped)))
    }
}

impl Line<'_> {
    /// Writes it, with its line end.
    ///
    /// # Errors
    /// [`Error::Write`], or [`Error::Search`] if there is no memory to list a walk's vertices.
    pub fn write(&self, out: &mut impl Write) -> Result<(), Error> {
        let written = match self {
            Self::Length(length) => write_walk(*length, [], out),
            Self::Walk(walk) => write_walk(walk.length(), walk.try_vertices()?, out),
            Self::Missing(line, count) => write_repeated(line, *count, out),
        };
        written.map_err(Error::Write)
    }
}

fn write_walk(
    length: i64,
    vertices: impl IntoIterator<Item = u32>,
    out: &mut impl Write,
) -> io::Result<()> {
    let mut digits = itoa::Buffer::new();
    out.write_all(digits.format(length).as_bytes())?;
    for (index, vertex) in vertices.into_iter().enumerate() {
        out.write_all(if index == 0 { b"\t" } else { b" " })?;
        out.write_all(digits.format(vertex).as_bytes())?;
    }
    out.write_all(b"\n")
}

/// Writes in blocks, since millions of `-1` lines can be the whole answer.
fn write_repeated(line: &str, count: usize, out: &mut impl Write) -> io::Result<()> {
    const BLOCK: usize = 1024;
    let block = line.repeat(count.min(BLOCK));
    (0..count / BLOCK).try_for_each(|_| out.write_all(block.as_bytes()))?;
    out.write_all(&block.as_bytes()[..count % BLOCK * line.len()])
}
