/* Opens an input, and reads it a block at a time without waiting longer than it must. */
#include "pipeline/source.h"
#include "external/download.h"
#include "external/read_picture.h"
#include "format/argument.h"
#include "format/descriptor.h"
#include "pipeline/operands.h"
#include "support/die.h"
#include "support/files.h"
#include "support/output.h"
#include "support/text.h"
#include "terminal/progress.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

enum {
    BLOCK_BYTES = 1 << 16,
    SKIPPED_AT_ONCE = 128,
    FLOOD_BYTES = 1 << 12, /* A read this large comes from a program that will not wait for the answers. */
    FLOOD_PATIENCE_MS = 2
};

void source_close(struct source *source) {
    if (source->descriptor > STDIN_FILENO)
        close(source->descriptor);
    nonet_reader_free(source->reader);
    source->reader = NULL;
    nn_text_free(&source->header);
}

/* Returns why the open file cannot serve as an input, or NULL. */
static const char *examine_file(struct source *source) {
    struct stat file;
    if (fstat(source->descriptor, &file))
        return strerror(errno);
    if (S_ISDIR(file.st_mode))
        return strerror(EISDIR);
    source->may_pause = !S_ISREG(file.st_mode);
    return NULL;
}

/* Returns why it cannot, or NULL. */
static const char *open_download(struct source *source, const struct job *job) {
    /* A drawn grid has the title above it. Other output has no room for one. */
    bool announces = job->style != STYLE_VIEW && !job->settings->quiet && isatty(STDERR_FILENO);
    struct download_request request = {source->name, .has_progress = job->has_progress, .announces = announces};
    const char *why = NULL;
    source->system_failed = download(&request, source->reader, &why) == STATUS_SYSTEM;
    return why;
}

const char *source_open(struct source *source, const struct job *job, int index) {
    const struct settings *settings = job->settings;
    const char *operand = input_at(settings, index);
    *source = (struct source){.name = operand ? operand : STDIN_NAME,
                              .has_progress = job->has_progress,
                              .is_known = settings->from != NULL};
    source->is_download = settings->only_downloads || names_download(operand);
    nonet_read_options options =
        NONET_READ_OPTIONS(.format = settings->from && !source->is_download ? settings->from->name : NULL,
                           .box_rows = settings->rules.box.rows, .box_columns = settings->rules.box.columns,
                           .marks = (nonet_marks)settings->marks, .overlapping = true,
                           .layout = settings->rules.layout);
    require(nonet_reader_new(&options, &source->reader, NULL));
    if (job->keeps_records)
        require(nonet_reader_keep_records(source->reader));

    if (source->is_download)
        return open_download(source, job);
    if (!operand && job->on_terminal && !settings->quiet && isatty(STDIN_FILENO)) {
        static const char prompt[] = "Type or paste puzzles. Ctrl-D ends the input.\n";
        write_all(STDERR_FILENO, prompt, strlen(prompt));
    }
    /* A shard reads a file twice, and other shards may have been given the same descriptor. */
    const char *path = !operand && settings->shard.count ? "/dev/stdin" : operand;
    source->descriptor = path ? open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY) : STDIN_FILENO;
    if (source->descriptor >= 0 && path != operand) /* Outside Linux, that name shares the offset. */
        lseek(source->descriptor, 0, SEEK_SET);
    if (source->descriptor >= 0)
        return examine_file(source);
    int reason = errno;
    if (!operand || (reason != ENOENT && reason != ENAMETOOLONG && reason != ENOTDIR) ||
        !nn_looks_like_puzzle(operand))
        return strerror(reason);
    source->name = "<argument>";
    require(nonet_reader_feed(source->reader, operand, strlen(operand)));
    nonet_reader_finish(source->reader);
    return NULL;
}

static bool is_ready(const struct source *source, int patience_ms) {
    return poll(&(struct pollfd){.fd = source->descriptor, .events = POLLIN}, 1, patience_ms) > 0;
}

