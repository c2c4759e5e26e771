/* The digits of a picture, while it is open which of them are givens. */
#ifndef NN_VISION_GAME_H
#define NN_VISION_GAME_H

#include "vision/reading.h"

#include <nonet/puzzle.h>

/* Sizes of a vote, which is above 0 for an entry. From NN_SURE on, the solver may not overrule it. */
static const float NN_PLAIN = 6, NN_SURE = 4, NN_UNSURE = 3.9F;

struct nn_game {
    const struct nn_reading *reading;
    const nonet_puzzle *rules;
    int cells;
    int least_givens;              /* Fewer digits in one style would hardly make a puzzle. */
    uint8_t digits[NN_READ_CELLS]; /* As the rules have chosen them. */
    bool clashes[NN_READ_CELLS];   /* With an equal digit in its row, column or region. */
    /* In a photo, these are as they would be in even white light. */
    nn_colour inks[NN_READ_CELLS], papers[NN_READ_CELLS];
    nn_colour ground;           /* The usual paper. */
    float votes[NN_READ_CELLS]; /* Of the cues that have been believed so far. */
};

/* The puzzle has every digit as a given. */
void nn_begin_game(struct nn_game *game, const struct nn_reading *reading, const nonet_puzzle *puzzle);
/* How mixed two sets of cells are: about 1 if they lie at random, and less if each keeps together, as shadows,
 * highlights and tinted boxes do. `sides` is -1 or 1 for a cell of either set, and 0 for the rest. */
float nn_mixing(const struct nn_geometry *geometry, const int8_t *sides);

#endif
