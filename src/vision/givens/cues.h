/* The ways in which a picture may set a player's entries apart from the givens.
 *
 * A cue gives each digit a vote: the logarithm of the odds that it is an entry. It gives 0 where it cannot
 * tell, as under a highlight. It only proposes; the solver has the last word. */
#ifndef NN_VISION_CUES_H
#define NN_VISION_CUES_H

#include "vision/givens/game.h"

/* Each returns whether it sees two kinds of digit. With `swapped`, it takes the less usual kind for the givens.
 */
bool nn_cue_of_shade(const struct nn_game *game, bool swapped, float *votes);
bool nn_cue_of_pen(const struct nn_game *game, bool swapped, float *votes);
bool nn_cue_of_tint(const struct nn_game *game, bool swapped, float *votes);
bool nn_cue_of_weight(const struct nn_game *game, bool swapped, float *votes);
bool nn_cue_of_tone(const struct nn_game *game, bool swapped, float *votes);
/* For a puzzle that may have no givens at all, as a killer: all that is coloured or handwritten is the
 * player's. */
bool nn_cue_of_black_print(const struct nn_game *game, bool swapped, float *votes);

#endif
