/* The working memory of one depth of nesting, and the best arguments found there. */
#ifndef NN_LOGIC_FORCING_LEVEL_H
#define NN_LOGIC_FORCING_LEVEL_H

#include "logic/forcing/reach.h"
#include "logic/forcing/run.h"
#include "logic/scan.h"

/* In the order in which they win a tie. */
enum argument_kind { BOTH_WAYS, ON_ONE_DIGIT, ON_PAIRS, MIXED, BY_CELL, BY_HOUSE, BY_CONTRADICTION, BY_CASES };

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

/* A weak link and the strong one after it: when some candidate is on, `off` is off and so `on` is on. */
struct hop {
    uint16_t off, on, weak_set, strong_set;
};

/* What turns on when a candidate is off. */
struct partners {
    int count;
    struct hop at[4];
};

/* The order and the variant of a pattern of nn_find_forcing. */
struct chain_kind {
    int order;
    unsigned variant;
};

struct level {
    struct workspace *workspace;
    int depth;
    const struct board *base;
    struct chain_kind wanted;
    bool keeps_all, is_telling;
    /* For FROM_CASES: up to nine candidates, of which the caller knows that one is true. */
    const uint16_t *cases;
    int case_count;
    /* Turns more candidates off in a nested run that has come to rest, if it can. */
    void (*take_inner_steps)(struct level *level, struct run *run);

    LIST(struct argument) arguments; /* Best first, once the search is over. */
    LIST(uint16_t) paths;
    int best_for[FACTS]; /* With `keeps_all`, 1 more than the index of the argument for each conclusion. */
    int serial;

    struct reach reach;

    /* cycles.c */
    struct partners partners[CANDIDATES];
    LIST(struct hop) hops;

    /* follow.c and nets.c */
    struct board board;          /* The working copy of the run in progress. */
    struct scan scan;            /* For inner patterns. */
    LIST(struct run) runs;       /* The first is for an assumption that is off; the rest are kept. */
    uint16_t run_of[CANDIDATES]; /* The run in which a candidate is on, or 0 if that has not been made. */
    bool may_share[SETS];        /* Whether the runs of its candidates are worth making. */
    uint16_t proof[FACTS + 1];
    uint32_t stamps[FACTS], stamp;
    LIST(uint64_t) counted; /* The inner steps whose size an argument has been charged. */

    /* Of the inner steps of a run that is being told. */
    words texts;
    LIST(struct premise) relied_on;
};

struct forcing {
    struct level *levels[DEPTHS];
};

/* NULL when memory runs out. */
struct level *nn_level_for(struct workspace *workspace, int depth);
/* Accepts NULL. */
void nn_forcing_free(struct forcing *forcing);
/* The cost that an argument for this conclusion has to beat. */
int64_t nn_cost_to_beat(const struct level *level, int conclusion);
/* Takes an argument that does beat it. */
void nn_adopt(struct level *level, struct argument *argument);
/* Tenths to add to the rating of a chain of this size. */
int nn_length_surcharge(int size);

#endif
