/* Lists the likeliest readings of a killer whose sums make the grid's total, and takes the first that has a
 * solution. If another that is nearly as likely has a different solution, the answer is in doubt. */
#include "vision/clues/killer.h"
#include "core/puzzle.h"
#include "vision/trials.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_CANDIDATES = 16, MOST_TOTAL = NN_KILLER_SIDE * NN_MOST_SUM };

/* Costs. A sum is never changed by more than FARTHEST, for the picture may show a misprint; without the total
 * to bear a change out, the limit is LOOSE. A rival counts if it is within MARGIN of the reading that was
 * chosen. */
static const float FARTHEST = 11, LOOSE = 4.5F, MOST_COST = 22, MARGIN = 7;

struct candidate {
    const struct nn_layout *layout;
    uint8_t sums[NN_KILLER_CELLS]; /* For each part; 0 for none. */
    float cost;
};

struct chooser {
    struct nn_reading_trials trials;
    const struct nn_reading *reading;
    const struct nn_cage_evidence *evidence;
    const nonet_puzzle *blank;
    int side;
    struct candidate candidates[MOST_CANDIDATES]; /* The likeliest first. */
    int count;
    /* For the layout in hand: the least cost at which the parts from each one on make each total. */
    float rest[NN_KILLER_CELLS + 1][MOST_TOTAL + 1];
};

/* ---- Candidates ---- */

static int grid_total(int side) { return side * nn_least_sum(side); }

static int parts_without_sum(const struct nn_layout *layout) {
    int count = 0;
    for (int part = 0; part < layout->parts.count; part++)
        count += layout->cages[part].sum_cell == NN_NO_SUM;
    return count;
}

/* The likeliest sum that suits the cage's size, other than `barred`; or 0 if there is none. */
static int likeliest_sum(const struct chooser *chooser, const struct nn_cage *cage, int barred) {
    if (cage->sum_cell == NN_NO_SUM)
        return 0;
    const float *costs = chooser->evidence->sums[cage->sum_cell].costs;
    int best = 0;
    for (int sum = nn_least_sum(cage->size); sum <= nn_most_sum(cage->size, chooser->side); sum++)
        best = sum != barred && costs[sum] < costs[best] ? sum : best;
    return best;
}

/* Fills in what each sum costs beyond the likeliest. A cage that shows none has the sum 0. */
static void price_cage(const struct chooser *chooser, const struct nn_cage *cage, float limit,
                       float prices[NN_MOST_SUM + 1]) {
    int best = likeliest_sum(chooser, cage, 0);
    for (int sum = 0; sum <= NN_MOST_SUM; sum++)
        prices[sum] = sum == best ? 0 : INFINITY;
    for (int sum = nn_least_sum(cage->size); best && sum <= nn_most_sum(cage->size, chooser->side); sum++) {
        const float *costs = chooser->evidence->sums[cage->sum_cell].costs;
        if (costs[sum] - costs[best] < limit)
            prices[sum] = costs[sum] - costs[best];
    }
}

static float cost_to_beat(const struct chooser *chooser) {
    return chooser->count < MOST_CANDIDATES ? MOST_COST : chooser->candidates[MOST_CANDIDATES - 1].cost;
}

static void keep_candidate(struct chooser *chooser, const struct candidate *candidate) {
    chooser->count += chooser->count < MOST_CANDIDATES;
    int place = chooser->count - 1;
    for (; place && chooser->candidates[place - 1].cost > candidate->cost; place--)
        chooser->candidates[place] = chooser->candidates[place - 1];
    chooser->candidates[place] = *candidate;
}

/* Gives sums to the parts from `part` on, so that they make `total`. The table is exact, so no branch is vain.
 */
