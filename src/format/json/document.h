/* A JSON document as a list of values, each before those that it contains. It knows nothing of puzzles.
 *
 *     {"size": 4, "rules": ["diagonal"]}      object  key  scalar  key  array  string
 *
 * A member is a key and then its value, which is thus `key + 1`. NULL stands for a value that is absent. Every
 * function here accepts it, so that lookups can be chained. Keys and words are matched as by nn_is_one_of. */
#ifndef NN_FORMAT_JSON_DOCUMENT_H
#define NN_FORMAT_JSON_DOCUMENT_H

#include "base/span.h"
#include "base/text.h"

enum nn_value_type { NN_OBJECT, NN_ARRAY, NN_KEY, NN_STRING, NN_SCALAR };

/* Small, since a document may have millions. Ask nn_text_of for the text and its place. */
struct nn_value {
    const char *bytes;
    uint64_t line;
    uint32_t column, length;
    uint32_t extent; /* The values that it takes in the list: itself and all inside it. */
    int count : 28;  /* Its elements or members. */
    unsigned type : 3;
};

/* Starts as {0}, and may be parsed into again and again. */
struct nn_document {
    struct nn_value *values; /* The first is the whole. */
    size_t value_capacity;
    struct nn_text decoded; /* The strings that had escapes. */
    void *tokens;
    size_t token_capacity;
};

/* The text is one object or array of less than 256 MiB, and must last as long as the values are used. A failure
 * is NONET_ESYNTAX, with its place, or NONET_ENOMEM. */
nonet_status nn_parse_json(struct nn_document *document, struct nn_span text, nonet_error *error);
/* Gives all values one place, for a document that is not in the input as it stands, such as that of a link. */
void nn_place_document(struct nn_document *document, struct nn_span place);
void nn_document_free(struct nn_document *document);

/* A key or a string comes without quotes, and with its escapes decoded to UTF-8; anything else as written. */
static inline struct nn_span nn_text_of(const struct nn_value *value) {
    return value ? (struct nn_span){value->bytes, value->bytes + value->length, value->line, value->column}
                 : (struct nn_span){0};
}
static inline bool nn_has_type(const struct nn_value *value, enum nn_value_type type) {
    return value && value->type == type;
}
static inline bool nn_is_container(const struct nn_value *value) {
    return nn_has_type(value, NN_OBJECT) || nn_has_type(value, NN_ARRAY);
}
/* The first value that is not inside this one. */
static inline const struct nn_value *nn_after(const struct nn_value *value) {
    return value ? value + value->extent : NULL;
}
/* The first element or key, if the value is of this type; else the end of a loop that never starts. */
static inline const struct nn_value *nn_first_in(const struct nn_value *value, enum nn_value_type type) {
    return nn_has_type(value, type) ? value + 1 : nn_after(value);
}

#define NN_FOR_EACH(element, list)                                                                             \
    for (const struct nn_value *element = nn_first_in(list, NN_ARRAY); element != nn_after(list);              \
         element += element->extent)
#define NN_FOR_EACH_KEY(key, object)                                                                           \
    for (const struct nn_value *key = nn_first_in(object, NN_OBJECT); key != nn_after(object);                 \
         key += 1 + key[1].extent)
/* The value itself and all that is inside it, at any depth. */
#define NN_FOR_ALL(part, value) for (const struct nn_value *part = (value); part != nn_after(value); part++)

bool nn_is_word(const struct nn_value *value, const char *spaced_words);
/* The value of the first member with one of these keys. */
const struct nn_value *nn_member(const struct nn_value *object, const char *keys);
/* Neither absent, false, null nor empty. */
bool nn_is_filled(const struct nn_value *value);
const struct nn_value *nn_filled_member(const struct nn_value *object, const char *keys);
/* A whole number, in quotes or not, or -1. */
int nn_number_of(const struct nn_value *value);

#endif
