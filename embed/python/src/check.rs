//! Grades an answer.

use crate::puzzle::Puzzle;
use crate::{answer, cache, text, type_error};
use eight_tablebase::text::{Remedy, strip_reasoning};
use eight_tablebase::{Board, Grader, Mark, Metric, Order, Solution, multi};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple, PyType};
use std::borrow::Cow;

/// Grade an answer to the board, and return a Grade.
///
/// The answer is text, a list of moves, a list of states, or the text "unsolvable".
/// None, NaN and pandas.NA are missing answers. A wrong, unreadable or missing answer is
/// a verdict, not an error.
///
/// goal, blank, metric, notation: as for solve(). States are read in any notation.
/// lengths: accept a number of moves, without the moves, as an answer.
/// extract: a pattern for the re module. Only its last match is graded, or that
///     match's first group.
#[pyfunction]
#[pyo3(signature = (board, answer, *, goal=None, blank=None, metric=None, notation=None, lengths=false, extract=None))]
#[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
pub fn check<'py>(
    board: &Bound<'py, PyAny>,
    answer: &Bound<'py, PyAny>,
    goal: Option<&Bound<'py, PyAny>>,
    blank: Option<&Bound<'py, PyAny>>,
    metric: Option<&str>,
    notation: Option<&str>,
    lengths: bool,
    extract: Option<&Bound<'py, PyAny>>,
) -> PyResult<Grade> {
    let puzzle = Puzzle::new(goal, blank)?;
    let start = puzzle.parse_board(board)?;
    let goal = puzzle.goal;
    let notation = puzzle.parse_notation(notation)?;
    let grader = Grader { notation, lengths };
    let mut text = extract_answer(answer, &puzzle)?;
    if let Some(pattern) = extract {
        text = find_last_match(pattern, text)?;
    }
    let text = text.as_deref().map(str::as_bytes);
    let (distance, moves, grade) = match crate::parse_metric(metric)? {
        Metric::Single => {
            let solution = cache::with_cache(goal, Order::UDLR, |cache| cache.solve(start));
            let distance = solution.map(Solution::len);
            let moves = solution.map(|solution| notation.display(start, solution).to_string());
            (distance, moves, text.map(|text| grader.grade_knowing(start, goal, distance, text)))
        }
        Metric::Multi => {
            let solution = multi::Solver::new(goal).solve(start);
            let distance = solution.map(multi::Solution::len);
            let slides = solution.map(|solution| solution.slides());
            let moves = slides.map(|slides| notation.display_slides(start, slides).to_string());
            (distance, moves, text.map(|text| grader.grade_multi(start, goal, text)))
        }
    };
    let grade = grade.unwrap_or(eight_tablebase::Grade::MISSING);
    Ok(Grade {
        board: start.to_string(),
        goal: (goal != Board::STANDARD).then(|| goal.to_string()),
        distance,
        moves,
        verdict: grade.mark().word().into(),
        detail: format!("{}{}", grade.detail(), format_advice(grade.remedy())),
        length: grade.length(),
        left: grade.left(),
        illegal_move_index: grade.illegal_move_index(),
    })
}

/// Returns `None` if the answer is missing.
fn extract_answer<'a, 'py>(
    answer: &'a Bound<'py, PyAny>,
    puzzle: &Puzzle<'py>,
) -> PyResult<Option<Cow<'a, str>>> {
    if answer.is_none() {
        return Ok(None);
    }
    if let Some(text) = answer::extract_text(answer, puzzle)? {
        return Ok(Some(text));
    }
    // NaN is not equal to itself, and comparing `pandas.NA` raises an error.
    if !answer.eq(answer).unwrap_or(false) {
        return Ok(None);
    }
    let mut number = Vec::new();
    text::write_value(answer, 0, &mut number)
        .map_err(|_| type_error("an answer is text, a list, a length or None", answer))?;
    Ok(Some(String::from_utf8_lossy(&number).into_owned().into()))
}

/// The first group that takes part in the last match, or else that whole match.
fn find_last_match<'a>(
    pattern: &Bound<PyAny>,
    text: Option<Cow<'a, str>>,
) -> PyResult<Option<Cow<'a, str>>> {
    let pattern = pattern.py().import("re")?.call_method1("compile", (pattern,))?;
    // The grader reports an unclosed `<think>`.
    let Some(reply) = text.as_deref().and_then(strip_reasoning) else { return Ok(text) };
    let last = pattern.call_method1("finditer", (reply,))?.try_iter()?.last().transpose()?;
    let Some(last) = last else { return Ok(None) };
    let groups: Vec<Option<String>> = last.call_method0("groups")?.extract()?;
    let whole_match = last.call_method0("group")?.extract()?;
    Ok(groups.into_iter().flatten().next().or(whole_match).map(Cow::Owned))
}

