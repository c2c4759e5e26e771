/* Clues that add, multiply or count the digits of a group. */
#include "base/array.h"
#include "base/error.h"
#include "core/automaton.h"
#include "core/rules/compile.h"

#include <stdlib.h>

static nonet_status require_value(const struct nn_clue *clue, int low, int high, nonet_error *error) {
    if (!clue->value_count)
        return nn_fail(error, NONET_EINVAL, "%s needs a value", clue->rule->name);
    struct nn_clue first_only = *clue;
    first_only.value_count = 1;
    return nn_check_values(&first_only, low, high, error);
}

/* ---- Sums ---- */

/* Of a clue's factors together, without their signs. The solvers may then add up all the clues in an int. */
enum { MOST_WEIGHT = 10000 };

static int factor_of(const struct nn_clue *clue, int index) {
    return clue->value_count > 1 ? clue->values[1 + index] : 1;
}

static nonet_status check_factors(const nonet_puzzle *puzzle, const struct nn_clue *clue, nonet_error *error) {
    if (clue->value_count > 1 && clue->value_count != 1 + clue->cell_count)
        return nn_fail(error, NONET_EINVAL, "sumcage takes its sum, and then no factor or one for each cell");
    int64_t positive = 0, negative = 0, highest = puzzle->geometry.digits;
    for (int i = 0; i < clue->cell_count; i++)
        *(factor_of(clue, i) > 0 ? &positive : &negative) += factor_of(clue, i);
    if (positive - negative > MOST_WEIGHT)
        return nn_fail(error, NONET_ELIMIT, "sumcage has factors that come to more than %d", MOST_WEIGHT);
    return require_value(clue, (int)(positive + negative * highest), (int)(positive * highest + negative),
                         error);
}

static void compile_sum_cage(const struct nn_rule_use *use) {
    struct nn_sum sum = {.total = use->value};
    for (int i = 0; i < use->count; i++)
        nn_add_terms(&sum, use->cells + i, 1, factor_of(use->clue, i));
    nn_add_sum(use->model, &sum);
}

/* A path, since the factors go by the order of the cells, and a cell may count twice. */
static const struct nn_rule sum_cage = {
    .name = "sumcage",
    .title = "sum cage",
    .aliases = "sum",
    .summary = "They sum to the first value; any others are their factors",
    .sentence = "Digits in a cage marked + sum to its number, and may repeat.",
    .wording = "sum cage "
               "/ cage mayrepeat + sum small top left corner equal dashed outline "
               "/ cage sum + small top left corner equal dashed outline ?sumcage",
    .noun = "sum of {value}",
    .shape = NN_PATH,
    .most_values = NONET_MAX_CELLS,
    .check = check_factors,
    .compile = compile_sum_cage,
    .depiction = {.sign = NN_SHOW_CAGE, .tag = "+"},
    .iss_type = "sum",
};

/* ---- Products ---- */

enum { LARGEST_PRODUCT = 1000000000, MOST_DIVISORS = 1344 }; /* No number up to the first has more. */

struct divisors {
    int count, rising[MOST_DIVISORS];
};

static void list_divisors(int number, struct divisors *divisors) {
    divisors->count = 0;
    for (int small = 1; small * small <= number; small++)
        if (number % small == 0)
            divisors->rising[divisors->count++] = small;
    for (int i = divisors->count; i--;)
        if (number / divisors->rising[i] != divisors->rising[i])
            divisors->rising[divisors->count++] = number / divisors->rising[i];
}

static nonet_status check_product(const nonet_puzzle *puzzle, const struct nn_clue *clue, nonet_error *error) {
    nonet_status status = require_value(clue, 1, LARGEST_PRODUCT, error);
    if (status)
        return status;
    struct divisors divisors;
    list_divisors(clue->values[0], &divisors);
    return nn_check_size(puzzle, clue, divisors.count, error);
}

static int compare_numbers(const void *first, const void *second) {
    return *(const int *)first - *(const int *)second;
}

/* The state is the product so far, as its place among the divisors. */
static int step_product(const struct nn_automaton *cage, int state, int index, int digit) {
    const struct divisors *divisors = cage->context;
    int missing = cage->value / divisors->rising[state];
    if (missing % digit || (index + 1 == cage->length && missing != digit))
        return NN_REJECT;
    int product = divisors->rising[state] * digit;
    const int *found =
        bsearch(&product, divisors->rising, (size_t)divisors->count, sizeof product, compare_numbers);
    return (int)(found - divisors->rising);
}

static void compile_product_cage(const struct nn_rule_use *use) {
    struct divisors divisors;
    list_divisors(use->value, &divisors);
    nn_run_along(use,
                 (struct nn_automaton){.states = divisors.count, .step = step_product, .context = &divisors});
}

