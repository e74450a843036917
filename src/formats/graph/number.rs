//! One integer from the start of some text. Most of a large file's reading time is spent here.

pub(super) fn is_separator(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\r' | b'\n')
}

/// The text up to the first separator.
pub(super) fn first_word(text: &[u8]) -> &[u8] {
    text.split(|&byte| is_separator(byte)).next().unwrap_or_default()
}

/// The first word as an integer, and how many bytes it takes.
#[inline]
pub(super) fn parse(text: &[u8]) -> Option<(i64, usize)> {
    parse_short(text).or_else(|| parse_any(text))
}

#[cold]
fn parse_any(text: &[u8]) -> Option<(i64, usize)> {
    let word = first_word(text);
    Some((str::from_utf8(word).ok()?.parse().ok()?, word.len()))
}

/// The common case: no sign, at most 16 digits, and not at the very end of the text.
#[inline]
fn parse_short(text: &[u8]) -> Option<(i64, usize)> {
    let text: &[u8; 17] = text.first_chunk()?;
    let (mut value, mut len) = leading_digits(*text.first_chunk()?)?;
    if text[len].is_ascii_digit() {
        let (low, low_len) = leading_digits(*text[8..].first_chunk()?)?;
        value = value * 10_u64.pow(low_len as u32) + low;
        len += low_len;
    }
    is_separator(text[len]).then_some((value.cast_signed(), len))
}

/// The value and count of the digits that start eight bytes, found with no loop over them.
///
/// `"4711 2 3"` becomes the bytes 0 0 0 0 4 7 1 1. Three multiplications then join neighbours:
/// to 0 0 47 11, to 0 4711, and to 4711.
#[inline]
fn leading_digits(bytes: [u8; 8]) -> Option<(u64, usize)> {
    const EACH_BYTE: u64 = u64::from_le_bytes([1; 8]);
    let values = u64::from_le_bytes(bytes) ^ (EACH_BYTE * u64::from(b'0'));
    let above_nine = (values | values.wrapping_add(EACH_BYTE * (0x7f - 9))) & (EACH_BYTE * 0x80);
    let len = above_nine.trailing_zeros() / 8;
    let ones = values.checked_shl(64 - 8 * len)?;
    let hundreds = (ones.wrapping_mul(1 + (10 << 8)) >> 8) & 0x00ff_00ff_00ff_00ff;
    let myriads = (hundreds.wrapping_mul(1 + (100 << 16)) >> 16) & 0x0000_ffff_0000_ffff;
    Some((myriads.wrapping_mul(1 + (10_000 << 32)) >> 32, len as usize))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_the_standard_parser_whatever_follows_the_digits() {
        let mut rng = fastrand::Rng::with_seed(1);
        for len in 0..22 {
            for next in 0..=u8::MAX {
                let mut text: Vec<u8> = (0..len).map(|_| rng.u8(b'0'..=b'9')).collect();
                text.push(next);
                text.extend(b"5 123456789 123456789");
                assert_eq!(parse(&text), parse_any(&text), "{}", text.escape_ascii());
                if is_separator(next) {
                    assert_eq!(parse_short(&text).is_some(), (1..=16).contains(&len));
                }
            }
        }
    }
}
