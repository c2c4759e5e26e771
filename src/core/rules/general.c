/* Clues whose values are a rule of the setter's own. */
#include "base/array.h"
#include "base/error.h"
#include "core/automaton.h"
#include "core/regex.h"
#include "core/rules/compile.h"
#include "core/rules/known.h"

#include <stdlib.h>

/* ---- Any relation between two digits ---- */

static nonet_status check_pairs(const nonet_puzzle *puzzle, const struct nn_clue *clue, nonet_error *error) {
    int digits = puzzle->geometry.digits, base = nn_pair_value(digits, 1, 0);
    if (!clue->value_count)
        return nn_fail(error, NONET_EINVAL, "%s lists no pair of digits", clue->rule->name);
    for (int i = 0; i < clue->value_count; i++) {
        int first = clue->values[i] / base, second = clue->values[i] % base;
        if (first < 1 || first > digits || second < 1 || second > digits)
            return nn_fail(error, NONET_EINVAL, "%s has the value %d; here a pair such as 1 then 3 is %d",
                           clue->rule->name, clue->values[i], nn_pair_value(digits, 1, 3));
    }
    return NONET_OK;
}

/* Relates each cell to those up to `reach` steps further on. */
static void relate_by_list(const struct nn_rule_use *use, int reach) {
    nn_digits partners[NONET_MAX_SIZE] = {0};
    int base = nn_pair_value(use->digits, 1, 0);
    for (int i = 0; i < use->clue->value_count; i++)
        partners[use->clue->values[i] / base - 1] |= nn_digit(use->clue->values[i] % base);
    for (int i = 0; i < use->count; i++)
        for (int j = i + 1; j <= i + reach && j < use->count; j++)
            nn_add_table(use->model, use->cells[i], use->cells[j], partners);
}

static void compile_relation(const struct nn_rule_use *use) { relate_by_list(use, 1); }

static const struct nn_rule relation = {
    .name = "relation",
    .aliases = "pair",
    .summary = "Each digit and the next make a listed pair",
    .sentence = "Each digit on a dashed line makes one of the listed pairs with the next.",
    .wording = "relation + line #colour",
    .noun = "relation",
    .claim = "allows only its listed pairs",
    .shape = NN_PATH,
    .most_values = NONET_MAX_CELLS,
    .check = check_pairs,
    .compile = compile_relation,
    .depiction = {.sign = NN_SHOW_DASHED_LINE},
};

static nonet_status check_all_pairs(const nonet_puzzle *puzzle, const struct nn_clue *clue,
                                    nonet_error *error) {
    nonet_status status = check_pairs(puzzle, clue, error);
    return status ? status : nn_check_size(puzzle, clue, clue->cell_count, error);
}

static void compile_all_pairs(const struct nn_rule_use *use) { relate_by_list(use, use->count); }

static const struct nn_rule all_pairs = {
    .name = "allpairs",
    .title = "all pairs",
    .aliases = "pairx",
    .summary = "Each digit and each later one make a listed pair",
    .sentence = "Each digit on a dashed line makes one of the listed pairs with each later one.",
    .wording = "relation + all line #colour",
    .noun = "relation",
    .claim = "allows only its listed pairs",
    .shape = NN_PATH,
    .most_values = NONET_MAX_CELLS,
    .check = check_all_pairs,
    .compile = compile_all_pairs,
    .depiction = {.sign = NN_SHOW_DASHED_LINE},
};

/* ---- A regular expression ---- */

static nonet_status check_pattern(const nonet_puzzle *puzzle, const struct nn_clue *clue, nonet_error *error) {
    if (!clue->value_count)
        return nn_fail(error, NONET_EINVAL, "regex has no pattern");
    struct nn_regex *regex = NULL;
    nonet_status status = nn_check_no_crossing(puzzle, clue, clue->cell_count, error);
    if (!status)
        status = nn_compile_regex(clue->values, clue->value_count, puzzle->geometry.digits, &regex, error);
    if (!status)
        status = nn_check_size(puzzle, clue, regex->state_count, error);
    free(regex);
    return status;
}

static int step_regex(const struct nn_automaton *line, int state, int index, int digit) {
    const struct nn_regex *regex = line->context;
    int next = regex->next[state][digit - 1];
    return next >= 0 && (index + 1 < line->length || regex->accepts[next]) ? next : NN_REJECT;
}

static void compile_regex(const struct nn_rule_use *use) {
    struct nn_regex *regex;
    /* The pattern was checked, so only memory can fail. */
    if (nn_compile_regex(use->clue->values, use->clue->value_count, use->digits, &regex, NULL)) {
        use->model->out_of_memory = true;
        return;
    }
    nn_run_along(use,
                 (struct nn_automaton){.states = regex->state_count, .step = step_regex, .context = regex});
    free(regex);
}

const struct nn_rule nn_regex_rule = {
    .name = "regex",
    .title = "pattern line",
    .summary = "The digits in turn match a regular expression",
    .sentence = "The digits along a dashed line match its pattern.",
    .wording = "regex + line #colour",
    .noun = "pattern line",
    .claim = "must match its pattern",
    .shape = NN_PATH,
    .most_values = NONET_MAX_CELLS,
    .check = check_pattern,
    .compile = compile_regex,
    .depiction = {.sign = NN_SHOW_DASHED_LINE},
};

static const struct nn_rule *const rules[] = {&relation, &all_pairs, &nn_regex_rule};
const struct nn_family nn_general_rules = {rules, COUNT_OF(rules)};
