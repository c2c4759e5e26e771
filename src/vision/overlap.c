/* The grids of a samurai are found one by one. Two are joined if a corner box of each lies at the same place.
 */
#include "vision/overlap.h"
#include "vision/lines.h"

enum {
    SIDE = 9,
    STEP = 6,      /* From one grid to the next, in rows and in columns. */
    MOST_PARTS = 5 /* That fit a mesh. */
};

struct part {
    int outline, way; /* The way in which it lies as the first does. */
    struct nn_mesh mesh;
    nonet_place corner;
};

struct group {
    struct part parts[MOST_PARTS + 1]; /* One more shows that there are too many. */
    int count;
};

/* Whether the corners of a box of one mesh are those of the opposite box of another. `down` and `right` are 1
 * or -1. */
static bool shares_box(const struct nn_mesh *mesh, const struct nn_mesh *other, int down, int right) {
    for (int corner = 0; corner < 4; corner++) {
        int row = (down > 0 ? STEP : 0) + corner / 2 * 3, column = (right > 0 ? STEP : 0) + corner % 2 * 3;
        nn_spot gap = mesh->at[row][column] - other->at[row - down * STEP][column - right * STEP];
        if (nn_norm(gap) > 0.4F * nn_mesh_pitch(mesh))
            return false;
    }
    return true;
}

static bool is_nine(const struct nn_outline *outline) {
    return outline->mesh.rows == SIDE && outline->evidence > 0.4F;
}

static bool is_in(const struct group *group, int outline) {
    for (int i = 0; i < group->count; i++)
        if (group->parts[i].outline == outline)
            return true;
    return false;
}

static void join_if_beside(struct group *group, const struct part *part, const struct nn_outline *outlines,
                           int index) {
    for (int way = 0; way < 4; way++) {
        struct nn_mesh mesh = nn_turned_mesh(&outlines[index].mesh, way);
        for (int corner = 0; corner < 4; corner++) {
            int down = corner / 2 * 2 - 1, right = corner % 2 * 2 - 1;
            if (shares_box(&part->mesh, &mesh, down, right)) {
                nonet_place place = {part->corner.row + down * STEP, part->corner.column + right * STEP};
                group->parts[group->count++] = (struct part){index, way, mesh, place};
                return;
            }
        }
    }
}

static void gather(struct group *group, const struct nn_outline *outlines, int count, int first) {
    group->parts[0] = (struct part){.outline = first, .mesh = outlines[first].mesh};
    group->count = 1;
    for (const struct part *part = group->parts; part < group->parts + group->count; part++)
        for (int i = 0; i < count && group->count <= MOST_PARTS; i++)
            if (is_nine(&outlines[i]) && !is_in(group, i))
                join_if_beside(group, part, outlines, i);
}

/* Moves the corners so that they count from 0. Returns whether the grids make a puzzle that fits a mesh. */
static bool lay_out(struct group *group, struct nn_geometry *geometry) {
    nonet_place least = {0}, corners[MOST_PARTS + 1];
    for (const struct part *part = group->parts; part < group->parts + group->count; part++) {
        least.row = part->corner.row < least.row ? part->corner.row : least.row;
        least.column = part->corner.column < least.column ? part->corner.column : least.column;
    }
    for (int i = 0; i < group->count; i++) {
        nonet_place *corner = &group->parts[i].corner;
        corners[i] = *corner = (nonet_place){corner->row - least.row, corner->column - least.column};
    }
    return group->count > 1 && group->count <= MOST_PARTS &&
           !nn_overlap_grids(geometry, 3, 3, corners, (size_t)group->count, NULL) &&
           geometry->width == geometry->height && geometry->width <= NN_MESH_SIDE;
}

/* A crossing in a gap lies where the nearest grid would put it. */
static nn_spot crossing_of(const struct group *group, int row, int column) {
    nn_spot best = {0};
    float least = INFINITY;
    for (const struct part *part = group->parts; part < group->parts + group->count; part++) {
        float down = (float)(row - part->corner.row), across = (float)(column - part->corner.column);
        float distance = nn_most(fabsf(down - SIDE / 2.0F), fabsf(across - SIDE / 2.0F));
        if (distance < least) {
            least = distance;
            best = nn_mesh_point(&part->mesh, across, down);
        }
    }
    return best;
}

