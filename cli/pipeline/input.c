/* Reads the inputs in turn and cuts them into chunks of about equal work. */
#include "pipeline/input.h"
#include "pipeline/input_options.h"
#include "pipeline/operands.h"
#include "pipeline/pictures.h"
#include "pipeline/shard.h"
#include "pipeline/source.h"
#include "solve/ruled.h"
#include "support/die.h"
#include "support/files.h"
#include "support/text.h"
#include "support/turns.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    FIRST_UNEVEN_ROOM = 32,
    LEAST_EVEN_ROOM = 1024 /* A smaller batch leaves lanes of the kernel idle for much of its time. */
};

/* The room that a puzzle takes in a chunk, where a plain grid takes 1. */
enum { LIGHT_WEIGHT = CHUNK_GRIDS / 64, MIDDLE_WEIGHT = CHUNK_GRIDS / 8, HEAVY_WEIGHT = CHUNK_GRIDS };

struct inputs {
    const struct job *job;
    int opened, count;
    uint64_t chunks, items;
    struct turns numbering; /* Guards `items`, once a picture has been handed out. */
    size_t room, grid_weight;
    double bytes_left;   /* Not above 0 if the end is unknown. */
    nonet_puzzle *rules; /* What the options make of a classic grid; NULL if that is no plain one. */
    struct span *spans;  /* The puzzles of each input that are this shard's; NULL without --shard. */
    uint64_t wanted;     /* How many more of the open input's puzzles are to be taken. */
    struct source source;
    struct pictures *pictures; /* Those of the open input, while some are left to hand out. */

    /* If the job keeps records. */
    struct records first_record; /* Empty until it is known. */
    struct nn_text header;       /* The latest. */
};

/* ---- Records ---- */

/* Returns whether the record opens a table. */
static bool note_record(struct inputs *inputs, const nonet_record *record) {
    if (!inputs->first_record.count)
        records_add(&inputs->first_record, record, false);
    struct nn_text *header = &inputs->header;
    if (!record || !record->header ||
        (record->header_length == header->length && !memcmp(record->header, header->bytes, header->length)))
        return false;
    header->length = 0;
    put_bytes(header, record->header, record->header_length);
    require_whole(header);
    return true;
}

/* Those of the reader's latest puzzles. */
static void take_records(struct inputs *inputs, struct chunk *chunk, size_t count) {
    for (size_t i = 0; inputs->job->keeps_records && i < count; i++) {
        const nonet_record *record = nonet_reader_record(inputs->source.reader, i);
        records_add(&chunk->records, record, note_record(inputs, record));
    }
}

/* The first record names the columns of the output, so every shard must know it. */
static void peek_at_first_record(struct inputs *inputs) {
    for (int i = 0; i < inputs->count && !inputs->first_record.count; i++) {
        struct source source;
        const char *obstacle = source_open(&source, inputs->job, i);
        if (!obstacle && source_skip(&source, 1))
            records_add(&inputs->first_record, nonet_reader_record(source.reader, 0), false);
        source_close(&source);
    }
}

/* ---- The inputs ---- */

struct inputs *inputs_new(const struct job *job) {
    const struct settings *settings = job->settings;
    struct inputs *inputs = allocated(malloc(sizeof *inputs));
    *inputs = (struct inputs){
        .job = job,
        .count = input_count(settings),
        .spans = settings->shard.count ? spans_of_inputs(job) : NULL,
        .room = CHUNK_GRIDS,
        .grid_weight = job->is_slow || job->method ? LIGHT_WEIGHT : 1,
    };
    turns_init(&inputs->numbering);
    while (inputs->spans && !inputs->spans[inputs->count - 1].end)
        inputs->count--;
    if (inputs->spans && settings->keep)
        peek_at_first_record(inputs);
    if (job->threads > 1) {
        inputs->room = job->is_uneven ? FIRST_UNEVEN_ROOM : LEAST_EVEN_ROOM;
        inputs->bytes_left = inputs_bytes(inputs);
    }
    require(nonet_puzzle_new(3, 3, &inputs->rules));
    /* A clue that a 9x9 cannot take may still suit the inputs. Each puzzle then gets its own verdict. */
    nonet_status status = apply_input_options(job, inputs->rules, NULL);
    require_memory(status);
    if (status || !nn_fits_batch_kernel(inputs->rules)) {
        nonet_puzzle_free(inputs->rules);
        inputs->rules = NULL;
    }
    return inputs;
}

