/* Measures the ink of each digit, more finely than the network needs it. */
#include "vision/looks.h"
#include "vision/quantile.h"
#include "vision/sample.h"

/* The part of a cell that is measured keeps clear of its lines, and of a selection's frame. */
enum { COLUMNS = 24, ROWS = 27, SAMPLES = COLUMNS * ROWS, REACH = 2 };
static const float LEFT = 0.21F, TOP = 0.175F, STEP = 0.025F;

struct window {
    nn_colour away[SAMPLES]; /* From the paper. */
    float cover[SAMPLES];    /* From 0 for paper to 1 for the heart of a stroke. */
};

/* A sum may stand at the top of a cell, and a dot for a clash in its bottom right corner. */
static bool is_for_digit(int sample, bool has_clues) {
    int x = sample % COLUMNS, y = sample / COLUMNS;
    return !(has_clues && y < 6) && !(x >= COLUMNS - 4 && y >= ROWS - 6);
}

static void sample_window(const struct nn_image *image, const struct nn_reading *reading, int cell,
                          bool has_clues, struct window *window) {
    nonet_place place = nn_place_of(&reading->geometry, cell);
    nn_spot lens = reading->lens;
    float left = (float)place.column + 0.5F + (LEFT - 0.5F) * lens[0];
    float top = (float)place.row + 0.5F + (TOP - 0.5F) * lens[1];
    nn_spot first = nn_mesh_point(&reading->mesh, left, top);
    struct nn_frame step = {first,
                            (nn_mesh_point(&reading->mesh, left + 0.5F, top) - first) * (2 * STEP * lens[0]),
                            (nn_mesh_point(&reading->mesh, left, top + 0.5F) - first) * (2 * STEP * lens[1])};
    for (int y = 0; y < ROWS; y++)
        nn_sample_line(image, first + step.down * (float)y, step.across, COLUMNS, nn_pitch(&step),
                       window->away + y * COLUMNS);
    for (int i = 0; i < SAMPLES; i++)
        window->away[i] = (window->away[i] - reading->cells[cell].paper) * (float)is_for_digit(i, has_clues);
}

/* Returns the direction from the paper to the ink, as long as the ink is far. */
static nn_colour find_cover(struct window *window) {
    nn_colour axis = {1e-3F, 1e-3F, 1e-3F, 0};
    for (int i = 0; i < SAMPLES; i++)
        axis += window->away[i] * nn_total(window->away[i] * window->away[i]);
    axis /= nn_magnitude(axis);
    float peak = 1, sum = 0, count = 0;
    for (int i = 0; i < SAMPLES; i++)
        peak = nn_most(peak, window->cover[i] = nn_total(window->away[i] * axis));
    for (int i = 0; i < SAMPLES; i++)
        if (window->cover[i] >= 0.8F * peak) {
            sum += window->cover[i];
            count++;
        }
    float heart = count > 0 ? sum / count : peak;
    for (int i = 0; i < SAMPLES; i++) /* The slope begins above the grain of the paper. */
        window->cover[i] = nn_clamp((window->cover[i] / heart - 0.2F) / 0.6F, 0, 1);
    return axis * heart;
}

/* Cameras and JPEG smear colour beyond a stroke, and screens give it fringes. Neither changes the sum over the
 * stroke and its surroundings, so that tells the hue. The heart of the stroke tells the strength. */
static nn_colour ink_of(const struct window *window, nn_colour heart) {
    nn_colour sum = {0};
    for (int y = 0; y < ROWS; y++)
        for (int x = 0; x < COLUMNS; x++) {
            int i = y * COLUMNS + x;
            float near = window->cover[i] + (x >= REACH ? window->cover[i - REACH] : 0) +
                         (x < COLUMNS - REACH ? window->cover[i + REACH] : 0) +
                         (y >= REACH ? window->cover[i - REACH * COLUMNS] : 0) +
                         (y < ROWS - REACH ? window->cover[i + REACH * COLUMNS] : 0);
            sum += window->away[i] * nn_least(near, 1);
        }
    float along = nn_total(sum * heart);
    if (along <=
        0.7F * nn_magnitude(sum) * nn_magnitude(heart)) /* An outline in another colour has cancelled it. */
        return heart;
    return sum * (nn_total(heart * heart) / along);
}

/* A long stroke's area is its width times half its outline. */
static float stroke_of(const struct window *window) {
    float area = 0, outline = 1e-3F;
    for (int y = 0; y + 1 < ROWS; y++)
        for (int x = 0; x + 1 < COLUMNS; x++) {
            const float *above = &window->cover[y * COLUMNS + x], *below = above + COLUMNS;
            area += (above[0] + above[1] + below[0] + below[1]) / 4;
            outline += nn_norm((nn_spot){above[0] - below[1], above[1] - below[0]}) * sqrtf(0.5F);
        }
    return 2 * area / outline * STEP;
}

