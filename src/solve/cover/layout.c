/* Numbers the candidates, and lists their rivals and groups. Each kind of list is gone through twice: to count
 * its items, and then to store them. */
#include "solve/cover/layout.h"
#include "solve/engine/build.h"

#include <assert.h>

struct layout {
    struct cover_board *board;
    struct nn_engine *engine;
    nn_digits open[NN_MAX_CELLS]; /* Empty where a cell is decided. */
    candidate first[NN_MAX_CELLS];

    struct lists *lists; /* Those being made. Their items are NULL while they are counted. */
    size_t list_count;
    uint32_t item_count;
};

static bool number_candidates(struct layout *layout, const nn_digits *root) {
    struct cover_board *board = layout->board;
    struct nn_engine *engine = layout->engine;
    for (int cell = 0; cell < engine->cell_count; cell++) {
        layout->open[cell] = nn_several_digits(root[cell]) ? root[cell] : 0;
        layout->first[cell] = (candidate)board->candidate_count;
        board->candidate_count += (size_t)nn_digit_count(layout->open[cell]);
    }
    board->padded_count = (board->candidate_count / CANDIDATES_AT_ONCE + 1) * CANDIDATES_AT_ONCE;
    if (!ALLOCATE(board->meanings, board->candidate_count))
        return false;
    struct meaning *next = board->meanings;
    for (int cell = 0; cell < engine->cell_count; cell++)
        for (nn_digits left = layout->open[cell]; left; left &= left - 1)
            *next++ = (struct meaning){(uint16_t)cell, (uint16_t)nn_lowest_digit(left)};
    return true;
}

/* ---- Lists of candidates ---- */

/* Adds those of the digits that are open in the cell. */
static void add_digits(struct layout *layout, int cell, nn_digits digits) {
    for (digits &= layout->open[cell]; digits; digits &= digits - 1, layout->item_count++)
        if (layout->lists->items)
            layout->lists->items[layout->item_count] =
                layout->first[cell] + nn_digit_count(layout->open[cell] & ((digits & -digits) - 1));
}

/* An empty list is left out. */
static void end_list(struct layout *layout) {
    uint32_t *starts = layout->lists->starts;
    if (layout->item_count > starts[layout->list_count])
        starts[++layout->list_count] = layout->item_count;
}

static void list_rivals(struct layout *layout) {
    for (size_t c = 0; c < layout->board->candidate_count; c++) {
        struct meaning meaning = layout->board->meanings[c];
        const struct cell *cell = &layout->engine->cells[meaning.cell];
        add_digits(layout, meaning.cell, ~nn_digit(meaning.digit));
        for (int i = 0; i < cell->peer_count; i++)
            add_digits(layout, cell->peers[i], nn_digit(meaning.digit));
        end_list(layout);
    }
}

/* The cells and the rivals alone decide what is a solution, so houses past this number can be left out. */
enum { MOST_HOUSES = 256, MOST_GROUPS = NN_MAX_CELLS + MOST_HOUSES * NONET_MAX_SIZE };

static void list_members(struct layout *layout) {
    const struct nn_model *model = layout->engine->model;
    for (int cell = 0; cell < model->cell_count; cell++) {
        add_digits(layout, cell, layout->open[cell]);
        end_list(layout);
    }
    int houses = 0;
    for (const struct nn_constraint *unit = model->constraints; unit < model->constraints + model->count;
         unit++) {
        if (unit->kind != NN_DISTINCT || unit->cell_count != model->digits || houses++ >= MOST_HOUSES)
            continue;
        for (int digit = 1; digit <= model->digits; digit++) {
            for (int i = 0; i < unit->cell_count; i++)
                add_digits(layout, nn_cells_of(model, unit)[i], nn_digit(digit));
            end_list(layout);
        }
    }
}

static bool make_lists(struct layout *layout, struct lists *lists, size_t most, void (*list)(struct layout *)) {
    struct nn_engine *engine = layout->engine;
    layout->lists = lists;
    layout->list_count = layout->item_count = 0;
    if (!ALLOCATE(lists->starts, most + 1))
        return false;
    list(layout);
    if (!ALLOCATE(lists->items, layout->item_count))
        return false;
    layout->list_count = layout->item_count = 0;
    list(layout);
    return true;
}

/* ---- The rest ---- */

/* Turns the lists of members round. Each start is first the end of its list, which is then filled backwards. */
static bool list_groups(struct cover_board *board, struct nn_engine *engine) {
    struct lists *groups = &board->groups_of;
    size_t total = board->members.starts[board->group_count];
    if (!ALLOCATE(groups->starts, board->candidate_count + 1) || !ALLOCATE(groups->items, total))
        return false;
    for (size_t i = 0; i < total; i++)
        groups->starts[board->members.items[i]]++;
    for (size_t c = 0; c < board->candidate_count; c++)
        groups->starts[c + 1] += groups->starts[c];
    for (size_t group = board->group_count; group--;) {
        struct list members = list_at(board->members, group);
        for (size_t i = 0; i < members.count; i++)
            groups->items[--groups->starts[members.items[i]]] = (uint16_t)group;
    }
    return true;
}

/* The lists that are written without a branch need room for one item more than they keep. */
static bool open_every_candidate(struct cover_board *board, struct nn_engine *engine) {
    if (!ALLOCATE(board->fates, board->padded_count) || !ALLOCATE(board->tallies, board->group_count) ||
        !ALLOCATE(board->narrowed, board->group_count + 1) || !ALLOCATE(board->steps, board->candidate_count) ||
        !ALLOCATE(board->struck, board->candidate_count + 1) ||
        !ALLOCATE(board->level_starts, engine->cell_count + 1))
        return false;
    for (size_t c = 0; c < board->padded_count; c++)
        board->fates[c] = c < board->candidate_count ? OPEN : 1;
    for (size_t group = 0; group < board->group_count; group++) {
        struct list members = list_at(board->members, group);
        assert(members.count > 1); /* The root has no singles. */
        for (size_t i = 0; i < members.count; i++)
            board->tallies[group] += tally_of(members.items[i]);
    }
    return true;
}

bool nn_cover_lay_out(struct cover_board *board, struct nn_engine *engine, const nn_digits *root) {
    struct layout layout = {.board = board, .engine = engine};
    if (!number_candidates(&layout, root) ||
        !make_lists(&layout, &board->rivals, board->candidate_count, list_rivals) ||
        !make_lists(&layout, &board->members, MOST_GROUPS, list_members))
        return false;
    board->group_count = layout.list_count;
    board->work += 4 * board->rivals.starts[board->candidate_count];
    return list_groups(board, engine) && open_every_candidate(board, engine);
}
