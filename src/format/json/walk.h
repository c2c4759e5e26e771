/* Going through a JSON document for its puzzles, at any depth. */
#ifndef NN_FORMAT_JSON_WALK_H
#define NN_FORMAT_JSON_WALK_H

#include "format/deliver.h"
#include "format/json/document.h"

enum { NN_MOST_OUTER_KEYS = 32 };

struct nn_json_walk {
    const struct nn_value *whole, *next;
    /* The members that speak of rules, in the objects that are around `next`. */
    int outer_count;
    struct nn_outer_key {
        const struct nn_value *key; /* NULL stands for all that there was no room for. */
        const struct nn_value *end; /* Of its object. */
    } outer[NN_MOST_OUTER_KEYS];
};

void nn_begin_walk(struct nn_json_walk *walk, const struct nn_value *whole);
static inline bool nn_is_walked(const struct nn_json_walk *walk) { return walk->next == nn_after(walk->whole); }
/* Whether the next value is an object to which nothing around it can add a rule. */
static inline bool nn_is_at_free_object(const struct nn_json_walk *walk) {
    return !nn_is_walked(walk) && walk->next->type == NN_OBJECT && !walk->outer_count;
}
/* Reads the puzzle that the next value is, if any, and moves on. False if no value was left. */
bool nn_walk_on(nonet_reader *reader, struct nn_json_walk *walk);

/* The format whose dialect this object is in, or NULL. */
const struct nn_format *nn_find_dialect(const nonet_reader *reader, const struct nn_value *object);

#endif
