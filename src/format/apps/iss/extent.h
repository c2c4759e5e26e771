/* How far a puzzle reaches in the text of Interactive Sudoku Solver. It may take many lines, with comments and
 * empty lines among them, and nothing marks its end. So the next one starts at a line that gives the grid anew.
 */
#ifndef NN_FORMAT_APPS_ISS_EXTENT_H
#define NN_FORMAT_APPS_ISS_EXTENT_H

#include "base/span.h"

#include <nonet/puzzle.h>

/* What some lines say of the grid. */
struct nn_iss_extent {
    bool has_shape, starts_with_shape, has_all_givens;
    bool has_group;      /* Its items may be alternatives, which say nothing for sure. */
    bool has_mixed_line; /* A line has items of several types, as a whole puzzle has. */
    bool has_seam;       /* Another puzzle may have begun at one of the lines. */
    uint8_t givens[NONET_MAX_CELLS];
    bool is_caged[NONET_MAX_CELLS];
    int caged_again; /* The cells that a line has put in a cage, though an earlier one had. */
};

struct nn_iss_extent nn_iss_extent_of(struct nn_span first_line);
/* Takes in the line if it can be about the same puzzle, and returns whether it can. A gap is an empty line or a
 * comment. */
bool nn_extend_iss(struct nn_iss_extent *extent, struct nn_span line, bool follows_gap);

/* Whether the lines are several killers, with nothing to show where they part. */
bool nn_iss_has_run_together(const struct nn_iss_extent *extent);
/* Whether they may be several puzzles. Two of those would have no solution in common. */
bool nn_iss_may_be_several(const struct nn_iss_extent *extent);

#endif
