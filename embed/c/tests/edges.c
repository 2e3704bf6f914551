/* Invalid arguments, buffer bounds, seeds and moves. It compiles as C and as C++. */
#include "eight.h"
#include "expect.h"
#include <limits.h>
#include <string.h>

static const uint8_t GOAL[9] = {1, 2, 3, 4, 5, 6, 7, 8, 0};

static void expect_invalid(const uint8_t *invalid) {
    char moves[EIGHT_MOVES_SIZE] = "stale", hint[EIGHT_HINT_SIZE] = "old";
    uint8_t tiles[9];
    EXPECT(eight_solve(invalid, moves) == EIGHT_INVALID && moves[0] == 0);
    moves[0] = '?';
    EXPECT(eight_solve_small(invalid, moves) == EIGHT_INVALID && moves[0] == 0);
    EXPECT(eight_hint(invalid, hint) == EIGHT_INVALID && hint[0] == 0);
    EXPECT(eight_distance(invalid) == EIGHT_INVALID);
    EXPECT(eight_check(invalid) == EIGHT_INVALID);
    EXPECT(eight_check_to(invalid, GOAL) == EIGHT_INVALID);
    EXPECT(eight_check_to(GOAL, invalid) == EIGHT_INVALID);
    EXPECT(eight_check_to(invalid, invalid) == EIGHT_INVALID);
    EXPECT(eight_solve_to(invalid, GOAL, moves) == EIGHT_INVALID);
    EXPECT(eight_solve_to(GOAL, invalid, moves) == EIGHT_INVALID);
    EXPECT(eight_distance_to(invalid, GOAL) == EIGHT_INVALID);
    EXPECT(eight_distance_to(GOAL, invalid) == EIGHT_INVALID);
    EXPECT(eight_hint_to(invalid, GOAL, hint) == EIGHT_INVALID);
    EXPECT(eight_hint_to(GOAL, invalid, hint) == EIGHT_INVALID);
    EXPECT(eight_scramble_to(invalid, 1, 31, 0, tiles) == EIGHT_INVALID);
    EXPECT(eight_longest_to(invalid) == EIGHT_INVALID);
    EXPECT(eight_move_of(invalid, 1) == EIGHT_INVALID);
    EXPECT(eight_moves_at(invalid, 1, moves) == EIGHT_INVALID);
}

static void test_invalid_boards(void) {
    expect_invalid(NULL);
    for (int cell = 0; cell < 9; cell++) {
        for (int tile = 0; tile <= UINT8_MAX; tile++) {
            uint8_t tiles[9];
            if (tile == GOAL[cell]) continue;
            memcpy(tiles, GOAL, 9);
            tiles[cell] = (uint8_t)tile;
            expect_invalid(tiles);
            EXPECT(eight_apply(tiles, 'u') == EIGHT_INVALID);
        }
    }
}

static void test_null_outputs(void) {
    EXPECT(eight_solve(GOAL, NULL) == EIGHT_INVALID);
    EXPECT(eight_hint(GOAL, NULL) == EIGHT_INVALID);
    EXPECT(eight_scramble(20, 20, 0, NULL) == EIGHT_INVALID);
    EXPECT(eight_solve_small(GOAL, NULL) == EIGHT_INVALID);
    EXPECT(eight_scramble_small(20, 20, 0, NULL) == EIGHT_INVALID);
    EXPECT(eight_solve_to(GOAL, GOAL, NULL) == EIGHT_INVALID);
    EXPECT(eight_hint_to(GOAL, GOAL, NULL) == EIGHT_INVALID);
    EXPECT(eight_scramble_to(GOAL, 20, 20, 0, NULL) == EIGHT_INVALID);
    EXPECT(eight_apply(NULL, 'u') == EIGHT_INVALID);
    EXPECT(eight_moves_at(GOAL, 7, NULL) == EIGHT_INVALID);
}

