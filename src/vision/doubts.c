/* Lists the cells that were hard to read, and asks of each whether another reading gives another answer. */
#include "vision/doubts.h"
#include "core/puzzle.h"
#include "vision/trials.h"

#include <assert.h>

/* From this confidence on, the rules have done more than pick the least bad reading. */
static const float LIKELY = 0.5F;
/* A cell in doubt may show whatever has at least this chance. */
static const float POSSIBLE = 0.01F;

enum { MAY_BE_EMPTY = 1 };

/* The chances mean little for a cell that is covered, that looks like no digit at all, or whose print was
 * misread. */
static uint32_t possible_readings(const struct nn_cell_reading *seen, int digits, bool was_misread) {
    if (seen->hidden || seen->strange > 0.5F || was_misread)
        return nn_all_digits(digits) << 1 | MAY_BE_EMPTY;
    uint32_t readings = 0;
    for (int digit = 0; digit < NN_READINGS; digit++)
        if (seen->chances[digit] >= POSSIBLE)
            readings |= 1U << digit;
    return readings;
}

void nn_list_doubts(const struct nn_reading *reading, const nonet_puzzle *puzzle,
                    const float confidence[NN_READ_CELLS], const enum nn_kind_doubt *kinds,
                    struct nn_doubts *doubts) {
    assert(nn_cell_count(puzzle) == reading->geometry.cell_count);
    *doubts = (struct nn_doubts){0};
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++) {
        const struct nn_cell_reading *seen = &reading->cells[cell];
        int digit = nn_placed(puzzle, cell);
        /* A given that fits the rules gains in confidence, but one that was misread may fit them too. */
        bool looks_unsure = puzzle->cells[cell].given && seen->chances[digit] < NN_CONFIDENT;
        if (digit == seen->digit && confidence[cell] >= NN_CONFIDENT && !looks_unsure && !kinds[cell])
            continue;
        bool was_misread = puzzle->cells[cell].given && digit != seen->digit && confidence[cell] < LIKELY;
        doubts->is_listed[cell] = true;
        doubts->at[doubts->count++] = (nonet_doubt){
            .cell = cell,
            .confidence = confidence[cell],
            .other_readings = possible_readings(seen, puzzle->geometry.digits, was_misread) & ~(1U << digit),
            .by_rules = digit != seen->digit,
            .changes_answer = kinds[cell] == NN_KIND_CHANGES_ANSWER,
            .kind_is_unsure = kinds[cell] != NN_KIND_IS_SURE};
    }
}

bool nn_is_hard_to_read(const nonet_doubt *doubt) {
    return !doubt->kind_is_unsure || doubt->confidence < NN_CONFIDENT || doubt->by_rules;
}

/* The digits that a solution may have in the cell under its other readings. */
static nn_digits other_digits(const nonet_puzzle *puzzle, const nonet_doubt *doubt) {
    nn_digits digits = doubt->other_readings & MAY_BE_EMPTY ? nn_all_digits(puzzle->geometry.digits)
                                                            : doubt->other_readings >> 1;
    int placed = nn_placed(puzzle, doubt->cell);
    return placed ? digits & ~nn_digit(placed) : digits;
}

/* Two misread digits may fit together where neither fits alone. So all the doubtful givens are loosened at
 * once, each to the digits that it may be, and each in turn is then forbidden the digit that was read. Any
 * solution that is left differs from the known one. An empty cell needs no such trial: a further given adds no
 * solution. The player saw the true givens, so a clear entry that fits the known solution bears them out. */
