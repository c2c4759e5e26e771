/* Decides which outlines are puzzles, puts them in order, and warns of any that were left out. */
#include "vision/page.h"
#include "base/error.h"
#include "core/puzzle.h"
#include "vision/digits.h"
#include "vision/find.h"
#include "vision/patch.h"

#include <stdlib.h>

enum { LEAST_DIGITS = 8, MOST_HIDDEN = 12 };

static const char incomplete[] = "part of the grid is hidden, or outside the picture";
static const char unreadable[] = "the grid in the picture has too few digits that can be read";

struct reader {
    const struct nn_image *image;
    const nonet_puzzle *rules;
    struct nn_page *page;
    struct nn_network *network;
    nonet_solver *solver;
    struct nn_outlines outlines;
    struct nn_reading reading;
    float unread_pitch; /* Of the largest plain grid that was no puzzle. */
    bool took_boxes;
    const char *objection; /* Why the largest outline that was left out is no puzzle. */
};

/* ---- One outline ---- */

/* What a grid shows besides its digits. */
struct clues {
    nonet_puzzle *puzzle; /* Without digits. */
    bool make_a_puzzle;   /* They show that this is a Sudoku, however few its digits. */
};

static nonet_status read_clues(struct reader *reader, struct clues *clues) {
    return nn_empty_puzzle(&reader->reading, reader->rules, &clues->puzzle);
}

static bool share_unit(const nonet_puzzle *puzzle, int a, int b) {
    if (puzzle->cells[a].region == puzzle->cells[b].region && puzzle->cells[a].region != NONET_NO_REGION)
        return true;
    nonet_place first = nn_place_of(&puzzle->geometry, a), second = nn_place_of(&puzzle->geometry, b);
    return nn_is_one_grid(&puzzle->geometry) && (first.row == second.row || first.column == second.column);
}

/* Why the reading is not that of a Sudoku, or NULL. */
static const char *why_no_sudoku(const struct nn_reading *reading, const struct clues *clues, bool only_boxes) {
    int digits = 0, unclear = 0, hidden = 0, repeated = 0;
    for (int cell = 0; cell < reading->geometry.cell_count; cell++) {
        const struct nn_cell_reading *seen = &reading->cells[cell];
        bool repeats = false;
        for (int other = 0; other < cell; other++)
            repeats |= seen->digit && seen->digit == reading->cells[other].digit &&
                       share_unit(clues->puzzle, cell, other);
        bool is_clear = seen->strange < 0.5F && seen->chances[seen->digit] > 0.6F;
        digits += seen->digit && is_clear;
        repeated += seen->digit && is_clear && repeats;
        unclear += !is_clear;
        hidden += seen->hidden;
    }
    if (hidden > MOST_HIDDEN)
        return incomplete;
    if (!clues->make_a_puzzle && (digits < (only_boxes ? 17 : LEAST_DIGITS) || 2 * unclear > digits))
        return unreadable;
    return 4 * repeated > digits + 4 ? "the grid in the picture repeats too many digits to be a Sudoku" : NULL;
}

/* Beside a puzzle, a smaller grid may be yesterday's answer, and a faint one a stretch of text. */
static bool is_incidental(const struct reader *reader, const struct nn_outline *outline) {
    const struct nn_page *page = reader->page;
    if (!page->count)
        return false;
    if (nn_mesh_pitch(&outline->mesh) > 0.75F * nn_mesh_pitch(&page->grids->mesh))
        return outline->only_boxes && !reader->took_boxes;
    return outline->evidence < 0.7F || nn_inked_cells(reader->image, &outline->mesh) > 72;
}

static void leave_out(struct reader *reader, const struct nn_outline *outline, const char *objection) {
    const struct nn_mesh *mesh = &outline->mesh;
    /* Squared paper is full of empty grids. */
    if (objection != incomplete && outline->evidence > 0.9F && !reader->outlines.saw_larger_grid)
        reader->unread_pitch = nn_most(reader->unread_pitch, nn_mesh_pitch(mesh));
    if (objection == incomplete && !outline->only_boxes) {
        int cells = mesh->rows * mesh->columns - nn_cells_outside(reader->image, mesh);
        nn_add_fragment(&reader->outlines, (struct nn_fragment){nn_middle_of(mesh), cells});
    }
    if (!reader->objection && !outline->only_boxes)
        reader->objection = objection;
}

static nonet_status take_if_sudoku(struct reader *reader, const struct nn_outline *outline,
                                   const struct clues *clues) {
    const char *objection = why_no_sudoku(&reader->reading, clues, outline->only_boxes);
    if (objection) {
        leave_out(reader, outline, objection);
        return NONET_OK;
    }
    reader->took_boxes |= outline->only_boxes;
    return nn_make_grid(reader->solver, &reader->reading, clues->puzzle,
                        &reader->page->grids[reader->page->count++]);
}

