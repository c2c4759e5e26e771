#include "format/maps.h"
#include "format/clues.h"

/* Drafts the cells that share a cell's label, if it is the first of them. */
static bool draft_group(struct nn_clue_draft *draft, const nonet_puzzle *puzzle, const int *labels, int first) {
    nn_clear_draft(draft);
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++) {
        if (labels[cell] != labels[first])
            continue;
        if (cell < first || labels[cell] == NN_NO_LABEL)
            return false;
        nn_draft_cell(draft, cell);
    }
    return true;
}

void nn_clear_regions(nonet_puzzle *puzzle) {
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++)
        puzzle->cells[cell].region = NONET_NO_REGION;
}

bool nn_map_regions(nonet_reader *reader, struct nn_span place, nonet_puzzle *puzzle, const int *labels) {
    int digits = puzzle->geometry.digits, count = 0;
    struct nn_clue_draft region;
    nn_clear_regions(puzzle);
    for (int first = 0; first < nn_cell_count(puzzle); first++) {
        if (!draft_group(&region, puzzle, labels, first))
            continue;
        if (region.cell_count > (size_t)digits || count == digits) {
            nn_reject(reader, place, NONET_ESYNTAX,
                      "the region of %s is number %d, and has %zu cell%s; expected %d regions of %d",
                      nn_name_cell(&puzzle->geometry, first).text, count + 1, region.cell_count,
                      nn_plural(region.cell_count), digits, digits);
            return false;
        }
        for (size_t i = 0; i < region.cell_count; i++)
            puzzle->cells[region.cells[i]].region = (uint8_t)count;
        count++;
    }
    nonet_error error;
    return nn_accept_clue(reader, place, nn_settle_regions(puzzle, &error), &error);
}

bool nn_map_extra_regions(nonet_reader *reader, struct nn_span place, nonet_puzzle *puzzle, const int *labels) {
    struct nn_clue_draft region;
    for (int first = 0; first < nn_cell_count(puzzle); first++)
        if (draft_group(&region, puzzle, labels, first) &&
            !nn_add_clue(reader, puzzle, place, "extraregion", &region))
            return false;
    return true;
}

bool nn_map_cages(nonet_reader *reader, struct nn_span place, nonet_puzzle *puzzle, const int *labels,
                  const int *sums) {
    struct nn_clue_draft cage;
    for (int first = 0; first < nn_cell_count(puzzle); first++) {
        if (!draft_group(&cage, puzzle, labels, first))
            continue;
        for (size_t i = 0; i < cage.cell_count; i++) {
            int sum = sums[cage.cells[i]];
            if (sum && (!cage.value_count || sum != cage.values[0]))
                nn_draft_value(&cage, sum);
        }
        if (cage.value_count > 1) {
            nn_reject(reader, place, NONET_ESYNTAX, "the cage of %s has two sums, %d and %d",
                      nn_name_cell(&puzzle->geometry, first).text, cage.values[0], cage.values[1]);
            return false;
        }
        if ((cage.value_count || cage.cell_count > 1) &&
            !nn_add_clue(reader, puzzle, place, "killercage", &cage))
            return false;
    }
    return true;
}