fn format_advice(remedy: Option<Remedy>) -> String {
    match remedy {
        Some(Remedy::Notation(other)) => format!("; it works with notation={:?}", other.name()),
        Some(Remedy::Goal(name)) => format!("; it works with goal={name:?}"),
        Some(Remedy::Reverse) => "; it works if it is reversed".into(),
        Some(Remedy::Lengths) => "; to grade lengths, use lengths=True".into(),
        Some(Remedy::Extract) => "; to pick the answer out of prose, use extract=".into(),
        _ => String::new(),
    }
}

/// The result of check(), with the fields of `eight check --json`.
///
/// It is true if the answer is correct, even if it is not the shortest.
#[pyclass(module = "eight_tablebase", frozen, get_all, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct Grade {
    /// The board, as in "23415x768".
    board: String,
    /// The goal, or None if it is the standard one.
    goal: Option<String>,
    /// The fewest moves that solve the board, or None if it is unsolvable.
    distance: Option<usize>,
    /// A shortest solution, or None if the board is unsolvable.
    moves: Option<String>,
    /// "optimal", "longer", "illegal", "unfinished", "wrong" or "unreadable".
    verdict: String,
    /// The reason for the verdict, in words.
    detail: String,
    /// The number of moves that the answer has or claims, if any.
    length: Option<usize>,
    /// The distance to the goal from where the answer's moves end, if they are legal.
    left: Option<usize>,
    /// The index of the first illegal move, counting from 0, if the verdict is "illegal".
    illegal_move_index: Option<usize>,
}

/// The fields after the board and the goal, in the order of the JSON and of the constructor.
const RESULT_FIELDS: [&str; 7] =
    ["distance", "moves", "verdict", "detail", "length", "left", "illegal_move_index"];

#[pymethods]
impl Grade {
    #[new]
    #[pyo3(signature = (board, distance, moves, verdict, detail, length, left, illegal_move_index=None, goal=None))]
    #[expect(clippy::too_many_arguments, reason = "there is one for each field")]
    fn new(
        board: String,
        distance: Option<usize>,
        moves: Option<String>,
        verdict: String,
        detail: String,
        length: Option<usize>,
        left: Option<usize>,
        illegal_move_index: Option<usize>,
        goal: Option<String>,
    ) -> Grade {
        Grade { board, goal, distance, moves, verdict, detail, length, left, illegal_move_index }
    }

    /// Return the fields as a dict, ready for JSON or a data frame. As in the program's
    /// JSON, the goal is omitted if it is the standard one.
    fn as_dict<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyDict>> {
        let fields = PyDict::new(this.py());
        fields.set_item("board", &this.get().board)?;
        if let Some(goal) = &this.get().goal {
            fields.set_item("goal", goal)?;
        }
        for name in RESULT_FIELDS {
            fields.set_item(name, this.getattr(name)?)?;
        }
        Ok(fields)
    }

    /// Lets pickle carry a grade from one process to another.
    fn __reduce__<'py>(
        this: &Bound<'py, Self>,
    ) -> PyResult<(Bound<'py, PyType>, Bound<'py, PyTuple>)> {
        let names = ["board"].into_iter().chain(RESULT_FIELDS).chain(["goal"]);
        let arguments: Vec<_> = names.map(|name| this.getattr(name)).collect::<PyResult<_>>()?;
        Ok((this.get_type(), PyTuple::new(this.py(), arguments)?))
    }

    fn __bool__(&self) -> bool {
        Mark::ALL.iter().any(|mark| mark.is_solved() && mark.word() == self.verdict)
    }

    fn __str__(&self) -> String {
        format!("{}: {}", self.verdict, self.detail)
    }

    fn __repr__(this: &Bound<Self>) -> PyResult<String> {
        let fields = Grade::as_dict(this)?.iter().map(|(name, value)| format!("{name}={value:?}"));
        Ok(format!("Grade({})", fields.collect::<Vec<_>>().join(", ")))
    }
}
