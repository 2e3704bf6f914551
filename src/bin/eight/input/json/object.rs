//! One JSON object as a record. Nested objects give dotted names, such as `metadata.puzzle`.

use super::names::Names;
use crate::input::options::{ReadOptions, ValueColumn};
use crate::input::records::MAX_RECORD_BYTES;
use crate::input::source::decode_utf8;
use crate::input::table::{MAX_COLUMNS, StructuredRecord};
use csv::ByteRecord;
use serde::de::{Deserialize, Deserializer, Error, MapAccess, Visitor};
use serde_json::value::RawValue;
use std::borrow::Cow;
use std::fmt;

/// Each level is parsed again, so this keeps the time linear.
const MAX_DEPTH: usize = 16;

/// Each nested name repeats the names around it.
const MAX_NAME_BYTES: usize = 4 << 20;

/// The buffers are reused from one object to the next.
#[derive(Default)]
pub struct JsonRecord {
    pub names: Names,
    /// A string's contents, or the JSON of any other value, on one line.
    pub fields: ByteRecord,
    /// The JSON of the top-level `id`, if `keeps_id` is set and there is one.
    id: Vec<u8>,
    keeps_id: bool,
    /// The index and the JSON of each list, if `keeps_lists` is set.
    lists: Vec<(usize, String)>,
    keeps_lists: bool,
    /// The names of the enclosing objects, each followed by a dot.
    prefix: Vec<u8>,
}

impl JsonRecord {
    /// Replaces the record with the members of `object`, which must be all of the text.
    #[inline]
    pub fn parse(&mut self, object: &[u8], options: &ReadOptions) -> serde_json::Result<()> {
        // Decoding can triple the size of invalid UTF-8.
        if object.len() > MAX_RECORD_BYTES && str::from_utf8(object).is_err() {
            let limit_mib = MAX_RECORD_BYTES >> 20;
            return Err(Error::custom(format_args!(
                "an object over {limit_mib} MiB must be UTF-8"
            )));
        }
        self.names.start_object();
        self.fields.clear();
        self.id.clear();
        self.lists.clear();
        self.prefix.clear();
        self.keeps_id = options.keeps_ids;
        self.keeps_lists = options.value_column != ValueColumn::None;
        self.push_members(&decode_utf8(object), 0)
    }

    #[inline]
    fn push_members(&mut self, object: &str, depth: usize) -> serde_json::Result<()> {
        let mut deserializer = serde_json::Deserializer::from_str(object);
        deserializer.deserialize_map(MemberVisitor { record: self, depth })?;
        deserializer.end()
    }

    #[inline(always)]
    fn push_member(&mut self, key: &[u8], json: &str, depth: usize) -> serde_json::Result<()> {
        if self.keeps_id && depth == 0 && key.eq_ignore_ascii_case(b"id") {
            self.id.clear();
            self.id.extend_from_slice(json.as_bytes());
        }
        let prefix_len = self.prefix.len();
        if json.starts_with('{') && depth < MAX_DEPTH {
            self.prefix.extend_from_slice(key);
            self.prefix.push(b'.');
            self.push_members(json, depth + 1)?;
        } else if depth == 0 {
            self.names.push(key);
            self.push_value(json)?;
        } else {
            self.prefix.extend_from_slice(key);
            self.names.push(&self.prefix);
            self.push_value(json)?;
        }
        self.prefix.truncate(prefix_len);
        if self.names.len() > MAX_COLUMNS {
            return Err(Error::custom(format_args!("the object has more than {MAX_COLUMNS} keys")));
        }
        if self.names.byte_len() > MAX_NAME_BYTES {
            let limit_mib = MAX_NAME_BYTES >> 20;
            return Err(Error::custom(format_args!("the keys are longer than {limit_mib} MiB")));
        }
        Ok(())
    }

    #[inline(always)]
    fn push_value(&mut self, json: &str) -> serde_json::Result<()> {
        match json.as_bytes() {
            [b'"', ..] => self.fields.push_field(&unescape_string(json)?),
            [b'[', ..] => {
                // Splitting a list takes many times the memory of its text.
                if self.keeps_lists && json.len() <= MAX_RECORD_BYTES {
                    self.lists.push((self.fields.len(), json.to_owned()));
                }
                self.fields.push_field(&flatten_list(json)?);
            }
            other => self.fields.push_field(other),
        }
        Ok(())
    }
}

