/* What a diagnosis finds. */
#ifndef NN_LOGIC_DIAGNOSE_FINDINGS_H
#define NN_LOGIC_DIAGNOSE_FINDINGS_H

#include "core/clashes.h"
#include "core/rules/rule.h"

#include <nonet/solve.h>

/* Each kind of finding is a list of cells, with a digit for each. */
enum nn_finding_kind {
    /* Invalid: the cells whose digit is repeated in a unit. */
    NN_CLASHING,
    /* None: givens that cannot stand together, though any fewer of them can. Or, if the givens have several
     * solutions, such entries and marked cells (with the digit 0). */
    NN_CONFLICTING,
    /* Givens whose removal alone leaves any solution. Every conflict includes them. */
    NN_BLOCKING,
    /* Every change of one given after which the givens have exactly one solution, with the new digit. A cell
     * can be listed with several digits. */
    NN_SUSPECTS,
    /* Entries that differ from the givens' one solution, with the right digit. */
    NN_WRONG_ENTRIES,
    /* Cells whose marks lack the digit of that solution, with that digit. */
    NN_WRONG_MARKS,
    /* Multiple: the cells in which solutions differ, with the first solution's digit. */
    NN_IN_DOUBT,
    /* Multiple: one further given that leaves one solution, if there is such a given. */
    NN_SETTLING,
    /* Unique, on request: givens any one of which can be dropped. */
    NN_NOT_NEEDED,
    /* Where the stored solution is wrong, with the right digit. Or, if the givens have several solutions,
     * stored digits that cannot all be right (with the digit 0). */
    NN_WRONG_SOLUTION,
    NN_FINDING_COUNT
};

/* A key for JSON, such as "in_doubt". */
const char *nn_finding_name(enum nn_finding_kind finding);

struct nn_cell_list {
    int count;
    struct nn_cell_digit {
        uint16_t cell;
        uint8_t digit;
    } at[NN_MAX_CELLS]; /* In the order of the cells. */
};

struct nn_clue_indexes {
    int count;
    uint16_t at[NN_MAX_CLUES]; /* Indexes into the puzzle's clues, in order. */
};

struct nn_diagnosis {
    nonet_result result;            /* As from nonet_solve, with a limit of 2. */
    uint8_t solution[NN_MAX_CELLS]; /* The first, if there is one. */
    struct nn_clash clash;          /* If invalid, the first clash... */
    struct nn_unit_name unit;       /* ...and its unit. */
    bool needs_play;                /* Unique, but the givens without entries and marks are not. */
    bool partial; /* Effort ran out: a conflict may hold more cells than it needs, and other lists too few. */
    struct nn_cell_list findings[NN_FINDING_COUNT];
    /* None, whatever the givens: clues that cannot stand together, though any fewer of them can. */
    struct nn_clue_indexes conflicting_clues;
    /* Unique, on request: clues any one of which can be dropped. */
    struct nn_clue_indexes clues_not_needed;
    /* One sentence, in the puzzle's symbols. It is empty if the verdict is "stopped", or is "unique" and
     * there is nothing to add. */
    char text[16 * NN_MAX_CELLS];
};

#endif