static void deal_sums(struct chooser *chooser, float (*prices)[NN_MOST_SUM + 1], struct candidate *candidate,
                      int part, int total) {
    if (part == candidate->layout->parts.count) {
        keep_candidate(chooser, candidate);
        return;
    }
    float so_far = candidate->cost;
    int last = total < NN_MOST_SUM ? total : NN_MOST_SUM, order[NN_MOST_SUM + 1];
    float outlooks[NN_MOST_SUM + 1] = {0};
    for (int sum = 0; sum <= last; sum++)
        outlooks[sum] = so_far + prices[part][sum] + chooser->rest[part + 1][total - sum];
    nn_rank(outlooks, last + 1, order);
    for (int i = 0; i <= last && outlooks[order[i]] < cost_to_beat(chooser) - 1e-3F; i++) {
        candidate->sums[part] = (uint8_t)order[i];
        candidate->cost = so_far + prices[part][order[i]];
        deal_sums(chooser, prices, candidate, part + 1, total - order[i]);
    }
    candidate->cost = so_far;
}

/* Where some part has no sum, whatever the others leave of the total goes to it. */
static void list_candidates(struct chooser *chooser, const struct nn_layout *layout, float cost) {
    int count = layout->parts.count, total = grid_total(chooser->side);
    bool is_tiled = !parts_without_sum(layout);
    float prices[NN_KILLER_CELLS][NN_MOST_SUM + 1];
    for (int left = 0; left <= total; left++)
        chooser->rest[count][left] = is_tiled && left ? INFINITY : 0;
    for (int part = count; part--;) {
        price_cage(chooser, &layout->cages[part], is_tiled ? FARTHEST : LOOSE, prices[part]);
        float *rest = chooser->rest[part];
        for (int left = 0; left <= total; left++)
            rest[left] = INFINITY;
        for (int sum = 0; sum <= NN_MOST_SUM; sum++)
            for (int left = sum; prices[part][sum] < INFINITY && left <= total; left++)
                rest[left] = nn_least(rest[left], prices[part][sum] + chooser->rest[part + 1][left - sum]);
    }
    deal_sums(chooser, prices, &(struct candidate){.layout = layout, .cost = cost}, 0, total);
}

/* ---- Trials ---- */

/* A cage without a sum says only that its digits differ, which is no news if they share a row, a column or a
 * region. An app's highlight is such a shape. */
static bool says_nothing(const nonet_puzzle *puzzle, const int *cells, int count) {
    int side = puzzle->geometry.digits;
    bool one_row = true, one_column = true, one_region = true;
    for (int i = 1; i < count; i++) {
        one_row &= cells[i] / side == cells[0] / side;
        one_column &= cells[i] % side == cells[0] % side;
        one_region &= puzzle->cells[cells[i]].region == puzzle->cells[cells[0]].region;
    }
    return one_row || one_column || one_region;
}

static nonet_status add_cages(const struct chooser *chooser, const struct candidate *candidate,
                              nonet_puzzle *puzzle) {
    const struct nn_layout *layout = candidate->layout;
    nonet_status status = NONET_OK;
    for (int part = 0; !status && part < layout->parts.count; part++) {
        int cells[NN_KILLER_CELLS], count = 0, sum = candidate->sums[part];
        for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
            if (layout->parts.of[cell] == part)
                cells[count++] = cell;
        bool is_outlined = layout->cages[part].is_cage && chooser->evidence->cue == NN_BY_OUTLINE;
        if (sum || (is_outlined && !says_nothing(puzzle, cells, count)))
            status = nonet_puzzle_add_rule(puzzle, "killercage", cells, (size_t)count, &sum, sum != 0, NULL);
    }
    return status;
}

/* NONET_SOLVED, NONET_NONE, or NONET_STOPPED once the trials have taken too long. */
static nonet_verdict try_candidate(struct chooser *chooser, const struct candidate *candidate, bool with_digits,
                                   uint8_t *solution) {
    nonet_puzzle *puzzle = NULL;
    nonet_status status = nonet_puzzle_copy(chooser->blank, &puzzle);
    for (int cell = 0; !status && with_digits && cell < nn_cell_count(puzzle); cell++) {
        const struct nn_cell_reading *seen = &chooser->reading->cells[cell];
        puzzle->cells[cell].given =
            seen->chances[seen->digit] > NN_CONFIDENT && seen->strange < 0.5F ? seen->digit : 0;
    }
    if (!status)
        status = add_cages(chooser, candidate, puzzle);
    if (status)
        chooser->trials.status = status;
    nonet_verdict verdict = status ? NONET_STOPPED : nn_try(&chooser->trials, puzzle, 1, solution);
    nonet_puzzle_free(puzzle);
    return verdict;
}

