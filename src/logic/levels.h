/* Levels, and what the scales tell about ratings without any puzzle. */
#ifndef NN_LOGIC_LEVELS_H
#define NN_LOGIC_LEVELS_H

#include "logic/techniques.h"

#include <nonet/logic.h>

enum { NN_UNRATABLE = 200 }; /* The scale's own rating for a puzzle that its techniques cannot finish. */

const nonet_level *nn_level_of(int rating);
/* For a name from the caller. NONET_EINVAL if there is no such level. */
nonet_status nn_take_level(const char *name, const nonet_level **level, nonet_error *error);
/* For the bounds that a caller sets on ratings or givens, where a `high` of 0 is none. */
static inline bool nn_is_range(int low, int high) { return low >= 0 && (!high || high >= low); }

/* The first rating from `lowest` up that a classic puzzle can have, or 0. */
int nn_next_rating(int lowest);
/* The same for any other. One with further rules may be on either of their scales. */
int nn_next_variant_rating(int lowest, int digits, bool has_rules);
/* The least rating of a technique's steps, or 0 if the scale has no rung of that name. */
int nn_rating_of(const struct nn_technique *technique);
/* A subset or fish that takes more than half of a unit has a smaller one for its complement. */
static inline bool nn_suits_size(const struct nn_pattern *pattern, int digits) {
    return 2 * pattern->order <= digits;
}
/* Whether it is plain that easier techniques finish every puzzle of this rating or less. */
bool nn_is_beyond(const struct nn_technique *technique, int rating);

#endif
