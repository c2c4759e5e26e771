/* Finds a shape by its rim: on rays from its middle, ink gives way to paper at the same distance all round.
 * The grid's own lines are no such rim, since towards them the paper gives way to ink. */
#include "vision/unread/shapes.h"
#include "core/puzzle.h"
#include "vision/quantile.h"
#include "vision/sample.h"
#include "vision/unread/habits.h"

#include <assert.h>
#include <string.h>

enum { RAYS = 16, SPARE_RAYS = 2, MOST_STEPS = 22, RIM_STEPS = 3 };
static const float STEP = 0.015F;
/* In levels of grey: below the first a ray sees no rim, and above the second a shape is plain. */
static const float UNSEEN = 4, PLAIN = 9;
/* A shape that reaches so far fills its cell, as a cursor does. */
static const float FULL = 0.41F;

/* Where a rim is looked for. Distances are in cells: a circle's radius, or half a square's side. */
struct search {
    bool is_square;
    float nearest, farthest;
    float angles[RAYS / 4]; /* In each quarter, in degrees. They keep clear of the grid's lines. */
};

static const struct search circles = {false, 0.32F, 0.52F, {38, 52, 24, 66}},
                           squares = {true, 0.29F, 0.47F, {38, 52, 12, 78}},
                           on_corners = {false, 0.1F, 0.38F, {41, 49, 33, 57}};

struct rim {
    float contrast, distance;
    int step;
    nn_colour inside, outside;
};

/* In cells across and down, as far as a shape of size 1 reaches. */
static nn_spot heading_of(const struct search *search, int ray) {
    float angle = search->angles[ray / 4] * (3.14159265F / 180), x = cosf(angle), y = sinf(angle);
    return (nn_spot){ray & 1 ? -x : x, ray & 2 ? -y : y} / (search->is_square ? nn_most(x, y) : 1);
}

/* One ray: its samples, and how far the colour turns towards the paper in the RIM_STEPS after each. */
struct ray {
    int steps;
    nn_colour samples[MOST_STEPS];
    float rises[MOST_STEPS];
};

static void cast(const struct nn_scene *scene, struct nn_frame frame, const struct search *search, int number,
                 struct ray *ray) {
    float pitch = scene->reading->pitch;
    /* A square must keep a few pixels clear of the grid's lines. */
    float farthest = search->is_square ? nn_least(search->farthest, 0.5F - 2.5F / pitch) : search->farthest;
    ray->steps = (int)((farthest - search->nearest) / STEP + 1.5F);
    assert(ray->steps <= MOST_STEPS);
    nn_spot heading = heading_of(search, number), way = frame.across * heading[0] + frame.down * heading[1];
    nn_sample_line(scene->image, frame.origin + way * search->nearest, way * STEP, ray->steps, 2 * STEP * pitch,
                   ray->samples);
    memset(ray->rises, 0, sizeof ray->rises);
    for (int i = 0; i + RIM_STEPS < ray->steps; i++) {
        nn_colour rise = ray->samples[i + RIM_STEPS] - ray->samples[i];
        ray->rises[i] = (nn_total(rise) < 0) == scene->is_dark ? nn_strength(rise) : 0;
    }
}

/* A rim may be a step off. */
static float rise_near(const struct ray *ray, int step) {
    return nn_most(ray->rises[step], nn_most(ray->rises[step ? step - 1 : 0], ray->rises[step + 1]));
}

static struct rim rim_at(const struct search *search, const struct ray *rays, int step) {
    struct rim rim = {.distance = search->nearest + STEP * ((float)step + RIM_STEPS / 2.0F), .step = step};
    float rises[RAYS];
    for (int i = 0; i < RAYS; i++) {
        rim.inside += rays[i].samples[step] / RAYS;
        rim.outside += rays[i].samples[step + RIM_STEPS] / RAYS;
        rises[i] = rise_near(&rays[i], step);
    }
    /* A large digit, or pencil marks all round, have rims too, but uneven ones. */
    float low = nn_quantile(rises, RAYS, (SPARE_RAYS + 0.5F) / RAYS);
    if (low > nn_quantile(rises, RAYS, 0.7F) / 2)
        rim.contrast = nn_least(nn_colour_gap(rim.inside, rim.outside), 1.2F * low);
    return rim;
}

