/* Measures each edge and crossing, and asks the network about those that stand out. */
#include "vision/clues/survey.h"
#include "base/array.h"
#include "vision/quantile.h"
#include "vision/sample.h"

#include <stdlib.h>

/* A profile runs across an edge, from REACH steps before it to as many after. */
enum { STEPS_PER_CELL = 40, REACH = 8, PROFILE = 2 * REACH + 1, RIM = 3, PLACES = 5, PROBES = 3 };

/* Where the profiles cross an edge. The gaps are uneven, so that no row of dashes slips through them. */
static const float places[PLACES] = {0, -0.27F, -0.13F, 0.17F, 0.24F};

/* Ink below this level of grey is not worth a look. */
static const float FAINT = 6;
/* The logit that a band is worth. */
static const float BAND = 3.5F;

/* How much each edge or crossing looks as if it had some clue. */
struct hints {
    float walls[NN_EDGES], marks[NN_EDGES], crossings[NN_CLUED_CELLS];
    /* A band is a line of one colour. If it is broad and pale, the network may overlook it. */
    bool is_crossed[NN_EDGES], has_band[NN_CLUED_CELLS][2]; /* Falling and rising. */
    int bands;
};

/* How far a grey is outside the range between two others. */
static float ink_between(float grey, float a, float b) {
    return nn_most(nn_most(nn_least(a, b) - grey, grey - nn_most(a, b)), 0);
}

/* Returns the weight of the line in the middle of a profile, and leaves only the ink beside it. */
static float take_line(float ink[PROFILE]) {
    int peak = REACH;
    for (int i = REACH - 2; i <= REACH + 2; i++)
        peak = ink[i] > ink[peak] ? i : peak;
    float top = ink[peak], weight = top;
    for (int way = -1; way <= 1; way += 2) {
        float last = top;
        for (int i = peak + way; i >= 0 && i < PROFILE && last > 0.15F * top && ink[i] < last + 0.1F * top;
             i += way) {
            weight += last = ink[i];
            ink[i] = 0;
        }
    }
    ink[peak] = 0;
    return weight / STEPS_PER_CELL;
}

/* Light changes the brightness of a colour and not its hue, so brightness counts for less. */
static float tint_gap(nn_colour a, nn_colour b) {
    float first = nn_grey(a) + 1, second = nn_grey(b) + 1, mean = (first + second) / 2;
    return hypotf(nn_colour_gap(a * (mean / first), b * (mean / second)), 0.25F * (first - second));
}

/* A shadow sets the middles of two cells apart, but seldom has its edge all along theirs. */
static float step_between(nn_colour before, nn_colour after, nn_colour (*profiles)[PROFILE]) {
    float gap = tint_gap(before, after), gaps[PLACES];
    if (gap < 1)
        return gap;
    for (int i = 0; i < PLACES; i++)
        gaps[i] = tint_gap(profiles[i][0], profiles[i][PROFILE - 1]);
    return nn_least(gap, nn_quantile(gaps, PLACES, 0.3F));
}

/* Whether some samples have one colour, and those on either side of each plainly another. A crease has a
 * light side and a dark one. */
static bool is_band(const nn_colour *middles, const nn_colour *left, const nn_colour *right, int count) {
    for (int i = 0; i < count; i++) {
        float contrast = nn_least(nn_colour_gap(middles[i], left[i]), nn_colour_gap(middles[i], right[i]));
        float unevenness = nn_most(nn_colour_gap(middles[i], middles[0]), nn_colour_gap(left[i], right[i]));
        if (contrast < 2 * FAINT || unevenness > 0.25F * contrast)
            return false;
    }
    return true;
}

static bool is_crossed(nn_colour (*profiles)[PROFILE]) {
    enum { AWAY = REACH - RIM + 1 }; /* The samples on each side that are clear of the line. */
    nn_colour rows[PLACES][2 * AWAY];
    for (int place = 0; place < PLACES; place++)
        for (int i = 0; i < 2 * AWAY; i++)
            rows[place][i] = profiles[place][i < AWAY ? i : PROFILE - 2 * AWAY + i];
    return is_band(rows[0], rows[1], rows[PLACES - 1], 2 * AWAY);
}

