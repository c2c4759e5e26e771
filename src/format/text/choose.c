
#include <stdlib.h>

/* Optional rows have a say only if there are no others. */
#include "format/text/choose.h"

struct nn_row_layout nn_best_layout(const struct nn_row *lines, int count) {
    uint8_t votes[NN_SPLITTERS][NN_MAX_WIDTH + 1] = {{0}};
    bool only_optional = true;
    for (int i = 0; i < count; i++)
        only_optional = only_optional && lines[i].optional;
    struct nn_row_layout layout = {0};
    for (enum nn_splitter splitter = 0; splitter < NN_SPLITTERS; splitter++)
        for (const struct nn_row *line = lines; line < lines + count; line++) {
            int width = line->width[splitter];
            if (!line->optional || only_optional)
                votes[splitter][width] += line->fit[splitter];
            if (votes[splitter][width] > votes[layout.splitter][layout.width])
                layout = (struct nn_row_layout){splitter, width, 0};
        }
    for (int i = 0; i < count; i++)
        layout.fitting += !lines[i].optional && nn_fits(&lines[i], layout);
    return layout;
}

int nn_regular_step(const bool *marked, int count) {
    int step = 1;
    while (step < count && !marked[step])
        step++;
    for (int i = 1; i < count; i++)
        if (marked[i] != (i % step == 0))
            return 0;
    return count % step ? 0 : step;
}

static void append(struct nn_rows *rows, const struct nn_row *row, bool after_gap, bool after_rule) {
    rows->after_gap[rows->count] = after_gap;
    rows->after_rule[rows->count] = after_rule;
    rows->at[rows->count++] = row;
}

struct nn_rows nn_gather_rows(const struct nn_row *lines, int count, const bool *kept) {
    struct nn_rows rows = {0};
    bool gap = false, rule = false;
    for (int i = 0; i < count; i++) {
        gap = gap || lines[i].after_gap;
        rule = rule || lines[i].after_rule || !kept[i];
        if (kept[i]) {
            append(&rows, &lines[i], gap, rule);
            gap = rule = false;
        }
    }
    return rows;
}

/* A line of dashes can be a row only where a dash is the blank. */
static bool blank_is_in_use(const struct nn_row *lines, int count, const struct nn_row *row) {
    bool other = false;
    for (int i = 0; i < count; i++) {
        if (!lines[i].optional && lines[i].blank == row->blank)
            return true;
        other = other || (!lines[i].optional && lines[i].blank);
    }
    return !other;
}

/* Leading lines that are nothing like a row are left out; one that is a cell or two off is a row with a
 * mistake. */
static int count_leading(const struct nn_row *lines, int count, struct nn_row_layout layout) {
    int leading = 0;
    for (int i = 0; layout.fitting > 1 && i < count; i++) {
        int off = abs(lines[i].width[layout.splitter] - layout.width);
        if (lines[i].optional)
            continue;
        if (lines[i].like_title ? !off && lines[i].fit[layout.splitter] : off <= layout.width / 4)
            break;
        leading = i + 1;
    }
    return leading;
}

struct nn_rows nn_candidate_rows(const struct nn_row *lines, int count, struct nn_row_layout layout) {
    bool kept[NN_BLOCK_ROWS];
    int leading = count_leading(lines, count, layout);
    for (int i = 0; i < count; i++) {
        const struct nn_row *line = &lines[i];
        kept[i] =
            i >= leading && (!line->optional || (nn_fits(line, layout) && line->fit[layout.splitter] &&
                                                 (line->counts_up || blank_is_in_use(lines, count, line))));
    }
    return nn_gather_rows(lines, count, kept);
}

struct nn_rows nn_slice_rows(const struct nn_rows *rows, int first, int count) {
    struct nn_rows part = {0};
    for (int i = first; i < first + count; i++)
        append(&part, rows->at[i], rows->after_gap[i], rows->after_rule[i]);
    return part;
}

struct nn_rows nn_required_rows(const struct nn_rows *rows) {
    struct nn_rows part = {0};
    for (int i = 0; i < rows->count; i++) {
        bool after_optional = i && rows->at[i - 1]->optional;
        if (!rows->at[i]->optional)
            append(&part, rows->at[i], rows->after_gap[i], rows->after_rule[i] || after_optional);
    }
    return part;
}

/* Whether a grid could end just before this candidate. */
static bool is_boundary(const struct nn_rows *rows, int index, struct nn_row_layout layout) {
    return index == rows->count || rows->after_gap[index] || rows->at[index]->optional ||
           !nn_fits(rows->at[index], layout);
}

/* Takes optional lines as rows, if that makes a grid that ends where one could and has `least` of the others.
 */
static struct nn_row_choice choose_with_optional(const struct nn_rows *rows, struct nn_row_layout layout,
                                                 int side, int least) {
    struct nn_row_choice choice = {.outcome = NN_NO_CHOICE};
    for (int first = 0; first + side <= rows->count && (!first || rows->at[first - 1]->optional); first++) {
        struct nn_rows window = nn_slice_rows(rows, first, side);
        if (!is_boundary(rows, first + side, layout) || nn_required_rows(&window).count < least)
            continue;
        if (choice.outcome != NN_NO_CHOICE)
            return (struct nn_row_choice){NN_DOUBTFUL, choice.rows};
        choice = (struct nn_row_choice){NN_CERTAIN, window};
    }
    return choice;
}

/* Gaps may part the bands of a grid. After any other gap, the grid must use up the rows, lest one that lacks a
 * row borrow it from the next. */
struct nn_row_choice nn_choose_rows(const struct nn_rows *rows, struct nn_row_layout layout, int side,
                                    enum nn_ending ending) {
    if (rows->count < side)
        return (struct nn_row_choice){.outcome = ending == NN_NO_MORE ? NN_NO_CHOICE : NN_TOO_EARLY};
    struct nn_rows first = nn_slice_rows(rows, 0, side), required = nn_required_rows(rows);
    bool regular = nn_regular_step(first.after_gap, side);
    if (regular && nn_required_rows(&first).count == side)
        return (struct nn_row_choice){NN_CERTAIN, first};
    if (required.count <= side && ending == NN_MORE_MAY_COME)
        return (struct nn_row_choice){.outcome = NN_TOO_EARLY};
    if (required.count == side)
        return (struct nn_row_choice){NN_CERTAIN, required};
    if (!regular && rows->count > side)
        return (struct nn_row_choice){.outcome = NN_NO_CHOICE};

    struct nn_row_choice choice = choose_with_optional(rows, layout, side, required.count);
    if (choice.outcome == NN_NO_CHOICE)
        choice = choose_with_optional(rows, layout, side, layout.fitting > 0);
    if (choice.outcome != NN_NO_CHOICE || required.count < side)
        return choice;
    int after = 0;
    while (rows->at[after++] != required.at[side - 1]) {
    }
    return (struct nn_row_choice){NN_CERTAIN,
                                  is_boundary(rows, after, layout) ? nn_slice_rows(&required, 0, side) : first};
}
