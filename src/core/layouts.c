/* A new layout needs only a row here. */
#include "core/layouts.h"
#include "base/array.h"
#include "base/error.h"
#include "base/span.h"
#include "core/puzzle.h"

#include <nonet/layout.h>

#include <assert.h>
#include <string.h>

/* clang-format off */
static const struct nn_named_layout layouts[] = {
    {"samurai", "Five grids in 21x21: one in the middle shares a box with each of the others",
     "one in each corner, and one in the middle", 5,
     {{0, 0}, {0, 12}, {6, 6}, {12, 0}, {12, 12}}},
    {"butterfly", "Four grids that fill a square of 12x12",
     "one in each corner", 4,
     {{0, 0}, {0, 3}, {3, 0}, {3, 3}}},
    {"flower", "Five grids in a cross of 15x15",
     "one in the middle, and one each at the top, left, right and bottom", 5,
     {{0, 3}, {3, 0}, {3, 3}, {3, 6}, {6, 3}}},
    {"sohei", "Four grids in a ring of 21x21",
     "one each at the top, left, right and bottom", 4,
     {{0, 6}, {6, 0}, {6, 12}, {12, 6}}},
    {"windmill", "Five grids in 21x21: one in the middle shares two boxes with each of the others",
     "one in the middle, and four around it", 5,
     {{0, 3}, {3, 12}, {6, 6}, {9, 0}, {12, 9}}},
    {"gattai-8", "Eight grids in 21 rows of 33",
     "three along the top, two across the middle, and three along the bottom", 8,
     {{0, 0}, {0, 12}, {0, 24}, {6, 6}, {6, 18}, {12, 0}, {12, 12}, {12, 24}}},
    {"shogun", "Eleven grids in 21 rows of 45",
     "four along the top, three across the middle, and four along the bottom", 11,
     {{0, 0}, {0, 12}, {0, 24}, {0, 36}, {6, 6}, {6, 18}, {6, 30}, {12, 0}, {12, 12}, {12, 24}, {12, 36}}},
    {"sumo", "Thirteen grids in 33x33",
     "in rows of three and two by turns", 13,
     {{0, 0}, {0, 12}, {0, 24}, {6, 6}, {6, 18}, {12, 0}, {12, 12}, {12, 24}, {18, 6}, {18, 18},
      {24, 0}, {24, 12}, {24, 24}}},
};
/* clang-format on */

const struct nn_named_layout *nn_layout_at(size_t index) {
    return index < COUNT_OF(layouts) ? &layouts[index] : NULL;
}

const struct nn_named_layout *nn_find_layout(const char *name, size_t length) {
    for (size_t i = 0; i < COUNT_OF(layouts); i++)
        if (nn_is_one_of(nn_span_of(name, length), layouts[i].name))
            return &layouts[i];
    return NULL;
}

struct nn_geometry nn_geometry_of_layout(const struct nn_named_layout *layout) {
    struct nn_geometry geometry;
    nonet_status status = nn_overlap_grids(&geometry, 3, 3, layout->corners, (size_t)layout->grid_count, NULL);
    assert(!status);
    (void)status;
    return geometry;
}

static bool has_grid_at(const struct nn_geometry *geometry, nonet_place corner) {
    for (int i = 0; i < geometry->grid_count; i++)
        if (geometry->corners[i].row == corner.row && geometry->corners[i].column == corner.column)
            return true;
    return false;
}

const struct nn_named_layout *nn_layout_of(const struct nn_geometry *geometry) {
    for (const struct nn_named_layout *layout = layouts; layout < layouts + COUNT_OF(layouts); layout++) {
        bool fits =
            geometry->box_rows == 3 && geometry->box_columns == 3 && geometry->grid_count == layout->grid_count;
        for (int i = 0; fits && i < layout->grid_count; i++)
            fits = has_grid_at(geometry, layout->corners[i]);
        if (fits)
            return layout;
    }
    return NULL;
}

nonet_status nonet_puzzle_new_layout(const char *name, nonet_puzzle **out, nonet_error *error) {
    *out = NULL;
    const struct nn_named_layout *layout = nn_find_layout(name, strlen(name));
    if (!layout)
        return nn_fail(error, NONET_EINVAL, "there is no layout named '%.60s'", name);
    return nonet_puzzle_new_overlapping(3, 3, layout->corners, (size_t)layout->grid_count, out, error);
}

const char *nonet_puzzle_layout(const nonet_puzzle *puzzle) {
    const struct nn_named_layout *layout = nn_layout_of(&puzzle->geometry);
    return layout ? layout->name : NULL;
}
