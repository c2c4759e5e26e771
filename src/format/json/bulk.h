/* The fast path of JSON: runs of objects that match a template, on lines of their own or in a list. */
#ifndef NN_FORMAT_JSON_BULK_H
#define NN_FORMAT_JSON_BULK_H

#include "format/json/stream.h"
#include "format/json/template.h"
#include "format/json/walk.h"

/* Starts as {0}. Free the template's text at the end. */
struct nn_json_bulk {
    struct nn_template template;
    bool is_trusted; /* The full reader has read an object that matches it as just its grid. */
    int failures;    /* The objects that have not matched it, since it last took any. */
    bool is_in_list; /* Whose elements are read as documents of their own. */
};

/* Call it once the end of a document is found. If that is a valid list, mostly of objects that match a
 * template, this consumes its bracket, and it need never be parsed whole. */
bool nn_enter_list(nonet_reader *reader, struct nn_json_bulk *bulk, struct nn_document *scratch);
/* Finds the end of its next element as nn_find_json does, or consumes its end and returns false. */
bool nn_find_element(nonet_reader *reader, struct nn_json_bulk *bulk);

/* Call it when an object has been read in one step, with its results still in the queue. */
void nn_learn_from(nonet_reader *reader, struct nn_json_bulk *bulk, const struct nn_value *object);
/* As nonet_reader_grids, right after an object. */
size_t nn_take_like_objects(nonet_reader *reader, struct nn_json_bulk *bulk, const struct nn_packing *packing);
/* The same within a document that has been parsed, such as {"puzzles": [...]}. */
size_t nn_take_like_values(nonet_reader *reader, struct nn_json_bulk *bulk, struct nn_json_walk *walk,
                           const struct nn_packing *packing);

#endif
