/* Most searches of an empty grid succeed at once, and a few are lost for ages after an early mistake. So a
 * search that meets many dead ends gives way to a new one. The guesses follow no conflict scores, which are
 * floating-point numbers and might differ between platforms. */
#include "solve/engine/random_grid.h"
#include "solve/engine/build.h"
#include "solve/engine/choose.h"
#include "solve/engine/propagate.h"
#include "solve/engine/search.h"

#include <limits.h>
#include <stdlib.h>

enum { MOST_DEAD_ENDS = 50 };

/* The first open cell with the fewest digits, or NN_NO_CELL. */
static int tightest_cell(const struct nn_engine *engine) {
    int best = NN_NO_CELL, fewest = INT_MAX;
    for (int cell = 0; cell < engine->cell_count && fewest > 2; cell++) {
        int count = nn_several_digits(engine->digits[cell]) ? nn_digit_count(engine->digits[cell]) : INT_MAX;
        if (count < fewest) {
            fewest = count;
            best = cell;
        }
    }
    return best;
}

/* On success, the node in use is a solution. */
static bool search_from(struct nn_engine *engine, nn_digits *root, uint64_t *random) {
    struct guess guesses[NN_MAX_CELLS];
    int depth = 0, dead_ends = 0;
    engine->digits = root;
    nn_push_node(engine);
    for (int cell; (cell = tightest_cell(engine)) != NN_NO_CELL;) {
        struct guess guess = {.cell = cell, .digit = nn_random_digit(engine->digits[cell], random)};
        guesses[depth++] = guess;
        nn_push_node(engine);
        nn_narrow(engine, cell, guess.digit);
        while (!nn_propagate(engine)) {
            if (!depth || ++dead_ends > MOST_DEAD_ENDS)
                return false;
            guess = guesses[--depth];
            engine->digits -= engine->node_size;
            nn_narrow(engine, guess.cell, ~guess.digit);
        }
    }
    return true;
}

nonet_status nn_random_grid(const nonet_puzzle *puzzle, uint64_t random, int searches, uint8_t *solution,
                            bool *found) {
    *found = false;
    struct nn_model model;
    nonet_status status = nn_model_build(puzzle, &model);
    if (status)
        return status;
    struct nn_engine engine = {.model = &model, .digit_count = model.digits, .cell_count = model.cell_count};
    status = nn_engine_build(&engine);
    nn_digits *nodes =
        status ? NULL : malloc(((size_t)model.cell_count + 2) * engine.node_size * sizeof *nodes);
    if (nodes && nn_engine_start(&engine, puzzle, nodes))
        for (int i = 0; i < searches && !*found; i++)
            *found = search_from(&engine, nodes, &random);
    for (int cell = 0; *found && cell < model.cell_count; cell++)
        solution[cell] = (uint8_t)nn_lowest_digit(engine.digits[cell]);
    status = nodes ? NONET_OK : NONET_ENOMEM;
    free(nodes);
    nn_engine_release(&engine);
    nn_model_free(&model);
    return status;
}
