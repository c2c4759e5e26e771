/* Finds the conditions among the constraints of a model. */
#include "logic/conditions.h"
#include "core/rules/descriptor.h"
#include "logic/bits.h"

#include <stdlib.h>

static enum relation relation_of(const int32_t *table, int digits) {
    if (!table[0])
        return OTHER_RELATION;
    nn_digits all = nn_all_digits(digits);
    int gap = first_bit((nn_digits)table[0]);
    bool rises = true, is_far = true;
    for (int digit = 1; digit <= digits; digit++) {
        rises &= (nn_digits)table[digit - 1] == (all & digits_from(digit + gap));
        is_far &= (nn_digits)table[digit - 1] == ((all & digits_from(digit + gap)) | digits_up_to(digit - gap));
    }
    if (rises)
        return RISING;
    return is_far ? FAR_APART : OTHER_RELATION;
}

static bool says_only_that_cells_differ(const struct nn_model *model, const struct nn_constraint *constraint) {
    if (constraint->kind != NN_PAIR)
        return constraint->kind == NN_DISTINCT;
    for (int digit = 1; digit <= model->digits; digit++)
        if ((nn_digits)nn_data_of(model, constraint)[digit - 1] !=
            (nn_all_digits(model->digits) & ~nn_digit(digit)))
            return false;
    return true;
}

static struct condition condition_of(const struct nn_model *model, const nn_cell_set *peers,
                                     const struct nn_constraint *constraint) {
    struct condition condition = {.kind = constraint->kind,
                                  .clue = constraint->clue,
                                  .cell_count = constraint->cell_count,
                                  .cells = nn_cells_of(model, constraint),
                                  .data = nn_data_of(model, constraint),
                                  .is_of_whole_grid = nn_is_grid_rule(constraint->rule)};
    if (condition.kind == NN_PAIR) {
        condition.relation = relation_of(condition.data, model->digits);
        condition.has_peers = nn_all_peers(peers, condition.cells, 2);
    }
    return condition;
}

/* Lists each cell of the parts once, and returns how many there are, or 0 if there are too many. */
static int gather_cells(const struct condition *parts, int part_count, int32_t *cells) {
    int count = 0;
    for (const struct condition *part = parts; part < parts + part_count; part++)
        for (int i = 0; i < part->cell_count; i++) {
            int known = 0;
            while (known < count && cells[known] != part->cells[i])
                known++;
            if (known == MOST_SEARCHED_CELLS)
                return 0;
            cells[known] = part->cells[i];
            count += known == count;
        }
    return count;
}

static void add_wholes(struct conditions *conditions) {
    int32_t *cells = conditions->cells_of_wholes;
    const struct condition *end = conditions->at + conditions->primitive_count;
    for (const struct condition *first = conditions->at; first < end;) {
        int part_count = 1;
        while (first + part_count < end && first[part_count].clue == first->clue)
            part_count++;
        int cell_count =
            part_count > 1 && !first->is_of_whole_grid ? gather_cells(first, part_count, cells) : 0;
        if (cell_count)
            conditions->at[conditions->count++] = (struct condition){.clue = first->clue,
                                                                     .cell_count = cell_count,
                                                                     .cells = cells,
                                                                     .parts = first,
                                                                     .part_count = part_count};
        cells += cell_count;
        first += part_count;
    }
}

bool nn_list_conditions(struct conditions *conditions, const struct nn_model *model, const nn_cell_set *peers) {
    *conditions = (struct conditions){0};
    size_t count = 0, cells = 0;
    for (const struct nn_constraint *own = model->constraints; own < model->constraints + model->count; own++)
        if (!says_only_that_cells_differ(model, own)) {
            count++;
            cells += (size_t)own->cell_count;
        }
    if (!count)
        return true;
    /* A whole has at least two parts. */
    conditions->at = malloc((count + count / 2) * sizeof *conditions->at);
    conditions->cells_of_wholes = malloc((cells + 1) * sizeof *conditions->cells_of_wholes);
    if (!conditions->at || !conditions->cells_of_wholes)
        return false;
    for (const struct nn_constraint *own = model->constraints; own < model->constraints + model->count; own++)
        if (!says_only_that_cells_differ(model, own))
            conditions->at[conditions->count++] = condition_of(model, peers, own);
    conditions->primitive_count = conditions->count;
    add_wholes(conditions);
    return true;
}

void nn_conditions_free(struct conditions *conditions) {
    free(conditions->at);
    free(conditions->cells_of_wholes);
    *conditions = (struct conditions){0};
}
