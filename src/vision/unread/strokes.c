/* Looks between the middles of neighbours for a line, and at the middle of their edge for a sign. */
#include "vision/unread/strokes.h"
#include "base/array.h"
#include "vision/clues/regions.h"
#include "vision/sample.h"

#include <stdlib.h>

/* The least contrast of a line and of a sign, in levels of grey; and how many times the grain is added to that.
 */
static const float FAINTEST_LINE = 8, FAINTEST_SIGN = 14, GRAINS = 2.5F;

/* The way from a cell to a neighbour. The frame's origin is where the grid's lines are crossed, `across` leads
 * on to the neighbour, and both steps are as long as a cell's side. */
struct link {
    int cells[2];
    bool is_slanted;
    struct nn_frame frame;
};

enum { STRAIGHT_WAYS = 2 };
static const nonet_place ways[] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

/* A pen's strokes go anywhere. */
static bool is_spoilt(const struct nn_cell_reading *seen) {
    return seen->hidden || (seen->digit && seen->written > 0);
}

/* False if there is no such neighbour, or nothing could be told between them. */
static bool make_link(const struct nn_reading *reading, int cell, nonet_place way, struct link *link) {
    int other = nn_cell_beside(&reading->geometry, cell, way.row, way.column);
    if (other == NN_NO_CELL || is_spoilt(&reading->cells[cell]) || is_spoilt(&reading->cells[other]))
        return false;
    float down = (float)way.row, across = (float)way.column, length = hypotf(down, across);
    struct nn_frame at = nn_frame_in(reading, cell, (1 + across) / 2, (1 + down) / 2);
    *link = (struct link){{cell, other},
                          way.row && way.column,
                          {at.origin, (at.across * across + at.down * down) / length,
                           (at.down * across - at.across * down) / length}};
    return true;
}

/* A cut runs square to a link, with TRACKS samples on each side of it. */
enum { TRACKS = 14, CUT = 2 * TRACKS + 1 };
static const float TRACK = 0.02F;

static void cut(const struct nn_image *image, const struct link *link, float along, nn_colour *samples) {
    nn_spot step = link->frame.down * TRACK;
    nn_sample_line(image, link->frame.origin + link->frame.across * along - step * TRACKS, step, CUT,
                   1.5F * nn_norm(step), samples);
}

/* Whether no sample within so many tracks has half of the ink. */
static bool is_bare(const nn_colour *middle, int tracks, nn_colour paper, nn_colour ink) {
    for (int track = -tracks; track <= tracks; track++)
        if (nn_total((middle[track] - paper) * ink) > 0.5F * nn_total(ink * ink))
            return false;
    return true;
}

/* ---- Lines ----
 *
 *     .   .   .  . .|. .  .   .   .      Cuts are taken on both sides of the grid's line, as far as the
 *     ==============|============7       middles of the cells. None may show bare paper, and all must show
 *     .   .   .  . .|. .  .   .   .      the same ridge, unless a digit or a line of the grid is in the way.
 */

enum { STATIONS = 7, SURE_CUTS = 5, PLAY = 2 /* Tracks by which a line may miss its place. */ };

/* Where the cuts are, along a straight link and a slanted one. */
static const float stations[2][STATIONS] = {{0.045F, 0.08F, 0.12F, 0.18F, 0.25F, 0.32F, 0.39F},
                                            {0.12F, 0.19F, 0.25F, 0.32F, 0.4F, 0.49F, 0.58F}};

struct cuts {
    const struct nn_image *image;
    const struct link *link;
    bool is_taken[2][STATIONS];
    nn_colour at[2][STATIONS][CUT];
};

/* The middle sample of a cut, which is taken when it is first needed. */
static const nn_colour *middle_at(struct cuts *cuts, int end, int station) {
    if (!cuts->is_taken[end][station])
        cut(cuts->image, cuts->link, stations[cuts->link->is_slanted][station] * (end ? 1 : -1),
            cuts->at[end][station]);
    cuts->is_taken[end][station] = true;
    return cuts->at[end][station] + TRACKS;
}

/* How far the middle of a cut is from the two flanks that are so many tracks off, less what those differ. */
static nn_colour ridge_of(const nn_colour *middle, int flank) {
    nn_colour best = {0};
    for (const nn_colour *at = middle - PLAY; at <= middle + PLAY; at++) {
        nn_colour ridge = *at - (at[-flank] + at[flank]) / 2;
        float square = nn_total(ridge * ridge), most = nn_total(best * best);
        if (square <= most)
            continue;
        ridge *= nn_most(1 - nn_magnitude(at[-flank] - at[flank]) / (2 * sqrtf(square)), 0);
        best = nn_total(ridge * ridge) > most ? ridge : best;
    }
    return best;
}

