//! JSON Lines output.

use super::buffer::OutputBuffer;
use super::style::Style;
use crate::batch::Id;
use eight_tablebase::Board;
use serde::ser::{Serialize, SerializeStruct, Serializer};
use serde_json::ser::{CompactFormatter, Formatter};
use serde_json::{Value, value::RawValue};
use std::io::{self, Write};

/// Writes `value` as one line of JSON.
pub fn write_line(value: &impl Serialize, output: &mut OutputBuffer) {
    let formatter = LineFormatter { is_in_key: false };
    let mut serializer = serde_json::Serializer::with_formatter(&mut *output, formatter);
    value.serialize(&mut serializer).expect("the buffer and the program's records are infallible");
    output.push(b"\n");
}

/// Compact JSON that stays on one line and is safe to print on a terminal.
struct LineFormatter {
    /// Keys are the program's own field names, so they are not scanned for [`needs_escape`]. The
    /// keys inside a user's id are part of a raw fragment, which is scanned.
    is_in_key: bool,
}

impl Formatter for LineFormatter {
    #[inline(always)]
    fn begin_object_key<W: Write + ?Sized>(
        &mut self,
        writer: &mut W,
        is_first: bool,
    ) -> io::Result<()> {
        self.is_in_key = true;
        CompactFormatter.begin_object_key(writer, is_first)
    }

    #[inline(always)]
    fn end_object_key<W: Write + ?Sized>(&mut self, _: &mut W) -> io::Result<()> {
        self.is_in_key = false;
        Ok(())
    }

    /// Writes the bytes of an [`UnescapedText`] or a [`FormattedBoard`] as a string.
    #[inline(always)]
    fn write_byte_array<W: Write + ?Sized>(
        &mut self,
        writer: &mut W,
        text: &[u8],
    ) -> io::Result<()> {
        self.begin_string(writer)?;
        writer.write_all(text)?;
        self.end_string(writer)
    }

    #[inline(always)]
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        writer: &mut W,
        fragment: &str,
    ) -> io::Result<()> {
        if self.is_in_key {
            return writer.write_all(fragment.as_bytes());
        }
        write_sanitized(writer, fragment)
    }

    fn write_raw_fragment<W: Write + ?Sized>(
        &mut self,
        writer: &mut W,
        fragment: &str,
    ) -> io::Result<()> {
        write_sanitized(writer, fragment)
    }
}

/// Writes a fragment of valid JSON without changing its value. In valid JSON, a tab or a line break
/// occurs only between tokens, and a character that [`needs_escape`] only inside a string.
fn write_sanitized<W: Write + ?Sized>(writer: &mut W, fragment: &str) -> io::Result<()> {
    if fragment.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return writer.write_all(fragment.as_bytes());
    }
    write_sanitized_characters(writer, fragment)
}

#[cold]
fn write_sanitized_characters<W: Write + ?Sized>(writer: &mut W, fragment: &str) -> io::Result<()> {
    for character in fragment.chars() {
        match character {
            '\t' | '\n' | '\r' => writer.write_all(b" ")?,
            _ if needs_escape(character) => write!(writer, "\\u{:04x}", u32::from(character))?,
            _ => writer.write_all(character.encode_utf8(&mut [0; 4]).as_bytes())?,
        }
    }
    Ok(())
}

/// Whether a terminal or a line splitter may act on `character`, although JSON allows it unescaped.
fn needs_escape(character: char) -> bool {
    matches!(
        character,
        // DEL and the C1 controls.
        '\u{7f}'..='\u{9f}'
        // The line and paragraph separators.
        | '\u{2028}' | '\u{2029}'
        // Unicode's Bidi_Control property.
        | '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
    )
}

/// UTF-8 text that needs no escapes, such as moves. Scanning for them would be a third of the work.
pub struct UnescapedText<'a>(pub &'a [u8]);

impl Serialize for UnescapedText<'_> {
    #[inline(always)]
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(self.0)
    }
}

/// A board that serialises as a string of nine characters.
pub struct FormattedBoard {
    pub board: Board,
    pub style: Style,
}

impl Serialize for FormattedBoard {
    #[inline(always)]
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(&self.style.format_board(self.board, &mut [0; _]))
    }
}

/// A JSON id is copied as written, which preserves its type and the precision of a number.
impl Serialize for Id<&[u8]> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let text = String::from_utf8_lossy(self.text);
        if self.is_json
            && let Ok(value) = serde_json::from_str::<&RawValue>(&text)
        {
            return value.serialize(serializer);
        }
        serializer.serialize_str(&text)
    }
}

/// The result of one case. `id` and `goal` are omitted if they are `None`; other fields are null.
pub struct CaseRecord<'a> {
    pub id: Option<Id<&'a [u8]>>,
    pub board: Option<FormattedBoard>,
    pub goal: Option<FormattedBoard>,
    pub distance: Option<usize>,
    pub moves: Option<UnescapedText<'a>>,
    pub extra_fields: &'a [(&'static str, Value)],
}

impl Serialize for CaseRecord<'_> {
    #[inline(always)]
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("CaseRecord", 3)?;
        if let Some(id) = &self.id {
            fields.serialize_field("id", id)?;
        }
        fields.serialize_field("board", &self.board)?;
        if let Some(goal) = &self.goal {
            fields.serialize_field("goal", goal)?;
        }
        fields.serialize_field("distance", &self.distance)?;
        fields.serialize_field("moves", &self.moves)?;
        for (name, value) in self.extra_fields {
            fields.serialize_field(name, value)?;
        }
        fields.end()
    }
}
