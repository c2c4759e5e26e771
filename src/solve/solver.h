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
#endif
