/* The program that embed/sizes measures, with and without each group of calls. */
#include "eight.h"

int main(int count, char **arguments) {
    uint8_t *tiles = (uint8_t *)arguments[count - 1];
    char moves[EIGHT_MOVES_SIZE];
    int sum = tiles[0];
    (void)moves;
#ifdef SOLVE_SMALL
    sum += eight_solve_small(tiles, moves);
#endif
#ifdef SCRAMBLE_SMALL
    sum += eight_scramble_small(1, 31, 0, tiles);
#endif
#ifdef SOLVE
    sum += eight_solve(tiles, moves);
#endif
#ifdef STANDARD_GOAL
    sum += eight_distance(tiles) + eight_hint(tiles, moves) + eight_check(tiles);
    sum += eight_scramble(1, 31, 0, tiles) + eight_apply(tiles, 'u') + eight_move_of(tiles, 1);
    sum += eight_moves_at(tiles, 1, moves);
#endif
#ifdef CHECK_TO
    sum += eight_check_to(tiles, (uint8_t *)arguments[0]);
#endif
#ifdef ANY_GOAL
    sum += eight_solve_to(tiles, tiles, moves) + eight_hint_to(tiles, tiles, moves);
    sum += eight_distance_to(tiles, tiles) + eight_longest_to(tiles);
    sum += eight_scramble_to((uint8_t *)moves, 1, 31, 0, tiles);
#endif
    return sum;
}
