/* Fits a surface by least squares, in which strays count for little. */
#include "vision/surface.h"

enum { DEGREE = 3, POWERS = 2 * DEGREE + 1, TERMS = NN_TERMS, ROUNDS = 5, LINES = NN_LARGEST_GRID + 1 };

/* The powers of x and y in each term. They run from -1 to 1 across the grid. */
static const struct {
    int x, y;
} terms[TERMS] = {{0, 0}, {0, 1}, {0, 2}, {0, 3}, {1, 0}, {1, 1}, {1, 2}, {2, 0}, {2, 1}, {3, 0}};

static nn_spot point_at(const struct nn_surface *surface, float row, float column) {
    float half = (float)surface->side / 2, x = column / half - 1, y = row / half - 1;
    const float xs[] = {1, x, x * x, x * x * x}, ys[] = {1, y, y * y, y * y * y};
    nn_spot point = {0};
    for (int i = 0; i < TERMS; i++)
        point += surface->coefficients[i] * (xs[terms[i].x] * ys[terms[i].y]);
    return point;
}

struct nn_frame nn_frame_at(const struct nn_surface *surface, int row, int column) {
    float y = (float)row, x = (float)column;
    return (struct nn_frame){point_at(surface, y, x),
                             point_at(surface, y, x + 0.5F) - point_at(surface, y, x - 0.5F),
                             point_at(surface, y + 0.5F, x) - point_at(surface, y - 0.5F, x)};
}

/* Weighted sums over the crossings, by the powers of x and y. Each entry of the normal equations is one of
 * them. */
struct moments {
    float ones[POWERS][POWERS];
    nn_spot places[DEGREE + 1][DEGREE + 1];
};

static struct moments moments_of(const struct nn_mesh *mesh, float weights[LINES][LINES], nn_spot centre) {
    float powers[LINES][POWERS];
    for (int line = 0; line <= mesh->rows; line++) {
        powers[line][0] = 1;
        for (int i = 1; i < POWERS; i++)
            powers[line][i] = powers[line][i - 1] * (2 * (float)line / (float)mesh->rows - 1);
    }
    struct moments moments = {0};
    for (int row = 0; row <= mesh->rows; row++) {
        float ones[POWERS] = {0};
        nn_spot places[DEGREE + 1] = {0};
        for (int column = 0; column <= mesh->columns; column++) {
            float weight = weights[row][column] + 1e-3F;
            for (int i = 0; i < POWERS; i++)
                ones[i] += weight * powers[column][i];
            for (int i = 0; i <= DEGREE; i++)
                places[i] += (mesh->at[row][column] - centre) * (weight * powers[column][i]);
        }
        for (int i = 0; i < POWERS; i++)
            for (int j = 0; i + j < POWERS; j++)
                moments.ones[i][j] += ones[i] * powers[row][j];
        for (int i = 0; i <= DEGREE; i++)
            for (int j = 0; i + j <= DEGREE; j++)
                moments.places[i][j] += places[i] * powers[row][j];
    }
    return moments;
}

/* The normal equations, by elimination. No weight is 0, so they are positive definite. */
static struct nn_surface least_squares(const struct nn_mesh *mesh, float weights[LINES][LINES]) {
    float matrix[TERMS][TERMS];
    struct nn_surface surface = {.side = mesh->rows};
    nn_spot *sides = surface.coefficients, centre = nn_mesh_centre(mesh);
    struct moments moments = moments_of(mesh, weights, centre);
    for (int i = 0; i < TERMS; i++) {
        sides[i] = moments.places[terms[i].x][terms[i].y];
        for (int j = 0; j < TERMS; j++)
            matrix[i][j] = moments.ones[terms[i].x + terms[j].x][terms[i].y + terms[j].y];
    }
    for (int pivot = 0; pivot < TERMS; pivot++)
        for (int i = 0; i < TERMS; i++) {
            float times = i == pivot ? 0 : matrix[i][pivot] / matrix[pivot][pivot];
            sides[i] -= sides[pivot] * times;
            for (int j = 0; j < TERMS; j++)
                matrix[i][j] -= matrix[pivot][j] * times;
        }
    for (int i = 0; i < TERMS; i++)
        sides[i] /= matrix[i][i];
    sides[0] += centre;
    return surface;
}

/* Strays lose their weight round by round. The rim has most of them, and they stray together towards a frame
 * or a heading, so it has no say until the inner crossings have shown which of its own are near. */
struct nn_surface nn_fit_surface(const struct nn_sketch *sketch) {
    const struct nn_mesh *mesh = &sketch->mesh;
    int side = mesh->rows;
    float weights[LINES][LINES], tolerance = 0.05F * nn_mesh_pitch(mesh) + 1e-3F;
    for (int row = 0; row <= side; row++)
        for (int column = 0; column <= side; column++)
            weights[row][column] = row % side && column % side ? sketch->trust[row][column] : 0;
    struct nn_surface surface = least_squares(mesh, weights);
    for (int round = 1; round < ROUNDS; round++) {
        for (int row = 0; row <= side; row++)
            for (int column = 0; column <= side; column++) {
                nn_spot miss = point_at(&surface, (float)row, (float)column) - mesh->at[row][column];
                float stray = 1 + (miss[0] * miss[0] + miss[1] * miss[1]) / (tolerance * tolerance);
                weights[row][column] =
                    sketch->trust[row][column] / (row % side && column % side ? stray : stray * stray);
            }
        surface = least_squares(mesh, weights);
    }
    return surface;
}
