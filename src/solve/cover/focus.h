/* What to guess: a candidate that has had much to do with recent dead ends, and that tells much either way. */
#ifndef NN_SOLVE_COVER_FOCUS_H
#define NN_SOLVE_COVER_FOCUS_H

#include "solve/cover/board.h"

struct focus {
    float *scores; /* For each candidate, padded; always above 0. */
    float bump;    /* What a part in a dead end adds to a score. It grows with each dead end. */
};

static inline void raise_focus(struct focus *focus, candidate raised) { focus->scores[raised] += focus->bump; }

/* The memory is the engine's. False if that runs out. */
bool nn_focus_start(struct focus *focus, const struct cover_board *board, struct nn_engine *engine);
/* Makes later dead ends count for more. */
void nn_focus_age(struct focus *focus, const struct cover_board *board);
/* An open candidate, or -1 if there is none. */
int nn_focus_choose(const struct focus *focus, struct cover_board *board);

#endif
