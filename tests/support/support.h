/* What every test program shares: cmocka, puzzles from text or from a seed, a referee that shares no code with
 * the solvers, and allocations that fail on demand. Any error here fails the test. */
#ifndef NONET_TESTS_SUPPORT_H
#define NONET_TESTS_SUPPORT_H

#include "core/puzzle.h"

#include <nonet/nonet.h>

/* cmocka.h needs these first. */
#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

#define assert_ok(status) assert_int_equal(status, NONET_OK)

/* The set-up and tear-down of a group whose tests find a solver in `*state`. */
int make_solver(void **state);
int free_solver(void **state);
/* The solutions that the plain solver finds, up to the limit. */
uint64_t plain_count(const nonet_puzzle *puzzle, uint64_t limit);

/* ---- puzzles.c. The caller frees each puzzle; `seed` is the state of nn_random. ---- */

/* The puzzles of examples/easy.txt and examples/hard.txt. */
#define EASY_PUZZLE "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
#define HARD_PUZZLE "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."

nonet_puzzle *empty_puzzle(int box_rows, int box_columns);
enum overlapping_layout {
    TWO_SMALL_GRIDS,
    GRIDS_THAT_TOUCH,
    TWO_6X6_GRIDS,
    BUTTERFLY,
    SAMURAI,
    OVERLAPPING_LAYOUTS
};
/* Empty too. `digits` may be NULL; it receives one solution. */
nonet_puzzle *overlapping_puzzle(enum overlapping_layout which, uint8_t *digits);
/* A character for each cell: 1-9 and A-P are givens, and the rest are empty. Its length gives the size. */
nonet_puzzle *puzzle_from_text(const char *text);
/* An empty 4x4 grid with rules, as nonet_puzzle_add_rules takes them. */
nonet_puzzle *small_puzzle(const char *rules);
/* The reverse, for givens. `text` receives a character for each cell, and no terminator. */
void puzzle_to_text(const nonet_puzzle *puzzle, char *text);
void add_rule(nonet_puzzle *puzzle, const char *name);

/* A full grid under the ordinary rules, a digit for each cell. */
void random_grid(uint64_t *seed, int box_rows, int box_columns, uint8_t *digits);
/* So many cells of a random grid as givens. It has at least one solution. */
nonet_puzzle *random_puzzle(uint64_t *seed, int box_rows, int box_columns, int givens);
/* A puzzle under the named rule, or none for NULL, of which each cell is given with a chance of `percent`. It
 * has at least one solution, unless the rule admits no grid of this shape; then it has no givens. */
nonet_puzzle *random_variant(uint64_t *seed, int box_rows, int box_columns, const char *rule, int percent);
/* Gives `count` cells a random given each, which may well clash. */
void add_random_givens(uint64_t *seed, nonet_puzzle *puzzle, int count);
/* Strikes `count` random candidates, which may well include the right ones. */
void strike_random_candidates(uint64_t *seed, nonet_puzzle *puzzle, int count);

/* ---- clues.c ---- */

const char *random_rule(uint64_t *seed);
/* Adds a clue that the full grid `digits` keeps, or any clue if that is NULL. False if it finds none. */
bool add_random_clue(uint64_t *seed, nonet_puzzle *puzzle, const char *rule, const uint8_t *digits);
/* Makes a jigsaw that the full grid still solves, half the time with cells that have no region. */
void bend_regions(uint64_t *seed, nonet_puzzle *puzzle, const uint8_t *digits);
/* Gives each cell of the full grid with a chance of `percent`, and empties the rest. */
void give_random_cells(uint64_t *seed, nonet_puzzle *puzzle, const uint8_t *digits, int percent);
/* All of these at once: a few clues of one rule, or of any for NULL. Most fit one grid, but some need not. */
nonet_puzzle *random_mixture(uint64_t *seed, int box_rows, int box_columns, const char *rule, int percent);

/* ---- referee.c ---- */

struct nn_clue;
/* Whether a full grid keeps one clue, which need not be part of the puzzle yet. */
bool keeps_clue(const nonet_puzzle *puzzle, const struct nn_clue *clue, const uint8_t *digits);
/* Whether the digits fill the position and keep all its rules. */
bool is_solution(const nonet_puzzle *puzzle, const uint8_t *digits);
/* Whether the placed digits break no rule, as far as they alone can tell. */
bool givens_agree(const nonet_puzzle *puzzle);
/* Counts up to `limit` solutions by trial alone, so it suits only small or well-filled grids. `taken` may be
 * NULL; it receives the set of digits that each cell takes in those solutions. */
uint64_t count_by_brute_force(const nonet_puzzle *puzzle, uint64_t limit, uint32_t *taken);

/* ---- allocation.c ---- */

/* Calls `attempt` with its 1st allocation failing, then its 2nd, and so on, and expects NONET_ENOMEM each time,
 * until it needs no more and returns NONET_OK. It must allocate at least once. */
void fail_each_allocation(nonet_status (*attempt)(void *context), void *context);

/* For other patterns: makes the nth allocation from now fail, and only that one; 0 makes none fail. */
void fail_allocation(size_t nth);
/* Whether that failure has happened. */
bool allocation_failed(void);

#endif
