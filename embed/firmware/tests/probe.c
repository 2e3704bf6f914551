/* Checks SOLVE's answers on a Cortex-M0, and prints the maximum stack usage of one call. */
#include "../device.h"
#include "eight.h"

/* The blank is in a corner, on an edge and in the centre. */
static const struct {
    uint8_t tiles[9];
    int length;
    const char *moves;
} CASES[] = {
    {{1, 2, 3, 4, 5, 6, 7, 8, 0}, 0, ""},
    {{1, 2, 3, 4, 0, 6, 7, 5, 8}, 2, "dr"},
    {{2, 3, 4, 1, 5, 0, 7, 6, 8}, 19, "ullddrurdllurdruldr"},
    {{0, 1, 2, 3, 4, 5, 6, 7, 8}, 22, "drrullddruurdllurrdldr"},
    {{8, 6, 7, 2, 5, 4, 3, 0, 1}, 31, "uulddrruuldldrruuldldrruullddrr"},
    {{6, 4, 7, 8, 5, 0, 3, 2, 1}, 31, "uldldrurdluulddrurulldrrulldrdr"},
    {{2, 1, 3, 4, 5, 6, 7, 8, 0}, EIGHT_UNSOLVABLE, ""},
};

enum { PAINTED_WORDS = 256, PAINT = 0x5ac396e1 };

static int strings_equal(const char *one, const char *other) {
    while (*one && *one == *other) one++, other++;
    return *one == *other;
}

int main(void) {
    /* The RAM below the stack pointer is free, since no interrupt is enabled. */
    volatile uint32_t *top;
    __asm__ volatile("mov %0, sp" : "=r"(top));
    int deepest = 0;
    for (unsigned index = 0; index < sizeof CASES / sizeof CASES[0]; index++) {
        char moves[EIGHT_MOVES_SIZE];
        int words = 0;
        while (words < PAINTED_WORDS) top[-++words] = PAINT;
        int length = SOLVE(CASES[index].tiles, moves);
        while (words > 0 && top[-words] == PAINT) words--;
        if (words > deepest) deepest = words;
        if (length != CASES[index].length || !strings_equal(moves, CASES[index].moves)) {
            print("wrong answer\n");
            return 1;
        }
    }
    /* In hexadecimal, because decimal would link a division routine. */
    print("all answers right; bytes of stack: 0x");
    for (int shift = 8; shift >= 0; shift -= 4)
        print((const char[]){"0123456789abcdef"[4 * deepest >> shift & 0xf], 0});
    print("\n");
    return 0;
}
