/* One puzzle in the text of Interactive Sudoku Solver. */
#ifndef NN_FORMAT_APPS_ISS_READ_H
#define NN_FORMAT_APPS_ISS_READ_H

#include "format/deliver.h"

/* NONET_OK if the text starts with an item, NONET_MORE if it ends too soon to say, else NONET_ESYNTAX. */
nonet_status nn_opens_iss(struct nn_span text, bool is_all);
/* Delivers one puzzle or one error. The text has no white space, other than line ends between items. If it
 * may be several puzzles, it is in doubt, which a unique solution settles. */
void nn_read_iss(nonet_reader *reader, struct nn_span text, bool may_be_several);

#endif
