/* Reads the cells of an outline, after finding from its digits which way up it is. */
#include "vision/digits.h"
#include "base/array.h"
#include "vision/alphabet.h"
#include "vision/lens.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { PROBES = 14 };

/* Probes that are odder than this in every way are no digits. */
static const float MOST_ODD = 0.65F * PROBES;
/* With less trouble than this, a grid needs no second opinion. */
static const float TROUBLE = 2.5F;

/* All the cells, as one network sees them when the grid is held in one way. */
struct view {
    struct nn_network *network;
    int way; /* As for nn_turned. */
    bool has_look[NN_READ_CELLS];
    struct nn_look looks[NN_READ_CELLS];
    /* About how many cells are strange, and how many are strange or in unclear print, of at most 81. */
    float strange, trouble;
};

/* Its cells are numbered as the outline lies. */
struct reader {
    const struct nn_image *image;
    const struct nn_outline *outline;
    int count, digits;
    nn_spot lens;
    float level;
    struct view views[NN_DIGIT_NETWORKS], spare;
    struct nn_patch patches[];
};

/* ---- One cell ---- */

/* Far fainter than the faintest pencil, so the network need not be asked. */
static bool is_bare(const struct reader *reader, const struct nn_patch *patch) {
    return patch->peak < 0.08F * reader->level * patch->light;
}

static struct nn_look look_at(const struct reader *reader, struct nn_network *network,
                              const struct nn_patch *patch, int way) {
    struct nn_scores scores = {.signs = {20}, .strange = -20};
    if (!is_bare(reader, patch)) {
        float input[NN_PATCH * NN_PATCH];
        nn_patch_to_input(patch, reader->level, way, input);
        scores = nn_score_cell(network, input, NN_FASTEST);
    }
    struct nn_look look = {.strange = nn_chance(scores.strange), .written = scores.written};
    float highest = -INFINITY, total = 0;
    for (int sign = 0; sign < NN_SIGNS; sign++)
        highest = nn_most(highest, scores.signs[sign]);
    for (int sign = 0; sign < NN_SIGNS; sign++)
        total += look.signs[sign] = expf(nn_most(scores.signs[sign] - highest, -40));
    for (int sign = 0; sign < NN_SIGNS; sign++)
        look.signs[sign] /= total;
    for (int digit = 1; digit <= 9; digit++)
        look.notes |= scores.notes[digit - 1] > 1 ? nn_digit(digit) : 0;
    return look;
}

static void cut(const struct reader *reader, int cell, nn_spot shift, float zoom, struct nn_patch *patch) {
    const struct nn_outline *outline = reader->outline;
    nn_cut_patch(reader->image, &outline->mesh, nn_place_of(&outline->geometry, cell), shift * reader->lens,
                 reader->lens * zoom, patch);
}

/* Where a cell is not plain at first sight, the mean of several looks is more often right, and more honest. */
static void read_cell(const struct reader *reader, const struct view *view, const struct nn_alphabet *alphabet,
                      int cell, struct nn_cell_reading *seen) {
    static const struct {
        nn_spot shift;
        float zoom, enough;
    } retakes[] = {{{0.04F, 0.04F}, 1.06F, 0.97F},
                   {{-0.03F, -0.03F}, 0.9F, 0.93F},
                   {{0.03F, -0.03F}, 0.94F, 0.8F},
                   {{-0.04F, 0.04F}, 1.04F, 0.7F}};
    struct nn_look mean = view->looks[cell];
    nn_spell(alphabet, reader->digits, &mean, seen);
    for (size_t i = 0;
         i < COUNT_OF(retakes) && seen->chances[seen->digit] * (1 - seen->strange / 2) <= retakes[i].enough;
         i++) {
        struct nn_patch patch;
        cut(reader, cell, retakes[i].shift, retakes[i].zoom, &patch);
        struct nn_look look = look_at(reader, view->network, &patch, view->way);
        float share = 1 / (float)(i + 2);
        for (int sign = 0; sign < NN_SIGNS; sign++)
            mean.signs[sign] += (look.signs[sign] - mean.signs[sign]) * share;
        mean.strange += (look.strange - mean.strange) * share;
        mean.written += (look.written - mean.written) * share;
        nn_spell(alphabet, reader->digits, &mean, seen);
    }
}

/* ---- Which way up ---- */

