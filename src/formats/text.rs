//! Decoding input, and quoting it in error messages.

use std::io::Read;

use encoding_rs_io::DecodeReaderBytesBuilder;

/// Streams `input` as UTF-8: a byte-order mark is dropped, and UTF-16 that starts with one is
/// converted.
pub(super) fn decoded(input: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input)
}

/// The start of `text` in quotes, safe to print on a terminal.
pub(super) fn quoted(text: &str) -> String {
    let shown: String = text.chars().take(30).collect();
    let cut = if shown.len() < text.len() { "…" } else { "" };
    format!("`{}{cut}`", shown.escape_debug())
}
