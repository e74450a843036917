//! Answering a problem.

use std::io::{self, Write};

use super::{Error, Format, Problem};
use crate::walks::{Walk, Walks};

impl Problem {
    /// Searches, and writes what the format's judge expects. With `paths`, each length is followed
    /// by a tab and the vertices of its walk. `out` gets many small writes, so buffer it.
    ///
    /// ```
    /// use knight_spirit::formats::graph::{Format, Problem};
    ///
    /// let problem = Problem::read("2 1 0 1 3\n0 1 7\n".as_bytes(), Format::LibraryChecker)?;
    /// let mut answer = Vec::new();
    /// problem.answer(false, &mut answer)?;
    /// assert_eq!(answer, b"7\n-1\n-1\n");
    /// # Ok::<(), knight_spirit::formats::graph::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::Search`] or [`Error::Write`]. The lines written before it are right.
    pub fn answer(&self, paths: bool, out: &mut impl Write) -> Result<(), Error> {
        let mut walks = Walks::new(&self.edges, self.source, self.target, self.options)?;
        let k = self.k.get();
        let (skipped, lines) =
            if self.format == Format::LibraryChecker { (0, k) } else { (k - 1, 1) };
        let mut written = 0;
        while written < lines
            && let Some(walk) = walks.nth(skipped)
        {
            write_walk(&walk?, paths, out).map_err(Error::Write)?;
            written += 1;
        }
        let missing = if self.format == Format::Nmk { "none\n" } else { "-1\n" };
        write_repeated(missing, lines - written, out).map_err(Error::Write)
    }
}

fn write_walk(walk: &Walk, with_path: bool, out: &mut impl Write) -> io::Result<()> {
    let mut digits = itoa::Buffer::new();
    out.write_all(digits.format(walk.length()).as_bytes())?;
    if with_path {
        for (index, vertex) in walk.vertices().enumerate() {
            out.write_all(if index == 0 { b"\t" } else { b" " })?;
            out.write_all(digits.format(vertex).as_bytes())?;
        }
    }
    out.write_all(b"\n")
}

fn write_repeated(line: &str, count: usize, out: &mut impl Write) -> io::Result<()> {
    const BLOCK: usize = 1024;
    let block = line.repeat(count.min(BLOCK));
    (0..count / BLOCK).try_for_each(|_| out.write_all(block.as_bytes()))?;
    out.write_all(&block.as_bytes()[..count % BLOCK * line.len()])
}
