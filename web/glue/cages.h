/* The killer cages among the loaded puzzle's rules. */
#ifndef NONET_GLUE_CAGES_H
#define NONET_GLUE_CAGES_H

#include <stdbool.h>
#include <stddef.h>

struct cage {
    size_t index; /* For nonet_puzzle_rule. */
    const int *cells;
    size_t cell_count;
    int sum; /* 0 for none. */
};

enum { ANY_CELL = -1 };

/* Finds the first cage from that index on that has the cell. */
bool find_cage(size_t first, int cell, struct cage *cage);

#endif
