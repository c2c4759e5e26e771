/* The tables of the 9x9 grid, and sets of its cells. */
#include "logic/grid9.h"
#include "logic/quad.h"

#include <string.h>

static void add_to_set(struct grid9 *grid, int candidate, int index, int set, int place) {
    grid->sets_of[candidate].set[index] = (uint16_t)set;
    grid->sets_of[candidate].bit[index] = (uint16_t)bit(place);
    grid->members[set][place] = (uint16_t)candidate;
    bool is_line = index >= 2;
    uint32_t met = is_line ? 7U << place / 3 * 3 : bit(place);
    grid->excludes[candidate] |= (uint64_t)(nn_all_digits(9) & ~met) << 16 * index;
}

void nn_grid9_build(struct grid9 *grid) {
    memset(grid, 0, sizeof *grid);
    for (int cell = 0; cell < CELLS; cell++) {
        for (int digit = 1; digit <= 9; digit++)
            add_to_set(grid, candidate_of(cell, digit), 0, cell, digit - 1);
        for (int i = 0; i < 3; i++) {
            int house = house_of(cell, i), place = cell_count(grid->houses[house]);
            grid->houses[house] |= only(cell);
            for (int digit = 1; digit <= 9; digit++)
                add_to_set(grid, candidate_of(cell, digit), 1 + i, CELLS + 9 * house + digit - 1, place);
        }
    }
    for (int cell = 0; cell < CELLS; cell++)
        for (int i = 0, count = 0; i < 3; i++)
            EACH_CELL(peer, grid->houses[house_of(cell, i)] & ~grid->peers[cell] & ~only(cell)) {
                grid->peers[cell] |= only(peer);
                grid->peer_list[cell][count++] = (uint8_t)peer;
            }
}

cell_set nn_digit_plane(const struct board *board, int digit) {
    uint64_t low = 0;
    for (int row = 0; row < 8; row++)
        low |= (uint64_t)places(board, FIRST_ROW + row, digit) << 9 * row;
    return (cell_set){low, places(board, FIRST_ROW + 7, digit) >> 1 | places(board, FIRST_ROW + 8, digit) << 8};
}

void nn_digit_planes(const struct board *board, cell_set planes[DIGIT_SLOTS]) {
    for (int digit = 1; digit <= 9; digit++)
        planes[digit] = nn_digit_plane(board, digit);
}

cell_set nn_cells_with(const struct board *board, int least, int most) {
    uint64_t bands[3];
    for (int band = 0; band < 3; band++)
        bands[band] = sets_with(board->sets + 27 * band, 27, least, most);
    return (cell_set){bands[0] | bands[1] << 27 | bands[2] << 54, bands[2] >> (64 - 54)};
}

cell_set nn_cells_at(const struct board *board, int house, nn_digits places) {
    cell_set cells = NO_CELLS;
    EACH_BIT(place, places)
        cells |= only(cell_at(board, house, place));
    return cells;
}

nn_digits nn_digits_in(const struct board *board, cell_set cells) {
    nn_digits digits = 0;
    EACH_CELL(cell, cells)
        digits |= marks(board, cell);
    return digits;
}

cell_set nn_seeing_all(const struct grid9 *grid, cell_set cells) {
    cell_set seeing = ALL_CELLS;
    EACH_CELL(cell, cells)
        seeing &= grid->peers[cell];
    return seeing;
}

cell_set nn_seeing_any(const struct grid9 *grid, cell_set cells) {
    cell_set seeing = NO_CELLS;
    EACH_CELL(cell, cells)
        seeing |= grid->peers[cell];
    return seeing;
}

int nn_shared_house(const struct grid9 *grid, cell_set cells) {
    for (int i = 0; i < 3; i++)
        if (within(cells, grid->houses[house_of(first_cell(cells), i)]))
            return house_of(first_cell(cells), i);
    return -1;
}
