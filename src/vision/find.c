/* Finds the outlines of all the grids in an image, from coarse scales to fine ones. */
#include "vision/find.h"
#include "base/array.h"
#include "vision/centre.h"
#include "vision/extent.h"
#include "vision/overlap.h"
#include "vision/seeds.h"
#include "vision/window.h"

#include <stdlib.h>

enum {
    QUICK_PIXELS = 800000, /* A larger level is searched only if the grids may be too small for the others. */
    EASY_PITCH = 14,       /* In a level where cells are this large, a grid cannot be missed. */
    LEAST_PITCH = 8,
    MOST_FAILURES = 3,
    MOST_SPRAWLS = 12,
    MOST_LOOKS = 60000
};

/* An outline with this much evidence cannot be bettered by another seed. Each further sighting lowers the bar.
 */
static const float CERTAIN = 0.9F;

struct finder {
    struct nn_pyramid pyramid;
    struct nn_seeds seeds;
    struct nn_lattice lattice;
    struct nn_outlines *outlines;
    int looks, sprawls;
};

static nn_spot centre_of(const struct nn_frame *seed) { return seed->origin + (seed->across + seed->down) / 2; }

/* The cells of a small table may be the boxes of a larger grid, so it settles only seeds of their own size. */
static bool is_settled(const struct nn_outlines *outlines, const struct nn_frame *seed) {
    for (const struct nn_outline *outline = outlines->items; outline < outlines->items + outlines->count;
         outline++)
        if (!outline->only_boxes && outline->evidence >= CERTAIN - 0.05F * (float)outline->sightings &&
            nn_mesh_holds(&outline->mesh, centre_of(seed)) &&
            (!nn_may_be_table(outline) || nn_pitch(seed) > 0.4F * nn_mesh_pitch(&outline->mesh)))
            return true;
    return false;
}

/* By more than the corner box that the grids of a samurai share. */
static bool overlaps(const struct nn_mesh *a, const struct nn_mesh *b) {
    float middle = (float)b->rows / 2, last = (float)b->rows - 1;
    const float places[][2] = {{middle, middle}, {1, middle}, {last, middle}, {middle, 1}, {middle, last}};
    for (size_t i = 0; i < COUNT_OF(places); i++)
        if (nn_mesh_holds(a, nn_mesh_point(b, places[i][0], places[i][1])))
            return true;
    return false;
}

/* Between sizes the evidence alone would mislead, since the best part of a grid has more than the whole. */
static float support_of(const struct nn_outline *outline) {
    return (outline->evidence - 0.4F) * (float)outline->geometry.cell_count;
}

/* Of two outlines of one grid, keeps the better. */
static void add_outline(struct nn_outlines *outlines, const struct nn_outline *new) {
    for (struct nn_outline *old = outlines->items; old < outlines->items + outlines->count; old++) {
        float ratio = nn_mesh_pitch(&new->mesh) / nn_mesh_pitch(&old->mesh);
        if (ratio > 0.4F && ratio < 2.5F &&
            (overlaps(&old->mesh, &new->mesh) || overlaps(&new->mesh, &old->mesh))) {
            bool is_same = new->mesh.rows == old->mesh.rows &&fabsf(new->evidence - old->evidence) < 0.05F;
            int sightings = old->sightings + (is_same && !new->only_boxes);
            if (support_of(new) > support_of(old))
                *old = *new;
            old->sightings = sightings;
            return;
        }
    }
    if (outlines->count < NN_MOST_OUTLINES)
        outlines->items[outlines->count++] = *new;
    else
        outlines->gave_up = true;
}

/* Seeds within `reach` cells that are cells of the lattice would only grow it again. But if it gave a grid,
 * those outside that may belong to the next one. */
static void discourage_seeds(struct finder *finder, size_t first, float reach, const struct nn_mesh *grid) {
    const struct nn_lattice *lattice = &finder->lattice;
    float pitch = nn_pitch(&lattice->seed);
    for (struct nn_seed *seed = finder->seeds.items + first; seed < finder->seeds.items + finder->seeds.count;
         seed++) {
        float ratio = nn_pitch(&seed->frame) / pitch;
        nn_spot centre = centre_of(&seed->frame);
        if (ratio < 0.7F || ratio > 1.4F || nn_norm(centre - lattice->seed.origin) > reach * pitch)
            continue;
        if (grid && !nn_mesh_holds(grid, centre))
            continue;
        int corners = 0;
        for (int i = 0; i < lattice->count; i++) {
            nn_spot way = lattice->nodes[lattice->found[i].row][lattice->found[i].column].crossing.at - centre;
            corners += way[0] * way[0] + way[1] * way[1] < pitch * pitch;
        }
        seed->failures += corners >= 4;
    }
}

/* A seed that is only part of a cell bends the lattice near it. The middle of the outline is a surer start. */
static void regrow(struct finder *finder, struct nn_outline *outline) {
    struct nn_frame middle = nn_middle_of(&outline->mesh);
    finder->looks += nn_grow_lattice(&finder->pyramid, &middle, &finder->lattice);
    struct nn_outline other;
    if (nn_pick_cells(&finder->pyramid, &finder->lattice, &other) == NN_GRID &&
        support_of(&other) > support_of(outline) - 0.8F)
        *outline = other;
}

static int worth_of(const struct nn_fragment *fragment) {
    return fragment->cells + (fragment->has_boxes ? NN_LATTICE * NN_LATTICE : 0);
}