static struct rim find_centred_rim(const struct nn_scene *scene, struct nn_frame frame,
                                   const struct search *search) {
    struct ray rays[RAYS];
    struct rim best = {0};
    int misses[MOST_STEPS] = {0};
    for (int i = 0; i < RAYS; i++) {
        cast(scene, frame, search, i, &rays[i]);
        bool has_hope = false;
        for (int step = 0; step + RIM_STEPS < rays->steps; step++) {
            misses[step] += rise_near(&rays[i], step) < UNSEEN + scene->grain;
            has_hope |= misses[step] <= (i < 4 ? 1 : SPARE_RAYS); /* Little is in the way of the first four. */
        }
        if (!has_hope)
            return best;
    }
    for (int step = 0; step + RIM_STEPS < rays->steps; step++) {
        struct rim rim = rim_at(search, rays, step);
        best = rim.contrast > best.contrast ? rim : best;
    }
    return best;
}

/* The step of the innermost plain rise, or -1. */
static int first_rise(const struct ray *ray) {
    for (int step = 0; step + RIM_STEPS < ray->steps; step++)
        if (ray->rises[step] > PLAIN && ray->rises[step] >= ray->rises[step + 1])
            return step;
    return -1;
}

/* A shape draws the mesh towards itself, and is then off the middle of its cell. Opposite rays show how far. */
static struct rim find_rim(const struct nn_scene *scene, struct nn_frame frame, const struct search *search) {
    struct rim rim = find_centred_rim(scene, frame, search);
    nn_spot shift = {0}, weight = {0};
    for (int i = 0; i < RAYS / 2; i++) {
        struct ray ray;
        cast(scene, frame, search, i, &ray);
        int step = first_rise(&ray);
        if (step < 0)
            return rim;
        nn_spot normal = heading_of(search, i);
        if (search->is_square) /* That of the side which the ray meets. */
            normal[fabsf(normal[0]) > fabsf(normal[1])] = 0;
        shift += normal * (STEP * (float)step);
        weight += normal * normal;
    }
    frame.origin += frame.across * (shift[0] / weight[0]) + frame.down * (shift[1] / weight[1]);
    struct rim other = find_centred_rim(scene, frame, search);
    return other.contrast > rim.contrast ? other : rim;
}

/* ---- In the cells ---- */

/* The mean rise in a cell, at the step where another has its rim. */
static float rise_in(const struct nn_scene *scene, const struct search *search, int cell, int step) {
    float sum = 0;
    for (int i = 0; i < RAYS; i++) {
        struct ray ray;
        cast(scene, nn_frame_in(scene->reading, cell, 0.5F, 0.5F), search, i, &ray);
        sum += rise_near(&ray, step);
    }
    return sum / RAYS;
}

/* Whether the rim of the first cell is that of a shape which the other lacks. */
static bool stands_out(const struct nn_scene *scene, const struct search *search, const struct rim *rim,
                       struct nn_pair pair) {
    const struct nn_reading *reading = scene->reading;
    nn_colour own = reading->cells[pair.a].paper, other = reading->cells[pair.b].paper;
    bool is_outline = nn_colour_gap(rim->inside, own) > 0.7F * nn_colour_gap(rim->inside, rim->outside);
    bool is_filled = nn_colour_gap(rim->outside, other) < 0.7F * nn_colour_gap(rim->inside, other);
    /* A filled square that fills the cell is only its colour. */
    bool is_shape = search->is_square && rim->distance > FULL
                        ? is_outline && rim->contrast > 2 * PLAIN
                        : (is_outline || is_filled) && rim->contrast > PLAIN;
    bool is_clear_of_digit = rim->distance > search->nearest + 1.3F / reading->pitch;
    /* Sharpening puts a halo beside the grid's lines, which gives every cell something of a rim. */
    return is_shape && is_clear_of_digit && rim->contrast > 3 * rise_in(scene, search, pair.b, rim->step);
}

/* Also puts first the cell that has the stronger rim. */
static void compare(const struct nn_scene *scene, const struct search *search, const struct rim *rims,
                    struct nn_pair *pair) {
    if (rims[pair->a].contrast < rims[pair->b].contrast)
        *pair = (struct nn_pair){.a = pair->b, .b = pair->a};
    const struct nn_cell_reading *cells = scene->reading->cells;
    if (rims[pair->a].contrast > 3 * rims[pair->b].contrast)
        pair->likeness = stands_out(scene, search, &rims[pair->a], *pair) ? NN_UNLIKE : NN_UNTOLD;
    else /* Other paper may be a shape whose rim was missed. */
        pair->likeness =
            nn_colour_gap(cells[pair->a].paper, cells[pair->b].paper) < 2 * PLAIN ? NN_ALIKE : NN_UNTOLD;
}