/* The cells with the most ink at their middle. */
static void choose_probes(const struct reader *reader, int probes[PROBES]) {
    float inks[NN_READ_CELLS] = {0};
    for (int cell = 0; cell < reader->count; cell++) {
        const struct nn_patch *patch = &reader->patches[cell];
        for (int y = 9; y < NN_PATCH - 9; y++)
            for (int x = 9; x < NN_PATCH - 9; x++)
                inks[cell] += nn_most(patch->ink[y * NN_PATCH + x], 0) / patch->light;
    }
    for (int i = 0; i < PROBES; i++) {
        probes[i] = 0;
        for (int cell = 1; cell < reader->count; cell++)
            probes[i] = inks[cell] > inks[probes[i]] ? cell : probes[i];
        inks[probes[i]] = -1;
    }
}

static void start_view(struct view *view, struct nn_network *network, int way) {
    view->network = network;
    view->way = way;
    memset(view->has_look, 0, sizeof view->has_look);
}

static const struct nn_look *look_once(const struct reader *reader, struct view *view, int cell) {
    if (!view->has_look[cell])
        view->looks[cell] = look_at(reader, view->network, &reader->patches[cell], view->way);
    view->has_look[cell] = true;
    return &view->looks[cell];
}

/* Returns whether the probes are digits in any way. Most pictures are upright, and very few are mirrored. */
static bool guess_way(struct reader *reader, struct view *view) {
    static const float handicaps[] = {0, 0.5F, 0.5F, 0.5F, 2, 2, 2, 2};
    if (reader->outline->is_upright) {
        start_view(view, view->network, 0);
        return false;
    }
    int probes[PROBES];
    choose_probes(reader, probes);
    float least = MOST_ODD;
    for (int way = 0; way < 8; way++) {
        struct view *trial = way ? &reader->spare : view;
        start_view(trial, view->network, way);
        float odd = handicaps[way];
        for (int i = 0; i < PROBES && odd < least; i++)
            odd += nn_oddness(look_once(reader, trial, probes[i]), reader->digits);
        if (odd < least && way)
            *view = *trial;
        least = nn_least(least, odd);
    }
    return least < MOST_ODD;
}

static void look_at_all(const struct reader *reader, struct view *view) {
    view->strange = view->trouble = 0;
    float weight = nn_least(81 / (float)reader->count, 1);
    for (int cell = 0; cell < reader->count; cell++) {
        struct nn_look look = *look_once(reader, view, cell);
        bool is_written = look.written > 0 && look.signs[0] < 0.1F;
        view->strange += weight * look.strange;
        view->trouble += weight * (is_written ? look.strange : nn_oddness(&look, reader->digits));
    }
}

/* Among the boldest digits there may be only 6, 8 and 9, which read well upside down too. So if many others
 * look strange, the grid is tried upside down, and then mirrored either way. */
static void look_upright(struct reader *reader, struct view *view) {
    bool has_digits = guess_way(reader, view);
    look_at_all(reader, view);
    struct view *other = &reader->spare;
    for (int change = 2, guess = view->way;
         has_digits && change < 8 && view->strange > (change == 2 ? 2.5F : 5); change += 2) {
        start_view(other, view->network, guess ^ change);
        look_at_all(reader, other);
        if (other->strange < view->strange - 1)
            *view = *other;
    }
}

/* ---- Which network ---- */

static bool take_network(struct nn_network *networks[NN_DIGIT_NETWORKS], enum nn_digit_network kind,
                         struct view *view) {
    if (!networks[kind])
        networks[kind] = nn_network_new(&nn_digit_designs[kind]);
    view->network = networks[kind];
    return view->network;
}

/* The classic network has the first try, and keeps the grid unless the other has far less trouble with it.
 * Returns NULL if out of memory. */
static const struct view *best_view(struct reader *reader, struct nn_network *networks[NN_DIGIT_NETWORKS]) {
    struct view *classic = &reader->views[NN_CLASSIC], *general = &reader->views[NN_GENERAL];
    bool may_be_classic = reader->digits <= 9;
    if (may_be_classic) {
        if (!take_network(networks, NN_CLASSIC, classic))
            return NULL;
        guess_way(reader, classic);
        look_at_all(reader, classic);
        if (classic->trouble < TROUBLE)
            return classic;
    }
    if (!take_network(networks, NN_GENERAL, general))
        return NULL;
    look_upright(reader, general);
    if (may_be_classic && classic->way != general->way) {
        struct view *turned = &reader->spare;
        start_view(turned, classic->network, general->way);
        look_at_all(reader, turned);
        classic = turned->trouble < classic->trouble ? turned : classic;
    }
    return may_be_classic && general->trouble > 0.6F * classic->trouble ? classic : general;
}

/* ---- The grid ---- */

static bool is_outside(const struct nn_image *image, const struct nn_mesh *mesh, nonet_place cell) {
    for (int corner = 0; corner < 4; corner++) {
        nn_spot point = nn_mesh_point(mesh, (float)cell.column + (corner & 1 ? 0.72F : 0.28F),
                                      (float)cell.row + (corner & 2 ? 0.72F : 0.28F));
        if (point[0] < 0 || point[1] < 0 || point[0] > (float)image->width || point[1] > (float)image->height)
            return true;
    }
    return false;
}

