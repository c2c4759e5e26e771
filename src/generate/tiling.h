/* Cages that cover a solution. Each is in one piece, fits its rule, and has a cage for its image under the
 * symmetry. */
#ifndef NN_GENERATE_TILING_H
#define NN_GENERATE_TILING_H

#include "generate/clues.h"
#include "generate/symmetry.h"

enum { NN_LARGEST_CAGE = 6 };

/* In a hundred cages, how many should have 0, 1, 2 and so on cells. */
struct nn_cage_sizes {
    int percent[NN_LARGEST_CAGE + 1];
};

struct nn_tiling {
    const nonet_puzzle *puzzle;
    const uint8_t *solution;
    const struct nn_rule *rule;
    const struct nn_symmetry *symmetry;
    uint64_t *random;
    int largest;
    /* The cells of a cage form a ring. To swap the successors of two cells joins their rings, and to swap them
     * again parts them. */
    uint16_t next[NN_MAX_CELLS];
};

/* Once the fields before `next` are set: makes each cell a cage of its own. */
void nn_clear_tiling(struct nn_tiling *tiling);
/* The same for one cell's cage, and its images. */
void nn_dissolve_cage(struct nn_tiling *tiling, int cell);
/* Gathers the cells that are alone into cages, as far as it can. */
void nn_tile(struct nn_tiling *tiling, const struct nn_cage_sizes *sizes);
/* Joins the cages of two neighbours, and their images. False, with no change, if they make no new cage. */
bool nn_join_cages(struct nn_tiling *tiling, int a, int b);

/* The cage of a cell, from that cell on. */
struct nn_clue_spot nn_cage_of(const struct nn_tiling *tiling, int cell);
/* The cells that share an edge with a cell. */
struct nn_clue_spot nn_neighbours_of(const struct nn_tiling *tiling, int cell);

#endif
