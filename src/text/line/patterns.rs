//! The fixed patterns that a normalized line is tested against.

use crate::text::lexer::is_word_char;

const MAX_ITEM_NUMBER_DIGITS: usize = 8;

fn trim_start_digits(text: &str) -> &str {
    text.trim_start_matches(|character: char| character.is_ascii_digit())
}

/// A line of nothing but padding and empty fields.
pub fn is_empty(line: &str) -> bool {
    line.chars()
        .all(|character| matches!(character, ',' | ';' | ' ' | '\t' | '\u{a0}' | '\u{3000}'))
}

/// `3 3` or `3x3`.
pub fn is_size(line: &str) -> bool {
    let between = line.trim().strip_prefix('3').and_then(|rest| rest.strip_suffix('3'));
    between.is_some_and(|between| match between.trim() {
        "" => between.contains(' '),
        sign => matches!(sign, "x" | "×"),
    })
}

/// `END OF FILE` or `EOF`.
pub fn is_end_marker(line: &str) -> bool {
    ["end of file", "eof"].into_iter().any(|marker| {
        let mut words = line.split_whitespace();
        let mut matches_next =
            |expected| words.next().is_some_and(|word| word.eq_ignore_ascii_case(expected));
        marker.split(' ').all(&mut matches_next) && words.next().is_none()
    })
}

/// R's `matrix(c(…))` without `byrow = TRUE`, or NumPy's `.T`, whose full stop is a space by now.
pub fn is_column_major(line: &str) -> bool {
    if !line.bytes().any(|byte| matches!(byte, b'(' | b'T')) {
        return false;
    }
    let is_transposed = line.match_indices(" T").any(|(index, suffix)| {
        line[..index].ends_with([']', ')'])
            && !line[index + suffix.len()..].starts_with(is_word_char)
    });
    let last_matrix = list_suffixes(line, "matrix(").filter(|rest| rest.starts_with("c(")).last();
    is_transposed || last_matrix.is_some_and(|arguments| !has_by_row_argument(arguments))
}

fn has_by_row_argument(arguments: &str) -> bool {
    let mut values = list_suffixes(arguments, "byrow").filter_map(|rest| rest.strip_prefix('='));
    values.any(|value| value.trim_start().starts_with('T'))
}

/// The text after each occurrence of `prefix`, without leading white space.
fn list_suffixes<'a>(text: &'a str, prefix: &'a str) -> impl Iterator<Item = &'a str> {
    text.match_indices(prefix).map(move |(index, _)| text[index + prefix.len()..].trim_start())
}

/// The byte offset after the `1.` or `1)` that starts an item of a numbered list.
pub fn find_item_number_end(line: &str) -> Option<usize> {
    let number = line.trim_start();
    let after_digits = trim_start_digits(number);
    if !(1..=MAX_ITEM_NUMBER_DIGITS).contains(&(number.len() - after_digits.len())) {
        return None;
    }
    let rest = after_digits.strip_prefix([')', '.'])?;
    let item = rest.trim_start();
    if item.is_empty() || item.len() == rest.len() {
        return None;
    }
    // `1. 2. 3.` is a row of floats.
    let is_float_row =
        after_digits.starts_with('.') && matches!(item.as_bytes(), [b'0'..=b'9', b'.', ..]);
    (!is_float_row).then_some(line.len() - rest.len())
}

/// A first field such as `#REF!`, `####`, `Err:502` or `N/A`.
pub fn starts_with_spreadsheet_error(line: &str) -> bool {
    let field = line.trim_start_matches(|first: char| first.is_whitespace() || first == '"');
    if let Some(rest) = field.strip_prefix("N/A") {
        return starts_with_field_end(rest);
    }
    if let Some(code) = field.strip_prefix("Err:") {
        let rest = trim_start_digits(code);
        return rest.len() < code.len() && starts_with_field_end(rest);
    }
    let rest = field.trim_start_matches('#');
    match field.len() - rest.len() {
        1 => starts_with_error_name(rest),
        3..=11 => starts_with_field_end(rest),
        _ => false,
    }
}

/// Error names are translated, so any word with no lower-case letter counts.
fn starts_with_error_name(text: &str) -> bool {
    let word = text.split(char::is_whitespace).next().unwrap_or_default();
    if !word.contains(|character: char| is_word_char(character) && !character.is_ascii_digit()) {
        return false;
    }
    let name_len = word.find(|next: char| matches!(next, 'a'..='z' | '#')).unwrap_or(word.len());
    let (name, rest) = text.split_at(name_len);
    let has_inner_field_end = name.chars().skip(1).any(|next| matches!(next, ',' | ';' | '"'));
    !name.is_empty() && (has_inner_field_end || starts_with_field_end(rest))
}

fn starts_with_field_end(text: &str) -> bool {
    let rest = text.trim_start_matches(|first: char| first.is_whitespace() && first != '\t');
    rest.is_empty() || rest.starts_with([',', ';', '\t', '"'])
}

/// The value of a line that is one integer, which a spreadsheet may have padded with empty fields.
pub fn parse_number_line(line: &str) -> Option<u64> {
    let number = line.trim_start();
    let rest = trim_start_digits(number);
    let digits = &number[..number.len() - rest.len()];
    let padding = rest.trim();
    let is_repeated =
        |delimiter| padding.len() > 1 && padding.bytes().all(|byte| byte == delimiter);
    let is_number =
        !digits.is_empty() && (padding.is_empty() || is_repeated(b',') || is_repeated(b';'));
    is_number.then(|| digits.parse().unwrap_or(u64::MAX))
}

/// Two or more integers, each after a space.
pub fn is_integer_list(text: &str) -> bool {
    text.starts_with(' ')
        && text.bytes().all(|byte| byte == b' ' || byte.is_ascii_digit())
        && text.split_ascii_whitespace().nth(1).is_some()
}
