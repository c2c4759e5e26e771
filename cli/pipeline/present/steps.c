/* The steps of a hint or an explanation, in each style. */
#include "pipeline/present/steps.h"
#include "base/error.h"
#include "core/clashes.h"
#include "format/steps.h"
#include "logic/hint.h"
#include "pipeline/present/line.h"
#include "pipeline/present/picture.h"
#include "pipeline/present/view.h"
#include "pipeline/solving.h"
#include "support/text.h"

#include <ctype.h>
#include <stdio.h>

const struct form step_list_form = {
    .keys = (const char *const[]){"steps", NULL},
    .row_keys = (const char *const[]){"step", "technique", "effects", "text", "eureka", NULL},
    .has_several_lines = true};

/* ---- No steps, or too few ---- */

static bool is_improper(enum verdict verdict) { return verdict_status(verdict) == STATUS_IMPROPER; }

static void view_failure(struct view *view, enum verdict verdict, const nonet_error *error) {
    struct nn_text detail = {0};
    if (verdict == VERDICT_UNSUPPORTED)
        nn_put_format(&detail, "%c%s.", toupper((unsigned char)error->message[0]), error->message + 1);
    else if (is_improper(verdict))
        put(&detail, "'nonet check' shows why.");
    view_conclusion(view, verdict, verdict_headline(verdict), string_of(&detail));
    nn_text_free(&detail);
}

enum verdict decline_with_cause(struct item *item, enum verdict verdict, const nonet_error *error) {
    if (item_job(item)->style != STYLE_VIEW)
        return decline(item, verdict, verdict == VERDICT_UNSUPPORTED ? error->message : NULL);
    nonet_diagnosis *diagnosis = is_improper(verdict) ? diagnose_item(item, false) : NULL;
    struct view view = view_of(item);
    if (diagnosis && diagnosis->verdict != NONET_STOPPED) {
        view_diagnosis(&view, diagnosis);
    } else {
        view_puzzle(&view);
        view_failure(&view, verdict, error);
    }
    nonet_free(diagnosis);
    return verdict;
}

/* ---- One step ---- */

void step_list_begin(struct step_list *list, const struct nn_step *step, const struct nn_position *position) {
    list->has_begun = true;
    if (step->reason->kind != NN_START) {
        struct nn_clash clash;
        bool clashes = nn_find_clashes(position->model, position->puzzle, &clash, 1);
        list->verdict = clashes ? VERDICT_INVALID : VERDICT_NONE;
    } else {
        list->verdict = (enum verdict) * list->found;
    }
    list->shown.last = *position;
    if (item_job(list->item)->style != STYLE_VIEW)
        return;
    list->view = view_of(list->item);
    list->shown = (struct step_view){
        .view = &list->view, .is_whole = list->is_whole, .is_instances = list->is_instances, .last = *position};
    if (list->is_whole)
        view_puzzle(&list->view);
    else
        view_heading(&list->view);
}

static void add_line(struct item *item, const struct nn_step *step, const struct nn_position *after) {
    line_begin(item);
    nn_put_event_fields(item->worker->out, step, after);
    if (step->notation)
        nn_put_format(item->worker->out, " Eureka: %s", step->notation);
    line_end(item);
}

static void add_object(struct step_list *list, const struct nn_step *step, const struct nn_position *after) {
    struct nn_json_writer json = {&list->held, .after_value = list->count > 1};
    nn_json_begin_object(&json, NULL);
    nn_json_step_members(&json, step, after);
    nn_json_end_object(&json);
}

/* A row for each step, since a list has no place in a table. */
static void add_row(struct step_list *list, const struct nn_step *step, const struct nn_position *after) {
    list->held.length = 0;
    nn_put_effects(&list->held, step, after->puzzle);
    struct record record = record_begin(list->item);
    record_verdict(&record, list->verdict);
    record_count(&record, "step", (uint64_t)list->count);
    record_string(&record, "technique", step->reason->name);
    record_string(&record, "effects", string_of(&list->held));
    record_string(&record, "text", step->text);
    record_string(&record, "eureka", step->notation);
    record_end(&record, NULL);
}

static void add_to_view(struct step_list *list, const struct nn_step *step, const struct nn_position *after) {
    list->shown.steps = list->count;
    view_step(&list->shown, step, after);
}

static void add_to_caption(struct step_list *list, const struct nn_step *step) {
    if (list->count > 1)
        nn_put_format(&list->held, "\n%d. %s: ", list->count, step->title);
    put(&list->held, nn_lines_of(step));
}

