/* A nogood is a set of candidates that cannot all be placed. Once all but one are, it strikes the last.
 *
 * It watches its first two members, and is looked at only when one of those is placed. Strikes are five times
 * as common, and cost it nothing. That is its gain over a clause, which may have to watch for strikes too. */
#ifndef NN_SOLVE_COVER_NOGOODS_H
#define NN_SOLVE_COVER_NOGOODS_H

#include "solve/cover/board.h"

struct nogood {
    uint16_t count;
    uint16_t levels;    /* How many it spanned when it was learnt; 0 if it must be kept. */
    uint32_t last_used; /* The number of dead ends then. */
    candidate members[];
};

struct nogoods {
    uint32_t *store; /* The nogoods, end to end. Each is known by its place here. */
    size_t store_used, store_capacity;
    struct watchers *watchers; /* For each candidate. */
    size_t steps_done;         /* Those of the board whose watchers have been visited. */
    uint32_t dead_ends;
    bool out_of_memory; /* Sticky. */
};

static inline struct nogood *nogood_at(const struct nogoods *nogoods, size_t place) {
    return (struct nogood *)(nogoods->store + place);
}

/* The members of a nogood that has had a part in a dead end, which is a reason to keep it. */
static inline struct list use_nogood(const struct nogoods *nogoods, size_t place) {
    struct nogood *nogood = nogood_at(nogoods, place);
    nogood->last_used = nogoods->dead_ends;
    return (struct list){nogood->members, nogood->count};
}

/* For zeroed nogoods. False when out of memory. */
bool nn_nogoods_start(struct nogoods *nogoods, const struct cover_board *board);
void nn_nogoods_release(struct nogoods *nogoods, const struct cover_board *board);

/* Takes placed candidates, the latest first, of which only the first is on the last level. Goes back to the
 * level of the second, and there strikes the first. */
void nn_nogoods_learn(struct nogoods *nogoods, struct cover_board *board, struct list members, bool must_keep);
/* Visits the watchers of the next few steps. Returns a nogood that is wholly placed, or an empty list. */
struct list nn_nogoods_follow(struct nogoods *nogoods, struct cover_board *board);
/* As nn_cover_go_back. */
void nn_nogoods_go_back(struct nogoods *nogoods, struct cover_board *board, size_t level);
/* Drops about half of the nogoods. */
void nn_nogoods_forget(struct nogoods *nogoods, struct cover_board *board);

#endif
