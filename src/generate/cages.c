/* Works as a setter does: draws cages, solves, and redraws those where the solve got stuck. If the result is
 * too easy, cages are joined. */
#include "generate/cages.h"
#include "generate/ask.h"
#include "generate/tiling.h"

#include <stdlib.h>
#include <string.h>

enum { CELLS_FOR_EACH_MEND = 4, CAGES_FOR_EACH_LONE_CELL = 8 };

static const struct nn_cage_sizes small_cages = {{[2] = 65, [3] = 35}},
                                  middling_cages = {{[2] = 50, [3] = 38, [4] = 12}},
                                  large_cages = {{[2] = 30, [3] = 38, [4] = 24, [5] = 8}};

struct killer {
    struct nn_generator *generator;
    struct nn_draft *draft;
    struct nn_tiling tiling;
    size_t other_clues; /* Those of the trial that come before the cages. */
    int ceiling, rating;
    int cages, lone_cells;
};

static bool is_easy(int rating) { return rating <= nonet_level_at(0)->highest; }

/* A given is the surest way to get an easy solve going again, if the order allows any. */
static bool mends_with_givens(const struct killer *killer) {
    return is_easy(killer->ceiling) && killer->generator->order.most;
}

static int compare_cells(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }

/* Puts the tiling and the givens into the trial. */
static void show(struct killer *killer) {
    struct nn_generator *generator = killer->generator;
    nn_keep_first_clues(generator->trial, killer->other_clues);
    nn_set_trial(generator, killer->draft->givens);
    generator->knows_rules = false;
    killer->cages = killer->lone_cells = 0;
    bool is_shown[NN_MAX_CELLS] = {0};
    for (int cell = 0; cell < generator->cell_count && nn_is_working(generator); cell++) {
        if (is_shown[cell])
            continue;
        struct nn_clue_spot cage = nn_cage_of(&killer->tiling, cell);
        qsort(cage.cells, (size_t)cage.count, sizeof *cage.cells, compare_cells);
        for (int i = 0; i < cage.count; i++)
            is_shown[cage.cells[i]] = true;
        killer->cages++;
        killer->lone_cells += cage.count == 1;
        generator->status =
            nn_add_proposed(generator->trial, killer->draft->solution, killer->tiling.rule, &cage);
    }
}

static int quick_ceiling(const struct killer *killer) {
    return killer->ceiling < NN_QUICK_RATINGS ? killer->ceiling : NN_QUICK_RATINGS;
}

/* The rating, or any number above the ceiling. The slow techniques would be wasted on several solutions. */
static int rate(struct killer *killer) {
    struct nn_generator *generator = killer->generator;
    show(killer);
    int quick = quick_ceiling(killer);
    int rating = nn_ask_rating(generator, quick);
    if (rating <= quick || quick == killer->ceiling)
        return rating;
    return nn_ask(generator, 2, NULL) == NONET_UNIQUE ? nn_ask_rating(generator, killer->ceiling)
                                                      : NN_UNRATABLE;
}

static int pick_empty_cell(struct killer *killer, const uint8_t *filled) {
    int picked = NN_NO_CELL, seen = 0;
    for (int cell = 0; cell < killer->generator->cell_count; cell++)
        if (!filled[cell] && !nn_random_below(&killer->draft->random, ++seen))
            picked = cell;
    return picked;
}

static void give(struct killer *killer, int cell, uint8_t *filled) {
    struct nn_draft *draft = killer->draft;
    for (; !draft->givens[cell];
         cell = nn_image_of(draft->symmetry, &killer->generator->trial->geometry, cell)) {
        filled[cell] = draft->givens[cell] = draft->solution[cell];
        draft->clues++;
    }
}

/* Draws smaller cages around a cell. */
static void redraw(struct killer *killer, int cell) {
    struct nn_clue_spot neighbours = nn_neighbours_of(&killer->tiling, cell);
    nn_dissolve_cage(&killer->tiling, cell);
    for (int i = 0; i < neighbours.count; i++)
        nn_dissolve_cage(&killer->tiling, neighbours.cells[i]);
    nn_tile(&killer->tiling, &small_cages);
}

