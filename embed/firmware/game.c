/* The 8-puzzle in 8 KiB of flash: three levels, with a hint at every move.
 * A simulated player presses the buttons, so that the game runs unattended. */
#include "device.h"
#include "eight.h"

/* Each level's shortest solution has exactly this many moves. */
static const uint8_t LEVELS[] = {5, 20, 31};

/* Read your buttons here. The simulated player starts with 'u' and 'r', and then follows the hints. */
static char read_button(int press_count, char hint) { return press_count < 2 ? "ur"[press_count] : hint; }

static void show_board(const uint8_t tiles[9]) {
    for (int cell = 0; cell < 9; cell++) print((const char[]){"x12345678"[tiles[cell]], 0});
}

static void show_move(const char *label, char move) {
    print(label);
    print((const char[]){move, 0});
}

/* Returns EIGHT_OK once the player has solved the board. */
static int play_level(unsigned distance, uint64_t seed) {
    uint8_t tiles[9];
    char solution[EIGHT_MOVES_SIZE];
    int status = eight_scramble_small(distance, distance, seed, tiles);
    if (status != EIGHT_OK) return status;

    for (int press_count = 0;; press_count++) {
        show_board(tiles);
        int moves_left = eight_solve_small(tiles, solution);
        if (moves_left <= 0) return moves_left;
        show_move(" hint ", solution[0]);
        char move = read_button(press_count, solution[0]);
        show_move(", pressed ", move);
        print(eight_apply(tiles, move) == EIGHT_OK ? "\n" : ", blocked\n");
    }
}

int main(void) {
    for (unsigned level = 0; level < sizeof LEVELS; level++) {
        /* For new boards in each game, pass a timer's reading at the first press as the seed. */
        if (play_level(LEVELS[level], level) != EIGHT_OK) return 1;
        print(" solved\n");
    }
    return 0;
}