static nonet_status weigh_givens(nonet_solver *solver, const nonet_puzzle *puzzle, const uint8_t *solution,
                                 struct nn_doubts *doubts) {
    nonet_puzzle *loose;
    nonet_status status = nonet_puzzle_copy(puzzle, &loose);
    if (status)
        return status;
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++) {
        bool is_kept = !doubts->is_listed[cell] && nn_placed(puzzle, cell) == solution[cell];
        nn_reset_cell(loose, cell, is_kept ? solution[cell] : 0);
    }
    nonet_doubt *end = doubts->at + doubts->count;
    for (const nonet_doubt *doubt = doubts->at; doubt < end; doubt++) {
        int given = puzzle->cells[doubt->cell].given;
        if (given)
            loose->cells[doubt->cell].candidates = other_digits(puzzle, doubt) | nn_digit(given);
    }
    struct nn_reading_trials trials = {solver, NN_WORK_FOR_A_VERDICT, NONET_OK};
    for (nonet_doubt *doubt = doubts->at; doubt < end; doubt++) {
        int given = puzzle->cells[doubt->cell].given;
        if (!given)
            continue;
        loose->cells[doubt->cell].candidates &= ~nn_digit(given);
        nonet_verdict verdict = nn_try(&trials, loose, 1, NULL);
        loose->cells[doubt->cell].candidates |= nn_digit(given);
        doubt->changes_answer |= verdict == NONET_SOLVED || verdict == NONET_STOPPED;
    }
    nonet_puzzle_free(loose);
    return trials.status;
}

/* Entries do not change the solution, but they do change whether the player is right. The player must not be
 * blamed for an entry that may well be right, nor be told that all is well where one plainly looks wrong. */
static void weigh_entries(const struct nn_reading *reading, const nonet_puzzle *puzzle, const uint8_t *solution,
                          struct nn_doubts *doubts) {
    for (nonet_doubt *doubt = doubts->at; doubt < doubts->at + doubts->count; doubt++) {
        const struct nn_cell_reading *seen = &reading->cells[doubt->cell];
        bool may_be_right_instead = other_digits(puzzle, doubt) & nn_digit(solution[doubt->cell]);
        bool looks_wrong = doubt->by_rules && seen->digit && seen->chances[seen->digit] >= NN_CONFIDENT &&
                           doubt->confidence < LIKELY;
        if (puzzle->cells[doubt->cell].entry)
            doubt->changes_answer |= may_be_right_instead || looks_wrong;
    }
}

/* Forgets the digits that only looked unsure, now that the rules have borne them out. They cannot bear out a
 * given that they chose themselves. */
static void drop_harmless(const nonet_puzzle *puzzle, struct nn_doubts *doubts) {
    size_t kept = 0;
    for (size_t i = 0; i < doubts->count; i++) {
        nonet_doubt doubt = doubts->at[i];
        bool is_chosen_given = doubt.by_rules && !puzzle->cells[doubt.cell].entry;
        if (doubt.confidence < NN_CONFIDENT || is_chosen_given || doubt.changes_answer || doubt.kind_is_unsure)
            doubts->at[kept++] = doubt;
        else
            doubts->is_listed[doubt.cell] = false;
    }
    doubts->count = kept;
}

nonet_status nn_weigh_doubts(nonet_solver *solver, const struct nn_reading *reading, const nonet_puzzle *puzzle,
                             const uint8_t *solution, struct nn_doubts *doubts) {
    weigh_entries(reading, puzzle, solution, doubts);
    nonet_status status = doubts->count ? weigh_givens(solver, puzzle, solution, doubts) : NONET_OK;
    drop_harmless(puzzle, doubts);
    return status;
}

void nn_json_doubts(struct nn_json_writer *json, const char *key, const struct nn_geometry *geometry,
                    const struct nn_doubts *doubts) {
    nn_json_begin_array(json, key);
    for (const nonet_doubt *doubt = doubts->at; doubt < doubts->at + doubts->count; doubt++) {
        nn_json_begin_object(json, NULL);
        nn_json_string(json, "cell", nn_name_cell(geometry, doubt->cell).text);
        nn_json_decimal(json, "confidence", doubt->confidence, 2);
        nn_json_bool(json, "by_rules", doubt->by_rules);
        nn_json_begin_array(json, "other_readings");
        for (int digit = 0; digit < NN_READINGS; digit++)
            if (doubt->other_readings >> digit & 1)
                nn_json_number(json, NULL, digit);
        nn_json_end_array(json);
        nn_json_bool(json, "changes_answer", doubt->changes_answer);
        if (doubt->kind_is_unsure)
            nn_json_bool(json, "kind_is_unsure", true);
        nn_json_end_object(json);
    }
    nn_json_end_array(json);
}
