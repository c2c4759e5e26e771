/* Puzzles from pixels. */
#include "values.h"

static nonet_picture *picture; /* The latest, kept for `straighten`. */

static void reply_grid(size_t grid) {
    reply_object(NULL);
    reply_puzzle("puzzle", nonet_picture_puzzle(picture, grid));
    reply_array("doubtful");
    for (size_t i = 0; nonet_picture_doubt(picture, grid, i); i++)
        reply_number(NULL, nonet_picture_doubt(picture, grid, i)->cell);
    reply_end();
    reply_array("doubtfulClues");
    const nonet_clue_doubt *doubt;
    for (size_t i = 0; (doubt = nonet_picture_clue_doubt(picture, grid, i)); i++) {
        reply_number(NULL, doubt->cell);
        if (doubt->kind != NONET_DOUBTFUL_SUM)
            reply_number(NULL, doubt->other_cell);
    }
    reply_end();
    reply_array("warnings");
    for (size_t i = 0; nonet_picture_warning(picture, grid, i); i++)
        reply_text(NULL, nonet_picture_warning(picture, grid, i)->message);
    reply_end();
    reply_end();
}

CALL(read_pixels, const uint8_t *rgba, int width, int height) {
    nonet_picture_free(picture);
    nonet_pixels pixels = NONET_PIXELS(.pixels = rgba, .width = width, .height = height, .channels = 4);
    nonet_status status = nonet_read_pixels(&pixels, &picture, &session.error);
    if (status)
        return status;
    reply_array(NULL);
    for (size_t grid = 0; nonet_picture_puzzle(picture, grid); grid++)
        reply_grid(grid);
    reply_end();
    return NONET_OK;
}

CALL(straighten, size_t grid, int side, uint8_t *rgba) {
    return picture ? nonet_picture_straighten(picture, grid, side, rgba) : NONET_EINVAL;
}
