//! The library's solvers and caches, configured for one run and applied to batches.

use crate::batch::{Batch, Case, MAX_BATCH_LEN};
use eight_tablebase::{Board, Cache, Metric, MoveSet, Order, PairCache, Solution, Solver, multi};
use fearless_simd::{Level, dispatch};

/// A shortest solution in either metric.
#[derive(Clone, Copy)]
pub enum AnySolution {
    Single(Solution),
    Multi(multi::Solution),
}

impl AnySolution {
    /// The number of moves in the solution's own metric.
    pub fn len(self) -> usize {
        match self {
            AnySolution::Single(solution) => solution.len(),
            AnySolution::Multi(solution) => solution.len(),
        }
    }

    pub fn as_single(self) -> Option<Solution> {
        match self {
            AnySolution::Single(solution) => Some(solution),
            AnySolution::Multi(_) => None,
        }
    }

    /// Each move as a sequence of one or two single-tile moves.
    pub fn to_slides(self) -> Vec<Solution> {
        match self {
            AnySolution::Single(solution) => solution.moves().map(Solution::from).collect(),
            AnySolution::Multi(solution) => solution.slides().collect(),
        }
    }
}

/// Returns the SIMD level for a batch. Detecting CPU features costs more than solving a few boards.
pub fn select_simd_level(board_count: usize) -> Level {
    const MIN_BOARDS_FOR_DETECTION: usize = 16;
    if board_count < MIN_BOARDS_FOR_DETECTION { Level::baseline() } else { Level::new() }
}

/// Which solution an [`Engine`] returns. The multi-tile metric ignores `order` and `from_goal`.
#[derive(Clone, Copy)]
pub struct EngineOptions {
    /// The goal of every case that has none of its own.
    pub goal: Board,
    pub metric: Metric,
    pub order: Order,
    pub from_goal: bool,
}

impl EngineOptions {
    /// The default options for `goal`, which itself defaults to the standard goal.
    pub fn new(goal: Option<Board>) -> EngineOptions {
        EngineOptions {
            goal: goal.unwrap_or(Board::STANDARD),
            metric: Metric::Single,
            order: Order::default(),
            from_goal: false,
        }
    }
}

pub struct Engine {
    options: EngineOptions,
    solver: Solver,
    cache: Cache,
    pair_cache: PairCache,
    multi_cache: multi::Cache,
    solutions: [Option<Solution>; MAX_BATCH_LEN],
    multi_solutions: [Option<multi::Solution>; MAX_BATCH_LEN],
}

impl Engine {
    pub fn new(options: EngineOptions) -> Engine {
        let solver = Solver::new(options.goal).with_order(options.order);
        let (cache, pair_cache) = if options.from_goal {
            (Cache::from_goal(solver), PairCache::from_goal(options.order))
        } else {
            (Cache::new(solver), PairCache::new(options.order))
        };
        Engine {
            options,
            solver,
            cache,
            pair_cache,
            multi_cache: multi::Cache::new(),
            solutions: [None; _],
            multi_solutions: [None; _],
        }
    }

    pub fn options(&self) -> EngineOptions {
        self.options
    }

    /// Solves up to [`MAX_BATCH_LEN`] boards in the single-tile metric. `goals` is empty, or has one
    /// goal for each board.
    pub fn solve_single(&mut self, boards: &[Board], goals: &[Board]) -> &[Option<Solution>] {
        let level = select_simd_level(boards.len());
        let solutions = &mut self.solutions[..boards.len()];
        if goals.is_empty() {
            dispatch!(level, _simd => self.cache.solve_all(boards, solutions));
        } else {
            dispatch!(level, _simd => self.pair_cache.solve_all(boards, goals, solutions));
        }
        solutions
    }

    /// The equivalent of [`Engine::solve_single`] in the multi-tile metric.
    pub fn solve_multi(&mut self, boards: &[Board], goals: &[Board]) -> &[Option<multi::Solution>] {
        let solutions = &mut self.multi_solutions[..boards.len()];
        if goals.is_empty() {
            let solver = multi::Solver::new(self.options.goal);
            let level = select_simd_level(boards.len());
            dispatch!(level, _simd => self.multi_cache.solve_all(&solver, boards, solutions));
        } else {
            for ((solution, &board), &goal) in solutions.iter_mut().zip(boards).zip(goals) {
                *solution = self.multi_cache.solve(&multi::Solver::new(goal), board);
            }
        }
        solutions
    }

    /// Pairs each case with its solution in the configured metric, or with `None` if it is
    /// unsolvable.
    #[inline]
    pub fn solve_cases<'a>(
        &mut self,
        batch: &'a Batch,
    ) -> impl ExactSizeIterator<Item = (Case<'a>, Option<AnySolution>)> {
        let metric = self.options.metric;
        match metric {
            Metric::Single => _ = self.solve_single(&batch.boards, &batch.goals),
            Metric::Multi => _ = self.solve_multi(&batch.boards, &batch.goals),
        }
        batch.cases().enumerate().map(move |(index, case)| {
            let solution = match metric {
                Metric::Single => self.solutions[index].map(AnySolution::Single),
                Metric::Multi => self.multi_solutions[index].map(AnySolution::Multi),
            };
            (case, solution)
        })
    }

    /// Returns the optimal first moves of each case, by index. Later elements are `None`.
    pub fn find_hints(&self, batch: &Batch) -> [Option<MoveSet>; MAX_BATCH_LEN] {
        let mut hints = [None; MAX_BATCH_LEN];
        if batch.goals.is_empty() {
            let level = select_simd_level(batch.boards.len());
            dispatch!(level, _simd => self.solver.hint_all(&batch.boards, &mut hints));
        } else {
            for (hint, case) in hints.iter_mut().zip(batch.cases()) {
                *hint = self.select_solver(case).hint(case.board);
            }
        }
        hints
    }

    pub fn find_all_solutions(&self, case: Case<'_>) -> Vec<Solution> {
        let solver = self.select_solver(case);
        if self.options.from_goal {
            solver.solutions_from_goal(case.board).collect()
        } else {
            solver.solutions(case.board).collect()
        }
    }

    /// Counts the shortest solutions of `board` in the single-tile metric.
    pub fn count_solutions(&mut self, board: Board) -> usize {
        self.cache.count_solutions(board)
    }

    fn select_solver(&self, case: Case<'_>) -> Solver {
        match case.goal {
            Some(goal) => Solver::new(goal).with_order(self.options.order),
            None => self.solver,
        }
    }
}
