/* The members of an object that fill a record. */
#include "format/json/fields.h"
#include "core/layouts.h"
#include "format/clues.h"
#include "format/text/read_rules.h"

#include <stdio.h>
#include <string.h>

static const char field_keys[] = "box rules entries marks notes";
static const char box_height_keys[] = "patterny box_height boxheight block_height blockheight box_rows boxrows";
static const char box_width_keys[] =
    "patternx box_width boxwidth block_width blockwidth box_cols boxcols box_columns boxcolumns";

bool nn_names_field(const struct nn_value *key) {
    return nn_is_word(key, field_keys) || nn_is_word(key, box_height_keys) || nn_is_word(key, box_width_keys) ||
           nn_is_word(key, "layout grids");
}

static struct nn_span placed_at(const struct nn_value *value, const char *text, size_t length) {
    return (struct nn_span){text, text + length, value->line, value->column};
}

/* In an array a single word is meant as a rule, so that one which is misspelt is reported. */
static bool holds_rule_words(const struct nn_value *rules) {
    NN_FOR_EACH(element, rules)
        if (element->type != NN_STRING ||
            (nn_find(nn_text_of(element), " ") && nn_is_prose(nn_text_of(element))))
            return false;
    return rules->type == NN_ARRAY || (rules->type == NN_STRING && !nn_is_prose(nn_text_of(rules)));
}

/* An array is taken as it is written, which keeps the places of its words, unless it has escapes. */
static struct nn_span text_of_rules(const struct nn_value *rules, struct nn_text *room) {
    if (rules->type != NN_ARRAY || !memchr(rules->bytes, '\\', rules->length))
        return nn_text_of(rules);
    NN_FOR_EACH(element, rules) {
        nn_put_char(room, ' ');
        nn_put_bytes(room, element->bytes, element->length);
    }
    return room->out_of_memory ? (struct nn_span){0} : placed_at(rules, room->bytes, room->length);
}

/* A box whose sides have a key each. */
static struct nn_span text_of_box(const struct nn_value *object, char *room, size_t room_size) {
    const struct nn_value *height = nn_filled_member(object, box_height_keys);
    const struct nn_value *width = height ? nn_filled_member(object, box_width_keys) : NULL;
    if (!width)
        return (struct nn_span){0};
    return placed_at(height, room,
                     (size_t)snprintf(room, room_size, "%dx%d", nn_number_of(height), nn_number_of(width)));
}

/* Other programs use both keys for other things. */
static struct nn_span text_of_layout(const struct nn_value *object) {
    const struct nn_value *name = nn_member(object, "layout"), *corners = nn_member(object, "grids");
    int row, column;
    if (nn_has_type(name, NN_STRING) && nn_find_layout(name->bytes, name->length))
        return nn_text_of(name);
    if (nn_has_type(corners, NN_ARRAY) && corners->count > 1 &&
        nn_parse_cell(nn_text_of(corners + 1), &row, &column))
        return nn_text_of(corners);
    return (struct nn_span){0};
}

bool nn_find_fields(nonet_reader *reader, const struct nn_value *object, struct nn_fields *fields) {
    *fields = (struct nn_fields){0};
    struct nn_record *record = &fields->record;
    NN_FOR_EACH_KEY(key, object) {
        if (!nn_is_word(key, field_keys))
            continue;
        struct nn_span *field = nn_record_field(record, nn_text_of(key));
        if ((field == &record->rules || field == &record->box) &&
            nn_member(object, field == &record->box ? "box" : "rules") != key + 1) {
            nn_reject(reader, nn_text_of(key), NONET_ESYNTAX, "found a second \"%.*s\"; a puzzle has only one",
                      NN_QUOTED(nn_text_of(key)));
            return false;
        }
        if (field == &record->rules && holds_rule_words(key + 1))
            *field = text_of_rules(key + 1, &fields->rules);
        else if (field != &record->rules && !field->at && key[1].type == NN_STRING)
            *field = nn_text_of(key + 1);
    }
    record->layout = text_of_layout(object);
    if (!record->box.at)
        record->box = text_of_box(object, fields->box, sizeof fields->box);
    reader->out_of_memory |= fields->rules.out_of_memory;
    return !fields->rules.out_of_memory;
}

void nn_free_fields(struct nn_fields *fields) { nn_text_free(&fields->rules); }
