/* A replay, as an animation or as a stream of events. */
#include "pipeline/present/replay.h"
#include "format/steps.h"
#include "pipeline/present/line.h"
#include "pipeline/present/view.h"
#include "pipeline/solving.h"
#include "support/clock.h"
#include "support/die.h"
#include "support/text.h"
#include "terminal/player.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { STEPS_BETWEEN_LOOKS = 1024 };

const struct form replay_form = {.keys = (const char *const[]){"solution", NULL}, .has_several_lines = true};

/* ---- As a stream ---- */

struct stream {
    struct item *item;
    const struct nn_replay *replay;
    bool is_in_record; /* In "json" the events are a list in the puzzle's record. In "jsonl" they come before
                          it. */
    struct record record;
};

static void put_json_event(struct stream *stream, const struct nn_step *step, const struct nn_position *after) {
    struct nn_text *out = stream->item->worker->out;
    uint64_t number = stream->replay->step;
    if (stream->is_in_record && !number) {
        stream->record = record_begin(stream->item);
        nn_json_begin_array(&stream->record.json, "steps");
    }
    if (stream->is_in_record) /* There too, each has a line of its own. */
        put(out, number ? ",\n" : "\n");
    struct nn_json_writer json = {.text = out};
    nn_json_begin_object(&json, NULL);
    nn_json_count(&json, "step", number);
    nn_json_event_members(&json, step, after);
    nn_json_end_object(&json);
    if (!stream->is_in_record)
        put(out, "\n");
}

static bool put_event(void *context, const struct nn_step *step, const struct nn_position *after) {
    struct stream *stream = context;
    struct item *item = stream->item;
    struct worker *worker = item->worker;
    if (worker->job->style == STYLE_JSON) {
        put_json_event(stream, step, after);
    } else {
        line_begin(item);
        nn_put_event_fields(worker->out, step, after);
        line_end(item);
    }
    worker_flush_if_due(worker);
    uint64_t number = stream->replay->step;
    if (!number || number % STEPS_BETWEEN_LOOKS)
        return true;
    worker_show_progress(worker, &(struct progress){"steps", (double)number, seconds_now() - item->started, 0});
    return !time_is_up(worker->job, item->started);
}

static enum verdict present_events(struct item *item, struct nn_replay *replay) {
    const struct job *job = item_job(item);
    struct stream stream = {item, replay, .is_in_record = job->style == STYLE_JSON && *job->separator};
    item_clock(item);
    require(nn_replay_play(replay, 0, UINT64_MAX, put_event, &stream));
    enum verdict verdict = (enum verdict)replay->verdict;
    if (job->style != STYLE_JSON || verdict == VERDICT_INVALID)
        return has_solution(verdict) ? verdict : decline(item, verdict, NULL);
    struct record *record = &stream.record;
    if (stream.is_in_record)
        nn_json_end_array(&record->json);
    else
        *record = record_begin(item);
    record_verdict(record, verdict);
    record_solution(record, replay->tally.solutions ? replay->solution : NULL);
    record_work(record, &replay->tally, true);
    record_end(record, NULL);
    return verdict;
}

/* ---- As an animation ---- */

static const char *name_of_method(const struct job *job) { return job->method ? job->method : "logic"; }

static bool keep_digits(void *context, const struct nn_step *step, const struct nn_position *after) {
    (void)step;
    *(struct panel *)context = panel_of_solution(after->puzzle, after->digits, "");
    return true;
}

/* What stays on the terminal: the grid where the viewer left it, and the work up to there. */
static void view_ending(struct item *item, struct nn_replay *replay, enum verdict verdict) {
    struct panel panel;
    require(nn_replay_play(replay, replay->step, replay->step, keep_digits, &panel));
    if (nn_replay_is_at_end(replay) && replay->tally.solutions)
        panel = panel_of_solution(item_puzzle(item), replay->solution, "");
    for (int cell = 0; cell < nn_cell_count(item_puzzle(item)); cell++)
        panel.looks[cell] = panel.digits[cell] ? panel.looks[cell] : LOOK_PLAIN;
    char detail[200];
    snprintf(detail, sizeof detail,
             "%s: steps %" PRIu64 ", placements %" PRIu64 ", removals %" PRIu64 ", guesses %" PRIu64
             ", backtracks %" PRIu64 ".",
             name_of_method(item_job(item)), replay->step, replay->tally.placements, replay->tally.removals,
             replay->tally.guesses, replay->tally.backtracks);
    struct view view = view_of(item);
    put(view.out, item->number ? "\n" : "");
    view_heading(&view);
    view_panels(&view, &panel, 1);
    view_conclusion(&view, verdict,
                    verdict == VERDICT_WITHHELD ? "Left before the end" : verdict_headline(verdict), detail);
}

/* There is one worker, so it has seen every earlier item. */
static bool has_next_item(const struct worker *worker) {
    const struct chunk *chunk = &worker->chunk;
    uint64_t answered = 0;
    for (enum verdict verdict = 0; verdict < VERDICT_COUNT; verdict++)
        answered += worker->totals.verdicts[verdict];
    return chunk->has_next || answered + 1 < chunk->items_before + chunk_items(chunk);
}

static enum verdict present_animation(struct item *item, struct nn_replay *replay, uint64_t speed) {
    struct worker *worker = item->worker;
    const struct job *job = worker->job;
    require(nn_replay_play(replay, 0, 0, NULL, NULL));
    if (replay->verdict == NONET_INVALID)
        return decline(item, VERDICT_INVALID, NULL);
    const char *slash = strrchr(item->source, '/');
    char place[256];
    snprintf(place, sizeof place, "%.200s:%" PRIu64, slash ? slash + 1 : item->source, item->line);
    struct show show = {.replay = replay,
                        .title = name_of_method(job),
                        .place = place,
                        .has_color = job->has_color,
                        .has_next = has_next_item(worker),
                        .speed = speed};
    worker_flush(worker);
    enum ending ending = play_show(&show, job->settings->timeout);
    worker->has_quit = ending == ENDED_TO_QUIT;
    enum verdict verdict = ending == ENDED_BY_TIMEOUT ? VERDICT_TIMEOUT : VERDICT_WITHHELD;
    if (nn_replay_is_at_end(replay))
        verdict = (enum verdict)replay->verdict;
    view_ending(item, replay, verdict);
    return verdict;
}

/* ---- The choice ---- */

static bool is_animated(const struct job *job) {
    return job->style == STYLE_VIEW && job->on_terminal && terminal_has_escapes(STDOUT_FILENO);
}

void prepare_replay(struct job *job) {
    if (is_animated(job)) {
        job->separator = "";
        job->threads = 1;
        job->has_progress = false;
    }
}

enum verdict present_replay(struct item *item, struct nn_replay *replay, uint64_t speed) {
    return is_animated(item_job(item)) ? present_animation(item, replay, speed) : present_events(item, replay);
}
