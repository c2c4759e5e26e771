/* Which value is the puzzle, in JSON whose keys follow no known dialect. */
#ifndef NN_FORMAT_JSON_FIND_H
#define NN_FORMAT_JSON_FIND_H

#include "format/json/document.h"

/* Whether a value looks like a puzzle by itself, whatever its key. */
bool nn_is_plainly_grid(const struct nn_value *value);
/* Whether the key's value goes with a puzzle, as a solution does, and so is never one itself. */
bool nn_holds_other_grid(const struct nn_value *key);
/* Whether a grid under this key is taken for the puzzle. */
bool nn_names_puzzle(const struct nn_value *key);
/* The member whose key says that it is the object's puzzle, or NULL. One that cannot be a puzzle counts only if
 * nothing else in the object could, so that it is reported. */
const struct nn_value *nn_find_keyed_grid(const struct nn_value *object);
/* The member that is plainly a grid, if the object has no other at any depth; else NULL. */
const struct nn_value *nn_find_only_grid(const struct nn_value *object);

#endif
