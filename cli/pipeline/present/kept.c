#include "pipeline/present/kept.h"
#include "base/array.h"
#include "core/puzzle.h"
#include "format/formats.h"
#include "format/loss.h"
#include "format/write.h"
#include "support/die.h"
#include "support/text.h"

#include <stdlib.h>

#define REMARKS "remarks"
#define RENAMED "input_"

const struct option_group keep_option = {
    NULL, (const struct option[]){
              {"keep", 0, NULL, SHARED(keep), "Put the input's other fields after each answer"}, {0}}};

/* ---- The fields of one record ---- */

struct field {
    char *name, *value;
    bool is_json, is_written;
};

struct fields {
    const struct job *job;
    struct field *at;
    size_t count, capacity;
};

static void add_field(void *context, const nonet_field *field) {
    struct fields *fields = context;
    if (field->is_solution && fields->job->rearranges)
        return;
    fields->at = allocated(nn_grow(fields->at, &fields->capacity, fields->count + 1, sizeof *fields->at));
    fields->at[fields->count++] = (struct field){allocated(strdup(field->name)),
                                                 allocated(strdup(field->value)), .is_json = field->is_json};
}

static struct fields fields_of(const struct job *job, const nonet_record *record) {
    struct fields fields = {.job = job};
    if (job->settings->keep && record->text)
        require(nonet_record_fields(record, add_field, &fields));
    return fields;
}

static void free_fields(struct fields *fields) {
    for (size_t i = 0; i < fields->count; i++) {
        free(fields->at[i].name);
        free(fields->at[i].value);
    }
    free(fields->at);
}

static bool is_remark(const struct field *field) { return !strcmp(field->name, REMARKS); }

/* For a place that has no room for a TAB or a line end. */
static const char *flattened(char *value) {
    for (char *at = value; (at = strpbrk(at, "\t\r\n"));)
        *at = ' ';
    return value;
}

/* ---- Names ---- */

/* The keys that an answer may have beside those of its form and the names of findings. */
static const char *const common_keys[] = {"source",
                                          "line",
                                          "size",
                                          "puzzle",
                                          "box",
                                          "grids",
                                          "rules",
                                          "entries",
                                          "marks",
                                          "notes",
                                          "symbols",
                                          "unread",
                                          "drawings",
                                          "doubtful",
                                          "doubtful_clues",
                                          "verdict",
                                          "error",
                                          "warnings",
                                          "part",
                                          "parts",
                                          "solutions",
                                          "conflicting_clues",
                                          "clues_not_needed",
                                          "partial"};

static bool is_own_key(const char *name, const char *const *keys) {
    for (size_t i = 0; i < COUNT_OF(common_keys); i++)
        if (!strcmp(name, common_keys[i]))
            return true;
    for (; keys && *keys; keys++)
        if (!strcmp(name, *keys))
            return true;
    for (size_t i = 0; nonet_list("findings", i, NULL); i++)
        if (!strcmp(name, nonet_list("findings", i, NULL)))
            return true;
    return false;
}

/* These are common names of columns, so they give way only where the puzzle's own JSON has them. `puzzle` may
 * be NULL. */
static bool is_key_of_puzzle(const char *name, const nonet_puzzle *puzzle) {
    struct nn_span key = nn_span_of(name, strlen(name));
    if (!puzzle)
        return false;
    if (nn_is_one_of(key, "layout"))
        return !nn_is_one_grid(&puzzle->geometry);
    return nn_has_unread(puzzle) && nn_is_one_of(key, "title author rules_text stored_solution");
}

/* A name that has been changed before is changed again, so that no two become one. */
static const char *name_among(const char *name, const char *const *keys, const nonet_puzzle *puzzle,
                              struct nn_text *room) {
    room->length = 0;
    bool is_taken = is_own_key(name, keys) || is_key_of_puzzle(name, puzzle);
    put(room, is_taken || !strncmp(name, RENAMED, strlen(RENAMED)) ? RENAMED : "");
    put(room, name);
    return string_of(room);
}

/* ---- The styles ---- */

void put_kept_fields(const struct item *item) {
    struct fields fields = fields_of(item_job(item), &item->worker->record);
    for (size_t i = 0; i < fields.count; i++) {
        put(item->worker->out, "\t");
        nn_put_printable(item->worker->out, flattened(fields.at[i].value));
    }
    free_fields(&fields);
}

