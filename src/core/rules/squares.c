/* Rules that want a digit of each of three classes in every 2x2 square of cells. */
#include "base/array.h"
#include "core/automaton.h"
#include "core/rules/compile.h"

/* The classes take turns after every `value` digits. The state has a bit for each that has come. */
static int step_square(const struct nn_automaton *square, int state, int index, int digit) {
    state |= 1 << (digit - 1) / square->value % 3;
    return index + 1 < square->length || state == 7 ? state : NN_REJECT;
}

static void compile_squares(const struct nn_rule_use *use, int run) {
    const struct nn_geometry *geometry = &use->puzzle->geometry;
    struct nn_automaton square = {
        .states = 8, .digits = use->digits, .length = 4, .value = run, .step = step_square};
    for (int corner = 0; corner < geometry->cell_count; corner++) {
        int cells[4];
        bool is_whole = true;
        for (int i = 0; i < 4; i++) {
            cells[i] = nn_cell_beside(geometry, corner, i / 2, i % 2);
            is_whole &= cells[i] != NN_NO_CELL;
        }
        if (is_whole)
            nn_add_automaton(use->model, cells, &square);
    }
}

static void compile_global_entropy(const struct nn_rule_use *use) { compile_squares(use, use->digits / 3); }

static const struct nn_rule global_entropy = {
    .name = "globalentropy",
    .title = "global entropy",
    .summary = "Each 2x2 square has a low, a middle and a high digit",
    .sentence =
        "Each 2x2 square of cells holds a digit from the low, the middle and the high third of the digits.",
    .wording =
        "global entropic "
        "/ 2x2 low|123 middle|456 high|789 + all least square region box set global entropic third #number",
    .noun = "global entropy rule",
    .claim = "wants a low, a middle and a high digit in each 2x2 square",
    .shape = NN_NO_CELLS,
    .check = nn_check_three_bands,
    .compile = compile_global_entropy,
    .iss_type = "globalentropy",
};

static void compile_global_mod(const struct nn_rule_use *use) { compile_squares(use, 1); }

static const struct nn_rule global_mod = {
    .name = "globalmod",
    .title = "global mod",
    .summary = "Each 2x2 square has all three remainders modulo 3",
    .sentence = "The digits of each 2x2 square of cells leave all three remainders when divided by 3.",
    .wording = "global remainder|modular "
               "/ 2x2 remainder|modular|147 3|258 + all least square region box set global divide 0 1 2 369",
    .noun = "global mod rule",
    .claim = "wants all three remainders in each 2x2 square",
    .shape = NN_NO_CELLS,
    .compile = compile_global_mod,
    .iss_type = "globalmod",
};

static const struct nn_rule *const rules[] = {&global_entropy, &global_mod};
const struct nn_family nn_square_rules = {rules, COUNT_OF(rules)};
