/* What an f-puzzles object has beyond its rules: drawings, colours and other keys. They are kept as they are,
 * to be written back. */
#ifndef NN_FORMAT_APPS_FPUZZLES_KEPT_H
#define NN_FORMAT_APPS_FPUZZLES_KEPT_H

#include "core/extras.h"
#include "format/json/reading.h"

#define NN_FPUZZLES "fpuzzles"
#define NN_DRAWING_KEYS "line text circle rectangle cage"

/* More would tell nothing further. It is above the most sentences, so some of these are keys or drawings. */
enum { NN_MOST_UNREAD = 1300 };

/* Says whether to keep an element of a list, or the key of a member of an object. */
typedef bool nn_part_filter(void *context, const struct nn_value *part);
/* Keeps the value of a member: all of it, or with a filter the parts that pass, if any. `cell` is the cell that
 * it belongs to, or NN_NO_CELL. A lack of memory ends the reading. */
void nn_keep_for_writing(const struct nn_json_reading *in, const struct nn_value *key, int cell,
                         nn_part_filter *filter, void *context);
/* Marks a member as unread: `what` is such as "the key". The name has the key in quotes, and so a writer can
 * tell that it follows from what is kept. */
void nn_mark_unread(const struct nn_json_reading *in, nonet_unread_kind kind, bool looks_like_rule,
                    const char *what, const struct nn_value *key);

/* Goes through the kept members. It starts with only its puzzle. */
struct nn_kept_walk {
    const nonet_puzzle *puzzle;
    const struct nn_kept_drawing *member;
    size_t next;
    struct nn_text source;
    struct nn_document document;
};

/* The value of the next member of this cell, or of NN_NO_CELL; NULL at the end, when the walk has freed what it
 * held. A lack of memory shows in `output`. */
const struct nn_value *nn_next_kept(struct nn_kept_walk *walk, int cell, struct nn_text *output);
/* Whether a reader that gets all the kept members will find this unread again. */
bool nn_follows_from_kept(const nonet_puzzle *puzzle, const nonet_unread *unread);

#endif
