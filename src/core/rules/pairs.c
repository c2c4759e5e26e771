/* Clues between two cells. */
#include "base/array.h"
#include "base/error.h"
#include "core/rules/compile.h"

#include <stdlib.h>

static bool apart_by(int a, int b, int gap) { return abs(a - b) == gap; }

static void compile_difference(const struct nn_rule_use *use) {
    nn_add_pair(use->model, use->cells[0], use->cells[1], apart_by, use->value);
}

static enum nn_fit propose_difference(struct nn_proposal *proposal) {
    return nn_fit_if(apart_by(proposal->digits[0], proposal->digits[1], 1));
}

const struct nn_rule nn_difference = {
    .name = "difference",
    .title = "white dot",
    .aliases = "kropki whitedot",
    .summary = "Two cells differ by the value, 1 by default",
    .sentence = "Digits joined by a white dot differ by 1[, or by the number in it]."
                "< Not all possible white dots are necessarily given.>",
    .wording = "kropki|differ|consecutive + white dot "
               "/ dot|circle differ|#value + white kropki between side adjacent small n x "
               "/ dot 1 greater + white between "
               "/ kropki white + dot",
    .noun = "white dot[ of {value}]",
    .claim = "joins digits that differ by {value}",
    .shape = NN_TWO_CELLS,
    .most_values = 1,
    .usual_value = 1,
    .check = nn_check_gap,
    .compile = compile_difference,
    .setting = {.propose = propose_difference, .site = NN_ON_AN_EDGE, .negative = "nonconsecutive"},
    .depiction = {.sign = NN_SHOW_WHITE_DOT},
    .fpuzzles = {.key = "difference", .layout = NN_AS_CELLS},
    .iss_type = "whitedot",
    .sudokumaker_type = 200,
};

static void compile_ratio(const struct nn_rule_use *use) {
    nn_add_pair(use->model, use->cells[0], use->cells[1], nn_in_ratio, use->value);
}

static enum nn_fit propose_ratio(struct nn_proposal *proposal) {
    return nn_fit_if(nn_in_ratio(proposal->digits[0], proposal->digits[1], 2));
}

const struct nn_rule nn_ratio = {
    .name = "ratio",
    .title = "black dot",
    .aliases = "blackdot",
    .summary = "One is the value times the other, 2 by default",
    .sentence = "Of digits joined by a black dot, one is twice the other[, or so many times the other as the "
                "dot says].< Not all possible black dots are necessarily given.>",
    .wording = "kropki|ratio + black dot "
               "/ dot|circle ratio|#value + black kropki between side adjacent small time 1 n x",
    .noun = "black dot[ of {value}]",
    .claim = "joins a digit to {value} times that digit",
    .shape = NN_TWO_CELLS,
    .most_values = 1,
    .usual_value = 2,
    .check = nn_check_digits,
    .compile = compile_ratio,
    .setting = {.propose = propose_ratio, .site = NN_ON_AN_EDGE, .negative = "negative-ratio"},
    .depiction = {.sign = NN_SHOW_BLACK_DOT},
    .fpuzzles = {.key = "ratio", .layout = NN_AS_CELLS},
    .iss_type = "blackdot",
    .sudokumaker_type = 201,
};

static nonet_status check_x_or_v(const nonet_puzzle *puzzle, const struct nn_clue *clue, nonet_error *error) {
    int value = nn_value_of(puzzle, clue);
    return value == 5 || value == 10 ? NONET_OK : nn_fail(error, NONET_EINVAL, "xv must be X (10) or V (5)");
}

static enum nn_fit propose_xv(struct nn_proposal *proposal) {
    int sum = nn_proposed_sum(proposal, 0, 2);
    return sum == 5 || sum == 10 ? nn_fit_with_value(proposal, sum) : NN_MISFIT;
}

const struct nn_rule nn_xv = {
    .name = "xv",
    .title = "XV",
    .summary = "Two cells sum to 10 (X) or 5 (V)",
    .sentence =
        "Digits joined by X sum to 10, and by V to 5.< Not all possible Xs and Vs are necessarily given.>",
    .wording = "xv|x|v / x sum 10 + between adjacent side xv / v sum 5 + between adjacent side xv "
               "/ x v sum 5 10 + between adjacent side xv",
    .noun = "sum of {value}",
    .shape = NN_TWO_CELLS,
    .most_values = 1,
    .check = check_x_or_v,
    .compile = nn_compile_sum,
    .setting = {.propose = propose_xv, .site = NN_ON_AN_EDGE, .negative = "negative-xv"},
    .depiction = {.sign = NN_SHOW_ROMAN_NUMERAL},
    .fpuzzles = {.key = "xv", .layout = NN_AS_LETTER},
    .sudokumaker_type = 202,
};

static void compile_greater_than(const struct nn_rule_use *use) {
    nn_add_pair(use->model, use->cells[1], use->cells[0], nn_below_by, 1);
}

static enum nn_fit propose_greater_than(struct nn_proposal *proposal) {
    return nn_fit_if(proposal->digits[0] > proposal->digits[1]);
}

static const struct nn_rule greater_than = {
    .name = "greaterthan",
    .title = "greater-than",
    .aliases = "greater-than inequality",
    .summary = "The first cell is greater than the second",
    .sentence = "A sign between two cells points at the lower digit.",
    .wording = "sign + greater less "
               "/ sign point less + toward greater between adjacent 2 share edge "
               "/ sign greater|less + between adjacent 2",
    .noun = "greater-than sign",
    .claim = "points at the lower digit",
    .shape = NN_TWO_CELLS,
    .compile = compile_greater_than,
    .setting = {.propose = propose_greater_than, .site = NN_ON_AN_EDGE},
    .depiction = {.sign = NN_SHOW_INEQUALITY},
    .iss_type = "greaterthan",
};

static const struct nn_rule *const rules[] = {
    &nn_difference,
    &nn_ratio,
    &nn_xv,
    &greater_than,
};
const struct nn_family nn_pair_rules = {rules, COUNT_OF(rules)};
