/* Results that are grids, in any format of the library or as a picture. */
#include "pipeline/present/grids.h"
#include "core/extras.h"
#include "format/loss.h"
#include "format/write.h"
#include "pipeline/present/picture.h"
#include "support/die.h"

#include <string.h>

bool stores_solution(const struct job *job) { return (job->format->holds & NN_EXTRAS) == NN_EXTRAS; }

static bool is_one_document(const struct nn_format *format) {
    return !strcmp(format->name, "ipuz") || !strcmp(format->name, "fpuzzles");
}

nonet_status check_holding(struct item *item, const nonet_puzzle *puzzle, nonet_error *error) {
    const struct job *job = item_job(item);
    nonet_error loss;
    nonet_status status = nn_check_fit(job->format, puzzle, error);
    if (!status && !job->settings->lossy && (status = nn_check_loss(job->format, puzzle, &loss)))
        nn_fail(error, status, "%s; --lossy writes the rest", loss.message);
    require_memory(status);
    if (status)
        report(item, SEVERITY_ERROR, error);
    return status;
}

static nonet_status put_in_format(struct item *item, const nonet_puzzle *puzzle, bool may_lose,
                                  nonet_error *error) {
    const struct nn_format *format = item_job(item)->format;
    if (item->number == 1 && is_one_document(format))
        report_words(item, SEVERITY_WARNING,
                     "each puzzle is a document on its own line; other programs expect one to a file");
    if (!may_lose && check_holding(item, puzzle, error))
        return NONET_EUNSUPPORTED;
    nonet_status status = nn_write(item->worker->out, format, puzzle, true, error);
    require_memory(status);
    if (status)
        report(item, SEVERITY_ERROR, error);
    return status;
}

static nonet_status draw(struct item *item, struct nn_puzzle_scene scene) {
    scene.puzzle = item_puzzle(item);
    put_picture(item_job(item), &scene);
    return NONET_OK;
}

nonet_status put_puzzle(struct item *item, nonet_error *error) {
    const struct job *job = item_job(item);
    if (job->draws)
        return check_holding(item, item_puzzle(item), error) ? NONET_EUNSUPPORTED
                                                             : draw(item, (struct nn_puzzle_scene){0});
    return put_in_format(item, item_puzzle(item), false, error);
}

/* A stored solution vouches for the reading to the next reader. An answer that ignores something unread must
 * not, so it is entered as a player would. */
static void store_solution(const struct job *job, nonet_puzzle *puzzle, const uint8_t *digits) {
    nonet_layer layer = job->settings->lossy && nn_has_unread(puzzle) ? NONET_ENTRY : NONET_STORED_SOLUTION;
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
        require(nonet_puzzle_set(puzzle, layer, cell, digits[cell]));
}

static void fill_with_givens(nonet_puzzle *puzzle, const uint8_t *digits) {
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
        puzzle->cells[cell] = (struct nn_cell){.given = digits[cell],
                                               .region = puzzle->cells[cell].region,
                                               .candidates = nn_all_digits(puzzle->geometry.digits)};
}

nonet_status put_solution(struct item *item, const uint8_t *digits, nonet_error *error) {
    const struct job *job = item_job(item);
    if (job->draws)
        return draw(item, (struct nn_puzzle_scene){.digits = digits});
    nonet_puzzle *solved;
    bool stores_it = stores_solution(job);
    require((stores_it ? nonet_puzzle_copy : nn_copy_as_read)(item_puzzle(item), &solved));
    if (stores_it)
        store_solution(job, solved, digits);
    else
        fill_with_givens(solved, digits);
    /* A full grid has no more need of its rules. */
    nonet_status status = put_in_format(item, solved, !stores_it, error);
    nonet_puzzle_free(solved);
    return status;
}

nonet_status put_candidates(struct item *item, const nn_digits *candidates, nonet_error *error) {
    const struct job *job = item_job(item);
    if (job->draws)
        return draw(item, (struct nn_puzzle_scene){.candidates = candidates});
    nonet_puzzle *marked;
    unsigned holds = job->format->holds;
    require((holds & NN_UNREAD ? nonet_puzzle_copy : nn_copy_as_read)(item_puzzle(item), &marked));
    /* This is an answer, and not a saved game, so it can do without whose digit is whose. */
    for (int cell = 0; cell < nn_cell_count(marked); cell++) {
        struct nn_cell *at = &marked->cells[cell];
        at->candidates = nn_placed(marked, cell) ? at->candidates : candidates[cell];
        at->notes = holds & NN_NOTES ? at->notes : 0;
        at->given = holds & NN_ENTRIES ? at->given : (uint8_t)nn_placed(marked, cell);
    }
    nonet_status status = put_in_format(item, marked, false, error);
    nonet_puzzle_free(marked);
    return status;
}
