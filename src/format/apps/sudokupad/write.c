/* A player gets the drawing and the caption of nonet's pictures, which between them show any clue. A reader
 * should not have to guess at those, so the metadata says what they stand for:
 *
 *     "nonet": {"box": [3, 3], "grids": [[0, 0]], "clues": "nabner:r1c1:r1c2", "text": "No digit repeats
 * in..."}
 *
 * "text" is the end of the rules text, from where it is nonet's. Figures that came from SudokuPad are written
 * back as they were, and only clues that they do not show are added to them. */
#include "format/apps/sudokupad/write.h"
#include "base/random.h"
#include "core/extras.h"
#include "core/rules/known.h"
#include "core/rules/sentence.h"
#include "draw/draw.h"
#include "format/apps/sudokupad/kept.h"
#include "format/apps/sudokupad/picture.h"
#include "format/apps/sudokupad/pieces.h"
#include "format/prose/account.h"
#include "format/text/put_rules.h"

#include <inttypes.h>
#include <string.h>

struct plan {
    const nonet_puzzle *puzzle;
    bool keeps_figures;
    size_t first_new;          /* The clues before this one are shown by the figures that are kept. */
    bool has_cages;            /* SudokuPad is to draw the killer cages itself, and so can check them. */
    struct nn_drawing drawing; /* Of the other new clues. */
};

/* ---- Who draws what ---- */

static bool can_be_cage(const nonet_puzzle *puzzle, const struct nn_clue *clue, bool *is_caged) {
    struct nn_pad_cells cells = {0}, piece;
    for (int i = 0; i < clue->cell_count; i++) {
        if (is_caged[clue->cells[i]])
            return false;
        nn_put_in_set(&cells, clue->cells[i]);
    }
    nn_take_piece(&puzzle->geometry, &cells, &piece);
    for (int i = 0; !cells.count && i < clue->cell_count; i++)
        is_caged[clue->cells[i]] = true;
    return !cells.count;
}

/* Either all the cages are SudokuPad's or none, since the picture must know of those that share a cell. */
static bool are_cages_plain(const struct plan *plan) {
    bool is_caged[NN_MAX_CELLS] = {0}, has_any = false;
    for (size_t i = plan->first_new; i < plan->puzzle->clue_count; i++) {
        const struct nn_clue *clue = &plan->puzzle->clues[i];
        enum nn_sign sign = clue->rule->depiction.sign;
        if (sign != NN_SHOW_CAGE && sign != NN_SHOW_CAGE_WITH_LINE)
            continue;
        if (clue->rule != &nn_killer_cage || !can_be_cage(plan->puzzle, clue, is_caged))
            return false;
        has_any = true;
    }
    return has_any;
}

static nonet_status draw_new_clues(struct plan *plan) {
    const nonet_puzzle *puzzle = plan->puzzle;
    nonet_puzzle *rest;
    nonet_status status = nn_puzzle_new(&puzzle->geometry, &rest);
    for (int cell = 0; !status && cell < nn_cell_count(puzzle); cell++) {
        rest->cells[cell].region = puzzle->cells[cell].region;
        rest->cells[cell].given = puzzle->cells[cell].given;
    }
    for (size_t i = plan->first_new; !status && i < puzzle->clue_count; i++) {
        const struct nn_rule *rule = puzzle->clues[i].rule;
        bool is_stated =
            nn_is_grid_rule(rule) && rule->depiction.sign == NN_SHOW_NOTHING && nn_text_states(puzzle, rule);
        if (!is_stated && !(plan->has_cages && rule == &nn_killer_cage))
            status = nn_append_clue(rest, puzzle->clues[i]);
    }
    if (!status)
        status = nn_draw(&(struct nn_puzzle_scene){.puzzle = rest}, &plan->drawing);
    nonet_puzzle_free(rest);
    return status;
}

/* ---- The board and its figures ---- */

static void put_pair(struct nn_json_writer *json, const char *key, nonet_place place) {
    nn_json_begin_array(json, key);
    nn_json_number(json, NULL, place.row);
    nn_json_number(json, NULL, place.column);
    nn_json_end_array(json);
}

static void write_cells(struct nn_json_writer *json, const nonet_puzzle *puzzle) {
    nn_json_begin_array(json, "cells");
    for (int row = 0; row < puzzle->geometry.height; row++) {
        nn_json_begin_array(json, NULL);
        for (int column = 0; column < puzzle->geometry.width; column++) {
            int cell = nn_cell_at(&puzzle->geometry, row, column);
            nn_json_begin_object(json, NULL);
            if (cell != NN_NO_CELL && puzzle->cells[cell].given)
                nn_json_string(json, "value", (char[2]){NONET_STANDARD_SYMBOLS[puzzle->cells[cell].given - 1]});
            nn_json_end_object(json);
        }
        nn_json_end_array(json);
    }
    nn_json_end_array(json);
}