static nonet_status read_outline(struct reader *reader, const struct nn_outline *outline) {
    if (is_incidental(reader, outline))
        return NONET_OK;
    if (nn_cells_outside(reader->image, &outline->mesh) > MOST_HIDDEN) {
        leave_out(reader, outline, incomplete);
        return NONET_OK;
    }
    struct clues clues = {0};
    nonet_status status = nn_read_digits(reader->network, reader->image, outline, &reader->reading);
    if (!status)
        status = read_clues(reader, &clues);
    if (!status)
        status = take_if_sudoku(reader, outline, &clues);
    nonet_puzzle_free(clues.puzzle);
    return status;
}

/* ---- The page ---- */

/* The largest first. Nine squares are more often a keypad than the boxes of a grid, so those come last. */
static int compare_outlines(const void *first, const void *second) {
    const struct nn_outline *a = first, *b = second;
    float gap = nn_mesh_pitch(&b->mesh) - nn_mesh_pitch(&a->mesh);
    return a->only_boxes != b->only_boxes ? a->only_boxes - b->only_boxes : (gap > 0) - (gap < 0);
}

/* In the frame of the grids themselves, so that it holds however the page is turned. */
static bool comes_before(const struct nn_mesh *a, const struct nn_mesh *b) {
    nn_spot across = (a->at[4][9] - a->at[4][0] + b->at[4][9] - b->at[4][0]) / 2;
    nn_spot down = (a->at[9][4] - a->at[0][4] + b->at[9][4] - b->at[0][4]) / 2;
    nn_spot way = b->at[4][4] - a->at[4][4];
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

/* Whether a piece of a grid lies outside all those that were read, and has cells of about their size. */
static bool is_stray(const struct reader *reader, const struct nn_frame *piece) {
    bool is_alike = false;
    for (size_t i = 0; i < reader->page->count; i++) {
        const struct nn_mesh *mesh = &reader->page->grids[i].mesh;
        if (nn_mesh_holds(mesh, piece->origin))
            return false;
        float ratio = nn_pitch(piece) / nn_mesh_pitch(mesh);
        is_alike |= ratio > 0.75F && ratio < 1.33F;
    }
    return is_alike;
}

/* A picture of one puzzle often takes in the edge of its neighbour, and nobody misses that. */
static bool saw_part_of_another(const struct reader *reader) {
    const struct nn_outlines *outlines = &reader->outlines;
    for (int i = 0; i < outlines->fragment_count; i++)
        if ((reader->page->count > 1 || outlines->fragments[i].cells > 81 / 2) &&
            is_stray(reader, &outlines->fragments[i].middle))
            return true;
    return false;
}

static nonet_status read_grids(struct reader *reader) {
    struct nn_page *page = reader->page;
    const struct nn_outlines *outlines = &reader->outlines;
    nonet_status status = nn_find_outlines(reader->image, &reader->outlines);
    if (status || !outlines->count)
        return status;
    page->grids = calloc((size_t)outlines->count, sizeof *page->grids);
    reader->network = nn_network_new(&nn_digit_design);
    status = page->grids && reader->network ? nonet_solver_new(NULL, &reader->solver, NULL) : NONET_ENOMEM;
    qsort(reader->outlines.items, (size_t)outlines->count, sizeof *outlines->items, compare_outlines);
    for (int i = 0; !status && i < outlines->count; i++)
        status = read_outline(reader, &outlines->items[i]);
    if (status)
        return status;
    bool missed_one = page->count && reader->unread_pitch > 0.75F * nn_mesh_pitch(&page->grids->mesh);
    sort_grids(page);
    if (missed_one)
        nn_warn_of_grid(page->grids, "another grid in the picture could not be read as a Sudoku");
    else if (saw_part_of_another(reader))
        nn_warn_of_grid(page->grids,
                        "another grid in the picture is cut off or partly hidden, and was left out");
    else if (page->count && outlines->gave_up)
        nn_warn_of_grid(page->grids, "the picture is too crowded to search in full; some grids may be missing");
    return NONET_OK;
}

static const char *why_none(const struct reader *reader) {
    if (reader->objection)
        return reader->objection;
    return reader->outlines.saw_larger_grid
               ? "the grid in the picture is larger than 9x9, the only size that is read"
               : "found no 9x9 grid in the picture";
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
    if (status)
        nn_fail(error, status, "%s", nonet_status_text(status));
    else if (!page->count)
        status =
            nn_fail(error, reader->objection || reader->outlines.saw_larger_grid ? NONET_ESYNTAX : NONET_END,
                    "%s", why_none(reader));
    nonet_solver_free(reader->solver);
    free(reader->network);
    free(reader);
    return status;
}

void nn_page_free(struct nn_page *page) {
    for (size_t i = 0; i < page->count; i++)
        nonet_puzzle_free(page->grids[i].puzzle);
    free(page->grids);
}
