/* Fits a surface by least squares, in which strays count for little. */
#include "vision/surface.h"

enum { DEGREE = NN_DEGREE, TERMS = NN_TERMS, ROUNDS = 5, LINES = NN_LARGEST_GRID + 1 };

static void terms_at(int side, float row, float column, float terms[TERMS]) {
    float half = (float)side / 2, x = column / half - 1, y = row / half - 1, x_power = 1;
    for (int i = 0; i <= DEGREE; i++) {
        float term = x_power;
        for (int j = 0; i + j <= DEGREE; j++) {
            *terms++ = term;
            term *= y;
        }
        x_power *= x;
    }
}

static nn_spot point_at(const struct nn_surface *surface, float row, float column) {
    float terms[TERMS];
    terms_at(surface->side, row, column, terms);
    nn_spot point = {0};
    for (int i = 0; i < TERMS; i++)
        point += surface->coefficients[i] * terms[i];
    return point;
}

struct nn_frame nn_frame_at(const struct nn_surface *surface, int row, int column) {
    float y = (float)row, x = (float)column;
    return (struct nn_frame){point_at(surface, y, x),
                             point_at(surface, y, x + 0.5F) - point_at(surface, y, x - 0.5F),
                             point_at(surface, y + 0.5F, x) - point_at(surface, y - 0.5F, x)};
}

/* The normal equations, by elimination. No weight is 0, so they are positive definite. */
static struct nn_surface least_squares(const struct nn_mesh *mesh, float weights[LINES][LINES]) {
    float matrix[TERMS][TERMS] = {0};
    struct nn_surface surface = {.side = mesh->rows};
    nn_spot *sides = surface.coefficients, centre = nn_mesh_centre(mesh);
    for (int row = 0; row <= mesh->rows; row++)
        for (int column = 0; column <= mesh->columns; column++) {
            float terms[TERMS], weight = weights[row][column] + 1e-3F;
            terms_at(surface.side, (float)row, (float)column, terms);
            for (int i = 0; i < TERMS; i++) {
                sides[i] += (mesh->at[row][column] - centre) * (weight * terms[i]);
                for (int j = 0; j < TERMS; j++)
                    matrix[i][j] += weight * terms[i] * terms[j];
            }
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
