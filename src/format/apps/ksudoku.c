/* A saved game of KSudoku. Its cells are numbered column by column, and in <values> '_' is empty and 'b' is 1.
 *
 *     <graph order="9" type="custom" sizeX="9" sizeY="9" sizeZ="1">     A plain one has nothing inside.
 *       <sudokugroups at="0" withblocks="1"/>                           A grid, from the cell at its corner.
 *       <clique size="9">0 10 20 30 40 50 60 70 80</clique>             Any other unit.
 *       <cage operator="4" value="17" size="2">0 1</cage>
 *     </graph>
 *     <values>__egh...</values> <solution>diegh...</solution>
 *     <history> <simple-event index="1" value="8"/> <simple-event index="9" markers="010010000"/> </history> */
#include "format/apps/xml.h"
#include "format/clues.h"
#include "format/input.h"
#include "format/maps.h"
#include "format/numbers.h"
#include "format/solution.h"
#include "format/text/split.h"

#include <string.h>

#define CLOSING_TAG "</ksudoku>"

struct element {
    struct nn_span attributes, text;
};

/* Removes the text up to the next opening tag of this name, and that tag. */
static bool take_element(struct nn_span *xml, const char *name, struct element *element) {
    for (nn_take_until(xml, "<"); !nn_is_empty(*xml); nn_take_until(xml, "<")) {
        element->attributes = nn_take_until(xml, ">");
        if (nn_is_one_of(nn_take_until(&element->attributes, NN_SPACES "/"), name)) {
            struct nn_span rest = *xml;
            element->text = nn_trim(nn_take_until(&rest, "<"), NN_SPACES);
            return true;
        }
    }
    return false;
}

#define FOR_EACH_ELEMENT(element, name, xml)                                                                   \
    for (struct nn_span left = (xml); take_element(&left, name, &(element));)

static int number_in(struct element element, const char *attribute) {
    return nn_whole_number(nn_xml_attribute(element.attributes, attribute));
}

struct save {
    nonet_reader *reader;
    struct nn_span xml;
    nonet_puzzle *puzzle;
};

static bool is_damaged(const struct save *save, struct nn_span place, const char *expected) {
    nn_reject(save->reader, place, NONET_ESYNTAX, "this KSudoku save is damaged here; expected %s", expected);
    return false;
}

static int cell_numbered(const struct save *save, int number) {
    const struct nn_geometry *geometry = &save->puzzle->geometry;
    return number < 0 ? NN_NO_CELL : nn_cell_at(geometry, number % geometry->height, number / geometry->height);
}

static bool draft_cells(const struct save *save, struct nn_span list, struct nn_clue_draft *draft) {
    nn_clear_draft(draft);
    while (!nn_is_empty(list)) {
        struct nn_span word = nn_take_word(&list, NN_SPACES);
        int cell = cell_numbered(save, nn_whole_number(word));
        if (cell == NN_NO_CELL || draft->cell_count == (size_t)save->puzzle->geometry.digits)
            return is_damaged(save, word, "the number of a cell, and no more cells than a row has");
        nn_draft_cell(draft, cell);
    }
    return draft->cell_count || is_damaged(save, list, "some cells");
}

/* ---- The grid and its rules ---- */

static bool make_overlapping(struct save *save, struct element graph) {
    int box = nn_root_of((size_t)number_in(graph, "order") % NONET_MAX_CELLS, 2),
        height = number_in(graph, "sizey");
    nonet_place corners[NN_MAX_GRIDS + 1];
    size_t count = 0;
    struct element grid;
    FOR_EACH_ELEMENT(grid, "sudokugroups", save->xml)
    if (count <= NN_MAX_GRIDS && height > 0 && number_in(grid, "withblocks"))
        corners[count++] = (nonet_place){number_in(grid, "at") % height, number_in(grid, "at") / height};
    if (count < 2) {
        nn_reject(save->reader, graph.attributes, NONET_EUNSUPPORTED,
                  "this KSudoku shape is neither one grid nor several with boxes, and is not supported");
        return false;
    }
    nonet_error error;
    return nn_accept_clue(save->reader, graph.attributes,
                          nonet_puzzle_new_overlapping(box, box, corners, count, &save->puzzle, &error),
                          &error);
}

static bool make_puzzle(struct save *save, struct element graph) {
    struct nn_span type = nn_xml_attribute(graph.attributes, "type");
    bool is_mathdoku = nn_is_one_of(nn_xml_attribute(graph.attributes, "specific-type"), "mathdoku");
    if (is_mathdoku || !nn_is_one_of(type, "sudoku custom") || number_in(graph, "sizez") > 1) {
        nn_reject(save->reader, graph.attributes, NONET_EUNSUPPORTED, "KSudoku's %s are not supported",
                  is_mathdoku ? "Mathdoku puzzles" : "puzzles in three dimensions");
        return false;
    }
    int order = number_in(graph, "order");
    if (nn_is_one_of(type, "custom") &&
        (number_in(graph, "sizex") != order || number_in(graph, "sizey") != order))
        return make_overlapping(save, graph);
    save->puzzle = nn_new_stated_puzzle(save->reader, graph.attributes, order);
    return save->puzzle;
}

