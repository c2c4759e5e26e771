/* The fast path of plain text. */
#ifndef NN_FORMAT_TEXT_BULK_H
#define NN_FORMAT_TEXT_BULK_H

#include "format/descriptor.h"

/* Whether the options, and the lines so far, leave the next puzzle of this layout to be a classic 9x9. */
bool nn_may_take_plain(const nonet_reader *reader, enum nn_plain_layout layout);

/* As nonet_reader_grids, when no result is waiting. */
size_t nn_take_plain_lines(nonet_reader *reader, char *grids, uint64_t *lines, size_t room, bool drop_extras);

#endif