/* Mends where the latest solve got stuck, and lets it go on from there. Returns whether it reached the end. */
static bool mend(struct killer *killer) {
    struct nn_generator *generator = killer->generator;
    uint8_t filled[NN_MAX_CELLS];
    memcpy(filled, nn_filled_so_far(generator->reasoner), (size_t)generator->cell_count);
    int cell = pick_empty_cell(killer, filled);
    if (mends_with_givens(killer)) {
        give(killer, cell, filled);
    } else {
        redraw(killer, cell);
        show(killer);
    }
    nn_set_trial(generator, filled);
    return nn_ask_can_fill(generator, NN_NO_CELL, quick_ceiling(killer));
}

/* The early steps of a solve may have rested on cages that were redrawn later, so it is done again. Givens
 * undo nothing, and a puzzle with them is rated only once the needless ones are out. */
static int mend_until_solvable(struct killer *killer) {
    int rating = rate(killer), mends = killer->generator->cell_count / CELLS_FOR_EACH_MEND;
    while (rating > killer->ceiling && mends-- && nn_is_working(killer->generator))
        if (mend(killer) || killer->ceiling > NN_QUICK_RATINGS)
            rating = mends_with_givens(killer) ? killer->ceiling : rate(killer);
    return rating;
}

/* Beside clues of other kinds, the cages are made as weak as they can be, or those would have nothing to do. */
static bool is_mixed(const struct killer *killer) { return killer->generator->order.kinds.count > 1; }

static bool can_stay_joined(struct killer *killer) {
    if (is_mixed(killer)) {
        show(killer);
        return nn_ask_is_fair(killer->generator);
    }
    int rating = rate(killer);
    if (rating <= killer->ceiling)
        killer->rating = rating;
    return rating <= killer->ceiling;
}

static bool is_too_easy(const struct killer *killer) {
    return is_mixed(killer) || killer->rating < killer->generator->order.lowest;
}

static void join_while_too_easy(struct killer *killer) {
    struct nn_generator *generator = killer->generator;
    uint16_t edges[2 * NN_MAX_CELLS];
    nn_permute(edges, 2 * generator->cell_count, &killer->draft->random);
    for (int i = 0; i < 2 * generator->cell_count && is_too_easy(killer) && nn_is_working(generator); i++) {
        int cell = edges[i] / 2, down = edges[i] % 2;
        int other = nn_cell_beside(&generator->trial->geometry, cell, down, !down);
        struct nn_tiling before = killer->tiling;
        if (other != NN_NO_CELL && nn_join_cages(&killer->tiling, cell, other) && !can_stay_joined(killer))
            killer->tiling = before;
    }
    show(killer);
}

static const struct nn_cage_sizes *sizes_for(int ceiling) {
    if (is_easy(ceiling))
        return &small_cages;
    return ceiling <= nonet_level_at(1)->highest ? &middling_cages : &large_cages;
}

void nn_set_cages(struct nn_generator *generator, struct nn_draft *draft) {
    const struct nn_order *order = &generator->order;
    struct killer killer = {.generator = generator,
                            .draft = draft,
                            .tiling = {.puzzle = generator->trial,
                                       .solution = draft->solution,
                                       .rule = nn_cage_rule(&order->kinds),
                                       .symmetry = nn_symmetry_of(generator, draft),
                                       .random = &draft->random,
                                       .largest = generator->side / 2 + 1},
                            .other_clues = generator->trial->clue_count,
                            .ceiling = order->highest ? order->highest : NN_QUICK_RATINGS};
    memset(draft->givens, 0, (size_t)generator->cell_count);
    nn_clear_tiling(&killer.tiling);
    nn_tile(&killer.tiling, sizes_for(killer.ceiling));
    killer.rating = mend_until_solvable(&killer);
    draft->is_dropped = killer.rating > killer.ceiling || !nn_is_working(generator);
    if (draft->is_dropped)
        return;
    join_while_too_easy(&killer);
    draft->is_dropped = killer.lone_cells * CAGES_FOR_EACH_LONE_CELL > killer.cages;
    draft->has_enough = !order->fewest;
    if (draft->has_enough && !draft->clues && !is_mixed(&killer)) /* No later stage will change it. */
        draft->rating = killer.rating;
}
