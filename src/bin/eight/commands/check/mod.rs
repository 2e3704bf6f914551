//! `eight check`: grades answers from other programs, people or models.

mod answer_lines;
mod checker;
mod error;
mod judge_format;
mod tally;

use super::case_stream::CaseStream;
use super::setup;
use crate::args::check::CheckArgs;
use crate::args::judge::Judge;
use crate::batch::{Batch, Case, Id};
use crate::engine::{AnySolution, Engine, EngineOptions};
use crate::failure::{ExitStatus, Failure};
use crate::input::{self, ReadOptions, Source, ValueColumn};
use crate::output::{Layout, Printer, Style};
use crate::terminal;
use answer_lines::AnswerLines;
use checker::Checker;
use eight_tablebase::Board;
use error::CheckError;
use std::{ffi::OsString, fs};

pub fn run(mut args: CheckArgs) -> Result<ExitStatus, Failure> {
    move_trailing_boards(&mut args);
    let args = &args;
    let answer_lines = AnswerLines::open(args)?;
    let metric = args.metric.value;
    if args.judge.is_some() {
        setup::require_single_metric(metric, "--judge")?;
    }
    let goal = setup::load_goal(&args.input.puzzle)?;
    let order = args.judge.and_then(Judge::required_order).unwrap_or_default();
    let engine = Engine::new(EngineOptions { metric, order, ..EngineOptions::new(goal) });
    let style = Style { notation: args.notation.value, blank: args.input.puzzle.blank };
    let printer = Printer::new(style, Layout::Plain.or_json(args.json.is_enabled), goal);
    let checker = Checker::new(args, engine.options().goal, printer);
    let stream = CaseStream::new(setup::open_reader(&args.input, build_read_options(args, goal))?);
    let mut run = Run { args, stream, engine, checker };

    let mut count_error = None;
    if let Some(lines) = answer_lines {
        count_error = run.check_lines(lines)?;
    } else if let Some(answer) = &args.answer {
        run.check_argument(answer)?;
    } else if !args.answer_file.is_empty() {
        run.check_files()?;
    } else {
        run.check_column()?;
    }
    let status = run.finish()?;
    count_error.map_or(Ok(status), |error| Err(Failure::other(error)))
}

/// `--answer-file` takes many values, so clap also gives it a board that follows the paths.
fn move_trailing_boards(args: &mut CheckArgs) {
    let is_board =
        |name: &OsString| !fs::exists(name).unwrap_or(true) && input::is_board_argument(name);
    if let Some(index) = args.answer_file.iter().skip(1).position(is_board) {
        args.input.boards.extend(args.answer_file.drain(1 + index..));
    }
}

fn build_read_options(args: &CheckArgs, goal: Option<Board>) -> ReadOptions {
    let has_separate_answers =
        args.answers.is_some() || args.answer.is_some() || !args.answer_file.is_empty();
    let value_column = match &args.answer_column {
        Some(name) => ValueColumn::Named(name.clone()),
        None if has_separate_answers => ValueColumn::None,
        None => ValueColumn::DetectAnswer,
    };
    ReadOptions {
        keeps_ids: args.json.is_enabled,
        value_column,
        accepts_lengths: args.lengths,
        ..setup::build_read_options(&args.input, goal, args.judge)
    }
}

struct Run<'a> {
    args: &'a CheckArgs,
    stream: CaseStream,
    engine: Engine,
    checker: Checker<'a>,
}

