/* What the board shows of a game. */
#include "base/error.h"
#include "core/marks.h"
#include "core/peers.h"
#include "core/verify.h"

#include <nonet/play.h>

/* A repeat in a unit blames just its two cells, and a rule that the others imply blames none. */
static bool is_filled_and_broken(const struct nn_model *model, const struct nn_constraint *constraint,
                                 const uint8_t *placed) {
    if (constraint->kind == NN_DISTINCT || constraint->implied)
        return false;
    for (int i = 0; i < constraint->cell_count; i++)
        if (!placed[nn_cells_of(model, constraint)[i]])
            return false;
    return !nn_is_kept(model, constraint, placed);
}

nonet_status nonet_look(const nonet_puzzle *puzzle, uint32_t *candidates, bool *clashes, nonet_error *error) {
    struct nn_model model;
    nonet_status status = nn_model_of(puzzle, &model, error);
    if (status)
        return status;
    uint8_t placed[NN_MAX_CELLS] = {0};
    nn_digits seen[NN_MAX_CELLS];
    for (int cell = 0; cell < model.cell_count; cell++)
        placed[cell] = (uint8_t)nn_placed(puzzle, cell);
    nn_find_seen(&model, placed, seen);
    nn_find_shown_candidates(puzzle, &model, candidates);
    for (int cell = 0; cell < model.cell_count; cell++)
        clashes[cell] = placed[cell] && seen[cell] & nn_digit(placed[cell]);
    for (size_t c = 0; c < model.count; c++) {
        const struct nn_constraint *constraint = &model.constraints[c];
        if (is_filled_and_broken(&model, constraint, placed))
            for (int i = 0; i < constraint->cell_count; i++)
                clashes[nn_cells_of(&model, constraint)[i]] = true;
    }
    nn_model_free(&model);
    return NONET_OK;
}

nonet_status nonet_look_at_marks(const nonet_puzzle *puzzle, uint32_t *marks, uint32_t *barred,
                                 nonet_error *error) {
    struct nn_model model;
    nonet_status status = nn_model_of(puzzle, &model, error);
    if (status)
        return status;
    nn_digits notes[NN_MAX_CELLS];
    nn_find_shown_candidates(puzzle, &model, marks);
    nn_find_shown_notes(puzzle, &model, notes);
    nn_find_barred_marks(puzzle, &model, barred);
    for (int cell = 0; cell < model.cell_count; cell++)
        marks[cell] = marks[cell] ? marks[cell] : notes[cell];
    nn_model_free(&model);
    return NONET_OK;
}

nonet_status nonet_peers(const nonet_puzzle *puzzle, int cell, bool *peers, nonet_error *error) {
    if (cell < 0 || cell >= nn_cell_count(puzzle))
        return nn_fail(error, NONET_EINVAL, "there is no cell %d", cell);
    struct nn_model model;
    nonet_status status = nn_model_of(puzzle, &model, error);
    if (status)
        return status;
    uint8_t alone[NN_MAX_CELLS] = {0};
    nn_digits seen[NN_MAX_CELLS];
    alone[cell] = 1;
    nn_find_seen(&model, alone, seen);
    for (int other = 0; other < model.cell_count; other++)
        peers[other] = seen[other];
    nn_model_free(&model);
    return NONET_OK;
}
