/* Correcting a puzzle's rules, cages and regions. Include <nonet/nonet.h> instead of this file.
 *
 * On failure the puzzle is as it was. These calls leave digits and pencil marks alone, so in a game make the
 * move "unfill" first: candidates that followed from the old rules may be wrong under the new ones. */
#ifndef NONET_EDIT_H
#define NONET_EDIT_H

#include "puzzle.h"

typedef struct {
    size_t size;
    const char *name;    /* Stable, such as "antiknight". */
    const char *title;   /* For display within a sentence, such as "anti-knight". */
    const char *summary; /* What it demands, in a line. */
    bool whole_grid;     /* It takes no cells or values. */
} nonet_rule;
#define NONET_RULE ((nonet_rule){.size = sizeof(nonet_rule)})

/* Fills in the rule with this index, counting from 0, in the order of nonet_list. False past the last one. */
NONET_API bool nonet_rule_at(size_t index, nonet_rule *rule);

/* Removes what nonet_puzzle_rule gives for this index, and the later ones move up. NONET_EINVAL if there is
 * none. */
NONET_API nonet_status nonet_puzzle_remove_rule(nonet_puzzle *puzzle, size_t index);

/* Makes the cells one killer cage, with no sum for 0. They leave the cages that they were in, which keep their
 * sums, or go if they have no cell left. */
NONET_API nonet_status nonet_puzzle_set_cage(nonet_puzzle *puzzle, const int *cells, size_t count, int sum,
                                             nonet_error *error);

/* Makes the cells, of which there is one for each digit, one region. They take the place of the region that
 * has most of them. Its other cells are left in no region, until only one region lacks cells: then they join
 * that. NONET_EUNSUPPORTED for overlapping grids. */
NONET_API nonet_status nonet_puzzle_set_region(nonet_puzzle *puzzle, const int *cells, size_t count,
                                               nonet_error *error);

#endif
