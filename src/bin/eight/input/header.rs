//! Decides whether a line is the header of a delimited table.

use super::error::InputErrorKind;
use super::markdown;
use super::options::ReadOptions;
use super::records::{BlockFramer, DELIMITERS, MAX_RECORD_BYTES, parse_first_record};
use super::source::{Source, decode_utf8};
use super::table::{Column, MAX_COLUMNS, list_columns, normalize_name};
use csv::ByteRecord;
use eight_tablebase::text::Quote;
use eight_tablebase::text::internal::{
    Role, SIDE, classify_label, has_many_tiles, is_integer, is_word_char, split_line,
};

/// This much of a long line shows whether it is a list of boards.
const MAX_SAMPLE_BYTES: usize = 4096;

pub struct Header {
    pub delimiter: u8,
    /// The fields of the header line.
    pub fields: ByteRecord,
    /// The name of each column. R omits the name of its first column from the header line.
    pub names: Vec<String>,
    pub first_record: ByteRecord,
}

pub enum HeaderSearch {
    Found(Header),
    Absent,
    /// The decision depends on a record that is not buffered yet.
    NeedsInput,
}

enum Lookahead {
    Record(ByteRecord),
    EndOfInput,
    NeedsInput,
}

/// Tests `line`, whose terminator ends at `line_end` in the buffer of `source`, with each delimiter.
pub fn find_header(
    line: &[u8],
    source: &Source,
    line_end: usize,
    options: &ReadOptions,
) -> Result<HeaderSearch, InputErrorKind> {
    let mut delimiters: Vec<u8> =
        DELIMITERS.into_iter().filter(|byte| line.contains(byte)).collect();
    if delimiters.is_empty() && options.board_column.is_some() {
        delimiters.push(b',');
    }
    for delimiter in delimiters {
        let Some(fields) = parse_names(line, delimiter)? else { continue };
        let mut names: Vec<String> = fields.iter().map(|name| decode_utf8(name).into()).collect();
        let is_numbered = are_cell_numbers(names.iter().filter(|name| !name.trim().is_empty()));
        let first_record = match read_first_record(source, line_end, delimiter, options) {
            Lookahead::Record(record) => record,
            Lookahead::NeedsInput => return Ok(HeaderSearch::NeedsInput),
            Lookahead::EndOfInput if !is_numbered && has_named_board(&names) => {
                return Err(InputErrorKind::HeaderWithoutRows { header: Quote::new(line) });
            }
            Lookahead::EndOfInput => continue,
        };
        if has_row_names(&fields, &first_record) {
            names.insert(0, String::new());
        }
        if !is_header(&names, &first_record, options) {
            continue;
        }
        let next_line = split_line(&source.buffered()[line_end..]).unwrap_or_default().0;
        let has_index_column = names[0].is_empty() && !first_record[0].trim_ascii().is_empty();
        let is_marked =
            options.has_header == Some(true) || has_index_column || markdown::is_rule(next_line);
        if is_numbered && !is_marked {
            return Err(InputErrorKind::AmbiguousHeader { header: Quote::new(line) });
        }
        return Ok(HeaderSearch::Found(Header { delimiter, fields, names, first_record }));
    }
    Ok(HeaderSearch::Absent)
}

/// The fields of `line`, unless it is a comment, holds data or is too long to be a record.
fn parse_names(line: &[u8], delimiter: u8) -> Result<Option<ByteRecord>, InputErrorKind> {
    let parse =
        |text| parse_first_record(text, delimiter, false).filter(|fields| !has_data(fields));
    if line.len() > MAX_SAMPLE_BYTES {
        if parse(&line[..MAX_SAMPLE_BYTES]).is_none() {
            return Ok(None);
        }
        if memchr::memchr_iter(delimiter, line).count() >= MAX_COLUMNS {
            return Err(InputErrorKind::TooManyColumns { limit: MAX_COLUMNS });
        }
    }
    if line.len() > MAX_RECORD_BYTES {
        return Ok(None);
    }
    Ok(parse(line))
}

fn has_data(fields: &ByteRecord) -> bool {
    let names: Vec<_> = fields.iter().map(decode_utf8).collect();
    let has_tiles = names.iter().any(|name| has_many_tiles(name) || has_row_of_digits(name));
    let numbers = names.iter().map(|name| name.trim()).filter(|name| is_integer(name));
    has_tiles || (numbers.clone().any(|number| number.len() <= SIDE) && !are_cell_numbers(numbers))
}

fn has_row_of_digits(name: &str) -> bool {
    let words = name.split(|character| !is_word_char(character));
    words.filter(|word| word.len() == 1 && is_integer(word)).count() >= SIDE
}

/// Whether `names` are 0 to 8 or 1 to 9, as pandas and R name nine columns.
fn are_cell_numbers(names: impl Iterator<Item: AsRef<str>>) -> bool {
    let mut digits = Vec::new();
    for name in names {
        let &[digit] = name.as_ref().trim().as_bytes() else { return false };
        digits.push(digit);
    }
    digits == b"012345678" || digits == b"123456789"
}

/// Finds the first record at or after `offset`. One that exceeds the limit is truncated.
fn read_first_record(
    source: &Source,
    offset: usize,
    delimiter: u8,
    options: &ReadOptions,
) -> Lookahead {
    let mut lines = &source.buffered_lines()[offset..];
    let mut skipped_len = 0;
    while skipped_len <= MAX_RECORD_BYTES {
        let mut block_len = BlockFramer::new(delimiter).measure_block(lines);
        if block_len == 0 {
            if !source.has_ended() && lines.len() <= MAX_RECORD_BYTES {
                return Lookahead::NeedsInput;
            }
            block_len = lines.len();
        }
        if let Some(record) = parse_first_record(
            &lines[..block_len.min(MAX_RECORD_BYTES)],
            delimiter,
            options.hash_is_blank,
        ) {
            return Lookahead::Record(record);
        }
        if block_len == 0 {
            break;
        }
        skipped_len += block_len;
        lines = &lines[block_len..];
    }
    Lookahead::EndOfInput
}

fn has_row_names(header: &ByteRecord, record: &ByteRecord) -> bool {
    record.len() == header.len() + 1
        && !header[0].is_empty()
        && record[0].trim_ascii_start() == b"1"
        && !record[header.len()].trim_ascii_start().is_empty()
}

fn has_named_board(names: &[String]) -> bool {
    names.len() > 1 && list_columns(names, true).iter().any(Column::has_board_name)
}

/// A line of names is a header if it names the board column, or if the next record has a board in
/// one of its columns.
fn is_header(names: &[String], record: &ByteRecord, options: &ReadOptions) -> bool {
    let columns = list_columns(names, true);
    if let Some(name) = &options.board_column {
        let name = normalize_name(name);
        return columns.iter().any(|column| column.name == name);
    }
    let is_filled = |name: &String| !name.trim().is_empty();
    let is_padded_title =
        names.len() > 1 && is_filled(&names[0]) && !names[1..].iter().any(is_filled);
    if is_padded_title {
        return false;
    }
    let has_board = |column: &Column| column.has_board(record, options.hash_is_blank);
    let mut named = columns.iter().filter(|column| column.has_board_name()).peekable();
    // `start,283104765` is a labelled board.
    let first_role = classify_label(&decode_utf8(&record[0]));
    if (first_role == Role::Start || first_role.is_goal())
        && record.len() == 2
        && named.peek().is_none()
    {
        return false;
    }
    if record.len() == 1 {
        return named.any(has_board);
    }
    named.any(|column| column.is_series || record.len() == names.len())
        || columns.iter().any(has_board)
}