/* All the fields that are not yet written, as one. */
static const char *join_the_rest(struct fields *fields, struct nn_text *room) {
    room->length = 0;
    for (size_t i = 0; i < fields->count; i++) {
        const struct field *field = &fields->at[i];
        if (!field->is_written)
            nn_put_format(room, "%s%s%s%s", room->length ? " " : "", is_remark(field) ? "" : field->name,
                          is_remark(field) ? "" : "=", field->value);
    }
    return string_of(room);
}

void put_kept_members(const struct item *item, struct nn_json_writer *json) {
    struct fields fields = fields_of(item_job(item), &item->worker->record);
    if (!fields.count)
        return;
    struct nn_text room = {0};
    bool has_remarks = false;
    for (struct field *field = fields.at; field < fields.at + fields.count; field++) {
        field->is_written = !is_remark(field);
        has_remarks |= is_remark(field);
        if (field->is_written && field->is_json)
            nn_json_verbatim(json, name_among(field->name, fields.job->keys, item->puzzle, &room), field->value,
                             strlen(field->value));
        else if (field->is_written)
            nn_json_string(json, name_among(field->name, fields.job->keys, item->puzzle, &room), field->value);
    }
    if (has_remarks)
        nn_json_string(json, REMARKS, join_the_rest(&fields, &room));
    nn_text_free(&room);
    free_fields(&fields);
}

void put_kept_headings(const struct worker *worker) {
    if (!worker->job->settings->keep)
        return;
    struct fields columns = fields_of(worker->job, &worker->chunk.first_record);
    struct nn_text room = {0};
    for (size_t i = 0; i < columns.count; i++)
        if (!is_remark(&columns.at[i])) {
            put(worker->out, ",");
            nn_put_csv_field(worker->out,
                             name_among(flattened(columns.at[i].name), worker->job->keys, NULL, &room));
        }
    put(worker->out, "," REMARKS);
    nn_text_free(&room);
    free_fields(&columns);
}

/* Fields mostly come in the order of the columns, so the search goes on from the last one found. */
static struct field *take_field(struct fields *fields, const char *name, size_t *next) {
    for (size_t tried = 0; tried < fields->count; tried++) {
        struct field *field = &fields->at[(*next)++ % fields->count];
        if (!field->is_written && !strcmp(field->name, name)) {
            field->is_written = true;
            return field;
        }
    }
    return NULL;
}

void put_kept_columns(const struct item *item) {
    const struct worker *worker = item->worker;
    if (!worker->job->settings->keep)
        return;
    struct fields columns = fields_of(worker->job, &worker->chunk.first_record);
    struct fields fields = fields_of(worker->job, &worker->record);
    for (size_t i = 0; i < fields.count; i++)
        flattened(fields.at[i].value);
    for (size_t i = 0, next = 0; i < columns.count; i++)
        if (!is_remark(&columns.at[i])) {
            const struct field *field = take_field(&fields, columns.at[i].name, &next);
            put(worker->out, ",");
            nn_put_csv_field(worker->out, field ? field->value : "");
        }
    struct nn_text room = {0};
    put(worker->out, ",");
    nn_put_csv_field(worker->out, join_the_rest(&fields, &room));
    nn_text_free(&room);
    free_fields(&fields);
    free_fields(&columns);
}

/* ---- Whole records ---- */

static void copy_text(const struct worker *worker, const char *bytes, size_t length) {
    struct nn_text *out = worker->out;
    size_t start = out->length;
    put_bytes(out, bytes, length);
    /* A terminal would obey control characters. */
    for (size_t i = start; worker->job->on_terminal && i < out->length; i++)
        if ((unsigned char)out->bytes[i] < ' ' && !strchr("\t\r\n", out->bytes[i]))
            out->bytes[i] = '?';
    put(out, worker->record.had_carriage_return ? "\r\n" : "\n");
}

void copy_header(const struct worker *worker) {
    copy_text(worker, worker->record.header, worker->record.header_length);
}

void copy_record(struct item *item) {
    const nonet_record *record = &item->worker->record;
    if (record->stands_alone) {
        copy_text(item->worker, record->text, record->length);
        return;
    }
    const nonet_puzzle *puzzle = item_puzzle(item);
    require(nn_write(item->worker->out, nn_find_format(puzzle->extras ? "jsonl" : "line"), puzzle, true, NULL));
}
