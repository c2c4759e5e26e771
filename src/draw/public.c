/* The public calls that draw. */
#include "base/sized.h"
#include "core/public_step.h"
#include "draw/svg.h"

#include <stdlib.h>

/* A step that has only a place, on a grid that has only the player's digits. */
struct nudge {
    struct nn_position position;
    struct nn_step step;
    struct nn_figure figure;
    int32_t cells[NN_MAX_CELLS];
};

/* The cells that could take the digits of the step's first effect, before the step. */
static int find_places(const struct nn_step *step, const struct nn_position *after, int32_t *cells) {
    nn_digits digits = step->effects[0].digits;
    bool was_place[NN_MAX_CELLS] = {0};
    for (int i = 0; i < step->effect_count; i++)
        was_place[step->effects[i].cell] |= (step->effects[i].digits & digits) != 0;
    int count = 0;
    for (int cell = 0; cell < nn_cell_count(after->puzzle); cell++)
        if (was_place[cell] || (!after->digits[cell] && after->candidates[cell] & digits))
            cells[count++] = cell;
    return count;
}

static void reduce_to_nudge(struct nn_puzzle_scene *scene, struct nudge *nudge) {
    const struct nn_position *after = scene->position;
    const struct nn_figure *figure = scene->step->figure;
    *nudge = (struct nudge){.position = {.puzzle = after->puzzle, .model = after->model},
                            .step = {.reason = scene->step->reason, .text = scene->step->nudge}};
    nudge->step.cells = nudge->cells;
    nudge->step.figure = &nudge->figure;
    if (figure && figure->focus_cell) {
        nudge->cells[nudge->step.cell_count++] = *figure->focus_cell;
    } else if (figure && figure->unit_count) {
        nudge->figure.units = figure->units;
        nudge->figure.unit_count =
            figure->focus_unit_count < figure->unit_count ? figure->focus_unit_count : figure->unit_count;
    } else if (figure && figure->clue_count) {
        nudge->figure.clues = figure->clues;
        nudge->figure.clue_count = 1;
    } else if (scene->step->effect_count) {
        nudge->step.cell_count = find_places(scene->step, after, nudge->cells);
    }
    scene->position = &nudge->position;
    scene->step = &nudge->step;
    scene->omits_sentence |= !nudge->step.text;
}

static nonet_status draw_as_asked(const nonet_puzzle *puzzle, const nonet_draw_options *options,
                                  struct nn_drawing *drawing) {
    struct nn_puzzle_scene scene = {.puzzle = puzzle,
                                    .digits = options->digits,
                                    .candidates = options->candidates,
                                    .omits_sentence = options->omits_sentence,
                                    .omits_candidates = options->omits_candidates,
                                    .has_coordinates = options->has_coordinates,
                                    .has_region_numbers = options->has_region_numbers};
    struct nudge nudge;
    if (options->step) {
        scene.step = options->step->source->step;
        scene.position = options->step->source->after;
        if (options->only_nudge)
            reduce_to_nudge(&scene, &nudge);
    }
    return nn_draw(&scene, drawing);
}

static bool is_theme(nonet_theme theme) { return (unsigned)theme < NN_THEME_COUNT; }

static nonet_status check_options(const nonet_puzzle *puzzle, const nonet_draw_options *options,
                                  nonet_error *error) {
    if (!is_theme(options->theme))
        return nn_fail(error, NONET_EINVAL, "there is no theme %d", (int)options->theme);
    if (options->step)
        return NONET_OK;
    for (int cell = 0; options->digits && cell < nn_cell_count(puzzle); cell++)
        if (options->digits[cell] > puzzle->geometry.digits)
            return nn_fail(error, NONET_EINVAL, "the digit for %s is %d; the highest is %d",
                           nn_name_cell(&puzzle->geometry, cell).text, options->digits[cell],
                           puzzle->geometry.digits);
    return nn_check_regions(puzzle, error);
}

/* Ends a text with a NUL and gives its bytes away, or frees them and gives NULL. */
static char *hand_over(struct nn_text *text) {
    nn_put_char(text, '\0');
    if (!text->out_of_memory)
        return text->bytes;
    nn_text_free(text);
    return NULL;
}

nonet_status nonet_draw(const nonet_puzzle *puzzle, const nonet_draw_options *options, char **svg,
                        char **caption, nonet_error *error) {
    *svg = NULL;
    if (caption)
        *caption = NULL;
    if (nn_lacks_size(options))
        return nn_fail(error, NONET_EINVAL, NN_LACKS_SIZE);
    nonet_draw_options chosen;
    nn_import(&chosen, sizeof chosen, options);
    nonet_status status = check_options(puzzle, &chosen, error);
    if (status)
        return status;
    struct nn_drawing drawing;
    if (draw_as_asked(puzzle, &chosen, &drawing))
        return nn_out_of_memory(error);

    char *words = NULL;
    if (caption) {
        words = drawing.caption ? drawing.caption : calloc(1, 1);
        drawing.caption = NULL;
    }
    if (words || !caption) {
        struct nn_text text = {0};
        nn_put_drawing(&text, &drawing, chosen.theme);
        *svg = hand_over(&text);
    }
    nn_drawing_free(&drawing);
    if (!*svg) {
        free(words);
        return nn_out_of_memory(error);
    }
    if (caption)
        *caption = words;
    return NONET_OK;
}

nonet_status nonet_theme_css(nonet_theme theme, char **css) {
    *css = NULL;
    if (!is_theme(theme))
        return NONET_EINVAL;
    struct nn_text text = {0};
    nn_put_svg_theme(&text, theme);
    *css = hand_over(&text);
    return *css ? NONET_OK : NONET_ENOMEM;
}
