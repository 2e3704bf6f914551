//! A plain breadth-first search that shares no code with the library.
//!
//! A board is nine bytes with 0 for the blank, and a move is one of the letters `udlr`.

use std::collections::{HashMap, VecDeque};
use std::iter::successors;

pub type Tiles = [u8; 9];

/// All boards, in lexicographic order.
pub fn every_board() -> Vec<Tiles> {
    let mut boards = vec![[0; 9]];
    for cell in 0..9 {
        let extend = |board: Tiles| {
            (0..9).filter(move |tile| !board[..cell].contains(tile)).map(move |tile| {
                let mut longer = board;
                longer[cell] = tile;
                longer
            })
        };
        boards = boards.into_iter().flat_map(extend).collect();
    }
    boards
}

pub fn slide(mut board: Tiles, letter: char) -> Option<Tiles> {
    let blank = board.iter().position(|&tile| tile == 0).unwrap();
    let target = match letter {
        'u' if blank >= 3 => blank - 3,
        'd' if blank < 6 => blank + 3,
        'l' if blank % 3 > 0 => blank - 1,
        'r' if blank % 3 < 2 => blank + 1,
        _ => return None,
    };
    board.swap(blank, target);
    Some(board)
}

/// Each solvable board's distance, where pushing two tiles in a line is one move.
#[allow(dead_code, reason = "not every suite counts this way")]
pub fn multi_distances(goal: Tiles) -> HashMap<Tiles, usize> {
    let (mut distances, mut queue) = (HashMap::from([(goal, 0)]), VecDeque::from([(goal, 0)]));
    while let Some((board, distance)) = queue.pop_front() {
        for letter in "udlr".chars() {
            for after in successors(slide(board, letter), |&after| slide(after, letter)) {
                distances.entry(after).or_insert_with(|| {
                    queue.push_back((after, distance + 1));
                    distance + 1
                });
            }
        }
    }
    distances
}

pub struct Search {
    /// Each solvable board with the first path that reached it from the goal.
    paths: HashMap<Tiles, String>,
    /// The solvable boards, nearest first.
    pub boards: Vec<Tiles>,
}

impl Search {
    pub fn new(goal: Tiles, order: &str) -> Search {
        let mut search =
            Search { paths: HashMap::from([(goal, String::new())]), boards: vec![goal] };
        let mut next = 0;
        while let Some(&board) = search.boards.get(next) {
            next += 1;
            for letter in order.chars() {
                if let Some(after) =
                    slide(board, letter).filter(|after| !search.paths.contains_key(after))
                {
                    search.paths.insert(after, format!("{}{letter}", search.paths[&board]));
                    search.boards.push(after);
                }
            }
        }
        search
    }

    pub fn distance(&self, board: Tiles) -> Option<usize> {
        self.paths.get(&board).map(String::len)
    }

    /// The search's own path to the board, undone.
    pub fn path_undone(&self, board: Tiles) -> Option<String> {
        let undo = |letter| "durl".as_bytes()["udlr".find(letter).unwrap()] as char;
        Some(self.paths.get(&board)?.chars().rev().map(undo).collect())
    }

    /// Each move that leads closer, with the board after it.
    pub fn parents(&self, board: Tiles, order: &str) -> Vec<(char, Tiles)> {
        let steps = order.chars().filter_map(|letter| Some((letter, slide(board, letter)?)));
        steps.filter(|&(_, after)| self.distance(after) < self.distance(board)).collect()
    }

    /// For each solvable board, the shortest solution that sorts first.
    pub fn answers(&self, order: &str) -> HashMap<Tiles, String> {
        let mut answers: HashMap<Tiles, String> = HashMap::new();
        for &board in &self.boards {
            let first = self
                .parents(board, order)
                .first()
                .map(|(letter, after)| format!("{letter}{}", answers[after]));
            answers.insert(board, first.unwrap_or_default());
        }
        answers
    }

    pub fn all_answers(&self, board: Tiles, order: &str) -> Vec<String> {
        if self.distance(board) == Some(0) {
            return vec![String::new()];
        }
        let through = |(letter, after)| {
            self.all_answers(after, order).into_iter().map(move |rest| format!("{letter}{rest}"))
        };
        self.parents(board, order).into_iter().flat_map(through).collect()
    }
}
