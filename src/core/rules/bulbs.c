/* Thermometers and arrows: paths that start at a bulb. */
#include "base/array.h"
#include "base/error.h"
#include "core/rules/compile.h"

static void compile_thermometer(const struct nn_rule_use *use) {
    nn_relate_along(use, 1, nn_below_by, 1);
    /* Implied, but it lets the cells strike each other's digits at once, and tightens any sum over them. */
    for (int gap = 2; gap < use->count && use->count <= use->digits; gap++)
        nn_relate_along(use, gap, nn_below_by, gap);
}

static enum nn_fit propose_thermometer(struct nn_proposal *proposal) {
    const int *last = proposal->digits + proposal->count - 1;
    return nn_fit_if(last[-1] < last[0]);
}

static const struct nn_rule thermometer = {
    .name = "thermometer",
    .aliases = "thermo",
    .summary = "Digits rise from the bulb",
    .sentence = "Digits rise along a thermometer, from its bulb.",
    .wording = "thermo + shape "
               "/ thermo increase + bulb tip end round flat start move away toward shape circle grey line "
               "sequence maynot consecutive",
    .noun = "thermometer",
    .claim = "rises at every step",
    .shape = NN_PATH,
    .compile = compile_thermometer,
    .setting = {.propose = propose_thermometer, .site = NN_ALONG_A_PATH, .longest = 6},
    .depiction = {.sign = NN_SHOW_THERMOMETER},
    .fpuzzles = {.key = "thermometer",
                 .layout = NN_AS_LINES,
                 .sentence = "Digits rise along a grey thermometer, from its bulb."},
    .iss_type = "thermo",
    .sudokumaker_type = 300,
};

static void compile_slow_thermometer(const struct nn_rule_use *use) { nn_relate_along(use, 1, nn_below_by, 0); }

static const struct nn_rule slow_thermometer = {
    .name = "slowthermometer",
    .title = "slow thermometer",
    .aliases = "slowthermo",
    .summary = "Digits never fall from the bulb",
    .sentence = "Digits rise or stay the same along a dotted thermometer, from its bulb.",
    .wording = "slow thermo "
               "/ thermo nodecrease + slow increase stay same may mayrepeat bulb tip end round start move away "
               "#colour "
               "/ thermo increase stay same + slow may mayrepeat bulb tip end round start move away #colour",
    .noun = "slow thermometer",
    .claim = "rises, except where a digit may repeat",
    .shape = NN_PATH,
    .compile = compile_slow_thermometer,
    .depiction = {.sign = NN_SHOW_DOTTED_THERMOMETER},
    .fpuzzles = {.key = "slowthermometer",
                 .layout = NN_AS_LINES,
                 .label = "Slow Thermometer",
                 .colour = "#6495ED",
                 .sentence = "Digits rise or stay the same along a blue thermometer, from its bulb."},
};

static nonet_status check_bulb(const nonet_puzzle *puzzle, const struct nn_clue *clue, nonet_error *error) {
    int bulb = nn_value_of(puzzle, clue);
    if (bulb < 1 || bulb > 4)
        return nn_fail(error, NONET_EINVAL, "arrow has a bulb of %d cells; it must have from 1 to 4", bulb);
    if (bulb >= clue->cell_count)
        return nn_fail(error, NONET_EINVAL, "arrow has no cell beyond its bulb");
    if (bulb > 1 && puzzle->geometry.digits > 9)
        return nn_fail(error, NONET_EUNSUPPORTED, "an arrow's bulb of several cells needs digits of at most 9");
    return NONET_OK;
}

/* The value is the number of cells in the bulb, which reads as a decimal number. */
static void compile_arrow(const struct nn_rule_use *use) {
    int bulb = use->value;
    struct nn_sum sum = {0};
    for (int i = bulb - 1, weight = -1; i >= 0; i--, weight *= 10)
        nn_add_terms(&sum, use->cells + i, 1, weight);
    nn_add_terms(&sum, use->cells + bulb, use->count - bulb, 1);
    nn_add_sum(use->model, &sum);
}

static enum nn_fit propose_arrow(struct nn_proposal *proposal) {
    int missing = proposal->digits[0] - nn_proposed_sum(proposal, 1, proposal->count);
    return missing > 0 ? NN_UNFINISHED : nn_fit_if(missing == 0);
}

static const struct nn_rule arrow = {
    .name = "arrow",
    .summary = "The shaft sums to the number in the bulb",
    .sentence = "Digits along an arrow sum to the number in its bulb.",
    .wording = "arrow "
               "/ arrow sum|mayrepeat + circle bulb pill equal line round end start grey twodigit left "
               "right top bottom "
               "/ twodigit|pill circle|left|top + right bottom 2",
    .noun = "arrow",
    .claim = "adds up to its bulb",
    .shape = NN_PATH,
    .most_values = 1,
    .usual_value = 1,
    .check = check_bulb,
    .compile = compile_arrow,
    .setting = {.propose = propose_arrow, .site = NN_ALONG_A_PATH, .longest = 5},
    .depiction = {.sign = NN_SHOW_ARROW},
    .fpuzzles = {.key = "arrow", .layout = NN_AS_ARROW},
    .iss_type = "arrow",
    .sudokumaker_type = 408,
};

static nonet_status check_two_ends(const nonet_puzzle *puzzle, const struct nn_clue *clue, nonet_error *error) {
    (void)puzzle;
    if (clue->cell_count < 3)
        return nn_fail(error, NONET_EINVAL, "doublearrow has no cell between its ends");
    return NONET_OK;
}

static void compile_double_arrow(const struct nn_rule_use *use) {
    const int ends[] = {use->cells[0], use->cells[use->count - 1]};
    nn_add_equal_sums(use, use->cells + 1, use->count - 2, ends, 2);
}

static const struct nn_rule double_arrow = {
    .name = "doublearrow",
    .title = "double arrow",
    .summary = "The two ends sum to the same as the rest",
    .sentence = "Digits along a double arrow have the same sum as those in its two circles.",
    .wording = "double arrow "
               "/ line|arrow circle sum|samesum same|equal|samesum + double 2 end between mayrepeat #colour",
    .noun = "double arrow",
    .claim = "adds up to its two circles",
    .shape = NN_PATH,
    .check = check_two_ends,
    .compile = compile_double_arrow,
    .depiction = {.sign = NN_SHOW_DOUBLE_ARROW},
    .fpuzzles =
        {.key = "doublearrow",
         .layout = NN_AS_LINES,
         .label = "Double Arrow",
         .colour = "#A0A0A0",
         .sentence =
             "Digits along a thick grey line between two circles have the same sum as those in the circles."},
    .iss_type = "doublearrow",
    .sudokumaker_type = 409,
};

static const struct nn_rule *const rules[] = {&thermometer, &slow_thermometer, &arrow, &double_arrow};
const struct nn_family nn_bulb_rules = {rules, COUNT_OF(rules)};