struct line {
    nn_colour ink;  /* Less the paper. */
    float contrast; /* 0 if there is no line. */
    int flank;
};

/* The line that fits between such flanks, if it has more than the least contrast. */
static struct line follow(const struct nn_reading *reading, struct cuts *cuts, int flank, float least) {
    /* Up to here, the flanks would lie on the grid's lines. */
    int first = 1;
    while (cuts->link->is_slanted && stations[1][first] < (float)(flank + PLAY) * TRACK + 0.07F)
        first++;
    nn_colour ink = ridge_of(middle_at(cuts, 0, first), flank);
    if (nn_strength(ink) < least)
        return (struct line){0};
    /* Where the discs under two digits meet, their neck has the colour of both cells' paper. */
    const int *cells = cuts->link->cells;
    if (is_bare(middle_at(cuts, 0, first), PLAY, reading->cells[cells[0]].paper, ink) &&
        is_bare(middle_at(cuts, 1, first), PLAY, reading->cells[cells[1]].paper, ink))
        return (struct line){0};
    float sum = 0, count = 0;
    for (int end = 0; end < 2; end++) {
        const nn_colour *start = middle_at(cuts, end, first);
        nn_colour paper = (start[-flank] + start[flank]) / 2;
        bool has_digit = reading->cells[cuts->link->cells[end]].digit;
        for (int station = 0, covered = 0; station < STATIONS; station++) {
            const nn_colour *middle = middle_at(cuts, end, station);
            nn_colour ridge = ridge_of(middle, flank);
            if (station >= first &&
                nn_magnitude(ridge - ink) < 0.5F * nn_most(nn_magnitude(ridge), nn_magnitude(ink))) {
                sum += nn_strength(ridge);
                count++;
            } else if (station == first || is_bare(middle, PLAY, paper, ink) ||
                       (station > first && !has_digit && ++covered > 2))
                return (struct line){0};
        }
    }
    /* Between two digits there is room for only a few cuts, which may agree by chance. */
    return (struct line){ink, sum / nn_most(count, SURE_CUTS), flank};
}

static struct line line_on(const struct nn_image *image, const struct nn_reading *reading,
                           const struct link *link, float least) {
    static const int flanks[] = {3, 6, 10};
    struct cuts cuts;
    cuts.image = image;
    cuts.link = link;
    for (int i = 0; i < 2 * STATIONS; i++)
        cuts.is_taken[i % 2][i / 2] = false;
    struct line best = {0};
    for (size_t i = 0; i < COUNT_OF(flanks); i++) {
        struct line line = follow(reading, &cuts, flanks[i], least);
        best = line.contrast > 1.2F * best.contrast ? line : best;
    }
    return best;
}

/* Whether nothing like the line leaves the far side of one of the link's cells. */
static bool stops(const struct nn_image *image, const struct link *link, int end, struct line line) {
    nn_colour samples[CUT];
    cut(image, link, (link->is_slanted ? 1.12F : 0.91F) * (end ? 1 : -1), samples);
    int reach = TRACKS - PLAY - line.flank;
    for (int track = -reach; track <= reach; track += PLAY)
        if (nn_total(ridge_of(samples + TRACKS + track, line.flank) * line.ink) >
            0.35F * nn_total(line.ink * line.ink))
            return false;
    return true;
}

/* The contrast of a straight stretch of line that begins in this cell, or 0. A clue ends or turns in the middle
 * of a cell. A crease, or a line on the back of the sheet, goes on or drifts away. */
static float stretch_from(const struct nn_image *image, const struct nn_reading *reading, int cell,
                          nonet_place way, float least) {
    struct link link;
    float sum = 0;
    for (int length = 1; make_link(reading, cell, way, &link); length++, cell = link.cells[1]) {
        struct line line = line_on(image, reading, &link, least);
        if (line.contrast == 0 || (length == 1 && !stops(image, &link, 0, line)))
            break;
        sum += line.contrast;
        if (stops(image, &link, 1, line))
            return sum / (float)length;
    }
    return 0;
}

static bool is_on_diagonal(const struct nn_geometry *geometry, int cell, nonet_place way, unsigned units) {
    nonet_place place = nn_place_of(geometry, cell);
    return way.row &&
           ((way.column > 0 && units & NN_FALLING_DIAGONAL && place.row == place.column) ||
            (way.column < 0 && units & NN_RISING_DIAGONAL && place.row + place.column == geometry->width - 1));
}

