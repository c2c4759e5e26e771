/* Lines that could be rows wait in a block. As soon as no later line could change the outcome, the first of
 * them become a grid or an error, and leave it. */
#include "format/text/block.h"
#include "format/text/grid.h"
#include "format/text/settle.h"
#include "format/text/sheet.h"
#include "format/text/state.h"

#include <string.h>

static int count_fitting(const struct nn_rows *rows, struct nn_row_layout layout, enum nn_row_fit at_least) {
    int count = 0;
    for (int i = 0; i < rows->count; i++)
        count += nn_fits(rows->at[i], layout) && rows->at[i]->fit[layout.splitter] >= at_least;
    return count;
}

/* ---- The readings of a block, in the order in which they are tried ---- */

/* No blank is written and the lines make no full grid, so spaces may be the empty cells. */
static bool may_be_by_column(const nonet_reader *reader, struct nn_row_layout layout) {
    const struct nn_block *block = &reader->plain->block;
    int required = 0, clean = 0;
    for (const struct nn_row *row = block->rows; row < block->rows + block->count; row++) {
        if (!row->optional && row->blank > ' ')
            return false;
        required += !row->optional;
        clean += !row->optional && nn_fits(row, layout) && row->fit[layout.splitter] == NN_CLEAN;
    }
    bool agree = clean == required || (clean == required - 1 && clean >= layout.width - 1 && clean >= 3);
    return !agree && (layout.splitter != NN_FIELDS || !layout.width);
}

/* The lines from `first` on, with or without those that have only spaces and bars. */
static struct nn_rows rows_by_column(const nonet_reader *reader, int first, bool with_empty) {
    const struct nn_block *block = &reader->plain->block;
    bool kept[NN_BLOCK_ROWS];
    for (int i = 0; i < block->count; i++)
        kept[i] = i >= first && (!block->rows[i].optional || (with_empty && block->rows[i].blank <= ' '));
    return nn_gather_rows(block->rows, block->count, kept);
}

static enum nn_block_outcome try_by_column(nonet_reader *reader, struct nn_row_layout layout,
                                           enum nn_ending ending) {
    const struct nn_block *block = &reader->plain->block;
    if (!may_be_by_column(reader, layout))
        return NN_OTHERWISE;
    if (ending == NN_MORE_MAY_COME)
        return NN_UNDECIDED;
    /* The first line may give the size. */
    for (int attempt = 0; attempt < (block->rows[0].length < NONET_MIN_SIZE ? 4 : 2); attempt++) {
        struct nn_rows rows = rows_by_column(reader, attempt / 2, attempt % 2 == 0);
        if (nn_read_by_column(reader, &rows)) {
            nn_drop_lines(reader, block->count);
            return NN_SETTLED;
        }
    }
    int count = rows_by_column(reader, 0, true).count;
    if (ending == NN_GAP && (count < NONET_MIN_SIZE || (count == 6 && block->rows[3].after_gap)))
        return NN_UNDECIDED; /* Between two bands. */
    if (count < NONET_MIN_SIZE || layout.fitting * 4 > rows_by_column(reader, 0, false).count * 3)
        return NN_OTHERWISE;
    reader->start_line = block->rows[0].line;
    nn_reject(reader, nn_row_text(reader, block->rows), NONET_ESYNTAX,
              "found %d uneven rows; if spaces are their empty cells, a row is missing or out of line", count);
    nn_drop_lines(reader, block->count);
    return NN_SETTLED;
}

