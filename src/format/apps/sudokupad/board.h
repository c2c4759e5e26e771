/* The rectangle of cells in SudokuPad. The puzzle may fill it, lie in a frame, or be several grids with gaps.
 */
#ifndef NN_FORMAT_APPS_SUDOKUPAD_BOARD_H
#define NN_FORMAT_APPS_SUDOKUPAD_BOARD_H

#include "format/apps/sudokupad/figures.h"

struct nn_pad_board {
    int rows, columns;
    nonet_place origin; /* Of the puzzle. */
    bool lacks_regions; /* So the puzzle has the usual boxes, which may be wrong. */
};

/* Makes in->puzzle, with its regions. `own` is what nonet wrote of the puzzle, or NULL. */
bool nn_read_board(struct nn_json_reading *in, const struct nn_value *object, const struct nn_value *own,
                   struct nn_pad_board *board);
/* Any other value or mark in a cell becomes a label. */
bool nn_read_givens(const struct nn_json_reading *in, const struct nn_value *object,
                    struct nn_figures *figures);
/* Fills in a digit for each cell, or 0 where the solution does not say. False if it has other symbols or
 * another length. */
bool nn_parse_solution(const nonet_puzzle *puzzle, const struct nn_pad_board *board, struct nn_span text,
                       uint8_t *digits);

#endif
