/* A reader for each of the layouts in which f-puzzles keeps a rule. */
#include "format/apps/fpuzzles/read_clues.h"
#include "core/rules/known.h"
#include "core/rules/rule.h"
#include "format/apps/fpuzzles/kept.h"
#include "format/apps/fpuzzles/places.h"

/* The object that is being read, and the clue that it is becoming. */
struct clue {
    const struct nn_json_reading *in;
    const struct nn_rule *rule;
    const struct nn_value *object;
    struct nn_clue_draft draft;
};

/* The member, or NULL after a complaint. */
static const struct nn_value *require(const struct clue *clue, const char *key) {
    const struct nn_value *value = nn_filled_member(clue->object, key);
    if (!value)
        nn_fault(clue->in, clue->object, NONET_ESYNTAX, "this %s has no %s", clue->rule->fpuzzles.key, key);
    return value;
}

static bool read_place(const struct clue *clue, const struct nn_value *value, nonet_place *place) {
    return value && (nn_read_place(value, place) || nn_unexpected(clue->in, value, "a cell such as R1C2"));
}

static bool add_cell(struct clue *clue, const struct nn_value *value) {
    const struct nn_geometry *geometry = &clue->in->puzzle->geometry;
    nonet_place place;
    if (!read_place(clue, value, &place))
        return false;
    int cell = nn_cell_at(geometry, place.row, place.column);
    if (cell == NN_NO_CELL)
        return nn_fault(clue->in, value, NONET_ESYNTAX, "this %s has R%dC%d, which is outside the %dx%d grid",
                        clue->rule->fpuzzles.key, place.row + 1, place.column + 1, geometry->height,
                        geometry->width);
    nn_draft_cell(&clue->draft, cell);
    return true;
}

static bool add_cells(struct clue *clue, const struct nn_value *list, int skipped) {
    if (!list || !nn_expect(clue->in, list, NN_ARRAY))
        return false;
    NN_FOR_EACH(cell, list)
        if (skipped-- <= 0 && !add_cell(clue, cell))
            return false;
    return true;
}

static bool add_number(struct clue *clue, const struct nn_value *value) {
    int number = nn_number_of(value);
    nn_draft_value(&clue->draft, number);
    return number >= 0 ||
           nn_unexpected(clue->in, value, "a whole number as the value of %s", clue->rule->fpuzzles.key);
}

static bool add_value(struct clue *clue) {
    const struct nn_value *value = nn_filled_member(clue->object, "value");
    return !value || add_number(clue, value);
}

static bool finish(struct clue *clue) {
    return nn_add_clue_at(clue->in, clue->object, clue->rule->name, &clue->draft);
}

/* ---- A reader for each layout ---- */

static bool read_cell(struct clue *clue) { return add_cell(clue, require(clue, "cell")) && finish(clue); }

static bool read_cells(struct clue *clue) {
    return add_cells(clue, require(clue, "cells"), 0) && add_value(clue) && finish(clue);
}

/* The editor keeps a mark whose letter has not been typed yet, and shows nothing for it. */
static bool read_letter(struct clue *clue) {
    const struct nn_value *value = nn_filled_member(clue->object, "value");
    if (value && !nn_is_word(value, "x v"))
        return nn_unexpected(clue->in, value, "X or V");
    nn_draft_value(&clue->draft, nn_is_word(value, "x") ? 10 : 5);
    return add_cells(clue, require(clue, "cells"), 0) && (!value || finish(clue));
}

static bool read_digits(struct clue *clue) {
    const struct nn_value *values = nn_filled_member(clue->object, "values");
    if (values && !nn_expect(clue->in, values, NN_ARRAY))
        return false;
    NN_FOR_EACH(value, values)
        if (!add_number(clue, value))
            return false;
    return read_cells(clue);
}

static bool read_clone(struct clue *clue) {
    if (!add_cells(clue, require(clue, "cells"), 0))
        return false;
    size_t half = clue->draft.cell_count;
    if (!add_cells(clue, require(clue, "clonecells"), 0))
        return false;
    return clue->draft.cell_count == 2 * half
               ? finish(clue)
               : nn_fault(clue->in, clue->object, NONET_ESYNTAX, "this clone and its copy differ in size");
}

/* Each line makes a clue with what the draft already has. */
static bool read_each_line(struct clue *clue, const struct nn_value *lines, int skipped) {
    size_t shared = clue->draft.cell_count;
    if (!lines || !nn_expect(clue->in, lines, NN_ARRAY))
        return false;
    NN_FOR_EACH(line, lines) {
        clue->draft.cell_count = shared;
        if (!add_cells(clue, line, skipped) || !finish(clue))
            return false;
    }
    return true;
}

