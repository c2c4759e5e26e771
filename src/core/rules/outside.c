/* Clues that stand outside the grid. One without a value says nothing. */
#include "base/array.h"
#include "core/automaton.h"
#include "core/rules/compile.h"

#include <string.h>

/* The sum of a long diagonal tells a player next to nothing. */
static enum nn_fit propose_little_killer(struct nn_proposal *proposal) {
    if (3 * proposal->count > 2 * proposal->size + 1)
        return NN_MISFIT;
    return nn_fit_with_value(proposal, nn_proposed_sum(proposal, 0, proposal->count));
}

static const struct nn_rule little_killer = {
    .name = "littlekillersum",
    .title = "little killer",
    .aliases = "littlekiller",
    .summary = "A diagonal sums to the value",
    .sentence = "A number with an arrow is the sum of the diagonal that it points along.",
    .wording =
        "littlekiller|diagonal + outside "
        "/ diagonal|littlekiller sum|mayrepeat + outside arrow point direction small equal include #value",
    .noun = "little killer[ of {value}]",
    .shape = NN_GROUP,
    .most_values = 1,
    .check = nn_check_sum,
    .compile = nn_compile_sum,
    .setting = {.propose = propose_little_killer, .site = NN_BESIDE_A_DIAGONAL},
    .depiction = {.sign = NN_SHOW_NUMBER_WITH_ARROW},
    .fpuzzles = {.key = "littlekillersum", .layout = NN_AS_DIAGONAL},
    .sudokumaker_type = 500,
};

static nonet_status check_line_sum(const nonet_puzzle *puzzle, const struct nn_clue *clue, nonet_error *error) {
    int digits = puzzle->geometry.digits;
    return nn_check_values(clue, 0, digits * (digits + 1) / 2, error);
}

static void read_line(const struct nn_rule_use *use, int states, nn_transition *step) {
    if (use->clue->value_count)
        nn_run_along(use, (struct nn_automaton){.states = states, .step = step});
}

/* Whether so many different digits, from `low` to `high`, can add up to this. */
static bool can_make(int sum, int count, int low, int high) {
    int spread = count * (count - 1) / 2;
    return sum >= count * low + spread && sum <= count * high - spread;
}

/* The states of a sandwich. Inside it, add the digits so far, as a set; or on a grid with too many sets, their
 * sum. */
enum { BEFORE, AFTER, INSIDE, LARGEST_WITH_SETS = 10 };

static int sum_of(nn_digits digits) {
    int sum = 0;
    for (; digits; digits &= digits - 1)
        sum += nn_lowest_digit(digits);
    return sum;
}

static int step_inside(const struct nn_automaton *clue, int filling, int digit) {
    bool as_set = clue->digits <= LARGEST_WITH_SETS;
    int sum = as_set ? sum_of((nn_digits)filling) : filling;
    if (digit == 1 || digit == clue->digits)
        return sum == clue->value ? AFTER : NN_REJECT;
    if (sum + digit > clue->value || (as_set && (nn_digits)filling & nn_digit(digit)))
        return NN_REJECT;
    return INSIDE + filling + (as_set ? (int)nn_digit(digit) : digit);
}

static int step_sandwich(const struct nn_automaton *clue, int state, int index, int digit) {
    bool crust = digit == 1 || digit == clue->digits;
    int next = state;
    if (state >= INSIDE)
        next = step_inside(clue, state - INSIDE, digit);
    else if (crust)
        next = state == BEFORE ? INSIDE : NN_REJECT;
    return index + 1 < clue->length || next == AFTER ? next : NN_REJECT;
}

static void compile_sandwich(const struct nn_rule_use *use) {
    read_line(use, INSIDE + (1 << LARGEST_WITH_SETS), step_sandwich);
}

static enum nn_fit propose_sandwich(struct nn_proposal *proposal) {
    int crusts[2] = {0}, found = 0;
    for (int i = 0; i < proposal->count; i++)
        if (proposal->digits[i] == 1 || proposal->digits[i] == proposal->size)
            crusts[found++] = i;
    return nn_fit_with_value(proposal, nn_proposed_sum(proposal, crusts[0] + 1, crusts[1]));
}

