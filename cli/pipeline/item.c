/* One puzzle of the input, and the messages about it. */
#include "pipeline/item.h"
#include "base/json_writer.h"
#include "core/extras.h"
#include "core/rules/rule.h"
#include "support/clock.h"
#include "support/die.h"
#include "support/text.h"

#include <stdarg.h>
#include <stdio.h>

const nonet_puzzle *item_puzzle(struct item *item) {
    if (item->puzzle)
        return item->puzzle;
    require(nn_puzzle_from_grid(item->grid, &item->puzzle));
    for (size_t i = 0; item->rules && i < item->rules->clue_count; i++)
        require(nonet_puzzle_add_rule(item->puzzle, item->rules->clues[i].rule->name, NULL, 0, NULL, 0, NULL));
    return item->puzzle;
}

double item_clock(struct item *item) {
    if (item->started == 0)
        item->started = seconds_now();
    return item->started;
}

void report(const struct item *item, enum severity severity, const nonet_error *message) {
    struct worker *worker = item->worker;
    if (severity == SEVERITY_WARNING) {
        worker->totals.warned = true;
        struct nn_json_writer list = {&worker->warnings, .after_value = worker->warnings.length > 0};
        nn_json_string(&list, NULL, message->message);
        require_whole(&worker->warnings);
    }
    if (severity != SEVERITY_ERROR && worker->job->settings->quiet)
        return;
    nonet_error placed = *message;
    if (!placed.line)
        placed.line = item->line;
    put_message(&worker->piece.messages, item->source, worker->chunk.page, severity, &placed);
}

void report_words(const struct item *item, enum severity severity, const char *format, ...) {
    nonet_error message = {0};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message.message, sizeof message.message, format, arguments);
    va_end(arguments);
    report(item, severity, &message);
}

bool is_unproven(const struct item *item) {
    const struct job *job = item_job(item);
    return item->puzzle && (nn_is_in_doubt(item->puzzle) || (job->settings->lossy && !job->only_reads));
}
