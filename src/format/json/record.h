/* A JSON object that holds one puzzle: nonet's own record, or that of any program with no dialect of its own. A
 * dialect may read its grid itself, and take the other steps from here. */
#ifndef NN_FORMAT_JSON_RECORD_H
#define NN_FORMAT_JSON_RECORD_H

#include "format/json/reading.h"
#include "format/text/record.h"

/* The caller delivers the puzzle. NULL if it has been rejected. */
nonet_puzzle *nn_read_object(nonet_reader *reader, const struct nn_value *object, const struct nn_value *grid);

/* Reads the rules that members state, and marks as unread what may be one. It passes over `grid`, and over the
 * members with the keys that the caller has read. */
bool nn_read_other_members(const struct nn_json_reading *in, const struct nn_value *object,
                           const struct nn_value *grid, const char *keys_read);

/* Whether no scalar or short string under this key could bear on the puzzle, if it has such a value now. For an
 * object, whether the same may be asked of its members. */
bool nn_is_mere_remark(const struct nn_value *key);

#endif
