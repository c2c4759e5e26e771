/* What a solver keeps from call to call. */
#ifndef NN_SOLVE_SOLVER_H
#define NN_SOLVE_SOLVER_H

#include "solve/classic.h"

struct nonet_solver {
    struct nn_classic classic;
    struct nn_piece *piece; /* The tables of a sum over bands. Made when first needed. */
    nonet_ipasir ipasir;    /* All zero if there is none. */
    nonet_ilp ilp;          /* Likewise. */
};

/* nonet_solve, for a search that the caller has set up. After a failure its tally means nothing. */
nonet_status nn_solve(nonet_solver *solver, const nonet_puzzle *puzzle, struct nn_search *search,
                      nonet_error *error);

#endif
