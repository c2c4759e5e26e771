/* Draws the view. Without colour, brackets set digits apart; where they do not fit, one sign after the digit.
 *
 *     ┌─────┬─────┐     +------+------+     +-----+-----+
 *     │ 1 2 │ 3 4 │     |[1] 2 | 3 [4]|     | 1'2 | 3 4'|
 */
#include "terminal/view.h"
#include "core/rules/rule.h"
#include "support/clock.h"
#include "support/text.h"
#include "support/tty.h"
#include "terminal/grid.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { GAP = 2 };

#define FAINT PAINT("2")

static const struct {
    const char *paint;
    char before, after, alone;
    const char *meaning; /* NULL if it needs no key. */
} looks[LOOK_COUNT] = {
    [LOOK_PLAIN] = {PAINT("1"), ' ', ' ', ' ', NULL},
    [LOOK_FOUND] = {PAINT("36"), ' ', ' ', ' ', NULL},
    [LOOK_OPEN] = {PAINT("33"), ' ', ' ', ' ', NULL},
    [LOOK_GIVEN] = {PAINT("1"), '[', ']', '\'', "given"},
    [LOOK_ENTRY] = {PAINT("4;35"), '(', ')', '+', "entry"},
    [LOOK_DIFFERS] = {PAINT("30;43"), '*', '*', '*', "differs"},
    [LOOK_IN_DOUBT] = {PAINT("30;43"), '*', '*', '*', "in doubt"},
    [LOOK_SETTLES] = {PAINT("30;42"), '>', '<', '!', "would settle it"},
    [LOOK_CONFLICT] = {PAINT("1;37;41"), '*', '*', '*', "in conflict"},
    [LOOK_SUSPECT] = {PAINT("30;43"), '>', '<', '!', "may be wrong"},
    [LOOK_NOT_NEEDED] = {PAINT("30;43"), '*', '*', '*', "not needed"},
    [LOOK_HARD_TO_READ] = {PAINT("30;45"), '?', '?', '?', "hard to read"},
};

struct pen {
    struct view *view;
    const struct panel *panel; /* The one that is being drawn. */
    bool brackets;
    int cell_width, cell_lines; /* For the digits of a cell, without the signs around them. */
};

/* ---- Panels ---- */

struct panel panel_of_puzzle(const nonet_puzzle *puzzle) {
    struct panel panel = {.title = {"Puzzle"}};
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++) {
        panel.digits[cell] = (uint8_t)nn_placed(puzzle, cell);
        panel.looks[cell] = panel.digits[cell] && !puzzle->cells[cell].given ? LOOK_ENTRY : LOOK_PLAIN;
    }
    return panel;
}

struct panel panel_of_solution(const nonet_puzzle *puzzle, const uint8_t *solution, const char *title) {
    struct panel panel = panel_of_puzzle(puzzle);
    snprintf(panel.title.text, sizeof panel.title.text, "%s", title);
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++) {
        if (panel.looks[cell] == LOOK_PLAIN)
            panel.looks[cell] = panel.digits[cell] ? LOOK_GIVEN : LOOK_FOUND;
        panel.digits[cell] = solution[cell];
    }
    return panel;
}

/* ---- Drawing ---- */

static struct grid grid_of(const struct pen *pen) {
    struct grid grid = grid_new(pen->view->puzzle, pen->cell_width + (pen->brackets ? 2 : 1), pen->cell_lines);
    grid.has_unicode = pen->view->has_unicode;
    grid.indent = pen->brackets ? 0 : 1;
    grid.spaces_rows = pen->cell_lines > 1;
    return grid;
}

static int panel_width(const struct pen *pen) {
    struct grid grid = grid_of(pen);
    return grid_width(&grid);
}

static struct pen pen_for(struct view *view) {
    struct pen pen = {.view = view, .brackets = !view->has_color, .cell_width = 1, .cell_lines = 1};
    if (panel_width(&pen) > view->width)
        pen.brackets = false;
    return pen;
}

static void paint(const struct view *view, const char *codes) {
    if (view->has_color)
        put(view->out, codes);
}

/* The symbols of a set that fall on one line of its cell. Returns how many there are. */
static int spell_line(const struct pen *pen, nn_digits digits, int line, char *word) {
    int length = 0;
    for (int index = 0; digits; digits &= digits - 1, index++)
        if (index / pen->cell_width == line)
            word[length++] = pen->view->puzzle->symbols[nn_lowest_digit(digits) - 1];
    word[length] = '\0';
    return length;
}

/* What a command has to say about a cell comes before a doubt about its reading. */
static enum look look_of(const struct pen *pen, int cell) {
    enum look look = pen->panel->looks[cell];
    bool is_doubtful = pen->view->hard_to_read && pen->view->hard_to_read[cell];
    return is_doubtful && look <= LOOK_ENTRY ? LOOK_HARD_TO_READ : look;
}

static nn_digits digits_of(const struct panel *panel, int cell) {
    if (panel->sets)
        return panel->sets[cell];
    return panel->digits[cell] ? nn_digit(panel->digits[cell]) : 0;
}