static const struct nn_rule sandwich = {
    .name = "sandwichsum",
    .title = "sandwich",
    .aliases = "sandwich",
    .summary = "The sum between the lowest and highest digit",
    .sentence = "A plain number outside is the sum of the digits between 1 and {digits} in its row or column.",
    .wording = "sandwich + outside sum / sum|sandwich between 1 #digits + outside row column exclude equal",
    .noun = "sandwich[ of {value}]",
    .claim = "adds up the digits between 1 and {digits}",
    .shape = NN_LINE,
    .most_values = 1,
    .check = check_line_sum,
    .compile = compile_sandwich,
    .setting = {.propose = propose_sandwich, .site = NN_BESIDE_A_LINE},
    .depiction = {.sign = NN_SHOW_PLAIN_NUMBER},
    .fpuzzles = {.key = "sandwichsum", .layout = NN_AS_OUTSIDE},
    .sudokumaker_type = 501,
};

/* After the first cell, the state is 32 * the sum that is still missing + the cells left to make it. */
static int step_x_sum(const struct nn_automaton *clue, int state, int index, int digit) {
    if (index && !state)
        return 0;
    int missing = (index ? state / 32 : clue->value) - digit, left = (index ? state % 32 : digit) - 1;
    return can_make(missing, left, 1, clue->digits) ? 32 * missing + left : NN_REJECT;
}

static void compile_x_sum(const struct nn_rule_use *use) { read_line(use, 32 * (use->value + 1), step_x_sum); }

static const struct nn_rule x_sum = {
    .name = "xsum",
    .title = "X-sum",
    .summary = "The sum of the first x digits, x being the first",
    .sentence = "A circled number outside is the sum of the nearest X digits, where X is the first of them.",
    .wording = "x sum "
               "/ x|n first|near + sum count outside row column direction adjacent start continue away see "
               "side equal include",
    .noun = "X-sum[ of {value}]",
    .claim = "adds up as many digits as the first one says",
    .shape = NN_LINE,
    .most_values = 1,
    .check = check_line_sum,
    .compile = compile_x_sum,
    .depiction = {.sign = NN_SHOW_CIRCLED_NUMBER},
    .fpuzzles = {.key = "xsum", .layout = NN_AS_OUTSIDE, .label = "X Sum", .colour = "#B03030"},
    .iss_type = "xsum",
    .sudokumaker_type = 502,
};

/* The state is 32 * the number seen + the tallest. */
static int step_skyscraper(const struct nn_automaton *clue, int state, int index, int digit) {
    int seen = state / 32, tallest = state % 32;
    if (digit == tallest)
        return NN_REJECT;
    if (digit > tallest) {
        seen++;
        tallest = digit;
    }
    bool fits = tallest == clue->digits ? seen == clue->value : seen < clue->value && tallest > index;
    return fits ? 32 * seen + tallest : NN_REJECT;
}

static void compile_skyscraper(const struct nn_rule_use *use) { read_line(use, 32 * 32, step_skyscraper); }

static const struct nn_rule skyscraper = {
    .name = "skyscraper",
    .summary = "So many digits exceed all before them",
    .sentence =
        "A boxed number outside counts the digits that are higher than all before them, seen from there.",
    .wording = "skyscraper "
               "/ skyscraper|see height|count + outside row column direction side hide greater less short "
               "behind view look",
    .noun = "skyscraper clue[ of {value}]",
    .claim = "counts the digits that top all before them",
    .shape = NN_LINE,
    .most_values = 1,
    .check = nn_check_digits,
    .compile = compile_skyscraper,
    .depiction = {.sign = NN_SHOW_BOXED_NUMBER},
    .fpuzzles = {.key = "skyscraper", .layout = NN_AS_OUTSIDE, .label = "Skyscraper", .colour = "#3050B0"},
    .iss_type = "skyscraper",
    .sudokumaker_type = 503,
};

/* The state is the tallest so far, until one is hidden. */
enum { FOUND_HIDDEN = NONET_MAX_SIZE + 1 };

