/* Lines that say how their digits step: by turns, evenly, or well apart; and lines that fall into sums. */
#include "base/array.h"
#include "base/error.h"
#include "core/automaton.h"
#include "core/rules/compile.h"

#include <stdlib.h>

static void compile_parity_line(const struct nn_rule_use *use) { nn_take_remainders_by_turns(use, 2); }

static const struct nn_rule parity_line = {
    .name = "parityline",
    .title = "parity line",
    .aliases = "parity",
    .summary = "Odd and even digits take turns",
    .sentence = "Odd and even digits take turns along a {colour} line{tag}.",
    .wording = "parity line + #colour "
               "/ line alternate parity|odd + even between adjacent #colour "
               "/ line adjacent parity norepeat|opposite + #colour "
               "/ line adjacent odd even + 1 #colour "
               "/ line odd even take turn + #colour",
    .noun = "parity line",
    .claim = "takes odd and even digits by turns",
    .shape = NN_PATH,
    .compile = compile_parity_line,
    .depiction = {.sign = NN_SHOW_COLOURED_LINE,
                  .tag = "O",
                  .class_name = "parity-line",
                  .colour_name = "red",
                  .inks = {0xf08c86, 0x9a3530, 0xf08c86},
                  .width = 13,
                  .course = NN_PAIR_BY_PAIR},
};

static void compile_sequence_line(const struct nn_rule_use *use) {
    for (int middle = 1; middle + 1 < use->count; middle++) {
        struct nn_sum sum = {0};
        nn_add_terms(&sum, use->cells + middle - 1, 3, 1);
        nn_add_terms(&sum, use->cells + middle, 1, -3);
        nn_add_sum(use->model, &sum);
    }
}

static const struct nn_rule sequence_line = {
    .name = "sequenceline",
    .title = "sequence line",
    .aliases = "sequence",
    .summary = "Digits rise or fall by one amount, which may be 0",
    .sentence = "Digits along a {colour} line{tag} rise or fall in equal steps, or stay the same.",
    .wording = "sequence line + #colour "
               "/ line differ same|equal|constant + sequence adjacent between increase decrease #colour "
               "/ line arithmetic sequence|progression + #colour",
    .noun = "sequence line",
    .claim = "moves in equal steps",
    .shape = NN_PATH,
    .compile = compile_sequence_line,
    .depiction = {.sign = NN_SHOW_COLOURED_LINE,
                  .tag = "Q",
                  .class_name = "sequence",
                  .colour_name = "lavender",
                  .inks = {0xb4b4f5, 0x6a62b4, 0xb4b4f5},
                  .width = 11},
    .sudokumaker_type = 405,
};

/* A cell that the path visits again does not repeat itself. */
static void compile_nabner(const struct nn_rule_use *use) {
    int cells[NN_MAX_CELLS], count = nn_list_cells_once(use, cells);
    if (2 * count - 1 > use->digits) {
        nn_add_digits(use->model, cells[0], 0);
        return;
    }
    for (int i = 0; i < count; i++)
        for (int j = i + 1; j < count; j++)
            nn_add_pair(use->model, cells[i], cells[j], nn_at_least_apart, 2);
}

static const struct nn_rule nabner = {
    .name = "nabner",
    .summary = "No two digits are equal or consecutive",
    .sentence = "No two digits anywhere on a {colour} line{tag} are equal or consecutive.",
    .wording = "nabner + line #colour "
               "/ nabner|line nonconsecutive norepeat + not nor 2 same set position #colour "
               "/ nabner nonconsecutive|consecutive + not nor 2 norepeat same set position line #colour "
               "/ line not|norepeat|nonconsecutive consecutive|nonconsecutive nor + may same equal repeat "
               "position 2 #colour "
               "/ line not consecutive same|equal|repeat + 2 nor position #colour",
    .noun = "nabner line",
    .claim = "keeps all its digits at least 2 apart",
    .shape = NN_PATH,
    .compile = compile_nabner,
    .depiction = {.sign = NN_SHOW_COLOURED_LINE,
                  .tag = "N",
                  .class_name = "nabner",
                  .colour_name = "yellow",
                  .inks = {0xf3e27a, 0x7a7208, 0xf3e27a},
                  .width = 28,
                  .course = NN_AS_A_SET},
    .fpuzzles = {.key = "nabner", .layout = NN_AS_LINES, .label = "Nabner", .colour = "#E8D850"},
};

static nonet_status check_lockout(const nonet_puzzle *puzzle, const struct nn_clue *clue, nonet_error *error) {
    if (clue->cell_count < 2)
        return nn_fail(error, NONET_EINVAL, "lockoutline needs two ends");
    return nn_check_values(clue, 1, puzzle->geometry.digits - 1, error);
}

