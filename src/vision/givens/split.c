/* Asks each cue in turn, and believes it if the givens that it leaves have one solution. */
#include "vision/givens/split.h"
#include "base/array.h"
#include "core/puzzle.h"
#include "vision/givens/cues.h"
#include "vision/givens/settle.h"

#include <stdlib.h>
#include <string.h>

static const struct cue {
    bool (*look)(const struct nn_game *game, bool swapped, float *votes);
    /* What it shows is no accident. If the givens then lack one solution, a later cue has more to find, or else
     * a digit or a rule was missed, and the player's entries must not make up for it. */
    bool is_firm;
} cues[] = {{nn_cue_of_shade, false},  {nn_cue_of_pen, true},   {nn_cue_of_tint, true},
            {nn_cue_of_weight, false}, {nn_cue_of_tone, false}, {nn_cue_of_black_print, false}};

struct split {
    struct nn_game game;
    struct nn_reading_trials trials;
    float votes[COUNT_OF(cues)][NN_READ_CELLS]; /* Those that are believed, and then the one on trial. */
    size_t believed;
    nonet_puzzle *puzzle; /* For the trials. */
    enum nn_kind_doubt trial_doubts[NN_READ_CELLS];

    bool is_entry[NN_READ_CELLS]; /* By the cues that are believed. */
    enum nn_kind_doubt doubts[NN_READ_CELLS];
};

/* Any cue can show that a digit is an entry. But one that marks only a few, as red marks mistakes, says little
 * about the rest: its votes for givens count as far as it finds the entries that the best cue does. */
static void add_up(const struct split *split, float *sums) {
    size_t count = split->believed + 1;
    const struct nn_game *game = &split->game;
    float found[COUNT_OF(cues)], most = 0;
    for (size_t i = 0; i < count; i++) {
        found[i] = 0.5F;
        for (int cell = 0; cell < game->cells; cell++)
            found[i] += game->digits[cell] && split->votes[i][cell] > 2;
        most = nn_most(most, found[i]);
    }
    for (int cell = 0; cell < game->cells; cell++) {
        sums[cell] = 0;
        for (size_t i = 0; i < count; i++) {
            float vote = split->votes[i][cell], share = found[i] / most;
            sums[cell] += vote > 0 ? vote : vote * share * share;
        }
        if (game->is_dazzled[cell] && most < 4) /* With more entries, there is a game going on. */
            sums[cell] = nn_least(sums[cell], 0.5F);
    }
}

/* Puts a cue on trial. Returns whether it sees anything, and if so, `is_proper` says whether the givens that it
 * leaves have one solution. */
static bool try_cue(struct split *split, const struct cue *cue, bool swapped, bool *is_proper) {
    float *votes = memset(split->votes[split->believed], 0, sizeof *split->votes), sums[NN_READ_CELLS];
    if (!cue->look(&split->game, swapped, votes))
        return false;
    add_up(split, sums);
    *is_proper = nn_settle_givens(&split->trials, &split->game, sums, split->puzzle, split->trial_doubts);
    return true;
}

static void believe(struct split *split) {
    const float *votes = split->votes[split->believed++];
    for (int cell = 0; cell < split->game.cells; cell++) {
        split->game.votes[cell] = nn_most(split->game.votes[cell], votes[cell]);
        split->is_entry[cell] = !split->puzzle->cells[cell].given;
        split->doubts[cell] = split->trial_doubts[cell];
    }
}

static bool leaves_too_many(const struct split *split) {
    return nn_count_givens(split->puzzle) > split->game.most_givens;
}

/* Late in a game the entries alone have one solution too, so that does not show which kind is which. */
static void weigh_cue(struct split *split, const struct cue *cue) {
    bool is_proper = false, is_seen = try_cue(split, cue, false, &is_proper), is_swapped = false;
    if (is_proper && !leaves_too_many(split)) {
        believe(split);
        return;
    }
    try_cue(split, cue, true, &is_swapped);
    if (is_swapped || (is_seen && (is_proper || cue->is_firm) && try_cue(split, cue, false, &is_proper)))
        believe(split);
}

nonet_status nn_split_givens(nonet_solver *solver, const struct nn_reading *reading, nonet_puzzle *puzzle,
                             enum nn_kind_doubt *doubts) {
    struct split *split = malloc(sizeof *split);
    if (!split)
        return NONET_ENOMEM;
    *split = (struct split){.trials = {solver, NN_WORK_FOR_A_VERDICT, NONET_OK}, .puzzle = puzzle};
    nn_begin_game(&split->game, reading, puzzle);
    for (size_t i = 0; i < COUNT_OF(cues); i++)
        weigh_cue(split, &cues[i]);
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++) {
        uint8_t digit = split->game.digits[cell];
        puzzle->cells[cell].given = split->is_entry[cell] ? 0 : digit;
        puzzle->cells[cell].entry = split->is_entry[cell] ? digit : 0;
        doubts[cell] = split->doubts[cell];
    }
    nonet_status status = split->trials.status;
    free(split);
    return status;
}
