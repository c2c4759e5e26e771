/* Where the grid lies in a sheet: among margins, labels and remarks, or in rows that were trimmed. */
#include "format/text/sheet.h"
#include "base/array.h"
#include "format/text/csv.h"
#include "format/text/grid.h"
#include "format/text/settle.h"
#include "format/text/state.h"

static enum nn_block_outcome leave_block(nonet_reader *reader, const struct nn_rows *rows) {
    reader->list.is_open = false;
    nn_drop_rows(reader, rows);
    return NN_SETTLED;
}

/* ---- Labels ---- */

struct labels {
    int breaks, first_break; /* Rows whose label does not follow the one above. */
};

static struct labels check_labels(nonet_reader *reader, const struct nn_rows *rows, enum nn_splitter splitter,
                                  int column) {
    enum { I = 'i' - 'a' + 1 };
    struct labels labels = {0};
    for (int i = 0, previous = 0; i < rows->count; i++) {
        nn_split(nn_row_text(reader, rows->at[i]), splitter, reader->row);
        int label = nn_label_value(&reader->row->at[column]);
        bool skips_i = previous == I - 1 && label == I + 1 && nn_is_letter(reader->row->at[column].text[0]);
        if (label != previous + 1 && !skips_i && (i || label) && !labels.breaks++)
            labels.first_break = i;
        previous = label;
    }
    return labels;
}

/* A sheet with labels and an empty corner is square only if it has lost a column. */
static bool lacks_column(nonet_reader *reader, const struct nn_rows *rows, const struct nn_rows *required,
                         struct nn_row_layout layout) {
    return layout.splitter == NN_FIELDS && required->count == layout.width && rows->at[0]->counts_up &&
           nn_is_in(nn_peek(nn_row_text(reader, rows->at[0])), ",;\t") &&
           !check_labels(reader, required, layout.splitter, 0).breaks;
}

static void reject_label(nonet_reader *reader, const struct nn_rows *rows, enum nn_splitter splitter,
                         int column, int row) {
    nn_split(nn_row_text(reader, rows->at[row]), splitter, reader->row);
    struct nn_span label = reader->row->at[column].span;
    reader->start_line = rows->at[0]->line;
    nn_reject(reader, label, NONET_ESYNTAX, "found '%.*s' as the label of row %d; the labels must count up",
              NN_QUOTED(label), row + 1);
}

/* ---- Margins ---- */

struct extent {
    int first, last; /* The columns that hold anything. */
    int highest;     /* Of the symbols, where A is 10. */
};

static struct extent find_extent(nonet_reader *reader, const struct nn_rows *rows, bool with_remarks) {
    struct extent used = {NN_MAX_WIDTH, -1, 0};
    for (int i = 0; i < rows->count; i++) {
        nn_split(nn_row_text(reader, rows->at[i]), NN_FIELDS, reader->row);
        for (int column = 0; column < reader->row->count && column < NN_MAX_WIDTH; column++) {
            const struct nn_token *token = &reader->row->at[column];
            if (!token->length || (!with_remarks && nn_is_remark(token)))
                continue;
            struct nn_token_meaning meant = nn_meaning_of(token, 16);
            int value = meant.kind == NN_EMPTY ? 0 : (int)meant.value + (meant.kind == NN_LETTER ? 9 : 0);
            used.first = column < used.first ? column : used.first;
            used.last = column > used.last ? column : used.last;
            used.highest = value > used.highest ? value : used.highest;
        }
    }
    return used;
}

static int width_of(struct extent used) { return used.last + 1 - used.first; }

/* Remarks are left out only if the grid is wide enough without them; else they are bad cells. */
static struct extent used_columns(nonet_reader *reader, const struct nn_rows *rows,
                                  struct nn_row_layout layout) {
    if (layout.splitter != NN_FIELDS)
        return (struct extent){0, layout.width - 1, 0};
    struct extent used = find_extent(reader, rows, false);
    return width_of(used) >= 9 && width_of(used) >= rows->count ? used : find_extent(reader, rows, true);
}

static bool try_columns(nonet_reader *reader, const struct nn_rows *rows, struct nn_row_layout layout,
                        struct extent used, int side) {
    int height = nn_required_rows(rows).count;
    if (side >= layout.width || side < width_of(used) || side < height || !nn_is_size(reader, side) ||
        (side > height && rows->at[0]->counts_up))
        return false;
    struct nn_row_choice choice = nn_choose_rows(rows, layout, side, NN_NO_MORE);
    if (choice.outcome < NN_CERTAIN)
        return false;
    /* One column too many is most often a separator at the end of each row. */
    int leftmost = used.last >= side ? used.last + 1 - side : 0;
    int rightmost = used.first + side <= layout.width ? used.first : layout.width - side;
    if (leftmost < rightmost && side < layout.width - 1)
        nn_guess_reading(
            reader, nn_row_text(reader, choice.rows.at[0]),
            "there are empty columns on both sides of this grid; it is taken to start in column %d",
            leftmost + 1);
    nn_read_choice(reader, &choice, layout, leftmost);
    return true;
}

