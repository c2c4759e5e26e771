#include "format/json/template.h"
#include "format/json/find.h"
#include "format/json/grid.h"
#include "format/json/record.h"
#include "format/packed.h"

enum slot_kind {
    SCALAR,
    WORDS,     /* A string that is too short for a grid, and holds no list. */
    RUN,       /* So many cells within a string. */
    ONE_CELL,  /* A whole element of an array. */
    OBJECT_END /* It takes nothing. */
};
enum { LONGEST_TEXT = 1 << 14, LONGEST_WORDS = 71, SHORTEST_GRID = 16 };

/* ---- Slots. Each function returns the end of what it takes, or NULL. None passes a newline. ---- */

static inline const char *pass_word(const char *at, const char *word) {
    for (; *word; at++, word++)
        if (*at != *word)
            return NULL;
    return at;
}

static const char *pass_digits(const char *start) {
    const char *at = start;
    while (nn_is_digit(*at) && at < start + LONGEST_WORDS / 3)
        at++;
    return at > start ? at : NULL;
}

static const char *pass_scalar(const char *at) {
    if (nn_is_letter(*at))
        return pass_word(at, *at == 'n' ? "null" : *at == 't' ? "true" : "false");
    at = pass_digits(at + (*at == '-'));
    return at && *at == '.' ? pass_digits(at + 1) : at;
}

static const char *pass_words(const char *start) {
    if (*start++ != '"' || *start == '[' || *start == '{')
        return NULL;
    const char *at = start;
    while (*at >= ' ' && *at <= '~' && *at != '"' && *at != '\\' && at < start + LONGEST_WORDS)
        at++;
    return *at == '"' ? at + 1 : NULL;
}

/* As 5, "5", ".", "" or null. */
static inline const char *take_cell(const char *at, char *cell) {
    *cell = *at;
    if (nn_is_digit(*at))
        return at + 1;
    *cell = '.';
    if (*at != '"')
        return pass_word(at, "null");
    if (nn_is_digit(*++at) || *at == '.')
        *cell = *at++;
    return pass_word(at, "\"");
}

/* ---- Matching ---- */

/* Most are a comma, and perhaps a space. */
static inline bool is_same_text(const char *a, const char *b, size_t length) {
    if (length > 2)
        return !memcmp(a, b, length);
    return !length || (a[0] == b[0] && a[length - 1] == b[length - 1]);
}

bool nn_match_template(const struct nn_template *template, struct nn_span text, struct nn_match *match) {
    char cells[2][81];
    size_t counts[2] = {0};
    const char *at = text.at, *fixed = template->text.bytes;
    for (const struct nn_slot *slot = template->slots; slot < template->slots + template->slot_count; slot++) {
        if (text.end - at < slot->text_before + slot->cells || !is_same_text(at, fixed, slot->text_before))
            return false;
        at += slot->text_before;
        fixed += slot->text_before;
        char *cell = cells[slot->is_solution] + counts[slot->is_solution];
        counts[slot->is_solution] += slot->cells;
        if (slot->kind == ONE_CELL) {
            at = take_cell(at, cell);
        } else if (slot->kind == RUN) {
            memcpy(cell, at, slot->cells);
            at += slot->cells;
        } else if (slot->kind != OBJECT_END) {
            at = slot->kind == SCALAR ? pass_scalar(at) : pass_words(at);
        }
        if (!at)
            return false;
    }
    match->end = at;
    return counts[0] && copy_cells(cells[0], match->grid, '.') &&
           (!template->has_solution || copy_cells(cells[1], match->solution, '.'));
}

/* ---- Making one ---- */

struct making {
    struct nn_template *template;
    const struct nn_value *grid;
    const char *done; /* The text up to here is in the template. */
};

static bool add_slot(struct making *making, const char *start, const char *end, struct nn_slot slot) {
    struct nn_template *template = making->template;
    if (template->slot_count == NN_MOST_SLOTS)
        return false;
    slot.text_before = (uint16_t)(start - making->done);
    nn_put_bytes(&template->text, making->done, slot.text_before);
    template->slots[template->slot_count++] = slot;
    making->done = end;
    return true;
}

/* As it is written, with any quotes. */
static struct nn_span written(const struct nn_value *value) {
    size_t quotes = value->type == NN_STRING;
    return nn_span_of(value->bytes - quotes, value->length + 2 * quotes);
}

/* A string of 81 cells, a list of 81, or nine of either with nine. */
static bool add_cells(struct making *making, const struct nn_value *value, int cells, bool is_solution) {
    struct nn_span text = cells == 1 ? written(value) : nn_text_of(value);
    struct nn_slot slot = {0, cells == 1 ? ONE_CELL : RUN, (uint8_t)cells, is_solution};
    char cell;
    if (cells == 1)
        return take_cell(text.at, &cell) == text.end && add_slot(making, text.at, text.end, slot);
    if (value->type == NN_STRING)
        return (int)value->length == cells && add_slot(making, text.at, text.end, slot);
    bool is_sound = value->type == NN_ARRAY && (value->count == 9 || value->count == cells);
    NN_FOR_EACH(element, value)
        is_sound = is_sound && add_cells(making, element, cells / value->count, is_solution);
    return is_sound;
}

static bool add_members(struct making *making, const struct nn_value *object, bool is_outermost);

/* A member without a slot is the same in every match. It must not be a grid, which would suit only some. */
static bool add_other_member(struct making *making, const struct nn_value *key) {
    const struct nn_value *value = key + 1;
    if (!nn_is_mere_remark(key))
        return value->length < SHORTEST_GRID;
    if (value->type == NN_OBJECT)
        return add_members(making, value, false);
    struct nn_span text = written(value);
    bool is_scalar = value->type == NN_SCALAR;
    if ((is_scalar ? pass_scalar : pass_words)(text.at) != text.end)
        return value->length <= LONGEST_WORDS;
    return add_slot(making, text.at, text.end, (struct nn_slot){.kind = is_scalar ? SCALAR : WORDS});
}

static bool add_members(struct making *making, const struct nn_value *object, bool is_outermost) {
    bool is_sound = true;
    NN_FOR_EACH_KEY(key, object) {
        bool is_solution = is_outermost && key + 1 != making->grid && !making->template->has_solution &&
                           nn_is_word(key, "solution solutions answer") && nn_shape_of(key + 1) != NN_NO_SHAPE;
        making->template->has_solution |= is_solution;
        making->template->has_credits |= is_outermost && nn_is_word(key, "title author");
        is_sound =
            is_sound && (is_solution || key + 1 == making->grid ? add_cells(making, key + 1, 81, is_solution)
                                                                : add_other_member(making, key));
    }
    return is_sound;
}

bool nn_make_template(struct nn_template *template, struct nn_span text, const struct nn_value *object) {
    template->text.length = 0;
    template->slot_count = 0;
    template->has_solution = template->has_credits = false;
    /* A string with escapes is no longer in the text. */
    if (object->type != NN_OBJECT || nn_length(text) > LONGEST_TEXT || memchr(text.at, '\\', nn_length(text)))
        return false;
    struct making making = {template, nn_find_keyed_grid(object), text.at};
    bool is_made = making.grid && add_members(&making, object, true) &&
                   add_slot(&making, text.end, text.end, (struct nn_slot){.kind = OBJECT_END}) &&
                   !template->text.out_of_memory;
    template->slot_count = is_made ? template->slot_count : 0;
    return is_made;
}
