/* Grids in spreadsheets. */
#ifndef NN_FORMAT_TEXT_SHEET_H
#define NN_FORMAT_TEXT_SHEET_H

#include "format/text/choose.h"

/* A grid that is narrower than its lines: after row labels, or among the margins of a sheet. */
enum nn_block_outcome nn_try_narrower(nonet_reader *reader, const struct nn_rows *rows,
                                      struct nn_row_layout layout, enum nn_ending ending);
/* A sheet whose rows have lost the empty fields at their ends. */
enum nn_block_outcome nn_try_trimmed(nonet_reader *reader, enum nn_ending ending);

#endif