static bool has_ink_in_row(const struct window *window, int y) {
    for (int x = 0; x < COLUMNS; x++)
        if (window->cover[y * COLUMNS + x] > 0.2F)
            return true;
    return false;
}

/* Of the ink at the middle, up to the first bare row above it and below it. */
static float height_of(const struct window *window) {
    int top = ROWS / 2, bottom = ROWS / 2;
    while (top >= 0 && has_ink_in_row(window, top))
        top--;
    while (bottom < ROWS && has_ink_in_row(window, bottom))
        bottom++;
    return (float)(bottom - top) * STEP;
}

/* On a screen most cells have the colour of many others, and however colourful it is, nearly all have an exact
 * twin. In a photo the light is never so even. */
static bool is_photo(const struct nn_reading *reading) {
    int cells = reading->geometry.cell_count, matched = 0, twinned = 0;
    for (int cell = 0; cell < cells; cell++) {
        int alike = 0, same = 0;
        for (int other = 0; other < cells; other++) {
            float gap = nn_magnitude(reading->cells[cell].paper - reading->cells[other].paper);
            alike += gap < 1.9F;
            same += gap == 0;
        }
        matched += 8 * alike > cells;
        twinned += same > 1;
    }
    return 2 * matched < cells && 8 * twinned < 7 * cells;
}

/* The shadow is then measured as ink. Unlike a blot, it goes on into the next cell. */
static bool is_at_edge_of_shadow(const struct nn_reading *reading, int cell) {
    const struct nn_cell_reading *seen = &reading->cells[cell];
    for (int i = 0; i < 9; i++) {
        int other = nn_cell_beside(&reading->geometry, cell, i / 3 - 1, i % 3 - 1);
        if (other != NN_NO_CELL && nn_magnitude(reading->cells[other].paper - seen->colour) <
                                       0.5F * nn_magnitude(seen->paper - seen->colour))
            return true;
    }
    return false;
}

/* The network makes some digit of a blot, and may be sure of it. But no digit is much bolder than the boldest
 * few. */
static void find_blots(struct nn_reading *reading) {
    enum { FEW = 5 };
    float strokes[NN_READ_CELLS];
    int count = 0;
    for (int cell = 0; cell < reading->geometry.cell_count; cell++)
        if (reading->cells[cell].digit)
            strokes[count++] = reading->cells[cell].stroke;
    if (count < 3 * FEW)
        return;
    float bold = nn_quantile(strokes, count, 1 - FEW / (float)count);
    for (int cell = 0; cell < reading->geometry.cell_count; cell++)
        if (reading->cells[cell].digit && reading->cells[cell].stroke > 1.7F * bold)
            reading->cells[cell].hidden |= !is_at_edge_of_shadow(reading, cell);
}

/* The pencil mark for 5 stands where a digit would, and the network sees one cell at a time. Beside the other
 * digits of an app it is plainly too small. */
static void find_small_fives(struct nn_reading *reading) {
    float heights[NN_READ_CELLS];
    int count = 0;
    for (int cell = 0; cell < reading->geometry.cell_count; cell++)
        if (reading->cells[cell].digit)
            heights[count++] = reading->cells[cell].height;
    if (!count || reading->is_photo || reading->geometry.digits != 9)
        return;
    float usual = nn_quantile(heights, count, 0.5F);
    for (struct nn_cell_reading *seen = reading->cells; seen < reading->cells + reading->geometry.cell_count;
         seen++)
        if (seen->digit == 5 && seen->height > 0 && seen->height < 0.65F * usual) {
            seen->chances[0] += seen->chances[5];
            seen->chances[5] = 0;
            seen->digit = 0;
            seen->notes |= nn_digit(5);
        }
}

NN_CLONED static void measure_cell(const struct nn_image *image, struct nn_reading *reading, int cell,
                                   bool has_clues) {
    struct nn_cell_reading *seen = &reading->cells[cell];
    struct window window;
    sample_window(image, reading, cell, has_clues, &window);
    seen->colour = seen->paper + ink_of(&window, find_cover(&window));
    seen->stroke = stroke_of(&window);
    seen->height = height_of(&window);
}

void nn_measure_looks(const struct nn_image *image, bool has_clues, struct nn_reading *reading) {
    reading->pitch = nn_mesh_pitch(&reading->mesh);
    reading->is_photo = is_photo(reading);
    for (int cell = 0; cell < reading->geometry.cell_count; cell++)
        if (reading->cells[cell].chances[0] <= 0.999F)
            measure_cell(image, reading, cell, has_clues);
    find_small_fives(reading);
    find_blots(reading);
}
