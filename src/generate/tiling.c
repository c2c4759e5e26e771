/* Cages grow by joining. Cells are taken in reading order, and a cage grows first into the cell that is most
 * hemmed in, so that few cells are left over. */
#include "generate/tiling.h"
#include "base/array.h"
#include "base/random.h"

static bool is_alone(const struct nn_tiling *tiling, int cell) { return tiling->next[cell] == cell; }

static int image_of(const struct nn_tiling *tiling, int cell) {
    return nn_image_of(tiling->symmetry, &tiling->puzzle->geometry, cell);
}

struct nn_clue_spot nn_cage_of(const struct nn_tiling *tiling, int cell) {
    struct nn_clue_spot cage = {1, {cell}};
    for (int other = tiling->next[cell]; other != cell; other = tiling->next[other])
        cage.cells[cage.count++] = other;
    return cage;
}

struct nn_clue_spot nn_neighbours_of(const struct nn_tiling *tiling, int cell) {
    static const nonet_place steps[] = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};
    struct nn_clue_spot neighbours = {0};
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        int other = nn_cell_beside(&tiling->puzzle->geometry, cell, steps[i].row, steps[i].column);
        if (other != NN_NO_CELL)
            neighbours.cells[neighbours.count++] = other;
    }
    return neighbours;
}

void nn_clear_tiling(struct nn_tiling *tiling) {
    for (int cell = 0; cell < nn_cell_count(tiling->puzzle); cell++)
        tiling->next[cell] = (uint16_t)cell;
}

void nn_dissolve_cage(struct nn_tiling *tiling, int cell) {
    for (; !is_alone(tiling, cell); cell = image_of(tiling, cell)) {
        struct nn_clue_spot cage = nn_cage_of(tiling, cell);
        for (int i = 0; i < cage.count; i++)
            tiling->next[cage.cells[i]] = (uint16_t)cage.cells[i];
    }
}

static bool share_cage(const struct nn_tiling *tiling, int a, int b) {
    int cell = a;
    while (cell != b && tiling->next[cell] != a)
        cell = tiling->next[cell];
    return cell == b;
}

static void swap_successors(struct nn_tiling *tiling, int a, int b) {
    uint16_t after_a = tiling->next[a];
    tiling->next[a] = tiling->next[b];
    tiling->next[b] = after_a;
}

bool nn_join_cages(struct nn_tiling *tiling, int a, int b) {
    int joined[NN_LARGEST_ORBIT][2], count = 0;
    bool fits = true;
    /* Once a pair of images shares a cage, so do all the pairs after it. */
    for (; fits && !share_cage(tiling, a, b); count++) {
        joined[count][0] = a;
        joined[count][1] = b;
        swap_successors(tiling, a, b);
        struct nn_clue_spot cage = nn_cage_of(tiling, a);
        fits = cage.count <= tiling->largest &&
               nn_propose(tiling->puzzle, tiling->solution, tiling->rule, &cage).fit == NN_FITS;
        a = image_of(tiling, a);
        b = image_of(tiling, b);
    }
    for (int i = count; !fits && i--;)
        swap_successors(tiling, joined[i][0], joined[i][1]);
    return fits && count;
}

static int count_lone_neighbours(const struct nn_tiling *tiling, int cell) {
    struct nn_clue_spot neighbours = nn_neighbours_of(tiling, cell);
    int count = 0;
    for (int i = 0; i < neighbours.count; i++)
        count += is_alone(tiling, neighbours.cells[i]);
    return count;
}

/* A way for a cage to grow. The cheapest is tried first. */
struct growth {
    int from, to, cost;
};

static int cost_of_taking(const struct nn_tiling *tiling, int cell) {
    enum { CHANCE = 4, BIGGER_CAGE = 100 };
    int chance = nn_random_below(tiling->random, CHANCE);
    if (!is_alone(tiling, cell))
        return BIGGER_CAGE * nn_cage_of(tiling, cell).count + chance;
    int ways_out = count_lone_neighbours(tiling, cell);
    return ways_out ? ways_out + chance : 0;
}

/* Takes in a lone neighbour. Failing that, a cell that is itself alone joins the smallest cage beside it. */
static bool grow(struct nn_tiling *tiling, const struct nn_clue_spot *cage) {
    struct growth ways[4 * NN_LARGEST_CAGE];
    int count = 0;
    for (int i = 0; i < cage->count; i++) {
        struct nn_clue_spot neighbours = nn_neighbours_of(tiling, cage->cells[i]);
        for (const int *to = neighbours.cells; to < neighbours.cells + neighbours.count; to++)
            if (is_alone(tiling, *to) || cage->count == 1)
                ways[count++] = (struct growth){cage->cells[i], *to, cost_of_taking(tiling, *to)};
    }
    while (count) {
        struct growth *best = ways;
        for (struct growth *way = ways; way < ways + count; way++)
            best = way->cost < best->cost ? way : best;
        if (nn_join_cages(tiling, best->from, best->to))
            return true;
        *best = ways[--count];
    }
    return false;
}

static int pick_size(const struct nn_cage_sizes *sizes, uint64_t *random) {
    int size = 0;
    for (int left = nn_random_below(random, 100); left >= sizes->percent[size]; size++)
        left -= sizes->percent[size];
    return size;
}

void nn_tile(struct nn_tiling *tiling, const struct nn_cage_sizes *sizes) {
    for (int cell = 0; cell < nn_cell_count(tiling->puzzle); cell++) {
        if (!is_alone(tiling, cell))
            continue;
        int size = pick_size(sizes, tiling->random);
        struct nn_clue_spot cage = nn_cage_of(tiling, cell);
        while (cage.count < size && grow(tiling, &cage))
            cage = nn_cage_of(tiling, cell);
    }
}
