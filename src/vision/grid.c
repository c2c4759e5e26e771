/* Makes a puzzle of a reading, and decides whether that puzzle may be answered. */
#include "vision/grid.h"
#include "base/array.h"
#include "core/extras.h"
#include "core/puzzle.h"
#include "core/rules/descriptor.h"
#include "vision/choose.h"
#include "vision/trials.h"

#include <assert.h>
#include <stdio.h>

/* ---- Words ---- */

/* A refusal has more words than a warning, and either must fit a nonet_error. */
enum { MOST_NAMED = 12, MOST_NAMED_IN_REFUSAL = 7 };

/* Such as "r4c7 (3), r5c1 (empty)". */
struct cell_list {
    char text[MOST_NAMED * sizeof "r21c21 (empty), " + sizeof " and 999 more"];
};

static struct cell_list list_cells(const struct nn_grid *grid, bool (*is_wanted)(const nonet_doubt *),
                                   int most) {
    assert(most <= MOST_NAMED);
    struct cell_list list = {""};
    size_t length = 0;
    int count = 0;
    for (const nonet_doubt *doubt = grid->doubts.at; doubt < grid->doubts.at + grid->doubts.count; doubt++) {
        if (!is_wanted(doubt) || ++count > most)
            continue;
        int digit = nn_placed(grid->puzzle, doubt->cell);
        const char symbol[] = {digit ? grid->puzzle->symbols[digit - 1] : '\0', '\0'};
        length +=
            (size_t)snprintf(list.text + length, sizeof list.text - length, "%s%s (%s)", length ? ", " : "",
                             nn_name_cell(&grid->puzzle->geometry, doubt->cell).text, digit ? symbol : "empty");
    }
    if (count > most)
        snprintf(list.text + length, sizeof list.text - length, " and %d more", count - most);
    return list;
}

static bool is_as_seen(const nonet_doubt *doubt) { return !doubt->by_rules && nn_is_hard_to_read(doubt); }
static bool is_of_unsure_kind(const nonet_doubt *doubt) { return doubt->kind_is_unsure; }
static bool is_by_rules(const nonet_doubt *doubt) { return doubt->by_rules; }
static bool changes_answer(const nonet_doubt *doubt) { return doubt->changes_answer; }

static nonet_error *next_warning(struct nn_grid *grid) {
    assert(grid->warning_count < COUNT_OF(grid->warnings));
    return &grid->warnings[grid->warning_count++];
}

void nn_warn_of_grid(struct nn_grid *grid, const char *message) {
    nn_fail(next_warning(grid), NONET_OK, "%s", message);
}

static void warn_of_cells(struct nn_grid *grid, const char *words, bool (*is_wanted)(const nonet_doubt *)) {
    struct cell_list list = list_cells(grid, is_wanted, MOST_NAMED);
    if (*list.text)
        nn_fail(next_warning(grid), NONET_OK, "%s: %s", words, list.text);
}

/* ---- The digits ---- */

bool nn_rules_fit(const nonet_puzzle *rules, const struct nn_reading *reading) {
    return rules && nn_cell_count(rules) == reading->geometry.cell_count;
}

nonet_status nn_empty_puzzle(const struct nn_reading *reading, const nonet_puzzle *rules, nonet_puzzle **out) {
    bool fits = nn_rules_fit(rules, reading);
    nonet_status status = fits ? nn_copy_as_read(rules, out) : nn_puzzle_new(&reading->geometry, out);
    for (size_t i = 0; !status && !fits && rules && i < rules->clue_count; i++)
        if (nn_is_grid_rule(rules->clues[i].rule))
            status = nonet_puzzle_add_rule(*out, rules->clues[i].rule->name, NULL, 0, NULL, 0, NULL);
    if (!status && *reading->symbols)
        status = nonet_puzzle_set_symbols(*out, reading->symbols, NULL);
    for (int cell = 0; !status && cell < reading->geometry.cell_count; cell++)
        nn_reset_cell(*out, cell, 0);
    return status;
}

/* Puts every digit into the puzzle as a given, and finds how sure each is. */
static nonet_status choose_digits(nonet_solver *solver, const struct nn_reading *reading,
                                  struct nn_grid *grid) {
    nonet_verdict verdict;
    nonet_status status = nn_choose_by_rules(solver, reading, grid->puzzle, &verdict);
    for (int cell = 0; cell < reading->geometry.cell_count; cell++)
        grid->confidence[cell] = reading->cells[cell].chances[grid->puzzle->cells[cell].given];
    if (!status && verdict == NONET_UNIQUE)
        status = nn_confirm(solver, reading, grid->puzzle, grid->confidence);
    return status;
}

static nonet_status solve_givens(nonet_solver *solver, const nonet_puzzle *puzzle, uint8_t *solution,
                                 nonet_verdict *verdict) {
    nonet_puzzle *givens;
    nonet_status status = nonet_puzzle_copy(puzzle, &givens);
    if (status)
        return status;
    nn_keep_only_givens(givens);
    struct nn_reading_trials trials = {solver, NN_WORK_FOR_A_VERDICT, NONET_OK};
    *verdict = nn_try(&trials, givens, 2, solution);
    nonet_puzzle_free(givens);
    return trials.status;
}

/* A wrong entry leaves no reading with a solution, so the rules could not help with the givens until now. */
static nonet_status choose_givens_again(nonet_solver *solver, const struct nn_reading *reading,
                                        struct nn_grid *grid) {
    nonet_verdict verdict;
    nonet_status status = nn_choose_by_rules(solver, reading, grid->puzzle, &verdict);
    for (int cell = 0; cell < reading->geometry.cell_count; cell++)
        grid->confidence[cell] =
            nn_least(grid->confidence[cell], reading->cells[cell].chances[nn_placed(grid->puzzle, cell)]);
    return status;
}