static bool try_margins(nonet_reader *reader, const struct nn_rows *rows, struct nn_row_layout layout,
                        struct extent used) {
    int width = layout.width, height = nn_required_rows(rows).count;
    int least = width_of(used) > height ? width_of(used) : height;
    /* What fills a grid is one whatever is around it; but nine columns are a 9x9, unless far from one. */
    bool fills_nine = height == 9 || (used.highest <= 9 && (least == 9 || (least >= 7 && used.highest == 9)));
    bool fills_other = used.highest <= least && used.highest >= least - 1 && nn_is_size(reader, least);
    if (width == 9 ? !fills_other || least > 6 || width_of(used) != height || rows->count == 9
                   : (rows->count >= width && !fills_nine && !fills_other && nn_is_size(reader, width)))
        return false;
    const int sizes[] = {fills_nine ? 9 : 0, fills_other ? least : 0, width - 1, width_of(used)};
    for (size_t i = 0; i < COUNT_OF(sizes); i++)
        if (try_columns(reader, rows, layout, used, sizes[i]))
            return true;
    return false;
}

enum nn_block_outcome nn_try_narrower(nonet_reader *reader, const struct nn_rows *rows,
                                      struct nn_row_layout layout, enum nn_ending ending) {
    if (ending == NN_MORE_MAY_COME || !layout.fitting)
        return NN_OTHERWISE;
    for (int i = 0; i < rows->count; i++)
        if (!nn_fits(rows->at[i], layout))
            return NN_OTHERWISE;
    struct nn_row_choice choice = {NN_CERTAIN, nn_required_rows(rows)};
    int width = layout.width, height = choice.rows.count;
    if (lacks_column(reader, rows, &choice.rows, layout)) {
        reader->start_line = rows->at[0]->line;
        nn_reject(reader, nn_row_text(reader, rows->at[0]), NONET_ESYNTAX,
                  "found labels for %d rows and %d columns; a grid has as many rows as columns", height,
                  width - 1);
        return leave_block(reader, rows);
    }
    struct extent used = used_columns(reader, &choice.rows, layout);
    if (used.last < used.first)
        return NN_OTHERWISE;
    struct labels labels = check_labels(reader, &choice.rows, layout.splitter, used.first);
    if (!labels.breaks && width_of(used) <= height + 1 && used.first + height < width &&
        (width != 9 || height != 8 || rows->count == 9) && nn_is_size(reader, height)) {
        nn_read_choice(reader, &choice, layout, used.first + 1);
        return NN_SETTLED;
    }
    /* One bad label breaks the count twice. */
    bool is_square = rows->count == width && !rows->at[0]->counts_up;
    if (labels.breaks && labels.breaks <= 2 && height >= 6 && width_of(used) > height && width_of(used) != 9 &&
        !is_square && (ending == NN_NO_MORE || height >= width_of(used) - 2)) {
        reject_label(reader, &choice.rows, layout.splitter, used.first, labels.first_break);
        return leave_block(reader, rows);
    }
    return try_margins(reader, rows, layout, used) ? NN_SETTLED : NN_OTHERWISE;
}

/* ---- Trimmed rows ---- */

/* The most fields in a line, if the block is a sheet with empty fields in which no row ends with one, and
 * several are short; else 0. */
static int trimmed_width(const nonet_reader *reader, char separator) {
    int widest = 0, full = 0, count = reader->plain->block.count;
    bool has_empty = false;
    for (int i = 0; i < count; i++) {
        struct nn_span text = nn_row_text(reader, &reader->plain->block.rows[i]);
        int width = (int)nn_count_fields(text, separator);
        if (nn_is_empty(text) || text.end[-1] == separator || nn_length(text) >= 3 * (size_t)width)
            return 0;
        has_empty = has_empty || nn_find(text, (char[]){separator, separator, '\0'});
        full = width > widest ? 1 : full + (width == widest);
        widest = width > widest ? width : widest;
    }
    return has_empty && count - full >= 2 ? widest : 0;
}

static void read_padded(nonet_reader *reader, const struct nn_rows *rows, char separator) {
    reader->cells->count = 0;
    for (int i = 0; i < rows->count; i++) {
        struct nn_span text = nn_row_text(reader, rows->at[i]);
        struct nn_span missing = nn_from(text, text.end), field;
        for (int column = 0; column < rows->count; column++)
            nn_add_token(reader->cells, nn_take_csv_field(&text, separator, &field) ? field : missing);
    }
    nn_warn(reader, nn_row_text(reader, rows->at[0]),
            "these rows differ in length; the cells that are missing at their ends are taken as empty");
    nn_deliver_cells(reader, rows);
}

enum nn_block_outcome nn_try_trimmed(nonet_reader *reader, enum nn_ending ending) {
    const char *separator = "\t,;";
    int width = 0;
    while (*separator && !(width = trimmed_width(reader, *separator)))
        separator++;
    if (!width)
        return NN_OTHERWISE;
    if (ending == NN_MORE_MAY_COME)
        return NN_UNDECIDED;
    bool kept[NN_BLOCK_ROWS];
    for (int i = 0; i < reader->plain->block.count; i++)
        kept[i] = true;
    struct nn_rows rows = nn_gather_rows(reader->plain->block.rows, reader->plain->block.count, kept);
    if ((width == rows.count || (width < 9 && rows.count == 9)) && nn_is_size(reader, rows.count)) {
        read_padded(reader, &rows, *separator);
    } else {
        reader->start_line = rows.at[0]->line;
        nn_reject(reader, nn_row_text(reader, rows.at[0]), NONET_ESYNTAX,
                  "found %d uneven rows of up to %d fields; a sheet has as many rows as fields in each",
                  rows.count, width);
    }
    return leave_block(reader, &rows);
}