static bool read_lines(struct clue *clue) {
    return add_value(clue) && read_each_line(clue, require(clue, "lines"), 0);
}

/* Whether the value names one of the draft's cells. */
static bool is_drafted(const struct clue *clue, const struct nn_value *value) {
    nonet_place place;
    if (!nn_read_place(value, &place))
        return false;
    for (size_t i = 0; i < clue->draft.cell_count && i < NONET_MAX_CELLS; i++)
        if (clue->draft.cells[i] == nn_cell_at(&clue->in->puzzle->geometry, place.row, place.column))
            return true;
    return false;
}

static bool read_arrow(struct clue *clue) {
    const struct nn_value *lines = nn_filled_member(clue->object, "lines");
    if (!add_cells(clue, require(clue, "cells"), 0))
        return false;
    if (lines && !nn_expect(clue->in, lines, NN_ARRAY))
        return false;
    NN_FOR_EACH(line, lines) {
        if (line->type == NN_ARRAY && line->count && !is_drafted(clue, line + 1))
            return nn_unexpected(clue->in, line + 1, "a cell of the bulb, where each line of an arrow starts");
    }
    if (clue->draft.cell_count > 1)
        nn_draft_value(&clue->draft, (int)clue->draft.cell_count);
    return !lines || read_each_line(clue, lines, 1);
}

/* A clue outside the grid may also list its cells, which must be those of the draft, in any order. */
static bool check_listed_cells(struct clue *clue) {
    const struct nn_value *list = nn_filled_member(clue->object, "cells");
    size_t count = clue->draft.cell_count;
    if (!list)
        return true;
    if (!add_cells(clue, list, 0))
        return false;
    bool listed[NN_MAX_CELLS] = {0}, agrees = clue->draft.cell_count == 2 * count;
    for (size_t i = 0; agrees && i < count; i++)
        listed[clue->draft.cells[count + i]] = true;
    for (size_t i = 0; agrees && i < count; i++)
        agrees = listed[clue->draft.cells[i]];
    clue->draft.cell_count = count;
    return agrees ||
           nn_fault(clue->in, list, NONET_ESYNTAX, "the cells of this %s are not the %zu that it points along",
                    clue->rule->fpuzzles.key, count);
}

/* The cells from the clue's own to the far edge. */
static bool read_ray(struct clue *clue, const struct nn_value *place, struct nn_ray ray) {
    int cells[NN_MAX_CELLS], count = nn_follow_ray(clue->in->puzzle, ray, cells);
    if (!count)
        return nn_fault(clue->in, place, NONET_ESYNTAX,
                        "this %s is at R%dC%d; it must be just outside the grid, and point into it",
                        clue->rule->fpuzzles.key, ray.start.row + 1, ray.start.column + 1);
    for (int i = 0; i < count; i++)
        nn_draft_cell(&clue->draft, cells[i]);
    return check_listed_cells(clue) && add_value(clue) && finish(clue);
}

/* The step that leads into the grid from before its first row or column, or from past its last. */
static int step_inwards(int at, int length) { return at < 0 ? 1 : at >= length ? -1 : 0; }

static bool read_outside(struct clue *clue) {
    const struct nn_geometry *geometry = &clue->in->puzzle->geometry;
    const struct nn_value *place = require(clue, "cell");
    struct nn_ray ray;
    if (!read_place(clue, place, &ray.start))
        return false;
    ray.down = step_inwards(ray.start.row, geometry->height);
    ray.right = ray.down ? 0 : step_inwards(ray.start.column, geometry->width);
    return read_ray(clue, place, ray);
}

static bool read_diagonal(struct clue *clue) {
    const struct nn_value *direction = nn_filled_member(clue->object, "direction");
    if (!direction)
        return read_cells(clue);
    if (!nn_is_word(direction, "ul ur dl dr"))
        return nn_unexpected(clue->in, direction, "UL, UR, DL or DR");
    const struct nn_value *place = require(clue, "cell");
    struct nn_ray ray = {.down = nn_is_word(direction, "dl dr") ? 1 : -1,
                         .right = nn_is_word(direction, "ur dr") ? 1 : -1};
    return read_place(clue, place, &ray.start) && read_ray(clue, place, ray);
}

