/* Which lines of a block make its first grid. */
#ifndef NN_FORMAT_TEXT_CHOOSE_H
#define NN_FORMAT_TEXT_CHOOSE_H

#include "format/text/row.h"

/* What follows the block's last line. */
enum nn_ending { NN_MORE_MAY_COME, NN_GAP, NN_NO_MORE };

/* How most lines of a block are best split. */
struct nn_row_layout {
    enum nn_splitter splitter;
    int width;   /* 0 if no line has cells enough. */
    int fitting; /* How many lines have that width, not counting the optional ones. */
};

/* Some lines of the block. A gap or a rule before a line that was left out counts for the next. */
struct nn_rows {
    int count;
    const struct nn_row *at[NN_BLOCK_ROWS];
    bool after_gap[NN_BLOCK_ROWS], after_rule[NN_BLOCK_ROWS];
};

static inline bool nn_fits(const struct nn_row *row, struct nn_row_layout layout) {
    return layout.width && row->width[layout.splitter] == layout.width;
}

/* What comes of trying one reading of the block. */
enum nn_block_outcome { NN_OTHERWISE, NN_UNDECIDED, NN_SETTLED };

struct nn_row_choice {
    enum { NN_TOO_EARLY, NN_NO_CHOICE, NN_CERTAIN, NN_DOUBTFUL } outcome;
    struct nn_rows rows;
};

struct nn_row_layout nn_best_layout(const struct nn_row *lines, int count);
/* The lines that are kept; one that is not counts as a rule. */
struct nn_rows nn_gather_rows(const struct nn_row *lines, int count, const bool *kept);
/* The lines that may be rows of a grid of this layout. */
struct nn_rows nn_candidate_rows(const struct nn_row *lines, int count, struct nn_row_layout layout);
struct nn_rows nn_slice_rows(const struct nn_rows *rows, int first, int count);
struct nn_rows nn_required_rows(const struct nn_rows *rows);
/* The `side` rows of the first grid among the candidates. */
struct nn_row_choice nn_choose_rows(const struct nn_rows *rows, struct nn_row_layout layout, int side,
                                    enum nn_ending ending);
/* The step, if `marked` is set at its every multiple and nowhere else after the first; else 0. With nothing
 * marked, the step is `count`. */
int nn_regular_step(const bool *marked, int count);

#endif
