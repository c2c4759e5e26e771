/* Turns a picture, or a page of a PDF file, into the items of a chunk. */
#include "pipeline/pictures.h"
#include "external/overlay.h"
#include "external/read_pdf.h"
#include "format/deliver.h"
#include "pipeline/input_options.h"
#include "support/die.h"
#include "vision/picture.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

struct pictures {
    const struct job *job;
    struct picture_file file;
    nonet_puzzle *rules; /* What the options make of an empty grid. */
    int count, handed_out;

    struct pdf *pdf;     /* NULL for a single picture, and for a file that did not open. */
    enum status opening; /* Of a PDF file. */
    nonet_error why_shut;

    uint64_t grids;           /* In the pictures that are finished. */
    atomic_bool is_abandoned; /* One of them was a page that could not be drawn. */
};

/* ---- The input ---- */

struct pictures *pictures_open(const struct job *job, struct source *source) {
    const struct settings *settings = job->settings;
    if (settings->rules.layout)
        die_of_usage("--layout is for text; a picture shows its own layout");
    size_t length = (size_t)source->bytes_read;
    struct pictures *pictures = allocated(malloc(sizeof *pictures));
    *pictures = (struct pictures){
        .job = job,
        .file = {memcpy(allocated(malloc(length)), source->picture, length), length, source->descriptor},
        .count = 1};
    source->descriptor = -1;
    bool has_box = settings->rules.box.rows;
    require(nonet_puzzle_new(has_box ? settings->rules.box.rows : 3, has_box ? settings->rules.box.columns : 3,
                             &pictures->rules));
    require_or_refuse(apply_input_options(job, pictures->rules, &source->error), &source->error);

    if (is_pdf(&pictures->file))
        pictures->opening = pdf_open(&pictures->file, settings->timeout, &pictures->pdf, &pictures->why_shut);
    if (pictures->pdf)
        pictures->count = pdf_page_count(pictures->pdf);
    if (settings->overlay && pictures->count > 1)
        die_of_usage("--overlay shows one picture, but the PDF file has %d pages", pictures->count);
    return pictures;
}

void pictures_free(struct pictures *pictures) {
    pdf_close(pictures->pdf);
    if (pictures->file.descriptor > STDIN_FILENO)
        close(pictures->file.descriptor);
    free(pictures->file.start);
    nonet_puzzle_free(pictures->rules);
    free(pictures);
}

bool pictures_hand_out(struct pictures *pictures, struct chunk *chunk) {
    pictures->handed_out++;
    chunk->pictures = pictures;
    chunk->page = pictures->pdf ? pictures->handed_out : 0;
    struct stat file;
    if (!fstat(pictures->file.descriptor, &file))
        chunk->bytes = (double)file.st_size / pictures->count;
    return pictures->handed_out == pictures->count;
}

/* ---- One picture ---- */

static void add_refusal(struct chunk *chunk, enum verdict refusal, const nonet_error *why) {
    struct special special = {.refusal = refusal, .first_remark = chunk->remark_count};
    chunk_add_remark(chunk, why);
    chunk_add_special(chunk, special);
}

static void add_failure(const struct pictures *pictures, struct chunk *chunk, enum status status,
                        const nonet_error *why) {
    chunk->ends_pictures = true;
    nn_fail(&chunk->why, NONET_EINVAL, "%s%s", why->message,
            chunk->page && chunk->page < pictures->count ? "; the pages after it were not read" : "");
    if (status == STATUS_SYSTEM)
        chunk->complaint = INPUT_FAILED;
    else
        add_refusal(chunk, status == STATUS_TIMEOUT ? VERDICT_TIMEOUT : VERDICT_ERROR, &chunk->why);
}

/* `damage` is an optional warning. */
static void add_grid(const struct job *job, struct chunk *chunk, const nonet_picture *picture, size_t grid,
                     const nonet_error *damage) {
    struct special special = {.first_remark = chunk->remark_count};
    require(nonet_puzzle_copy(nonet_picture_puzzle(picture, grid), &special.puzzle));
    nn_take_marks_as(special.puzzle, (nonet_marks)job->settings->marks);
    nonet_error error;
    require_or_refuse(apply_input_options(job, special.puzzle, &error), &error);
    const struct nn_doubts *doubts = &picture->page.grids[grid].doubts;
    if (doubts->count || doubts->clues.count)
        special.doubts = memcpy(allocated(malloc(sizeof *doubts)), doubts, sizeof *doubts);
    if (damage)
        chunk_add_remark(chunk, damage);
    for (size_t warning = 0; nonet_picture_warning(picture, grid, warning); warning++)
        chunk_add_remark(chunk, nonet_picture_warning(picture, grid, warning));
    chunk_add_special(chunk, special);
}

/* Takes over the pixels. A page may well have no grid, unless damage may be why. */
static void add_grids(const struct pictures *pictures, struct chunk *chunk, struct nn_image image,
                      const nonet_error *damage) {
    nonet_picture *picture = NULL;
    nonet_error why;
    nonet_status status = image.pixels ? nn_read_image(image, pictures->rules, &picture, &why) : NONET_END;
    require_memory(status);
    if (status && (damage || status != NONET_END || !chunk->page))
        add_refusal(chunk, VERDICT_ERROR, damage ? damage : &why);
    if (picture && pictures->job->settings->overlay)
        write_overlay(pictures->job->settings->overlay, picture);
    for (size_t grid = 0; picture && nonet_picture_puzzle(picture, grid); grid++)
        add_grid(pictures->job, chunk, picture, grid, damage);
    nonet_picture_free(picture);
}

void pictures_read(struct pictures *pictures, struct chunk *chunk) {
    if (pictures->is_abandoned)
        return;
    struct nn_image image;
    nonet_error why = pictures->why_shut, damage;
    enum status status = pictures->opening;
    if (!status)
        status = pictures->pdf
                     ? pdf_draw_page(pictures->pdf, chunk->page, &image, &why)
                     : decode_picture(&pictures->file, pictures->job->settings->timeout, &image, &why);
    if (status) {
        add_failure(pictures, chunk, status, &why);
        return;
    }
    nn_fail(&damage, NONET_OK, "the page is damaged, and may lack something: %s", why.message);
    add_grids(pictures, chunk, image, *why.message ? &damage : NULL);
}

void pictures_finish(struct pictures *pictures, struct chunk *chunk) {
    /* Other threads may have read on past a failure, and the output must not depend on that. */
    if (pictures->is_abandoned) {
        chunk_drop_specials(chunk);
        chunk_clear(chunk);
    }
    pictures->is_abandoned |= chunk->ends_pictures;
    bool is_last = !chunk->page || chunk->page == pictures->count;
    if (is_last && !pictures->grids && !chunk->special_count && !pictures->is_abandoned) {
        chunk->page = 0;
        add_refusal(chunk, VERDICT_ERROR, &(nonet_error){.message = "found no grid in the PDF file"});
    }
    for (size_t i = 0; i < chunk->special_count; i++) {
        chunk->specials[i].line = ++pictures->grids;
        if (pictures->job->keeps_records)
            records_add(&chunk->records, NULL, false);
    }
    if (is_last)
        pictures_free(pictures);
}
