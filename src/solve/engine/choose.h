/* Where the general engine guesses. */
#ifndef NN_SOLVE_ENGINE_CHOOSE_H
#define NN_SOLVE_ENGINE_CHOOSE_H

#include "solve/engine/engine.h"

struct guess {
    int cell; /* -1 if no cell is open. */
    nn_digits digit;
};

void nn_start_scores(struct nn_engine *engine);
/* Blames these cells for so many contradictions. */
void nn_blame(struct nn_engine *engine, const int32_t *cells, int count, unsigned times);
/* Makes later blame count for more, by this fraction. */
void nn_age_scores(struct nn_engine *engine, float fraction);
/* Both, for the contradiction that propagation has just met. */
void nn_blame_failure(struct nn_engine *engine);
/* What speaks for a guess in a cell with so many candidates; 0 if it is not open. */
float nn_worth_of_guess(const struct nn_engine *engine, int cell, int candidates);
struct guess nn_choose_guess(const struct nn_engine *engine, const nn_digits *digits);
/* One of these digits, as a set. */
nn_digits nn_random_digit(nn_digits digits, uint64_t *random);

#endif
