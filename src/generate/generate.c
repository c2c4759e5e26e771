/* Shares drafts out among the puzzles that are wanted, judges them, and delivers the puzzles in order. Each
 * puzzle is the first of its own attempts that meets the order.
 *
 * Where chance could draw a puzzle twice, the series leaves out the repeats. Its kth puzzle then depends on all
 * before it, so those are made again and passed over. */
#include "base/array.h"
#include "base/error.h"
#include "base/sized.h"
#include "generate/ask.h"
#include "generate/cages.h"
#include "generate/clues.h"
#include "generate/dig.h"
#include "generate/effort.h"
#include "generate/fill.h"
#include "generate/lay.h"
#include "generate/prune.h"
#include "generate/search/search.h"
#include "generate/series.h"
#include "solve/ruled.h"
#include "solve/search.h"
#include "solve/unread.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    BATCH_DRAFTS = 2048,
    FEWEST_BATCH_DRAFTS = 512,
    /* For so many attempts, a puzzle that needs a technique must also need none that is harder, and have no
     * easier way in the eyes of the rating. */
    CHOOSY_ATTEMPTS = 20000,
    /* A series is over after so many repeats in a row, and so many more for each puzzle that it has. */
    REPEATS_AT_THE_END = 1000,
    REPEATS_FOR_EACH_PUZZLE = 20
};

/* A run of consecutive puzzles. */
struct window {
    uint64_t series_key;
    uint64_t first;
    size_t count, delivered, room; /* There is room for as many drafts as puzzles. */
    uint64_t made;                 /* In all windows so far. */
    struct slot {
        uint64_t attempts;
        bool is_made;
    } * slots;
    uint8_t *made_grids, *draft_grids; /* Each has its solution, then its givens. */
    uint16_t *turns;

    uint64_t owed; /* Puzzles that the caller has yet to receive. */
    bool can_repeat;
    struct nn_history history;
    uint64_t repeats; /* Since the latest new puzzle. */
};

/* A rare order gives many attempts to the earliest puzzles, so that they come out one by one. */
static void start_drafts(struct nn_generator *generator, struct window *window) {
    uint64_t each = 1 + generator->tried / (window->made + 1) / 2;
    size_t cells = (size_t)generator->cell_count, count = 0;
    for (size_t slot = window->delivered; slot < window->count; slot++)
        for (uint64_t i = 0; i < each && count < window->room && !window->slots[slot].is_made; i++, count++) {
            uint64_t attempt = window->slots[slot].attempts++;
            generator->drafts[count] = (struct nn_draft){
                .random = nn_mix(nn_mix(nn_mix(window->series_key, window->first + slot), attempt), 0),
                .attempt = attempt,
                .slot = slot,
                .solution = window->draft_grids + 2 * count * cells,
                .givens = window->draft_grids + (2 * count + 1) * cells,
                .turns = window->turns + count * cells};
        }
    generator->draft_count = count;
}

static bool needs_technique(struct nn_generator *generator, const struct nn_draft *draft) {
    if (generator->order.highest || draft->attempt >= CHOOSY_ATTEMPTS || !generator->order.is_classic)
        return nn_ask_need(generator) != NN_NEEDLESS;
    int least = nn_rating_of(generator->order.needs);
    return nn_ask_need(generator) == NN_NEEDED_LAST && (!least || nn_ask_rating(generator, least - 1) >= least);
}

static bool meets_order(struct nn_generator *generator, const struct nn_draft *draft) {
    const struct nn_order *order = &generator->order;
    if (draft->is_dropped || draft->clues < order->fewest || draft->clues > order->most)
        return false;
    nn_set_trial(generator, draft->givens);
    if (order->needs && !needs_technique(generator, draft))
        return false;
    if (!order->highest)
        return nn_is_working(generator);
    int rating = draft->rating ? draft->rating : nn_ask_rating(generator, order->highest);
    return rating >= order->lowest && rating <= order->highest && nn_is_working(generator);
}

