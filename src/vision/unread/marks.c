/* A classic puzzle must not be refused for a crease or a stray stroke, so each test here asks for much. */
#include "vision/unread/marks.h"
#include "vision/clues/regions.h"
#include "vision/clues/sums.h"
#include "vision/sample.h"

#include <stdlib.h>

/* ---- On the lines ---- */

/* Each look counts by how far its logit is above LIKELY, and ENOUGH of that is a mark. Paper has creases and
 * stray strokes, so a photo needs more. */
static const float LIKELY = 2, ENOUGH = 2.5F, ENOUGH_ON_PAPER = 10;

struct tally {
    float total, strongest;
    struct nn_mark mark;
};

static void count_look(struct tally *tally, float logit, const char *name, int cell) {
    tally->total += nn_most(logit - LIKELY, 0);
    if (logit > tally->strongest) {
        tally->strongest = logit;
        tally->mark = (struct nn_mark){name, cell};
    }
}

static struct nn_mark mark_on_lines(const struct nn_survey *survey, unsigned units) {
    static const char line[] = "a line at", sign[] = "a dot or a sign at";
    struct tally tally = {0};
    int side = survey->edges.side;
    for (int i = 0; i < survey->edges.count; i++) {
        count_look(&tally, survey->of_edges[i].crossed, line, survey->edges.at[i].before);
        count_look(&tally, survey->of_edges[i].sign, sign, survey->edges.at[i].before);
    }
    for (int row = 1; row < side; row++)
        for (int column = 1; column < side; column++) {
            int cell = row * side + column;
            bool is_falling = units & NN_FALLING_DIAGONAL && row == column;
            bool is_rising = units & NN_RISING_DIAGONAL && row + column == side;
            if (is_falling || is_rising)
                continue;
            count_look(&tally, survey->of_crossings[cell].falling, line, cell);
            count_look(&tally, survey->of_crossings[cell].rising, line, cell - 1);
            count_look(&tally, survey->of_crossings[cell].sign, sign, cell);
        }
    /* Only on a screen do neighbours have exactly the same colour. */
    bool is_photo = nn_edge_quantile(&survey->edges, survey->steps, 0.4F) > 0;
    return tally.total > (is_photo ? ENOUGH_ON_PAPER : ENOUGH) ? tally.mark : (struct nn_mark){0};
}

/* ---- In the cells ---- */

/* A shape gives the middle of an empty cell another colour, and leaves its rim like its neighbours. One alone
 * may be an app's cursor. */
static struct nn_mark shape_in_cells(const struct nn_survey *survey, const struct nn_reading *reading) {
    int plain_rims[NN_CLUED_CELLS] = {0}, count = 0, last = 0;
    for (int i = 0; i < survey->edges.count; i++) {
        const int cells[] = {survey->edges.at[i].before, survey->edges.at[i].after};
        for (int end = 0; end < 2; end++) {
            nn_colour own = reading->cells[cells[end]].paper, other = reading->cells[cells[!end]].paper;
            float gap = nn_colour_gap(own, other);
            /* Where a shadow's edge goes through a cell, its lighter and darker neighbours cancel. */
            if (gap > 15 && nn_colour_gap(survey->rims[i][end], other) < 0.25F * gap)
                plain_rims[cells[end]] += nn_total(own - other) > 0 ? 1 : -1;
        }
    }
    for (int cell = 0; cell < reading->geometry.cell_count; cell++)
        if (abs(plain_rims[cell]) > 2 && !reading->cells[cell].digit) {
            count++;
            last = cell;
        }
    return (struct nn_mark){count > 1 ? "a shape in" : NULL, last};
}

struct nn_mark nn_find_mark(const struct nn_survey *survey, const struct nn_reading *reading, unsigned units) {
    struct nn_mark mark = survey->has_scores ? mark_on_lines(survey, units) : (struct nn_mark){0};
    return mark.name ? mark : shape_in_cells(survey, reading);
}

/* ---- Outside the grid ---- */

/* A slot is the place of a cell just outside the grid. It is sampled from GAP steps off the grid's rim. */
enum { SLOT = 16, GAP = 2, INK = 45 };
enum slot { EMPTY, LONE_INK, CLUTTERED };

/* The ink in a slot, in steps along the rim and away from it. */
struct extent {
    int first, last, near, far;
};

/* `frame` has its origin where the slot begins on the rim, runs across along the rim, and down away from it. */
static enum slot look_at_slot(const struct nn_image *image, struct nn_frame frame, struct extent *ink) {
    *ink = (struct extent){SLOT, -1, SLOT, -1};
    float paper = 0;
    for (int away = GAP; away <= SLOT; away++) {
        nn_colour row[SLOT + 1];
        nn_sample_line(image, frame.origin + frame.down * ((float)away / SLOT), frame.across / SLOT, SLOT + 1,
                       1, row);
        paper = away == GAP ? nn_total(row[0]) : paper;
        for (int along = 0; along <= SLOT; along++) {
            if (fabsf(nn_total(row[along]) - paper) < 3 * INK)
                continue;
            if (along == 0 || along == SLOT)
                return CLUTTERED;
            *ink =
                (struct extent){along < ink->first ? along : ink->first, along > ink->last ? along : ink->last,
                                away < ink->near ? away : ink->near, away};
        }
    }
    return ink->last < 0 ? EMPTY : LONE_INK;
}

