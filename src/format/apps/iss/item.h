/* The text of Interactive Sudoku Solver is a list of items, such as .Cage~12~R1C1~R1C2: a type, and arguments.
 * Each function that gives a bool gives false once it has rejected the puzzle. */
#ifndef NN_FORMAT_APPS_ISS_ITEM_H
#define NN_FORMAT_APPS_ISS_ITEM_H

#include "format/clues.h"

struct nn_iss_item {
    nonet_reader *reader;
    nonet_puzzle *puzzle;
    struct nn_span type;      /* Empty for givens. */
    struct nn_span arguments; /* Those that are still to be read. */
    struct nn_clue_draft draft;
};

/* Removes the next item from the text, and clears the draft. False at the end. */
bool nn_take_iss_item(struct nn_span *text, struct nn_iss_item *item);
static inline struct nn_span nn_take_iss_argument(struct nn_iss_item *item) {
    return nn_take_until(&item->arguments, "~");
}

/* Such as R1Ca, with one character for each number. It need not be in the grid; -1 stands for a fault. */
nonet_place nn_iss_place(struct nn_span name);
bool nn_read_iss_cell(struct nn_iss_item *item, struct nn_span name, int *cell);
/* Drafts all the arguments that are left, as cells. */
bool nn_draft_iss_cells(struct nn_iss_item *item);
/* Drafts a list such as 1_4, or 0_=_1_-2 for a sum and its factors. */
bool nn_draft_iss_values(struct nn_iss_item *item, struct nn_span list);
bool nn_add_iss_clue(struct nn_iss_item *item, const char *rule);

bool nn_iss_unexpected(const struct nn_iss_item *item, struct nn_span found, const char *expected);
/* `detail` is "", or says which use of the type it is, as in " with digits from 0". */
bool nn_iss_unsupported(const struct nn_iss_item *item, const char *detail);

#endif