void inputs_free(struct inputs *inputs) {
    if (inputs->source.has_pending)
        nonet_puzzle_free(inputs->source.puzzle);
    if (inputs->source.reader)
        source_close(&inputs->source);
    if (inputs->pictures)
        pictures_free(inputs->pictures);
    turns_free(&inputs->numbering);
    nonet_puzzle_free(inputs->rules);
    records_free(&inputs->first_record);
    nn_text_free(&inputs->header);
    free(inputs->spans);
    free(inputs);
}

double inputs_bytes(const struct inputs *inputs) {
    const struct settings *settings = inputs->job->settings;
    double bytes = 0;
    for (int i = 0; i < input_count(settings); i++) {
        struct stat file;
        if (stat_input(input_at(settings, i), &file))
            continue;
        if (!S_ISREG(file.st_mode))
            return 0;
        bytes += (double)file.st_size;
    }
    return settings->shard.count ? bytes / (double)settings->shard.count : bytes;
}

bool inputs_had_puzzle(const struct inputs *inputs) { return inputs->items; }

/* ---- Puzzles ---- */

static size_t weight_of(const struct job *job, const nonet_puzzle *puzzle) {
    if (!puzzle || job->only_reads || (puzzle->geometry.digits <= 9 && !puzzle->clue_count))
        return LIGHT_WEIGHT;
    return puzzle->geometry.digits <= 9 ? MIDDLE_WEIGHT : HEAVY_WEIGHT;
}

/* Moves the pending reading into the chunk, and returns its weight. */
static size_t take_pending(struct inputs *inputs, struct chunk *chunk) {
    struct source *source = &inputs->source;
    source->has_pending = false;
    inputs->wanted--;
    take_records(inputs, chunk, 1);
    nonet_status status =
        source->status ? source->status : apply_input_options(inputs->job, source->puzzle, &source->error);
    require_memory(status);
    struct special special = {.grids_before = chunk->grid_count,
                              .line = nonet_reader_line(source->reader),
                              .first_remark = chunk->remark_count};
    if (status) {
        special.refusal = status == NONET_EUNSUPPORTED ? VERDICT_UNSUPPORTED : VERDICT_ERROR;
        chunk_add_remark(chunk, &source->error);
        nonet_puzzle_free(source->puzzle);
    } else if (!nonet_reader_warning(source->reader, 0) &&
               chunk_add_grid(chunk, source->puzzle, special.line)) {
        nonet_puzzle_free(source->puzzle);
        return inputs->grid_weight;
    } else {
        special.puzzle = source->puzzle;
        for (size_t i = 0; nonet_reader_warning(source->reader, i); i++)
            chunk_add_remark(chunk, nonet_reader_warning(source->reader, i));
    }
    chunk_add_special(chunk, special);
    return weight_of(inputs->job, special.puzzle);
}

/* Such as a puzzle's title, or the solution that came with it. */
static bool may_show_extras(const struct job *job) {
    return job->only_reads || job->style == STYLE_FORMAT || job->introduce;
}

static size_t take_grids(struct inputs *inputs, struct chunk *chunk, size_t room) {
    size_t most =
        room / inputs->grid_weight < inputs->wanted ? room / inputs->grid_weight : (size_t)inputs->wanted;
    size_t count =
        nonet_reader_grids(inputs->source.reader, chunk->grids + chunk->grid_count * NONET_GRID_STRIDE,
                           chunk->lines + chunk->grid_count, most, !may_show_extras(inputs->job));
    take_records(inputs, chunk, count);
    inputs->wanted -= count;
    chunk->grid_count += count;
    return count * inputs->grid_weight;
}

static bool is_full_of_grids(const struct chunk *chunk) { return chunk->grid_count == CHUNK_GRIDS; }

/* Fills the chunk until it has no room, or the open input pauses, ends or proves to be a picture. Returns
 * whether it has ended. */
static bool fill(struct inputs *inputs, struct chunk *chunk) {
    struct source *source = &inputs->source;
    for (size_t weight = 0;;) {
        if (source->has_pending) {
            if (weight >= inputs->room)
                return false;
            weight += take_pending(inputs, chunk);
        }
        if (inputs->rules && weight < inputs->room && chunk_admit(chunk, inputs->rules))
            weight += take_grids(inputs, chunk, inputs->room - weight);
        if (!inputs->wanted)
            return true;
        if (is_full_of_grids(chunk)) /* To look ahead would make an object of the next chunk's first line. */
            return false;
        source->status = nonet_reader_next(source->reader, &source->puzzle, &source->error);
        if (source->status == NONET_END)
            return true;
        source->has_pending = source->status != NONET_MORE;
        if (!source->has_pending && !source_feed(source, !weight))
            return false;
        if (source->picture)
            return false;
    }
}

