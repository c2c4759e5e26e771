/* The chains of the rating scale, which also finish any puzzle that the patterns cannot.
 *
 * A *fact* says that a candidate is on (true) or off (false). A *run* is all that follows from assuming one
 * fact. A *proof* is a fact of a run with its ancestors, and an *argument* is the proofs that make one step.
 * Its size, the number of their facts, decides its rating, so each fact must get the derivation that the scale
 * gives it: the order of every loop here matters.
 *
 * When a run comes to rest, a nested level goes on with the steps of inner finders on the run's own board. Each
 * depth of nesting has a `struct level`. */
#ifndef NN_FORCING_H
#define NN_FORCING_H

#include "logic/find/find.h"
#include "logic/forcing/finders.h"

enum { FACTS = 2 * CANDIDATES, DEPTHS = 3, SET_WORDS = (SETS + 63) / 64, FACT_WORDS = (FACTS + 63) / 64 };

static inline int off(int candidate) { return 2 * candidate; }
static inline int on(int candidate) { return 2 * candidate + 1; }
static inline bool is_on(int fact) { return fact & 1; }

static inline bool test_flag(const uint64_t *flags, unsigned index) {
    return flags[index / 64] >> index % 64 & 1;
}
static inline void set_flag(uint64_t *flags, unsigned index) { flags[index / 64] |= (uint64_t)1 << index % 64; }

/* In the order in which they win a tie. */
enum argument_kind { BOTH_WAYS, ON_ONE_DIGIT, ON_PAIRS, MIXED, BY_CELL, BY_HOUSE, BY_CONTRADICTION };

struct argument {
    int64_t cost;
    enum argument_kind kind;
    int size, serial;
    int source;     /* The assumed fact, or the set whose candidates are assumed in turn. */
    int conclusion; /* A fact, or -1 for a cycle. */
    /* A cycle or plain chain has its path, from the source, in the level's `paths`. */
    size_t path;
    int path_length;

    /* For an inner step. */
    size_t removals; /* Candidates, in the level's `paths`. */
    int removal_count;
    uint64_t uses[SET_WORDS]; /* The sets that its strong links stand on. */
    uint64_t identity;
};

/* An inner step that a run has taken. */
struct inner {
    size_t premises; /* Candidates that were off, in the run's `premises`. */
    int premise_count;
    int size; /* 0 for a pattern. */
    uint64_t identity;
    size_t text; /* In the level's `texts`, while an argument is being told. */
};

/* The cause of a fact that is on is the set in which it was the last candidate. That of a fact that is off is
 * the candidate that was on, or an inner step counted from BY_INNER. */
enum { BY_INNER = CANDIDATES, ASSUMED = UINT16_MAX };

struct run {
    uint64_t known[FACT_WORDS];
    int counts[2];                 /* Of the facts that are off, and on. */
    int clash;                     /* A fact that was derived though its opposite is known, or -1. */
    uint16_t order[2][CANDIDATES]; /* The candidates that are off, and on, as they were found. */
    struct derivation {
        uint16_t cause, depth; /* Its proof has at least `depth` facts. */
    } of[FACTS];
    LIST(struct inner) inners;
    LIST(uint16_t) premises;
};

/* A weak link and the strong one after it: when some candidate is on, `off` is off and so `on` is on. */
struct hop {
    uint16_t off, on, weak_set, strong_set;
};

/* What turns on when a candidate is off. */
struct partners {
    int count;
    struct hop at[4];
};

struct level {
    nonet_reasoner *reasoner;
    int depth;
    const struct board *base;
    struct nn_pattern pattern;
    bool keeps_all, is_telling;

    LIST(struct argument) arguments; /* Best first, once the search is over. */
    LIST(uint16_t) paths;
    int best_for[FACTS]; /* With `keeps_all`, 1 more than the index of the argument for each conclusion. */
    int serial;

    /* cycles.c */
    struct partners partners[CANDIDATES];
    LIST(struct hop) hops;
    int first_hop[CANDIDATES + 1];

    /* runs.c and nets.c */
    struct board board;          /* The working copy of the run in progress. */
    struct hunt hunt;            /* For inner patterns. */
    LIST(struct run) runs;       /* The first is for an assumption that is off; the rest are kept. */
    uint16_t run_of[CANDIDATES]; /* The run in which a candidate is on, or 0 if that has not been made. */
    uint16_t proof[FACTS + 1];
    uint32_t stamps[FACTS], stamp;
    LIST(uint64_t) counted; /* The inner steps whose size an argument has been charged. */
    words texts;
};

struct forcing {
    struct level *levels[DEPTHS];
};

/* ---- arguments.c ---- */

/* NULL when memory runs out. */
struct level *nn_level_for(nonet_reasoner *reasoner, int depth);
/* Fills `arguments` with the best argument, or with the best for each set of removals. */
void nn_collect(struct level *level, const struct board *board, struct nn_pattern pattern, bool keeps_all);
/* The cost that an argument for this conclusion has to beat. */
int64_t nn_cost_to_beat(const struct level *level, int conclusion);
/* Takes an argument that does beat it. */
void nn_adopt(struct level *level, struct argument *argument);
/* Tenths to add to the rating of a chain of this size. */
int nn_length_surcharge(int size);

/* ---- cycles.c and nets.c ---- */

void nn_search_cycles(struct level *level);
/* Tenths above 6.5. */
int nn_cycle_surcharge(enum argument_kind kind, bool is_cycle, int size);
void nn_search_nets(struct level *level);

/* ---- runs.c ---- */

void nn_follow(struct level *level, struct run *run, int assumption);
/* Lists a fact and its ancestors in `level->proof`, breadth first, and returns their number. It may give up and
 * return early once there are more than `most`. */
int nn_prove(struct level *level, const struct run *run, int fact, int most);

/* ---- tell.c ---- */

/* Adds the premises, the figure and the reason of one of the level's arguments to the hunt's draft. */
void nn_tell_argument(struct hunt *hunt, struct level *level, const struct argument *argument);

#endif
