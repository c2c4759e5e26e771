/* Rates a puzzle by climbing its ladder, as scales.h says. */
#include "logic/rate.h"
#include "base/sized.h"
#include "logic/path/short_path.h"
#include "logic/reasoner.h"

#include <string.h>

/* Once they cannot raise the rating, the order of hidden singles no longer matters: all orders end alike. */
static void sweep_hidden_singles(struct board *board) {
    int end = set_count(board), open_before;
    do {
        open_before = board->open_count;
        for (int set = board->cell_count; set < end; set++)
            if (one_bit(board->sets[set])) {
                int cell = cell_at(board, house_of_set(board, set), first_bit(board->sets[set]));
                nn_board_place(board, cell, digit_of_set(board, set));
            }
    } while (board->open_count && board->open_count < open_before);
}

/* ---- Climbing a ladder ---- */

/* The rungs below this one have steps too often for news to pay. */
enum { FIRST_WITH_NEWS = 4 };

struct climb {
    const struct ladder *ladder;
    int ceiling;
    size_t tried; /* So many rungs have been scanned in vain, each before its news. */
    struct news news[MOST_RUNGS];
    nn_digits marks[CELLS]; /* As the news has them. */
};

static enum scale scale_of(const struct layout *layout) {
    if (layout->scope == NN_CLASSIC)
        return EXPLAINER_SCALE;
    return layout->conditions.count ? CLUES_SCALE : UNITS_SCALE;
}

static const struct ladder *ladder_for(nonet_reasoner *reasoner) {
    enum scale scale = scale_of(reasoner->board.layout);
    if (scale == EXPLAINER_SCALE)
        return &nn_explainer_ladder;
    if (!reasoner->ladders[scale].count)
        reasoner->ladders[scale] = nn_variant_ladder(scale, reasoner->rungs[scale]);
    return &reasoner->ladders[scale];
}

static void begin_climb(struct climb *climb, nonet_reasoner *reasoner, int ceiling) {
    climb->ladder = ladder_for(reasoner);
    climb->ceiling = ceiling;
    climb->tried = 0;
    memcpy(climb->marks, reasoner->board.sets, sizeof climb->marks);
}

static void spread_news(struct climb *climb, const struct board *board) {
    struct news news = nn_gather_news(board, climb->marks);
    for (size_t i = FIRST_WITH_NEWS; i < climb->tried; i++)
        add_news(&climb->news[i], news);
}

/* The first rung that has a step or lies above the ceiling, or NULL. */
static const struct rung *first_rung_with_step(nonet_reasoner *reasoner, struct climb *climb, size_t first) {
    for (size_t i = first; i < climb->ladder->count && !nn_should_halt(&reasoner->workspace, 1); i++) {
        const struct rung *rung = &climb->ladder->rungs[i];
        if (i == FIRST_WITH_NEWS)
            spread_news(climb, &reasoner->board);
        bool has_news = i >= FIRST_WITH_NEWS && i < climb->tried && !reasoner->workspace.takes_no_shortcuts;
        if (rung->rating > climb->ceiling || nn_scan_news(&reasoner->scan, &reasoner->board, &rung->pattern,
                                                          has_news ? climb->news[i] : ALL_IS_NEW))
            return rung;
        climb->news[i] = (struct news){0};
        climb->tried = i < climb->tried ? climb->tried : i + 1;
    }
    return NULL;
}

/* Returns false if the rungs give out on a variant that has no ceiling. The rating is then that of the steps so
 * far. */
static bool take_steps(nonet_reasoner *reasoner, nonet_rating *result) {
    struct board *board = &reasoner->board;
    int ceiling = reasoner->options.ceiling ? reasoner->options.ceiling : NN_UNRATABLE;
    struct climb climb;
    begin_climb(&climb, reasoner, ceiling);
    result->scale = climb.ladder->name;
    for (bool swept = false; board->open_count && result->rating <= ceiling; reasoner->workspace.steps++) {
        const struct rung *rung = first_rung_with_step(reasoner, &climb, swept ? HIDDEN_SINGLE_RUNGS : 0);
        if (!rung && !reasoner->options.ceiling && climb.ladder != &nn_explainer_ladder)
            return false;
        if (!rung || rung->rating > ceiling) {
            result->rating = rung ? rung->rating : NN_UNRATABLE;
            result->technique = NULL;
            break;
        }
        const struct deduction *step = reasoner->scan.found.at;
        int rating = rung->rating + step->surcharge;
        if (rating > result->rating) {
            result->rating = rating;
            result->technique = rung->name ? rung->name : step->name;
        }
        if (!result->diamond)
            result->diamond = rating;
        if (!result->pearl && step->effects.at->places)
            result->pearl = result->rating;
        nn_apply(board, step);
        swept = result->pearl && result->rating >= HIDDEN_SINGLE_IN_LINE;
        if (swept)
            sweep_hidden_singles(board);
    }
    return true;
}