static const struct nn_rule product_cage = {
    .name = "productcage",
    .title = "product cage",
    .aliases = "product",
    .summary = "They multiply to the value",
    .sentence = "Digits in a cage marked x multiply to its number, and may repeat.",
    .wording = "product cage "
               "/ cage product + mayrepeat small top left corner equal dashed outline #value "
               "/ region|line product + mayrepeat #value ?productcage",
    .noun = "product of {value}",
    .claim = "needs digits that multiply to {value}",
    .shape = NN_GROUP,
    .most_values = 1,
    .check = check_product,
    .compile = compile_product_cage,
    .depiction = {.sign = NN_SHOW_CAGE, .tag = "x"},
};

/* ---- Lunchboxes ---- */

enum { BEFORE, AFTER, INSIDE }; /* Inside, add the sum so far. */

static nonet_status check_lunchbox(const nonet_puzzle *puzzle, const struct nn_clue *clue, nonet_error *error) {
    int digits = puzzle->geometry.digits, spare = digits - clue->cell_count;
    if (clue->cell_count < 2 || spare < 0)
        return nn_fail(error, NONET_EINVAL, "lunchbox takes from 2 to %d cells", digits);
    nonet_status status = require_value(clue, 0, digits * (digits + 1) / 2, error);
    if (!status)
        status = nn_check_no_crossing(puzzle, clue, clue->cell_count, error);
    int crusts = (spare + 1) * (spare + 2) / 2; /* The pairs that leave room for the other digits. */
    return status ? status : nn_check_size(puzzle, clue, crusts * (INSIDE + 1 + clue->values[0]), error);
}

/* The automaton starts by guessing the two crusts. A state is the guess + the number of guesses * the stage. */
static int step_lunchbox(const struct nn_automaton *box, int state, int index, int digit) {
    int guess = state % box->starts, stage = state / box->starts;
    int lowest = guess / box->digits + 1, highest = guess % box->digits + 1;
    if (highest - lowest + 1 < box->length || digit < lowest || digit > highest)
        return NN_REJECT;
    if (digit == lowest || digit == highest) {
        if (stage != BEFORE && stage != INSIDE + box->value)
            return NN_REJECT;
        stage = stage == BEFORE ? INSIDE : AFTER;
    } else if (stage >= INSIDE) {
        stage += digit;
    }
    bool fits = index + 1 < box->length ? stage <= INSIDE + box->value : stage == AFTER;
    return fits ? guess + box->starts * stage : NN_REJECT;
}

static void compile_lunchbox(const struct nn_rule_use *use) {
    int guesses = use->digits * use->digits;
    nn_add_distinct(use->model, use->cells, use->count);
    nn_run_along(use, (struct nn_automaton){.states = guesses * (INSIDE + use->value + 1),
                                            .starts = guesses,
                                            .step = step_lunchbox});
}

static const struct nn_rule lunchbox = {
    .name = "lunchbox",
    .summary = "No repeat, and the sum between the lowest and highest",
    .sentence =
        "Digits in a cage marked L differ. Along its line, those between the lowest and the highest sum to "
        "its number.",
    .wording = "lunchbox + cage "
               "/ lunchbox|cage sum|sandwich between less greater + norepeat small top left corner equal line "
               "/ lunchbox norepeat",
    .noun = "lunchbox of {value}",
    .claim = "has {value} between its lowest and highest digit",
    .shape = NN_PATH,
    .most_values = 1,
    .check = check_lunchbox,
    .compile = compile_lunchbox,
    .depiction = {.sign = NN_SHOW_CAGE_WITH_LINE, .tag = "L"},
    .iss_type = "lunchbox",
};

/* ---- Counting circles ---- */

static nonet_status check_circles(const nonet_puzzle *puzzle, const struct nn_clue *clue, nonet_error *error) {
    return nn_check_size(puzzle, clue, puzzle->geometry.digits, error);
}

/* The state is how often the digit `value` has come. */
static int step_count(const struct nn_automaton *circles, int state, int index, int digit) {
    int count = state + (digit == circles->value);
    bool fits = index + 1 < circles->length ? count <= circles->value : count == 0 || count == circles->value;
    return fits ? count : NN_REJECT;
}

static void compile_counting_circles(const struct nn_rule_use *use) {
    struct nn_automaton counter = {.digits = use->digits, .length = use->count, .step = step_count};
    for (counter.value = 1; counter.value <= use->digits; counter.value++) {
        counter.states = counter.value + 1;
        nn_add_automaton(use->model, use->cells, &counter);
    }
}

static const struct nn_rule counting_circles = {
    .name = "countingcircles",
    .title = "counting circles",
    .summary = "Each digit says how many of the cells hold it",
    .sentence = "A digit in a ring says how many rings hold that digit.",
    .wording = "count circle "
               "/ circle count|time + same equal n x include itself sum "
               "/ circle n|x + time ?countingcircles",
    .noun = "set of counting circles",
    .claim = "holds each of its digits as often as that digit says",
    .shape = NN_GROUP,
    .check = check_circles,
    .compile = compile_counting_circles,
    .depiction = {.sign = NN_SHOW_RINGS},
    .iss_type = "countingcircles",
};

static const struct nn_rule *const rules[] = {&sum_cage, &product_cage, &lunchbox, &counting_circles};
const struct nn_family nn_arithmetic_rules = {rules, COUNT_OF(rules)};
