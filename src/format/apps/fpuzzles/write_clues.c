/* A writer for each of the layouts in which f-puzzles keeps a rule. */
#include "format/apps/fpuzzles/write_clues.h"
#include "core/marks.h"
#include "core/rules/known.h"
#include "format/apps/fpuzzles/places.h"

#include "format/loss.h"
#include <nonet/extras.h>

#include <stdlib.h>
#include <string.h>

/* ---- What is written ---- */

/* What the setter's marks and the player's candidates together leave to a cell. */
static nn_digits marks_left(const nonet_puzzle *puzzle, int cell) {
    nn_digits marks = nn_marks_of(puzzle, cell);
    for (size_t number = 0; number < puzzle->clue_count; number++) {
        const struct nn_clue *clue = &puzzle->clues[number];
        if (clue->rule != &nn_listed_digits || clue->cells[0] != cell)
            continue;
        nn_digits listed = 0;
        for (int i = 0; i < clue->value_count; i++)
            listed |= nn_digit(clue->values[i]);
        marks &= listed;
    }
    return marks;
}

nn_digits nn_marks_written(const nonet_puzzle *puzzle, int cell) {
    nn_digits marks = puzzle->cells[cell].given ? 0 : marks_left(puzzle, cell);
    return marks == nn_all_digits(puzzle->geometry.digits) ? 0 : marks;
}

bool nn_fpuzzles_holds(const nonet_puzzle *puzzle, const struct nn_clue *clue) {
    if (clue->rule->fpuzzles.layout == NN_AS_DIAGONAL)
        return nn_find_ray(puzzle, clue, &(struct nn_ray){0});
    if (clue->rule->fpuzzles.usual_case)
        return nn_value_of(puzzle, clue) == nn_usual_value(puzzle, clue->rule);
    if (clue->rule != &nn_listed_digits)
        return clue->rule->fpuzzles.key || clue->rule == &nn_diagonals || clue->rule == &nn_windoku;
    int given = puzzle->cells[clue->cells[0]].given;
    return marks_left(puzzle, clue->cells[0]) & (given ? nn_digit(given) : ~0U);
}

/* A line between circles says nothing if it has one cell, and SudokuPad then fails to open the puzzle. */
bool nn_is_written(const nonet_puzzle *puzzle, const struct nn_clue *clue) {
    return nn_fpuzzles_holds(puzzle, clue) &&
           (clue->rule->depiction.sign != NN_SHOW_LINE_BETWEEN_CIRCLES || clue->cell_count > 1);
}

struct nn_json_writer *nn_extend_list(struct nn_json_list *list) {
    if (!list->is_open)
        nn_json_begin_array(list->json, list->key);
    list->is_open = true;
    return list->json;
}

void nn_end_list(const struct nn_json_list *list) {
    if (list->is_open)
        nn_json_end_array(list->json);
}

/* ---- The members of a clue's object, for each layout ---- */

void nn_json_line(struct nn_json_writer *json, const nonet_puzzle *puzzle, const int *cells, int count) {
    nn_json_begin_array(json, "lines");
    nn_json_places(json, NULL, puzzle, cells, count);
    nn_json_end_array(json);
}

/* A cage's 0 stands for any sum, but would be shown. */
void nn_json_clue_value(struct nn_json_writer *json, const struct nn_clue *clue) {
    if (!clue->value_count || nn_adds_only_units(clue))
        return;
    nn_json_begin_string(json, "value");
    nn_put_format(json->text, "%d", clue->values[0]);
    nn_json_end_string(json);
}

static void write_cell(struct nn_json_writer *json, const nonet_puzzle *puzzle, const struct nn_clue *clue) {
    nn_json_place(json, "cell", nn_place_of(&puzzle->geometry, clue->cells[0]));
}

static void write_cells(struct nn_json_writer *json, const nonet_puzzle *puzzle, const struct nn_clue *clue) {
    nn_json_places(json, "cells", puzzle, clue->cells, clue->cell_count);
    nn_json_clue_value(json, clue);
}

static void write_letter(struct nn_json_writer *json, const nonet_puzzle *puzzle, const struct nn_clue *clue) {
    nn_json_places(json, "cells", puzzle, clue->cells, clue->cell_count);
    nn_json_string(json, "value", clue->values[0] == 10 ? "X" : "V");
}

static void write_digits(struct nn_json_writer *json, const nonet_puzzle *puzzle, const struct nn_clue *clue) {
    nn_json_places(json, "cells", puzzle, clue->cells, clue->cell_count);
    nn_json_begin_array(json, "values");
    for (int i = 0; i < clue->value_count; i++)
        nn_json_number(json, NULL, clue->values[i]);
    nn_json_end_array(json);
}

