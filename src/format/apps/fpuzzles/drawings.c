#include "format/apps/fpuzzles/drawings.h"
#include "base/array.h"
#include "core/rules/known.h"
#include "format/apps/fpuzzles/kept.h"
#include "format/apps/fpuzzles/places.h"
#include "format/apps/fpuzzles/read_clues.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

/* ---- Drawings that show a clue ---- */

/* 0 if there is no room for the rule, so that its drawings stay unread. */
static uint64_t bit_of(struct nn_cover *cover, const struct nn_rule *rule) {
    int index = 0;
    while (index < cover->rule_count && cover->rules[index] != rule)
        index++;
    if (index == COUNT_OF(cover->rules))
        return 0;
    if (index == cover->rule_count)
        cover->rules[cover->rule_count++] = rule;
    return (uint64_t)1 << index;
}

static void cover_place(struct nn_cover *cover, nonet_place place, uint64_t bit) {
    cover->at[place.row + 1][place.column + 1] |= bit;
}

void nn_find_cover(const nonet_puzzle *puzzle, struct nn_cover *cover) {
    assert(nn_is_one_grid(&puzzle->geometry));
    *cover = (struct nn_cover){0};
    for (size_t number = 0; number < puzzle->clue_count; number++) {
        const struct nn_clue *clue = &puzzle->clues[number];
        uint64_t bit = bit_of(cover, clue->rule);
        struct nn_ray ray;
        for (int i = 0; i < clue->cell_count; i++)
            cover_place(cover, nn_place_of(&puzzle->geometry, clue->cells[i]), bit);
        if (clue->rule->shape == NN_LINE && nn_find_ray(puzzle, clue, &ray))
            cover_place(cover, ray.start, bit);
    }
}

/* A tag may say more than the label, as "German Whispers" does. */
static bool names_rule(struct nn_span tag, const struct nn_rule *rule) {
    const char *label = rule->fpuzzles.label;
    struct nn_letters name = nn_letters_of(tag);
    if (label)
        return strstr(name.text, nn_letters_of(nn_span_of(label, strlen(label))).text);
    return rule->fpuzzles.key && !strcmp(name.text, rule->fpuzzles.key);
}

/* The rules that an editor says a drawing shows: the one that it names, or else any that needs a drawing. */
static uint64_t tagged_rules(const struct nn_cover *cover, const struct nn_value *drawing) {
    const struct nn_value *tag = nn_filled_member(drawing, "fromconstraint");
    if (!tag && !nn_filled_member(drawing, "isnewconstraint") && !nn_filled_member(drawing, "fromrangsksolver"))
        return 0;
    uint64_t rules = 0;
    for (int i = 0; i < cover->rule_count; i++) {
        const struct nn_rule *rule = cover->rules[i];
        if (nn_has_type(tag, NN_STRING) ? names_rule(nn_text_of(tag), rule)
                                        : rule->fpuzzles.label && rule->fpuzzles.key)
            rules |= (uint64_t)1 << i;
    }
    return rules;
}

const struct nn_rule *nn_rule_shown(const struct nn_cover *cover, const struct nn_value *drawing) {
    uint64_t rules = tagged_rules(cover, drawing);
    bool has_place = false;
    nonet_place place;
    NN_FOR_ALL(part, drawing)
        if (nn_read_place(part, &place)) {
            bool is_near = place.row <= NONET_MAX_SIZE && place.column <= NONET_MAX_SIZE;
            rules &= is_near ? cover->at[place.row + 1][place.column + 1] : 0;
            has_place = true;
        }
    return rules && has_place ? cover->rules[__builtin_ctzll(rules)] : NULL;
}

/* ---- All drawings ---- */

struct nn_span nn_remark_in(const struct nn_value *drawing, struct nn_span *text) {
    *text = nn_text_of(nn_member(drawing, "value"));
    struct nn_span name = nn_take_until(text, ": ");
    bool is_remark =
        !nn_is_empty(*text) && *name.end == ':' && !nn_member(drawing, "width size lines") &&
        nn_is_one_of(name, "title author rules solution msgcorrect msgincorrect msgvalid msginvalid "
                           "msgunknown customstyle foganim source bgimage bgimageopacity");
    nn_skip(text, " ");
    return is_remark ? name : (struct nn_span){0};
}

struct sorting {
    const nonet_puzzle *puzzle;
    struct nn_cover cover;
    const struct nn_value *first_unread;
};

/* The writer draws clues itself, in the colours that its own rules text names. */
static bool sort_drawing(void *context, const struct nn_value *drawing) {
    struct sorting *sorting = context;
    struct nn_span text, remark = nn_remark_in(drawing, &text);
    if (remark.at)
        return !nn_is_one_of(remark, "title author rules solution");
    const struct nn_rule *shown = nn_rule_shown(&sorting->cover, drawing);
    if (shown)
        return shown != &nn_listed_digits &&
               (!shown->fpuzzles.label || nonet_puzzle_text(sorting->puzzle, NONET_RULES_TEXT));
    /* Fog hides clues from the player, but changes no answer. */
    if (!sorting->first_unread && !nn_is_word(nn_member(drawing, "value"), "fow foglight"))
        sorting->first_unread = drawing;
    return true;
}

