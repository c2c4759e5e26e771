/* The map from a grid's own coordinates to the pixels of an image. */
#include "vision/mesh.h"

#include <assert.h>

nn_spot nn_mesh_point(const struct nn_mesh *mesh, float across, float down) {
    int column = (int)nn_clamp(across, 0, (float)mesh->columns - 1);
    int row = (int)nn_clamp(down, 0, (float)mesh->rows - 1);
    float x = across - (float)column, y = down - (float)row;
    const nn_spot *upper = &mesh->at[row][column], *lower = &mesh->at[row + 1][column];
    return (upper[0] * (1 - x) + upper[1] * x) * (1 - y) + (lower[0] * (1 - x) + lower[1] * x) * y;
}

struct nn_frame nn_mesh_frame(const struct nn_mesh *mesh, float across, float down) {
    return (struct nn_frame){
        nn_mesh_point(mesh, across, down),
        nn_mesh_point(mesh, across + 0.5F, down) - nn_mesh_point(mesh, across - 0.5F, down),
        nn_mesh_point(mesh, across, down + 0.5F) - nn_mesh_point(mesh, across, down - 0.5F)};
}

float nn_mesh_pitch(const struct nn_mesh *mesh) {
    const nn_spot *top = mesh->at[0], *bottom = mesh->at[mesh->rows];
    float area = fabsf(nn_cross(bottom[mesh->columns] - top[0], bottom[0] - top[mesh->columns])) / 2;
    return sqrtf(area / (float)(mesh->rows * mesh->columns));
}

struct nn_frame nn_middle_of(const struct nn_mesh *mesh) {
    int row = mesh->rows / 2, column = mesh->columns / 2;
    return (struct nn_frame){mesh->at[row][column], (mesh->at[row][column + 2] - mesh->at[row][column - 1]) / 3,
                             (mesh->at[row + 2][column] - mesh->at[row - 1][column]) / 3};
}

nn_spot nn_mesh_centre(const struct nn_mesh *mesh) {
    return nn_mesh_point(mesh, (float)mesh->columns / 2, (float)mesh->rows / 2);
}

bool nn_mesh_holds(const struct nn_mesh *mesh, nn_spot point) {
    const nn_spot *top = mesh->at[0], *bottom = mesh->at[mesh->rows];
    const nn_spot corners[] = {top[0], top[mesh->columns], bottom[mesh->columns], bottom[0]};
    int on_right = 0;
    for (int i = 0; i < 4; i++)
        on_right += nn_cross(corners[(i + 1) % 4] - corners[i], point - corners[i]) > 0;
    return on_right % 4 == 0;
}

int nn_turned(int way, int side, int row, int column) {
    assert(way >= 0 && way < 8 && row < side && column < side);
    if (way & 4)
        column = side - 1 - column;
    for (int turn = 0; turn < (way & 3); turn++) {
        int old_row = row;
        row = column;
        column = side - 1 - old_row;
    }
    return row * side + column;
}

struct nn_mesh nn_turned_mesh(const struct nn_mesh *mesh, int way) {
    assert(mesh->rows == mesh->columns);
    struct nn_mesh turned = {.rows = mesh->rows, .columns = mesh->columns};
    int lines = mesh->rows + 1;
    for (int row = 0; row < lines; row++)
        for (int column = 0; column < lines; column++) {
            int source = nn_turned(way, lines, row, column);
            turned.at[row][column] = mesh->at[source / lines][source % lines];
        }
    return turned;
}

struct nn_geometry nn_turned_geometry(const struct nn_geometry *geometry, int way) {
    assert(geometry->width == geometry->height);
    int rows = way & 1 ? geometry->box_columns : geometry->box_rows, columns = geometry->digits / rows;
    struct nn_geometry turned = nn_one_grid(rows, columns);
    if (nn_is_one_grid(geometry))
        return turned;
    /* The places that a grid's first cell can have are a square too, which turns in the same way. */
    nonet_place corners[NN_MAX_GRIDS];
    size_t count = 0;
    int side = geometry->width - geometry->digits + 1;
    for (int place = 0; place < side * side; place++)
        for (const nonet_place *old = geometry->corners; old < geometry->corners + geometry->grid_count; old++)
            if (nn_turned(way, side, place / side, place % side) == old->row * side + old->column)
                corners[count++] = (nonet_place){place / side, place % side};
    nn_overlap_grids(&turned, rows, columns, corners, count, NULL); /* They fitted before. */
    return turned;
}
