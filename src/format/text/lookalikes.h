/* Squares of symbols that are no Sudoku of their size. */
#ifndef NN_FORMAT_TEXT_LOOKALIKES_H
#define NN_FORMAT_TEXT_LOOKALIKES_H

#include "format/deliver.h"

/* Rejects the grid in reader->cells if it has overlapping grids, and returns whether it did. */
bool nn_reject_lookalike(nonet_reader *reader, int side, bool has_stated_boxes);
/* Whether one grid might be rejected so, if it were written without its boxes. */
bool nn_may_look_overlapping(const nonet_puzzle *puzzle);

#endif
