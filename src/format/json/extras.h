/* The members of nonet's JSON that hold what came with a puzzle:
 *
 *     "title": "...", "author": "...", "rules_text": "...", "stored_solution": "1234...",
 *     "unread": [{"kind": "sentence", "text": "Clones are alike.", "looks_like_rule": true}],
 *     "drawings": [{"format": "fpuzzles", "key": "c", "cell": "r1c2", "value": "#FFA0A0"}] */
#ifndef NN_FORMAT_JSON_EXTRAS_H
#define NN_FORMAT_JSON_EXTRAS_H

#include "base/json_writer.h"
#include "format/json/reading.h"

void nn_json_extras(struct nn_json_writer *json, const nonet_puzzle *puzzle, const char *symbols);

/* Reads "unread" and "drawings". False once it has rejected the puzzle. */
bool nn_read_leftovers(const struct nn_json_reading *in, const struct nn_value *object);
/* Keeps a member that was not read, so that nonet's JSON still has it. */
nonet_status nn_keep_member(nonet_puzzle *puzzle, const struct nn_value *key);
/* The same for a value in some program's own format. */
nonet_status nn_keep_value(nonet_puzzle *puzzle, const char *format, const char *key,
                           const struct nn_value *value);

#endif
