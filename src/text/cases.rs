//! The stages in sequence: lines in, cases out.

use super::goals::{GoalAssigner, Outcome};
use super::reader::Reader;

/// Reads the cases in a text, line by line, as the `eight` program does. Unlike a [`Reader`], it
/// gives each board its goal, and checks the count. It needs no heap.
///
/// ```
/// use eight_tablebase::Board;
/// use eight_tablebase::text::{CaseParser, Outcome};
///
/// let mut parser = CaseParser::new();
/// let mut outcomes = Vec::new();
/// for line in ["Start: 283104765", "Goal: snail"] {
///     parser.read_line(line.as_bytes(), &mut |outcome| outcomes.push(outcome));
/// }
/// parser.finish(&mut |outcome| outcomes.push(outcome));
/// assert_eq!(outcomes, [Outcome::Case { board: "283104765".parse()?, goal: Some(Board::SNAIL) }]);
/// # Ok::<(), eight_tablebase::ParseError>(())
/// ```
#[derive(Clone, Debug)]
pub struct CaseParser {
    reader: Reader,
    assigner: GoalAssigner,
}

impl CaseParser {
    /// A parser for a text in which only labels give goals.
    pub fn new() -> CaseParser {
        CaseParser { reader: Reader::new(), assigner: GoalAssigner::new(false, None) }
    }

    /// A parser for a text in which each case is a start and a goal.
    pub fn for_pairs() -> CaseParser {
        CaseParser { reader: Reader::new(), assigner: GoalAssigner::new(true, None) }
    }

    /// Reads one line, given without its terminator, and reports each case that it completes.
    pub fn read_line(&mut self, text: &[u8], mut sink: &mut dyn FnMut(Outcome)) {
        self.reader.read_events(text, &mut |event| self.assigner.push_event(event, &mut sink));
    }

    /// Reports the remaining cases and the errors of the whole text.
    pub fn finish(mut self, sink: &mut dyn FnMut(Outcome)) {
        self.assigner.finish(&mut self.reader, sink);
    }
}

impl Default for CaseParser {
    fn default() -> CaseParser {
        CaseParser::new()
    }
}
