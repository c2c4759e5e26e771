/* Decides which outlines are puzzles, puts them in order, and warns of any that were left out. */
#include "vision/page.h"
#include "base/error.h"
#include "core/extras.h"
#include "core/puzzle.h"
#include "vision/boxes.h"
#include "vision/clue_warnings.h"
#include "vision/digits.h"
#include "vision/find.h"
#include "vision/glare.h"
#include "vision/left_out.h"
#include "vision/looks.h"
#include "vision/patch.h"

#include <stdlib.h>

static const char incomplete[] = "part of the grid is hidden, or outside the picture";
static const char unreadable[] = "the grid in the picture has too few digits that can be read";
static const char unread_clues[] = "the grid in the picture has too few digits, and clues that are not read";
static const char overlaps[] = "the grids in the picture overlap in a way that is not read; give them as text";
static const char repeats[] = "the grid in the picture repeats too many digits to be a Sudoku";
static const char open_boxes[] = "the picture shows no boxes, and the answer depends on their shape";

struct reader {
    const struct nn_image *image;
    const nonet_puzzle *rules;
    struct nn_page *page;
    struct nn_network *networks[NN_DIGIT_NETWORKS];
    nonet_solver *solver;
    struct nn_outlines outlines;
    struct nn_reading reading;
    bool boxes_are_open; /* Of that reading: see nn_guess_boxes. */
    bool is_photo;       /* By the grids that were read. */
    bool took_boxes;
    const char *objection; /* Why the largest outline that was left out is no puzzle. */
};

/* ---- One outline ---- */

static int most_hidden(const struct nn_outline *outline) { return outline->geometry.cell_count * 4 / 27; }

/* Why the reading is not that of a Sudoku, or NULL. */
static const char *why_no_sudoku(const struct nn_reading *reading, const struct nn_clues *clues,
                                 const struct nn_outline *outline) {
    int digits = 0, unclear = 0, hidden = 0, repeated = nn_repeated_digits(reading, clues->puzzle);
    for (const struct nn_cell_reading *seen = reading->cells;
         seen < reading->cells + reading->geometry.cell_count; seen++) {
        digits += seen->digit && nn_is_clear(seen);
        unclear += !nn_is_clear(seen);
        hidden += seen->hidden;
    }
    if (hidden > most_hidden(outline))
        return incomplete;
    if (4 * repeated > digits + 4)
        return repeats;
    if (clues->make_a_puzzle)
        return NULL;
    /* With fewer, two digits that do not show could change places. */
    int least = outline->only_boxes ? 17 : reading->geometry.digits - 1;
    if (digits < least || 2 * unclear > digits)
        return clues->unread.name && outline->shows_boxes ? unread_clues : unreadable;
    bool has_boxes = nn_default_box_rows(reading->geometry.digits) > 1;
    bool is_tidy =
        has_boxes && 6 * digits >= reading->geometry.cell_count && 12 * (unclear + repeated) <= digits;
    return nn_may_be_table(outline) && !is_tidy && !nn_has_jigsaw_regions(clues->puzzle) ? unreadable : NULL;
}

static float width_of(const struct nn_mesh *mesh) { return nn_mesh_pitch(mesh) * (float)mesh->columns; }

static bool is_in_a_grid(const struct nn_page *page, nn_spot point) {
    for (size_t i = 0; i < page->count; i++)
        if (nn_mesh_holds(&page->grids[i].mesh, point))
            return true;
    return false;
}

static bool is_small(const struct nn_page *page, const struct nn_outline *outline) {
    return page->count && width_of(&outline->mesh) <= 0.75F * width_of(&page->grids->mesh);
}

/* Beside a puzzle, a smaller grid that has ink in so many ninths of its cells is yesterday's answer. */
static bool is_old_answer(const struct reader *reader, const struct nn_outline *outline, int ninths) {
    const struct nn_mesh *mesh = &outline->mesh;
    return is_small(reader->page, outline) &&
           9 * nn_inked_cells(reader->image, mesh) > ninths * mesh->rows * mesh->columns;
}

/* Beside a puzzle, a small and faint grid may be a stretch of text, and nine squares a keypad. */
static bool is_too_vague(const struct reader *reader, const struct nn_outline *outline) {
    if (is_small(reader->page, outline))
        return outline->evidence < 0.7F;
    return reader->page->count && outline->only_boxes && !reader->took_boxes;
}