impl StructuredRecord for JsonRecord {
    fn get_id(&self) -> Option<&[u8]> {
        Some(&self.id[..]).filter(|id| !id.is_empty())
    }

    fn get_list_lines(&self, index: usize) -> Option<Vec<u8>> {
        let (_, json) = self.lists.iter().find(|(list_index, _)| *list_index == index)?;
        let items: Vec<&RawValue> = serde_json::from_str(json).ok()?;
        let mut lines = Vec::new();
        for item in items.iter().map(|item| item.get()) {
            let text =
                if item.starts_with('"') { unescape_string(item) } else { flatten_list(item) };
            lines.extend_from_slice(&text.ok()?);
            lines.push(b'\n');
        }
        // An empty list is an answer of no moves, and an empty text is no answer.
        if items.is_empty() { None } else { Some(lines) }
    }
}

struct MemberVisitor<'a> {
    record: &'a mut JsonRecord,
    depth: usize,
}

impl<'de> Visitor<'de> for MemberVisitor<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    #[inline]
    fn visit_map<A: MapAccess<'de>>(self, mut members: A) -> Result<(), A::Error> {
        while let Some((Text(key), value)) = members.next_entry::<Text, &RawValue>()? {
            self.record.push_member(&key, value.get(), self.depth).map_err(Error::custom)?;
        }
        Ok(())
    }
}

/// The contents of a JSON string, with U+FFFD for each lone surrogate.
#[inline(always)]
fn unescape_string(json: &str) -> serde_json::Result<Cow<'_, [u8]>> {
    let contents = &json.as_bytes()[1..json.len() - 1];
    if contents.iter().all(|&byte| byte != b'\\') {
        return Ok(contents.into());
    }
    serde_json::from_str(json).map(|Text(text)| text)
}

/// The JSON of a list on one line, with its strings unescaped.
fn flatten_list(json: &str) -> serde_json::Result<Cow<'_, [u8]>> {
    if !json.bytes().any(|byte| matches!(byte, b'\\' | b'\n' | b'\r' | b'\t')) {
        return Ok(json.as_bytes().into());
    }
    let mut text = Vec::new();
    let mut rest = json;
    while let Some(index) = rest.find('"') {
        let mut deserializer = serde_json::Deserializer::from_str(&rest[index..]);
        let string = <&RawValue>::deserialize(&mut deserializer)?.get();
        text.extend_from_slice(&rest.as_bytes()[..=index]);
        text.extend_from_slice(&unescape_string(string)?);
        text.push(b'"');
        rest = &rest[index + string.len()..];
    }
    text.extend_from_slice(rest.as_bytes());
    for byte in text.iter_mut().filter(|byte| byte.is_ascii_whitespace()) {
        *byte = b' ';
    }
    Ok(text.into())
}

/// A JSON string. It is read as bytes, because `String` rejects a lone surrogate.
struct Text<'a>(Cow<'a, [u8]>);

impl<'de> Deserialize<'de> for Text<'de> {
    #[inline]
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_bytes(TextVisitor)
    }
}

struct TextVisitor;

impl<'de> Visitor<'de> for TextVisitor {
    type Value = Text<'de>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string")
    }

    #[inline]
    fn visit_borrowed_bytes<E>(self, bytes: &'de [u8]) -> Result<Text<'de>, E> {
        Ok(Text(bytes.into()))
    }

    fn visit_bytes<E>(self, bytes: &[u8]) -> Result<Text<'de>, E> {
        let mut text = bytes.to_vec();
        // serde_json encodes a lone surrogate as WTF-8, in as many bytes as U+FFFD has.
        for (index, window) in bytes.array_windows().enumerate() {
            if matches!(window, [0xed, 0xa0..=0xbf, _]) {
                char::REPLACEMENT_CHARACTER.encode_utf8(&mut text[index..]);
            }
        }
        Ok(Text(text.into()))
    }
}
