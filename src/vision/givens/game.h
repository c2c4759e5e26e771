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
    bool has_cages;                 /* Or so many other clues that it may need no givens. */
    int least_givens;               /* Fewer digits in one style would hardly make a puzzle. */
    int most_givens;                /* More would hardly leave one. */
    uint8_t digits[NN_READ_CELLS];  /* As the rules have chosen them. */
    bool clashes[NN_READ_CELLS];    /* With an equal digit in its row, column or region. */
    bool is_dazzled[NN_READ_CELLS]; /* Glare or a finger beside it may have changed its look. */
    /* In a photo, these are as they would be in even white light. */
    nn_colour inks[NN_READ_CELLS], papers[NN_READ_CELLS];
    nn_colour ground;           /* The usual paper. */
    float votes[NN_READ_CELLS]; /* The highest from the cues that have been believed so far. */
};

/* The puzzle has every digit as a given. */
void nn_begin_game(struct nn_game *game, const struct nn_reading *reading, const nonet_puzzle *puzzle);
/* How far a cell's paper is from the usual one, in RGB. */
static inline float nn_highlight(const struct nn_game *game, int cell) {
    return nn_magnitude(game->papers[cell] - game->ground);
}
/* Whether a digit has about the colour of the usual paper, as white on a selection may. */
bool nn_is_inverted(const struct nn_game *game, int cell);
/* How mixed two sets of cells are within the regions: about 1 if they lie at random, and less if each keeps
 * together, as shadows, highlights and tinted boxes do. `sides` is -1 or 1 for a cell of either set, and 0 for
 * the rest. */
float nn_mixing(const nonet_puzzle *rules, const int8_t *sides);

#endif