/* ---- Doubts ---- */

static nonet_clue_doubt sum_doubt(const struct chooser *chooser, const struct nn_cage *cage, int sum,
                                  int other) {
    bool shows_sum = cage->sum_cell != NN_NO_SUM;
    return (nonet_clue_doubt){
        .kind = NONET_DOUBTFUL_SUM,
        .cell = shows_sum ? cage->sum_cell : cage->first_cell,
        .other_cell = NN_NO_CELL,
        .reading = sum,
        .other_reading = other,
        .confidence = shows_sum ? expf(-chooser->evidence->sums[cage->sum_cell].costs[sum]) : 0,
        .by_rules = sum != (shows_sum ? chooser->evidence->sums[cage->sum_cell].likeliest : 0)};
}

static nonet_clue_doubt border_doubt(const struct chooser *chooser, const struct nn_layout *layout, int index) {
    struct nn_cell_edge edge = chooser->evidence->survey->edges.at[index];
    bool divides = nn_divides(&layout->parts, edge);
    float logit = divides ? chooser->evidence->borders[index] : -chooser->evidence->borders[index];
    return (nonet_clue_doubt){.kind = NONET_DOUBTFUL_CAGE_BORDER,
                              .cell = edge.before,
                              .other_cell = edge.after,
                              .reading = divides,
                              .other_reading = !divides,
                              .confidence = nn_chance(logit),
                              .by_rules = logit < -2 && chooser->evidence->cue == NN_BY_OUTLINE};
}

/* Lists where a rival, which would give another answer, differs from the chosen reading. */
static void doubt_differences(const struct chooser *chooser, const struct candidate *chosen,
                              const struct candidate *rival, struct nn_clue_doubts *doubts) {
    const struct nn_edges *edges = &chooser->evidence->survey->edges;
    const struct nn_layout *layout = chosen->layout;
    for (int part = 0; part < layout->parts.count; part++) {
        const struct nn_cage *cage = &layout->cages[part];
        int other = rival->sums[rival->layout->parts
                                    .of[cage->sum_cell == NN_NO_SUM ? cage->first_cell : cage->sum_cell]];
        nonet_clue_doubt doubt = sum_doubt(chooser, cage, chosen->sums[part], other);
        doubt.changes_answer = true;
        if (other != doubt.reading)
            nn_add_clue_doubt(doubts, doubt);
    }
    for (int i = 0; i < edges->count; i++) {
        nonet_clue_doubt doubt = border_doubt(chooser, layout, i);
        doubt.changes_answer = true;
        if (nn_divides(&rival->layout->parts, edges->at[i]) != doubt.reading)
            nn_add_clue_doubt(doubts, doubt);
    }
}

static void doubt_the_unsure(const struct chooser *chooser, const struct candidate *chosen,
                             struct nn_clue_doubts *doubts) {
    const struct nn_layout *layout = chosen->layout;
    for (int part = 0; part < layout->parts.count; part++) {
        const struct nn_cage *cage = &layout->cages[part];
        int sum = chosen->sums[part];
        nonet_clue_doubt doubt = sum_doubt(chooser, cage, sum, likeliest_sum(chooser, cage, sum));
        if (cage->is_cage && doubt.confidence < NN_CONFIDENT)
            nn_add_clue_doubt(doubts, doubt);
    }
    for (int i = 0; i < chooser->evidence->survey->edges.count; i++) {
        nonet_clue_doubt doubt = border_doubt(chooser, layout, i);
        if (doubt.confidence < NN_CONFIDENT)
            nn_add_clue_doubt(doubts, doubt);
    }
}

/* ---- The choice ---- */