int nn_find_line(const struct nn_scene *scene) {
    const struct nn_reading *reading = scene->reading;
    float least = FAINTEST_LINE + GRAINS * scene->grain;
    least *= nn_most(30 / reading->pitch, 1); /* In small cells, the blur of the digits reaches the lines. */
    for (int cell = 0; cell < reading->geometry.cell_count; cell++)
        for (size_t i = 0; i < COUNT_OF(ways); i++)
            if (!is_on_diagonal(&reading->geometry, cell, ways[i], scene->units) &&
                stretch_from(scene->image, reading, cell, ways[i], least / 2) > least)
                return cell;
    return NN_NO_CELL;
}

/* ---- Signs ---- */

/* In tracks: how far a sign may reach along the edge, and the ends of a cut, which show its ground. */
enum { SIGN = 10, END = 3 };

/* The ink in the middle of a cut that runs close beside the grid's line. */
struct bump {
    nn_colour ink;
    float contrast; /* Less what noise, or the blur of that line, could make. */
    float middle;   /* In tracks from the middle of the edge. */
};

static struct bump bump_of(const nn_colour *samples, nn_colour paper) {
    nn_colour first = {0}, last = {0};
    for (int i = 0; i < END; i++) {
        first += samples[i] / END;
        last += samples[CUT - 1 - i] / END;
    }
    struct bump bump = {0};
    float noise = nn_total((first - last) * (first - last)) / 4, peak = 0, mass = 1e-3F; /* All are squares. */
    for (int i = 0; i < CUT; i++) {
        nn_colour ink = samples[i] - first - (last - first) * ((float)(i - 1) / (CUT - END));
        float square = nn_total(ink * ink);
        if (abs(i - TRACKS) > SIGN) {
            noise = nn_most(noise, square);
        } else if (square > peak) {
            peak = square;
            bump.ink = ink;
        }
        mass += square;
        bump.middle += square * (float)(i - TRACKS);
    }
    bump.middle /= mass;
    bump.contrast = nn_strength(bump.ink) - 3 * sqrtf(noise / 3) - nn_colour_gap((first + last) / 2, paper);
    return bump;
}

/* Whether the ink goes further than a sign would, in each of the cells that have no digit to hide that. A
 * crease does, and so do pencil marks. */
static bool goes_on(const struct nn_image *image, const struct nn_reading *reading, const struct link *link,
                    const struct bump *bumps) {
    int empty = 0, inked = 0;
    for (int end = 0; end < 2; end++) {
        const struct nn_cell_reading *seen = &reading->cells[link->cells[end]];
        if (seen->digit)
            continue;
        nn_colour samples[CUT];
        cut(image, link, end ? 0.19F : -0.19F, samples);
        empty++;
        inked += !is_bare(samples + TRACKS, SIGN, seen->paper, 0.8F * bumps[end].ink);
    }
    return empty && inked == empty;
}

/* A dot, an X or a > is in the middle of the edge. The arms of a V on an upright edge mirror each other. */
static bool has_sign(const struct nn_image *image, const struct nn_reading *reading, const struct link *link,
                     float reach, float least) {
    struct bump bumps[2];
    for (int end = 0; end < 2; end++) {
        nn_colour samples[CUT];
        cut(image, link, end ? reach : -reach, samples);
        bumps[end] = bump_of(samples, reading->cells[link->cells[end]].paper);
        if (bumps[end].contrast < least)
            return false;
    }
    float farthest = nn_most(fabsf(bumps[0].middle), fabsf(bumps[1].middle));
    bool is_in_place = farthest < (fabsf(bumps[0].middle - bumps[1].middle) < 1.5F ? 3.8F : 2.5F);
    return is_in_place && nn_total(bumps[0].ink * bumps[1].ink) > 0 && !goes_on(image, reading, link, bumps);
}

int nn_find_sign(const struct nn_scene *scene) {
    static const float reaches[] = {0.03F, 0.05F, 0.075F};
    const struct nn_reading *reading = scene->reading;
    float least = FAINTEST_SIGN + GRAINS * scene->grain;
    struct link link;
    for (int cell = 0; cell < reading->geometry.cell_count; cell++)
        for (int way = 0; way < STRAIGHT_WAYS; way++) {
            if (!make_link(reading, cell, ways[way], &link))
                continue;
            for (size_t i = 0; i < COUNT_OF(reaches); i++)
                if (has_sign(scene->image, reading, &link, reaches[i], least))
                    return cell;
        }
    return NN_NO_CELL;
}