/* Chunks start small and end small, so that even a short file keeps every thread busy to the last. */
static size_t next_room(const struct inputs *inputs) {
    size_t room = 2 * inputs->room < CHUNK_GRIDS ? 2 * inputs->room : CHUNK_GRIDS;
    double share = inputs->bytes_left / NONET_GRID_STRIDE / (2 * inputs->job->threads);
    if (share <= 0 || share >= (double)room || room <= LEAST_EVEN_ROOM)
        return room;
    return share > LEAST_EVEN_ROOM ? (size_t)share : LEAST_EVEN_ROOM;
}

/* Passes over the puzzles that earlier shards answer. Of whole inputs, only the first two puzzles are counted,
 * since no later one is written differently for its number. */
static void skip_to_span(struct inputs *inputs, struct span span) {
    struct source *source = &inputs->source;
    inputs->wanted = span.end - span.first;
    if (!span.first)
        return;
    if (span.first == UINT64_MAX)
        span.first = inputs->items < 2 ? 2 : 0;
    inputs->items += source_skip(source, span.first);
    if (source->header.length) { /* An earlier shard has written it. */
        nn_text_free(&inputs->header);
        inputs->header = source->header;
        source->header = (struct nn_text){0};
    }
    source_credit_bytes(source);
    source->is_begun = true;
}

/* Returns why it cannot, or NULL. */
static const char *open_next(struct inputs *inputs) {
    int index = inputs->opened++;
    const char *obstacle = source_open(&inputs->source, inputs->job, index);
    inputs->wanted = UINT64_MAX;
    if (!obstacle && inputs->spans)
        skip_to_span(inputs, inputs->spans[index]);
    return obstacle;
}

/* The next two return whether the input has ended. */
static bool take_text(struct inputs *inputs, struct chunk *chunk, const char *obstacle) {
    struct source *source = &inputs->source;
    bool ended = obstacle || !inputs->wanted || fill(inputs, chunk);
    size_t items = chunk_items(chunk);
    source->is_begun |= items != 0;
    if (ended && !source->is_begun) {
        chunk->complaint = obstacle ? INPUT_MISSING : INPUT_EMPTY;
        if (source->system_failed)
            chunk->complaint = INPUT_FAILED;
        nn_fail(&chunk->why, NONET_EINVAL, "%s", obstacle ? obstacle : "the input is empty");
    }
    chunk->page = 0;
    chunk->bytes = source_credit_bytes(source);
    inputs->room = items ? next_room(inputs) : inputs->room;
    if (inputs->job->settings->overlay && items)
        die(STATUS_BAD_INPUT, "--overlay needs a picture, and %s is text", source->name);
    return ended;
}

static bool take_picture(struct inputs *inputs, struct chunk *chunk) {
    if (!inputs->pictures)
        inputs->pictures = pictures_open(inputs->job, &inputs->source);
    if (inputs->job->keeps_records)
        note_record(inputs, NULL);
    if (pictures_hand_out(inputs->pictures, chunk))
        inputs->pictures = NULL;
    return !inputs->pictures;
}

static void number_items(struct inputs *inputs, struct chunk *chunk) {
    await_turn(&inputs->numbering, chunk->number);
    if (chunk->pictures)
        pictures_finish(chunk->pictures, chunk);
    chunk->pictures = NULL;
    chunk->items_before = inputs->items;
    inputs->items += chunk_items(chunk);
    end_turn(&inputs->numbering);
}

bool inputs_take(struct inputs *inputs, struct chunk *chunk) {
    struct source *source = &inputs->source;
    if (!source->reader && inputs->opened == inputs->count)
        return false;
    chunk_clear(chunk);
    bool ended = !inputs->pictures && take_text(inputs, chunk, source->reader ? NULL : open_next(inputs));
    bool is_standard_input = source->descriptor == STDIN_FILENO;
    if (!ended && source->picture)
        ended = take_picture(inputs, chunk);
    chunk->number = inputs->chunks++;
    chunk->source = source->name;
    if (inputs->first_record.count)
        chunk->first_record = records_get(&inputs->first_record, 0);
    chunk->is_download = source->is_download;
    chunk->has_next = (!ended && is_full_of_grids(chunk)) || source->has_pending || inputs->pictures ||
                      inputs->opened < inputs->count;
    inputs->bytes_left -= chunk->bytes;
    if (ended)
        source_close(source);

    if (!chunk->pictures)
        number_items(inputs, chunk);
    else if (ended && is_standard_input) /* The next input may be the same stream. */
        inputs_complete(inputs, chunk);
    return true;
}

void inputs_complete(struct inputs *inputs, struct chunk *chunk) {
    if (!chunk->pictures)
        return;
    pictures_read(chunk->pictures, chunk);
    number_items(inputs, chunk);
}
