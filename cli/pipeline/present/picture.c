/* --to svg, png and pdf. A file has room for one picture, so it waits until no other can follow. */
#include "pipeline/present/picture.h"
#include "draw/svg.h"
#include "external/write_picture.h"
#include "format/descriptor.h"
#include "support/die.h"
#include "support/output.h"

#include <stdatomic.h>
#include <string.h>

/* Only the worker that raises the flag touches the text, until all have ended. */
static atomic_bool has_picture;
static struct nn_text picture;

static bool needs_helper(const struct job *job) { return !job->format->write; }

void put_picture(const struct job *job, const struct nn_puzzle_scene *scene) {
    if (atomic_exchange(&has_picture, true))
        die(STATUS_BAD_INPUT,
            "%s has more than one grid to draw, and one %s picture holds only one; 'nonet print' puts many "
            "puzzles in a PDF",
            running_command(), job->format->name);
    if (needs_helper(job))
        put_sheet(&picture, scene, (struct sheet){0});
    else
        nn_put_svg(&picture, scene);
}

static bool write_picture(const struct job *job) {
    if (!has_picture)
        return false;
    if (needs_helper(job)) {
        struct child child;
        enum product product = strcmp(job->format->name, "png") ? PRODUCT_PDF : PRODUCT_PNG;
        start_drawing(&child, product);
        send_sheets(&child, &picture);
        finish_drawing(&child, NULL);
    } else {
        output_write(&picture);
    }
    nn_text_free(&picture);
    return true;
}

void prepare_picture(struct job *job) {
    refuse_terminal(job->on_terminal && needs_helper(job));
    if (job->settings->with_puzzle)
        die_of_usage("--with-puzzle cannot go with a picture, which shows the givens already");
    job->finish = write_picture;
}
