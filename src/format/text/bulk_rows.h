/* The fast path of grids in rows. */
#ifndef NN_FORMAT_TEXT_BULK_ROWS_H
#define NN_FORMAT_TEXT_BULK_ROWS_H

#include "format/descriptor.h"

/* As nonet_reader_grids, when no result is waiting but perhaps a held one. */
size_t nn_take_plain_rows(nonet_reader *reader, const struct nn_packing *packing);

#endif
