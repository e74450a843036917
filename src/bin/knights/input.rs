//! The `--input` option, which every subcommand that reads shares.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::PathBuf;

use anyhow::Context;

#[derive(clap::Args)]
pub struct Input {
    /// Read this file instead of standard input
    #[arg(long = "input", short = 'i', value_name = "FILE")]
    path: Option<PathBuf>,
}

impl Input {
    /// The bytes of the file, or of standard input when there is none or it is named `-`.
    pub fn open(&self) -> anyhow::Result<Box<dyn Read>> {
        let Some(path) = self.file() else {
            return Ok(Box::new(io::stdin().lock()));
        };
        let file = File::open(path).with_context(|| format!("cannot open {}", path.display()))?;
        Ok(Box::new(file))
    }

    /// Whether a person has to type the input.
    pub fn is_keyboard(&self) -> bool {
        self.file().is_none() && io::stdin().is_terminal()
    }

    fn file(&self) -> Option<&PathBuf> {
        self.path.as_ref().filter(|path| path.as_os_str() != "-")
    }
}