static void write_clone(struct nn_json_writer *json, const nonet_puzzle *puzzle, const struct nn_clue *clue) {
    int half = clue->cell_count / 2;
    nn_json_places(json, "cells", puzzle, clue->cells, half);
    nn_json_places(json, "cloneCells", puzzle, clue->cells + half, half);
}

static void write_lines(struct nn_json_writer *json, const nonet_puzzle *puzzle, const struct nn_clue *clue) {
    nn_json_line(json, puzzle, clue->cells, clue->cell_count);
    nn_json_clue_value(json, clue);
}

static int distance(const nonet_puzzle *puzzle, int first, int second) {
    nonet_place a = nn_place_of(&puzzle->geometry, first), b = nn_place_of(&puzzle->geometry, second);
    return abs(a.row - b.row) + abs(a.column - b.column);
}

/* The line starts in the cell of the bulb that is nearest to the shaft. */
static void write_arrow(struct nn_json_writer *json, const nonet_puzzle *puzzle, const struct nn_clue *clue) {
    int bulb = clue->value_count ? clue->values[0] : 1, shaft = clue->cell_count - bulb, line[NN_MAX_CELLS];
    line[0] = clue->cells[0];
    memcpy(line + 1, clue->cells + bulb, (size_t)shaft * sizeof *line);
    for (int i = 1; i < bulb; i++)
        if (distance(puzzle, clue->cells[i], line[1]) < distance(puzzle, line[0], line[1]))
            line[0] = clue->cells[i];
    nn_json_line(json, puzzle, line, 1 + shaft);
    nn_json_places(json, "cells", puzzle, clue->cells, bulb);
}

static void write_outside(struct nn_json_writer *json, const nonet_puzzle *puzzle, const struct nn_clue *clue) {
    struct nn_ray ray;
    nn_find_ray(puzzle, clue, &ray);
    nn_json_place(json, "cell", ray.start);
    if (ray.down && ray.right) {
        nn_json_string(json, "direction", (char[]){ray.down < 0 ? 'U' : 'D', ray.right < 0 ? 'L' : 'R', '\0'});
        nn_json_places(json, "cells", puzzle, clue->cells, clue->cell_count);
    }
    nn_json_clue_value(json, clue);
}

typedef void layout_writer(struct nn_json_writer *json, const nonet_puzzle *puzzle, const struct nn_clue *clue);

static layout_writer *const writers[] = {
    [NN_AS_CELL] = write_cell,     [NN_AS_CELLS] = write_cells,     [NN_AS_LETTER] = write_letter,
    [NN_AS_DIGITS] = write_digits, [NN_AS_CLONE] = write_clone,     [NN_AS_LINES] = write_lines,
    [NN_AS_ARROW] = write_arrow,   [NN_AS_OUTSIDE] = write_outside, [NN_AS_DIAGONAL] = write_outside,
};

/* ---- Lists ---- */

/* SudokuPad takes an extra region of n cells to hold 1 to n, and would mark the right digits as errors. So a
 * short one becomes a cage, unless a setter's text speaks of it as it was. */
static const struct nn_rule *written_as(const nonet_puzzle *puzzle, const struct nn_clue *clue) {
    bool is_short = clue->rule == &nn_extra_region && clue->cell_count < puzzle->geometry.digits;
    return is_short && !nonet_puzzle_text(puzzle, NONET_RULES_TEXT) ? &nn_killer_cage : clue->rule;
}

static void list_clue(struct nn_json_list *list, const nonet_puzzle *puzzle, const struct nn_clue *clue) {
    struct nn_json_writer *json = nn_extend_list(list);
    nn_json_begin_object(json, NULL);
    writers[clue->rule->fpuzzles.layout](json, puzzle, clue);
    if (written_as(puzzle, clue) != clue->rule)
        nn_json_string(json, "fromConstraint", clue->rule->fpuzzles.key);
    nn_json_end_object(json);
}

void nn_list_clues(struct nn_json_list *list, const nonet_puzzle *puzzle, const struct nn_rule *rule) {
    for (size_t i = 0; i < puzzle->clue_count; i++)
        if (written_as(puzzle, &puzzle->clues[i]) == rule && nn_is_written(puzzle, &puzzle->clues[i]))
            list_clue(list, puzzle, &puzzle->clues[i]);
    if (rule != &nn_extra_region || !nn_uses_rule(puzzle, &nn_windoku))
        return;
    int cells[NONET_MAX_SIZE];
    for (int i = 0; nn_fixed_unit(puzzle, &nn_windoku, i, cells); i++)
        list_clue(list, puzzle, &(struct nn_clue){rule, .cell_count = puzzle->geometry.digits, .cells = cells});
}
