/* ipuz: a grid of givens and one of the player's moves, with zones for further units and cages for sums. */
#include "format/apps/ipuz/write.h"
#include "base/json_writer.h"
#include "core/extras.h"
#include "core/rules/known.h"
#include "core/rules/rule.h"
#include "format/apps/ipuz/html.h"
#include "format/loss.h"

enum { MEMBER_INDENT = 2, ROW_INDENT = 4 };

nonet_status nn_check_ipuz(const struct nn_format *format, const nonet_puzzle *puzzle, nonet_error *error) {
    for (size_t i = 0; i < puzzle->clue_count; i++) {
        const struct nn_rule *rule = puzzle->clues[i].rule;
        if (rule != &nn_killer_cage && rule != &nn_extra_region && !rule->list_unit)
            return nn_fail(error, NONET_EUNSUPPORTED, "the %s format cannot hold the %s rule", format->name,
                           nn_rule_title(rule));
    }
    return NONET_OK;
}

/* ---- Grids ---- */

typedef void cell_writer(struct nn_json_writer *json, const nonet_puzzle *puzzle, int cell);

static void put_given(struct nn_json_writer *json, const nonet_puzzle *puzzle, int cell) {
    nn_json_number(json, NULL, puzzle->cells[cell].given);
}

static void put_solved(struct nn_json_writer *json, const nonet_puzzle *puzzle, int cell) {
    nn_json_number(json, NULL, nn_stored_solution(puzzle)[cell]);
}

/* A digit, or a list of notes. */
static void put_saved(struct nn_json_writer *json, const nonet_puzzle *puzzle, int cell) {
    nn_digits notes = puzzle->cells[cell].notes;
    if (nn_placed(puzzle, cell) || !notes) {
        nn_json_number(json, NULL, nn_placed(puzzle, cell));
        return;
    }
    nn_json_begin_array(json, NULL);
    for (; notes; notes &= notes - 1)
        nn_json_number(json, NULL, nn_lowest_digit(notes));
    nn_json_end_array(json);
}

static void begin_list(struct nn_json_writer *json, const char *key) {
    nn_json_new_line(json, MEMBER_INDENT);
    nn_json_begin_array(json, key);
}

static void end_list(struct nn_json_writer *json) {
    nn_json_new_line(json, MEMBER_INDENT);
    nn_json_end_array(json);
}

static void put_grid(struct nn_json_writer *json, const nonet_puzzle *puzzle, const char *key,
                     cell_writer *put_cell) {
    begin_list(json, key);
    for (int row = 0; row < puzzle->geometry.height; row++) {
        nn_json_new_line(json, ROW_INDENT);
        nn_json_begin_array(json, NULL);
        for (int column = 0; column < puzzle->geometry.width; column++)
            put_cell(json, puzzle, nn_cell_at(&puzzle->geometry, row, column));
        nn_json_end_array(json);
    }
    end_list(json);
}

/* ---- Zones and cages ---- */

/* A member that is written only if it gets a group. */
struct groups {
    struct nn_json_writer *json;
    const struct nn_geometry *geometry;
    const char *key;
    bool is_open;
};

/* `sum` is 0 for none. */
static void put_group(struct groups *groups, const int *cells, int count, int sum) {
    struct nn_json_writer *json = groups->json;
    if (!groups->is_open)
        begin_list(json, groups->key);
    groups->is_open = true;
    nn_json_new_line(json, ROW_INDENT);
    nn_json_begin_object(json, NULL);
    nn_json_begin_array(json, "cells");
    for (int i = 0; i < count; i++) {
        nonet_place place = nn_place_of(groups->geometry, cells[i]);
        nn_json_begin_array(json, NULL);
        nn_json_number(json, NULL, place.column + 1);
        nn_json_number(json, NULL, place.row + 1);
        nn_json_end_array(json);
    }
    nn_json_end_array(json);
    if (sum) {
        nn_json_number(json, "value", sum);
        nn_json_string(json, "operator", "+");
    }
    nn_json_end_object(json);
}

