/* Proves a deduction again by brute force, from only what it names: the candidates of its premises, its houses
 * and its clues. Beside these it knows the placed digits, and that cells of a row, column or region differ. It
 * shares no reasoning with the finders. */
#ifndef NONET_TESTS_PROVER_H
#define NONET_TESTS_PROVER_H

#include "core/rules/descriptor.h"
#include "core/verify.h"
#include "logic/deduction.h"

#include <string.h>

enum { PROVER_CELLS = 81, PROVER_CONSTRAINTS = 1024, PROVER_NODES = 1500 };
enum proof { PROVED, UNDECIDED, DISPROVED };

struct case_state {
    nn_digits allowed[PROVER_CELLS];
    uint8_t digits[PROVER_CELLS];
};

struct prover {
    const struct board *board;
    bool is_involved[PROVER_CELLS], is_named_house[MAX_HOUSES];
    const struct nn_constraint *constraints[PROVER_CONSTRAINTS];
    int constraint_count, nodes_left;
    struct case_state start;
};

/* Checks a constraint once its cells are full, or tries each digit of its last empty cell. */
static bool check_ahead(const struct nn_model *model, const struct nn_constraint *constraint,
                        struct case_state *state) {
    const int32_t *cells = nn_cells_of(model, constraint);
    int empty = 0, last = 0;
    nn_digits taken = 0;
    for (int i = 0; i < constraint->cell_count; i++) {
        int digit = state->digits[cells[i]];
        if (digit && constraint->kind == NN_DISTINCT && taken & nn_digit(digit))
            return false;
        taken |= digit ? nn_digit(digit) : 0;
        empty += !digit;
        last = digit ? last : cells[i];
    }
    for (int i = 0; constraint->kind == NN_DISTINCT && i < constraint->cell_count; i++)
        state->allowed[cells[i]] &= state->digits[cells[i]] ? ~(nn_digits)0 : ~taken;
    if (empty > 1 || constraint->kind == NN_DISTINCT)
        return true;
    if (!empty)
        return nn_is_kept(model, constraint, state->digits);
    EACH_DIGIT(digit, state->allowed[last]) {
        state->digits[last] = (uint8_t)digit;
        state->allowed[last] &= nn_is_kept(model, constraint, state->digits) ? ~(nn_digits)0 : ~nn_digit(digit);
    }
    state->digits[last] = 0;
    return true;
}

/* A digit with one place in a named house takes it. False if it has none. */
static bool check_house(const struct board *board, int house, struct case_state *state) {
    for (int digit = 1; digit <= board->digits; digit++) {
        int count = 0, last = 0;
        for (int place = 0; place < board->digits; place++)
            if (state->allowed[cell_at(board, house, place)] & nn_digit(digit)) {
                count++;
                last = cell_at(board, house, place);
            }
        if (!count)
            return false;
        if (count == 1)
            state->allowed[last] = nn_digit(digit);
    }
    return true;
}

/* DISPROVED if the cells that are involved can be filled. */
static enum proof search_for_filling(struct prover *prover, struct case_state state) {
    const struct board *board = prover->board;
    if (--prover->nodes_left < 0)
        return UNDECIDED;
    for (int i = 0; i < prover->constraint_count; i++)
        if (!check_ahead(&board->layout->model, prover->constraints[i], &state))
            return PROVED;
    for (int house = 0; house < board->layout->house_count; house++)
        if (prover->is_named_house[house] && !check_house(board, house, &state))
            return PROVED;
    int best = -1;
    for (int cell = 0; cell < board->cell_count; cell++)
        if (prover->is_involved[cell] && !state.digits[cell] &&
            (best < 0 || bit_count(state.allowed[cell]) < bit_count(state.allowed[best])))
            best = cell;
    if (best < 0)
        return DISPROVED;
    EACH_DIGIT(digit, state.allowed[best]) {
        struct case_state next = state;
        next.digits[best] = (uint8_t)digit;
        next.allowed[best] = nn_digit(digit);
        enum proof proof = search_for_filling(prover, next);
        if (proof != PROVED)
            return proof;
    }
    return PROVED;
}

static void name_house(struct prover *prover, int house) {
    prover->is_named_house[house] = true;
    for (int place = 0; place < prover->board->digits; place++)
        prover->is_involved[cell_at(prover->board, house, place)] = true;
}

static void take_premise(struct prover *prover, struct premise premise) {
    const struct board *board = prover->board;
    nn_digits kept = board->sets[premise.set] | premise.spared;
    if (is_cell_set(board, premise.set)) {
        prover->is_involved[premise.set] = true;
        prover->start.allowed[premise.set] &= board->filled[premise.set] ? ~(nn_digits)0 : kept;
        return;
    }
    int house = house_of_set(board, premise.set);
    name_house(prover, house);
    EACH_BIT(place, nn_all_digits(board->digits) & ~kept)
        prover->start.allowed[cell_at(board, house, place)] &= ~nn_digit(digit_of_set(board, premise.set));
}

static void take_constraints(struct prover *prover, const struct deduction *deduction) {
    const struct nn_model *model = &prover->board->layout->model;
    for (const struct nn_constraint *own = model->constraints; own < model->constraints + model->count; own++) {
        bool is_named = own->clue == NN_NO_CLUE, is_touched = false;
        for (size_t i = 0; i < deduction->clues.count; i++)
            is_named |= own->clue == deduction->clues.at[i];
        for (int i = 0; i < own->cell_count; i++) {
            int cell = nn_cells_of(model, own)[i];
            prover->is_involved[cell] |= is_named && own->rule && !nn_is_grid_rule(own->rule);
            is_touched |= prover->is_involved[cell];
        }
        if (is_named && (is_touched || !own->rule) && prover->constraint_count < PROVER_CONSTRAINTS)
            prover->constraints[prover->constraint_count++] = own;
    }
}

/* The worst outcome for any of its effects. */
static enum proof prove_again(const struct board *board, const struct deduction *deduction) {
    struct prover prover = {.board = board};
    nn_digits seen[PROVER_CELLS];
    nn_find_seen(&board->layout->model, board->filled, seen);
    for (int cell = 0; cell < board->cell_count; cell++) {
        prover.start.digits[cell] = board->filled[cell];
        prover.start.allowed[cell] =
            board->filled[cell] ? nn_digit(board->filled[cell]) : nn_all_digits(board->digits) & ~seen[cell];
    }
    for (size_t i = 0; i < deduction->premises.count; i++)
        take_premise(&prover, deduction->premises.at[i]);
    for (size_t i = 0; i < deduction->houses.count; i++)
        name_house(&prover, deduction->houses.at[i]);
    for (size_t i = 0; i < deduction->highlights.count; i++)
        prover.is_involved[deduction->highlights.at[i].cell] = true;
    for (size_t i = 0; i < deduction->effects.count; i++)
        prover.is_involved[deduction->effects.at[i].cell] = true;
    take_constraints(&prover, deduction);
    enum proof worst = PROVED;
    for (size_t i = 0; i < deduction->effects.count && worst == PROVED; i++) {
        struct nn_effect effect = deduction->effects.at[i];
        struct case_state denial = prover.start;
        denial.allowed[effect.cell] &= effect.places ? ~effect.digits : effect.digits;
        prover.nodes_left = PROVER_NODES;
        worst = search_for_filling(&prover, denial);
    }
    return worst;
}

#endif
