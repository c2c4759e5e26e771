#include "format/text/settle.h"
#include "format/text/grid.h"
#include "format/text/record.h"
#include "format/text/sections.h"
#include "format/text/state.h"

#include <string.h>

int nn_row_index(const nonet_reader *reader, const struct nn_row *row) {
    return (int)(row - reader->plain->block.rows);
}

void nn_drop_lines(nonet_reader *reader, int count) {
    struct nn_block *block = &reader->plain->block;
    size_t dropped = count < block->count ? block->rows[count].offset : block->text.length;
    block->count -= count;
    block->text.length -= dropped;
    memmove(block->text.bytes, block->text.bytes + dropped, block->text.length);
    memmove(block->rows, block->rows + count, (size_t)block->count * sizeof *block->rows);
    for (int i = 0; i < block->count; i++)
        block->rows[i].offset -= dropped;
}

void nn_drop_rows(nonet_reader *reader, const struct nn_rows *rows) {
    nn_drop_lines(reader, nn_row_index(reader, rows->at[rows->count - 1]) + 1);
}

void nn_read_singly(nonet_reader *reader, int end) {
    for (const struct nn_row *row = reader->plain->block.rows; row < reader->plain->block.rows + end; row++) {
        bool is_4x4 = row->width[NN_SYMBOLS] == 16 && row->fit[NN_SYMBOLS] == NN_CLEAN && !row->above_four;
        if (row->optional ? !is_4x4 || row->blank != reader->list.blank || !reader->list.is_open
                          : row->like_title && !is_4x4)
            continue;
        reader->start_line = row->line;
        reader->list.is_open = true;
        nn_deliver_plain(reader, nn_read_record(reader, &(struct nn_record){
                                                            .grid = nn_trim(nn_row_text(reader, row), " ")}));
    }
}

void nn_read_choice(nonet_reader *reader, const struct nn_row_choice *choice, struct nn_row_layout layout,
                    int column) {
    nn_read_singly(reader, nn_row_index(reader, choice->rows.at[0]));
    const struct nn_row *top = choice->rows.at[0];
    if (choice->outcome == NN_DOUBTFUL)
        nn_guess_reading(reader, nn_row_text(reader, top),
                         "there are empty rows both above and below this grid; it is taken to start here");
    else if (top->optional && !top->counts_up && top->after_title && layout.fitting &&
             (layout.splitter == NN_FIELDS || top->blank == '-'))
        nn_guess_reading(
            reader, nn_row_text(reader, top),
            "this line is taken as an empty first row; if it only sets off the title, a row is missing");
    nn_read_rows(reader, &choice->rows, layout.splitter, column);
    nn_drop_rows(reader, &choice->rows);
}

/* A grid of a prime size, or two in a row, may be the givens and the map of a jigsaw. */
static bool try_boxless_grids(nonet_reader *reader, const struct nn_rows *rows, struct nn_row_layout layout) {
    int side = layout.width;
    if (side > NONET_MAX_SIZE || (rows->count != side && (rows->count != 2 * side || nn_is_size(reader, side))))
        return false;
    for (int first = 0; first < rows->count; first += side) {
        struct nn_rows grid = nn_slice_rows(rows, first, side);
        nn_read_rows(reader, &grid, layout.splitter, 0);
    }
    return true;
}

void nn_reject_rows(nonet_reader *reader, const struct nn_rows *rows, struct nn_row_layout layout) {
    nn_read_singly(reader, nn_row_index(reader, rows->at[0]));
    reader->start_line = rows->at[0]->line;
    reader->list.is_open = false;
    int odd = 0;
    while (odd < rows->count && nn_fits(rows->at[odd], layout))
        odd++;
    if (odd == rows->count && try_boxless_grids(reader, rows, layout))
        return;
    struct nn_span place = nn_row_text(reader, rows->at[odd < rows->count ? odd : 0]);
    nn_split(place, layout.splitter, reader->row);
    if (!reader->row->count)
        nn_split(place, NN_WORDS, reader->row);
    if (layout.width > NONET_MAX_SIZE)
        nn_reject(reader, place, NONET_ELIMIT, "found rows of %d cells; the limit is a grid of 25x25",
                  layout.width);
    else if (odd < rows->count)
        nn_reject(reader, place, NONET_ESYNTAX, "found %d cell%s in row %d; the other rows have %d",
                  reader->row->count, nn_plural(reader->row->count), odd + 1, layout.width);
    else
        nn_reject(reader, place, NONET_ESYNTAX,
                  "found %d row%s of %d cells; a grid has as many rows as columns%s", rows->count,
                  nn_plural(rows->count), layout.width,
                  rows->at[0]->line == reader->plain->block.after_grid
                      ? ", so the grids above may be cut wrongly, and their answers void"
                      : "");
}

/* Above a grid that lacks rows, a line that is no title is what became of them. */
static struct nn_rows with_broken_top(const nonet_reader *reader, const struct nn_rows *rows,
                                      struct nn_row_layout layout) {
    int top = nn_row_index(reader, rows->at[0]) - 1, end = nn_row_index(reader, rows->at[rows->count - 1]) + 1;
    if (top < 0 || rows->count >= layout.width || rows->at[0]->after_gap ||
        reader->plain->block.rows[top].optional || reader->plain->block.rows[top].like_title)
        return *rows;
    bool kept[NN_BLOCK_ROWS] = {0};
    kept[top] = true;
    for (int i = 0; i < rows->count; i++)
        kept[nn_row_index(reader, rows->at[i])] = true;
    return nn_gather_rows(reader->plain->block.rows, end, kept);
}

/* Between one-line puzzles, a few are each a puzzle that was cut short. */
void nn_reject_lines(nonet_reader *reader, int end) {
    struct nn_row_layout layout = nn_best_layout(reader->plain->block.rows, end);
    struct nn_rows rows = nn_candidate_rows(reader->plain->block.rows, end, layout);
    if (layout.fitting < 2 || !rows.count || layout.splitter == NN_NINES ||
        (reader->list.is_open && layout.fitting * 2 <= layout.width)) {
        nn_read_singly(reader, end);
    } else {
        rows = with_broken_top(reader, &rows, layout);
        nn_reject_rows(reader, &rows, layout);
    }
    nn_drop_lines(reader, end);
}
