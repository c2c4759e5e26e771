/* The units that a grid shows besides its rows and columns: jigsaw regions, diagonals and windows. */
#ifndef NN_VISION_CLUES_REGIONS_H
#define NN_VISION_CLUES_REGIONS_H

#include "vision/clues/doubts.h"
#include "vision/clues/survey.h"

/* Gives the puzzle the regions that bold lines or colours show, unless those are its boxes. Returns whether it
 * did. */
bool nn_read_regions(const struct nn_survey *survey, nonet_puzzle *puzzle, struct nn_clue_doubts *doubts);
/* Whether bold lines turn many corners, and do not follow the boxes. */
bool nn_has_winding_lines(const struct nn_survey *survey, const struct nn_geometry *geometry);
/* For a jigsaw whose regions do not come out even: the nearest that can be made, as a start for corrections. */
void nn_sketch_regions(const struct nn_survey *survey, nonet_puzzle *puzzle, struct nn_clue_doubts *doubts);

enum { NN_FALLING_DIAGONAL = 1, NN_RISING_DIAGONAL = 2, NN_WINDOWS = 4 };
/* The set of those that would hold a cell of one grid. */
unsigned nn_units_at(const struct nn_geometry *geometry, int cell);
/* The set of those that lines or shaded cells show. */
unsigned nn_find_further_units(const struct nn_survey *survey, const struct nn_geometry *geometry);
nonet_status nn_add_further_units(unsigned units, nonet_puzzle *puzzle);

#endif