/* Fills the puzzle with givens and entries. The verdict and the solution are those of the givens. */
static nonet_status fill_puzzle(nonet_solver *solver, const struct nn_reading *reading, struct nn_grid *grid,
                                uint8_t *solution, nonet_verdict *verdict) {
    enum nn_kind_doubt kinds[NN_READ_CELLS];
    nonet_status status = choose_digits(solver, reading, grid);
    if (!status)
        status = nn_split_givens(solver, reading, grid->puzzle, kinds);
    if (!status)
        status = solve_givens(solver, grid->puzzle, solution, verdict);
    if (!status && *verdict == NONET_NONE && nn_has_entries(grid->puzzle)) {
        status = choose_givens_again(solver, reading, grid);
        if (!status)
            status = solve_givens(solver, grid->puzzle, solution, verdict);
    }
    if (status)
        return status;
    for (int cell = 0; cell < reading->geometry.cell_count; cell++) {
        const struct nn_cell_reading *seen = &reading->cells[cell];
        grid->puzzle->cells[cell].notes = nn_placed(grid->puzzle, cell) ? 0 : seen->notes;
        /* A scrawl that reads as the right digit is that digit. */
        bool is_right_entry = *verdict == NONET_UNIQUE && grid->puzzle->cells[cell].entry == solution[cell];
        float most = is_right_entry ? 1 : 1 - seen->strange / 8;
        grid->confidence[cell] = seen->hidden ? 0 : nn_least(grid->confidence[cell], most);
    }
    nn_list_doubts(reading, grid->puzzle, grid->confidence, kinds, &grid->doubts);
    return NONET_OK;
}

/* ---- Whether it may be answered ---- */

static bool has_wrong_entry(const nonet_puzzle *puzzle, const uint8_t *solution) {
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
        if (puzzle->cells[cell].entry && puzzle->cells[cell].entry != solution[cell])
            return true;
    return false;
}

/* The mark keeps every call from answering the puzzle until its caller accepts the reading. */
static nonet_status mark_as_unsure(struct nn_grid *grid, const char *reason) {
    struct cell_list cells = list_cells(grid, changes_answer, MOST_NAMED_IN_REFUSAL);
    return nn_add_unread(grid->puzzle, NONET_UNREAD_DIGIT, true, "%s%s%s", reason,
                         *cells.text ? ": look at " : "", cells.text);
}

/* A setter's givens have one solution. If those that were read do not, a digit was misread or missed, or the
 * puzzle has rules that were not read, and any of the doubts may be the cause. */
static nonet_status mark_as_improper(struct nn_grid *grid, nonet_verdict verdict) {
    for (size_t i = 0; i < grid->doubts.count; i++)
        grid->doubts.at[i].changes_answer = true;
    bool has_several = verdict == NONET_MULTIPLE;
    nn_warn_of_grid(grid, has_several ? "as read, the grid has several solutions; compare it with the picture"
                                      : "as read, the grid has no solution; compare it with the picture");
    return mark_as_unsure(grid, has_several ? "the givens read from the picture have several solutions"
                                            : "the givens read from the picture have no solution");
}

/* The verdict and the solution are those of the givens. */
static nonet_status judge(struct nn_grid *grid, nonet_verdict verdict, const uint8_t *solution) {
    if (verdict == NONET_STOPPED)
        return mark_as_unsure(grid, "the givens read from the picture could not be shown to have one solution");
    if (verdict != NONET_UNIQUE)
        return mark_as_improper(grid, verdict);
    /* The entry is not named, since a hint gives that away only by degrees. */
    if (has_wrong_entry(grid->puzzle, solution))
        nn_warn_of_grid(
            grid,
            "as read, the givens can be solved, but a player's entry is wrong; compare it with the picture");
    bool for_entry = false;
    for (const nonet_doubt *doubt = grid->doubts.at; doubt < grid->doubts.at + grid->doubts.count; doubt++) {
        if (doubt->changes_answer && (doubt->kind_is_unsure || !grid->puzzle->cells[doubt->cell].entry))
            return mark_as_unsure(grid, "the answer depends on what is hard to read in the picture");
        for_entry |= doubt->changes_answer;
    }
    return for_entry ? mark_as_unsure(grid, NN_DOUBT_ABOUT_ENTRIES) : NONET_OK;
}

nonet_status nn_make_grid(nonet_solver *solver, const struct nn_reading *reading, const nonet_puzzle *rules,
                          struct nn_grid *grid) {
    grid->mesh = reading->mesh;
    nonet_status status = nn_empty_puzzle(reading, rules, &grid->puzzle);
    uint8_t solution[NN_READ_CELLS];
    nonet_verdict verdict = NONET_STOPPED;
    if (!status)
        status = fill_puzzle(solver, reading, grid, solution, &verdict);
    if (!status && verdict == NONET_UNIQUE)
        status = nn_weigh_doubts(solver, reading, grid->puzzle, solution, &grid->doubts);
    if (status)
        return status;
    warn_of_cells(grid, "hard to read", is_as_seen);
    warn_of_cells(grid, "hard to read, and chosen to fit the rules", is_by_rules);
    warn_of_cells(grid, "hard to tell whether given or entered", is_of_unsure_kind);
    return judge(grid, verdict, solution);
}
