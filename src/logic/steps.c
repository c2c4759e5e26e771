/* Finds a deduction, and makes of it a step that others can show. */
#include "logic/steps.h"
#include "logic/phrases.h"

#include <assert.h>
#include <string.h>

bool nn_is_allowed(const nonet_reasoner *reasoner, const struct nn_technique *technique) {
    const bool *without = reasoner->options.without;
    /* A variant is left to the trials that know its rules, since theirs are the shorter proofs. */
    if (nn_is_classic_forcing(technique) && reasoner->board.layout->scope != NN_CLASSIC)
        return false;
    unsigned passed_over = NN_ON_REQUEST | (reasoner->options.every_step ? NN_SHORTCUT : 0);
    return !(technique->traits & passed_over) && !(without && without[nn_technique_index(technique)]);
}

const struct nn_technique *nn_scan_before(nonet_reasoner *reasoner, const struct nn_technique *end) {
    for (size_t i = 0;; i++) {
        const struct nn_technique *technique = nn_technique_at(i);
        if (!technique || technique == end || nn_should_halt(&reasoner->workspace, 10))
            return NULL;
        if (nn_is_allowed(reasoner, technique) && nn_scan_with(reasoner, technique))
            return technique;
    }
}

const struct nn_technique *nn_scan_easiest(nonet_reasoner *reasoner, const struct nn_technique *last) {
    const struct nn_technique *easier = nn_scan_before(reasoner, last);
    if (easier || !last)
        return easier;
    return nn_scan_with(reasoner, last) ? last : NULL;
}

bool nn_scan_with(nonet_reasoner *reasoner, const struct nn_technique *technique) {
    struct scan *scan = &reasoner->scan;
    const struct nn_pattern *pattern = nn_pattern_for(technique, reasoner->board.layout->scope);
    if (!pattern || !nn_scan(scan, &reasoner->board, pattern))
        return false;
    for (size_t i = 0; i < scan->found.count; i++)
        scan->found.at[i].name = technique->name;
    return true;
}

/* ---- Handing a step over ---- */

static void hand_over(nonet_reasoner *reasoner, const struct board *board, const struct nn_step *step) {
    struct nn_position *position = &reasoner->position;
    position->puzzle = reasoner->workspace.puzzle;
    position->model = &board->layout->model;
    position->keeps_candidates = true;
    for (int cell = 0; cell < board->cell_count; cell++) {
        position->digits[cell] = board->filled[cell];
        position->candidates[cell] = allowed_in(board, cell);
    }
    if (!halted(&reasoner->workspace) && reasoner->options.listener)
        reasoner->workspace.stopped = !reasoner->options.listener(reasoner->options.context, step, position);
}

void nn_publish_start(nonet_reasoner *reasoner) {
    static const struct nn_reason start = {NN_START, "start",
                                           "Each empty cell starts with the digits that its units allow."};
    static const struct nn_figure nothing;
    if (reasoner->options.announces_start)
        hand_over(
            reasoner, &reasoner->board,
            &(struct nn_step){
                .reason = &start, .figure = &nothing, .text = start.sentence, .title = "Start", .nudge = ""});
}

/* Keeps the highlights to what is on the board before the step. */
static struct nn_figure figure_of(nonet_reasoner *reasoner, const struct board *board,
                                  struct deduction *deduction) {
    int count = 0;
    for (size_t i = 0; i < deduction->highlights.count; i++) {
        nonet_highlight highlight = deduction->highlights.at[i];
        highlight.digits &= allowed_in(board, highlight.cell);
        if (highlight.digits)
            deduction->highlights.at[count++] = highlight;
    }
    reasoner->units.count = 0;
    for (size_t i = 0; i < deduction->houses.count; i++)
        /* NOLINTNEXTLINE(bugprone-sizeof-expression): it is a list of pointers. */
        APPEND(&reasoner->workspace, reasoner->units, board->layout->houses[deduction->houses.at[i]].unit);
    return (struct nn_figure){reasoner->units.at,
                              deduction->highlights.at,
                              deduction->links.at,
                              (int)reasoner->units.count,
                              count,
                              (int)deduction->links.count,
                              deduction->focus >= 0 ? &deduction->focus : NULL,
                              deduction->focus_count,
                              deduction->clues.at,
                              (int)deduction->clues.count};
}

static void word_reason(nonet_reasoner *reasoner, const struct board *board,
                        const struct deduction *deduction) {
    reasoner->text.count = 0;
    nn_write_words(&reasoner->workspace, &reasoner->text, "%s", string_in(&deduction->why));
    if (deduction->ending == BY_WHAT_GOES)
        nn_word_effects(&reasoner->workspace, &reasoner->text, deduction->effects.at, deduction->effects.count);
    else if (deduction->ending == BY_THE_SHORTER)
        nn_word_briefly(&reasoner->workspace, &reasoner->text, deduction->effects.at, deduction->effects.count,
                        board->sets);
    nn_write_words(&reasoner->workspace, &reasoner->text, ".");
    if (reasoner->steps_to_follow)
        nn_write_words(&reasoner->workspace, &reasoner->text, "%s%w more steps lead to the next digit.",
                       strchr(string_in(&reasoner->text), '\n') ? "\n" : " ", reasoner->steps_to_follow);
}

/* If the text has several lines, returns them, and makes one line of the text itself. Else NULL. */
static const char *join_lines(nonet_reasoner *reasoner) {
    words *text = &reasoner->text;
    if (!strchr(string_in(text), '\n'))
        return NULL;
    reasoner->lines.count = 0;
    nn_write_words(&reasoner->workspace, &reasoner->lines, "%s", text->at);
    text->count = 0;
    for (const char *at = string_in(&reasoner->lines); *at;) {
        size_t gap = strspn(at, "\n ");
        text->at[text->count++] = (char)(gap ? ' ' : *at);
        at += gap ? gap : 1;
    }
    text->at[text->count] = '\0';
    return string_in(&reasoner->lines);
}

void nn_publish(nonet_reasoner *reasoner, struct board *board, struct deduction *deduction) {
    struct nn_figure figure = figure_of(reasoner, board, deduction);
    word_reason(reasoner, board, deduction);
    const char *lines = join_lines(reasoner);
    reasoner->nudge.count = 0;
    nn_word_nudge(&reasoner->workspace, &reasoner->nudge, deduction);
    nn_apply(board, deduction);

    const struct nn_technique *technique = nn_find_technique(deduction->name);
    assert(technique && deduction->effects.count);
    const char *text = string_in(&reasoner->text);
    struct nn_reason reason = {deduction->effects.at->places ? NN_PLACEMENT : NN_REMOVAL, technique->name,
                               text};
    hand_over(reasoner, board,
              &(struct nn_step){.reason = &reason,
                                .unit = figure.unit_count == 1 ? figure.units[0] : NULL,
                                .figure = &figure,
                                .text = text,
                                .effects = deduction->effects.at,
                                .effect_count = (int)deduction->effects.count,
                                .title = technique->title,
                                .lines = lines,
                                .steps_to_follow = reasoner->steps_to_follow,
                                .nudge = string_in(&reasoner->nudge),
                                .notation = deduction->notation.count ? deduction->notation.at : NULL});
}