int nn_cells_outside(const struct nn_image *image, const struct nn_outline *outline) {
    int count = 0;
    for (int cell = 0; cell < outline->geometry.cell_count; cell++)
        count += is_outside(image, &outline->mesh, nn_place_of(&outline->geometry, cell));
    return count;
}

/* Glare or a finger that takes a digit away takes lines with it, which nearly all other cells have. */
static bool lacks_lines(const struct nn_outline *outline, nonet_place cell) {
    int better = 0;
    for (int row = 0; row < outline->mesh.rows; row++)
        for (int column = 0; column < outline->mesh.columns; column++)
            better += outline->lined[row][column] > outline->lined[cell.row][cell.column] + 0.5F;
    return 5 * better > 4 * outline->geometry.cell_count && !outline->only_boxes;
}

/* The network has learnt that three cells in ten are empty. In a full grid a small digit is likelier than it
 * thinks, and in a fresh puzzle a smudge is. */
static void weigh_emptiness(struct nn_reading *reading) {
    int count = reading->geometry.cell_count;
    float empty = 0.5F;
    for (int cell = 0; cell < count; cell++)
        empty += reading->cells[cell].chances[0];
    float factor = empty / ((float)count + 1 - empty) * 7 / 3;
    for (struct nn_cell_reading *seen = reading->cells; seen < reading->cells + count; seen++) {
        float total = 1 + (factor - 1) * seen->chances[0];
        seen->chances[0] *= factor;
        for (int digit = 0; digit < NN_READINGS; digit++)
            seen->chances[digit] /= total;
        for (int digit = 0; digit < NN_READINGS; digit++)
            if (seen->chances[digit] > seen->chances[seen->digit])
                seen->digit = (uint8_t)digit;
    }
}

static void cut_all(struct reader *reader, nn_spot lens) {
    reader->lens = lens;
    for (int cell = 0; cell < reader->count; cell++)
        cut(reader, cell, (nn_spot){0}, 1, &reader->patches[cell]);
    reader->level = nn_ink_level(reader->patches, reader->count);
}

static void write_reading(const struct reader *reader, const struct view *view, struct nn_reading *reading) {
    const struct nn_outline *outline = reader->outline;
    const struct nn_alphabet *alphabet = nn_choose_alphabet(view->looks, reader->count, reader->digits);
    memset(reading->symbols, 0, sizeof reading->symbols);
    memcpy(reading->symbols, nn_symbols_of(alphabet), (size_t)reader->digits);
    reading->geometry = nn_turned_geometry(&outline->geometry, view->way);
    reading->mesh = nn_turned_mesh(&outline->mesh, view->way);
    reading->lens = view->way & 1 ? (nn_spot){reader->lens[1], reader->lens[0]} : reader->lens;
    for (int cell = 0, side = outline->mesh.rows; cell < reader->count; cell++) {
        nonet_place upright = nn_place_of(&reading->geometry, cell);
        int index = nn_turned(view->way, side, upright.row, upright.column);
        nonet_place place = {index / side, index % side};
        int source = nn_cell_at(&outline->geometry, place.row, place.column);
        assert(source != NN_NO_CELL);
        struct nn_cell_reading *seen = &reading->cells[cell];
        *seen = (struct nn_cell_reading){.paper = reader->patches[source].paper};
        read_cell(reader, view, alphabet, source, seen);
        seen->hidden =
            is_outside(reader->image, &outline->mesh, place) || (!seen->digit && lacks_lines(outline, place));
    }
    weigh_emptiness(reading);
}

nonet_status nn_read_digits(struct nn_network *networks[NN_DIGIT_NETWORKS], const struct nn_image *image,
                            const struct nn_outline *outline, struct nn_reading *reading) {
    int count = outline->geometry.cell_count;
    assert(count <= NN_READ_CELLS);
    struct reader *reader = malloc(sizeof *reader + (size_t)count * sizeof *reader->patches);
    if (!reader)
        return NONET_ENOMEM;
    reader->image = image;
    reader->outline = outline;
    reader->count = count;
    reader->digits = outline->geometry.digits;
    cut_all(reader, (nn_spot){1, 1});
    nn_spot lens = nn_choose_lens(outline, reader->patches, count, reader->level);
    if (lens[0] < 1 || lens[1] < 1)
        cut_all(reader, lens);
    const struct view *view = best_view(reader, networks);
    nonet_status status = view ? NONET_OK : NONET_ENOMEM;
    if (view)
        write_reading(reader, view, reading);
    free(reader);
    return status;
}