static void measure_edge(const struct nn_image *image, const struct nn_reading *reading, int index,
                         struct nn_survey *survey, struct hints *hints) {
    struct nn_cell_edge edge = survey->edges.at[index];
    struct nn_frame frame = nn_edge_frame(&reading->mesh, edge);
    nn_spot step = frame.across / STEPS_PER_CELL;
    nn_colour profiles[PLACES][PROFILE];
    for (int i = 0; i < PLACES; i++)
        nn_sample_line(image, frame.origin + frame.down * places[i] - step * REACH, step, PROFILE,
                       nn_least(nn_norm(step), 3), profiles[i]);
    nn_colour before = reading->cells[edge.before].paper, after = reading->cells[edge.after].paper;
    float ink[PROFILE], odd[2] = {0}, on_line = 0, beside = 0;
    for (int at = 0; at < PROFILE; at++) {
        float greys[PLACES], mean = 0;
        for (int i = 0; i < PLACES; i++)
            mean += (greys[i] = nn_grey(profiles[i][at])) / PLACES;
        ink[at] = ink_between(mean, nn_grey(before), nn_grey(after));
        /* A mark sets the middle of the edge apart from its ends, on both sides of the line. */
        odd[at > REACH] += at == REACH ? 0 : ink_between(greys[0], greys[1], greys[PLACES - 1]) / REACH;
        /* A small one only breaks the line, or widens it. */
        for (int i = 0; i < PLACES && abs(at - REACH) <= RIM; i++)
            on_line += ink_between(greys[i], greys[1], greys[PLACES - 1]) / PROFILE;
    }
    survey->weights[index] = take_line(ink);
    survey->steps[index] = step_between(before, after, profiles);
    survey->rims[index][0] = profiles[0][REACH - RIM];
    survey->rims[index][1] = profiles[0][REACH + RIM];
    for (int at = 0; at < PROFILE; at++)
        beside = nn_most(beside, ink[at]);
    hints->walls[index] = beside;
    hints->marks[index] = nn_most(2 * nn_least(odd[0], odd[1]), on_line);
    hints->bands += hints->is_crossed[index] = is_crossed(profiles);
}

static struct nn_frame crossing_frame(const struct nn_mesh *mesh, int cell) {
    int row = cell / mesh->columns;
    return nn_mesh_frame(mesh, (float)(cell % mesh->columns), (float)row);
}

/* The ink that two opposite cells both have in their corners at the crossing. */
static float measure_crossing(const struct nn_image *image, const struct nn_reading *reading, int cell) {
    enum { SAMPLES = 7 };
    struct nn_frame frame = crossing_frame(&reading->mesh, cell);
    float inks[4] = {0};
    for (int corner = 0; corner < 4; corner++) {
        nn_spot across = corner & 1 ? -frame.across : frame.across,
                down = corner & 2 ? -frame.down : frame.down;
        nn_colour paper = reading->cells[cell - (corner & 1) - corner / 2 * reading->mesh.columns].paper;
        nn_colour samples[SAMPLES];
        nn_sample_line(image, frame.origin + across * 0.1F + down * 0.19F, (across - down) * 0.015F, SAMPLES, 1,
                       samples);
        for (int i = 0; i < SAMPLES; i++)
            inks[corner] = nn_most(inks[corner], fabsf(nn_grey(samples[i] - paper)));
    }
    return nn_most(nn_least(inks[0], inks[3]), nn_least(inks[1], inks[2]));
}

static bool has_band(const struct nn_image *image, struct nn_frame crossing, bool is_rising) {
    static const float reaches[] = {-0.26F, -0.19F, -0.12F, 0.12F, 0.19F, 0.26F};
    nn_spot across = crossing.across, down = is_rising ? -crossing.down : crossing.down;
    nn_colour rows[3][COUNT_OF(reaches)];
    for (size_t i = 0; i < COUNT_OF(reaches); i++) {
        nn_spot middle = crossing.origin + (across + down) * reaches[i];
        float aside = copysignf(0.28F, reaches[i]);
        rows[0][i] = nn_sample(image, middle, 1);
        rows[1][i] = nn_sample(image, middle + across * aside, 1);
        rows[2][i] = nn_sample(image, middle + down * aside, 1);
    }
    return is_band(rows[0], rows[1], rows[2], COUNT_OF(reaches));
}

/* Whether a thin line, which may be dashed, runs from the frame's origin along its diagonal with bare paper on
 * both sides. It is looked for between the corner and any digit. */
static bool has_hairline_from(const struct nn_image *image, struct nn_frame corner) {
    enum { TRACKS = 11, FLANK = 3, SAMPLES = 8 };
    nn_spot along = corner.across + corner.down, aside = (corner.across - corner.down) * 0.015F;
    float means[TRACKS] = {0}, spreads[TRACKS] = {0};
    for (int track = 0; track < TRACKS; track++) {
        nn_colour samples[SAMPLES];
        nn_sample_line(image, corner.origin + along * 0.14F + aside * ((float)track - (TRACKS - 1) / 2.0F),
                       along * 0.025F, SAMPLES, nn_norm(aside), samples);
        for (int i = 0; i < SAMPLES; i++)
            means[track] += nn_grey(samples[i]) / SAMPLES;
        for (int i = 0; i < SAMPLES; i++)
            spreads[track] += fabsf(nn_grey(samples[i]) - means[track]) / SAMPLES;
    }
    for (int track = FLANK; track < TRACKS - FLANK; track++) {
        float ink = ink_between(means[track], means[track - FLANK], means[track + FLANK]);
        if (ink > FAINT && ink > 2 * (spreads[track - FLANK] + spreads[track + FLANK]))
            return true;
    }
    return false;
}

