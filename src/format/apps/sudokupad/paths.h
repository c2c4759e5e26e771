/* Strokes as the cells that they pass through, and the shapes that lie on those cells. */
#ifndef NN_FORMAT_APPS_SUDOKUPAD_PATHS_H
#define NN_FORMAT_APPS_SUDOKUPAD_PATHS_H

#include "format/apps/sudokupad/recognition.h"

enum { NN_LONGEST_PATH = 256, NN_MOST_PATHS = 512 }; /* Any beyond them stay unread. */

struct nn_path {
    struct nn_pad_figure *stroke;
    struct nn_pad_figure *head; /* The stroke itself or a chevron, if it ends in an arrowhead. */
    int count;                  /* 0 once it has become part of another. */
    /* Whether it stops before the middle of its first and last cell, as lines do that share a cell but do not
     * meet. */
    bool starts_short, ends_short;
    int16_t cells[NN_LONGEST_PATH];
};

struct nn_paths {
    struct nn_path *at; /* With room for as many again. */
    int count;
    /* The largest shape around the middle of each cell, or NULL. A pill lies on several cells. */
    struct nn_pad_figure *discs[NN_MAX_CELLS], *rings[NN_MAX_CELLS], *diamonds[NN_MAX_CELLS];
};

/* NULL for lack of memory. */
struct nn_paths *nn_find_paths(struct nn_recognition *in);
void nn_paths_free(struct nn_paths *paths);

static inline bool nn_is_unread_path(const struct nn_path *path) {
    return path->count && !path->stroke->is_read;
}
static inline int nn_last_cell(const struct nn_path *path) { return path->cells[path->count - 1]; }
/* Where the path first visits the cell, or -1. */
int nn_index_on(const struct nn_path *path, int cell);
void nn_reverse_path(struct nn_path *path);
bool nn_have_one_style(const struct nn_path *a, const struct nn_path *b);
/* Drafts the cells from `first` to `last`, both included. */
void nn_draft_stretch(struct nn_clue_draft *draft, const struct nn_path *path, int first, int last);

#endif
