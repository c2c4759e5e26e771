/* Rules and regions on their way into a puzzle, whatever the format. */
#include "format/clues.h"
#include "base/array.h"
#include "core/rules/known.h"

bool nn_accept_clue(nonet_reader *reader, struct nn_span place, nonet_status status, const nonet_error *error) {
    if (status == NONET_ENOMEM)
        reader->out_of_memory = true;
    if (status)
        nn_reject(reader, place, status == NONET_EINVAL ? NONET_ESYNTAX : status, "%s", error->message);
    return !status;
}

nonet_status nn_add_draft(nonet_puzzle *puzzle, const char *rule, const struct nn_clue_draft *draft,
                          nonet_error *error) {
    return nonet_puzzle_add_rule(puzzle, rule, draft->cells, draft->cell_count, draft->values,
                                 draft->value_count, error);
}

bool nn_add_named_rule(nonet_reader *reader, nonet_puzzle *puzzle, struct nn_span place, const char *name) {
    nonet_error error;
    return nn_accept_clue(reader, place, nonet_puzzle_add_rule(puzzle, name, NULL, 0, NULL, 0, &error), &error);
}

bool nn_add_clue(nonet_reader *reader, nonet_puzzle *puzzle, struct nn_span place, const char *rule,
                 const struct nn_clue_draft *draft) {
    nonet_error error;
    return nn_accept_clue(reader, place, nn_add_draft(puzzle, rule, draft, &error), &error);
}

bool nn_expect_cells(nonet_reader *reader, struct nn_span place, const nonet_puzzle *puzzle, int count,
                     const char *what) {
    if (count != nn_cell_count(puzzle))
        nn_reject(reader, place, NONET_ESYNTAX, "this %s is %s: it has %d cell%s, not %d", what,
                  count < nn_cell_count(puzzle) ? "cut short" : "damaged", count, nn_plural(count),
                  nn_cell_count(puzzle));
    return count == nn_cell_count(puzzle);
}

bool nn_parse_cell(struct nn_span text, int *row, int *column) {
    *row = nn_take_prefix(&text, "r") ? nn_take_number(&text) : -1;
    *column = nn_take_prefix(&text, "c") ? nn_take_number(&text) : -1;
    return *row >= 0 && *column >= 0 && nn_is_empty(text);
}

/* ---- Regions ---- */

/* Whether the regions are boxes of this height, however they are numbered. */
static bool are_boxes(const nonet_puzzle *puzzle, int rows) {
    int side = puzzle->geometry.digits, columns = side / rows;
    for (int cell = 0; cell < side * side; cell++) {
        int corner = cell - cell / side % rows * side - cell % side % columns;
        if (puzzle->cells[cell].region == NONET_NO_REGION ||
            puzzle->cells[cell].region != puzzle->cells[corner].region)
            return false;
    }
    return true;
}

nonet_status nn_settle_regions(nonet_puzzle *puzzle, nonet_error *error) {
    int side = puzzle->geometry.digits;
    if (nn_check_regions(puzzle, error))
        return NONET_EINVAL;
    for (int rows = 1; rows <= side && nn_is_one_grid(&puzzle->geometry); rows++)
        if (side % rows == 0 && are_boxes(puzzle, rows)) {
            puzzle->geometry.box_rows = rows;
            puzzle->geometry.box_columns = side / rows;
            for (int cell = 0; cell < side * side; cell++)
                puzzle->cells[cell].region = (uint8_t)nn_box_of(&puzzle->geometry, cell);
        }
    return NONET_OK;
}

/* ---- Rules that a format has spelt out ---- */

/* Whether a clue is one of the rule's units. If so, that unit's bit. */
static unsigned unit_bit(const nonet_puzzle *puzzle, const struct nn_clue *clue, const struct nn_rule *rule) {
    bool inside[NONET_MAX_CELLS] = {0};
    int unit[NONET_MAX_SIZE], digits = puzzle->geometry.digits;
    if (clue->cell_count != digits || clue->rule != &nn_extra_region)
        return 0;
    for (int i = 0; i < digits; i++)
        inside[clue->cells[i]] = true;
    for (int index = 0; nn_fixed_unit(puzzle, rule, index, unit); index++) {
        int shared = 0;
        for (int i = 0; i < digits; i++)
            shared += inside[unit[i]];
        if (shared == digits)
            return 1U << index;
    }
    return 0;
}

/* Replaces extra regions by the rule that they add up to. */
static nonet_status fold_units(nonet_puzzle *puzzle, const struct nn_rule *rule, nonet_error *error) {
    int unit[NONET_MAX_SIZE];
    unsigned found = 0;
    for (size_t i = 0; i < puzzle->clue_count; i++)
        found |= unit_bit(puzzle, &puzzle->clues[i], rule);
    if (!found || nn_fixed_unit(puzzle, rule, __builtin_popcount(found), unit))
        return NONET_OK;
    for (size_t i = puzzle->clue_count; i--;)
        if (unit_bit(puzzle, &puzzle->clues[i], rule))
            nn_remove_clue(puzzle, i);
    return nonet_puzzle_add_rule(puzzle, rule->name, NULL, 0, NULL, 0, error);
}

nonet_status nn_name_rules(nonet_puzzle *puzzle, nonet_error *error) {
    static const struct nn_rule *const rules[] = {&nn_windoku, &nn_falling_diagonal, &nn_rising_diagonal};
    nonet_status status = NONET_OK;
    /* Overlapping grids can have more windows than fold_units has bits. */
    for (size_t i = 0; !status && nn_is_one_grid(&puzzle->geometry) && i < COUNT_OF(rules); i++)
        status = fold_units(puzzle, rules[i], error);
    bool has_both = nn_uses_rule(puzzle, &nn_falling_diagonal) && nn_uses_rule(puzzle, &nn_rising_diagonal);
    if (status || !(has_both || nn_uses_rule(puzzle, &nn_diagonals)))
        return status;
    for (size_t i = puzzle->clue_count; i--;)
        if (puzzle->clues[i].rule == &nn_falling_diagonal || puzzle->clues[i].rule == &nn_rising_diagonal)
            nn_remove_clue(puzzle, i);
    return nonet_puzzle_add_rule(puzzle, nn_diagonals.name, NULL, 0, NULL, 0, error);
}
