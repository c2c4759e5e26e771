/* The table of ways to solve. */
#include "solve/methods.h"
#include "base/array.h"
#include "base/error.h"
#include "core/rules/rule.h"
#include "solve/encode/lp.h"
#include "solve/ilp.h"
#include "solve/sat.h"
#include "solve/solver.h"
#include "solve/textbook/backtrack.h"
#include "solve/textbook/board.h"
#include "solve/textbook/singles.h"
#include "solve/textbook/subsets.h"
#include "solve/textbook/twins.h"

#include <string.h>

static nonet_status by_the_book(const nonet_solver *solver, struct nn_model *model, const nonet_puzzle *puzzle,
                                struct nn_search *search) {
    (void)solver;
    return nn_textbook_solve(nn_find_method(search->options.method)->textbook, model, puzzle, search);
}

static nonet_status by_ilp(const nonet_solver *solver, struct nn_model *model, const nonet_puzzle *puzzle,
                           struct nn_search *search) {
    return nn_ilp_solve(&solver->ilp, model, puzzle, search);
}

static nonet_status by_sat(const nonet_solver *solver, struct nn_model *model, const nonet_puzzle *puzzle,
                           struct nn_search *search) {
    return nn_sat_solve(&solver->ipasir, model, puzzle, search);
}

#define TEXTBOOK(method) .solve = by_the_book, .textbook = &(method)

static const struct nn_method methods[] = {
    {"auto", "The fastest engine for the puzzle", .solve = NULL},
    {"backtrack", "The first empty cell in row order, digits ascending", TEXTBOOK(nn_backtrack)},
    {"singles", "Naked and hidden singles, then a guess among the fewest", TEXTBOOK(nn_singles)},
    {"twins", "Elimination, only choice and naked twins, then search", TEXTBOOK(nn_twins)},
    {"subsets", "Elimination and naked pairs to quads, then backtracking", TEXTBOOK(nn_subsets)},
    {"ilp", "A binary integer program, with a cut for each solution", .needs_ilp = true, .solve = by_ilp},
    {"sat", "Singles, then clause learning in a SAT solver", .needs_ipasir = true, .solve = by_sat},
};

const struct nn_method *nn_method_at(size_t index) {
    return index < COUNT_OF(methods) ? &methods[index] : NULL;
}

const struct nn_method *nn_find_method(const char *name) {
    for (size_t i = 0; i < COUNT_OF(methods); i++)
        if (!name || !strcmp(methods[i].name, name))
            return &methods[i];
    return NULL;
}

nonet_status nn_check_method(const struct nn_method *method, const nonet_puzzle *puzzle, nonet_error *error) {
    const struct nn_clue *clue = method->textbook ? nn_beyond_units(puzzle) : NULL;
    if (!clue)
        return NONET_OK;
    return nn_fail(
        error, NONET_EUNSUPPORTED,
        "the %s method cannot take the %s rule: it knows only units whose digits differ, such as rows "
        "and diagonals",
        method->name, nn_rule_title(clue->rule));
}