/* Of the only shape in the grid. A faint one may be chance. */
static bool may_be_no_clue(const struct search *search, const struct rim *rim) {
    nn_colour ink = rim->inside - rim->outside;
    float grey = nn_grey(ink);
    bool has_hue = nn_colour_gap(ink, (nn_colour){grey, grey, grey, 0}) > 0.12F * fabsf(grey);
    bool is_cursor = has_hue ? rim->distance > FULL - 2 * STEP : search->is_square && rim->distance > FULL;
    return is_cursor || rim->contrast < 2 * PLAIN;
}

static int find_shape(const struct nn_scene *scene, const struct search *search) {
    const struct nn_reading *reading = scene->reading;
    struct rim rims[NN_READ_CELLS];
    for (int cell = 0; cell < reading->geometry.cell_count; cell++)
        rims[cell] = find_rim(scene, nn_frame_in(reading, cell, 0.5F, 0.5F), search);
    struct nn_pairs pairs;
    nn_list_pairs(scene->puzzle, &pairs);
    for (int i = 0; i < pairs.count; i++)
        compare(scene, search, rims, &pairs.at[i]);
    nn_drop_habits(scene->puzzle, &pairs);
    int found = NN_NO_CELL, votes[NN_READ_CELLS] = {0};
    for (const struct nn_pair *pair = pairs.at; pair < pairs.at + pairs.count; pair++) {
        /* One mate alone may lack a halo that the others have. */
        if (pairs.is_marked[pair->a] || ++votes[pair->a] < 2)
            continue;
        if (found != NN_NO_CELL && pair->a != found)
            return found;
        found = pair->a;
    }
    /* An app that marks other cells with shapes will have one for its cursor too. */
    return found == NN_NO_CELL || pairs.has_habit || may_be_no_clue(search, &rims[found]) ? NN_NO_CELL : found;
}

int nn_find_shape(const struct nn_scene *scene) {
    int cell = find_shape(scene, &circles);
    /* The cage of one cell is a square. */
    return cell == NN_NO_CELL && !nn_has_clues_on_cells(scene->puzzle) ? find_shape(scene, &squares) : cell;
}

/* ---- On the corners ---- */

/* The steepest rise that the lines of a crossing themselves have, so far to their sides. */
static float blur_at(const struct nn_scene *scene, struct nn_frame crossing, float distance) {
    float most = 0;
    for (int side = 0; side < 8; side++) {
        nn_spot along = (side & 4 ? crossing.down : crossing.across) * (side & 1 ? -1.0F : 1.0F);
        nn_spot aside = (side & 4 ? crossing.across : crossing.down) * (side & 2 ? -1.0F : 1.0F);
        nn_colour samples[2];
        nn_sample_line(scene->image, crossing.origin + along * 0.4F + aside * distance, aside * 0.04F, 2,
                       2 * STEP * scene->reading->pitch, samples);
        most = nn_most(most, nn_colour_gap(samples[0], samples[1]));
    }
    return most;
}

static bool has_circle(const struct nn_scene *scene, struct nn_frame crossing) {
    struct rim rim = find_centred_rim(scene, crossing, &on_corners);
    /* The rays that are nearest to a line are 0.55 of their length from it. */
    return rim.contrast > PLAIN &&
           rim.contrast > PLAIN + 2 * blur_at(scene, crossing, 0.55F * (rim.distance - 0.02F));
}

int nn_find_corner_circle(const struct nn_scene *scene) {
    const struct nn_reading *reading = scene->reading;
    for (int cell = 0; cell < reading->geometry.cell_count; cell++) {
        if (nn_cell_beside(&reading->geometry, cell, -1, -1) == NN_NO_CELL)
            continue;
        /* A circle may hide its crossing, whose place is then better known from those around it. */
        struct nn_frame found = nn_frame_in(reading, cell, 0, 0), expected = found;
        expected.origin = (nn_frame_in(reading, cell, -1, 0).origin + nn_frame_in(reading, cell, 1, 0).origin +
                           nn_frame_in(reading, cell, 0, -1).origin + nn_frame_in(reading, cell, 0, 1).origin) /
                          4;
        bool is_displaced = nn_norm(expected.origin - found.origin) > 2 * STEP * reading->pitch;
        if (has_circle(scene, found) || (is_displaced && has_circle(scene, expected)))
            return cell;
    }
    return NN_NO_CELL;
}
