/* The one place that compares what a puzzle has with what a format holds. Words, symbols and a right solution
 * change no answer, so they may be dropped. */
#include "format/loss.h"
#include "base/array.h"
#include "core/extras.h"
#include "core/marks.h"
#include "core/peers.h"
#include "core/rules/rule.h"
#include "core/verify.h"
#include "format/text/put_cells.h"

#include <string.h>

bool nn_has_usual_box(const nonet_puzzle *puzzle) {
    const struct nn_geometry *geometry = &puzzle->geometry;
    if (!nn_is_one_grid(geometry)) /* The number of cells does not tell their digits. */
        return geometry->box_rows == 3 && geometry->box_columns == 3;
    return geometry->box_rows > 1 && geometry->box_rows == nn_default_box_rows(geometry->digits);
}

bool nn_has_unread(const nonet_puzzle *puzzle) {
    const nonet_unread *unread;
    for (size_t i = 0; (unread = nonet_puzzle_unread(puzzle, i)); i++)
        if (unread->kind != NONET_UNREAD_DIGIT)
            return true;
    return false;
}

/* ---- Layers ---- */

static bool has_doubtful_solution(const nonet_puzzle *puzzle) {
    return nn_stored_solution(puzzle) && !nn_plainly_solves(puzzle, nn_stored_solution(puzzle));
}

static bool has_marks_anywhere(const nonet_puzzle *puzzle) { return nn_has_field(puzzle, NN_MARKS_FIELD); }

/* Marks that strike only the digits that a cell sees say nothing new. Those under an entry must be judged by
 * the givens alone, or a Sukaku would lose its clues as it is filled in. */
static bool marks_say_more(const nonet_puzzle *puzzle, const struct nn_model *model) {
    uint8_t givens[NN_MAX_CELLS], placed[NN_MAX_CELLS];
    nn_digits seen_givens[NN_MAX_CELLS], seen_placed[NN_MAX_CELLS];
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++) {
        givens[cell] = puzzle->cells[cell].given;
        placed[cell] = (uint8_t)nn_placed(puzzle, cell);
    }
    nn_find_seen(model, givens, seen_givens);
    nn_find_seen(model, placed, seen_placed);
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++) {
        nn_digits seen = placed[cell] ? seen_givens[cell] : seen_placed[cell];
        if ((nn_marks_of(puzzle, cell) | seen) != nn_all_digits(model->digits))
            return true;
    }
    return false;
}

/* To drop such a solution would turn a puzzle that fails its check into one that passes. */
static bool solution_is_wrong(const nonet_puzzle *puzzle, const struct nn_model *model) {
    const uint8_t *digits = nn_stored_solution(puzzle);
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
        if (digits[cell] && puzzle->cells[cell].given && digits[cell] != puzzle->cells[cell].given)
            return true;
    return !memchr(digits, 0, (size_t)nn_cell_count(puzzle)) && nn_find_broken(model, digits);
}

static const struct layer {
    unsigned flag;
    const char *name;
    bool (*is_present)(const nonet_puzzle *puzzle);
    bool (*matters)(const nonet_puzzle *puzzle, const struct nn_model *model); /* NULL if it always does. */
} layers[] = {
    {NN_CLUES, "jigsaw regions", nn_has_jigsaw_regions, NULL},
    {NN_UNREAD, "what was not understood", nn_has_unread, NULL},
    {NN_ENTRIES, "a player's entries", nn_has_entries, NULL},
    {NN_MARKS, "candidates", has_marks_anywhere, marks_say_more},
    {NN_NOTES, "a player's notes", nn_has_notes, NULL},
    {NN_STORED_SOLUTION, "the stored solution, which is wrong", has_doubtful_solution, solution_is_wrong},
};