static void weigh_rivals(struct chooser *chooser, const struct candidate *chosen, bool with_digits,
                         const uint8_t *solution, struct nn_clue_doubts *doubts) {
    const struct candidate *end = chooser->candidates + chooser->count;
    /* The more that the looks had to be overruled, the less they are to be trusted about the rivals. */
    for (const struct candidate *rival = chosen + 1; rival < end && rival->cost < 2 * chosen->cost + MARGIN;
         rival++) {
        uint8_t other[NN_KILLER_CELLS];
        nonet_verdict verdict = try_candidate(chooser, rival, with_digits, other);
        if (verdict == NONET_STOPPED ||
            (verdict == NONET_SOLVED && memcmp(solution, other, (size_t)nn_cell_count(chooser->blank)) != 0))
            doubt_differences(chooser, chosen, rival, doubts);
    }
}

/* The first candidate that may have a solution, or NULL. The digits cannot rule it out, since the player may
 * have made a mistake; but if they fit it, they may rule out its rivals. */
static struct candidate *first_that_fits(struct chooser *chooser, struct nn_clue_doubts *doubts) {
    bool has_digits = false;
    for (int cell = 0; cell < nn_cell_count(chooser->blank); cell++)
        has_digits |= chooser->reading->cells[cell].digit != 0;
    for (struct candidate *next = chooser->candidates; next < chooser->candidates + chooser->count; next++)
        for (int with_digits = has_digits; with_digits >= 0; with_digits--) {
            uint8_t solution[NN_KILLER_CELLS] = {0};
            if (try_candidate(chooser, next, with_digits, solution) != NONET_NONE) {
                weigh_rivals(chooser, next, with_digits, solution, doubts);
                return next;
            }
        }
    return NULL;
}

static int sum_of_sums(const struct candidate *candidate) {
    int total = 0;
    for (int part = 0; part < candidate->layout->parts.count; part++)
        total += candidate->sums[part];
    return total;
}

/* If just one cage shows no sum, the total gives it. */
static void infer_last_sum(const struct chooser *chooser, struct candidate *candidate) {
    const struct nn_layout *layout = candidate->layout;
    int sum = grid_total(chooser->side) - sum_of_sums(candidate);
    for (int part = 0; parts_without_sum(layout) == 1 && part < layout->parts.count; part++) {
        const struct nn_cage *cage = &layout->cages[part];
        if (cage->is_cage && !candidate->sums[part] && sum >= nn_least_sum(cage->size) &&
            sum <= nn_most_sum(cage->size, chooser->side))
            candidate->sums[part] = (uint8_t)sum;
    }
}

nonet_status nn_choose_cages(nonet_solver *solver, const struct nn_reading *reading,
                             const struct nn_cage_evidence *evidence, const struct nn_layouts *layouts,
                             nonet_puzzle *puzzle, struct nn_clue_doubts *doubts, int *excess) {
    struct chooser *chooser = calloc(1, sizeof *chooser);
    if (!chooser)
        return NONET_ENOMEM;
    chooser->trials = (struct nn_reading_trials){solver, NN_WORK_FOR_A_VERDICT, NONET_OK};
    chooser->reading = reading;
    chooser->evidence = evidence;
    chooser->blank = puzzle;
    chooser->side = puzzle->geometry.digits;
    for (int i = 0; i < layouts->count; i++)
        list_candidates(chooser, &layouts->at[i], layouts->at[i].cost - layouts->at->cost);
    struct candidate *chosen = first_that_fits(chooser, doubts), as_seen = {.layout = layouts->at};
    for (int part = 0; part < as_seen.layout->parts.count; part++)
        as_seen.sums[part] = (uint8_t)likeliest_sum(chooser, &as_seen.layout->cages[part], 0);
    chosen = chosen ? chosen : &as_seen;
    infer_last_sum(chooser, chosen);
    doubt_the_unsure(chooser, chosen, doubts);
    *excess = parts_without_sum(chosen->layout) ? 0 : sum_of_sums(chosen) - grid_total(chooser->side);
    nonet_status status = chooser->trials.status ? chooser->trials.status : add_cages(chooser, chosen, puzzle);
    free(chooser);
    return status;
}
