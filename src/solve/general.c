/* Compiles a puzzle, looks for clashes, and hands the model to a method. */
#include "solve/general.h"
#include "core/clashes.h"
#include "solve/engine/search.h"
#include "solve/methods.h"
#include "solve/solver.h"

nonet_status nn_solve_generally(nonet_solver *solver, const nonet_puzzle *puzzle, struct nn_search *search) {
    const struct nn_method *method = nn_find_method(search->options.method);
    struct nn_model model;
    nonet_status status = nn_model_build(puzzle, &model);
    if (status)
        return nn_conclude(search, status);
    struct nn_clash clash;
    if (nn_find_clashes(&model, puzzle, &clash, 1))
        search->result.verdict = NONET_INVALID;
    else if (method->solve)
        status = method->solve(solver, &model, puzzle, search);
    else
        status = nn_engine_solve(solver->classic.kernel, NULL, &model, puzzle, search);
    nn_model_free(&model);
    return nn_conclude(search, status);
}
