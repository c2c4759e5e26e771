/* Finds the edges at which the colour changes, and asks which of them habits.h cannot explain. */
#include "vision/unread/colours.h"
#include "core/puzzle.h"
#include "vision/clues/regions.h"
#include "vision/quantile.h"
#include "vision/sample.h"
#include "vision/unread/habits.h"

/* In levels of grey: a step below the first is none, and one above the second is plain. */
static const float UNSEEN = 3.5F, PLAIN = 7;

/* The change of colour at an edge. */
struct step {
    nn_colour change;
    bool is_even; /* All along the edge. */
    bool is_downward;
};

struct colours {
    const struct nn_reading *reading;
    float grain;
    struct step steps[NN_READ_CELLS][2]; /* To the next cell on the right, and below. */
    /* Steps enclose a patch, which is named by one of its cells. The edge of a shadow encloses nothing. */
    int patches[NN_READ_CELLS], patch_sizes[NN_READ_CELLS];
};

enum { PLACES = 5, SAMPLES = 2 * PLACES };
/* How far from an edge the two rows of samples are, on each side. */
static const float reaches[] = {0.08F, 0.13F};

static void sample_changes(const struct nn_image *image, const struct nn_reading *reading, int cell,
                           bool downward, nn_colour *changes) {
    struct nn_frame frame = nn_frame_in(reading, cell, downward ? 0.5F : 1, downward ? 1 : 0.5F);
    nn_spot onward = downward ? frame.down : frame.across, along = downward ? frame.across : frame.down;
    for (int row = 0; row < 2; row++) {
        nn_spot first = frame.origin - along * 0.34F, reach = onward * reaches[row];
        nn_colour before[PLACES], after[PLACES];
        nn_sample_line(image, first - reach, along * 0.17F, PLACES, 0.06F * reading->pitch, before);
        nn_sample_line(image, first + reach, along * 0.17F, PLACES, 0.06F * reading->pitch, after);
        for (int i = 0; i < PLACES; i++)
            changes[row * PLACES + i] = after[i] - before[i];
    }
}

static int count_near(const nn_colour *changes, nn_colour change) {
    int count = 0;
    for (int i = 0; i < SAMPLES; i++)
        count += nn_colour_gap(changes[i], change) < 0.3F * nn_strength(change) + 1;
    return count;
}

static nn_colour median_of(const nn_colour *changes) {
    nn_colour median = {0};
    for (int channel = 0; channel < 3; channel++) {
        float values[SAMPLES];
        for (int i = 0; i < SAMPLES; i++)
            values[i] = changes[i][channel];
        median[channel] = nn_quantile(values, SAMPLES, 0.5F);
    }
    return median;
}

/* Right at the edge between a cell and the next. */
static struct step measure_step(const struct nn_image *image, const struct nn_reading *reading, int cell,
                                bool downward) {
    int next = nn_cell_beside(&reading->geometry, cell, downward, !downward);
    if (next == NN_NO_CELL || nn_colour_gap(reading->cells[next].paper, reading->cells[cell].paper) < UNSEEN)
        return (struct step){.is_downward = downward};
    nn_colour changes[SAMPLES], whole = reading->cells[next].paper - reading->cells[cell].paper;
    sample_changes(image, reading, cell, downward, changes);
    if (count_near(changes, whole) >= SAMPLES / 2) /* Pencil marks may spoil the rest. */
        return (struct step){whole, true, downward};
    /* Uneven light adds a slope, of which the samples span only a share. */
    nn_colour local = median_of(changes);
    float share = reaches[0] + reaches[1];
    return (struct step){(local - whole * share) / (1 - share), count_near(changes, local) >= SAMPLES * 7 / 10,
                         downward};
}

static bool exceeds(const struct step *step, float level) {
    return step->is_even && nn_strength(step->change) > level;
}

/* NULL unless the cells are neighbours. */
static const struct step *step_between(const struct colours *colours, int a, int b) {
    int first = a < b ? a : b, second = a < b ? b : a;
    for (int downward = 0; downward < 2; downward++)
        if (nn_cell_beside(&colours->reading->geometry, first, downward, !downward) == second)
            return &colours->steps[first][downward];
    return NULL;
}

static void fill_patch(struct colours *colours, int first) {
    int members[NN_READ_CELLS], count = 1;
    colours->patches[first] = members[0] = first;
    for (int i = 0; i < 4 * count; i++) {
        int cell = members[i / 4], way = i % 2 ? 1 : -1;
        int next = nn_cell_beside(&colours->reading->geometry, cell, i & 2 ? way : 0, i & 2 ? 0 : way);
        if (next != NN_NO_CELL && colours->patches[next] == NN_NO_CELL &&
            !exceeds(step_between(colours, cell, next), UNSEEN)) {
            colours->patches[next] = first;
            members[count++] = next;
        }
    }
    for (int i = 0; i < count; i++)
        colours->patch_sizes[members[i]] = count;
}

