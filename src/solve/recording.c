/* Deep copies of steps, and a source of steps that plays them. */
#include "solve/recording.h"
#include "base/array.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

struct nn_recorded_step {
    struct nn_step step;
    struct nn_position after;
};

/* A copy that lasts as long as the recording. NULL for no items, and when out of memory. */
static void *keep(struct nn_recording *recording, const void *items, int count, size_t item_size) {
    if (!items || !count)
        return NULL;
    void **blocks =
        nn_grow(recording->blocks, &recording->block_capacity, recording->block_count + 1, sizeof(void *));
    if (blocks)
        recording->blocks = blocks;
    void *copy = blocks ? malloc((size_t)count * item_size) : NULL;
    if (!copy) {
        recording->out_of_memory = true;
        return NULL;
    }
    blocks[recording->block_count++] = copy;
    return memcpy(copy, items, (size_t)count * item_size);
}

static const char *keep_string(struct nn_recording *recording, const char *string) {
    return string ? keep(recording, string, 1, strlen(string) + 1) : NULL;
}

static const struct nn_figure *keep_figure(struct nn_recording *recording, struct nn_figure figure) {
    figure.units = keep(recording, figure.units, figure.unit_count, sizeof(void *));
    figure.highlights = keep(recording, figure.highlights, figure.highlight_count, sizeof *figure.highlights);
    figure.links = keep(recording, figure.links, figure.link_count, sizeof *figure.links);
    figure.focus_cell = keep(recording, figure.focus_cell, 1, sizeof *figure.focus_cell);
    figure.clues = keep(recording, figure.clues, figure.clue_count, sizeof *figure.clues);
    return keep(recording, &figure, 1, sizeof figure);
}

static struct nn_step keep_step(struct nn_recording *recording, struct nn_step step) {
    struct nn_reason reason = *step.reason;
    reason.sentence = keep_string(recording, reason.sentence);
    step.reason = keep(recording, &reason, 1, sizeof reason);
    if (step.figure)
        step.figure = keep_figure(recording, *step.figure);
    step.cells = keep(recording, step.cells, step.cell_count, sizeof *step.cells);
    step.effects = keep(recording, step.effects, step.effect_count, sizeof *step.effects);
    step.text = keep_string(recording, step.text);
    step.lines = keep_string(recording, step.lines);
    step.nudge = keep_string(recording, step.nudge);
    step.notation = keep_string(recording, step.notation);
    return step;
}

bool nn_record_frame(struct nn_recording *recording, const struct nn_step *step,
                     const struct nn_position *after) {
    struct nn_recorded_step *frames =
        nn_grow(recording->frames, &recording->capacity, recording->count + 1, sizeof *frames);
    if (!frames) {
        recording->out_of_memory = true;
        return false;
    }
    recording->frames = frames;
    frames[recording->count] = (struct nn_recorded_step){keep_step(recording, *step), *after};
    if (recording->out_of_memory)
        return false;
    recording->count++;
    return true;
}

static nonet_status play(const struct nn_step_source *source, const struct nn_bookmark *from,
                         nn_step_listener *listener, void *context) {
    static const struct nn_reason solved = {NN_SOLUTION, "solution", "Every cell is filled, without a guess."};
    const struct nn_recording *recording = source->method;
    (void)from;
    for (size_t i = 0; i < recording->count; i++)
        if (!listener(context, &recording->frames[i].step, &recording->frames[i].after))
            return NONET_OK;
    const struct nn_position *end = &recording->frames[recording->count - 1].after;
    if (!memchr(end->digits, 0, (size_t)end->model->cell_count))
        listener(context, &(struct nn_step){.reason = &solved}, end);
    return NONET_OK;
}

struct nn_step_source nn_recorded_steps(const struct nn_recording *recording) {
    assert(recording->count && recording->frames->step.reason->kind == NN_START);
    return (struct nn_step_source){.run = play, .puzzle = recording->frames->after.puzzle, .method = recording};
}

void nn_recording_free(struct nn_recording *recording) {
    for (size_t i = 0; i < recording->block_count; i++)
        free(recording->blocks[i]);
    free(recording->blocks);
    free(recording->frames);
}
