/* Shortest solutions of the 8-puzzle, for C99 and C++.
 *
 * A board is nine tiles in row-major order, with 0 for the blank. The standard goal is
 * {1, 2, 3, 4, 5, 6, 7, 8, 0}. A move is 'u', 'd', 'l' or 'r': the direction in which the blank
 * moves.
 *
 * Every function is reentrant and allocates nothing, so threads and interrupt handlers may call it.
 * The array arguments of a call must not overlap. Link libeight.a with -Wl,--gc-sections
 * (-Wl,-dead_strip on macOS) to remove unused functions and tables. The installed pkg-config and
 * CMake packages add that option.
 */
#ifndef EIGHT_H
#define EIGHT_H

#include <stdint.h>

/* The library's version, as integers for #if and as a string. */
#define EIGHT_VERSION_MAJOR 0
#define EIGHT_VERSION_MINOR 4
#define EIGHT_VERSION_PATCH 0
#define EIGHT_VERSION "0.4.0"

#ifdef __cplusplus
extern "C" {
#endif

/* Every error code is negative. On an error, `moves` is the empty string and `tiles` is unchanged. */
enum {
    EIGHT_OK = 0,
    EIGHT_UNSOLVABLE = -1,       /* `tiles` cannot reach the goal, like half of all boards. */
    EIGHT_INVALID = -2,          /* A null pointer, no permutation of 0 to 8, or an unknown move. */
    EIGHT_NO_SUCH_DISTANCE = -3, /* No board has a distance in the requested range. */
    EIGHT_ILLEGAL_MOVE = -4      /* The blank would leave the board, or the tile cannot slide. */
};

/* The sizes of the `moves` buffers, including the terminating NUL. */
enum { EIGHT_MOVES_SIZE = 32, EIGHT_HINT_SIZE = 5, EIGHT_SLIDE_SIZE = 3 };

/* --- The standard goal. These functions share one table. --- */

/* Writes a shortest solution to `moves`, NUL-terminated, and returns its length.
 * Ties are broken in the order u, d, l, r. */
int eight_solve(const uint8_t tiles[9], char moves[32]);

/* Returns the length of a shortest solution. */
int eight_distance(const uint8_t tiles[9]);

/* Writes every move that starts a shortest solution to `moves`, NUL-terminated, and returns their
 * count. */
int eight_hint(const uint8_t tiles[9], char moves[5]);

/* Writes a uniformly random board whose distance is in [min_distance, max_distance] to `tiles`, and
 * returns EIGHT_OK. The same `seed` gives the same board; a counter or a clock is a suitable seed.
 * The mean cost is under 100 solves up to distance 28, and under 1,000 solves above it. */
int eight_scramble(unsigned min_distance, unsigned max_distance, uint64_t seed, uint8_t tiles[9]);

/* --- The standard goal, from a table one fifth the size: the same results, computed more slowly.
 * For a hint, use the first move of the solution. --- */

int eight_solve_small(const uint8_t tiles[9], char moves[32]);
int eight_scramble_small(unsigned min_distance, unsigned max_distance, uint64_t seed,
                         uint8_t tiles[9]);

/* --- Any goal. These functions share four tables. --- */

int eight_solve_to(const uint8_t tiles[9], const uint8_t goal[9], char moves[32]);
int eight_distance_to(const uint8_t tiles[9], const uint8_t goal[9]);
int eight_hint_to(const uint8_t tiles[9], const uint8_t goal[9], char moves[5]);
int eight_scramble_to(const uint8_t goal[9], unsigned min_distance, unsigned max_distance,
                      uint64_t seed, uint8_t tiles[9]);

/* Returns the maximum distance from `goal`: 30 if its blank is in the centre, otherwise 31. */
int eight_longest_to(const uint8_t goal[9]);

/* --- Solvability and moves. These functions link no table. --- */

/* Returns EIGHT_OK if `tiles` can reach the standard goal, otherwise EIGHT_UNSOLVABLE or
 * EIGHT_INVALID. */
int eight_check(const uint8_t tiles[9]);

/* Returns EIGHT_OK if `tiles` can reach `goal`, otherwise EIGHT_UNSOLVABLE or EIGHT_INVALID. */
int eight_check_to(const uint8_t tiles[9], const uint8_t goal[9]);

/* Applies `move` to `tiles` in place, and returns EIGHT_OK. */
int eight_apply(uint8_t tiles[9], char move);

/* Returns the move that slides `tile` into the blank. */
int eight_move_of(const uint8_t tiles[9], uint8_t tile);

/* Writes the moves that slide the tile at index `cell` (0 to 8) to `moves`, NUL-terminated, and
 * returns their count: 1 if the tile is adjacent to the blank, or 2 if it pushes another tile. */
int eight_moves_at(const uint8_t tiles[9], unsigned cell, char moves[3]);

#ifdef __cplusplus
}
#endif

#endif