static void test_buffer_bounds(void) {
    const uint8_t hardest[9] = {8, 6, 7, 2, 5, 4, 3, 0, 1};
    char buffer[EIGHT_MOVES_SIZE + 1];
    memset(buffer, '#', sizeof buffer);
    EXPECT(eight_hint(hardest, buffer) == 3 && buffer[EIGHT_HINT_SIZE] == '#');
    EXPECT(eight_solve(hardest, buffer) == 31 && buffer[31] == 0 && buffer[EIGHT_MOVES_SIZE] == '#');
    EXPECT(eight_solve_small(hardest, buffer) == 31 && buffer[EIGHT_MOVES_SIZE] == '#');
}

static void test_scrambles(void) {
    uint8_t first[9], second[9];
    EXPECT(eight_scramble(0, UINT_MAX, 1, first) == EIGHT_OK && eight_check(first) == EIGHT_OK);
    EXPECT(eight_scramble(0, UINT_MAX, 1, second) == EIGHT_OK && memcmp(first, second, 9) == 0);
    EXPECT(eight_scramble(0, UINT_MAX, 2, second) == EIGHT_OK && memcmp(first, second, 9) != 0);
    EXPECT(eight_scramble(31, 99, 0, first) == EIGHT_OK && eight_distance(first) == 31);
    EXPECT(eight_scramble(0, 0, 0, first) == EIGHT_OK);
    EXPECT(eight_scramble(32, 99, 0, first) == EIGHT_NO_SUCH_DISTANCE);
    EXPECT(eight_scramble(9, 8, 0, first) == EIGHT_NO_SUCH_DISTANCE);
    EXPECT(eight_scramble_small(32, 99, 0, first) == EIGHT_NO_SUCH_DISTANCE);
    EXPECT(eight_scramble_small(9, 8, 0, first) == EIGHT_NO_SUCH_DISTANCE);
    EXPECT(memcmp(first, GOAL, 9) == 0);
}

static void test_moves(void) {
    const uint8_t after_up[9] = {1, 2, 3, 4, 5, 0, 7, 8, 6};
    uint8_t tiles[9];
    memcpy(tiles, GOAL, 9);
    EXPECT(eight_move_of(tiles, 6) == 'u' && eight_move_of(tiles, 8) == 'l');
    EXPECT(eight_move_of(tiles, 5) == EIGHT_ILLEGAL_MOVE);
    EXPECT(eight_move_of(tiles, 0) == EIGHT_ILLEGAL_MOVE);
    EXPECT(eight_apply(tiles, 'r') == EIGHT_ILLEGAL_MOVE);
    EXPECT(eight_apply(tiles, 'q') == EIGHT_INVALID && eight_apply(tiles, '\xf5') == EIGHT_INVALID);
    EXPECT(eight_apply(tiles, 'u') == EIGHT_OK && memcmp(tiles, after_up, 9) == 0);
}

static void test_cells(void) {
    const char *const slides[9] = {"", "", "uu", "", "", "u", "ll", "l", ""};
    char buffer[EIGHT_SLIDE_SIZE + 1] = {'#', '#', '#', '#'};
    for (unsigned cell = 0; cell < 9; cell++) {
        int count = *slides[cell] ? (int)strlen(slides[cell]) : EIGHT_ILLEGAL_MOVE;
        EXPECT(eight_moves_at(GOAL, cell, buffer) == count && strcmp(buffer, slides[cell]) == 0);
    }
    EXPECT(eight_moves_at(GOAL, 11, buffer) == EIGHT_ILLEGAL_MOVE);
    EXPECT(eight_moves_at(GOAL, UINT_MAX, buffer) == EIGHT_ILLEGAL_MOVE);
    EXPECT(buffer[EIGHT_SLIDE_SIZE] == '#');
}

int main(void) {
    test_invalid_boards();
    test_null_outputs();
    test_buffer_bounds();
    test_scrambles();
    test_moves();
    test_cells();
    return 0;
}