nonet_status nn_find_needs(const nonet_puzzle *puzzle, unsigned asked, unsigned *needs) {
    *needs = 0;
    for (const struct layer *layer = layers; layer < layers + COUNT_OF(layers); layer++) {
        if (!(asked & layer->flag) || !layer->is_present(puzzle))
            continue;
        struct nn_model model = {0};
        if (layer->matters && nn_model_build(puzzle, &model))
            return NONET_ENOMEM;
        if (!layer->matters || layer->matters(puzzle, &model))
            *needs |= layer->flag;
        nn_model_free(&model);
    }
    return NONET_OK;
}

static nonet_status check_layers(const struct nn_format *format, const nonet_puzzle *puzzle,
                                 nonet_error *error) {
    /* A model or a picture shows a position, and is never read back as a game. */
    unsigned excused = format->holds & (NN_MODEL | NN_PICTURE) ? NN_PLAY | NN_STORED_SOLUTION : 0;
    unsigned needs;
    if (nn_find_needs(puzzle, ~(format->holds | excused), &needs))
        return nn_out_of_memory(error);
    if (needs & NN_UNREAD) {
        nonet_error consequence;
        nn_fail(&consequence, NONET_OK, ", which the %s format cannot hold", format->name);
        return nn_refuse_unread(puzzle, consequence.message, error);
    }
    for (const struct layer *layer = layers; layer < layers + COUNT_OF(layers); layer++)
        if (needs & layer->flag)
            return nn_fail(error, NONET_EUNSUPPORTED, "the %s format cannot hold %s", format->name,
                           layer->name);
    return NONET_OK;
}

/* ---- Rules and shapes ---- */

static nonet_status check_clues(const struct nn_format *format, const nonet_puzzle *puzzle,
                                nonet_error *error) {
    for (size_t i = 0; i < puzzle->clue_count; i++) {
        const struct nn_rule *rule = puzzle->clues[i].rule;
        if (!(format->holds & (nn_is_grid_rule(rule) ? NN_RULES : NN_CLUES)))
            return nn_fail(error, NONET_EUNSUPPORTED, "the %s format cannot hold the %s rule", format->name,
                           nn_rule_title(rule));
    }
    return NONET_OK;
}

static nonet_status check_box(const struct nn_format *format, const nonet_puzzle *puzzle, nonet_error *error) {
    int rows = puzzle->geometry.box_rows, columns = puzzle->geometry.box_columns;
    /* A box that is a whole row or column cannot be drawn. Formats that name rules can name it too. */
    bool can_be_shown = (rows > 1 && columns > 1) || format->holds & NN_RULES;
    if (nn_has_usual_box(puzzle) || (format->holds & NN_BOX && can_be_shown))
        return NONET_OK;
    return nn_fail(error, NONET_EUNSUPPORTED, "the %s format cannot hold %dx%d boxes", format->name, rows,
                   columns);
}

nonet_status nn_check_fit(const struct nn_format *format, const nonet_puzzle *puzzle, nonet_error *error) {
    int digits = puzzle->geometry.digits;
    if (!nn_is_one_grid(&puzzle->geometry) && !(format->holds & NN_OVERLAPS))
        return nn_fail(error, NONET_EUNSUPPORTED, "the %s format cannot hold overlapping grids", format->name);
    if (!nn_is_one_grid(&puzzle->geometry) && nn_has_jigsaw_regions(puzzle) &&
        !(format->holds & (NN_MODEL | NN_PICTURE)))
        return nn_fail(error, NONET_EUNSUPPORTED,
                       "the %s format cannot hold jigsaw regions in overlapping grids", format->name);
    if (digits < format->min_size || digits > format->max_size)
        return nn_fail(error, NONET_EUNSUPPORTED, "the %s format cannot hold a %dx%d grid", format->name,
                       digits, digits);
    return NONET_OK;
}

nonet_status nn_check_loss(const struct nn_format *format, const nonet_puzzle *puzzle, nonet_error *error) {
    nonet_status status = check_clues(format, puzzle, error);
    if (!status && format->check)
        status = format->check(format, puzzle, error);
    if (!status)
        status = check_layers(format, puzzle, error);
    return status ? status : check_box(format, puzzle, error);
}