/* A bit for each row and each column; 0 if the cells are neither. */
static uint64_t line_bit(const struct nn_clue_draft *unit, int side) {
    bool is_row = unit->cell_count == (size_t)side, is_column = is_row;
    for (size_t i = 1; i < unit->cell_count; i++) {
        is_row &= unit->cells[i] / side == unit->cells[0] / side;
        is_column &= unit->cells[i] % side == unit->cells[0] % side;
    }
    return is_row || is_column ? UINT64_C(1) << (is_row ? unit->cells[0] / side : side + unit->cells[0] % side)
                               : 0;
}

/* The first run of units that tile the grid are its regions. The puzzle has no other clues yet. */
static bool find_regions(const struct save *save) {
    nonet_puzzle *puzzle = save->puzzle;
    size_t digits = (size_t)puzzle->geometry.digits;
    for (size_t first = 0; first + digits <= puzzle->clue_count; first++) {
        int labels[NONET_MAX_CELLS] = {0}, covered = 0;
        for (size_t i = first; i < first + digits; i++)
            for (int k = 0; k < puzzle->clues[i].cell_count; k++) {
                covered += !labels[puzzle->clues[i].cells[k]];
                labels[puzzle->clues[i].cells[k]] = (int)i + 1;
            }
        if (covered < nn_cell_count(puzzle))
            continue;
        for (size_t i = 0; i < digits; i++)
            nn_remove_clue(puzzle, first);
        return nn_map_regions(save->reader, save->xml, puzzle, labels);
    }
    nn_clear_regions(puzzle);
    return true;
}

static bool read_units(const struct save *save) {
    int side = save->puzzle->geometry.digits;
    struct element element;
    struct nn_span xml = save->xml;
    bool has_grid = take_element(&xml, "sudokugroups", &element);
    bool has_boxes = has_grid && number_in(element, "withblocks"); /* It has them unless it says 0. */
    uint64_t lines = 0;
    struct nn_clue_draft unit;
    FOR_EACH_ELEMENT(element, "clique", save->xml) {
        if (!draft_cells(save, element.text, &unit))
            return false;
        uint64_t line = has_grid ? 0 : line_bit(&unit, side);
        lines |= line;
        if (!line && !nn_add_clue(save->reader, save->puzzle, element.text, "extraregion", &unit))
            return false;
    }
    if (!has_grid && __builtin_popcountll(lines) < 2 * side)
        return is_damaged(save, save->xml, "a <clique> for each row and column");
    nonet_error error;
    return (has_boxes || !nn_is_one_grid(&save->puzzle->geometry) || find_regions(save)) &&
           nn_accept_clue(save->reader, save->xml, nn_name_rules(save->puzzle, &error), &error);
}

static bool read_cages(const struct save *save) {
    enum { ADDITION = 4 };
    struct element element;
    struct nn_clue_draft cage;
    FOR_EACH_ELEMENT(element, "cage", save->xml) {
        if (!draft_cells(save, element.text, &cage))
            return false;
        if (cage.cell_count > 1 && number_in(element, "operator") != ADDITION)
            return is_damaged(save, element.attributes, "a killer's cage, whose operator is 4");
        nn_draft_value(&cage, number_in(element, "value"));
        if (!nn_add_clue(save->reader, save->puzzle, element.text, "killercage", &cage))
            return false;
    }
    return true;
}

/* ---- Digits ---- */

static bool read_digits(const struct save *save, struct nn_span text, uint8_t *digits) {
    const struct nn_geometry *geometry = &save->puzzle->geometry;
    if (nn_length(text) != (size_t)geometry->width * (size_t)geometry->height)
        return is_damaged(save, text, "a letter or '_' for each cell");
    for (const char *at = text.at; at < text.end; at++) {
        int cell = cell_numbered(save, (int)(at - text.at)), digit = *at == '_' ? 0 : *at - 'a';
        if (cell == NN_NO_CELL)
            continue;
        if (digit < 0 || digit > geometry->digits)
            return is_damaged(save, nn_from(text, at), "'_', or a letter from 'b' for 1");
        digits[cell] = (uint8_t)digit;
    }
    return true;
}

