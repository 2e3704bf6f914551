//! The tie-break order between optimal moves.

use crate::puzzle::moves::{Move, MoveSet};
use crate::puzzle::symmetry::Flip;
use core::{fmt, str::FromStr};

/// One of the 24 orders of the four moves. Among several shortest solutions, a solver returns the
/// lexicographically first under this order.
///
/// ```
/// use eight_tablebase::{Move, Order};
///
/// let order: Order = "dlru".parse()?;
/// assert_eq!(order.moves(), [Move::Down, Move::Left, Move::Right, Move::Up]);
/// # Ok::<(), eight_tablebase::OrderError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Order([Move; 4]);

impl Order {
    /// The default: u, d, l, r.
    pub const UDLR: Order = Order(Move::ALL);

    /// Creates an order from `moves`, highest priority first.
    ///
    /// # Errors
    /// If a move is repeated.
    pub const fn new(moves: [Move; 4]) -> Result<Order, OrderError> {
        let [a, b, c, d] = moves;
        match MoveSet(0).with(a).with(b).with(c).with(d) {
            MoveSet(0xf) => Ok(Order(moves)),
            _ => Err(OrderError),
        }
    }

    /// Returns the moves, highest priority first.
    #[inline]
    pub const fn moves(self) -> [Move; 4] {
        self.0
    }

    pub(crate) const fn flipped(self, flip: Flip) -> Order {
        let [a, b, c, d] = self.0;
        Order([
            flip.apply_to_move(a),
            flip.apply_to_move(b),
            flip.apply_to_move(c),
            flip.apply_to_move(d),
        ])
    }

    /// Returns the priority tables for a board and for its transpose.
    pub(crate) const fn priority_tables(self) -> [MovePriorityTable; 2] {
        [self.priority_table(), self.transposed().priority_table()]
    }

    const fn transposed(self) -> Order {
        let [a, b, c, d] = self.0;
        Order([a.transposed(), b.transposed(), c.transposed(), d.transposed()])
    }

    pub(crate) const fn priority_table(self) -> MovePriorityTable {
        /// For each move, a mask of the two-bit fields whose index is a set that contains the move.
        const FIELD_MASKS: [u32; 4] = [0xcccc_cccc, 0xf0f0_f0f0, 0xff00_ff00, 0xffff_0000];
        let mut fields = 0;
        let mut index = 4;
        while index > 0 {
            index -= 1;
            let step = self.0[index];
            let mask = FIELD_MASKS[step as usize];
            fields = fields & !mask | mask & (step as u32 * 0x5555_5555);
        }
        MovePriorityTable(fields)
    }
}

/// The highest-priority move of each of the 16 move sets, two bits each, for branchless selection.
#[derive(Clone, Copy)]
pub(crate) struct MovePriorityTable(u32);

impl MovePriorityTable {
    /// Returns the highest-priority move in `moves`, which must not be empty.
    #[inline]
    pub(crate) const fn select_move(self, moves: MoveSet) -> Move {
        Move::from_bits(self.select_move_bits(moves))
    }

    /// Returns the result of `select_move` as an integer.
    #[inline]
    pub(crate) const fn select_move_bits(self, moves: MoveSet) -> u32 {
        self.0.wrapping_shr(2 * moves.0) & 3
    }
}

impl Default for Order {
    fn default() -> Order {
        Order::UDLR
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|step| write!(f, "{step}"))
    }
}

impl FromStr for Order {
    type Err = OrderError;

    fn from_str(text: &str) -> Result<Order, OrderError> {
        let letters = <[u8; 4]>::try_from(text.as_bytes()).map_err(|_| OrderError)?;
        match letters.map(|letter| Move::from_letter(letter.into())) {
            [Some(a), Some(b), Some(c), Some(d)] => Order::new([a, b, c, d]),
            _ => Err(OrderError),
        }
    }
}

/// The error for an [`Order`] that is not a permutation of the four moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OrderError;

impl fmt::Display for OrderError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("expected an order with each of u, d, l and r once, such as dlru")
    }
}

impl core::error::Error for OrderError {}
