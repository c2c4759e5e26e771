/* The opening round of the batch kernel's puzzles. */
#include "solve/kernel/intake.h"
#include "solve/grid_text.h"

#include <string.h>

/* Records every puzzle of the intake as solved. Those that are not get their own records later. */
static void record_solved(const struct intake *intake, const nonet_batch *batch, lane_set solved,
                          struct nn_search *search) {
    size_t count = intake->end - intake->first;
    nonet_verdict verdict = nn_verdict_of(1, search->options.limit);
    if (batch->verdicts)
        memset(batch->verdicts + intake->first, (int)verdict, count);
    uint64_t *counts = batch->counts;
    for (size_t index = intake->first; counts && count--; index++)
        counts[index] = 1;
    if (verdict > search->result.verdict)
        search->result.verdict = verdict;
    search->result.solutions += count_lanes(solved.all);
}

static void write_solved(const struct intake *intake, const nonet_batch *batch, lane_set solved) {
    struct delivery deliveries[LANES];
    unsigned listed = 0;
    for (size_t lane = 0; lane < intake->end - intake->first; lane++) { /* In order, for the cache's sake. */
        deliveries[listed] = (struct delivery){lane, solution_of(batch, intake->first + lane)};
        listed += has_lane(&solved, lane);
    }
    FOR_ISA(nn_write_grids)(&intake->nodes, deliveries, listed);
}

void FOR_ISA(nn_fill_intake)(struct intake *intake, const nonet_batch *batch, const struct round *like,
                             struct nn_search *search) {
    unsigned count = batch->count - intake->end < LANES ? (unsigned)(batch->count - intake->end) : LANES;
    intake->first = intake->end;
    intake->end += count;
    const char *grids = batch->puzzles + intake->first * batch->stride;
    struct round round = {.units = like->units, .allowed = like->allowed, .is_opening = true};
    round.active.all = FOR_ISA(nn_read_grids)(&intake->nodes, grids, batch->stride, count);
    FOR_ISA(nn_run_round)(&intake->nodes, &round);
    intake->waiting = round.active;
    intake->stuck = round.stuck;
    intake->loose = round.loose;

    if (count_lanes(round.solved.all) >= FEW_LANES) {
        record_solved(intake, batch, round.solved, search);
        if (batch->solutions)
            write_solved(intake, batch, round.solved);
        intake->waiting.all &= ~round.solved.all;
    }
    lane_set malformed = {first_lanes(count).all & ~round.active.all};
    EACH_LANE(lane, malformed)
        nn_batch_record(batch, intake->first + lane, NONET_MALFORMED, 0, search);
    if (any_lane(intake->waiting.all))
        FOR_ISA(nn_to_words)(&intake->nodes);
}
