/* A whole drawing: the grid, the step, the clues, and what the cells hold. */
#include "draw/draw.h"
#include "core/marks.h"
#include "core/model.h"
#include "core/rules/descriptor.h"
#include "draw/clues.h"
#include "draw/grid.h"
#include "draw/places.h"
#include "draw/step.h"

#include <stdlib.h>

enum { DIGIT_SIZE = 62, CAGED_DIGIT_SIZE = 54 };

static void fill_marks(struct nn_canvas *canvas, bool takes_candidates) {
    const nonet_puzzle *puzzle = canvas->puzzle;
    struct nn_model model;
    if (nn_model_build(puzzle, &model)) {
        canvas->out_of_memory = true;
        return;
    }
    if (takes_candidates)
        nn_find_shown_candidates(puzzle, &model, canvas->marks);
    nn_find_shown_notes(puzzle, &model, canvas->notes);
    nn_model_free(&model);
}

static void fill_cells(struct nn_canvas *canvas, const struct nn_puzzle_scene *scene) {
    const nonet_puzzle *puzzle = canvas->puzzle;
    for (int cell = 0; cell < nn_cell_count(puzzle); cell++) {
        int digit = nn_placed(puzzle, cell);
        canvas->digits[cell] = (uint8_t)(!digit && scene->digits ? scene->digits[cell] : digit);
        if (scene->candidates)
            canvas->marks[cell] = scene->candidates[cell];
    }
    if (nn_has_notes(puzzle) || (!scene->candidates && nn_has_any_marks(puzzle)))
        fill_marks(canvas, !scene->candidates);
}

static enum nn_part part_of_digit(const struct nn_canvas *canvas, const struct nn_puzzle_scene *scene,
                                  int cell) {
    if (canvas->placed[cell])
        return NN_PLACED;
    if (canvas->removed[cell])
        return NN_REMOVED;
    if (nn_placed(canvas->puzzle, cell))
        return canvas->puzzle->cells[cell].given ? NN_GIVEN : NN_ENTRY;
    return scene->position && scene->position->guessed[cell] ? NN_GUESSED : NN_FOUND;
}

static enum nn_part part_of_mark(const struct nn_canvas *canvas, int cell, nn_digits mark) {
    if (canvas->removed[cell] & mark)
        return NN_REMOVED;
    if (canvas->placed[cell] & mark)
        return NN_PLACED;
    if (canvas->highlighted[cell] & mark)
        return NN_HIGHLIGHTED;
    return canvas->marks[cell] & mark ? NN_CANDIDATE : NN_NOTE;
}

static void paint_cell(struct nn_canvas *canvas, const struct nn_puzzle_scene *scene, int cell) {
    if (canvas->digits[cell]) {
        enum nn_part part = part_of_digit(canvas, scene, cell);
        struct nn_xy centre = nn_shifted(nn_centre_of(canvas, cell), 0, canvas->has_cages ? 4 : 0);
        nn_paint_digit(canvas, part, centre, canvas->has_cages ? CAGED_DIGIT_SIZE : DIGIT_SIZE, cell,
                       canvas->digits[cell]);
        if (part == NN_GUESSED)
            nn_paint_line(canvas, NN_SIGN, nn_shifted(centre, -18, 32), nn_shifted(centre, 18, 32));
        return;
    }
    nn_digits marks = canvas->marks[cell] ? canvas->marks[cell] : canvas->notes[cell];
    marks |= canvas->highlighted[cell] | canvas->removed[cell] | canvas->placed[cell];
    for (marks &= nn_all_digits(canvas->puzzle->geometry.digits); marks; marks &= marks - 1) {
        int digit = nn_lowest_digit(marks);
        nn_paint_digit(canvas, part_of_mark(canvas, cell, nn_digit(digit)), nn_spot_of(canvas, cell, digit),
                       1.6F * nn_spot_radius(canvas), cell, digit);
    }
}

static bool has_cages(const nonet_puzzle *puzzle) {
    for (size_t i = 0; i < puzzle->clue_count; i++)
        if (puzzle->clues[i].rule->depiction.sign == NN_SHOW_CAGE ||
            puzzle->clues[i].rule->depiction.sign == NN_SHOW_CAGE_WITH_LINE)
            return true;
    return false;
}

static void paint_scene(struct nn_canvas *canvas, const struct nn_puzzle_scene *scene) {
    canvas->has_cages = has_cages(canvas->puzzle);
    canvas->sum_size = scene->has_large_sums ? NN_LARGE_SUM_SIZE : NN_SUM_SIZE;
    nn_paint_grid(canvas);
    fill_cells(canvas, scene);
    if (scene->step)
        nn_paint_step(canvas, scene);
    nn_explain_grid(canvas);
    if (scene->has_region_numbers || scene->has_coordinates || scene->step)
        nn_number_regions(canvas);
    nn_paint_clues(canvas);
    for (int cell = 0; cell < nn_cell_count(canvas->puzzle); cell++)
        paint_cell(canvas, scene, cell);
    if (scene->has_coordinates)
        nn_paint_coordinates(canvas);
}

nonet_status nn_draw(const struct nn_puzzle_scene *scene, struct nn_drawing *drawing) {
    *drawing = (struct nn_drawing){0};
    struct nn_puzzle_scene whole = *scene;
    if (scene->position) {
        whole.puzzle = scene->position->puzzle;
        whole.digits = scene->position->digits;
        whole.candidates =
            scene->position->keeps_candidates && !scene->omits_candidates ? scene->position->candidates : NULL;
    }
    struct nn_canvas *canvas = calloc(1, sizeof *canvas);
    if (!canvas)
        return NONET_ENOMEM;
    canvas->puzzle = whole.puzzle;
    paint_scene(canvas, &whole);
    nonet_status status = nn_finish_canvas(canvas, drawing);
    free(canvas);
    return status;
}