/* An arrow without a shaft is only a circle. */
static bool sort_arrow(void *context, const struct nn_value *arrow) {
    struct sorting *sorting = context;
    bool is_bare = !nn_filled_member(arrow, "lines");
    if (is_bare && !sorting->first_unread)
        sorting->first_unread = arrow;
    return is_bare;
}

static void mark_drawing(const struct nn_json_reading *in, const struct nn_value *key,
                         const struct nn_value *drawing, bool looks_like_rule) {
    char what[64] = "a drawing under";
    nonet_place place;
    NN_FOR_ALL(part, drawing)
        if (nn_read_place(part, &place)) {
            snprintf(what, sizeof what, "the drawing at %s under", nn_name_place(place).text);
            break;
        }
    nn_mark_unread(in, NONET_UNREAD_DRAWING, looks_like_rule, what, key);
}

static bool names_cells(const struct nn_value *list, bool only_in_capitals) {
    nonet_place place;
    NN_FOR_ALL(part, list)
        if (nn_read_place(part, &place) && (!only_in_capitals || *part->bytes == 'R'))
            return true;
    return false;
}

static void read_drawings_under(const struct nn_json_reading *in, const struct nn_value *key,
                                struct sorting *sorting) {
    sorting->first_unread = NULL;
    nn_keep_for_writing(in, key, NN_NO_CELL, nn_is_word(key, "arrow") ? sort_arrow : sort_drawing, sorting);
    if (sorting->first_unread)
        mark_drawing(in, key, sorting->first_unread, names_cells(key + 1, false));
}

void nn_read_drawings(const struct nn_json_reading *in, const struct nn_value *object) {
    struct sorting sorting = {.puzzle = in->puzzle};
    nn_find_cover(in->puzzle, &sorting.cover);
    NN_FOR_EACH_KEY(key, object)
        if (key[1].type == NN_ARRAY && nn_is_word(key, NN_DRAWING_KEYS " arrow"))
            read_drawings_under(in, key, &sorting);
}

/* f-puzzles names cells in capitals. The steps and hints that nonet writes have small letters. */
void nn_read_stray_cells(const struct nn_json_reading *in, const struct nn_value *object) {
    bool has_drawings = false;
    NN_FOR_EACH_KEY(key, object) {
        if (key[1].type != NN_ARRAY || nn_is_word(key, "rules drawings") || !names_cells(key + 1, true))
            continue;
        if (nn_is_word(key, NN_DRAWING_KEYS " arrow") && nn_is_one_grid(&in->puzzle->geometry)) {
            has_drawings = true;
        } else if (!nn_is_rule_key(nn_text_of(key)) && !nn_suggests_rule(nn_text_of(key))) {
            nn_keep_for_writing(in, key, NN_NO_CELL, NULL, NULL);
            nn_mark_unread(in, NONET_UNREAD_KEY, true, "the cells under", key);
        }
    }
    if (has_drawings)
        nn_read_drawings(in, object);
}

/* ---- Colours ---- */

static bool is_shown_by_shading(const struct nn_rule *rule) {
    enum nn_sign sign = rule->depiction.sign;
    return sign == NN_SHOW_SHADED_AREA || sign == NN_SHOW_TWIN_SHAPES || sign == NN_SHOW_INWARD_ARROWHEADS ||
           sign == NN_SHOW_OUTWARD_ARROWHEADS || sign == NN_SHOW_RED_CELLS || sign == NN_SHOW_BLUE_CELLS ||
           sign == NN_SHOW_WINDOWS || sign == NN_SHOW_DIAGONALS;
}

static void find_shaded_cells(const nonet_puzzle *puzzle, bool *is_shaded) {
    int unit[NONET_MAX_SIZE];
    for (size_t number = 0; number < puzzle->clue_count; number++) {
        const struct nn_clue *clue = &puzzle->clues[number];
        if (!is_shown_by_shading(clue->rule))
            continue;
        for (int i = 0; i < clue->cell_count; i++)
            is_shaded[clue->cells[i]] = true;
        for (int index = 0; nn_fixed_unit(puzzle, clue->rule, index, unit); index++)
            for (int i = 0; i < puzzle->geometry.digits; i++)
                is_shaded[unit[i]] = true;
    }
}

/* Colours are as often ornament as rule, so it is the rules text that must show them to be one. */
void nn_read_cell_colours(const struct nn_json_reading *in, const struct nn_value *grid) {
    bool is_shaded[NONET_MAX_CELLS] = {0}, is_marked = false;
    find_shaded_cells(in->puzzle, is_shaded);
    int cell = 0;
    NN_FOR_EACH(row, grid)
        NN_FOR_EACH(object, row) {
            NN_FOR_EACH_KEY(key, object) {
                if (!nn_is_word(key, "c carray") || !nn_is_filled(key + 1))
                    continue;
                nn_keep_for_writing(in, key, cell, NULL, NULL);
                if (is_marked || is_shaded[cell] || nn_is_word(key + 1, "#ffffff #fff"))
                    continue;
                char what[64];
                snprintf(what, sizeof what, "the colour of %s under",
                         nn_name_cell(&in->puzzle->geometry, cell).text);
                nn_mark_unread(in, NONET_UNREAD_DRAWING, false, what, key);
                is_marked = true;
            }
            cell++;
        }
}
