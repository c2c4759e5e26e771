/* Clues on one cell. */
#include "base/array.h"
#include "base/error.h"
#include "core/rules/compile.h"
#include "core/rules/waiver.h"

static nonet_status check_listed_digits(const nonet_puzzle *puzzle, const struct nn_clue *clue,
                                        nonet_error *error) {
    if (!clue->value_count)
        return nn_fail(error, NONET_EINVAL, "digits lists no digit");
    return nn_check_digits(puzzle, clue, error);
}

static void compile_listed_digits(const struct nn_rule_use *use) {
    nn_digits digits = 0;
    for (int i = 0; i < use->clue->value_count; i++)
        digits |= nn_digit(use->clue->values[i]);
    nn_add_digits(use->model, use->cells[0], digits);
}

const struct nn_rule nn_listed_digits = {
    .name = "digits",
    .title = "listed digits",
    .summary = "The cell takes one of the listed digits",
    .sentence = "A cell with small digits takes one of them.",
    .noun = "list of digits",
    .shape = NN_ONE_CELL,
    .most_values = NONET_MAX_SIZE,
    .check = check_listed_digits,
    .compile = compile_listed_digits,
    .depiction = {.sign = NN_SHOW_SMALL_DIGITS},
    .fpuzzles = {.label = "Given Pencil Marks", .colour = "#606060"},
};

static const nn_digits odd_digits = 0x55555555U;

static void compile_odd(const struct nn_rule_use *use) { nn_add_digits(use->model, use->cells[0], odd_digits); }

static enum nn_fit propose_odd(struct nn_proposal *proposal) { return nn_fit_if(proposal->digits[0] % 2 == 1); }

static const struct nn_rule odd = {
    .name = "odd",
    .summary = "The digit is odd",
    .sentence = "A digit on a grey disc is odd.",
    .wording = "odd + even / odd circle + #colour bare large / odd #colour ?odd",
    .noun = "grey disc",
    .claim = "holds an odd digit",
    .shape = NN_ONE_CELL,
    .compile = compile_odd,
    .setting = {.propose = propose_odd, .site = NN_IN_A_CELL},
    .depiction = {.sign = NN_SHOW_GREY_DISC},
    .fpuzzles = {.key = "odd", .layout = NN_AS_CELL},
    .sudokumaker_type = 101,
};

static void compile_even(const struct nn_rule_use *use) {
    nn_add_digits(use->model, use->cells[0], ~odd_digits);
}

static enum nn_fit propose_even(struct nn_proposal *proposal) {
    return nn_fit_if(proposal->digits[0] % 2 == 0);
}

static const struct nn_rule even = {
    .name = "even",
    .summary = "The digit is even",
    .sentence = "A digit on a grey square is even.",
    .wording = "even + odd / even square + #colour large / even #colour ?even",
    .noun = "grey square",
    .claim = "holds an even digit",
    .shape = NN_ONE_CELL,
    .compile = compile_even,
    .setting = {.propose = propose_even, .site = NN_IN_A_CELL},
    .depiction = {.sign = NN_SHOW_GREY_SQUARE},
    .fpuzzles = {.key = "even", .layout = NN_AS_CELL},
    .sudokumaker_type = 100,
};

static bool has_same_clue(const struct nn_rule_use *use, int cell) {
    const struct nn_rule *rule = use->clue->rule;
    return nn_has_clue_at(use->puzzle, rule, cell) || nn_has_clue_at(use->puzzle, nn_waiver_of(rule), cell);
}

static void compare_with_neighbours(const struct nn_rule_use *use, bool is_lower) {
    static const nonet_place steps[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    int cell = use->cells[0];
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        int other = nn_cell_beside(&use->puzzle->geometry, cell, steps[i].row, steps[i].column);
        if (other != NN_NO_CELL && !has_same_clue(use, other))
            nn_add_pair(use->model, is_lower ? cell : other, is_lower ? other : cell, nn_below_by, 1);
    }
}

static void compile_minimum(const struct nn_rule_use *use) { compare_with_neighbours(use, true); }

static const struct nn_rule minimum = {
    .name = "minimum",
    .summary = "Below each neighbour that lacks the same mark",
    .sentence = "A shaded digit is lower than each neighbour from which an arrowhead points at it.",
    .wording = "minimum|fortress + maximum "
               "/ #colour|minimum|arrow less + adjacent orthogonal surround 4 arrow point inward square "
               "fortress sign",
    .noun = "minimum cell",
    .claim = "is lower than its neighbours",
    .shape = NN_ONE_CELL,
    .compile = compile_minimum,
    .depiction = {.sign = NN_SHOW_INWARD_ARROWHEADS},
    .fpuzzles = {.key = "minimum", .layout = NN_AS_CELL},
    .sudokumaker_type = 103,
};

static void compile_maximum(const struct nn_rule_use *use) { compare_with_neighbours(use, false); }

static const struct nn_rule maximum = {
    .name = "maximum",
    .summary = "Above each neighbour that lacks the same mark",
    .sentence = "A shaded digit is higher than each neighbour that its arrowheads point at.",
    .wording = "maximum|fortress + minimum "
               "/ #colour|maximum|arrow greater + adjacent orthogonal surround 4 arrow point out square "
               "fortress sign",
    .noun = "maximum cell",
    .claim = "is higher than its neighbours",
    .shape = NN_ONE_CELL,
    .compile = compile_maximum,
    .depiction = {.sign = NN_SHOW_OUTWARD_ARROWHEADS},
    .fpuzzles = {.key = "maximum", .layout = NN_AS_CELL},
    .sudokumaker_type = 102,
};

static const struct nn_rule *const rules[] = {
    &nn_listed_digits, &odd, &even, &minimum, &maximum,
};
const struct nn_family nn_cell_rules = {rules, COUNT_OF(rules)};
