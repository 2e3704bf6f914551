//! Grades one answer and prints its verdict.

use super::judge_format::Violation;
use super::tally::Tally;
use crate::args::check::CheckArgs;
use crate::batch::Case;
use crate::engine::AnySolution;
use crate::input::decode_utf8;
use crate::output::{Layout, Printer, lines::LineCache};
use eight_tablebase::text::{Remedy, strip_reasoning};
use eight_tablebase::{Board, Grade, Grader, Mark, Metric};
use regex_lite::Regex;
use std::borrow::Cow;

pub struct Checker<'a> {
    pub printer: Printer,
    pub tally: Tally,
    args: &'a CheckArgs,
    /// The goal of a case that has none of its own.
    default_goal: Board,
    /// The line for `optimal`, by length.
    optimal_lines: LineCache,
}

impl<'a> Checker<'a> {
    pub fn new(args: &'a CheckArgs, default_goal: Board, printer: Printer) -> Checker<'a> {
        let optimal_lines = LineCache::default();
        Checker { printer, tally: Tally::default(), args, default_goal, optimal_lines }
    }

    /// Grades `case.value`. A `violation` of the judge's format makes a correct answer wrong.
    #[inline(always)]
    pub fn check_case(
        &mut self,
        case: Case<'_>,
        solution: Option<AnySolution>,
        violation: Option<Violation>,
    ) {
        let grade = self.grade_case(case, solution).unwrap_or(Grade::MISSING);
        let violation = violation.filter(|_| grade.mark().is_solved());
        let mark = if violation.is_some() { Mark::Wrong } else { grade.mark() };
        self.tally.add(mark);
        let format_detail = || match violation {
            Some(violation) => violation.to_string(),
            None => format!("{}{}", grade.detail(), format_advice(grade.remedy())),
        };
        if self.printer.layout == Layout::Json {
            let fields = [
                ("verdict", mark.word().into()),
                ("detail", format_detail().into()),
                ("length", grade.length().into()),
                ("left", grade.left().into()),
                ("illegal_move_index", grade.illegal_move_index().into()),
            ];
            self.printer.print_record(case, solution, &fields);
        } else if mark == Mark::Optimal
            && let Some(length) = grade.length()
        {
            self.printer.output.push_lines([length].into_iter(), |length, line| {
                self.optimal_lines.copy_line(length, || format!("{grade}\n"), line)
            });
        } else {
            writeln!(self.printer.output, "{}: {}", mark.word(), format_detail());
        }
    }

    /// Returns `None` if the answer is missing, or `--extract` does not match it.
    #[inline(always)]
    fn grade_case(&self, case: Case<'_>, solution: Option<AnySolution>) -> Option<Grade> {
        let answer = case.value?;
        let args = self.args;
        if answer.is_ascii() && args.extract.is_none() && !args.input.puzzle.hash_is_blank() {
            Some(self.grade_answer(case, solution, answer))
        } else {
            self.convert_and_grade(case, solution, answer)
        }
    }

    /// Applies `--blank '#'`, replaces invalid UTF-8 and applies `--extract`.
    fn convert_and_grade(
        &self,
        case: Case<'_>,
        solution: Option<AnySolution>,
        answer: &[u8],
    ) -> Option<Grade> {
        let mut bytes = Cow::Borrowed(answer);
        if self.args.input.puzzle.hash_is_blank() && answer.contains(&b'#') {
            bytes = answer.iter().map(|&byte| if byte == b'#' { b'x' } else { byte }).collect();
        }
        let text = decode_utf8(&bytes);
        let mut selection = &*text;
        // The grader reports an unclosed `<think>`.
        if let Some(pattern) = &self.args.extract
            && let Some(reply) = strip_reasoning(&text)
        {
            selection = extract_last_match(pattern, reply)?;
        }
        Some(self.grade_answer(case, solution, selection.as_bytes()))
    }

    #[inline(always)]
    fn grade_answer(&self, case: Case<'_>, solution: Option<AnySolution>, answer: &[u8]) -> Grade {
        let grader = Grader { notation: self.args.notation.value, lengths: self.args.lengths };
        let goal = case.goal.unwrap_or(self.default_goal);
        match self.args.metric.value {
            Metric::Single => {
                grader.grade_knowing(case.board, goal, solution.map(AnySolution::len), answer)
            }
            Metric::Multi => grader.grade_multi(case.board, goal, answer),
        }
    }
}

/// The first group that takes part in the last match, or else that whole match.
fn extract_last_match<'a>(pattern: &Regex, text: &'a str) -> Option<&'a str> {
    let captures = pattern.captures_iter(text).last()?;
    let first_group = captures.iter().skip(1).flatten().next();
    Some(first_group.or(captures.get(0))?.as_str())
}

fn format_advice(remedy: Option<Remedy>) -> String {
    match remedy {
        Some(Remedy::Notation(notation)) => {
            format!("; it works with --notation {}", notation.name())
        }
        Some(Remedy::Goal(name)) => format!("; it works with --goal {name}"),
        Some(Remedy::Reverse) => "; it works if it is reversed".into(),
        Some(Remedy::Lengths) => "; to grade lengths, use --lengths".into(),
        Some(Remedy::Extract) => "; to pick the answer out of prose, use --extract".into(),
        _ => String::new(),
    }
}