static void merge(const struct group *group, const struct nn_outline *outlines, struct nn_outline *whole) {
    int side = whole->mesh.rows = whole->mesh.columns = whole->geometry.width;
    for (int row = 0; row <= side; row++)
        for (int column = 0; column <= side; column++)
            whole->mesh.at[row][column] = crossing_of(group, row, column);
    for (const struct part *part = group->parts; part < group->parts + group->count; part++) {
        const struct nn_outline *outline = &outlines[part->outline];
        whole->evidence += outline->evidence / (float)group->count;
        for (int cell = 0; cell < SIDE * SIDE; cell++) {
            int row = cell / SIDE, column = cell % SIDE, source = nn_turned(part->way, SIDE, row, column);
            whole->lined[part->corner.row + row][part->corner.column + column] =
                outline->lined[source / SIDE][source % SIDE];
        }
    }
}

int nn_join_overlapping(struct nn_outline *outlines, int count) {
    for (int first = 0; first < count - 1; first++) {
        if (!is_nine(&outlines[first]))
            continue;
        struct group group;
        struct nn_outline whole = {.shows_boxes = true};
        gather(&group, outlines, count, first);
        if (!lay_out(&group, &whole.geometry)) {
            for (int i = 0; i < group.count; i++)
                outlines[group.parts[i].outline].is_part = group.count > 1;
            continue;
        }
        merge(&group, outlines, &whole);
        outlines[first] = whole;
        int kept = first + 1;
        for (int i = kept; i < count; i++)
            if (!is_in(&group, i))
                outlines[kept++] = outlines[i];
        count = kept;
    }
    return count;
}

/* ---- Grids that share more than a box ---- */

/* Whether three cells by three lie there, between bolder lines that run `downward` or across. Squared paper has
 * the cells alone. */
static bool shows_box(const struct nn_pyramid *pyramid, const struct nn_mesh *mesh, int top, int left,
                      bool downward) {
    static const int lines[] = {1, 2, 0, 3}; /* Where there is no box, an inner line is soonest missed. */
    enum nn_arm onward = downward ? NN_DOWN : NN_RIGHT;
    float contrasts[4] = {0}, rungs[4] = {0};
    for (int i = 0; i < 16; i++) {
        int line = lines[i % 4], step = lines[i / 4];
        struct nn_frame guess = nn_mesh_frame(mesh, (float)(left + (downward ? line : step)),
                                              (float)(top + (downward ? step : line)));
        struct nn_crossing crossing = nn_find_crossing(pyramid, &guess, true, 0.5F);
        if (nn_crossing_evidence(&crossing) < 0.5F)
            return false;
        contrasts[line] += step < 3 ? crossing.contrast[onward] : 0;
        rungs[step] += crossing.evidence[onward] / 4;
    }
    /* The next puzzle on a page may be just one cell away, but no lines cross that gap. */
    return nn_least(rungs[0], rungs[2]) > 0.6F &&
           nn_least(contrasts[0], contrasts[3]) > NN_BOLD * nn_most(contrasts[1], contrasts[2]);
}

static bool has_cell(const struct nn_outline *outline, int row, int column) {
    return nn_cell_at(&outline->geometry, row, column) != NN_NO_CELL;
}

static bool has_stray_box(const struct nn_pyramid *pyramid, const struct nn_outline *outlines, int count,
                          int index) {
    const struct nn_outline *outline = &outlines[index];
    for (int top = -3; top <= outline->mesh.rows; top += 3)
        for (int left = -3; left <= outline->mesh.columns; left += 3) {
            bool is_above_or_below = has_cell(outline, top - 3, left) || has_cell(outline, top + 3, left);
            bool is_beside =
                is_above_or_below || has_cell(outline, top, left - 3) || has_cell(outline, top, left + 3);
            bool is_taken = has_cell(outline, top, left);
            nn_spot middle = nn_mesh_point(&outline->mesh, (float)left + 1.5F, (float)top + 1.5F);
            for (int other = 0; other < count; other++)
                is_taken |= other != index && outlines[other].geometry.digits == SIDE &&
                            nn_mesh_holds(&outlines[other].mesh, middle);
            if (is_beside && !is_taken && shows_box(pyramid, &outline->mesh, top, left, is_above_or_below))
                return true;
        }
    return false;
}

void nn_find_parts(const struct nn_pyramid *pyramid, struct nn_outline *outlines, int count) {
    for (int i = 0; i < count; i++)
        if (outlines[i].geometry.digits == SIDE && outlines[i].shows_boxes)
            outlines[i].is_part |= has_stray_box(pyramid, outlines, count, i);
}
