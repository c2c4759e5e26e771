/* Calls to the reasoner, under the job's timeout and progress bar. */
#include "pipeline/reasoning.h"
#include "logic/rate.h"
#include "pipeline/solving.h"
#include "support/clock.h"
#include "support/die.h"

static bool watch_steps(void *context, int steps) {
    const struct item *item = ((const struct reasoning *)context)->item;
    worker_show_progress(item->worker, &(struct progress){"steps", steps, seconds_now() - item->started, 0});
    return time_is_up(item_job(item), item->started);
}

static bool pass_step_on(void *context, const struct nn_step *step, const struct nn_position *after) {
    const struct reasoning *reasoning = context;
    return reasoning->listener(reasoning->context, step, after);
}

struct nn_logic_options reasoning_begin(struct reasoning *reasoning) {
    struct item *item = reasoning->item;
    struct worker *worker = item->worker;
    worker_reasoner(worker);
    item_clock(item);
    return (struct nn_logic_options){.stop = watch_steps,
                                     .listener = reasoning->listener ? pass_step_on : NULL,
                                     .announces_start = reasoning->listener != NULL,
                                     .context = reasoning,
                                     .is_unique = item->settled && worker->outcome.verdict == VERDICT_UNIQUE};
}

enum verdict reasoning_end(const struct reasoning *reasoning, nonet_status status, nonet_verdict verdict) {
    if (status != NONET_EUNSUPPORTED) {
        require(status);
        return (enum verdict)verdict;
    }
    const struct job *job = item_job(reasoning->item);
    if (job->style != STYLE_VIEW || !job->on_terminal) /* The view ends with the same words. */
        report(reasoning->item, SEVERITY_ERROR, &reasoning->error);
    return VERDICT_UNSUPPORTED;
}

nonet_rating rate_unique_item(struct item *item, int ceiling) {
    struct reasoning reasoning = {.item = item};
    struct nn_logic_options logic = reasoning_begin(&reasoning);
    logic.is_unique = true;
    logic.ceiling = ceiling;
    nonet_rating rating = NONET_RATING;
    nonet_status status = nn_rate(item->worker->reasoner, item_puzzle(item), &logic, &rating, NULL);
    if (status != NONET_EUNSUPPORTED)
        require(status);
    return !status && rating.verdict == NONET_UNIQUE ? rating : NONET_RATING;
}