static void put_zones(struct nn_json_writer *json, const nonet_puzzle *puzzle, bool has_boxes) {
    struct groups zones = {json, &puzzle->geometry, "zones", false};
    int cells[NN_MAX_CELLS], digits = puzzle->geometry.digits;
    for (int region = 0; !has_boxes && region < digits; region++) {
        int count = 0;
        for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
            if (puzzle->cells[cell].region == region)
                cells[count++] = cell;
        if (count)
            put_group(&zones, cells, count, 0);
    }
    for (size_t i = 0; i < puzzle->clue_count; i++) {
        const struct nn_clue *clue = &puzzle->clues[i];
        if (clue->rule == &nn_extra_region)
            put_group(&zones, clue->cells, clue->cell_count, 0);
        for (int index = 0; nn_fixed_unit(puzzle, clue->rule, index, cells); index++)
            put_group(&zones, cells, digits, 0);
    }
    if (zones.is_open)
        end_list(json);
}

static void put_cages(struct nn_json_writer *json, const nonet_puzzle *puzzle) {
    struct groups cages = {json, &puzzle->geometry, "cages", false};
    for (size_t i = 0; i < puzzle->clue_count; i++) {
        const struct nn_clue *clue = &puzzle->clues[i];
        if (clue->rule == &nn_killer_cage)
            put_group(&cages, clue->cells, clue->cell_count, nn_value_of(puzzle, clue));
    }
    if (cages.is_open)
        end_list(json);
}

/* ---- The whole ---- */

static bool has_regions(const nonet_puzzle *puzzle) {
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
        if (puzzle->cells[cell].region != NONET_NO_REGION)
            return true;
    return false;
}

static void put_kind(struct nn_json_writer *json, const char *name) {
    nn_json_begin_string(json, NULL);
    nn_put_format(json->text, "http://ipuz.org/sudoku%s%s#1", *name ? "/" : "", name);
    nn_json_end_string(json);
}

static void put_kinds(struct nn_json_writer *json, const nonet_puzzle *puzzle, bool has_boxes) {
    begin_list(json, "kind");
    put_kind(json, "");
    if (!has_boxes)
        put_kind(json, has_regions(puzzle) ? "jigsawsudoku" : "latinsquare");
    const struct nn_rule *rule;
    for (size_t i = 0; (rule = nn_rule_at(i)); i++)
        if (rule->ipuz_kind && nn_uses_rule(puzzle, rule))
            put_kind(json, rule->ipuz_kind);
    nn_json_end_array(json);
}

static void put_texts(struct nn_json_writer *json, const nonet_puzzle *puzzle) {
    static const char *const keys[NN_TEXT_KINDS] = {
        [NONET_TITLE] = "title", [NONET_AUTHOR] = "author", [NONET_RULES_TEXT] = "intro"};
    for (int kind = 0; kind < NN_TEXT_KINDS; kind++) {
        const char *words = nonet_puzzle_text(puzzle, (nonet_text_kind)kind);
        if (!words)
            continue;
        struct nn_text html = {0};
        nn_put_as_html(&html, words);
        nn_put_char(&html, '\0');
        json->text->out_of_memory |= html.out_of_memory;
        nn_json_new_line(json, MEMBER_INDENT);
        nn_json_string(json, keys[kind], html.out_of_memory ? NULL : html.bytes);
        nn_text_free(&html);
    }
}

void nn_write_ipuz(struct nn_text *text, const nonet_puzzle *puzzle) {
    bool has_boxes = nn_has_usual_box(puzzle) && !nn_has_jigsaw_regions(puzzle);
    struct nn_json_writer json = {.text = text, .is_spaced = true};
    nn_json_begin_object(&json, NULL);
    nn_json_new_line(&json, MEMBER_INDENT);
    nn_json_string(&json, "version", "http://ipuz.org/v2");
    put_kinds(&json, puzzle, has_boxes);
    put_texts(&json, puzzle);
    nn_json_new_line(&json, MEMBER_INDENT);
    nn_json_begin_string(&json, "charset");
    nn_put_bytes(text, NONET_STANDARD_SYMBOLS, (size_t)puzzle->geometry.digits);
    nn_json_end_string(&json);
    nn_json_new_line(&json, MEMBER_INDENT);
    nn_json_bool(&json, "boxes", has_boxes);
    put_grid(&json, puzzle, "puzzle", put_given);
    if (nn_has_entries(puzzle) || nn_has_notes(puzzle))
        put_grid(&json, puzzle, "saved", put_saved);
    if (nn_stored_solution(puzzle))
        put_grid(&json, puzzle, "solution", put_solved);
    put_zones(&json, puzzle, has_boxes);
    put_cages(&json, puzzle);
    nn_json_new_line(&json, 0);
    nn_json_end_object(&json);
    nn_put_char(text, '\n');
}
