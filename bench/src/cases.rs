//! Fresh cases with their answers, from the tests' search, which shares no code with what is timed.

use eight_bench::reference::{Search, Tiles, multi_distances, slide};
use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

#[derive(Clone, Copy)]
pub struct Case {
    pub start: Tiles,
    pub goal: Tiles,
    /// The first shortest solution in the order u, d, l, r.
    pub moves: &'static str,
}

impl Case {
    /// Whether these letters are a shortest solution.
    pub fn accepts(&self, letters: &str) -> bool {
        letters == self.moves || letters.len() == self.moves.len() && self.is_solved_by(letters)
    }

    /// The same for the standard goal, where a run of one letter is one move.
    pub fn accepts_multi(&self, letters: &str) -> bool {
        static DISTANCES: LazyLock<HashMap<Tiles, usize>> =
            LazyLock::new(|| multi_distances(eight_bench::GOAL));
        let runs = letters.as_bytes().chunk_by(u8::eq).count();
        runs == DISTANCES[&self.start] && self.is_solved_by(letters)
    }

    fn is_solved_by(&self, letters: &str) -> bool {
        letters.chars().try_fold(self.start, slide) == Some(self.goal)
    }

    pub fn has_distance(&self, number: &str) -> bool {
        number.parse() == Ok(self.moves.len())
    }

    /// Every letter that reduces the distance to the standard goal.
    pub fn hint(&self) -> impl Iterator<Item = char> {
        search().parents(self.start, "udlr").into_iter().map(|(letter, _)| letter)
    }
}

/// Boards for the standard goal, drawn uniformly.
pub fn boards(count: usize) -> Vec<Case> {
    (0..count).map(|_| draw(8)).collect()
}

/// Each board that can reach the standard goal, once.
pub fn every_board() -> Vec<Case> {
    let mut cases: Vec<_> =
        (0..search().boards.len()).map(|index| get_search_for_blank(8).case(index)).collect();
    fastrand::shuffle(&mut cases);
    cases
}

/// Boards that each have their own goal, also drawn uniformly.
pub fn pairs(count: usize) -> Vec<Case> {
    let renamed = |case: Case| {
        let mut names = [0, 1, 2, 3, 4, 5, 6, 7, 8];
        fastrand::shuffle(&mut names[1..]);
        let [start, goal] =
            [case.start, case.goal].map(|tiles| tiles.map(|tile| names[usize::from(tile)]));
        Case { start, goal, ..case }
    };
    (0..count).map(|_| renamed(draw(fastrand::usize(..9)))).collect()
}

/// The search from the standard goal.
pub fn search() -> &'static Search {
    &get_search_for_blank(8).search
}

/// Never the goal itself, which some programs mishandle.
fn draw(blank: usize) -> Case {
    get_search_for_blank(blank).case(fastrand::usize(1..search().boards.len()))
}

struct SolvedSearch {
    search: Search,
    /// In the order of the search's boards.
    answers: Vec<String>,
}

impl SolvedSearch {
    fn case(&'static self, index: usize) -> Case {
        Case {
            start: self.search.boards[index],
            goal: self.search.boards[0],
            moves: &self.answers[index],
        }
    }
}

/// The search from the goal that has its tiles in order and its blank in this cell.
fn get_search_for_blank(blank: usize) -> &'static SolvedSearch {
    static SEARCHES: [OnceLock<SolvedSearch>; 9] = [const { OnceLock::new() }; 9];
    SEARCHES[blank].get_or_init(|| {
        let mut goal = eight_bench::GOAL;
        goal[blank..].rotate_right(1);
        let search = Search::new(goal, "udlr");
        let answers = search.answers("udlr");
        SolvedSearch {
            answers: search.boards.iter().map(|board| answers[board].clone()).collect(),
            search,
        }
    })
}