/* Of two sightings at one place, keeps that which has boxes, or else the larger. */
void nn_add_fragment(struct nn_outlines *outlines, struct nn_fragment new) {
    for (struct nn_fragment *old = outlines->fragments; old < outlines->fragments + outlines->fragment_count;
         old++)
        if (nn_norm(old->middle.origin - new.middle.origin) < nn_pitch(&new.middle)) {
            *old = worth_of(&new) >= worth_of(old) ? new : *old;
            return;
        }
    if (outlines->fragment_count < NN_MOST_OUTLINES)
        outlines->fragments[outlines->fragment_count++] = new;
}

static enum nn_finding grow_grid(struct finder *finder, const struct nn_frame *seed,
                                 struct nn_outline *outline) {
    const struct nn_pyramid *pyramid = &finder->pyramid;
    struct nn_lattice *lattice = &finder->lattice;
    finder->looks += nn_grow_lattice(pyramid, seed, lattice);
    enum nn_finding finding = nn_pick_cells(pyramid, lattice, outline);
    struct nn_frame other;
    if (finding == NN_LARGER_GRID && nn_needs_room(pyramid, lattice, &other)) {
        finder->looks += nn_grow_lattice(pyramid, &other, lattice);
        return nn_pick_cells(pyramid, lattice, outline);
    }
    if (finding == NN_NO_GRID)
        finding = nn_pick_boxes(pyramid, lattice, outline);
    if (finding != NN_NO_GRID || lattice->count >= 16 || nn_pitch(seed) < 3 * LEAST_PITCH)
        return finding;
    /* The seed may be a box whose inner lines are too faint to enclose anything, but can be followed. */
    other = (struct nn_frame){seed->origin, seed->across / 3, seed->down / 3};
    finder->looks += nn_grow_lattice(pyramid, &other, lattice);
    return nn_pick_cells(pyramid, lattice, outline);
}

static void try_seed(struct finder *finder, size_t index) {
    const struct nn_seed *seed = &finder->seeds.items[index];
    if (seed->failures >= MOST_FAILURES || is_settled(finder->outlines, &seed->frame))
        return;
    struct nn_outline outline;
    enum nn_finding finding = grow_grid(finder, &seed->frame, &outline);
    if (finding == NN_GRID && outline.evidence > (outline.only_boxes ? 0.5F : 0.7F) &&
        outline.evidence < 0.995F)
        regrow(finder, &outline);
    struct nn_fragment fragment;
    if ((finding != NN_GRID || !outline.shows_boxes) && nn_is_fragment(&finder->lattice, &fragment))
        nn_add_fragment(finder->outlines, fragment);
    finder->outlines->saw_larger_grid |= finding == NN_LARGER_GRID;
    if (finding == NN_GRID && nn_mesh_pitch(&outline.mesh) >= LEAST_PITCH)
        add_outline(finder->outlines, &outline);
    /* A lattice that spans several grids says little about seeds far from its own. On squared paper they
     * all sprawl, so patience runs out. */
    bool sprawls = finding == NN_NO_GRID && finder->lattice.count > 150;
    float reach = sprawls && finder->sprawls++ < MOST_SPRAWLS ? 2.5F : NN_SEED_AT;
    if (finder->lattice.count > 9)
        discourage_seeds(finder, index + 1, reach,
                         finding == NN_GRID && !outline.only_boxes ? &outline.mesh : NULL);
}

static bool is_worth_searching(const struct finder *finder, int level) {
    const struct nn_plane *plane = &finder->pyramid.levels[level];
    bool has_easy = false;
    for (int i = 0; i < finder->outlines->count; i++) {
        const struct nn_outline *outline = &finder->outlines->items[i];
        has_easy |= !outline->only_boxes && !nn_may_be_table(outline) &&
                    nn_mesh_pitch(&outline->mesh) >= (float)(2 * EASY_PITCH << level);
    }
    return !has_easy || plane->width * plane->height <= QUICK_PIXELS;
}

nonet_status nn_find_outlines(const struct nn_image *image, struct nn_outlines *outlines) {
    outlines->count = outlines->fragment_count = 0;
    outlines->saw_larger_grid = outlines->gave_up = false;
    struct finder *finder = calloc(1, sizeof *finder);
    if (!finder)
        return NONET_ENOMEM;
    finder->outlines = outlines;
    nonet_status status = nn_build_pyramid(image, &finder->pyramid);
    for (int level = finder->pyramid.count - 1; !status && level >= 0 && is_worth_searching(finder, level);
         level--) {
        finder->seeds.count = 0;
        status = nn_find_seeds(&finder->pyramid, level, &finder->seeds);
        for (size_t i = 0; !status && i < finder->seeds.count && finder->looks < MOST_LOOKS; i++)
            try_seed(finder, i);
    }
    outlines->gave_up |= finder->looks >= MOST_LOOKS;
    /* The outlines of cages always cost some evidence. */
    for (struct nn_outline *outline = outlines->items; outline < outlines->items + outlines->count; outline++)
        if (outline->evidence > 0.4F && outline->evidence < 0.95F)
            nn_centre_lines(&finder->pyramid, &outline->mesh);
    outlines->count = nn_join_overlapping(outlines->items, outlines->count);
    nn_find_parts(&finder->pyramid, outlines->items, outlines->count);
    free(finder->seeds.items);
    free(finder->pyramid.levels[0].grey);
    free(finder);
    return status;
}
