//! Stage 1: selects the part of a text that is graded.

use super::classify::{Content, LabelKind, classify_label, classify_line};
use super::classify::{has_unknown_word, reports_failure};
use crate::text::{lines::split_str_lines, notation::Notation};

/// Bounds the search for the start of a label, which keeps selection linear.
const MAX_LABEL_BYTES: usize = 80;

/// Where a selected answer ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Extent {
    /// At the end of the selection.
    Whole,
    /// At the first statement that does not continue it, as below `Final answer`.
    Open,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Selection<'a> {
    pub text: &'a str,
    pub extent: Extent,
}

/// The text after the last `</think>`, or `None` if a `<think>` is never closed.
///
/// A [`Grader`](crate::Grader) does this itself. Call it before you search a reply with a pattern.
///
/// ```
/// use eight_tablebase::text::strip_reasoning;
///
/// assert_eq!(strip_reasoning("<think>dr?</think>rdrd"), Some("rdrd"));
/// assert_eq!(strip_reasoning("<think>rdrd"), None);
/// ```
pub fn strip_reasoning(text: &str) -> Option<&str> {
    let reply = split_at_last(text, "</think>").map_or(text, |(_, reply)| reply);
    split_at_last(reply, "<think>").is_none().then_some(reply)
}

/// The text of the last mark in `reply`, or all of `reply` if it has none.
pub(super) fn select_answer(reply: &str, notation: Notation) -> Selection<'_> {
    let whole = |text| Selection { text, extent: Extent::Whole };
    let open = |text| Selection { text, extent: Extent::Open };
    let marked = [
        find_tagged_answer(reply).map(whole),
        find_boxed_answer(reply).map(whole),
        find_labelled_answer(reply, notation).map(open),
    ];
    let last = marked.into_iter().flatten().max_by_key(|selection| selection.text.as_ptr());
    last.unwrap_or(whole(reply))
}

/// The text before and after the last occurrence of the ASCII `pattern`, in any case.
fn split_at_last<'a>(text: &'a str, pattern: &str) -> Option<(&'a str, &'a str)> {
    let mut windows = text.as_bytes().windows(pattern.len());
    let start = windows.rposition(|window| window.eq_ignore_ascii_case(pattern.as_bytes()))?;
    Some((&text[..start], &text[start + pattern.len()..]))
}

fn find_tagged_answer(reply: &str) -> Option<&str> {
    let (before_end_tag, _) = split_at_last(reply, "</answer>")?;
    split_at_last(before_end_tag, "<answer>").map(|(_, answer)| answer)
}

fn find_boxed_answer(reply: &str) -> Option<&str> {
    let (_, argument) = reply.rsplit_once("\\boxed")?;
    let content = argument.trim_start().strip_prefix('{')?;
    let mut depth = 1_usize;
    for (index, byte) in content.bytes().enumerate() {
        match byte {
            b'{' => depth += 1,
            b'}' if depth == 1 => return Some(&content[..index]),
            b'}' => depth -= 1,
            _ => {}
        }
    }
    None
}

/// The text after the last `Final answer`, `Answer:` or `the answer is` that is a mark.
fn find_labelled_answer(reply: &str, notation: Notation) -> Option<&str> {
    let mut unsearched = reply;
    while let Some((before, after)) = split_at_last(unsearched, "answer") {
        unsearched = before;
        let Some(mark) = parse_mark(reply, before.len()) else { continue };
        let answer = &reply[mark.end..];
        // `after` stops at the next `answer`, so no text is classified twice.
        let preview = answer.get(..before.len() + "answer".len() + after.len() - mark.end);
        match preview.and_then(|text| classify_opening(text, notation)) {
            _ if mark.is_final => return Some(truncate_answer(answer)),
            Some(Opening::Claim) if reports_failure(before) => return None,
            Some(_) => return Some(truncate_answer(answer)),
            None => {}
        }
    }
    None
}

struct Mark {
    /// The offset of the text that it marks.
    end: usize,
    is_final: bool,
}

/// Parses the label around the word `answer`, which is at `start` in `reply`.
fn parse_mark(reply: &str, start: usize) -> Option<Mark> {
    let noun_end = start + "answer".len();
    let label_start = find_clause_start(reply, start);
    let qualifiers = reply[label_start..start].trim_end_matches([' ', '_']);
    let before_final = split_at_last(qualifiers, "final").filter(|(_, after)| after.is_empty());
    let is_heading = before_final.is_some_and(|(before, _)| !before.contains(char::is_alphabetic));

    let rest = reply[noun_end..].trim_start_matches([' ', '*', '_', '"', '\'', '}']);
    let after_verb = rest.strip_prefix("is").filter(|rest| !rest.starts_with(char::is_alphabetic));
    let answer = match after_verb.or(rest.strip_prefix([':', '：', '='])) {
        Some(answer) => answer.trim_start_matches([':', '：']),
        None if is_heading && !reply[noun_end..].starts_with(char::is_alphabetic) => rest,
        None => return None,
    };
    let label = &reply[label_start..noun_end];
    let is_final = before_final.is_some();
    // `To verify the answer:` introduces something else.
    let is_statement = is_final || after_verb.is_some() || !has_unknown_word(label);
    let is_mark = is_statement && classify_label(label) == LabelKind::AnswerKey;
    is_mark.then_some(Mark { end: reply.len() - answer.len(), is_final })
}

/// The offset at which the clause that contains `offset` starts.
fn find_clause_start(text: &str, offset: usize) -> usize {
    let min_start = text.ceil_char_boundary(offset.saturating_sub(MAX_LABEL_BYTES));
    let delimiter = text[min_start..offset].rfind(['\n', '\r', '.', ',', ';', ':', '!', '?', '>']);
    delimiter.map_or(min_start, |index| min_start + index + 1)
}

enum Opening {
    Moves,
    Claim,
}

/// What `text` starts with, if that is an answer.
fn classify_opening(text: &str, notation: Notation) -> Option<Opening> {
    let text = truncate_answer(text);
    let line = split_str_lines(text).find(|line| {
        line.contains(|character: char| character.is_alphanumeric() || "↑↓←→".contains(character))
            && !line.starts_with("```")
    })?;
    // `The answer is right` praises it.
    if line.trim_matches([' ', '.', '!']) == "right" {
        return None;
    }
    let mut first = None;
    classify_line(line, notation, &mut |statement| {
        first.get_or_insert(statement);
    });
    let first = first.filter(|statement| !statement.label.is_foreign())?;
    match first.content {
        Content::Moves(_) => Some(Opening::Moves),
        Content::Claim | Content::Null => Some(Opening::Claim),
        _ => None,
    }
}

/// A closing tag ends an answer, as does the sentence that a common prompt asks for.
fn truncate_answer(answer: &str) -> &str {
    let untagged = answer.split_once("</").map_or(answer, |(before, _)| before);
    untagged.split_once(". I hope").map_or(untagged, |(before, _)| before)
}