/* The network sees only the crossings, where a faint dashed line is lost. Sums and marks hide some of it. */
static bool has_hairline(const struct nn_image *image, const struct nn_mesh *mesh, bool is_rising) {
    int side = mesh->columns, missed = 0;
    for (int half = 0; half < 2 * side && 5 * missed < 4 * side; half++) {
        int line = (half + 1) / 2;
        struct nn_frame corner = nn_mesh_frame(mesh, (float)(is_rising ? side - line : line), (float)line);
        float way = half % 2 ? -1 : 1;
        corner.across *= is_rising ? -way : way;
        corner.down *= way;
        missed += !has_hairline_from(image, corner);
    }
    return 5 * missed < 4 * side;
}

/* Takes the strongest hint off the list. Returns its index, or -1 if all are faint. */
static int take_hint(float *hints, int count) {
    int best = 0;
    for (int i = 1; i < count; i++)
        best = hints[i] > hints[best] ? i : best;
    if (hints[best] < FAINT)
        return -1;
    hints[best] = 0;
    return best;
}

static bool shows_clue(struct nn_line_scores scores) {
    return scores.border > 1 || scores.crossed > 1 || scores.sign > 1 || scores.falling > 1 ||
           scores.rising > 1;
}

static bool bears_out(struct nn_network *network, const struct nn_image *image, const struct nn_mesh *mesh,
                      const struct nn_edges *edges, struct hints *hints) {
    for (int probe = 0; probe < PROBES; probe++) {
        int suspects[] = {take_hint(hints->walls, edges->count), take_hint(hints->marks, edges->count)};
        for (size_t i = 0; i < COUNT_OF(suspects); i++)
            if (suspects[i] >= 0 &&
                shows_clue(nn_score_edge(network, image, nn_edge_frame(mesh, edges->at[suspects[i]]))))
                return true;
        int cell = take_hint(hints->crossings, edges->side * edges->side);
        if (cell >= 0 && shows_clue(nn_score_crossing(network, image, crossing_frame(mesh, cell))))
            return true;
    }
    return false;
}

static void score_all(struct nn_network *network, const struct nn_image *image, const struct nn_mesh *mesh,
                      const struct hints *hints, struct nn_survey *survey) {
    int side = survey->edges.side;
    for (int i = 0; i < survey->edges.count; i++) {
        struct nn_line_scores *scores = &survey->of_edges[i];
        *scores = nn_score_edge(network, image, nn_edge_frame(mesh, survey->edges.at[i]));
        scores->crossed = nn_most(scores->crossed, hints->is_crossed[i] ? BAND : -INFINITY);
    }
    for (int cell = side; cell < side * side; cell++) {
        if (cell % side == 0)
            continue;
        struct nn_line_scores *scores = &survey->of_crossings[cell];
        *scores = nn_score_crossing(network, image, crossing_frame(mesh, cell));
        scores->falling = nn_most(scores->falling, hints->has_band[cell][0] ? BAND : -INFINITY);
        scores->rising = nn_most(scores->rising, hints->has_band[cell][1] ? BAND : -INFINITY);
    }
}

void nn_survey_grid(struct nn_network *network, const struct nn_image *image, const struct nn_reading *reading,
                    struct nn_survey *survey) {
    const struct nn_mesh *mesh = &reading->mesh;
    const struct nn_edges *edges = &survey->edges;
    int side = mesh->columns, digits = 0;
    struct hints hints = {0};
    nn_list_edges(side, &survey->edges);
    for (int i = 0; i < edges->count; i++)
        measure_edge(image, reading, i, survey, &hints);
    for (int cell = 0; cell < side * side; cell++) {
        digits += reading->cells[cell].digit != 0;
        if (cell < side || cell % side == 0)
            continue;
        hints.crossings[cell] = measure_crossing(image, reading, cell);
        for (int way = 0; way < 2 && hints.crossings[cell] > FAINT; way++)
            hints.bands += hints.has_band[cell][way] = has_band(image, crossing_frame(mesh, cell), way);
    }
    for (int way = 0; way < 2; way++)
        survey->has_hairline[way] = has_hairline(image, mesh, way);
    /* A classic puzzle has a digit in a fifth of its cells at least. */
    survey->has_scores =
        5 * digits < side * side || hints.bands > 1 || bears_out(network, image, mesh, edges, &hints);
    if (survey->has_scores)
        score_all(network, image, mesh, &hints, survey);
}
