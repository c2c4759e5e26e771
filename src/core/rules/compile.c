/* The checks, compilers and relations that several families of rules use. */
#include "core/rules/compile.h"

#include "base/error.h"

#include <stdlib.h>

void nn_compile_sum(const struct nn_rule_use *use) {
    if (!use->clue->value_count)
        return;
    struct nn_sum sum = {.total = use->value};
    nn_add_terms(&sum, use->cells, use->count, 1);
    nn_add_sum(use->model, &sum);
}

void nn_add_equal_sums(const struct nn_rule_use *use, const int *left, int left_count, const int *right,
                       int right_count) {
    struct nn_sum sum = {0};
    nn_add_terms(&sum, left, left_count, 1);
    nn_add_terms(&sum, right, right_count, -1);
    nn_add_sum(use->model, &sum);
}

void nn_run_along(const struct nn_rule_use *use, struct nn_automaton automaton) {
    automaton.digits = use->digits;
    automaton.length = use->count;
    automaton.value = use->value;
    nn_add_automaton(use->model, use->cells, &automaton);
}

int nn_list_cells_once(const struct nn_rule_use *use, int *cells) {
    bool seen[NN_MAX_CELLS] = {0};
    int count = 0;
    for (int i = 0; i < use->count; i++) {
        if (!seen[use->cells[i]])
            cells[count++] = use->cells[i];
        seen[use->cells[i]] = true;
    }
    return count;
}

void nn_relate_along(const struct nn_rule_use *use, int gap, nn_relation *allows, int value) {
    for (int i = 0; i + gap < use->count; i++)
        nn_add_pair(use->model, use->cells[i], use->cells[i + gap], allows, value);
}

static bool of_other_remainders(int a, int b, int modulus) { return a % modulus != b % modulus; }
static bool of_one_remainder(int a, int b, int modulus) { return !of_other_remainders(a, b, modulus); }

/* With every remainder in every run of that length, the remainders repeat. */
void nn_take_remainders_by_turns(const struct nn_rule_use *use, int modulus) {
    for (int gap = 1; gap < modulus; gap++)
        nn_relate_along(use, gap, of_other_remainders, modulus);
    nn_relate_along(use, modulus, of_one_remainder, modulus);
}

/* The automata are small, and let the path cross itself. */
void nn_compare_with_ends(const struct nn_rule_use *use, nn_transition *step) {
    struct nn_automaton comparison = {
        .states = 32 * 32, .digits = use->digits, .length = 3, .value = use->value, .step = step};
    for (int i = 1; i + 1 < use->count; i++) {
        const int cells[] = {use->cells[0], use->cells[use->count - 1], use->cells[i]};
        if (cells[0] == cells[1] || cells[2] == cells[0] || cells[2] == cells[1])
            nn_add_digits(use->model, cells[2], 0);
        else
            nn_add_automaton(use->model, cells, &comparison);
    }
}

nonet_status nn_check_values(const struct nn_clue *clue, int low, int high, nonet_error *error) {
    for (int i = 0; i < clue->value_count; i++)
        if (clue->values[i] < low || clue->values[i] > high)
            return nn_fail(error, NONET_EINVAL, "%s has the value %d; here it must be from %d to %d",
                           clue->rule->name, clue->values[i], low, high);
    return NONET_OK;
}

nonet_status nn_check_digits(const nonet_puzzle *puzzle, const struct nn_clue *clue, nonet_error *error) {
    return nn_check_values(clue, 1, puzzle->geometry.digits, error);
}

nonet_status nn_check_gap(const nonet_puzzle *puzzle, const struct nn_clue *clue, nonet_error *error) {
    return nn_check_values(clue, 0, puzzle->geometry.digits - 1, error);
}

/* Only a sum that no digits at all could make is an error. One that the rules forbid has no solution. */
nonet_status nn_check_sum(const nonet_puzzle *puzzle, const struct nn_clue *clue, nonet_error *error) {
    return nn_check_values(clue, clue->cell_count, clue->cell_count * puzzle->geometry.digits, error);
}

nonet_status nn_check_one_grid(const nonet_puzzle *puzzle, const struct nn_clue *clue, nonet_error *error) {
    if (nn_is_one_grid(&puzzle->geometry))
        return NONET_OK;
    return nn_fail(error, NONET_EUNSUPPORTED, "%s needs a single grid; this puzzle has %d", clue->rule->name,
                   puzzle->geometry.grid_count);
}

nonet_status nn_check_three_bands(const nonet_puzzle *puzzle, const struct nn_clue *clue, nonet_error *error) {
    if (puzzle->geometry.digits % 3 == 0)
        return NONET_OK;
    return nn_fail(error, NONET_EUNSUPPORTED, "%s needs digits that make three equal bands; there are %d",
                   clue->rule->name, puzzle->geometry.digits);
}

nonet_status nn_check_no_crossing(const nonet_puzzle *puzzle, const struct nn_clue *clue, int count,
                                  nonet_error *error) {
    bool seen[NN_MAX_CELLS] = {0};
    for (int i = 0; i < count; i++) {
        if (seen[clue->cells[i]])
            return nn_fail(error, NONET_EUNSUPPORTED, "%s cannot pass through %s twice", clue->rule->name,
                           nn_name_cell(&puzzle->geometry, clue->cells[i]).text);
        seen[clue->cells[i]] = true;
    }
    return NONET_OK;
}

/* The cells of the rule's earlier clues count too, so that many large clues cannot do what one may not. */
nonet_status nn_check_size(const nonet_puzzle *puzzle, const struct nn_clue *clue, int states,
                           nonet_error *error) {
    enum { MOST_EDGES = 4000000 };
    int64_t cells = clue->cell_count;
    for (size_t i = 0; i < puzzle->clue_count; i++)
        cells += puzzle->clues[i].rule == clue->rule ? puzzle->clues[i].cell_count : 0;
    if (cells * states * puzzle->geometry.digits <= MOST_EDGES)
        return NONET_OK;
    return nn_fail(error, NONET_ELIMIT, "%s would make too large a model, with %d states at each of %d cells",
                   clue->rule->name, states, (int)cells);
}

bool nn_equal(int a, int b, int unused) {
    (void)unused;
    return a == b;
}

bool nn_in_ratio(int a, int b, int ratio) { return a == b * ratio || b == a * ratio; }

bool nn_below_by(int a, int b, int least) { return b - a >= least; }

bool nn_at_least_apart(int a, int b, int gap) { return abs(a - b) >= gap; }

bool nn_both_or_neither(int a, int b, int digits) { return (a == digits / 32) == (b == digits % 32); }