static int step_hidden_skyscraper(const struct nn_automaton *clue, int state, int index, int digit) {
    if (state == FOUND_HIDDEN)
        return digit == clue->value ? NN_REJECT : state;
    if (digit == clue->value)
        return digit < state ? FOUND_HIDDEN : NN_REJECT;
    return digit > state && index + 1 < clue->length ? digit : NN_REJECT;
}

static void compile_hidden_skyscraper(const struct nn_rule_use *use) {
    read_line(use, FOUND_HIDDEN + 1, step_hidden_skyscraper);
}

static const struct nn_rule hidden_skyscraper = {
    .name = "hiddenskyscraper",
    .title = "hidden skyscraper",
    .summary = "The first digit that is lower than one before it",
    .sentence = "A digit outside after an H is the first, seen from there, that is lower than one before it.",
    .wording =
        "hide skyscraper / first hide skyscraper|height + outside row column direction side see view look",
    .noun = "hidden skyscraper of {value}",
    .claim = "makes {value} the first digit that is hidden",
    .shape = NN_LINE,
    .most_values = 1,
    .check = nn_check_digits,
    .compile = compile_hidden_skyscraper,
    .depiction = {.sign = NN_SHOW_TAGGED_NUMBER, .tag = "H"},
    .iss_type = "hiddenskyscraper",
};

/* The line holds the value just once, so the first cell names a place exactly if the value is there. */
static void compile_numbered_room(const struct nn_rule_use *use) {
    for (int place = 1; use->clue->value_count && place <= use->count; place++)
        nn_add_pair(use->model, use->cells[0], use->cells[place - 1], nn_both_or_neither,
                    32 * place + use->value);
}

static const struct nn_rule numbered_room = {
    .name = "numberedroom",
    .title = "numbered room",
    .summary = "The digit in the xth cell, x being the first",
    .sentence = "A digit outside after a # stands in the Xth cell from there, where X is the nearest digit.",
    .wording = "room / outside nth|xth first + n x row column direction side position room",
    .noun = "numbered room of {value}",
    .claim = "puts {value} as far in as its first digit says",
    .shape = NN_LINE,
    .most_values = 1,
    .check = nn_check_digits,
    .compile = compile_numbered_room,
    .depiction = {.sign = NN_SHOW_TAGGED_NUMBER, .tag = "#"},
    .iss_type = "numberedroom",
    .sudokumaker_type = 504,
};

static void compile_outside_digits(const struct nn_rule_use *use) {
    const struct nn_geometry *geometry = &use->puzzle->geometry;
    bool is_row = nn_place_of(geometry, use->cells[0]).row == nn_place_of(geometry, use->cells[1]).row;
    int depth = is_row ? geometry->box_columns : geometry->box_rows;
    int32_t *needed = nn_add_constraint(use->model, NN_REQUIRED, use->cells, depth, (size_t)use->digits);
    if (!needed)
        return;
    memset(needed, 0, (size_t)use->digits * sizeof *needed);
    for (int i = 0; i < use->clue->value_count; i++)
        needed[use->clue->values[i] - 1] = 1;
}

static const struct nn_rule outside_digits = {
    .name = "outsidedigits",
    .title = "outside digits",
    .summary = "The listed digits lie within the first box",
    .sentence = "Digits outside in brackets appear in that row or column, within the nearest box.",
    .wording = "outside / outside first|near 3|box + row column direction side anyorder see",
    .noun = "outside clue",
    .claim = "keeps its digits within the nearest box",
    .shape = NN_LINE,
    .most_values = NONET_MAX_SIZE,
    .check = nn_check_digits,
    .compile = compile_outside_digits,
    .depiction = {.sign = NN_SHOW_BRACKETED_DIGITS},
};

static const struct nn_rule *const rules[] = {
    &little_killer, &sandwich, &x_sum, &skyscraper, &hidden_skyscraper, &numbered_room, &outside_digits,
};
const struct nn_family nn_outside_rules = {rules, COUNT_OF(rules)};