/* Whether the trial is new to the series, and lies in the part that the caller wants. */
static bool is_wanted(struct nn_generator *generator, struct window *window) {
    if (!window->can_repeat)
        return true;
    bool is_new;
    generator->status = nn_remember(&window->history, generator->trial, &is_new);
    window->repeats = is_new ? 0 : window->repeats + 1;
    uint64_t found = window->history.count;
    if (!generator->status && window->repeats >= REPEATS_AT_THE_END + REPEATS_FOR_EACH_PUZZLE * found)
        generator->status = nn_fail(generator->error, NONET_END,
                                    "there are no more such puzzles: after these %" PRIu64 ", the next %" PRIu64
                                    " were all repeats",
                                    found, window->repeats);
    return is_new && found > generator->options.first;
}

static bool is_busy(const struct nn_generator *generator, const struct window *window) {
    return window->owed && window->delivered < window->count && nn_is_working(generator);
}

static void deliver(struct nn_generator *generator, struct window *window) {
    while (is_busy(generator, window) && window->slots[window->delivered].is_made) {
        const uint8_t *solution = window->made_grids + 2 * window->delivered++ * (size_t)generator->cell_count;
        nn_set_trial(generator, solution + generator->cell_count);
        if (!is_wanted(generator, window))
            continue;
        window->owed--;
        generator->stopped =
            !generator->options.on_puzzle(generator->options.context, generator->trial, solution);
    }
}

static void judge_drafts(struct nn_generator *generator, struct window *window) {
    size_t bytes = 2 * (size_t)generator->cell_count;
    for (size_t i = 0; i < generator->draft_count && nn_is_working(generator); i++) {
        const struct nn_draft *draft = &generator->drafts[i];
        if (window->slots[draft->slot].is_made)
            continue;
        generator->tried++;
        if (!meets_order(generator, draft)) {
            /* No puzzle has had fewer attempts than a later one, so all before this one are delivered. */
            if (draft->attempt + 1 == generator->options.attempts && nn_is_working(generator))
                generator->status = nn_out_of_attempts(generator->options.attempts, generator->error);
            continue;
        }
        window->slots[draft->slot].is_made = true;
        window->made++;
        memcpy(window->made_grids + draft->slot * bytes, draft->solution, bytes);
        deliver(generator, window);
    }
}

static bool is_alive(const struct nn_generator *generator, const struct nn_draft *draft) {
    return !draft->is_dropped && nn_is_working(generator);
}

static void make_draft_with_clues(struct nn_generator *generator, struct nn_draft *draft) {
    nn_keep_first_clues(generator->trial, generator->blank_clues);
    nn_fill(generator);
    if (is_alive(generator, draft))
        nn_lay_clues(generator, draft);
    if (is_alive(generator, draft) && nn_cage_rule(&generator->order.kinds))
        nn_set_cages(generator, draft);
    if (is_alive(generator, draft))
        nn_dig(generator);
    if (is_alive(generator, draft))
        nn_prune_clues(generator, draft);
}

static void make_drafts(struct nn_generator *generator) {
    generator->guesses = 0;
    if (generator->order.kinds.count) {
        make_draft_with_clues(generator, generator->drafts);
    } else {
        nn_fill(generator);
        nn_dig(generator);
    }
}

static void make_all(struct nn_generator *generator, struct window *window) {
    window->series_key = nn_series_key(generator->options.seed, generator->trial, &generator->order);
    window->can_repeat = nn_can_repeat(generator);
    window->first = window->can_repeat ? 0 : generator->options.first;
    window->owed = generator->options.count;
    while (window->owed && nn_is_working(generator)) {
        window->first += window->count;
        window->count = window->owed < window->room ? (size_t)window->owed : window->room;
        window->delivered = 0;
        memset(window->slots, 0, window->count * sizeof *window->slots);
        while (is_busy(generator, window)) {
            start_drafts(generator, window);
            make_drafts(generator);
            judge_drafts(generator, window);
        }
    }
    free(window->history.marks);
}

