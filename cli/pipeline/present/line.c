/* Answers as lines of fields. Plain grids never pass through printf. */
#include "pipeline/present/line.h"
#include "format/text/put_cells.h"
#include "format/text/write_line.h"
#include "pipeline/present/kept.h"
#include "support/text.h"

const struct option_group with_puzzle_option = {
    NULL, (const struct option[]){
              {"with-puzzle", 0, NULL, SHARED(with_puzzle), "Put each puzzle before its answer"}, {0}}};

void put_grid(struct item *item, const uint8_t *digits) {
    if (!item->grid) {
        nn_put_digits(item->worker->out, item->puzzle, digits);
    } else if (!digits) {
        put_bytes(item->worker->out, item->grid, 81);
    } else {
        char grid[81];
        for (int cell = 0; cell < 81; cell++)
            grid[cell] = (char)('0' + digits[cell]);
        put_bytes(item->worker->out, grid, sizeof grid);
    }
}

void put_no_result(struct nn_text *out, enum verdict verdict) {
    put(out, "-\t");
    put(out, verdict_name(verdict));
}

void line_begin(struct item *item) {
    if (!item_job(item)->settings->with_puzzle)
        return;
    if (item_was_read(item))
        put_grid(item, NULL);
    else
        put(item->worker->out, "-");
    put(item->worker->out, "\t");
}

static void end_with_kept_fields(const struct item *item) {
    if (item->worker->record.text)
        put_kept_fields(item);
    put(item->worker->out, "\n");
}

void line_end_with_rules(struct item *item) {
    if (!item_is_classic_grid(item))
        nn_put_rule_fields(item->worker->out, item_puzzle(item), is_unproven(item));
    end_with_kept_fields(item);
}

/* Without its rules, the puzzle in the first field would be read back as another one. */
void line_end(struct item *item) {
    if (item_job(item)->settings->with_puzzle && item_was_read(item))
        line_end_with_rules(item);
    else
        end_with_kept_fields(item);
}
