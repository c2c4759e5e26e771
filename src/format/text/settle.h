/* The ways in which lines leave a block. */
#ifndef NN_FORMAT_TEXT_SETTLE_H
#define NN_FORMAT_TEXT_SETTLE_H

#include "format/text/choose.h"

int nn_row_index(const nonet_reader *reader, const struct nn_row *row);
/* Takes the first lines out of the block. */
void nn_drop_lines(nonet_reader *reader, int count);
/* Takes the lines up to the last of the rows out of the block. */
void nn_drop_rows(nonet_reader *reader, const struct nn_rows *rows);

/* Each line before `end` is a title or a rule or, failing that, a whole puzzle, sound or not. */
void nn_read_singly(nonet_reader *reader, int end);
/* Delivers the chosen rows from the token `column` on, after whatever lines come before them, and drops them.
 */
void nn_read_choice(nonet_reader *reader, const struct nn_row_choice *choice, struct nn_row_layout layout,
                    int column);
/* Says why the rows are no grid. */
void nn_reject_rows(nonet_reader *reader, const struct nn_rows *rows, struct nn_row_layout layout);
/* Gives up on the lines before `end`, and drops them. */
void nn_reject_lines(nonet_reader *reader, int end);

#endif