static bool read_grids(const struct save *save) {
    uint8_t digits[NN_MAX_CELLS] = {0};
    struct nn_span xml = save->xml;
    struct element grid;
    if (!take_element(&xml, "values", &grid))
        return is_damaged(save, save->xml, "<values>");
    if (!read_digits(save, grid.text, digits))
        return false;
    for (int cell = 0; cell < nn_cell_count(save->puzzle); cell++)
        save->puzzle->cells[cell].given = digits[cell];
    if (!take_element(&xml, "solution", &grid))
        return true;
    if (!read_digits(save, grid.text, digits))
        return false;
    nn_keep_solution(save->reader, save->puzzle, grid.text, digits);
    return true;
}

/* Each event says all that its cell then holds. */
static bool replay_history(const struct save *save) {
    struct element event;
    FOR_EACH_ELEMENT(event, "simple-event", save->xml) {
        struct nn_span markers = nn_xml_attribute(event.attributes, "markers");
        int cell = cell_numbered(save, number_in(event, "index")), digits = save->puzzle->geometry.digits;
        int digit = markers.at ? 0 : number_in(event, "value");
        if (cell == NN_NO_CELL || digit < 0 || digit > digits)
            return is_damaged(save, event.attributes, "the index of a cell, and a value or markers");
        struct nn_cell *held = &save->puzzle->cells[cell];
        if (nn_is_one_of(nn_xml_attribute(event.attributes, "given"), "true"))
            held->given = (uint8_t)digit;
        held->entry = (uint8_t)(held->given ? 0 : digit);
        held->notes = 0;
        for (int i = 0; markers.at && i < digits && (size_t)i < nn_length(markers); i++)
            held->notes |= markers.at[i] == '1' ? nn_digit(i + 1) : 0;
    }
    return true;
}

/* ---- The document ---- */

static void read_save(nonet_reader *reader, struct nn_span xml) {
    struct save save = {reader, xml, NULL};
    struct element graph;
    bool is_sound = (take_element(&xml, "graph", &graph) || is_damaged(&save, save.xml, "<graph>")) &&
                    make_puzzle(&save, graph);
    if (is_sound && nn_is_one_of(nn_xml_attribute(graph.attributes, "type"), "custom"))
        is_sound = read_units(&save) && read_cages(&save);
    nn_deliver_if(reader, save.puzzle, is_sound && read_grids(&save) && replay_history(&save));
}

static nonet_status detect_ksudoku(const nonet_reader *reader, const void *state, struct nn_span text,
                                   size_t *start) {
    enum { LONGEST_OPENING = 128 };
    (void)reader;
    (void)state;
    *start = 0;
    if (*text.at != '<')
        return NONET_ESYNTAX;
    bool is_short = nn_length(text) < LONGEST_OPENING;
    text.end = is_short ? text.end : text.at + LONGEST_OPENING;
    if (nn_starts_with(text, "<?xml")) {
        nn_take_until(&text, ">");
        nn_skip(&text, NN_SPACES);
    }
    struct nn_span tag = nn_take_until(&text, ">\n");
    if (nn_starts_with(tag, "<ksudoku") || nn_starts_with(tag, "<!doctype ksudoku"))
        return NONET_OK;
    return is_short && tag.end == text.end ? NONET_MORE : NONET_ESYNTAX;
}

static nonet_status read_ksudoku(nonet_reader *reader, void *state) {
    (void)state;
    struct nn_input *input = reader->input;
    struct nn_span text = nn_unread(input);
    size_t length = nn_length(text) < NN_DOCUMENT_LIMIT ? nn_length(text) : NN_DOCUMENT_LIMIT;
    const char *closing = nn_find(nn_span_of(text.at + input->searched, length - input->searched), CLOSING_TAG);
    reader->start_line = text.line;
    if (closing) {
        read_save(reader, nn_up_to(text, closing));
        nn_consume(input, (size_t)(closing - text.at) + strlen(CLOSING_TAG));
    } else if (length == NN_DOCUMENT_LIMIT) {
        nn_give_up(reader, text, "this XML is past the limit of 16 MiB");
    } else if (input->finished) {
        nn_reject(reader, text, NONET_ESYNTAX, "this KSudoku save is cut short; expected " CLOSING_TAG);
        nn_stop_reading(reader);
    } else {
        input->searched = length > strlen(CLOSING_TAG) ? length - strlen(CLOSING_TAG) : 0;
        return NONET_MORE;
    }
    return NONET_END;
}

const struct nn_format nn_ksudoku_format = {
    .name = "ksudoku",
    .summary = "A saved game of KSudoku, with jigsaws, killers and samurais",
    .holds = NN_ENTRIES | NN_NOTES | NN_VARIANTS | NN_STORED_SOLUTION | NN_OVERLAPS,
    .document = {.detect = detect_ksudoku, .read = read_ksudoku},
};
