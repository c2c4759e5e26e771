/* Divides a grid into cages, so that the borders and the sums agree as well as they can. */
#ifndef NN_VISION_CLUES_CAGES_H
#define NN_VISION_CLUES_CAGES_H

#include "vision/clues/sums.h"
#include "vision/clues/survey.h"

/* What may show where a cage ends. */
enum nn_cue { NN_BY_OUTLINE, NN_BY_COLOUR, NN_BY_BOLD_LINE, NN_CUES };

struct nn_cage_evidence {
    const struct nn_survey *survey;
    const struct nn_sum_reading *sums;
    enum nn_cue cue;
    float borders[NN_EDGES]; /* Logits. */
};

/* Fills in the borders. Returns about how many cages they make, or 0 if they do not look like a killer's. */
int nn_weigh_borders(struct nn_cage_evidence *evidence, const struct nn_geometry *geometry);

enum { NN_NO_SUM = -1 };

struct nn_layout {
    struct nn_parts parts;
    struct nn_cage {
        int size, first_cell;
        int sum_cell; /* Or NN_NO_SUM. */
        bool is_cage; /* Otherwise it is what the cages leave over. */
    } cages[NN_KILLER_CELLS];
    float cost; /* Minus the logarithm of how likely it is, but for a constant. */
};

enum { NN_MOST_LAYOUTS = 10 };

/* The likeliest layout comes first, and the others differ from it by one step. */
struct nn_layouts {
    struct nn_layout at[NN_MOST_LAYOUTS];
    int count;
};

void nn_find_layouts(const struct nn_cage_evidence *evidence, struct nn_layouts *layouts);

/* What so many different digits, each at most `side`, may add up to. */
static inline int nn_least_sum(int size) { return size * (size + 1) / 2; }
static inline int nn_most_sum(int size, int side) { return size * (side + 1) - nn_least_sum(size); }

#endif
