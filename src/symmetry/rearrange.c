/* Draws rearrangements, and disguises puzzles with them. */
#include "symmetry/rearrange.h"
#include "base/random.h"
#include "core/extras.h"
#include "core/rules/descriptor.h"

static void draw_order(uint8_t *order, int count, uint64_t *random) {
    for (int i = 0; i < count; i++) {
        int other = nn_random_below(random, i + 1);
        order[i] = (uint8_t)i;
        order[i] = order[other];
        order[other] = (uint8_t)i;
    }
}

/* An order of lines in which each group stays together. */
static void draw_lines(uint8_t *lines, int groups, int in_group, uint64_t *random) {
    uint8_t outer[NONET_MAX_SIZE], inner[NONET_MAX_SIZE];
    draw_order(outer, groups, random);
    for (int group = 0; group < groups; group++) {
        draw_order(inner, in_group, random);
        for (int i = 0; i < in_group; i++)
            *lines++ = (uint8_t)(outer[group] * in_group + inner[i]);
    }
}

void nn_draw_rearrangement(int box_rows, int box_columns, uint64_t *random, struct nn_rearrangement *out) {
    int side = box_rows * box_columns;
    uint8_t rows[NONET_MAX_SIZE] = {0}, columns[NONET_MAX_SIZE] = {0}, digits[NONET_MAX_SIZE];
    draw_lines(rows, box_columns, box_rows, random);
    draw_lines(columns, box_rows, box_columns, random);
    draw_order(digits, side, random);
    /* Boxes of one row or column add nothing to a Latin square. */
    bool may_transpose = box_rows == box_columns || box_rows == 1 || box_columns == 1;
    bool transposes = may_transpose && nn_random_below(random, 2);
    out->digit[0] = 0;
    for (int i = 0; i < side; i++) {
        out->digit[i + 1] = digits[i] + 1;
        for (int j = 0; j < side; j++)
            out->source[transposes ? j * side + i : i * side + j] = (uint16_t)(rows[i] * side + columns[j]);
    }
}

nonet_status nn_check_rearrangeable(const nonet_puzzle *puzzle, nonet_error *error) {
    if (!nn_is_one_grid(&puzzle->geometry))
        return nn_fail(error, NONET_EUNSUPPORTED, "grids that overlap cannot be rearranged");
    if (puzzle->clue_count)
        return nn_fail(error, NONET_EUNSUPPORTED, "rearranging the grid could break its %s rule",
                       nn_rule_title(puzzle->clues[0].rule));
    if (nn_has_jigsaw_regions(puzzle))
        return nn_fail(error, NONET_EUNSUPPORTED, "rearranging the grid would break up its jigsaw regions");
    return nn_is_in_doubt(puzzle) ? nn_refuse_unread(puzzle, ", so the grid cannot be rearranged", error)
                                  : NONET_OK;
}

/* ---- Disguises ---- */

static nn_digits rename_digits(const struct nn_rearrangement *rearrangement, nn_digits digits) {
    nn_digits renamed = 0;
    for (; digits; digits &= digits - 1)
        renamed |= nn_digit(rearrangement->digit[nn_lowest_digit(digits)]);
    return renamed;
}

static nonet_status rearrange(const struct nn_rearrangement *rearrangement, const nonet_puzzle *from,
                              nonet_puzzle *to) {
    const uint8_t *stored = nn_stored_solution(from);
    uint8_t solution[NONET_MAX_CELLS];
    for (int cell = 0; cell < nn_cell_count(to); cell++) {
        const struct nn_cell *source = &from->cells[rearrangement->source[cell]];
        to->cells[cell] = (struct nn_cell){.given = rearrangement->digit[source->given],
                                           .entry = rearrangement->digit[source->entry],
                                           .region = to->cells[cell].region,
                                           .candidates = rename_digits(rearrangement, source->candidates),
                                           .notes = rename_digits(rearrangement, source->notes)};
        solution[cell] = stored ? rearrangement->digit[stored[rearrangement->source[cell]]] : 0;
    }
    nonet_status status = stored ? nn_store_solution(to, solution) : NONET_OK;
    for (nonet_text_kind kind = NONET_TITLE; !status && kind <= NONET_RULES_TEXT; kind++)
        if (nonet_puzzle_text(from, kind))
            status = nonet_puzzle_set_text(to, kind, nonet_puzzle_text(from, kind));
    return status;
}

nonet_status nonet_shuffle(const nonet_puzzle *puzzle, uint64_t seed, nonet_puzzle **out, nonet_error *error) {
    *out = NULL;
    nonet_status status = nn_check_rearrangeable(puzzle, error);
    if (status)
        return status;
    struct nn_rearrangement rearrangement;
    nn_draw_rearrangement(puzzle->geometry.box_rows, puzzle->geometry.box_columns, &seed, &rearrangement);
    if (!nn_copy_as_read(puzzle, out) && !rearrange(&rearrangement, puzzle, *out))
        return NONET_OK;
    nonet_puzzle_free(*out);
    *out = NULL;
    return nn_out_of_memory(error);
}
