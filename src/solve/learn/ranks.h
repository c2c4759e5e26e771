/* Finds the less useful half of what a search has learnt, without sorting it. */
#ifndef NN_SOLVE_LEARN_RANKS_H
#define NN_SOLVE_LEARN_RANKS_H

#include <stddef.h>
#include <stdint.h>

/* How many things have each rank. It starts as {0}. */
struct ranks {
    size_t counts[256], total;
};

/* A rank is a quarter of an octave. The doubt is at least 4. */
static inline int rank_of_doubt(uint64_t doubt) {
    int octave = 63 - __builtin_clzll(doubt);
    return 4 * octave + (int)(doubt >> (octave - 2) & 3);
}

static inline void count_rank(struct ranks *ranks, int rank) {
    ranks->counts[rank]++;
    ranks->total++;
}

static inline int median_of(const struct ranks *ranks) {
    int rank = 0;
    for (size_t below = ranks->counts[0]; below < ranks->total / 2; below += ranks->counts[rank])
        rank++;
    return rank;
}

#endif
