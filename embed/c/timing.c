/* Times eight_solve or, given `small`, eight_solve_small. The protocol is in bench/src/driver.rs. */
#define _POSIX_C_SOURCE 199309L
#include "eight.h"
#include <stdio.h>
#include <string.h>
#include <time.h>

enum { MAX_BOARD_COUNT = 100000 };

static uint8_t boards[MAX_BOARD_COUNT][9];
static char moves[MAX_BOARD_COUNT][32];

static double get_nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

int main(int argc, char **argv) {
    int small = argc > 1 && strcmp(argv[1], "small") == 0;
    size_t count = fread(boards, sizeof boards[0], MAX_BOARD_COUNT, stdin);
    /* Touch the pages before the clock starts. */
    memset(moves, '?', count * sizeof moves[0]);
    double start = get_nanoseconds();
    for (size_t i = 0; i < count; i++) {
        (small ? eight_solve_small : eight_solve)(boards[i], moves[i]);
    }
    printf("%.0f\n", get_nanoseconds() - start);
    for (size_t i = 0; i < count; i++) {
        puts(moves[i]);
    }
    return 0;
}
