/* A JSON object on its way into a puzzle. Each function that gives a bool gives false once it has rejected the
 * puzzle, at the place of the value. */
#ifndef NN_FORMAT_JSON_READING_H
#define NN_FORMAT_JSON_READING_H

#include "format/clues.h"
#include "format/json/document.h"

struct nn_json_reading {
    nonet_reader *reader;
    nonet_puzzle *puzzle;
};

bool nn_fault(const struct nn_json_reading *in, const struct nn_value *value, nonet_status status,
              const char *format, ...) NN_PRINTF(4);
/* The format says what was expected instead. */
bool nn_unexpected(const struct nn_json_reading *in, const struct nn_value *value, const char *format, ...)
    NN_PRINTF(3);
bool nn_expect(const struct nn_json_reading *in, const struct nn_value *value, enum nn_value_type type);
bool nn_accept_at(const struct nn_json_reading *in, const struct nn_value *value, nonet_status status,
                  const nonet_error *error);
/* For a call that fails only for lack of memory. */
static inline bool nn_succeeded(const struct nn_json_reading *in, nonet_status status) {
    in->reader->out_of_memory |= status != NONET_OK;
    return !status;
}
/* Rejects a clue that has a member with content, unless that is known or only says how the clue is shown. */
bool nn_check_clue_keys(const struct nn_json_reading *in, const struct nn_value *clue, const char *rule,
                        const char *known_keys);
/* `draft` is NULL for a rule of the whole grid. */
bool nn_add_clue_at(const struct nn_json_reading *in, const struct nn_value *value, const char *rule,
                    const struct nn_clue_draft *draft);

#endif