static double mean_line_length(const char *bytes, size_t length) {
    size_t lines = 1;
    for (size_t i = 0; i + 1 < length; i++)
        lines += bytes[i] == '\n';
    return (double)length / (double)lines;
}

/* A file comes in whole blocks, which shards rely on. A pipe gives what it has, once that shows whether it is a
 * picture. */
static size_t read_block(struct source *source, char *room) {
    size_t length = 0;
    do {
        ssize_t more = read(source->descriptor, room + length, BLOCK_BYTES - length);
        if (more == 0)
            break;
        if (more > 0)
            length += (size_t)more;
        else if (errno == EINTR || errno == EAGAIN)
            is_ready(source, -1);
        else
            die(STATUS_SYSTEM, "cannot read %s: %s", source->name, strerror(errno));
    } while (source->may_pause ? !length || (!source->is_known && may_become_picture(room, length))
                               : length < BLOCK_BYTES);
    return length;
}

bool source_feed(struct source *source, bool may_wait) {
    if (source->may_pause && !is_ready(source, source->in_flood ? FLOOD_PATIENCE_MS : 0)) {
        source->in_flood = false;
        if (!may_wait)
            return false;
        is_ready(source, -1);
        if (source->has_progress && isatty(source->descriptor)) /* The time spent typing was not long work. */
            progress_restart();
    }
    char *room = allocated(nonet_reader_room(source->reader, BLOCK_BYTES));
    size_t length = read_block(source, room);
    if (!length) {
        nonet_reader_finish(source->reader);
        return true;
    }
    if (!source->is_known && is_picture(room, length))
        source->picture = room;
    source->is_known = true;
    if (source->has_progress && source->bytes_read == 0)
        source->line_length = mean_line_length(room, length);
    source->in_flood = length >= FLOOD_BYTES;
    source->bytes_read += (double)length;
    if (!source->picture)
        nonet_reader_filled(source->reader, length);
    return true;
}

static void note_header(struct source *source) {
    const nonet_record *record = nonet_reader_record(source->reader, 0);
    if (!record || !record->header)
        return;
    source->header.length = 0;
    nn_put_bytes(&source->header, record->header, record->header_length);
    require_whole(&source->header);
}

uint64_t source_skip_ready(struct source *source, uint64_t most) {
    char grids[SKIPPED_AT_ONCE * NONET_GRID_STRIDE];
    uint64_t count = 0;
    source->has_ended = source->picture;
    while (count < most && !source->picture) {
        size_t room = most - count < SKIPPED_AT_ONCE ? (size_t)(most - count) : SKIPPED_AT_ONCE;
        size_t taken = nonet_reader_grids(source->reader, grids, NULL, room, true);
        note_header(source);
        count += taken;
        if (taken == room)
            continue;
        nonet_puzzle *puzzle;
        nonet_status status = nonet_reader_next(source->reader, &puzzle, NULL);
        nonet_puzzle_free(puzzle);
        note_header(source);
        require_memory(status);
        source->has_ended = status == NONET_END;
        if (status == NONET_END || status == NONET_MORE)
            break;
        count++;
    }
    return source->picture ? 1 : count;
}

uint64_t source_skip(struct source *source, uint64_t most) {
    uint64_t count = 0;
    while (count < most && !source->has_ended) {
        source_feed(source, true);
        count += source_skip_ready(source, most - count);
    }
    return count;
}

/* One block may hold hours of work, so the line number says how far into it the reader is. */
double source_credit_bytes(struct source *source) {
    double reached = source->bytes_read;
    if (source->has_pending) {
        double by_line = (double)(nonet_reader_line(source->reader) - 1) * source->line_length;
        if (by_line < reached)
            reached = by_line > reached - BLOCK_BYTES ? by_line : reached - BLOCK_BYTES;
    }
    double credit = reached > source->bytes_credited ? reached - source->bytes_credited : 0;
    source->bytes_credited += credit;
    return credit;
}
