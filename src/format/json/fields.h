/* The members of an object that fill a record, as the fields of a line do: box, rules, entries, marks, notes.
 */
#ifndef NN_FORMAT_JSON_FIELDS_H
#define NN_FORMAT_JSON_FIELDS_H

#include "format/json/document.h"
#include "format/text/record.h"

struct nn_fields {
    struct nn_record record; /* It has `rules` only if they are a list of nonet's words, and not prose. */
    /* Room for fields that the object does not have in one piece. */
    struct nn_text rules;
    char box[24];
};

bool nn_names_field(const struct nn_value *key);
/* False once it has rejected the object. Free the fields either way. */
bool nn_find_fields(nonet_reader *reader, const struct nn_value *object, struct nn_fields *fields);
void nn_free_fields(struct nn_fields *fields);

#endif
