/* The rules of an ipuz Sudoku: its kinds, zones and cages. A cell is [column, row], counted from 1. */
#include "format/apps/ipuz/read_rules.h"
#include "core/extras.h"
#include "core/rules/known.h"
#include "core/rules/rule.h"
#include "format/json/extras.h"

#include <string.h>

static bool is_of_kind(const struct nn_value *object, const char *name) {
    const struct nn_value *kind = nn_member(object, "kind");
    return kind && nn_find(nn_text_of(kind), name);
}

bool nn_ipuz_lacks_boxes(const struct nn_value *object) {
    const struct nn_value *boxes = nn_member(object, "boxes");
    return is_of_kind(object, "jigsawsudoku") ||
           (boxes ? !nn_is_filled(boxes) : is_of_kind(object, "latinsquare"));
}

/* A rule of the whole grid needs no zones beside its kind. Any other comes with its clues. */
static bool read_kind(const struct nn_json_reading *in, const struct nn_value *kind) {
    struct nn_span text = nn_text_of(kind);
    const char *sudoku = nn_find(text, "/sudoku");
    if (!sudoku) /* Anyone may define a kind, under an address of their own. */
        return nn_succeeded(in, nn_add_unread(in->puzzle, NONET_UNREAD_KEY, true, "the kind '%.*s'",
                                              (int)kind->length, kind->bytes));
    text.at = sudoku + sizeof "/sudoku" - 1;
    struct nn_span name = nn_trim(nn_take_until(&text, "#"), "/");
    const struct nn_rule *rule;
    for (size_t i = 0; (rule = nn_rule_at(i)); i++)
        if (rule->ipuz_kind && nn_is_one_of(name, rule->ipuz_kind))
            return !nn_is_grid_rule(rule) || nn_add_clue_at(in, kind, rule->name, NULL);
    return nn_is_empty(name) || nn_is_one_of(name, "jigsawsudoku latinsquare wordoku") ||
           nn_fault(in, kind, NONET_EUNSUPPORTED, "the ipuz kind \"%.*s\" is not supported", NN_QUOTED(name));
}

/* A list of two is one cell, and a list of four is the corners of a rectangle. */
static bool add_rectangle(const struct nn_json_reading *in, const struct nn_value *list, int count,
                          struct nn_clue_draft *draft) {
    int numbers[4] = {0}, side = in->puzzle->geometry.width;
    if (list->type != NN_ARRAY || list->count != count)
        return nn_unexpected(in, list, "%s", count == 2 ? "[column, row]" : "[column, row, column, row]");
    for (int i = 0; i < 4; i++) {
        numbers[i] = nn_number_of(list + 1 + i % count);
        if (numbers[i] < 1 || numbers[i] > side)
            return nn_unexpected(in, list, "a place in the grid, whose columns and rows are 1 to %d", side);
    }
    for (int row = numbers[1]; row <= numbers[3]; row++)
        for (int column = numbers[0]; column <= numbers[2]; column++)
            nn_draft_cell(draft, nn_cell_at(&in->puzzle->geometry, row - 1, column - 1));
    return true;
}

static bool read_group(const struct nn_json_reading *in, const struct nn_value *group,
                       struct nn_clue_draft *draft) {
    const struct nn_value *rectangle = nn_filled_member(group, "rect");
    const struct nn_value *cells = nn_filled_member(group, "cells");
    nn_clear_draft(draft);
    if (!nn_expect(in, group, NN_OBJECT) || (rectangle && !add_rectangle(in, rectangle, 4, draft)) ||
        (cells && !nn_expect(in, cells, NN_ARRAY)))
        return false;
    NN_FOR_EACH(cell, cells)
        if (!add_rectangle(in, cell, 2, draft))
            return false;
    return draft->cell_count || nn_fault(in, group, NONET_ESYNTAX, "this cage or zone has no cells");
}

/* A zone is the next region if it is a whole one and none of its cells has a region yet. */
static bool read_zone(const struct nn_json_reading *in, const struct nn_value *zone, int *regions) {
    struct nn_clue_draft draft;
    if (!read_group(in, zone, &draft) || !nn_check_clue_keys(in, zone, "zone", "cells rect"))
        return false;
    bool seen[NONET_MAX_CELLS] = {0}, is_region = draft.cell_count == (size_t)in->puzzle->geometry.digits;
    for (size_t i = 0; is_region && i < draft.cell_count; i++) {
        is_region = !seen[draft.cells[i]] && in->puzzle->cells[draft.cells[i]].region == NONET_NO_REGION;
        seen[draft.cells[i]] = true;
    }
    for (size_t i = 0; is_region && i < draft.cell_count; i++)
        in->puzzle->cells[draft.cells[i]].region = (uint8_t)*regions;
    *regions += is_region;
    return is_region || nn_add_clue_at(in, zone, nn_extra_region.name, &draft);
}

static bool read_cage(const struct nn_json_reading *in, const struct nn_value *cage) {
    const struct nn_value *value = nn_filled_member(cage, "value");
    const struct nn_value *sign = nn_filled_member(cage, "operator");
    struct nn_clue_draft draft;
    if (!read_group(in, cage, &draft) || !nn_check_clue_keys(in, cage, "cage", "cells rect value operator"))
        return false;
    if (sign && !nn_is_word(sign, "+"))
        return nn_fault(in, sign, NONET_EUNSUPPORTED, "a cage with the operator '%.*s' is not supported",
                        NN_QUOTED(nn_text_of(sign)));
    if (value && nn_number_of(value) < 0)
        return nn_unexpected(in, value, "a whole number as the sum of a cage");
    if (value)
        nn_draft_value(&draft, nn_number_of(value));
    return nn_add_clue_at(in, cage, nn_killer_cage.name, &draft);
}

