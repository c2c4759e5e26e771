/* Answers for people: what the views of several commands share. */
#include "pipeline/present/view.h"
#include "base/array.h"
#include "base/error.h"
#include "base/number.h"
#include "external/download.h"
#include "vision/doubts.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* What goes to a file or pipe does not depend on the terminal or the locale. */
enum { PAGE_WIDTH = 112 };

struct view view_of(struct item *item) {
    const struct job *job = item_job(item);
    return (struct view){.out = item->worker->out,
                         .has_color = job->has_color,
                         .has_unicode = job->on_terminal && terminal_has_unicode(),
                         .width = job->on_terminal ? terminal_width(STDOUT_FILENO) : PAGE_WIDTH,
                         .puzzle = item_puzzle(item),
                         .hard_to_read = item->doubts ? item->doubts->is_listed : NULL,
                         .source = item->source,
                         .title =
                             item->worker->chunk.is_download ? download_title(item->source, item->line) : NULL,
                         .line = item->line,
                         .page = item->worker->chunk.page,
                         .started = job->on_terminal ? item->started : 0};
}

void view_declined(struct item *item, enum verdict verdict) {
    if (item_was_read(item)) {
        struct view view = view_of(item);
        view_puzzle(&view);
        bool has_reason = verdict == VERDICT_NONE || verdict == VERDICT_INVALID;
        view_conclusion(&view, verdict, verdict_headline(verdict),
                        has_reason ? "'nonet check' shows the cells at fault." : NULL);
    } else if (!item_job(item)->on_terminal || !isatty(STDERR_FILENO)) { /* Else the message says it all. */
        nn_put_printable(item->worker->out, item->source);
        nn_put_format(item->worker->out, ":%" PRIu64 "\n%s.\n", item->line,
                      verdict == VERDICT_ERROR ? "Unreadable" : verdict_headline(verdict));
    }
}

void view_tally(struct view *view, enum verdict verdict, const nonet_tally *tally, struct share part) {
    bool is_exact = verdict != VERDICT_TIMEOUT && verdict != VERDICT_ERROR && !tally->at_limit;
    char headline[160], scope[60] = "";
    if (part.count)
        snprintf(scope, sizeof scope, " in part %" PRIu64 " of %" PRIu64, part.number, part.count);
    snprintf(headline, sizeof headline, "%s%s solution%s%s%s", is_exact ? "" : "At least ",
             nonet_number_to_text(tally->solutions).text, nn_plural(nn_at_most(tally->solutions, 2)), scope,
             verdict == VERDICT_TIMEOUT ? "; time ran out" : "");
    bool has_number = !nn_is_zero(tally->solutions) || verdict == VERDICT_WITHHELD;
    view_conclusion(view, verdict, has_number ? headline : verdict_headline(verdict), NULL);
}

static enum look look_of_finding(const nonet_finding *finding) {
    static const struct {
        const char *kind;
        enum look look;
    } looks[] = {{"clashing", LOOK_CONFLICT}, {"conflicting", LOOK_CONFLICT}, {"blocking", LOOK_CONFLICT},
                 {"in_doubt", LOOK_IN_DOUBT}, {"settling", LOOK_SETTLES},     {"not_needed", LOOK_NOT_NEEDED}};
    for (size_t i = 0; i < COUNT_OF(looks); i++)
        if (!strcmp(finding->kind, looks[i].kind))
            return looks[i].look;
    return LOOK_SUSPECT; /* The rest are mistakes of one kind or another. */
}

/* Where findings share a cell, the later one shows. */
static void mark_conflicting_clues(struct panel *panel, const nonet_puzzle *puzzle,
                                   const nonet_diagnosis *diagnosis) {
    for (size_t i = 0; i < diagnosis->conflicting_clue_count; i++) {
        const struct nn_clue *clue = &puzzle->clues[diagnosis->conflicting_clues[i]];
        for (int j = 0; j < clue->cell_count; j++)
            panel->looks[clue->cells[j]] = (uint8_t)look_of_finding(&(nonet_finding){.kind = "conflicting"});
    }
}

void view_diagnosis(struct view *view, const nonet_diagnosis *diagnosis) {
    struct panel panel = panel_of_puzzle(view->puzzle);
    panel.title = (struct phrase){""};
    mark_conflicting_clues(&panel, view->puzzle, diagnosis);
    for (size_t i = 0; i < diagnosis->finding_count; i++) {
        const nonet_finding *finding = &diagnosis->findings[i];
        enum look look = look_of_finding(finding);
        panel.looks[finding->cell] = (uint8_t)look;
        if (look == LOOK_SETTLES)
            panel.digits[finding->cell] = (uint8_t)finding->digit;
    }
    enum verdict verdict = (enum verdict)diagnosis->verdict;
    view_heading(view);
    view_panels(view, &panel, 1);
    view_conclusion(view, verdict, verdict_headline(verdict), diagnosis->text);
}
