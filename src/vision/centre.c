/* The outline of a cage is often plainer than the line beside it, so the search for a crossing settles now on
 * one and now on the other. But cages tile the grid, so an outline on one side of a line has its twin on the
 * other. The line is where the picture is most like its own mirror image.
 *
 *         :  |  :            |
 *         :  |  :            |
 *     between two cages    within one
 */
#include "vision/centre.h"
#include "vision/surface.h"

enum {
    STEPS = 40, /* Samples to the side of a cell. */
    REACH = 7,  /* How far the line may be from the guess, */
    WING = 7,   /* and an outline from the line. */
    OFFSETS = 2 * REACH + 1,
    LENGTH = OFFSETS + 2 * WING + 2,
    STRIPS = 12,
    ROUNDS = 2
};

/* A crossing that is further than this from the surface, in cells, is a stray. */
static const float NEAR = 0.045F;

static float grey_at(const struct nn_plane *plane, nn_spot spot) {
    float x = nn_clamp(spot[0] - 0.5F, 0, (float)plane->width - 1.01F);
    float y = nn_clamp(spot[1] - 0.5F, 0, (float)plane->height - 1.01F);
    const uint8_t *above = plane->grey + (int)y * plane->width + (int)x, *below = above + plane->width;
    x -= floorf(x);
    y -= floorf(y);
    return ((float)above[0] * (1 - x) + (float)above[1] * x) * (1 - y) +
           ((float)below[0] * (1 - x) + (float)below[1] * x) * y;
}

/* Adds, for each offset, how well the edges along one arm of a crossing mirror each other. It keeps to the
 * middle of the arm, away from the sums. */
static void add_symmetry(const struct nn_plane *plane, nn_spot origin, nn_spot along, nn_spot aside,
                         float symmetry[OFFSETS]) {
    float grey[LENGTH] = {0}, edges[LENGTH - 2], total = 1;
    for (int strip = 0; strip < STRIPS; strip++)
        for (int i = 0; i < LENGTH; i++)
            grey[i] += grey_at(plane, origin + along * (0.33F + 0.03F * (float)strip) +
                                          aside * ((float)(i - 1 - WING - REACH) / STEPS));
    for (int i = 0; i < LENGTH - 2; i++) {
        edges[i] = fabsf(grey[i + 2] - grey[i]);
        total += edges[i] * edges[i];
    }
    for (int offset = 0; offset < OFFSETS; offset++)
        for (int i = 0; i <= 2 * WING; i++)
            symmetry[offset] += edges[offset + i] * edges[offset + 2 * WING - i] / total;
}

/* The step from the guess to the line that runs `along`. */
static nn_spot step_to_line(const struct nn_plane *plane, nn_spot origin, nn_spot along, nn_spot aside) {
    float symmetry[OFFSETS] = {0};
    add_symmetry(plane, origin, along, aside, symmetry);
    add_symmetry(plane, origin, -along, aside, symmetry);
    int best = REACH;
    for (int i = 0; i < OFFSETS; i++)
        best = symmetry[i] > symmetry[best] ? i : best;
    return aside * ((float)(best - REACH) / STEPS);
}

static nn_spot centred_crossing(const struct nn_pyramid *pyramid, const struct nn_frame *guess) {
    int level = 0;
    while (level + 1 < pyramid->count && nn_pitch(guess) > (float)(STEPS * 3 / 2 << level))
        level++;
    const struct nn_plane *plane = &pyramid->levels[level];
    float scale = (float)(1 << level);
    nn_spot at = guess->origin / scale, across = guess->across / scale, down = guess->down / scale;
    return (at + step_to_line(plane, at, across, down) + step_to_line(plane, at, down, across)) * scale;
}

/* The mean distance of the inner crossings from a surface, in cells. Beside a cage that has no neighbour, the
 * outline's twin may be found in a digit. Such strays must count, or the surface would follow them. */
static float scatter_of(const struct nn_mesh *mesh, const struct nn_surface *surface) {
    float sum = 0, pitch = nn_mesh_pitch(mesh);
    for (int row = 1; row < mesh->rows; row++)
        for (int column = 1; column < mesh->columns; column++)
            sum += nn_least(nn_norm(mesh->at[row][column] - nn_frame_at(surface, row, column).origin) / pitch,
                            3 * NEAR);
    return sum / (float)((mesh->rows - 1) * (mesh->columns - 1));
}

void nn_centre_lines(const struct nn_pyramid *pyramid, struct nn_mesh *mesh) {
    int side = mesh->rows;
    struct nn_sketch sketch = {.mesh = *mesh};
    for (int row = 0; row <= side; row++)
        for (int column = 0; column <= side; column++)
            sketch.trust[row][column] = row % side && column % side ? 1 : 0.2F;
    struct nn_surface surface = nn_fit_surface(&sketch);
    float scatter = scatter_of(mesh, &surface);
    /* The rim has outlines on one side only, so it follows the surface. */
    for (int round = 0; round < ROUNDS; round++) {
        for (int row = 1; row < side; row++)
            for (int column = 1; column < side; column++) {
                struct nn_frame guess = nn_frame_at(&surface, row, column);
                sketch.mesh.at[row][column] = centred_crossing(pyramid, &guess);
            }
        surface = nn_fit_surface(&sketch);
        if (scatter_of(&sketch.mesh, &surface) > scatter + 0.004F)
            return;
    }
    for (int row = 0; row <= side; row++)
        for (int column = 0; column <= side; column++) {
            struct nn_frame smooth = nn_frame_at(&surface, row, column);
            nn_spot found = sketch.mesh.at[row][column];
            mesh->at[row][column] =
                nn_norm(found - smooth.origin) < NEAR * nn_pitch(&smooth) ? found : smooth.origin;
        }
}
