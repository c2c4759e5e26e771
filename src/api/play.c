/* A player's moves. */
#include "api/combinations.h"
#include "base/array.h"
#include "base/error.h"
#include "core/extras.h"
#include "core/marks.h"
#include "core/model.h"
#include "core/public_step.h"

#include <nonet/play.h>
#include <nonet/solve.h>

#include <string.h>

/* How long to search for a second solution before marks are kept, to be safe. A move must not take long. */
enum { MOST_GUESSES = 200000 };

/* One move, and all that it needs to know. Nothing is left that can fail. */
struct turn {
    nonet_puzzle *puzzle;
    struct nn_model model; /* Only if the move uses the rules. */
    int cell, digit;
    bool marks_are_clues;
};

/* What "fill" gives each cell. Entries have no say in it, since they may be erased. */
static void find_full_candidates(const struct turn *turn, nn_digits *candidates) {
    const nonet_puzzle *puzzle = turn->puzzle;
    nn_digits seen[NN_MAX_CELLS];
    nn_find_seen_among(puzzle, &turn->model, NN_AMONG_GIVENS, seen);
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++) {
        int given = puzzle->cells[cell].given;
        candidates[cell] = given ? nn_digit(given) : nn_all_digits(puzzle->geometry.digits) & ~seen[cell];
    }
    nn_narrow_by_cages(puzzle, candidates);
}

/* ---- Whose marks are they? No format says, so the puzzle has to. ---- */

static bool marks_add_to_givens(const struct turn *turn) {
    nn_digits full[NN_MAX_CELLS];
    find_full_candidates(turn, full);
    for (int cell = 0; cell < nn_cell_count(turn->puzzle); cell++)
        if (full[cell] & ~nn_marks_of(turn->puzzle, cell))
            return true;
    return false;
}

static bool has_searched_enough(void *context, const nonet_result *so_far) {
    (void)context;
    return so_far->guesses > MOST_GUESSES;
}

static nonet_status judge_marks(struct turn *turn) {
    if (nn_notes_stand_for_candidates(turn->puzzle) || !marks_add_to_givens(turn))
        return NONET_OK;
    nonet_puzzle *givens;
    nonet_solver *solver = NULL;
    nonet_result result = NONET_RESULT;
    nonet_status status = nn_copy_as_read(turn->puzzle, &givens);
    if (!status)
        status = nonet_solver_new(NULL, &solver, NULL);
    if (!status) {
        nn_keep_only_givens(givens);
        status =
            nonet_solve(solver, givens, &NONET_SOLVE_OPTIONS(.stop = has_searched_enough), NULL, &result, NULL);
    }
    turn->marks_are_clues = result.verdict == NONET_MULTIPLE || result.verdict == NONET_STOPPED;
    nonet_solver_free(solver);
    nonet_puzzle_free(givens);
    return status;
}

/* ---- The moves ---- */

/* Leaves the cell's marks as they were before its entry. nn_marks_of explains the note. */
static void erase(nonet_puzzle *puzzle, int cell) {
    struct nn_cell *target = &puzzle->cells[cell];
    target->candidates = nn_marks_of(puzzle, cell);
    if (target->entry && target->candidates == nn_digit(target->entry) && target->notes == target->candidates)
        target->notes = 0;
    target->entry = 0;
}

static void enter(const struct turn *turn) {
    struct nn_cell *target = &turn->puzzle->cells[turn->cell];
    if (target->given)
        return;
    erase(turn->puzzle, turn->cell);
    target->entry = (uint8_t)turn->digit;
    if (turn->digit && target->candidates == nn_digit(turn->digit))
        target->notes |= target->candidates;
}

static void toggle_mark(const struct turn *turn) {
    struct nn_cell *target = &turn->puzzle->cells[turn->cell];
    nn_digits barred[NN_MAX_CELLS];
    nn_find_barred_marks(turn->puzzle, &turn->model, barred);
    if (!turn->digit || nn_placed(turn->puzzle, turn->cell) || barred[turn->cell] & nn_digit(turn->digit))
        return;
    if (nn_keeps_candidates(turn->puzzle))
        target->candidates ^= nn_digit(turn->digit);
    else
        target->notes ^= nn_digit(turn->digit);
}

static void set_all_notes(nonet_puzzle *puzzle, nn_digits notes) {
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
        puzzle->cells[cell].notes = puzzle->cells[cell].given ? 0 : notes;
}

static void fill_candidates(const struct turn *turn) {
    nonet_puzzle *puzzle = turn->puzzle;
    bool drops_notes = !nn_notes_stand_for_candidates(puzzle);
    nn_digits full[NN_MAX_CELLS];
    find_full_candidates(turn, full);
    for (struct turn each = {.puzzle = puzzle}; each.cell < nn_cell_count(puzzle); each.cell++) {
        struct nn_cell *target = &puzzle->cells[each.cell];
        if (target->given)
            continue;
        each.digit = target->entry;
        erase(puzzle, each.cell);
        target->candidates &= full[each.cell];
        if (drops_notes)
            target->notes = 0;
        enter(&each);
    }
    if (!nn_has_any_marks(puzzle))
        set_all_notes(puzzle, nn_all_digits(puzzle->geometry.digits));
}

