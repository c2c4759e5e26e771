/* One square grid in rows. */
#include "format/text/put_rows.h"
#include "core/peers.h"

#include <assert.h>

/* Most are a character or none, which is too little for nn_put to pay. */
static inline void put_short(struct nn_text *text, const char *string) {
    for (; *string; string++)
        nn_put_char(text, *string);
}

void nn_put_row(struct nn_text *text, const nonet_puzzle *puzzle, int row, const struct nn_row_style *style) {
    const struct nn_geometry *geometry = &puzzle->geometry;
    assert(nn_is_one_grid(geometry));
    put_short(text, style->left);
    for (int column = 0, in_box = 0; column < geometry->width; column++) {
        int cell = row * geometry->width + column;
        int digit = style->givens_only ? puzzle->cells[cell].given : nn_placed(puzzle, cell);
        if (column)
            put_short(text, in_box ? style->between : style->at_box);
        in_box = in_box + 1 < geometry->box_columns ? in_box + 1 : 0;
        if (style->numbers)
            nn_put_number(text, (uint64_t)digit);
        else
            nn_put_char(text, (char)(digit ? puzzle->symbols[digit - 1] : style->blank));
    }
    put_short(text, style->right);
}

void nn_put_rows(struct nn_text *text, const nonet_puzzle *puzzle, struct nn_row_style style) {
    for (int row = 0; row < puzzle->geometry.height; row++)
        nn_put_row(text, puzzle, row, &style);
}

void nn_put_border(struct nn_text *text, const nonet_puzzle *puzzle, char joint, char stroke, int box_width) {
    for (int column = 0; column < puzzle->geometry.width; column += puzzle->geometry.box_columns) {
        nn_put_char(text, joint);
        nn_put_repeated(text, stroke, box_width);
    }
    nn_put_char(text, joint);
    nn_put_char(text, '\n');
}

void nn_find_plainly_seen(struct nn_text *text, const nonet_puzzle *puzzle, nn_digits *seen) {
    uint8_t placed[NN_MAX_CELLS];
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++) {
        placed[cell] = (uint8_t)nn_placed(puzzle, cell);
        seen[cell] = 0;
    }
    nonet_puzzle *plain = NULL;
    struct nn_model model;
    if (nn_puzzle_new(&puzzle->geometry, &plain) || nn_model_build(plain, &model)) {
        text->out_of_memory = true;
    } else {
        nn_find_seen(&model, placed, seen);
        nn_model_free(&model);
    }
    nonet_puzzle_free(plain);
}
