/* The clues of one constraint. */
#ifndef NN_FORMAT_APPS_SUDOKUMAKER_CLUES_H
#define NN_FORMAT_APPS_SUDOKUMAKER_CLUES_H

#include "core/rules/descriptor.h"
#include "format/json/reading.h"

/* Adds them as clues of the rule. `line_value` goes with each line, unless it is negative. */
bool nn_read_maker_clues(const struct nn_json_reading *in, const struct nn_value *object,
                         const struct nn_rule *rule, int line_value);
/* Appends a list of cells. */
bool nn_draft_maker_cells(const struct nn_json_reading *in, const struct nn_value *list,
                          struct nn_clue_draft *draft);
/* The cells on either side of an edge, the earlier first. False if the grid has no such edge. */
bool nn_maker_edge(const nonet_puzzle *puzzle, int edge, int *cells);

#endif