static struct nn_fragment fragment_of(const struct reader *reader, const struct nn_outline *outline,
                                      bool is_whole) {
    bool is_plain = !nn_may_be_table(outline) && outline->evidence > 0.9F;
    return (struct nn_fragment){.middle = nn_middle_of(&outline->mesh),
                                .rows = outline->mesh.rows,
                                .columns = outline->mesh.columns,
                                .cells =
                                    outline->geometry.cell_count - nn_cells_outside(reader->image, outline),
                                .has_boxes = !outline->only_boxes && (outline->shows_boxes || is_plain),
                                .is_whole = is_whole};
}

/* The objection is NULL for an outline that is too vague to have been read. */
static void leave_out(struct reader *reader, const struct nn_outline *outline, const char *objection) {
    bool is_grid = !nn_may_be_table(outline) && !outline->only_boxes;
    if (objection && is_grid && (!reader->objection || reader->objection == overlaps))
        reader->objection = objection;
    bool is_squared_paper = reader->outlines.saw_larger_grid && !outline->shows_boxes;
    bool is_keypad = outline->only_boxes && reader->page->count < 2;
    if (!is_squared_paper && !is_keypad && !is_old_answer(reader, outline, 6))
        nn_add_fragment(&reader->outlines, fragment_of(reader, outline, objection != incomplete));
}

/* The caller's boxes go before the picture's lines, and those before the digits. */
static nonet_status choose_boxes(struct reader *reader, const struct nn_outline *outline) {
    reader->boxes_are_open = false;
    if (nn_rules_fit(reader->rules, &reader->reading))
        reader->reading.geometry = reader->rules->geometry;
    else if (nn_may_be_table(outline))
        return nn_guess_boxes(reader->solver, &reader->reading, &reader->boxes_are_open);
    return NONET_OK;
}

static nonet_status take_if_sudoku(struct reader *reader, const struct nn_outline *outline,
                                   struct nn_clues *clues) {
    const char *objection = why_no_sudoku(&reader->reading, clues, outline);
    if (objection) {
        leave_out(reader, outline, objection);
        return NONET_OK;
    }
    reader->took_boxes |= outline->only_boxes;
    nn_measure_looks(reader->image, clues->puzzle->clue_count, &reader->reading);
    reader->is_photo |= reader->reading.is_photo;
    nn_find_glare(reader->image, &reader->reading);
    struct nn_grid *grid = &reader->page->grids[reader->page->count++];
    nonet_status status = nn_make_grid(reader->solver, &reader->reading, clues->puzzle, grid);
    if (status)
        return status;
    nn_notice_faint_clues(reader->image, reader->rules, &reader->reading, grid->puzzle, clues);
    status = nn_warn_of_clues(clues, grid);
    if (status || !reader->boxes_are_open || nn_has_jigsaw_regions(grid->puzzle))
        return status;
    nn_warn_of_grid(grid, open_boxes);
    return nn_add_unread(grid->puzzle, NONET_UNREAD_DIGIT, true, "%s", open_boxes);
}

static nonet_status read_outline(struct reader *reader, const struct nn_outline *outline) {
    if (is_in_a_grid(reader->page, nn_mesh_centre(&outline->mesh)) || is_old_answer(reader, outline, 8))
        return NONET_OK;
    if (is_too_vague(reader, outline)) {
        leave_out(reader, outline, NULL);
        return NONET_OK;
    }
    if (outline->is_part || nn_cells_outside(reader->image, outline) > most_hidden(outline)) {
        leave_out(reader, outline, outline->is_part ? overlaps : incomplete);
        return NONET_OK;
    }
    struct nn_clues clues = {0};
    nonet_status status = nn_read_digits(reader->networks, reader->image, outline, &reader->reading);
    if (!status)
        status = choose_boxes(reader, outline);
    if (!status)
        status = nn_read_clues(reader->solver, reader->image, reader->rules, &reader->reading, &clues);
    if (!status)
        status = take_if_sudoku(reader, outline, &clues);
    nonet_puzzle_free(clues.puzzle);
    if (status != NONET_EUNSUPPORTED)
        return status;
    leave_out(reader, outline, "the rules that were given do not suit the size of the grid in the picture");
    return NONET_OK;
}

/* ---- The page ---- */

/* Nine squares are more often a keypad than the boxes of a grid, and other squares without boxes a table. */
static int unlikeliness(const struct nn_outline *outline) {
    return outline->only_boxes ? 2 : nn_may_be_table(outline);
}

/* The likeliest kind first, and of those the largest. */
static int compare_outlines(const void *first, const void *second) {
    const struct nn_outline *a = first, *b = second;
    float gap = width_of(&b->mesh) - width_of(&a->mesh);
    return unlikeliness(a) != unlikeliness(b) ? unlikeliness(a) - unlikeliness(b) : (gap > 0) - (gap < 0);
}