/* Lines of sixteen cells are each a 4x4, unless they have higher symbols or are laid out as one grid. */
static enum nn_block_outcome try_small_puzzles(nonet_reader *reader, const struct nn_rows *rows,
                                               struct nn_row_layout layout, enum nn_ending ending) {
    if (layout.width != 16 || !layout.fitting || (ending == NN_MORE_MAY_COME && rows->count < 16) ||
        !nn_allows_layout(reader, NN_LINES) || reader->options.box_rows * reader->options.box_columns == 16)
        return NN_OTHERWISE;
    int large = 0, unlike_rows = 0;
    bool laid_out = rows->count == 16 && layout.splitter != NN_SYMBOLS;
    for (int i = 0; i < rows->count; i++) {
        large += rows->at[i]->above_four;
        unlike_rows += rows->at[i]->repeats && !rows->at[i]->above_four;
        laid_out = laid_out || (i && rows->after_rule[i]);
    }
    /* Among too few lines for a 16x16 or for its first bands, a high symbol in some is a slip. */
    bool has_slips = rows->count < 14 && large * 2 <= rows->count && (ending == NN_NO_MORE || rows->count % 4);
    if (laid_out ? unlike_rows * 2 <= rows->count : large && unlike_rows <= large && !has_slips)
        return NN_OTHERWISE;
    nn_read_singly(reader, reader->plain->block.count);
    nn_drop_lines(reader, reader->plain->block.count);
    return NN_SETTLED;
}

/* The first row with a digit that is the same as the one above it, or 0. */
static int find_doubled_row(const nonet_reader *reader, const struct nn_rows *rows) {
    for (int i = 1; i < rows->count; i++) {
        struct nn_span above = nn_row_text(reader, rows->at[i - 1]), text = nn_row_text(reader, rows->at[i]);
        if (nn_same_text(text, above) && nn_take_until(&above, "123456789").end != above.end)
            return i;
    }
    return 0;
}

/* A grid with a fault may have a line too many. That is part of the one error, and no reason to drop a row. */
static enum nn_block_outcome try_surplus(nonet_reader *reader, const struct nn_rows *rows,
                                         const struct nn_rows *chosen, struct nn_row_layout layout,
                                         enum nn_ending ending) {
    int side = chosen->count, doubled = find_doubled_row(reader, chosen);
    bool whole = count_fitting(chosen, layout, NN_NO_FIT) == side;
    if ((whole && !doubled) || nn_required_rows(rows).count > side + side / 4)
        return NN_OTHERWISE;
    if (ending == NN_MORE_MAY_COME)
        return NN_UNDECIDED;
    if (rows->count == side)
        return NN_OTHERWISE;
    if (whole) {
        nn_read_singly(reader, nn_row_index(reader, rows->at[0]));
        reader->start_line = rows->at[0]->line;
        reader->list.is_open = false;
        nn_reject(reader, nn_row_text(reader, chosen->at[doubled]), NONET_ESYNTAX,
                  "found this row twice, among %d rows of %d cells", rows->count, side);
    } else {
        nn_reject_rows(reader, rows, layout);
    }
    nn_drop_rows(reader, rows);
    return NN_SETTLED;
}

static enum nn_block_outcome try_grid(nonet_reader *reader, const struct nn_rows *rows,
                                      struct nn_row_layout layout, enum nn_ending ending) {
    int side = layout.width;
    bool ended = ending != NN_MORE_MAY_COME;
    /* Empty rows alone are a grid only if there are just enough, and they are not what is left of a sheet. */
    if (ended && !layout.fitting &&
        (rows->count != side || (layout.splitter == NN_FIELDS && nn_result_count(reader))))
        return NN_OTHERWISE;
    if (!nn_is_size(reader, side))
        return ending == NN_NO_MORE || (ended && rows->count >= side) ? NN_OTHERWISE : NN_UNDECIDED;
    struct nn_row_choice choice = nn_choose_rows(rows, layout, side, ending);
    if (choice.outcome < NN_CERTAIN)
        return choice.outcome == NN_TOO_EARLY ? NN_UNDECIDED : NN_OTHERWISE;
    bool whole = count_fitting(&choice.rows, layout, NN_NO_FIT) == side;
    bool convincing = count_fitting(&choice.rows, layout, NN_CLEAN) * 2 > side;
    enum nn_block_outcome outcome =
        convincing ? try_surplus(reader, rows, &choice.rows, layout, ending) : NN_OTHERWISE;
    if (outcome)
        return outcome;
    if (whole && (convincing || (ended && nn_required_rows(rows).count <= side))) {
        nn_read_choice(reader, &choice, layout, 0);
    } else if (convincing) {
        nn_reject_rows(reader, &choice.rows, layout);
        nn_drop_rows(reader, &choice.rows);
    } else {
        return ended ? NN_OTHERWISE : NN_UNDECIDED;
    }
    return NN_SETTLED;
}