static void measure_colours(const struct nn_image *image, struct colours *colours) {
    int cells = colours->reading->geometry.cell_count;
    for (int cell = 0; cell < cells; cell++) {
        colours->patches[cell] = NN_NO_CELL;
        for (int downward = 0; downward < 2; downward++)
            colours->steps[cell][downward] = measure_step(image, colours->reading, cell, downward);
    }
    for (int cell = 0; cell < cells; cell++)
        if (colours->patches[cell] == NN_NO_CELL)
            fill_patch(colours, cell);
}

static enum nn_likeness compare(const struct colours *colours, struct nn_pair pair, unsigned units) {
    const struct nn_geometry *geometry = &colours->reading->geometry;
    const struct step *step = step_between(colours, pair.a, pair.b);
    if (!step || colours->reading->cells[pair.a].hidden || colours->reading->cells[pair.b].hidden ||
        (nn_units_at(geometry, pair.a) ^ nn_units_at(geometry, pair.b)) & units)
        return NN_UNTOLD;
    if (nn_strength(step->change) < UNSEEN) { /* A disc gives a cell another colour, but not at its edges. */
        const struct nn_cell_reading *cells = colours->reading->cells;
        return nn_colour_gap(cells[pair.a].paper, cells[pair.b].paper) < 2 * PLAIN ? NN_ALIKE : NN_UNTOLD;
    }
    return exceeds(step, nn_most(PLAIN, 2.5F * colours->grain)) &&
                   colours->patches[pair.a] != colours->patches[pair.b]
               ? NN_UNLIKE
               : NN_UNTOLD;
}

/* Of the two, that which stands out. */
static int odd_one(const struct colours *colours, struct nn_pair pair) {
    return colours->patch_sizes[pair.a] < colours->patch_sizes[pair.b] ? pair.a : pair.b;
}

/* Whether two pairs show one colour in two cells. A cursor has a colour to itself, as the mouse's cell has. */
static bool repeats(const struct colours *colours, struct nn_pair first, struct nn_pair second) {
    if (first.a == second.a || first.a == second.b || first.b == second.a || first.b == second.b)
        return false;
    const struct step *one = step_between(colours, first.a, first.b),
                      *other = step_between(colours, second.a, second.b);
    float slack = (colours->reading->is_photo ? 0.4F : 0.2F) * nn_strength(one->change);
    /* The edge of a shadow may follow a line for a while, but does not turn back or round a corner. */
    bool may_be_shadow = colours->grain > 0 && one->is_downward == other->is_downward;
    return nn_colour_gap(one->change, -other->change) < slack ||
           (nn_colour_gap(one->change, other->change) < slack && !may_be_shadow);
}

/* Newspapers shade a few empty cells, whose digits are sent in for a prize. Where there is no paper to be seen,
 * only three in one row are taken for that. */
static bool is_for_prize(const struct colours *colours, const nonet_puzzle *puzzle,
                         const struct nn_pairs *pairs) {
    bool is_odd[NN_READ_CELLS] = {0};
    for (int i = 0; i < pairs->count; i++)
        is_odd[colours->patches[odd_one(colours, pairs->at[i])]] = true;
    int count = 0, first = 0, last = 0;
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
        if (is_odd[colours->patches[cell]]) {
            if (puzzle->cells[cell].given)
                return false;
            first = count++ ? first : cell;
            last = cell;
        }
    if (colours->reading->is_photo || colours->grain > 1)
        return count <= 4;
    return count == 3 && nn_place_of(&puzzle->geometry, first).row == nn_place_of(&puzzle->geometry, last).row;
}

int nn_find_coloured_cell(const struct nn_scene *scene) {
    const nonet_puzzle *puzzle = scene->puzzle;
    struct colours colours = {.reading = scene->reading, .grain = scene->grain};
    measure_colours(scene->image, &colours);
    struct nn_pairs pairs;
    nn_list_pairs(puzzle, &pairs);
    for (struct nn_pair *pair = pairs.at; pair < pairs.at + pairs.count; pair++)
        pair->likeness = compare(&colours, *pair, scene->units);
    nn_drop_habits(puzzle, &pairs);
    if (is_for_prize(&colours, puzzle, &pairs))
        return NN_NO_CELL;
    for (const struct nn_pair *pair = pairs.at; pair < pairs.at + pairs.count; pair++)
        for (const struct nn_pair *other = pairs.at; other < pair; other++)
            if (repeats(&colours, *pair, *other))
                return odd_one(&colours, *other);
    return NN_NO_CELL;
}
