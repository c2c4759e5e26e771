/* From the engine's cells and houses to candidates and groups. */
#ifndef NN_SOLVE_COVER_LAYOUT_H
#define NN_SOLVE_COVER_LAYOUT_H

#include "solve/cover/board.h"

/* Fills a zeroed board with the undecided cells of `root`, which is propagated and alive. The memory is the
 * engine's. False if that runs out. */
bool nn_cover_lay_out(struct cover_board *board, struct nn_engine *engine, const nn_digits *root);

#endif