static const struct layout {
    bool (*read)(struct clue *clue);
    const char *keys;
} layouts[] = {
    [NN_AS_CELL] = {read_cell, "cell"},
    [NN_AS_CELLS] = {read_cells, "cells value"},
    [NN_AS_LETTER] = {read_letter, "cells value"},
    [NN_AS_DIGITS] = {read_digits, "cells values value"},
    [NN_AS_CLONE] = {read_clone, "cells clonecells"},
    [NN_AS_LINES] = {read_lines, "lines value"},
    [NN_AS_ARROW] = {read_arrow, "cells lines"},
    [NN_AS_OUTSIDE] = {read_outside, "cell cells value"},
    [NN_AS_DIAGONAL] = {read_diagonal, "cell direction cells value"},
};

/* ---- Members ---- */

bool nn_is_fpuzzles(const struct nn_value *object) {
    const struct nn_value *rows = nn_member(object, "grid");
    if (!nn_has_type(rows, NN_ARRAY) || !rows->count || rows[1].type != NN_ARRAY || !rows[1].count ||
        rows[2].type != NN_OBJECT)
        return false;
    NN_FOR_EACH(cell, rows + 1) /* Other programs spell out their empty cells. */
        if (cell->type == NN_OBJECT && !cell->count)
            return true;
    return nn_member(object, "size");
}

static const struct nn_rule *find_rule(struct nn_span key, bool is_negative) {
    const struct nn_rule *rule;
    for (size_t i = 0; (rule = nn_rule_at(i)); i++)
        if (rule->fpuzzles.key && (rule->fpuzzles.layout == NN_AS_NEGATIVE) == is_negative &&
            nn_is_one_of(key, rule->fpuzzles.key))
            break;
    return rule;
}

bool nn_is_rule_key(struct nn_span name) { return find_rule(name, false) || nn_is_one_of(name, "negative"); }

static bool is_unknown_negative(void *unused, const struct nn_value *word) {
    (void)unused;
    return !find_rule(nn_text_of(word), true);
}

static bool read_negatives(const struct nn_json_reading *in, const struct nn_value *key) {
    nn_keep_for_writing(in, key, NN_NO_CELL, is_unknown_negative, NULL);
    NN_FOR_EACH(word, key + 1) {
        const struct nn_rule *rule = find_rule(nn_text_of(word), true);
        if (rule && !nn_add_clue_at(in, word, rule->name, NULL))
            return false;
        if (!rule && !nn_is_word(word, "foglight"))
            nn_mark_unread(in, NONET_UNREAD_KEY, true, "the \"negative\" rule", word);
    }
    return true;
}

static bool read_clue(const struct nn_json_reading *in, const struct nn_rule *rule,
                      const struct nn_value *object) {
    const struct layout *layout = &layouts[rule->fpuzzles.layout];
    struct clue clue;
    clue.in = in;
    clue.object = object;
    /* See write_clues.c for why an extra region may be written as a cage. */
    bool is_region = rule == &nn_killer_cage && !nn_filled_member(object, "value") &&
                     nn_is_word(nn_member(object, "fromconstraint"), nn_extra_region.fpuzzles.key);
    clue.rule = is_region ? &nn_extra_region : rule;
    nn_clear_draft(&clue.draft);
    return nn_expect(in, object, NN_OBJECT) && layout->read(&clue) &&
           nn_check_clue_keys(in, object, rule->fpuzzles.key, layout->keys);
}

static bool read_member(const struct nn_json_reading *in, const struct nn_value *key) {
    const struct nn_rule *rule = find_rule(nn_text_of(key), false);
    if (rule && rule->fpuzzles.layout == NN_AS_FLAG)
        return nn_is_word(key + 1, "true") ? nn_add_clue_at(in, key, rule->name, NULL)
                                           : nn_unexpected(in, key + 1, "true or false");
    if (!nn_expect(in, key + 1, NN_ARRAY))
        return false;
    if (!rule)
        return read_negatives(in, key);
    NN_FOR_EACH(object, key + 1)
        if (!read_clue(in, rule, object))
            return false;
    return true;
}

bool nn_read_rule_keys(const struct nn_json_reading *in, const struct nn_value *object) {
    bool is_strict = nn_is_fpuzzles(object), found = false;
    NN_FOR_EACH_KEY(key, object) {
        /* Elsewhere a "minimum" or a "ratio" that is a plain number is only a remark. */
        bool may_be_rule = is_strict || key[1].type == NN_ARRAY || nn_is_word(key + 1, "true");
        if (!may_be_rule || !nn_is_filled(key + 1) || !nn_is_rule_key(nn_text_of(key)))
            continue;
        if (!read_member(in, key))
            return false;
        found = true;
    }
    nonet_error error;
    return !found || nn_accept_at(in, object, nn_name_rules(in->puzzle, &error), &error);
}