impl Run<'_> {
    /// Grades the answer column of a table.
    fn check_column(&mut self) -> Result<(), Failure> {
        while let Some(batch) = self.stream.next_batch(&mut self.checker.printer)? {
            for (case, solution) in self.engine.solve_cases(batch) {
                self.checker.check_case(case, solution, None);
            }
        }
        Ok(())
    }

    /// Grades one line for each board. Unequal counts are reported after the summary.
    fn check_lines(&mut self, mut lines: AnswerLines) -> Result<Option<CheckError>, Failure> {
        while let Some(batch) = self.stream.next_batch(&mut self.checker.printer)? {
            for ((case, solution), index) in self.engine.solve_cases(batch).zip(batch.first_index..)
            {
                // The program that writes the answers may be waiting for the previous verdict.
                if lines.may_block() {
                    self.checker.printer.output.flush()?;
                }
                let answer = lines.read_answer_at(index)?;
                let violation = self.args.judge.and_then(|judge| {
                    judge.find_violation(
                        index + 1,
                        &answer,
                        solution.and_then(AnySolution::as_single),
                    )
                });
                self.checker.check_case(Case { value: answer.text, ..case }, solution, violation);
            }
        }
        if self.checker.printer.output.is_closed() {
            return Ok(None);
        }
        let board_count = self.checker.tally.graded_count() + self.stream.invalid_count();
        let answer_count = lines.count_answers(board_count)?;
        let error = CheckError::UnequalCounts { board_count, answer_count };
        Ok((answer_count != board_count).then_some(error))
    }

    fn check_argument(&mut self, answer: &OsString) -> Result<(), Failure> {
        let batch = self.read_only_case("--answer")?;
        for (case, solution) in self.engine.solve_cases(&batch) {
            let value = Some(answer.as_encoded_bytes());
            self.checker.check_case(Case { value, ..case }, solution, None);
        }
        Ok(())
    }

    fn check_files(&mut self) -> Result<(), Failure> {
        let batch = self.read_only_case("--answer-file")?;
        let Some((case, solution)) = self.engine.solve_cases(&batch).next() else { return Ok(()) };
        for path in &self.args.answer_file {
            self.check_file(path, case, solution)?;
            self.checker.printer.output.flush_if_full()?;
        }
        Ok(())
    }

    fn check_file(
        &mut self,
        path: &OsString,
        case: Case<'_>,
        solution: Option<AnySolution>,
    ) -> Result<(), Failure> {
        let is_json = self.args.json.is_enabled;
        let is_only_file = self.args.answer_file.len() == 1;
        let name = path.to_string_lossy();
        let is_named = !is_only_file || is_json && path != "-";
        let id =
            if is_named { Some(Id { text: name.as_bytes(), is_json: false }) } else { case.id };
        let printer = &mut self.checker.printer;
        if is_named && !is_json {
            write!(printer.output, "{}: ", terminal::escape(&name));
        }
        match Source::open(path.as_ref()).and_then(Source::read_to_string) {
            Ok(text) => {
                let value = Some(text.as_bytes());
                self.checker.check_case(Case { id, value, ..case }, solution, None);
            }
            Err(error) if is_only_file => return Err(error.into()),
            Err(error) => {
                printer.print_invalid(id, &error);
                printer.output.flush()?;
                terminal::print_error(format_args!("eight: {error}"));
                self.checker.tally.invalid_count += 1;
            }
        }
        Ok(())
    }

    /// Reads the whole input, which must not have a second case. The batch is empty if the input
    /// has no valid case.
    fn read_only_case(&mut self, option: &'static str) -> Result<Batch, Failure> {
        let mut only_case = Batch::default();
        while let Some(batch) = self.stream.next_batch(&mut self.checker.printer)? {
            if batch.first_index > 0 || batch.boards.len() > 1 {
                return Err(Failure::other(CheckError::SeveralBoards { option }));
            }
            batch.cases().for_each(|case| only_case.push(case));
        }
        if !only_case.is_empty() && self.stream.invalid_count() > 0 {
            return Err(Failure::other(CheckError::SeveralBoards { option }));
        }
        Ok(only_case)
    }

    /// Prints the summary.
    fn finish(mut self) -> Result<ExitStatus, Failure> {
        let output = &mut self.checker.printer.output;
        output.flush()?;
        let mut tally = self.checker.tally;
        tally.invalid_count += self.stream.invalid_count();
        let is_complete = !self.stream.is_truncated();
        if tally.total() == 0 && is_complete {
            return Err(Failure::other(CheckError::NoCases));
        }
        if !output.is_closed() {
            match self.stream.reader().value_column_name() {
                Some(name) => {
                    let name = terminal::escape(name);
                    terminal::print_error(format_args!("{tally} (answer column \"{name}\")"));
                }
                None => terminal::print_error(format_args!("{tally}")),
            }
        }
        let status = if tally.invalid_count > 0 {
            ExitStatus::Error
        } else if is_complete && tally.has_only_passes(self.args.optimal) {
            ExitStatus::Success
        } else {
            ExitStatus::Rejected
        };
        Ok(status.max(self.stream.exit_status()))
    }
}