/* In the frame of the grids themselves, so that it holds however the page is turned. */
static bool comes_before(const struct nn_mesh *a, const struct nn_mesh *b) {
    struct nn_frame first = nn_middle_of(a), second = nn_middle_of(b);
    nn_spot across = (first.across * (float)a->columns + second.across * (float)b->columns) / 2;
    nn_spot down = (first.down * (float)a->rows + second.down * (float)b->rows) / 2;
    nn_spot way = nn_mesh_centre(b) - nn_mesh_centre(a);
    float area = nn_cross(across, down), lower = nn_cross(across, way) / area;
    return fabsf(lower) > 0.5F ? lower > 0 : nn_cross(way, down) / area > 0;
}

static void sort_grids(struct nn_page *page) {
    for (size_t i = 1; i < page->count; i++) {
        struct nn_grid grid = page->grids[i];
        size_t place = i;
        for (; place && comes_before(&grid.mesh, &page->grids[place - 1].mesh); place--)
            page->grids[place] = page->grids[place - 1];
        page->grids[place] = grid;
    }
}

/* Otherwise it is illegible, or too large. */
static bool is_cut_off(const struct nn_fragment *fragment) {
    bool is_square =
        fragment->rows == fragment->columns && fragment->cells == fragment->rows * fragment->columns;
    return !fragment->is_whole && !is_square && fragment->rows <= NN_LARGEST_GRID &&
           fragment->columns <= NN_LARGEST_GRID;
}

static void tell_of_left_out(struct reader *reader) {
    struct nn_page *page = reader->page;
    const struct nn_fragment *missed =
        nn_find_left_out(&reader->outlines, page->grids, page->count, reader->is_photo);
    if (!page->count) {
        if (missed && !reader->objection && !reader->outlines.saw_larger_grid)
            reader->objection = is_cut_off(missed) ? incomplete : unreadable;
    } else if (missed && is_cut_off(missed)) {
        nn_warn_of_grid(page->grids,
                        "another grid in the picture is cut off or partly hidden, and was left out");
    } else if (missed) {
        nn_warn_of_grid(page->grids, "another grid in the picture could not be read as a Sudoku");
    } else if (reader->outlines.gave_up) {
        nn_warn_of_grid(page->grids, "the picture is too crowded to search in full; some grids may be missing");
    }
}

static nonet_status read_grids(struct reader *reader) {
    struct nn_page *page = reader->page;
    const struct nn_outlines *outlines = &reader->outlines;
    nonet_status status = nn_find_outlines(reader->image, &reader->outlines);
    if (status || !outlines->count)
        return status;
    page->grids = calloc((size_t)outlines->count, sizeof *page->grids);
    status = page->grids ? nonet_solver_new(NULL, &reader->solver, NULL) : NONET_ENOMEM;
    qsort(reader->outlines.items, (size_t)outlines->count, sizeof *outlines->items, compare_outlines);
    for (int i = 0; !status && i < outlines->count; i++)
        status = read_outline(reader, &outlines->items[i]);
    if (!status)
        sort_grids(page);
    return status;
}

static const char *why_none(const struct reader *reader) {
    if (reader->objection)
        return reader->objection;
    return reader->outlines.saw_larger_grid
               ? "the grid in the picture has a size that is not read; those are 4, 6, 8, 9, 10, 12 and 16"
               : "found no Sudoku grid in the picture";
}

nonet_status nn_read_page(const struct nn_image *image, const nonet_puzzle *rules, struct nn_page *page,
                          nonet_error *error) {
    struct reader *reader = calloc(1, sizeof *reader);
    if (!reader)
        return nn_out_of_memory(error);
    reader->image = image;
    reader->rules = rules;
    reader->page = page;
    nonet_status status = read_grids(reader);
    if (!status)
        tell_of_left_out(reader);
    if (status)
        nn_fail(error, status, "%s", nonet_status_text(status));
    else if (!page->count)
        status =
            nn_fail(error, reader->objection || reader->outlines.saw_larger_grid ? NONET_ESYNTAX : NONET_END,
                    "%s", why_none(reader));
    nonet_solver_free(reader->solver);
    free(reader->networks[NN_CLASSIC]);
    free(reader->networks[NN_GENERAL]);
    free(reader);
    return status;
}

void nn_page_free(struct nn_page *page) {
    for (size_t i = 0; i < page->count; i++)
        nonet_puzzle_free(page->grids[i].puzzle);
    free(page->grids);
}
