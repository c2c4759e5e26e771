#include "format/apps/fpuzzles/kept.h"
#include "format/json/copy.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_NAME = 60 };

/* Returns whether any part passed. */
static bool copy_parts(struct nn_json_writer *json, const struct nn_value *value, nn_part_filter *filter,
                       void *context) {
    struct nn_text name = {0};
    bool has_any = false;
    (value->type == NN_OBJECT ? nn_json_begin_object : nn_json_begin_array)(json, NULL);
    NN_FOR_EACH(element, value)
        if (filter(context, element)) {
            nn_json_copy(json, NULL, element);
            has_any = true;
        }
    NN_FOR_EACH_KEY(key, value) {
        name.length = 0;
        nn_put_format(&name, "%.*s%c", (int)key->length, key->bytes, '\0');
        if (!name.out_of_memory && filter(context, key)) {
            nn_json_copy(json, name.bytes, key + 1);
            has_any = true;
        }
    }
    (value->type == NN_OBJECT ? nn_json_end_object : nn_json_end_array)(json);
    json->text->out_of_memory |= name.out_of_memory;
    nn_text_free(&name);
    return has_any;
}

void nn_keep_for_writing(const struct nn_json_reading *in, const struct nn_value *key, int cell,
                         nn_part_filter *filter, void *context) {
    struct nn_text text = {0};
    struct nn_json_writer json = {.text = &text};
    nn_put_bytes(&text, key->bytes, key->length);
    nn_put_char(&text, '\0');
    bool has_any = true;
    if (filter && nn_is_container(key + 1))
        has_any = copy_parts(&json, key + 1, filter, context);
    else
        nn_json_copy(&json, NULL, key + 1);
    nn_put_char(&text, '\0');
    if (text.out_of_memory ||
        (has_any && nn_add_drawing(in->puzzle, (struct nn_kept_drawing){NN_FPUZZLES, text.bytes, cell,
                                                                        text.bytes + key->length + 1})))
        in->reader->out_of_memory = true;
    nn_text_free(&text);
}

void nn_mark_unread(const struct nn_json_reading *in, nonet_unread_kind kind, bool looks_like_rule,
                    const char *what, const struct nn_value *key) {
    if (nonet_puzzle_unread(in->puzzle, NN_MOST_UNREAD))
        return;
    int length = key->length < LONGEST_NAME ? (int)key->length : LONGEST_NAME;
    if (nn_add_unread(in->puzzle, kind, looks_like_rule, "%s \"%.*s\"", what, length, key->bytes))
        in->reader->out_of_memory = true;
}

const struct nn_value *nn_next_kept(struct nn_kept_walk *walk, int cell, struct nn_text *output) {
    while ((walk->member = nn_drawing_at(walk->puzzle, walk->next++))) {
        if (walk->member->cell != cell || strcmp(walk->member->format, NN_FPUZZLES) != 0)
            continue;
        walk->source.length = 0;
        nn_put_format(&walk->source, "[%s]", walk->member->json); /* A document is a list or an object. */
        nonet_error error;
        if (!walk->source.out_of_memory &&
            !nn_parse_json(&walk->document, nn_span_of(walk->source.bytes, walk->source.length), &error))
            return walk->document.values + 1;
        output->out_of_memory = true; /* Nothing else can fail, since the JSON is of our own writing. */
    }
    nn_text_free(&walk->source);
    nn_document_free(&walk->document);
    return NULL;
}

bool nn_follows_from_kept(const nonet_puzzle *puzzle, const nonet_unread *unread) {
    const struct nn_kept_drawing *member;
    for (size_t i = 0; (member = nn_drawing_at(puzzle, i)); i++) {
        char quoted[LONGEST_NAME + 3];
        snprintf(quoted, sizeof quoted, "\"%.*s\"", LONGEST_NAME, member->key);
        if (!strcmp(member->format, NN_FPUZZLES) && strstr(unread->text, quoted))
            return true;
    }
    return false;
}