void step_list_add(struct step_list *list, const struct nn_step *step, const struct nn_position *after) {
    const struct nn_technique *technique = nn_find_technique(step->reason->name);
    if (technique)
        list->uses[nn_technique_index(technique)]++;
    list->count++;
    switch (item_job(list->item)->style) {
    case STYLE_LINE: add_line(list->item, step, after); break;
    case STYLE_JSON: add_object(list, step, after); break;
    case STYLE_CSV: add_row(list, step, after); break;
    case STYLE_VIEW: add_to_view(list, step, after); break;
    case STYLE_FORMAT: add_to_caption(list, step); break;
    }
    if (!list->is_instances && item_job(list->item)->style != STYLE_LINE)
        list->shown.last = *after;
    worker_flush_if_due(list->item->worker);
}

/* ---- The end ---- */

/* Whether an explanation has begun, and ends with cells still empty. */
static bool stops_short(const struct step_list *list, enum verdict verdict) {
    return list->is_whole && list->has_begun && (verdict == VERDICT_MULTIPLE || verdict == VERDICT_UNSUPPORTED);
}

static void end_record(const struct step_list *list, enum verdict verdict, const nonet_error *error) {
    struct record record = record_begin(list->item);
    record_verdict(&record, verdict);
    nn_json_begin_array(&record.json, "steps");
    if (list->count)
        nn_json_verbatim(&record.json, NULL, list->held.bytes, list->held.length);
    nn_json_end_array(&record.json);
    if (list->is_whole) {
        nn_json_begin_object(&record.json, "techniques");
        for (size_t i = 0; nn_technique_at(i); i++)
            if (list->uses[i])
                nn_json_number(&record.json, nn_technique_at(i)->name, list->uses[i]);
        nn_json_end_object(&record.json);
    }
    if (stops_short(list, verdict))
        nn_json_position(&record.json, "stops_at", &list->shown.last);
    record_end(&record, verdict == VERDICT_UNSUPPORTED ? error->message : NULL);
}

static void view_summary(struct step_list *list) {
    struct view *view = &list->view;
    struct panel panel = panel_of_solution(view->puzzle, list->shown.last.digits, "Solution");
    put(view->out, "\n");
    view_panels(view, &panel, 1);
    char headline[40];
    snprintf(headline, sizeof headline, "Solved in %d step%s", list->count, nn_plural(list->count));
    view_conclusion(view, VERDICT_UNIQUE, headline, NULL);
    for (size_t i = 0; nn_technique_at(i); i++)
        if (list->uses[i])
            nn_put_format(view->out, "%5d  %s\n", list->uses[i], nn_technique_at(i)->title);
}

static void end_view(struct step_list *list, enum verdict verdict, const nonet_error *error) {
    view_steps_end(&list->shown);
    if (stops_short(list, verdict))
        view_stop(&list->shown);
    if (verdict == VERDICT_MULTIPLE)
        decline_with_cause(list->item, verdict, error);
    else if (verdict != list->verdict)
        view_failure(&list->view, verdict, error);
    else if (list->count && list->is_whole)
        view_summary(list);
    else if (!list->count && list->technique)
        nn_put_format(list->view.out, "%s does not apply here.\n", list->technique->title);
    else if (!list->count)
        put(list->view.out, "The grid is complete, and right.\n");
}

void step_list_end(struct step_list *list, enum verdict verdict, const nonet_error *error) {
    const struct job *job = item_job(list->item);
    require_whole(&list->held);
    if (list->has_begun && job->style == STYLE_JSON)
        end_record(list, verdict, error);
    else if (list->has_begun && job->style == STYLE_VIEW)
        end_view(list, verdict, error);
    else if (!list->has_begun || verdict != list->verdict || stops_short(list, verdict) ||
             (job->style == STYLE_CSV && !list->count))
        decline_with_cause(list->item, verdict, error);
    else if (job->draws && !list->count)
        report_words(list->item, SEVERITY_WARNING, "there is no step to draw");
}

void step_list_free(struct step_list *list) {
    nn_text_free(&list->held);
    nn_text_free(&list->shown.held);
}

bool step_list_wants_first_again(const struct step_list *list, enum verdict verdict) {
    return item_job(list->item)->draws && list->count && verdict == list->verdict;
}

bool step_list_draw_first(void *context, const struct nn_step *step, const struct nn_position *after) {
    struct step_list *list = context;
    struct nn_text caption = {0};
    if (list->count > 1)
        nn_put_format(&caption, "1. %s (drawn above): ", step->title);
    put(&caption, string_of(&list->held));
    struct nn_step shown = *step;
    shown.text = string_of(&caption);
    shown.lines = NULL;
    require_whole(&caption);
    put_picture(item_job(list->item),
                &(struct nn_puzzle_scene){.position = after,
                                          .step = &shown,
                                          .omits_candidates = !nn_needs_candidates(step, after->puzzle, true),
                                          .has_coordinates = true});
    nn_text_free(&caption);
    return false;
}
