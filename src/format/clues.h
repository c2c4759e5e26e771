/* The rules and regions of a puzzle that is being read, whichever format states them. */
#ifndef NN_CLUES_H
#define NN_CLUES_H

#include "format/deliver.h"
#include "format/variants.h"

/* A clue in the making. The counts go on past the room, and adding it then fails. */
struct nn_clue_draft {
    size_t cell_count, value_count;
    int cells[NONET_MAX_CELLS], values[NONET_MAX_CELLS];
};

static inline void nn_clear_draft(struct nn_clue_draft *draft) { draft->cell_count = draft->value_count = 0; }
static inline void nn_draft_cell(struct nn_clue_draft *draft, int cell) {
    draft->cells[draft->cell_count++ % NONET_MAX_CELLS] = cell;
}
static inline void nn_draft_value(struct nn_clue_draft *draft, int value) {
    draft->values[draft->value_count++ % NONET_MAX_CELLS] = value;
}
nonet_status nn_add_draft(nonet_puzzle *puzzle, const char *rule, const struct nn_clue_draft *draft,
                          nonet_error *error);
/* Passes a failure on to the reader, and returns whether there was none. */
bool nn_accept_clue(nonet_reader *reader, struct nn_span place, nonet_status status, const nonet_error *error);
bool nn_add_named_rule(nonet_reader *reader, nonet_puzzle *puzzle, struct nn_span place, const char *name);
bool nn_add_clue(nonet_reader *reader, nonet_puzzle *puzzle, struct nn_span place, const char *rule,
                 const struct nn_clue_draft *draft);
/* Rejects a code that has too many or too few cells. `what` is such as "link". */
bool nn_expect_cells(nonet_reader *reader, struct nn_span place, const nonet_puzzle *puzzle, int count,
                     const char *what);

/* Such as r4c7, in either case, and not necessarily inside the grid. */
bool nn_parse_cell(struct nn_span text, int *row, int *column);

/* Checks that no region is too large, and turns regions that are boxes into the puzzle's box shape. */
nonet_status nn_settle_regions(nonet_puzzle *puzzle, nonet_error *error);
/* Gives "diagonal" and "windoku" their names, where a format has spelt them out. */
nonet_status nn_name_rules(nonet_puzzle *puzzle, nonet_error *error);

#endif
