/* Checks, ratings and hints. */
#include "values.h"

#include <string.h>

/* A cell may be a suspect for two digits, but is listed once. */
static void reply_cells_of_kind(const nonet_diagnosis *diagnosis, const char *kind) {
    int latest = -1;
    reply_array(kind);
    for (size_t i = 0; i < diagnosis->finding_count; i++) {
        const nonet_finding *finding = &diagnosis->findings[i];
        if (!strcmp(finding->kind, kind) && finding->cell != latest) {
            reply_number(NULL, finding->cell);
            latest = finding->cell;
        }
    }
    reply_end();
}

static void reply_conflicting_clues(const nonet_diagnosis *diagnosis) {
    reply_array("conflictingClues");
    for (size_t i = 0; i < diagnosis->conflicting_clue_count; i++) {
        const int *cells;
        size_t count;
        nonet_puzzle_rule(session.puzzle, (size_t)diagnosis->conflicting_clues[i], &cells, &count, NULL, NULL);
        if (count)
            reply_cells(NULL, cells, count);
    }
    reply_end();
}

CALL(check, bool minimal) {
    nonet_diagnosis *diagnosis;
    nonet_status status =
        nonet_diagnose(session.solver, session.puzzle, NULL, minimal, &diagnosis, &session.error);
    if (status)
        return status;
    reply_object(NULL);
    reply_text("verdict", nonet_verdict_name(diagnosis->verdict));
    reply_text("text", diagnosis->text);
    reply_digits("solution", diagnosis->solution,
                 diagnosis->solution ? nonet_puzzle_cell_count(session.puzzle) : 0);
    reply_object("findings");
    const char *kind;
    for (size_t i = 0; (kind = nonet_list("findings", i, NULL)); i++)
        reply_cells_of_kind(diagnosis, kind);
    reply_end();
    reply_conflicting_clues(diagnosis);
    reply_end();
    nonet_free(diagnosis);
    return NONET_OK;
}

CALL(rate, void) {
    nonet_rating rating = NONET_RATING;
    nonet_status status = nonet_rate(session.reasoner, session.puzzle, NULL, &rating, &session.error);
    if (status)
        return status;
    reply_object(NULL);
    reply_text("verdict", nonet_verdict_name(rating.verdict));
    if (rating.verdict == NONET_UNIQUE) {
        reply_number("rating", rating.rating / 10.0);
        reply_text("level", rating.level);
        reply_text("technique", rating.technique);
    }
    reply_end();
    return NONET_OK;
}

/* ---- Hints ---- */

static const char *summary_of(const char *technique) {
    const char *name, *summary;
    for (size_t i = 0; (name = nonet_list("techniques", i, &summary)); i++)
        if (!strcmp(name, technique))
            return summary;
    return NULL;
}

/* The context is the player's game, with the steps so far taken. */
static bool reply_hint_step(void *context, const nonet_step *step) {
    nonet_puzzle *played = context;
    reply_object(NULL);
    reply_step_members(step);
    reply_text("summary", summary_of(step->technique));
    reply_object("glance");
    reply_picture(session.puzzle,
                  &NONET_DRAW_OPTIONS(.step = step, .only_nudge = true, .omits_sentence = true));
    reply_end();
    reply_picture(session.puzzle, &NONET_DRAW_OPTIONS(.step = step, .omits_candidates = !step->needs_candidates,
                                                      .omits_sentence = true));
    if (succeeds(nonet_play_step(played, step, &session.error)))
        reply_puzzle("after", played);
    reply_end();
    return !session.failure;
}

CALL(hint, const char *technique, char *without, bool every_step) {
    nonet_puzzle *played;
    nonet_status status = nonet_puzzle_copy(session.puzzle, &played);
    if (status)
        return status;
    const char *names[MAX_NAMES + 1];
    nonet_logic_options options =
        NONET_LOGIC_OPTIONS(.on_step = reply_hint_step, .context = played, .technique = technique,
                            .every_step = every_step, .without = split_names(without, names));
    nonet_verdict verdict;
    reply_object(NULL);
    reply_array("steps");
    status = nonet_hint(session.reasoner, session.puzzle, &options, &verdict, &session.error);
    reply_end();
    reply_text("verdict", nonet_verdict_name(verdict));
    reply_end();
    nonet_puzzle_free(played);
    return status;
}
