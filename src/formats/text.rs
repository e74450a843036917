//! Decoding input, and quoting it in error messages.

use std::io::{self, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

/// Allocators take a buffer this large from the system, so a short input never touches most of it.
pub(super) const BUFFER: usize = 1 << 17;

/// Streams `input` as valid UTF-8, in whole characters. A byte-order mark is dropped, UTF-16 that
/// starts with one is converted, and a bad byte becomes the replacement character.
pub(super) fn decoded(input: impl Read) -> impl Read {
    let mut builder = DecodeReaderBytesBuilder::new();
    builder.encoding(Some(encoding_rs::UTF_8)).bom_override(true).strip_bom(true);
    // Without the chain it would read again after the end, and a terminal would need Ctrl-D twice.
    builder.build_with_buffer(input.chain(io::empty()), vec![0; BUFFER]).expect("a large buffer")
}

/// The start of `text` in quotes, safe to print on a terminal.
pub(super) fn quoted(text: &str) -> String {
    let shown: String = text.chars().take(30).collect();
    let cut = if shown.len() < text.len() { "…" } else { "" };
    format!("`{}{cut}`", shown.escape_debug())
}
