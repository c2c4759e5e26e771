/* Which puzzles a job may answer. */
#include "pipeline/admission.h"
#include "core/extras.h"
#include "format/text/put_cells.h"
#include "pipeline/present/present.h"
#include "pipeline/solving.h"
#include "solve/methods.h"
#include "support/die.h"
#include "support/text.h"

const struct option_group lossy_option = {
    NULL, (const struct option[]){{"lossy", 0, NULL, SHARED(lossy), "Leave out what cannot be read or written"},
                                  {0}}};

enum verdict refuse_item(struct item *item, const nonet_error *why) {
    report(item, SEVERITY_ERROR, why);
    return decline(item, VERDICT_UNSUPPORTED, why->message);
}

/* A record or a view has the reading in it. Other output has no place for it. */
static void show_reading(const struct item *item) {
    const struct job *job = item_job(item);
    if (nn_gravest_unread(item->puzzle)->kind != NONET_UNREAD_DIGIT || writes_records(job) ||
        job->style == STYLE_VIEW)
        return;
    struct nn_text grid = {0};
    nn_put_digits(&grid, item->puzzle, NULL);
    report_words(item, SEVERITY_NOTE, "it was read as %s", string_of(&grid));
    nn_text_free(&grid);
}

/* Every call of the library would refuse such a puzzle, unless a search excuses it. Asking once, and first,
 * means that no answer is half written when the refusal comes. */
static bool is_excused(struct item *item, enum verdict *refusal) {
    struct watch watch;
    nonet_solve_options options = watch_item(&watch, item);
    options.method = NULL;
    options.limit = 1;
    nonet_result result = NONET_RESULT;
    nonet_error doubt, why;
    nonet_status status = nonet_solve(item->worker->solver, item->puzzle, &options, NULL, &result, &doubt);
    watch_end(&watch, &result);
    if (status == NONET_EUNSUPPORTED) {
        nn_fail(&why, status, "%s; --lossy answers from what was read", doubt.message);
        *refusal = refuse_item(item, &why);
        show_reading(item);
        return false;
    }
    require(status);
    if (result.verdict != NONET_STOPPED)
        return true;
    *refusal = decline(item, VERDICT_TIMEOUT, NULL);
    return false;
}

static void warn_of_doubt(const struct item *item) {
    nonet_error doubt;
    nn_refuse_unread(item->puzzle, "", &doubt);
    report(item, SEVERITY_WARNING, &doubt);
}

bool admit_item(struct item *item, enum verdict *refusal) {
    const struct job *job = item_job(item);
    if (item->puzzle && !job->only_reads && nn_is_in_doubt(item->puzzle)) {
        if (job->settings->lossy)
            warn_of_doubt(item);
        else if (!is_excused(item, refusal))
            return false;
        nonet_puzzle_accept_reading(item->puzzle);
    }
    nonet_error why;
    if (!job->method || !nn_check_method(nn_find_method(job->method), item_puzzle(item), &why))
        return true;
    *refusal = refuse_item(item, &why);
    return false;
}