/* Reads both ends, then an inner cell. The state is 32 * the first end + the second. */
static int step_lockout(const struct nn_automaton *line, int state, int index, int digit) {
    if (index < 2)
        return index == 0 || abs(state - digit) >= line->value ? 32 * state + digit : NN_REJECT;
    return (digit - state / 32) * (digit - state % 32) > 0 ? state : NN_REJECT;
}

static void compile_lockout_line(const struct nn_rule_use *use) {
    nn_add_pair(use->model, use->cells[0], use->cells[use->count - 1], nn_at_least_apart, use->value);
    nn_compare_with_ends(use, step_lockout);
}

static const struct nn_rule lockout_line = {
    .name = "lockoutline",
    .title = "lockout line",
    .aliases = "lockout",
    .summary = "The ends differ by at least the value; the rest lie outside them",
    .sentence = "Digits in two joined diamonds differ by at least {value}[, or by at least the number on their "
                "line]. Those on the line lie strictly outside their range.",
    .wording = "lockout + line #colour "
               "/ diamond differ least #value + lockout line end 2 #colour "
               "/ line not between diamond + lockout nor equal same end include 2 #colour "
               "/ line outside diamond + lockout range end 2 #colour",
    .noun = "lockout line",
    .claim = "has ends at least {value} apart, and its other digits outside them",
    .shape = NN_PATH,
    .most_values = 1,
    .usual_value = NN_HALF_ROUNDED_DOWN,
    .check = check_lockout,
    .compile = compile_lockout_line,
    .depiction = {.sign = NN_SHOW_LINE_BETWEEN_DIAMONDS},
    .fpuzzles = {.key = "lockout",
                 .layout = NN_AS_LINES,
                 .label = "Lockout",
                 .colour = "#6A8AD8",
                 .sentence =
                     "Digits in the squares at the ends of a blue line differ by at least {value}. Those "
                     "on the line lie strictly outside their range."},
    .iss_type = "lockout",
    .sudokumaker_type = 407,
};

static bool is_loop(const struct nn_clue *clue) {
    return clue->cell_count > 2 && clue->cells[0] == clue->cells[clue->cell_count - 1];
}

static nonet_status check_sum_line(const nonet_puzzle *puzzle, const struct nn_clue *clue, nonet_error *error) {
    int digits = puzzle->geometry.digits, sum = nn_value_of(puzzle, clue);
    nonet_status status = nn_check_values(clue, 1, digits * (digits + 1) / 2, error);
    if (!status)
        status = nn_check_no_crossing(puzzle, clue, clue->cell_count - is_loop(clue), error);
    return status ? status : nn_check_size(puzzle, clue, is_loop(clue) ? sum * sum : sum, error);
}

/* On a loop, the automaton starts by guessing how much of the first piece lies before the first cell. A state
 * is that guess + the number of guesses * the total so far, less its whole pieces. */
static int step_sum_line(const struct nn_automaton *line, int state, int index, int digit) {
    int guess = state % line->starts, total = state / line->starts;
    if ((guess + total) % line->value + digit > line->value)
        return NN_REJECT;
    total = (total + digit) % line->value;
    return index + 1 < line->length || !total ? guess + line->starts * total : NN_REJECT;
}

static void compile_sum_line(const struct nn_rule_use *use) {
    struct nn_rule_use opened = *use;
    opened.count -= is_loop(use->clue);
    int guesses = is_loop(use->clue) ? use->value : 1;
    nn_run_along(&opened, (struct nn_automaton){
                              .states = guesses * use->value, .starts = guesses, .step = step_sum_line});
}

static const struct nn_rule sum_line = {
    .name = "sumline",
    .title = "sum line",
    .aliases = "tenline",
    .summary = "It can be cut into pieces that each sum to the value, 10 by default",
    .sentence =
        "A {colour} line{tag} can be cut into pieces that each sum to {value}[, or to the number on it].",
    .wording = "10|sum line + #colour "
               "/ line segment|set|sequence sum #value + divide not overlap 1 least adjacent continue "
               "next may mayrepeat #colour",
    .noun = "sum line",
    .claim = "falls into pieces that each add up to {value}",
    .shape = NN_PATH,
    .most_values = 1,
    .usual_value = 10,
    .check = check_sum_line,
    .compile = compile_sum_line,
    .depiction = {.sign = NN_SHOW_COLOURED_LINE,
                  .tag = "T",
                  .class_name = "sum-line",
                  .colour_name = "brown",
                  .inks = {0xd2b48c, 0x66502f, 0xd2b48c},
                  .width = 17},
};

static const struct nn_rule *const rules[] = {&parity_line, &sequence_line, &nabner, &lockout_line, &sum_line};
const struct nn_family nn_step_rules = {rules, COUNT_OF(rules)};