static void draw_cell(const void *context, const struct grid_piece *piece) {
    const struct pen *pen = context;
    struct view *view = pen->view;
    nn_digits digits = digits_of(pen->panel, piece->cell);
    char word[NONET_MAX_SIZE + 1];
    int length = spell_line(pen, digits, piece->line, word);
    enum look look = piece->line && !length ? LOOK_PLAIN : look_of(pen, piece->cell);
    view->looks_drawn |= 1U << look;

    if (pen->brackets)
        nn_put_char(view->out, looks[look].before);
    paint(view, digits || look != LOOK_PLAIN ? looks[look].paint : FAINT);
    put(view->out, digits ? word : view->has_unicode ? "·" : ".");
    paint(view, PAINT(""));
    if (pen->brackets)
        nn_put_char(view->out, looks[look].after);
    else
        nn_put_char(view->out, view->has_color ? ' ' : looks[look].alone);
    nn_put_repeated(view->out, ' ', pen->cell_width - (digits ? length : 1));
}

static void draw_side_by_side(struct pen *pen, const struct panel *panels, int count) {
    struct nn_text *out = pen->view->out;
    struct grid grid = grid_of(pen);
    if (*panels->title.text) {
        for (int i = 0; i + 1 < count; i++)
            nn_put_format(out, "%-*s%*s", grid_width(&grid), panels[i].title.text, GAP, "");
        nn_put_format(out, "%s\n", panels[count - 1].title.text);
    }
    for (int y = 0; y < grid_height(&grid); y++) {
        for (int i = 0; i < count; i++) {
            pen->panel = &panels[i];
            nn_put_repeated(out, ' ', i ? GAP : 0);
            grid_put_line(out, pen->view->has_color, &grid, y, draw_cell, pen);
        }
        grid_end_line(out);
    }
}

void view_panels(struct view *view, const struct panel *panels, int count) {
    struct pen pen = pen_for(view);
    int across = (view->width + GAP) / (panel_width(&pen) + GAP);
    if (across < 1)
        across = 1;
    /* A short row comes first, which keeps two solutions together below their puzzle. */
    int first = (count - 1) % across + 1;
    draw_side_by_side(&pen, panels, first);
    for (; first < count; first += across)
        draw_side_by_side(&pen, panels + first, across);
}

void view_candidates(struct view *view, const nn_digits *candidates) {
    struct pen pen = pen_for(view);
    struct panel panel = panel_of_solution(view->puzzle, (const uint8_t[NN_MAX_CELLS]){0}, "");
    panel.sets = candidates;
    int most = 1;
    for (int cell = 0; cell < nn_cell_count(view->puzzle); cell++) {
        int count = nn_digit_count(candidates[cell]);
        most = count > most ? count : most;
        if (count > 1)
            panel.looks[cell] = LOOK_OPEN;
    }
    for (pen.cell_width = most; pen.cell_width > 1 && panel_width(&pen) > view->width;) {
        pen.cell_lines++;
        pen.cell_width = (most + pen.cell_lines - 1) / pen.cell_lines;
    }
    draw_side_by_side(&pen, &panel, 1);
}

static void draw_key(struct view *view) {
    bool brackets = pen_for(view).brackets;
    size_t start = view->out->length;
    for (enum look look = 0; look < LOOK_COUNT; look++) {
        if (!(view->looks_drawn >> look & 1) || !looks[look].meaning)
            continue;
        put_painted(view->out, view->has_color, FAINT, view->out->length == start ? "Key: " : "  ");
        if (view->has_color)
            put_painted(view->out, true, looks[look].paint, looks[look].meaning);
        else if (brackets)
            nn_put_format(view->out, "%c%s%c", looks[look].before, looks[look].meaning, looks[look].after);
        else
            nn_put_format(view->out, "%s%c", looks[look].meaning, looks[look].alone);
    }
    put(view->out, view->out->length == start ? "" : "\n");
}

/* ---- Words ---- */

void view_heading(struct view *view) {
    paint(view, FAINT);
    const char *title = view->title;
    nn_put_printable(view->out, title ? title : view->source);
    if (!title)
        nn_put_format(view->out, ":%" PRIu64, view->line);
    if (view->page)
        nn_put_format(view->out, ", page %d", view->page);
    if (!nn_is_one_grid(&view->puzzle->geometry))
        nn_put_format(view->out, ", %d grids", view->puzzle->geometry.grid_count);
    put(view->out, nn_has_jigsaw_regions(view->puzzle) ? ", jigsaw" : "");
    const struct nn_rule *rule;
    for (size_t i = 0; (rule = nn_rule_at(i)); i++) {
        int uses = 0;
        for (size_t clue = 0; clue < view->puzzle->clue_count; clue++)
            uses += view->puzzle->clues[clue].rule == rule;
        if (uses)
            nn_put_format(view->out, ", %s", rule->name);
        if (uses && !nn_is_grid_rule(rule))
            nn_put_format(view->out, " (%d)", uses);
    }
    paint(view, PAINT(""));
    put(view->out, "\n");
}

void view_puzzle(struct view *view) {
    struct panel panel = panel_of_puzzle(view->puzzle);
    panel.title = (struct phrase){""};
    view_heading(view);
    view_panels(view, &panel, 1);
}

void view_conclusion(struct view *view, enum verdict verdict, const char *headline, const char *detail) {
    draw_key(view);
    if (verdict <= VERDICT_SOLVED)
        paint(view, PAINT("1;32"));
    else if (verdict != VERDICT_WITHHELD)
        paint(view, verdict == VERDICT_MULTIPLE ? PAINT("1;33") : PAINT("1;31"));
    put(view->out, headline);
    paint(view, PAINT(""));
    if (view->started > 0)
        nn_put_format(view->out, " (%s)", duration_phrase(seconds_now() - view->started).text);
    put(view->out, ".\n");
    if (detail && *detail)
        put_wrapped(view->out, detail, view->width - 1);
}