static void drop_players_candidates(const struct turn *turn) {
    nonet_puzzle *puzzle = turn->puzzle;
    if (turn->marks_are_clues)
        return;
    if (nn_keeps_candidates(puzzle))
        set_all_notes(puzzle, 0);
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
        puzzle->cells[cell].candidates = nn_all_digits(puzzle->geometry.digits);
}

static void clear_marks(const struct turn *turn) {
    drop_players_candidates(turn);
    set_all_notes(turn->puzzle, 0);
}

/* A cell that holds an entry stays an entry, as in a photo of a game. */
static void correct_digit(const struct turn *turn) {
    struct nn_cell *target = &turn->puzzle->cells[turn->cell];
    drop_players_candidates(turn); /* They followed from the old givens. */
    if (target->entry && !target->given)
        enter(turn);
    else
        target->given = (uint8_t)turn->digit;
}

static void swap_given_and_entry(const struct turn *turn) {
    struct nn_cell *target = &turn->puzzle->cells[turn->cell];
    drop_players_candidates(turn);
    uint8_t given = target->given, entry = target->entry;
    erase(turn->puzzle, turn->cell);
    target->given = given ? 0 : entry;
    target->entry = given;
}

static void restart(const struct turn *turn) {
    for (int cell = 0; cell < nn_cell_count(turn->puzzle); cell++)
        erase(turn->puzzle, cell);
    clear_marks(turn);
    nn_drop_doubt_about_entries(turn->puzzle);
}

static const struct move {
    const char *name;
    void (*make)(const struct turn *turn);
    bool uses_rules;
    bool spares_clues; /* It drops marks, but only the player's. */
} moves[] = {
    {"enter", enter, .uses_rules = false},
    {"mark", toggle_mark, .uses_rules = true},
    {"fill", fill_candidates, .uses_rules = true},
    {"clear", clear_marks, .spares_clues = false},
    {"set", correct_digit, .spares_clues = true},
    {"swap", swap_given_and_entry, .spares_clues = true},
    {"unfill", drop_players_candidates, .spares_clues = true},
    {"restart", restart, .spares_clues = true},
};

static const struct move *find_move(const char *name) {
    for (size_t i = 0; i < COUNT_OF(moves); i++)
        if (!strcmp(moves[i].name, name))
            return &moves[i];
    return NULL;
}

nonet_status nonet_play(nonet_puzzle *puzzle, const char *move, int cell, int digit, nonet_error *error) {
    const struct move *found = find_move(move);
    if (!found)
        return nn_fail(error, NONET_EINVAL, "there is no move named '%.60s'", move);
    if (cell < 0 || cell >= nn_cell_count(puzzle))
        return nn_fail(error, NONET_EINVAL, "there is no cell %d", cell);
    if (digit < 0 || digit > puzzle->geometry.digits)
        return nn_fail(error, NONET_EINVAL, "there is no digit %d", digit);

    struct turn turn = {.puzzle = puzzle, .cell = cell, .digit = digit};
    bool must_judge = found->spares_clues && nn_has_any_marks(puzzle);
    nonet_status status = found->uses_rules || must_judge ? nn_model_of(puzzle, &turn.model, error) : NONET_OK;
    if (status)
        return status;
    if (must_judge && judge_marks(&turn))
        status = nn_out_of_memory(error);
    else
        found->make(&turn);
    nn_model_free(&turn.model);
    return status;
}

/* ---- The moves of a step ---- */

static void mend_mistake(struct turn *turn, const nonet_step *step) {
    turn->digit = 0;
    if (step->removed[turn->cell])
        enter(turn);
    else if (step->placed[turn->cell])
        turn->puzzle->cells[turn->cell].candidates |= nn_digit(step->placed[turn->cell]);
}

static void follow_step(struct turn *turn, const nonet_step *step, bool has_marks) {
    struct nn_cell *target = &turn->puzzle->cells[turn->cell];
    turn->digit = step->placed[turn->cell];
    if (turn->digit)
        enter(turn);
    else if (has_marks)
        target->candidates &= ~step->removed[turn->cell];
    else
        target->notes &= ~step->removed[turn->cell];
}

nonet_status nonet_play_step(nonet_puzzle *puzzle, const nonet_step *step, nonet_error *error) {
    const struct nn_geometry *theirs = &step->source->after->puzzle->geometry;
    if (theirs->cell_count != nn_cell_count(puzzle) || theirs->digits != puzzle->geometry.digits)
        return nn_fail(error, NONET_EINVAL, "the step is about a grid of another size");
    nonet_status status = step->steps_to_follow ? nonet_play(puzzle, "fill", 0, 0, error) : NONET_OK;
    if (status)
        return status;
    struct turn turn = {.puzzle = puzzle};
    bool is_mistake = !strcmp(step->technique, "mistake"), has_marks = nn_keeps_candidates(puzzle);
    for (turn.cell = 0; turn.cell < nn_cell_count(puzzle); turn.cell++)
        if (is_mistake)
            mend_mistake(&turn, step);
        else
            follow_step(&turn, step, has_marks);
    return NONET_OK;
}