static bool read_zones(const struct nn_json_reading *in, const struct nn_value *object) {
    const struct nn_value *zones = nn_filled_member(object, "zones");
    int regions = 0;
    if (!zones && is_of_kind(object, "jigsawsudoku"))
        return nn_fault(in, object, NONET_ESYNTAX, "this jigsaw has no \"zones\"");
    if (zones && !nn_expect(in, zones, NN_ARRAY))
        return false;
    if (nn_ipuz_lacks_boxes(object))
        for (int cell = 0; cell < nn_cell_count(in->puzzle); cell++)
            in->puzzle->cells[cell].region = NONET_NO_REGION;
    NN_FOR_EACH(zone, zones)
        if (!read_zone(in, zone, &regions))
            return false;
    nonet_error error;
    return nn_accept_at(in, object, nn_settle_regions(in->puzzle, &error), &error);
}

/* ---- Styles ---- */

/* A sign on the right or the bottom side follows its cell. For the other sides, the specification does not say
 * whether a sign is read from the cell or across the page. */
static bool is_clear_sign(const nonet_puzzle *puzzle, int cell, const struct nn_value *key) {
    struct nn_span sides = nn_text_of(key + 1);
    return nn_is_word(key, "greaterthan lessthan") && nn_is_word(key + 1, "r b rb br") &&
           cell < nn_cell_count(puzzle) &&
           nn_cell_beside(&puzzle->geometry, cell, !nn_is_one_of(sides, "r"), !nn_is_one_of(sides, "b")) !=
               NN_NO_CELL;
}

static nonet_status add_signs(nonet_puzzle *puzzle, int cell, const struct nn_value *key) {
    nonet_status status = NONET_OK;
    for (size_t i = 0; !status && i < key[1].length; i++) {
        bool is_below = nn_lower(key[1].bytes[i]) == 'b', is_greater = nn_is_word(key, "greaterthan");
        int other = nn_cell_beside(&puzzle->geometry, cell, is_below, !is_below);
        const int pair[] = {is_greater ? cell : other, is_greater ? other : cell};
        status = nonet_puzzle_add_rule(puzzle, "greaterthan", pair, 2, NULL, 0, NULL);
    }
    return status;
}

/* But for such signs, a style only says how a cell looks. */
static nonet_status read_style(nonet_puzzle *puzzle, int cell, const struct nn_value *style) {
    static const char signs[] = "greaterthan lessthan equal";
    static const char marks[] =
        "shapebg highlight color colorbg mark label image imagebg divided barred dotted dashed";
    const struct nn_value *mark = NULL;
    NN_FOR_EACH_KEY(key, style) {
        nonet_status status =
            is_clear_sign(puzzle, cell, key) ? add_signs(puzzle, cell, key) : NONET_EUNSUPPORTED;
        if (status == NONET_ENOMEM)
            return status;
        if (status && nn_is_filled(key + 1) && (nn_is_word(key, signs) || (!mark && nn_is_word(key, marks))))
            mark = key;
    }
    if (!mark)
        return NONET_OK;
    return nn_add_unread(puzzle, NONET_UNREAD_DRAWING, nn_is_word(mark, signs), "the style '%.*s' of a cell",
                         NN_QUOTED(nn_text_of(mark)));
}

static const struct nn_value *find_named_style(const struct nn_value *styles, const struct nn_value *name) {
    NN_FOR_EACH_KEY(key, styles)
        if (key->length == name->length && !memcmp(key->bytes, name->bytes, name->length))
            return key + 1;
    return NULL;
}

static nonet_status read_styles(nonet_puzzle *puzzle, const struct nn_value *object) {
    const struct nn_value *grid = nn_member(object, "puzzle"), *styles = nn_member(object, "styles");
    nonet_status status = NONET_OK;
    int count = 0;
    NN_FOR_EACH(row, grid)
        NN_FOR_EACH(cell, row) {
            const struct nn_value *style = nn_member(cell, "style");
            if (nn_has_type(style, NN_STRING))
                style = find_named_style(styles, style);
            if (!status)
                status = read_style(puzzle, count++, style);
        }
    if (status || !nonet_puzzle_unread(puzzle, 0))
        return status;
    status = nn_keep_member(puzzle, grid - 1);
    return status || !styles ? status : nn_keep_member(puzzle, styles - 1);
}

/* ---- The whole ---- */

bool nn_read_ipuz_rules(const struct nn_json_reading *in, const struct nn_value *object) {
    const struct nn_value *list = nn_member(object, "kind");
    const struct nn_value *cages = nn_filled_member(object, "cages");
    if (!nn_succeeded(in, read_styles(in->puzzle, object)) || !read_zones(in, object))
        return false;
    NN_FOR_ALL(kind, list)
        if (kind->type == NN_STRING && !read_kind(in, kind))
            return false;
    if (!cages && is_of_kind(object, "killersudoku"))
        return nn_fault(in, object, NONET_ESYNTAX, "this killer has no \"cages\"");
    if (cages && !nn_expect(in, cages, NN_ARRAY))
        return false;
    NN_FOR_EACH(cage, cages)
        if (!read_cage(in, cage))
            return false;
    nonet_error error;
    return nn_accept_at(in, object, nn_name_rules(in->puzzle, &error), &error);
}