/* Where the lines that make no grid end: at the last gap, if there are more of them than one grid has. */
static int end_of_failure(const nonet_reader *reader, const struct nn_rows *rows, struct nn_row_layout layout) {
    for (int i = rows->count - 1; i > 0 && rows->count > layout.width; i--)
        if (rows->after_gap[i])
            return nn_row_index(reader, rows->at[i]);
    return reader->plain->block.count;
}

static enum nn_block_outcome settle_first(nonet_reader *reader, enum nn_ending ending) {
    const struct nn_block *block = &reader->plain->block;
    struct nn_row_layout layout = nn_best_layout(block->rows, block->count);
    if (ending == NN_MORE_MAY_COME && block->count < layout.width)
        return NN_UNDECIDED;
    enum nn_block_outcome outcome = nn_try_trimmed(reader, ending);
    if (!outcome)
        outcome = try_by_column(reader, layout, ending);
    if (outcome)
        return outcome;
    struct nn_rows rows = nn_candidate_rows(block->rows, block->count, layout);
    outcome = try_small_puzzles(reader, &rows, layout, ending);
    if (!outcome)
        outcome = nn_try_narrower(reader, &rows, layout, ending);
    if (!outcome)
        outcome = try_grid(reader, &rows, layout, ending);
    if (!outcome)
        nn_reject_lines(reader, end_of_failure(reader, &rows, layout));
    return outcome;
}

static void settle(nonet_reader *reader, enum nn_ending ending) {
    while (reader->plain->block.count && settle_first(reader, ending) != NN_UNDECIDED) {
    }
}

/* ---- Adding to the block ---- */

void nn_add_row(nonet_reader *reader, struct nn_span text, struct nn_row row) {
    struct nn_block *block = &reader->plain->block;
    struct nn_row_layout layout =
        row.like_title ? nn_best_layout(block->rows, block->count) : (struct nn_row_layout){0};
    if (layout.fitting >= NONET_MIN_SIZE && !nn_fits(&row, layout) && !may_be_by_column(reader, layout))
        settle(reader, NN_GAP); /* Such as the number of the next puzzle. */
    if (block->count == NN_BLOCK_ROWS && block->rows[0].optional)
        nn_drop_lines(reader, 1);
    else if (block->count == NN_BLOCK_ROWS)
        settle(reader, NN_NO_MORE);
    row.offset = block->text.length;
    row.length = nn_length(text);
    row.after_gap = block->gap;
    row.after_rule = block->rule;
    row.after_title = reader->plain->titles.last_line && reader->plain->titles.last_line + 1 == row.line;
    block->longest_gap = !block->count ? 0 : block->gap > block->longest_gap ? block->gap : block->longest_gap;
    block->gap = 0;
    block->rule = false;
    nn_text_room(&block->text, row.length); /* Even an empty row needs somewhere to point. */
    nn_put_bytes(&block->text, text.at, row.length);
    if (block->text.out_of_memory) {
        reader->out_of_memory = true;
        return;
    }
    block->rows[block->count++] = row;
    settle(reader, NN_MORE_MAY_COME);
}

bool nn_wants_spaces(const nonet_reader *reader) {
    const struct nn_block *block = &reader->plain->block;
    return !block->count || may_be_by_column(reader, nn_best_layout(block->rows, block->count));
}

/* In double-spaced text, a gap that is longer than those inside the grid ends it, once past any first band. */
void nn_add_gap(nonet_reader *reader) {
    struct nn_block *block = &reader->plain->block;
    if (++block->gap == 1)
        settle(reader, NN_GAP);
    else if (block->longest_gap && block->gap > block->longest_gap && block->count > 5)
        settle(reader, NN_NO_MORE);
}

void nn_close_block(nonet_reader *reader) { settle(reader, NN_NO_MORE); }
