/* Solving, for callers inside the library. */
#ifndef NN_SOLVE_SOLVE_H
#define NN_SOLVE_SOLVE_H

#include "solve/search.h"

/* nonet_solve, for a search that the caller has set up. After a failure its tally means nothing. */
nonet_status nn_solve(nonet_solver *solver, const nonet_puzzle *puzzle, struct nn_search *search,
                      nonet_error *error);

#endif
