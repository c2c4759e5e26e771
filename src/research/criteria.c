/* A filter's criteria, and those of its tests that take a reasoner. */
#include "research/criteria.h"
#include "base/error.h"
#include "base/sized.h"
#include "logic/explain.h"
#include "logic/rate.h"
#include "logic/reasoner.h"

#include <nonet/depth.h>
/* ---- From the caller's filter ---- */

enum { ANY_VERDICT = 1 << NONET_UNIQUE | 1 << NONET_MULTIPLE | 1 << NONET_NONE | 1 << NONET_INVALID };

static nonet_status narrow_to_level(const char *name, struct nn_criteria *criteria, nonet_error *error) {
    const nonet_level *level;
    if (nn_take_level(name, &level, error))
        return NONET_EINVAL;
    if (level->lowest > criteria->lowest_rating)
        criteria->lowest_rating = level->lowest;
    if (level->highest < (criteria->highest_rating ? criteria->highest_rating : NN_UNRATABLE))
        criteria->highest_rating = level->highest;
    if (!nn_is_range(criteria->lowest_rating, criteria->highest_rating))
        return nn_fail(error, NONET_EINVAL, "the level %s has no rating in that range", name);
    return NONET_OK;
}

static nonet_status check(const nonet_filter *filter, struct nn_criteria *criteria, nonet_error *error) {
    if (!nn_is_range(filter->fewest_clues, filter->most_clues) ||
        !nn_is_range(filter->lowest_rating, filter->highest_rating) || filter->lowest_depth < 0 ||
        (filter->depth_below && filter->depth_below <= filter->lowest_depth))
        return nn_fail(error, NONET_EINVAL, "a range goes from low to high");
    if (filter->verdicts & ~(unsigned)ANY_VERDICT)
        return nn_fail(error, NONET_EINVAL, "a verdict to pass is unique, multiple, none or invalid");
    if (nn_take_technique(filter->needs, &criteria->needs, error) ||
        (filter->level && narrow_to_level(filter->level, criteria, error)))
        return NONET_EINVAL;
    if (!criteria->minimal && !nn_tests_difficulty(criteria))
        return NONET_OK;
    if (filter->verdicts && !(filter->verdicts & 1 << NONET_UNIQUE))
        return nn_fail(error, NONET_EINVAL, "only a unique puzzle is minimal, or has a depth or a rating");
    criteria->verdicts = 1 << NONET_UNIQUE;
    return NONET_OK;
}

struct nn_work nn_take_filter(const nonet_filter *filter, struct nn_criteria *criteria, nonet_error *error) {
    nonet_filter own;
    nn_import(&own, sizeof own, filter);
    *criteria = (struct nn_criteria){.fewest_clues = own.fewest_clues,
                                     .most_clues = own.most_clues,
                                     .verdicts = own.verdicts,
                                     .minimal = own.minimal,
                                     .lowest_depth = own.lowest_depth,
                                     .depth_below = own.depth_below,
                                     .lowest_rating = own.lowest_rating,
                                     .highest_rating = own.highest_rating};
    nonet_status status =
        nn_lacks_size(filter) ? nn_fail(error, NONET_EINVAL, NN_LACKS_SIZE) : check(&own, criteria, error);
    return (struct nn_work){.stop = own.stop, .context = own.context, .status = status};
}

/* ---- The tests of difficulty ---- */

static bool stop_trials(void *work) { return !nn_may_go_on(work); }

static bool stop_steps(void *work, int steps) {
    (void)steps;
    return !nn_may_go_on(work);
}

static bool has_depth(nonet_solver *solver, const nonet_puzzle *puzzle, const struct nn_criteria *criteria,
                      struct nn_work *work, nonet_error *error) {
    int limit = criteria->depth_below ? criteria->depth_below : criteria->lowest_depth;
    if (!limit)
        return true;
    nonet_depth_options options =
        NONET_DEPTH_OPTIONS(.stop = stop_trials, .context = work, .limit = (uint64_t)limit);
    nonet_depth_result result = NONET_DEPTH_RESULT;
    work->status = nonet_depth(solver, puzzle, &options, &result, error);
    return result.depth >= criteria->lowest_depth && (!criteria->depth_below || result.depth < limit);
}

static bool needs_technique(nonet_reasoner *reasoner, const nonet_puzzle *puzzle,
                            const struct nn_criteria *criteria, struct nn_work *work) {
    if (!criteria->needs)
        return true;
    struct nn_logic_options options = {.stop = stop_steps, .context = work, .is_unique = true};
    enum nn_need need;
    work->status = nn_needs(reasoner, puzzle, criteria->needs, &options, &need);
    return need != NN_NEEDLESS;
}

/* With only a lower bound, the rating stops as soon as it has reached that. */
static bool has_rating(nonet_reasoner *reasoner, const nonet_puzzle *puzzle, const struct nn_criteria *criteria,
                       struct nn_work *work, nonet_error *error) {
    int lowest = criteria->lowest_rating, highest = criteria->highest_rating;
    if (!lowest && !highest)
        return true;
    struct nn_logic_options options = {
        .stop = stop_steps, .context = work, .is_unique = true, .ceiling = highest ? highest : lowest - 1};
    nonet_rating rating = NONET_RATING;
    work->status = nn_rate(reasoner, puzzle, &options, &rating, error);
    return rating.rating >= lowest && (!highest || rating.rating <= highest);
}

bool nn_has_difficulty(nonet_reasoner *reasoner, const nonet_puzzle *puzzle, const struct nn_criteria *criteria,
                       struct nn_work *work, nonet_error *error) {
    return nn_may_go_on(work) && has_depth(reasoner->solver, puzzle, criteria, work, error) &&
           !nn_has_ended(work) && needs_technique(reasoner, puzzle, criteria, work) && !nn_has_ended(work) &&
           has_rating(reasoner, puzzle, criteria, work, error) && !nn_has_ended(work);
}
