/* Answers as JSON objects and CSV rows. */
#include "pipeline/present/record.h"
#include "base/array.h"
#include "core/puzzle.h"
#include "format/json/write_record.h"
#include "format/text/write_csv.h"
#include "pipeline/present/kept.h"
#include "pipeline/present/line.h"
#include "support/text.h"
#include "vision/doubts.h"

#include <string.h>

/* ---- Values ---- */

/* After this, a number or a truth value is written alike in an object and in a row. */
static inline void begin_field(struct record *record, const char *key) {
    if (record->is_json) {
        nn_json_plain_key(&record->json, key);
    } else {
        put(record->json.text, ",");
        record->json.after_value = false;
    }
}

void record_count(struct record *record, const char *key, uint64_t count) {
    begin_field(record, key);
    nn_put_number(record->json.text, count);
    record->json.after_value = true;
}

/* Inline for the fields that most records have, whose keys are then constants. */
static inline struct nn_text *begin_text(struct record *record, const char *key) {
    begin_field(record, key);
    if (record->is_json)
        put(record->json.text, "\"");
    return record->json.text;
}

void record_end_text(struct record *record) {
    if (record->is_json)
        put(record->json.text, "\"");
    record->json.after_value = true;
}

struct nn_text *record_begin_text(struct record *record, const char *key) {
    return begin_text(record, key);
}

void record_decimal(struct record *record, const char *key, double value, int places) {
    begin_field(record, key);
    nn_json_decimal(&record->json, NULL, value, places);
}

void record_bool(struct record *record, const char *key, bool value) {
    begin_field(record, key);
    nn_json_bool(&record->json, NULL, value);
}

void record_string(struct record *record, const char *key, const char *string) {
    begin_field(record, key);
    if (record->is_json)
        nn_json_string(&record->json, NULL, string);
    else if (string)
        nn_put_csv_field(record->json.text, string);
}

void record_null(struct record *record, const char *key) { record_string(record, key, NULL); }

void record_error(struct record *record, const char *error) {
    if (error)
        record_string(record, "error", error);
    else if (!record->is_json)
        begin_field(record, "error");
    record->has_error = true;
}

void record_verdict(struct record *record, enum verdict verdict) {
    if (verdict != VERDICT_WITHHELD) {
        put(begin_text(record, "verdict"), verdict_name(verdict));
        record_end_text(record);
    } else if (!record->is_json) {
        begin_field(record, "verdict");
    }
}

void record_solution(struct record *record, const uint8_t *digits) {
    if (!digits) {
        record_null(record, "solution");
        return;
    }
    begin_text(record, "solution");
    put_grid(record->item, digits);
    record_end_text(record);
}

void record_work(struct record *record, const nonet_result *work, bool has_steps) {
    static const char *const keys[] = {"backtracks", "placements", "removals"};
    const uint64_t counts[] = {work->backtracks, work->placements, work->removals};
    record_count(record, "guesses", work->guesses);
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (has_steps)
            record_count(record, keys[i], counts[i]);
        else
            record_null(record, keys[i]);
}

/* ---- What every record has ---- */

void put_csv_header(struct worker *worker) {
    struct nn_text *out = worker->out;
    put(out, "source,line," NN_CSV_COLUMNS ",verdict");
    bool has_error = false;
    for (const char *const *keys = worker->job->keys; keys && *keys; keys++) {
        nn_put_format(out, ",%s", *keys);
        has_error |= !strcmp(*keys, "error");
    }
    put(out, worker->job->part.count ? ",part,parts" : "");
    put(out, has_error ? "" : ",error");
    put_kept_headings(worker);
    put(out, "\n");
}

void record_prepare(struct worker *worker) {
    struct nn_text *opening = &worker->opening;
    opening->length = 0;
    if (worker->job->style == STYLE_JSON) {
        struct nn_json_writer json = {.text = opening};
        nn_json_begin_object(&json, NULL);
        nn_json_string(&json, "source", worker->chunk.source);
        nn_json_plain_key(&json, "line");
    } else {
        nn_put_csv_field(opening, worker->chunk.source);
        put(opening, ",");
    }
    require_whole(opening);
}

static void put_json_puzzle(struct record *record) {
    struct nn_json_writer *json = &record->json;
    struct item *item = record->item;
    if (item_is_classic_grid(item)) {
        put(json->text, ",\"size\":9,\"puzzle\":\""); /* In one piece, since a file may have millions. */
        put_bytes(json->text, item->grid, 81);
        put(json->text, "\"");
    } else if (item_was_read(item)) {
        (item_job(item)->only_reads ? nn_json_whole_puzzle : nn_json_puzzle_members)(json, item_puzzle(item));
        if (item->doubts && item->doubts->count)
            nn_json_doubts(json, "doubtful", &item->puzzle->geometry, item->doubts);
        if (item->doubts && item->doubts->clues.count)
            nn_json_clue_doubts(json, "doubtful_clues", &item->puzzle->geometry, &item->doubts->clues);
    } else {
        nn_json_string(json, "size", NULL);
        nn_json_string(json, "puzzle", NULL);
    }
}

static void put_csv_puzzle(struct nn_text *out, struct item *item) {
    if (item_is_classic_grid(item)) {
        put(out, ",9,");
        put_bytes(out, item->grid, 81);
        put(out, NN_CSV_NO_EXTRAS);
    } else if (item_was_read(item)) {
        put(out, ",");
        nn_put_csv_fields(out, item_puzzle(item), is_unproven(item));
    } else {
        put(out, ",," NN_CSV_NO_EXTRAS);
    }
}

struct record record_begin(struct item *item) {
    struct worker *worker = item->worker;
    struct record record = {.item = item,
                            .is_json = worker->job->style == STYLE_JSON,
                            .json = {.text = worker->out, .after_value = true}};
    put_bytes(worker->out, worker->opening.bytes, worker->opening.length);
    nn_put_number(worker->out, item->line);
    if (record.is_json && worker->chunk.page)
        record_count(&record, "page", (uint64_t)worker->chunk.page);
    if (record.is_json)
        put_json_puzzle(&record);
    else
        put_csv_puzzle(worker->out, item);
    /* Made afresh, since a copy would have to wait for the flags that were just stored. */
    return (struct record){
        item, record.is_json, {.text = worker->out, .after_value = record.json.after_value}, false};
}

static void put_warnings(struct nn_json_writer *json, const struct nn_text *warnings) {
    nn_json_begin_array(json, "warnings");
    nn_json_verbatim(json, NULL, warnings->bytes, warnings->length);
    nn_json_end_array(json);
}

void record_end(struct record *record, const char *error) {
    const struct worker *worker = record->item->worker;
    struct share part = worker->job->part;
    if (part.count) { /* Also without a count, since this says what to run again. */
        record_count(record, "part", part.number);
        record_count(record, "parts", part.count);
    }
    if (!record->has_error)
        record_error(record, error);
    if (record->is_json && worker->warnings.length)
        put_warnings(&record->json, &worker->warnings);
    if (worker->job->settings->keep && record->is_json)
        put_kept_members(record->item, &record->json);
    else if (worker->job->settings->keep)
        put_kept_columns(record->item);
    if (!record->is_json)
        put(worker->out, "\n");
    else if (*worker->job->separator) /* In an array, that or the footer ends the line. */
        put(worker->out, "}");
    else
        put(worker->out, "}\n");
}