static void write_regions(struct nn_json_writer *json, const nonet_puzzle *puzzle) {
    nn_json_begin_array(json, "regions");
    for (int region = 0; region < nn_box_count(&puzzle->geometry); region++) {
        nn_json_begin_array(json, NULL);
        for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
            if (puzzle->cells[cell].region == region)
                put_pair(json, NULL, nn_place_of(&puzzle->geometry, cell));
        nn_json_end_array(json);
    }
    nn_json_end_array(json);
}

static void write_cage(struct nn_json_writer *json, const nonet_puzzle *puzzle, const struct nn_clue *clue) {
    nn_begin_own_figure(json);
    nn_json_begin_array(json, "cells");
    for (int i = 0; i < clue->cell_count; i++)
        put_pair(json, NULL, nn_place_of(&puzzle->geometry, clue->cells[i]));
    nn_json_end_array(json);
    if (nn_value_of(puzzle, clue)) {
        nn_json_begin_string(json, "value");
        nn_put_format(json->text, "%d", clue->values[0]);
        nn_json_end_string(json);
    }
    nn_json_bool(json, "unique", true);
    nn_json_end_object(json);
}

static void write_figures(struct nn_json_writer *json, const struct plan *plan, const char *list) {
    const nonet_puzzle *puzzle = plan->puzzle;
    struct nn_span kept = nn_kept_figures(puzzle, list);
    nn_json_begin_array(json, list);
    if (plan->keeps_figures && !nn_is_empty(kept))
        nn_json_verbatim(json, NULL, kept.at, nn_length(kept));
    for (size_t i = plan->first_new; plan->has_cages && !strcmp(list, "cages") && i < puzzle->clue_count; i++)
        if (puzzle->clues[i].rule == &nn_killer_cage)
            write_cage(json, puzzle, &puzzle->clues[i]);
    if (!plan->keeps_figures || plan->first_new < puzzle->clue_count)
        nn_json_picture(json, &puzzle->geometry, &plan->drawing, list);
    nn_json_end_array(json);
}

/* ---- Words ---- */

/* What is unread, and is not written back, has no place but the text. There it warns players and readers alike.
 */
static void put_warnings(struct nn_text *text, const struct plan *plan) {
    enum { MOST_WARNINGS = 20 };
    const char *setters = nonet_puzzle_text(plan->puzzle, NONET_RULES_TEXT);
    const nonet_unread *unread;
    int count = 0;
    for (size_t i = 0; count < MOST_WARNINGS && (unread = nonet_puzzle_unread(plan->puzzle, i)); i++) {
        bool is_written = unread->kind == NONET_UNREAD_SENTENCE
                              ? setters != NULL
                              : unread->kind == NONET_UNREAD_DRAWING && plan->keeps_figures &&
                                    !strstr(unread->text, "\"cells\"");
        if (is_written || unread->kind == NONET_UNREAD_DIGIT)
            continue;
        nn_put_format(text, "%sA rule may be missing: %s", text->length ? "\n" : "", unread->text);
        count++;
    }
}

static void put_own_lines(struct nn_text *text, const struct plan *plan) {
    const nonet_puzzle *puzzle = plan->puzzle;
    int digits = puzzle->geometry.digits;
    bool has_setters = nonet_puzzle_text(puzzle, NONET_RULES_TEXT);
    if (has_setters && !plan->has_cages && !plan->drawing.caption)
        return;
    nn_put(text, text->length ? "\n\n" : "");
    if (has_setters)
        nn_put(text, "As drawn here:\n");
    else
        nn_put_format(text, "Place the digits 1 to %d%s so that none repeats in a row, column or region.\n",
                      digits, digits > 9 ? ", with A for 10 and so on," : "");
    if (plan->has_cages) {
        nn_put_rule_sentence(text, puzzle, &nn_killer_cage, (struct nn_labels_shown){0});
        nn_put_char(text, '\n');
    }
    nn_put(text, plan->drawing.caption ? plan->drawing.caption : "");
    text->length -= text->length > 0; /* The last line end. */
}

