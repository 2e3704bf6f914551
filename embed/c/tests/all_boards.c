/* Checks every board against a breadth-first search that shares nothing with the library,
 * for the standard goal and for a goal with the blank in each cell. */
#include "eight.h"
#include "expect.h"
#include <string.h>

enum { BOARD_COUNT = 362880, UNVISITED = -1 };

typedef struct {
    uint8_t tiles[9];
} Board;

static signed char distances[BOARD_COUNT];

static int rank(Board board) {
    int result = 0;
    for (int cell = 0; cell < 9; cell++) {
        result *= 9 - cell;
        for (int later = cell + 1; later < 9; later++)
            result += board.tiles[later] < board.tiles[cell];
    }
    return result;
}

static Board unrank(int index) {
    Board board;
    for (int cell = 8; cell >= 0; cell--) {
        board.tiles[cell] = (uint8_t)(index % (9 - cell));
        index /= 9 - cell;
        for (int later = cell + 1; later < 9; later++)
            board.tiles[later] += board.tiles[later] >= board.tiles[cell];
    }
    return board;
}

/* Returns whether the move was legal. */
static int slide(Board *board, char move) {
    int blank = (int)((uint8_t *)memchr(board->tiles, 0, 9) - board->tiles);
    int row = blank / 3 + (move == 'd') - (move == 'u');
    int column = blank % 3 + (move == 'r') - (move == 'l');
    if (row < 0 || row > 2 || column < 0 || column > 2) return 0;
    board->tiles[blank] = board->tiles[3 * row + column];
    board->tiles[3 * row + column] = 0;
    return 1;
}

/* Fills `distances`, and returns the greatest. */
static int search(Board goal) {
    static Board queue[BOARD_COUNT];
    int length = 0;
    memset(distances, UNVISITED, sizeof distances);
    distances[rank(goal)] = 0;
    queue[length++] = goal;
    for (int head = 0; head < length; head++) {
        for (const char *move = "udlr"; *move; move++) {
            Board next = queue[head];
            if (!slide(&next, *move) || distances[rank(next)] != UNVISITED) continue;
            distances[rank(next)] = (signed char)(distances[rank(queue[head])] + 1);
            queue[length++] = next;
        }
    }
    EXPECT(length == BOARD_COUNT / 2);
    return distances[rank(queue[length - 1])];
}

static void check_board(Board board, const Board *goal) {
    int distance = distances[rank(board)];
    char moves[EIGHT_MOVES_SIZE], hint[EIGHT_HINT_SIZE], closer[EIGHT_HINT_SIZE] = "";
    int length = goal ? eight_solve_to(board.tiles, goal->tiles, moves)
                      : eight_solve(board.tiles, moves);
    int hints = goal ? eight_hint_to(board.tiles, goal->tiles, hint) : eight_hint(board.tiles, hint);
    EXPECT(length == (goal ? eight_distance_to(board.tiles, goal->tiles) : eight_distance(board.tiles)));
    int expected_status = distance == UNVISITED ? EIGHT_UNSOLVABLE : EIGHT_OK;
    if (goal) {
        EXPECT(eight_check_to(board.tiles, goal->tiles) == expected_status);
    } else {
        char small[EIGHT_MOVES_SIZE];
        EXPECT(eight_solve_small(board.tiles, small) == length && strcmp(small, moves) == 0);
        EXPECT(eight_check(board.tiles) == expected_status);
    }
    if (distance == UNVISITED) {
        EXPECT(length == EIGHT_UNSOLVABLE && hints == EIGHT_UNSOLVABLE && !moves[0] && !hint[0]);
        return;
    }
    for (const char *move = "udlr"; *move; move++) {
        Board next = board;
        if (slide(&next, *move) && distances[rank(next)] < distance) closer[strlen(closer)] = *move;
    }
    EXPECT(strcmp(hint, closer) == 0 && hints == (int)strlen(closer));
    EXPECT(length == distance && length == (int)strlen(moves) && moves[0] == closer[0]);
    for (const char *move = moves; *move; move++) EXPECT(slide(&board, *move));
    EXPECT(distances[rank(board)] == 0);
}

/* A null `goal` selects the standard goal and the functions without `_to`. */
static void check_goal(const Board *goal) {
    static const Board STANDARD = {{1, 2, 3, 4, 5, 6, 7, 8, 0}};
    int longest = search(goal ? *goal : STANDARD);
    if (goal) EXPECT(eight_longest_to(goal->tiles) == longest);
    for (int index = 0; index < BOARD_COUNT; index++) check_board(unrank(index), goal);
    for (unsigned distance = 0; distance <= (unsigned)longest; distance++) {
        Board board, small;
        EXPECT(EIGHT_OK == (goal ? eight_scramble_to(goal->tiles, distance, distance, 1, board.tiles)
                                 : eight_scramble(distance, distance, 1, board.tiles)));
        EXPECT(distances[rank(board)] == (int)distance);
        if (goal) continue;
        EXPECT(eight_scramble_small(distance, distance, 1, small.tiles) == EIGHT_OK);
        EXPECT(rank(small) == rank(board));
    }
}

int main(void) {
    check_goal(NULL);
    for (int blank = 0; blank < 9; blank++) {
        Board goal = {{0, 5, 2, 8, 1, 7, 3, 6, 4}};
        goal.tiles[0] = goal.tiles[blank];
        goal.tiles[blank] = 0;
        check_goal(&goal);
    }
    printf("%d boards are correct for each of 10 goals\n", BOARD_COUNT);
    return 0;
}
