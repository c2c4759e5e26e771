/* A grid as a JSON value: one string, a flat list of cells, or a list of rows. */
#ifndef NN_FORMAT_JSON_GRID_H
#define NN_FORMAT_JSON_GRID_H

#include "format/json/document.h"
#include "format/text/record.h"

enum nn_grid_shape { NN_NO_SHAPE, NN_ONE_STRING, NN_FLAT_LIST, NN_LIST_OF_ROWS };

/* Goes by the first cell only, so that a grid with a fault further on is reported and not passed over. */
enum nn_grid_shape nn_shape_of(const struct nn_value *value);
/* Cuts a grid of any shape into its cells. False once it has rejected rows that are uneven. */
bool nn_split_value(nonet_reader *reader, const struct nn_value *grid, struct nn_tokens *tokens);
/* The same for a grid that the puzzle can do without, so that its rows are not checked. */
void nn_list_cells(const struct nn_value *grid, struct nn_tokens *tokens);

/* The digits of a solution, with 0 for whatever is no digit of the puzzle. False if it has another size. */
bool nn_digits_of(const struct nn_tokens *tokens, const nonet_puzzle *puzzle, uint8_t *digits);

/* As nn_read_record. `entries` may be NULL. */
nonet_puzzle *nn_read_grid(nonet_reader *reader, const struct nn_value *grid, const struct nn_value *entries,
                           struct nn_record *record);

#endif