static struct nn_frame slot_frame(const struct nn_mesh *mesh, int rim, int index) {
    bool is_level = rim < 2, is_far = rim % 2;
    float along = (float)index, off = is_far ? (float)mesh->columns : 0, outward = is_far ? 1 : -1;
    struct nn_frame frame = is_level ? nn_mesh_frame(mesh, along, off) : nn_mesh_frame(mesh, off, along);
    return is_level ? (struct nn_frame){frame.origin, frame.across, frame.down * outward}
                    : (struct nn_frame){frame.origin, frame.down, frame.across * outward};
}

/* The number that stands in line with a row or column, or 0. */
static int read_slot(struct nn_network *network, const struct nn_image *image, const struct nn_mesh *mesh,
                     int rim, int index, struct extent ink) {
    float along = (float)(ink.first + ink.last) / (2 * SLOT), away = (float)(ink.near + ink.far) / (2 * SLOT);
    float height = (float)((rim < 2 ? ink.far - ink.near : ink.last - ink.first) + 1) / SLOT;
    if (fabsf(along - 0.5F) > 0.1F || height < 0.2F || ink.far == SLOT)
        return 0;
    struct nn_frame slot = slot_frame(mesh, rim, index), cell = nn_middle_of(mesh);
    struct nn_frame square = {slot.origin + slot.across * along + slot.down * away,
                              cell.across * (2.6F * height), cell.down * (2.6F * height)};
    struct nn_sum_scores scores = nn_score_sum(network, image, square, 0, NN_NO_FILTER);
    struct nn_sum_reading number = nn_sum_reading_of(&scores);
    return number.costs[number.likeliest] < 0.2F && number.turned < 0.5F ? number.likeliest : 0;
}

/* Whether the signs beside the rows only name them: numbers that count up from 0 or 1, or down to 1; or else a
 * letter for each, of which many are not read as numbers. */
static bool are_labels(const int *numbers, const int *indices, int count, int side) {
    int from_zero = 0, from_one = 0, down = 0, unread = 0;
    for (int i = 0; i < count; i++) {
        from_zero += numbers[i] == indices[i];
        from_one += numbers[i] == indices[i] + 1;
        down += numbers[i] == side - indices[i];
        unread += !numbers[i];
    }
    int least = side < 9 ? 3 : 4;
    return from_zero >= least || from_one >= least || down >= least || (count == side && 4 * unread > count);
}

/* Clues stand alone, each in line with its row or column. So do some other things: the labels of all the rows,
 * an app's keys in their order, and a puzzle's number above or below its middle or its corner. */
static nonet_status search_rim(struct nn_network **network, const struct nn_image *image,
                               const struct nn_mesh *mesh, int rim, struct nn_mark *mark) {
    int side = mesh->columns, count = 0, indices[NN_CLUED_SIDE];
    struct extent inks[NN_CLUED_SIDE];
    for (int index = 0; index < side; index++) {
        enum slot slot = look_at_slot(image, slot_frame(mesh, rim, index), &inks[count]);
        if (slot == CLUTTERED)
            return NONET_OK;
        if (slot == LONE_INK)
            indices[count++] = index;
    }
    if (!count)
        return NONET_OK;
    if (count == 1 && (indices[0] == 0 || (rim < 2 && (indices[0] == side / 2 || indices[0] == side - 1))))
        return NONET_OK;
    if (!*network && !(*network = nn_network_new(&nn_sum_design)))
        return NONET_ENOMEM;
    int numbers[NN_CLUED_SIDE], clues = 0, last = 0;
    for (int i = 0; i < count; i++) {
        numbers[i] = read_slot(*network, image, mesh, rim, indices[i], inks[i]);
        if (numbers[i] && (numbers[i] != indices[i] + 1 || count == 1)) {
            clues++;
            last = indices[i];
        }
    }
    if (are_labels(numbers, indices, count, side))
        return NONET_OK;
    int line = rim % 2 ? side - 1 : 0;
    if (2 * clues > count)
        *mark = (struct nn_mark){"a number outside", rim < 2 ? line * side + last : last * side + line};
    return NONET_OK;
}

nonet_status nn_find_outside_number(struct nn_network **network, const struct nn_image *image,
                                    const struct nn_mesh *mesh, struct nn_mark *mark) {
    nonet_status status = NONET_OK;
    for (int rim = 0; !status && !mark->name && rim < 4; rim++) /* Top, bottom, left and right. */
        status = search_rim(network, image, mesh, rim, mark);
    return status;
}
