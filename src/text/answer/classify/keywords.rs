//! The only place that gives the words of an answer a meaning.
//!
//! The lists are closed. A word that is in none of them makes a label foreign and a line prose, so
//! an omission makes an answer unreadable. The exception is [`FAILURE_WORDS`]: a failure that is
//! reported in other words does not cancel an explicit claim of "unsolvable".

/// Lowercase words, compared without regard to ASCII case.
pub(super) struct Keywords(&'static [&'static str]);

impl Keywords {
    pub(super) fn contains(&self, word: &str) -> bool {
        self.0.iter().any(|keyword| keyword.eq_ignore_ascii_case(word))
    }
}

/// Nouns that name a whole answer.
#[rustfmt::skip]
pub(super) const ANSWER_NOUNS: Keywords = Keywords(&[
    "answer", "solution", "result", "output", "path", "route", "plan", "sequence", "moves", "steps",
    "actions", "directions", "operators", "tiles", "list", "reply", "response",
    "solución", "movimientos", "lösung", "решение", "Решение", "答案", "解",
]);

/// Nouns that name one move.
pub(super) const STEP_NOUNS: Keywords =
    Keywords(&["move", "step", "action", "direction", "operator"]);

/// Names of the blank.
pub(super) const BLANK_NOUNS: Keywords = Keywords(&["blank", "empty", "space", "gap"]);

/// Other words that may accompany a single move, as in `then slide tile 5 to the left`.
#[rustfmt::skip]
const MOVE_FILLERS: Keywords = Keywords(&[
    "moves", "steps", "moved", "moving", "slide", "slides", "go", "swap", "tile", "the", "to",
    "into", "with", "of", "and", "then", "next", "after", "taken",
]);

/// The fillers that can only follow a move.
pub(super) const CONJUNCTIONS: Keywords = Keywords(&["and", "then"]);

/// Words that are a remark, and never a label, on a line of their own.
pub(super) const INTERJECTIONS: Keywords =
    Keywords(&["hi", "hello", "ok", "okay", "sure", "yes", "success"]);

/// Words that begin a noun phrase.
pub(super) const DETERMINERS: Keywords =
    Keywords(&["the", "a", "an", "this", "these", "my", "our", "your"]);

/// Words that do not change what a label refers to, as in `total number of moves required`.
#[rustfmt::skip]
const QUALIFIERS: Keywords = Keywords(&[
    "is", "are", "was", "be", "can", "has", "it", "here", "that", "which", "so", "of", "to", "for",
    "in", "by", "with", "using", "final", "optimal", "shortest", "best", "minimum", "minimal",
    "min", "fewest", "total", "full", "complete", "found", "solve", "solves", "solved", "reach",
    "reaches", "reached", "takes", "took", "taken", "made", "moved", "used", "needs", "needed",
    "requires", "required", "number", "num", "n", "count", "goal", "puzzle",
]);

/// Words that say which case or which search an answer belongs to. They may label moves, but a
/// number under them, such as `search cost`, does not count the moves.
#[rustfmt::skip]
const CONTEXT_WORDS: Keywords = Keywords(&[
    "case", "test", "attempt", "first", "second", "actual", "actually", "got", "short", "from",
    "start", "initial", "board", "state", "end", "done", "finished", "algorithm", "solver",
    "search", "breadth", "uniform", "greedy", "star", "bfs", "dfs", "ucs", "ids", "iddfs", "ida",
    "astar", "manhattan", "hamming",
]);

/// Nouns for a number that may count boards or nodes instead of moves.
pub(super) const LENGTH_NOUNS: Keywords =
    Keywords(&["length", "len", "depth", "steps", "distance"]);

/// Words that negate. So does any word that ends in `n't`.
const NEGATIONS: Keywords = Keywords(&["no", "not", "cannot", "never", "false"]);

/// Words that deny a solution by themselves.
pub(super) const UNSOLVABLE_WORDS: Keywords =
    Keywords(&["unsolvable", "impossible", "unreachable"]);

/// Words that deny a solution after a negation. `be` stands for `cannot be solved`, since
/// `not solved` only reports a failure.
pub(super) const SOLVABLE_WORDS: Keywords =
    Keywords(&["solvable", "reachable", "solution", "solutions", "path", "be"]);

/// The other words of a claim.
#[rustfmt::skip]
pub(super) const CLAIM_FILLERS: Keywords = Keywords(&[
    "the", "this", "given", "initial", "goal", "puzzle", "board", "state", "configuration", "it",
    "there", "is", "was", "has", "can", "to", "for", "exists", "found", "possible", "solve",
    "solved", "are", "valid", "reach", "reached", "true", "yes", "sorry", "actually",
]);

/// Labels that may introduce a claim, but not moves.
pub(super) const CLAIM_LABELS: Keywords = Keywords(&["status", "conclusion", "verdict", "error"]);

/// Words that show a claim's reason to be a proof, and not a search that gave up.
pub(super) const PROOF_WORDS: Keywords =
    Keywords(&["inversion", "inversions", "parity", "odd", "permutation", "swapped"]);

/// Words that make a sentence hypothetical.
pub(super) const CONDITIONS: Keywords = Keywords(&["if", "unless", "when", "whether"]);

/// Words that report a crash or an aborted search.
#[rustfmt::skip]
pub(super) const FAILURE_WORDS: Keywords = Keywords(&[
    "timeout", "out", "limit", "exceeded", "error", "exception", "traceback", "crash", "crashed",
    "killed", "aborted", "overflow", "interrupted",
]);

/// Whether `word` may stand anywhere in a list of moves.
pub(super) fn is_move_filler(word: &str) -> bool {
    STEP_NOUNS.contains(word) || MOVE_FILLERS.contains(word) || BLANK_NOUNS.contains(word)
}

/// Whether `word` may be part of the name of the answer's length.
pub(super) fn is_length_word(word: &str) -> bool {
    DETERMINERS.contains(word)
        || ANSWER_NOUNS.contains(word)
        || QUALIFIERS.contains(word)
        || LENGTH_NOUNS.contains(word)
        || word.eq_ignore_ascii_case("cost")
}

/// Whether `word` may be part of the answer's label.
pub(super) fn is_label_word(word: &str) -> bool {
    is_length_word(word)
        || CONTEXT_WORDS.contains(word)
        || STEP_NOUNS.contains(word)
        || BLANK_NOUNS.contains(word)
}

pub(super) fn is_known_word(word: &str) -> bool {
    is_label_word(word) || MOVE_FILLERS.contains(word)
}

pub(super) fn is_negation(word: &str) -> bool {
    NEGATIONS.contains(word) || word.ends_with(['t', 'T']) && word.contains(['\'', '’'])
}
