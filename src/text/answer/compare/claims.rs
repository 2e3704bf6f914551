//! Weighs the evidence that a text claims "unsolvable".

#[derive(Default)]
pub(super) struct Claims {
    /// The text says so in words.
    pub has_claim: bool,
    /// A claim is about the board, and not only about a search.
    pub has_explicit_claim: bool,
    /// The text gives a parity argument.
    pub has_proof: bool,
    /// The text has prose that may say why a search ended.
    pub has_status: bool,
    /// `Path: None`.
    pub has_keyed_null: bool,
    /// `None` on the line below `Path:`, unless it turns out to be the blank of a board.
    pub has_null_below_key: bool,
    /// The whole answer is `None`.
    pub is_only_null: bool,
    /// Prose below the moves calls the board unsolvable.
    pub has_retraction: bool,
    /// Prose calls the board solvable.
    pub is_denied: bool,
    /// The text reports a crash or an aborted search.
    pub has_failure: bool,
    /// The text has prose with an unknown word, which may explain a null.
    pub has_unknown_text: bool,
}

impl Claims {
    /// For a board that `is_solved` already, `Moves: None` may mean that no move is needed.
    pub(super) fn is_unsolvable_claimed(&self, is_solved: bool) -> bool {
        let is_null_unopposed = self.has_keyed_null && !self.has_unknown_text && !is_solved;
        let may_be_aborted = self.has_status && !self.has_explicit_claim && !self.has_proof;
        let is_claim_unopposed = self.has_claim && !may_be_aborted;
        let is_asserted = is_claim_unopposed || self.is_only_null || is_null_unopposed;
        is_asserted && !self.is_denied && !self.has_failure
    }

    pub(super) fn contradicts_moves(&self) -> bool {
        self.has_claim || self.has_keyed_null || self.has_retraction
    }
}
