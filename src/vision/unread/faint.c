/* Measures the paper, runs each search in turn, and names what the first one finds. */
#include "vision/unread/faint.h"
#include "base/array.h"
#include "core/puzzle.h"
#include "vision/quantile.h"
#include "vision/sample.h"
#include "vision/unread/colours.h"
#include "vision/unread/shapes.h"
#include "vision/unread/strokes.h"

/* Between a cell's digit and its lines. A clue or a pencil mark covers too few of the samples to count. */
static float grain_in(const struct nn_image *image, const struct nn_reading *reading, int cell) {
    enum { SAMPLES = 5 };
    struct nn_frame frame = nn_frame_in(reading, cell, 0.5F, 0.5F);
    float steps[2 * (SAMPLES - 1)];
    for (int side = 0; side < 2; side++) {
        nn_colour samples[SAMPLES];
        nn_sample_line(image, frame.origin + frame.across * (side ? 0.33F : -0.33F) - frame.down * 0.3F,
                       frame.down * 0.15F, SAMPLES, 0.03F * reading->pitch, samples);
        for (int i = 1; i < SAMPLES; i++)
            steps[side * (SAMPLES - 1) + i - 1] = nn_colour_gap(samples[i], samples[i - 1]);
    }
    return nn_quantile(steps, COUNT_OF(steps), 0.5F);
}

static void measure_paper(struct nn_scene *scene) {
    const struct nn_reading *reading = scene->reading;
    float grains[NN_READ_CELLS], lighter = 0;
    for (int cell = 0; cell < reading->geometry.cell_count; cell++) {
        nonet_place place = nn_place_of(&reading->geometry, cell);
        nn_colour crossing = nn_sample(scene->image, reading->mesh.at[place.row][place.column], 1);
        lighter += nn_total(reading->cells[cell].paper - crossing);
        grains[cell] = grain_in(scene->image, reading, cell);
    }
    scene->is_dark = lighter < 0;
    scene->grain = nn_quantile(grains, reading->geometry.cell_count, 0.7F);
}

struct nn_mark nn_find_faint_mark(const struct nn_image *image, const struct nn_reading *reading,
                                  const nonet_puzzle *puzzle, unsigned units, bool knows_colours) {
    struct nn_scene scene = {.image = image, .reading = reading, .puzzle = puzzle, .units = units};
    measure_paper(&scene);
    const struct {
        int (*find)(const struct nn_scene *);
        const char *name;
        bool is_skipped;
    } searches[] = {
        {nn_find_line, "a line at", false},
        {nn_find_sign, "a dot or a sign at", false},
        {nn_find_corner_circle, "a circle on a corner of",
         nn_has_clues_on_cells(puzzle)}, /* Cages turn there. */
        {nn_find_shape, "a shape in", false},
        {nn_find_coloured_cell, "the colour of", knows_colours},
    };
    for (size_t i = 0; i < COUNT_OF(searches); i++) {
        int cell = searches[i].is_skipped ? NN_NO_CELL : searches[i].find(&scene);
        if (cell != NN_NO_CELL)
            return (struct nn_mark){searches[i].name, cell};
    }
    return (struct nn_mark){0};
}
