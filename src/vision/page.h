/* All the grids that an image shows.
 *
 *     image -> outlines (find.h) -> a reading (digits.h) -> its clues (clues/clues.h) -> a grid (grid.h)
 */
#ifndef NN_VISION_PAGE_H
#define NN_VISION_PAGE_H

#include "vision/grid.h"
#include "vision/image.h"

struct nn_page {
    struct nn_grid *grids; /* In reading order. */
    size_t count;
};

/* NONET_END if there is no grid, and NONET_ESYNTAX if none is a puzzle. The page starts as zeroes, and must be
 * freed even after a failure. */
nonet_status nn_read_page(const struct nn_image *image, const nonet_puzzle *rules, struct nn_page *page,
                          nonet_error *error);
void nn_page_free(struct nn_page *page);

#endif
