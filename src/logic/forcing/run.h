/* A run: all that follows from one assumption. */
#ifndef NN_LOGIC_FORCING_RUN_H
#define NN_LOGIC_FORCING_RUN_H

#include "logic/forcing/facts.h"
#include "logic/workspace.h"

/* An inner step that a run has taken. */
struct inner {
    size_t premises; /* Candidates that were off, in the run's `premises`. */
    int premise_count;
    int size; /* 0 for a pattern. */
    uint64_t identity;
    /* While an argument is being told: its words in the level's `texts`, and its sets in `relied_on`. */
    size_t text, first_set, end_set;
};

/* The cause of a fact that is on is the set in which it was the last candidate. That of a fact that is off is
 * the candidate that was on, or an inner step counted from BY_INNER. */
enum { BY_INNER = CANDIDATES, ASSUMED = UINT16_MAX };

struct run {
    uint64_t known[FACT_WORDS];
    int counts[2];                     /* Of the facts that are off, and on. */
    int clash;                         /* A fact that was derived though its opposite is known, or -1. */
    uint16_t order[2][CANDIDATES + 1]; /* The candidates that are off, and on, as they were found. */
    struct derivation {
        uint16_t cause, depth; /* Its proof has at least `depth` facts. */
    } of[FACTS + 1];           /* The last takes what is written only to save a branch. */
    LIST(struct inner) inners;
    LIST(uint16_t) premises;
};

#endif
