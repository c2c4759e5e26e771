/* Turns the crossings of a window into a mesh. A smooth surface through them fills gaps and shows up strays,
 * and each crossing is then looked for again where the surface puts it. */
#include "vision/fit.h"
#include "vision/crossing.h"

enum { DEGREE = 3, TERMS = (DEGREE + 1) * (DEGREE + 2) / 2, ROUNDS = 5 };

/* A polynomial in the row and column, which covers perspective and the curl of a page. */
struct surface {
    nn_spot coefficients[TERMS];
};

static void terms_at(float row, float column, float terms[TERMS]) {
    float x = column / 4.5F - 1, y = row / 4.5F - 1, x_power = 1;
    for (int i = 0; i <= DEGREE; i++) {
        float term = x_power;
        for (int j = 0; i + j <= DEGREE; j++) {
            *terms++ = term;
            term *= y;
        }
        x_power *= x;
    }
}

static nn_spot point_at(const struct surface *surface, float row, float column) {
    float terms[TERMS];
    terms_at(row, column, terms);
    nn_spot point = {0};
    for (int i = 0; i < TERMS; i++)
        point += surface->coefficients[i] * terms[i];
    return point;
}

static struct nn_frame frame_at(const struct surface *surface, int row, int column) {
    float y = (float)row, x = (float)column;
    return (struct nn_frame){point_at(surface, y, x),
                             point_at(surface, y, x + 0.5F) - point_at(surface, y, x - 0.5F),
                             point_at(surface, y + 0.5F, x) - point_at(surface, y - 0.5F, x)};
}

/* The normal equations, by elimination. No weight is 0, so they are positive definite. */
static struct surface least_squares(const struct nn_mesh *mesh, const float weights[100]) {
    float matrix[TERMS][TERMS] = {0};
    struct surface surface = {0};
    nn_spot *sides = surface.coefficients, centre = mesh->at[4][4];
    for (int row = 0; row < 10; row++)
        for (int column = 0; column < 10; column++) {
            float terms[TERMS], weight = weights[row * 10 + column] + 1e-3F;
            terms_at((float)row, (float)column, terms);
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
static struct surface fit_surface(const struct nn_mesh *mesh, const float trust[100]) {
    float weights[100], tolerance = 0.05F * nn_mesh_pitch(mesh) + 1e-3F;
    for (int i = 0; i < 100; i++)
        weights[i] = trust[i] * (i / 10 % 9 && i % 10 % 9 ? 1 : 0.0F);
    struct surface surface = least_squares(mesh, weights);
    for (int round = 1; round < ROUNDS; round++) {
        for (int row = 0; row < 10; row++)
            for (int column = 0; column < 10; column++) {
                nn_spot miss = point_at(&surface, (float)row, (float)column) - mesh->at[row][column];
                float stray = 1 + (miss[0] * miss[0] + miss[1] * miss[1]) / (tolerance * tolerance);
                weights[row * 10 + column] =
                    trust[row * 10 + column] / (row % 9 && column % 9 ? stray : stray * stray);
            }
        surface = least_squares(mesh, weights);
    }
    return surface;
}

/* A cell does as well without its sides on the rim, which many apps do not draw. */
static void credit_cells(const struct nn_crossing crossings[100], struct nn_outline *outline) {
    for (int cell = 0; cell < 81; cell++) {
        int row = cell / 9, column = cell % 9;
        const struct nn_crossing *at = &crossings[row * 10 + column];
        const float sides[] = {at[0].evidence[NN_RIGHT] + at[1].evidence[NN_LEFT],
                               at[10].evidence[NN_RIGHT] + at[11].evidence[NN_LEFT],
                               at[0].evidence[NN_DOWN] + at[10].evidence[NN_UP],
                               at[1].evidence[NN_DOWN] + at[11].evidence[NN_UP]};
        const bool is_inner[] = {row != 0, row != 8, column != 0, column != 8};
        float all = 0, inner = 0, inner_count = 0;
        for (int side = 0; side < 4; side++) {
            all += sides[side] / 8;
            inner += is_inner[side] ? sides[side] / 2 : 0;
            inner_count += (float)is_inner[side];
        }
        outline->lined[cell] = nn_most(all, inner / inner_count);
        outline->evidence += all / 81;
    }
}

/* The most by which a step differs from the next, as a share of it. A lattice that has strayed into text has to
 * stretch to get there. */
static float crookedness(const struct surface *surface) {
    float most = 0;
    for (int line = 0; line <= 9; line += 3)
        for (int step = 0; step < 9; step += 4) {
            nn_spot across = frame_at(surface, line, step).across, down = frame_at(surface, step, line).down;
            most = nn_most(most, nn_norm(frame_at(surface, line, step + 1).across - across) / nn_norm(across));
            most = nn_most(most, nn_norm(frame_at(surface, step + 1, line).down - down) / nn_norm(down));
        }
    return most;
}

void nn_fit_outline(const struct nn_pyramid *pyramid, const struct nn_mesh *rough, const float trust[100],
                    struct nn_outline *outline) {
    *outline = (struct nn_outline){.mesh = {.rows = 9, .columns = 9}};
    struct surface surface = fit_surface(rough, trust);
    struct nn_crossing crossings[100];
    float new_trust[100];
    for (int i = 0; i < 100; i++) {
        struct nn_frame guess = frame_at(&surface, i / 10, i % 10);
        crossings[i] = nn_find_crossing(pyramid, &guess, true, 0);
        outline->mesh.at[i / 10][i % 10] = crossings[i].at;
        new_trust[i] = nn_crossing_evidence(&crossings[i]);
    }
    surface = fit_surface(&outline->mesh, new_trust);
    for (int i = 0; i < 100; i++) {
        struct nn_frame guess = frame_at(&surface, i / 10, i % 10);
        if (nn_norm(crossings[i].at - guess.origin) > (0.05F + 0.12F * new_trust[i]) * nn_pitch(&guess))
            crossings[i] = nn_find_crossing(pyramid, &guess, false, 0);
        outline->mesh.at[i / 10][i % 10] = crossings[i].at;
    }
    credit_cells(crossings, outline);
    outline->evidence -= 0.6F * nn_most(crookedness(&surface) - 0.12F, 0);
}