static void allocate_and_make(struct nn_generator *generator) {
    size_t cells = (size_t)generator->cell_count, room = 1;
    /* Filling a grid under further units is slow, and the first puzzle waits for all the drafts. */
    if (generator->is_batched)
        room = nn_is_classic(generator->trial) ? BATCH_DRAFTS : FEWEST_BATCH_DRAFTS;
    struct window window = {.room = room,
                            .slots = malloc(room * sizeof *window.slots),
                            .made_grids = malloc(room * 2 * cells),
                            .draft_grids = malloc(room * 2 * cells),
                            .turns = malloc(room * cells * sizeof *window.turns)};
    generator->drafts = malloc(room * sizeof *generator->drafts);
    generator->questions = malloc(room * 81);
    generator->answers = malloc(room * 81);
    generator->verdicts = malloc(room);
    void *blocks[] = {window.slots,      window.made_grids,    window.draft_grids, window.turns,
                      generator->drafts, generator->questions, generator->answers, generator->verdicts};
    for (size_t i = 0; i < COUNT_OF(blocks); i++)
        if (!blocks[i])
            generator->status = NONET_ENOMEM;
    make_all(generator, &window);
    for (size_t i = 0; i < COUNT_OF(blocks); i++)
        free(blocks[i]);
}

static nonet_status prepare(struct nn_generator *generator, const nonet_puzzle *blank) {
    if (blank && nn_check_rules_are_whole(blank, generator->error))
        return NONET_EUNSUPPORTED;
    nonet_status status =
        blank ? nn_copy_as_read(blank, &generator->trial) : nonet_puzzle_new(3, 3, &generator->trial);
    if (status)
        return status;
    status = nn_take_order(&generator->trial, &generator->options, &generator->order, generator->error);
    generator->searches = !status && nn_needs_search(generator->options.pattern, &generator->order);
    if (generator->searches)
        status = nn_take_goal(&generator->options, &generator->order, &generator->goal, generator->error);
    if (status)
        return status;
    generator->side = generator->trial->geometry.digits;
    generator->cell_count = nn_cell_count(generator->trial);
    generator->blank_clues = generator->trial->clue_count;
    for (int cell = 0; cell < generator->cell_count; cell++)
        nn_reset_cell(generator->trial, cell, 0);
    const struct nn_order *order = &generator->order;
    generator->is_batched = nn_fits_batch_kernel(generator->trial) && !order->digs_by_rating &&
                            !order->kinds.count && !order->kinds.is_jigsaw;
    nn_limit_effort(generator);
    if (order->highest || order->needs || !generator->is_batched)
        status = nonet_reasoner_new(generator->solver, &generator->reasoner);
    return status;
}

static nonet_status release(struct nn_generator *generator) {
    nonet_reasoner_free(generator->reasoner);
    nonet_puzzle_free(generator->trial);
    return generator->status == NONET_ENOMEM ? nn_out_of_memory(generator->error) : generator->status;
}

nonet_status nonet_series_divides(nonet_solver *solver, const nonet_puzzle *blank,
                                  const nonet_generate_options *options, bool *divides, nonet_error *error) {
    struct nn_generator generator = {.solver = solver, .error = error};
    nn_import(&generator.options, sizeof generator.options, options);
    generator.status =
        nn_lacks_size(options) ? nn_fail(error, NONET_EINVAL, NN_LACKS_SIZE) : prepare(&generator, blank);
    *divides = !generator.status && !nn_can_repeat(&generator) && nn_is_working(&generator);
    return release(&generator);
}

nonet_status nonet_generate(nonet_solver *solver, const nonet_puzzle *blank,
                            const nonet_generate_options *options, nonet_error *error) {
    struct nn_generator generator = {.solver = solver, .error = error};
    nn_import(&generator.options, sizeof generator.options, options);
    if (!generator.options.on_puzzle)
        return nn_fail(error, NONET_EINVAL, "the options need their size, and on_puzzle");
    generator.status = prepare(&generator, blank);
    if (!generator.status && generator.options.count && generator.searches)
        generator.status = nn_search_for_puzzles(
            solver, &generator.options, &generator.goal,
            nn_series_key(generator.options.seed, generator.trial, &generator.order), error);
    else if (!generator.status && generator.options.count)
        allocate_and_make(&generator);
    return release(&generator);
}
