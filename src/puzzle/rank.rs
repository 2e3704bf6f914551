//! Ranking and unranking: a bijection between boards and `0..362_880`.

use crate::puzzle::board::Board;
use core::cmp::Ordering;

impl Board {
    /// The number of boards, solvable or not.
    pub const COUNT: u32 = 362_880;

    /// Returns the board's Cantor rank, in `0..Board::COUNT`: its index among all boards in
    /// lexicographic order, with the blank as 0.
    ///
    /// ```
    /// use eight_tablebase::Board;
    ///
    /// assert_eq!(Board::STANDARD.rank(), 46_233);
    /// assert_eq!(Board::from_rank(0), Some(Board::BLANK_FIRST));
    /// ```
    pub fn rank(self) -> u32 {
        let mut digits = self.sequence.lehmer_code();
        (0..9).fold(0, |rank, cell| {
            let mut digit = 0;
            if cell != self.blank {
                // The blank is the smallest tile, so it adds an inversion to every earlier tile.
                digit = (digits & 0xf) + if cell < self.blank { 1 } else { 0 };
                digits >>= 4;
            }
            rank * (9 - cell) + digit
        })
    }

    /// Returns the board with this [`rank`](Board::rank), or `None` unless it is below
    /// [`Board::COUNT`].
    pub fn from_rank(rank: u32) -> Option<Board> {
        (rank < Board::COUNT).then(|| Board::unrank(rank))
    }

    /// Iterates over every board in rank order.
    pub fn all() -> impl DoubleEndedIterator<Item = Board> + Clone {
        (0..Board::COUNT).map(Board::unrank)
    }

    /// Returns the number of inversions: pairs of tiles that are out of order in row-major order,
    /// ignoring the blank. A board can reach a goal if and only if their counts have the same
    /// parity.
    pub fn inversions(self) -> usize {
        let digits = self.sequence.lehmer_code();
        (0..8).map(|index| (digits >> (4 * index) & 0xf) as usize).sum()
    }

    pub(crate) fn unrank(mut rank: u32) -> Board {
        // Decode the Lehmer code from the last cell. Each digit is inserted as a tile, and every
        // later tile that is not smaller is incremented.
        let mut cells = 0_u64;
        let mut ones = 0;
        for radix in 1..10 {
            let digit = u64::from(rank % radix);
            rank /= radix;
            let not_smaller = (cells + (8 - digit) * ones) >> 3 & ones;
            cells = (cells + not_smaller) << 4 | digit;
            ones = ones << 4 | 1;
        }
        Board::from_cells(cells)
    }
}

/// Boards sort by [`rank`](Board::rank).
impl Ord for Board {
    fn cmp(&self, other: &Board) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl PartialOrd for Board {
    fn partial_cmp(&self, other: &Board) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
