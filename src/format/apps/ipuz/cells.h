/* The grids of ipuz, whose symbols and empty cell a puzzle may choose. */
#ifndef NN_FORMAT_APPS_IPUZ_CELLS_H
#define NN_FORMAT_APPS_IPUZ_CELLS_H

#include "format/json/reading.h"
#include "format/text/record.h"

/* The puzzle with its givens, entries and notes, still in the standard symbols. NULL if it has been rejected.
 */
nonet_puzzle *nn_read_ipuz_cells(nonet_reader *reader, const struct nn_value *object, struct nn_record *record);
/* Keeps the stored solution, and goes over to the symbols of "charset". Call it last. */
void nn_finish_ipuz_cells(const struct nn_json_reading *in, const struct nn_value *object);

#endif
