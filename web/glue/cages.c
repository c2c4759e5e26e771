/* Finding cages. */
#include "cages.h"
#include "session.h"

#include <string.h>

static bool has_cell(const struct cage *cage, int cell) {
    for (size_t i = 0; i < cage->cell_count; i++)
        if (cage->cells[i] == cell)
            return true;
    return false;
}

bool find_cage(size_t first, int cell, struct cage *cage) {
    for (cage->index = first;; cage->index++) {
        const int *values;
        size_t value_count;
        const char *name = nonet_puzzle_rule(session.puzzle, cage->index, &cage->cells, &cage->cell_count,
                                             &values, &value_count);
        if (!name)
            return false;
        cage->sum = value_count ? values[0] : 0;
        if (!strcmp(name, "killercage") && (cell == ANY_CELL || has_cell(cage, cell)))
            return true;
    }
}
