/* What the generator asks of the solver and the reasoner. */
#include "generate/generate.h"

static bool must_stop(struct nn_workshop *shop) {
    if (!shop->stopped && shop->options.stop)
        shop->stopped = shop->options.stop(shop->options.context, shop->tried);
    return !nn_is_working(shop);
}

static bool solver_stops(void *shop, const nonet_result *so_far) {
    (void)so_far;
    return must_stop(shop);
}

static bool reasoner_stops(void *shop, int steps) {
    (void)steps;
    return must_stop(shop);
}

void nn_set_trial(struct nn_workshop *shop, const uint8_t *givens) {
    for (int cell = 0; cell < shop->cell_count; cell++)
        shop->trial->cells[cell].given = givens[cell];
}

nonet_verdict nn_ask(struct nn_workshop *shop, uint64_t limit, uint8_t *solution) {
    nonet_solve_options options = NONET_SOLVE_OPTIONS(.limit = limit, .stop = solver_stops, .context = shop);
    nonet_result result = {.size = sizeof result, .verdict = NONET_STOPPED};
    if (!must_stop(shop))
        shop->status = nonet_solve(shop->solver, shop->trial, &options, solution, &result, NULL);
    return result.verdict;
}

static struct nn_logic_options logic_options(struct nn_workshop *shop) {
    return (struct nn_logic_options){.stop = reasoner_stops, .context = shop, .is_unique = true};
}

int nn_ask_rating(struct nn_workshop *shop, int ceiling) {
    struct nn_logic_options options = logic_options(shop);
    options.ceiling = ceiling;
    nonet_rating rating = NONET_RATING;
    if (!must_stop(shop))
        shop->status = nn_rate(shop->reasoner, shop->trial, &options, &rating, shop->error);
    return rating.rating;
}

enum nn_need nn_ask_need(struct nn_workshop *shop) {
    struct nn_logic_options options = logic_options(shop);
    enum nn_need need = NN_NEEDLESS;
    if (!must_stop(shop))
        shop->status = nn_needs(shop->reasoner, shop->trial, shop->order.needs, &options, &need);
    return need;
}

void nn_put_question(struct nn_workshop *shop, size_t index, const uint8_t *restrict givens) {
    char *restrict grid = shop->questions + 81 * index;
    for (int cell = 0; cell < 81; cell++)
        grid[cell] = (char)('0' + givens[cell]);
}

void nn_ask_batch(struct nn_workshop *shop, size_t count, uint64_t limit) {
    nonet_solve_options options = NONET_SOLVE_OPTIONS(.limit = limit, .stop = solver_stops, .context = shop);
    nonet_batch batch = NONET_BATCH(.count = count, .puzzles = shop->questions, .verdicts = shop->verdicts,
                                    .solutions = limit == 1 ? shop->answers : NULL, .rules = shop->trial);
    if (!must_stop(shop))
        shop->status = nonet_solve_batch(shop->solver, &batch, &options, NULL, NULL);
}
