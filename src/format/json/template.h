/* The objects of a large file mostly differ only in their cells and in a few remarks. A template is one of them
 * with slots in those places:
 *
 *     {"id": 17, "type": "classic", "puzzle": "53..7....6..195...", "level": "easy"}
 *            ^^                                ^^^^^^^^^^^^^^^^^^            ^^^^^^
 *
 * A text that matches it is valid JSON, and says the same but for its grid. So it need not be parsed. */
#ifndef NN_FORMAT_JSON_TEMPLATE_H
#define NN_FORMAT_JSON_TEMPLATE_H

#include "format/json/document.h"

#include <nonet/format.h>

enum { NN_MOST_SLOTS = 2 * 81 + 32 };

/* Starts as {0}, which nothing matches. Free its text at the end. */
struct nn_template {
    struct nn_text text; /* All that is not in a slot. */
    int slot_count;      /* The last is the end of the object. */
    struct nn_slot {
        uint16_t text_before;
        uint8_t kind, cells;
        bool is_solution;
    } slots[NN_MOST_SLOTS];
    bool has_solution, has_credits; /* Those are a title or an author. */
};

struct nn_match {
    const char *end;
    char grid[NONET_GRID_STRIDE], solution[NONET_GRID_STRIDE + 16]; /* Packed. */
};

/* `text` is where the object was parsed from. False if it holds no 9x9 that slots can take, or for lack of
 * memory, which its text shows. */
bool nn_make_template(struct nn_template *template, struct nn_span text, const struct nn_value *object);
/* Whether the text starts with such an object. A newline must follow the text. */
bool nn_match_template(const struct nn_template *template, struct nn_span text, struct nn_match *match);

#endif