/* An explanation has more patterns than the ladder, and another order, so it may finish a variant on which the
 * ladder's trials gave up. Such a puzzle gets the rating of the highest rung, or of the hardest step before. */
static nonet_status rate_by_explaining(nonet_reasoner *reasoner, nonet_rating *result, nonet_error *error) {
    const struct ladder *ladder = ladder_for(reasoner);
    const struct rung *highest = &ladder->rungs[ladder->count - 1];
    int hardest = result->rating;
    result->rating = NN_UNRATABLE;
    result->technique = NULL;
    reasoner->options = (struct nn_logic_options){.has_same_rules = true};
    reasoner->scan.for_rating = false;
    nonet_status status = nn_load(reasoner, error);
    if (!status)
        status = nn_judge_givens(reasoner, NONET_UNIQUE);
    if (status)
        return status;
    nn_publish_short_path(reasoner);
    if (reasoner->board.open_count)
        return nn_stuck(reasoner, error);
    result->rating = hardest > highest->rating ? hardest : highest->rating;
    result->technique = highest->name;
    return NONET_OK;
}

nonet_status nn_rate(nonet_reasoner *reasoner, const nonet_puzzle *puzzle,
                     const struct nn_logic_options *options, nonet_rating *rating, nonet_error *error) {
    nonet_rating result = NONET_RATING;
    nn_begin_call(reasoner, puzzle, options);
    reasoner->scan.for_rating = true;
    nonet_status status = nn_judge(reasoner, &result.verdict, error);
    if (!status && result.verdict == NONET_UNIQUE)
        status = nn_load(reasoner, error);
    if (!status && result.verdict == NONET_UNIQUE) {
        if (!take_steps(reasoner, &result))
            status = rate_by_explaining(reasoner, &result, error);
        /* Where the steps ended before a first one, or before a placement. */
        if (!result.diamond)
            result.diamond = result.rating;
        if (!result.pearl)
            result.pearl = result.rating;
        result.level = nn_level_of(result.rating)->name;
    }
    status = nn_end_call(reasoner, status, &result.verdict, error);
    nn_export(rating, &result, sizeof result);
    return status;
}

const uint8_t *nn_filled_so_far(const nonet_reasoner *reasoner) { return reasoner->board.filled; }

static bool sweep_naked_singles(struct board *board) {
    int open_before = board->open_count;
    for (int cell = 0; cell < board->cell_count; cell++)
        if (one_bit(marks(board, cell)))
            nn_board_place(board, cell, nn_lowest_digit(marks(board, cell)));
    return board->open_count < open_before;
}

static bool is_filled(const struct board *board, int cell) {
    return cell == NN_NO_CELL ? !board->open_count : board->filled[cell];
}

static void fill_towards(nonet_reasoner *reasoner, int cell) {
    struct board *board = &reasoner->board;
    int ceiling = reasoner->options.ceiling;
    struct climb climb;
    begin_climb(&climb, reasoner, ceiling);
    const struct rung *naked_single = climb.ladder->rungs;
    while (strcmp(naked_single->name, "naked-single") != 0)
        naked_single++;
    bool sweeps = ceiling >= HIDDEN_SINGLE_IN_LINE;
    while (!is_filled(board, cell)) {
        if (ceiling >= naked_single->rating && sweep_naked_singles(board))
            continue;
        int open_before = board->open_count;
        if (sweeps)
            sweep_hidden_singles(board);
        if (board->open_count < open_before)
            continue;
        const struct rung *rung = first_rung_with_step(reasoner, &climb, sweeps ? HIDDEN_SINGLE_RUNGS : 0);
        if (!rung || rung->rating > ceiling || rung->rating + reasoner->scan.found.at->surcharge > ceiling)
            return;
        nn_apply(board, reasoner->scan.found.at);
    }
}

nonet_status nn_can_fill(nonet_reasoner *reasoner, const nonet_puzzle *puzzle,
                         const struct nn_logic_options *options, int cell, bool *can_fill) {
    nn_begin_call(reasoner, puzzle, options);
    reasoner->scan.for_rating = true;
    nonet_status status = nn_load(reasoner, NULL);
    if (!status)
        fill_towards(reasoner, cell);
    *can_fill = !status && is_filled(&reasoner->board, cell);
    nonet_verdict verdict;
    return nn_end_call(reasoner, status, &verdict, NULL);
}
