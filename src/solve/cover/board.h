/* A grid with only units, as an exact cover: each *group* of candidates needs just one of them placed. A group
 * is a cell, or the places of a digit in a house. To place a candidate strikes its *rivals*, which are the
 * other digits of its cell, and its own digit in the cell's peers.
 *
 * A placement is one *step*, however much it strikes. So the steps are few, and so are the causes of a dead
 * end. */
#ifndef NN_SOLVE_COVER_BOARD_H
#define NN_SOLVE_COVER_BOARD_H

#include "solve/engine/engine.h"

typedef uint16_t candidate;

/* Candidates or groups. */
struct list {
    const uint16_t *items;
    size_t count;
};

/* Numbered lists, end to end. */
struct lists {
    uint16_t *items;
    uint32_t *starts;
};

static inline struct list list_at(struct lists lists, size_t number) {
    return (struct list){lists.items + lists.starts[number], lists.starts[number + 1] - lists.starts[number]};
}

/* Places a candidate, or strikes one that a nogood forbids. */
struct cover_step {
    candidate subject;
    uint16_t level; /* How many guesses stand. A guess is the first step of its level. */
    uint32_t why;   /* The group of a placement, the nogood of a strike, or BY_GUESS. */
};
enum { BY_GUESS = INT32_MAX };

/* A candidate's fate is twice the step that settled it, plus one if it was struck; or it is OPEN. */
enum { OPEN = UINT16_MAX - 1 };
_Static_assert(2 * NN_MAX_CELLS * NONET_MAX_SIZE < OPEN, "each candidate may need a step");

/* Arrays by candidate are padded to a multiple of this with struck ones. */
enum { CANDIDATES_AT_ONCE = 64 };

struct cover_board {
    size_t candidate_count, padded_count, group_count;
    struct meaning {
        uint16_t cell, digit;
    } * meanings;
    struct lists rivals, groups_of; /* For each candidate. */
    struct lists members;           /* For each group. */

    uint16_t *fates;
    /* For each group, of the members that are not struck: their sum above their number, which is the low byte.
     * So the last one left is known without a search. */
    uint32_t *tallies;
    uint16_t *narrowed; /* Room for the groups that come down to one member. */

    struct cover_step *steps;
    candidate *struck; /* In order. The tallies reflect the first `tallied` of them. */
    size_t step_count, struck_count, tallied, level;
    struct level_start { /* The two counts before the guess of a level. */
        uint16_t step, struck;
    } * level_starts;

    uint64_t work; /* In about nanoseconds. */
};

static inline bool is_struck(unsigned fate) { return fate & 1; }
static inline bool is_placed(unsigned fate) { return (int)!is_struck(fate) & (int)(fate != OPEN); }
static inline size_t step_of(unsigned fate) { return fate / 2; }
static inline uint32_t tally_of(candidate member) { return (uint32_t)member << 8 | 1; }
static inline unsigned members_left(uint32_t tally) { return tally & 0xff; }

/* The step that placed or struck a candidate, which is not open. */
static inline struct cover_step *step_that_settled(const struct cover_board *board, candidate settled) {
    return &board->steps[step_of(board->fates[settled])];
}

/* Whether a step strikes its subject, rather than placing it. */
static inline bool is_strike(const struct cover_board *board, size_t step) {
    return is_struck(board->fates[board->steps[step].subject]);
}

/* Each takes an open candidate. */
void nn_cover_guess(struct cover_board *board, candidate placed);
void nn_cover_strike(struct cover_board *board, candidate struck, uint32_t nogood);
/* One wave: places what the latest strikes have left alone in a group. Returns the members of a group that has
 * lost them all, or else an empty list. */
struct list nn_cover_place_singles(struct cover_board *board);
/* Takes back every guess above this level, and all that followed from them. */
void nn_cover_go_back(struct cover_board *board, size_t level);

#endif
