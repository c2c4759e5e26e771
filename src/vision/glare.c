/* Glare takes all that it falls on towards white. To hide a digit it must go most of the way, so the middle of
 * the cell is then far nearer to white than the paper around it, or the cell's lines have faded too. */
#include "vision/glare.h"
#include "vision/quantile.h"
#include "vision/sample.h"

enum { REACH = 2, WHITE = 255, LEAST_RISE = 8, SAMPLED_CELLS = 11 };
static const float STEP = 0.03F; /* Between samples across a line, in cells. */

struct scene {
    const struct nn_image *image;
    const struct nn_reading *reading;
};

static float grey_at(const struct scene *scene, nonet_place place, float across, float down, float side) {
    nn_spot point = nn_mesh_point(&scene->reading->mesh, (float)place.column + across, (float)place.row + down);
    return nn_grey(nn_sample(scene->image, point, side * scene->reading->pitch));
}

/* The paper that a quarter of the cells nearby exceed. Shadows and tinted boxes do not lower that. */
static float paper_near(const struct nn_reading *reading, int cell) {
    float greys[(2 * REACH + 1) * (2 * REACH + 1)];
    int count = 0;
    for (int down = -REACH; down <= REACH; down++)
        for (int across = -REACH; across <= REACH; across++) {
            int other = nn_cell_beside(&reading->geometry, cell, down, across);
            if (other != NN_NO_CELL && other != cell)
                greys[count++] = nn_grey(reading->cells[other].paper);
        }
    return nn_quantile(greys, count, 0.7F);
}

/* How much darker than `paper` a side of a cell is at its middle, as a share of that. */
static float line_contrast(const struct scene *scene, nonet_place place, int side, float paper) {
    float darkest = paper;
    for (int step = -3; step <= 3; step++) {
        float off = (side < 2 ? 0.0F : 1.0F) + STEP * (float)step, sum = 0;
        for (int i = -1; i <= 1; i++) {
            float along = 0.5F + 0.15F * (float)i;
            sum += side % 2 ? grey_at(scene, place, along, off, STEP) : grey_at(scene, place, off, along, STEP);
        }
        darkest = nn_least(darkest, sum / 3);
    }
    return 1 - darkest / (paper + 1);
}

/* The second faintest of the cell's four sides. */
static float lines_of(const struct scene *scene, int cell) {
    float sides[4], paper = nn_grey(scene->reading->cells[cell].paper);
    for (int side = 0; side < 4; side++)
        sides[side] = line_contrast(scene, nn_place_of(&scene->reading->geometry, cell), side, paper);
    return nn_quantile(sides, 4, 0.3F);
}

/* On a screen, a highlight may be as white as glare, but it is flat. */
static bool is_flat(const struct scene *scene, nonet_place place, float middle) {
    for (int corner = 0; corner < 4; corner++)
        if (grey_at(scene, place, corner % 2 ? 0.15F : 0.85F, corner / 2 ? 0.15F : 0.85F, 0) < middle - 3)
            return false;
    return !scene->reading->is_photo;
}

static bool is_whiter(float grey, float paper) {
    return grey - paper > nn_most(LEAST_RISE, (WHITE - paper) / 2);
}

/* What the fainter lines of the grid are like, by a sample of its cells. */
static float usual_lines(const struct scene *scene) {
    float lines[SAMPLED_CELLS];
    for (int i = 0; i < SAMPLED_CELLS; i++)
        lines[i] = lines_of(scene, i * scene->reading->geometry.cell_count / SAMPLED_CELLS);
    return nn_quantile(lines, SAMPLED_CELLS, 0.3F);
}

void nn_find_glare(const struct nn_image *image, struct nn_reading *reading) {
    struct scene scene = {image, reading};
    int cells = reading->geometry.cell_count;
    float papers[NN_READ_CELLS], lines = usual_lines(&scene);
    for (int cell = 0; cell < cells; cell++)
        papers[cell] = nn_grey(reading->cells[cell].paper);
    float usual_paper = nn_quantile(papers, cells, 0.5F), light_paper = nn_quantile(papers, cells, 0.85F);
    /* A drawn hairline is darker or lighter by how it falls on the pixels. */
    float faint = reading->is_photo ? 0.35F : 0.1F;

    for (int cell = 0; cell < cells; cell++) {
        nonet_place place = nn_place_of(&reading->geometry, cell);
        float middle = grey_at(&scene, place, 0.5F, 0.5F, 0.25F);
        if (reading->cells[cell].digit)
            continue;
        bool is_spot = is_whiter(middle, reading->is_photo ? paper_near(reading, cell) : light_paper) &&
                       !is_flat(&scene, place, middle);
        bool is_faded = lines > 0.1F && (middle > WHITE - LEAST_RISE || is_whiter(middle, usual_paper)) &&
                        lines_of(&scene, cell) < faint * lines;
        reading->cells[cell].hidden |= is_spot || is_faded;
    }
}