static void write_own(struct nn_json_writer *json, const struct plan *plan, const char *own_lines) {
    const nonet_puzzle *puzzle = plan->puzzle;
    const struct nn_geometry *geometry = &puzzle->geometry;
    nn_json_begin_object(json, NN_OWN_CLASS);
    put_pair(json, "box", (nonet_place){geometry->box_rows, geometry->box_columns});
    nn_json_begin_array(json, "grids");
    for (int grid = 0; grid < geometry->grid_count; grid++)
        put_pair(json, NULL, geometry->corners[grid]);
    nn_json_end_array(json);
    nn_json_begin_string(json, "clues");
    for (size_t i = 0; i < puzzle->clue_count; i++)
        if (i >= plan->first_new || nn_is_grid_rule(puzzle->clues[i].rule)) {
            nn_put_clue(json->text, puzzle, &puzzle->clues[i]);
            nn_put_char(json->text, ' ');
        }
    nn_json_end_string(json);
    nn_json_string(json, "text", own_lines);
    nn_json_end_object(json);
}

static void write_rules(struct nn_json_writer *json, const struct plan *plan) {
    const char *setters = nonet_puzzle_text(plan->puzzle, NONET_RULES_TEXT);
    struct nn_text text = {0};
    nn_put(&text, setters ? setters : "");
    put_warnings(&text, plan);
    size_t own_start = text.length;
    put_own_lines(&text, plan);
    nn_put_char(&text, '\0');
    json->text->out_of_memory |= text.out_of_memory;
    if (!text.out_of_memory) {
        nn_json_string(json, "rules", text.bytes);
        write_own(json, plan, text.bytes + own_start);
    }
    nn_text_free(&text);
}

static void write_solution(struct nn_json_writer *json, const nonet_puzzle *puzzle, const uint8_t *digits) {
    nn_json_begin_string(json, "solution");
    for (int row = 0; row < puzzle->geometry.height; row++)
        for (int column = 0; column < puzzle->geometry.width; column++) {
            int cell = nn_cell_at(&puzzle->geometry, row, column);
            nn_put_char(json->text, (char)(cell == NN_NO_CELL ? '.'
                                           : digits[cell]     ? NONET_STANDARD_SYMBOLS[digits[cell] - 1]
                                                              : '?'));
        }
    nn_json_end_string(json);
}

static void write_metadata(struct nn_json_writer *json, const struct plan *plan) {
    const nonet_puzzle *puzzle = plan->puzzle;
    nn_json_begin_object(json, "metadata");
    if (nonet_puzzle_text(puzzle, NONET_TITLE))
        nn_json_string(json, "title", nonet_puzzle_text(puzzle, NONET_TITLE));
    if (nonet_puzzle_text(puzzle, NONET_AUTHOR))
        nn_json_string(json, "author", nonet_puzzle_text(puzzle, NONET_AUTHOR));
    if (nn_stored_solution(puzzle))
        write_solution(json, puzzle, nn_stored_solution(puzzle));
    for (size_t i = 0; i < puzzle->clue_count; i++) { /* SudokuPad shows the clashes of these two. */
        const char *name = puzzle->clues[i].rule->name;
        if (nn_is_one_of(nn_span_of(name, strlen(name)), "antiknight antiking"))
            nn_json_bool(json, name, true);
    }
    write_rules(json, plan);
    nn_json_end_object(json);
}

/* SudokuPad keeps a player's progress under the ID, so it is a hash of all the rest. */
static void write_id(struct nn_json_writer *json, size_t start) {
    uint64_t hash = 0;
    for (size_t i = start; i < json->text->length; i++) {
        uint64_t seed = hash ^ (uint8_t)json->text->bytes[i];
        hash = nn_random(&seed);
    }
    nn_json_begin_string(json, "id");
    nn_put_format(json->text, "nonet%016" PRIx64, hash);
    nn_json_end_string(json);
}

void nn_put_sudokupad(struct nn_text *text, const nonet_puzzle *puzzle) {
    int shown = nn_count_shown(puzzle, text);
    struct plan plan = {puzzle, .keeps_figures = shown >= 0, .first_new = shown > 0 ? (size_t)shown : 0};
    plan.has_cages = are_cages_plain(&plan);
    text->out_of_memory |= draw_new_clues(&plan) != NONET_OK;

    struct nn_json_writer json = {.text = text};
    size_t start = text->length;
    nn_json_begin_object(&json, NULL);
    nn_json_number(&json, "cellSize", NN_PIXELS);
    write_metadata(&json, &plan);
    if (!nn_is_one_grid(&puzzle->geometry)) { /* SudokuPad would take a row of the board for a row of a grid. */
        nn_json_begin_object(&json, "settings");
        nn_json_number(&json, "conflictchecker", 0);
        nn_json_end_object(&json);
    }
    write_cells(&json, puzzle);
    write_regions(&json, puzzle);
    for (const char *const *list = nn_figure_lists; *list; list++)
        write_figures(&json, &plan, *list);
    write_id(&json, start);
    nn_json_end_object(&json);
    nn_drawing_free(&plan.drawing);
}
