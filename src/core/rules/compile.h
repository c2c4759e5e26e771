/* What the families of rules share: a compiler's input, and the checks and relations that several use. */
#ifndef NN_CORE_RULES_COMPILE_H
#define NN_CORE_RULES_COMPILE_H

#include "core/automaton.h"
#include "core/rules/descriptor.h"

/* One clue on its way into a model. */
struct nn_rule_use {
    struct nn_model *model;
    const nonet_puzzle *puzzle;
    const struct nn_clue *clue;
    /* At hand, since nearly every compiler needs them: the clue's cells, its nn_value_of, and the highest
     * digit. */
    const int *cells;
    int count, value, digits;
};

/* The clue's cells add up to its value, if it has one. */
void nn_compile_sum(const struct nn_rule_use *use);
/* Two lists of cells have the same sum. */
void nn_add_equal_sums(const struct nn_rule_use *use, const int *left, int left_count, const int *right,
                       int right_count);
/* Runs an automaton along the clue's cells. Its digits, length and value are filled in from the clue. */
void nn_run_along(const struct nn_rule_use *use, struct nn_automaton automaton);
/* A path that closes or crosses itself still has each of its cells once. Returns their number. */
int nn_list_cells_once(const struct nn_rule_use *use, int *cells);
/* Relates each cell to the one `gap` steps further on. */
void nn_relate_along(const struct nn_rule_use *use, int gap, nn_relation *allows, int value);
/* Any `modulus` cells in turn leave different remainders. */
void nn_take_remainders_by_turns(const struct nn_rule_use *use, int modulus);
/* For each inner cell, an automaton that reads both ends and then that cell, which must differ from them. Its
 * states are below 32 * 32. */
void nn_compare_with_ends(const struct nn_rule_use *use, nn_transition *step);

nonet_status nn_check_values(const struct nn_clue *clue, int low, int high, nonet_error *error);
/* Each value is a digit; the gap between two digits; a sum of the clue's cells. */
nonet_status nn_check_digits(const nonet_puzzle *puzzle, const struct nn_clue *clue, nonet_error *error);
nonet_status nn_check_gap(const nonet_puzzle *puzzle, const struct nn_clue *clue, nonet_error *error);
nonet_status nn_check_sum(const nonet_puzzle *puzzle, const struct nn_clue *clue, nonet_error *error);
/* For a rule that has no meaning on overlapping grids. */
nonet_status nn_check_one_grid(const nonet_puzzle *puzzle, const struct nn_clue *clue, nonet_error *error);

nonet_status nn_check_three_bands(const nonet_puzzle *puzzle, const struct nn_clue *clue, nonet_error *error);
/* An automaton reads no cell twice, so the first `count` cells of its path must differ. */
nonet_status nn_check_no_crossing(const nonet_puzzle *puzzle, const struct nn_clue *clue, int count,
                                  nonet_error *error);
/* Refuses a clue that would make the model huge, if it needs so many states at each cell. */
nonet_status nn_check_size(const nonet_puzzle *puzzle, const struct nn_clue *clue, int states,
                           nonet_error *error);

nn_relation nn_equal, nn_in_ratio, nn_at_least_apart;
/* The first digit is below the second by at least the value. */
nn_relation nn_below_by;
/* The first digit is x exactly if the second is y, where the value is 32 * x + y. */
nn_relation nn_both_or_neither;

#endif
