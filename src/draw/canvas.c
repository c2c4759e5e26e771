/* The strokes, shapes and words that all painters use. */
#include "draw/canvas.h"
#include "base/array.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

/* The height of a digit, in ems. */
static const float digit_height = 0.72F;

float nn_distance(struct nn_xy from, struct nn_xy to) { return hypotf(to.x - from.x, to.y - from.y); }

struct nn_xy nn_towards(struct nn_xy from, struct nn_xy to, float along, float aside) {
    float distance = fmaxf(nn_distance(from, to), 0.01F);
    float x = (to.x - from.x) / distance, y = (to.y - from.y) / distance;
    return nn_shifted(from, x * along - y * aside, y * along + x * aside);
}

/* Like nn_grow, but NULL from the first failure on. */
static void *grown(struct nn_canvas *canvas, void *items, size_t *capacity, size_t needed, size_t size) {
    items = canvas->out_of_memory ? NULL : nn_grow(items, capacity, needed, size);
    canvas->out_of_memory = !items;
    return items;
}

static void add_element(struct nn_canvas *canvas, struct nn_element element) {
    struct nn_drawing *drawing = &canvas->drawing;
    struct nn_element *elements =
        grown(canvas, drawing->elements, &canvas->element_capacity, drawing->element_count + 1, sizeof element);
    if (!elements)
        return;
    element.first_point = (uint32_t)drawing->point_count;
    drawing->elements = elements;
    elements[drawing->element_count++] = element;
}

static void add_point(struct nn_canvas *canvas, struct nn_xy point, bool starts) {
    struct nn_drawing *drawing = &canvas->drawing;
    struct nn_point *points =
        grown(canvas, drawing->points, &canvas->point_capacity, drawing->point_count + 1, sizeof *points);
    if (!points)
        return;
    drawing->points = points;
    points[drawing->point_count++] = (struct nn_point){point.x, point.y, starts};
    drawing->elements[drawing->element_count - 1].point_count++;
}

void nn_begin(struct nn_canvas *canvas, enum nn_part part, enum nn_form form) {
    add_element(canvas, (struct nn_element){.part = part, .form = form});
}

void nn_begin_coloured_line(struct nn_canvas *canvas, int rule_index) {
    add_element(canvas,
                (struct nn_element){.part = NN_COLOURED_LINE, .form = NN_STROKES, .rule = (int16_t)rule_index});
}

void nn_move_to(struct nn_canvas *canvas, struct nn_xy point) { add_point(canvas, point, true); }
void nn_line_to(struct nn_canvas *canvas, struct nn_xy point) { add_point(canvas, point, false); }

void nn_paint_line(struct nn_canvas *canvas, enum nn_part part, struct nn_xy from, struct nn_xy to) {
    nn_begin(canvas, part, NN_STROKES);
    nn_move_to(canvas, from);
    nn_line_to(canvas, to);
}

void nn_paint_head(struct nn_canvas *canvas, enum nn_part part, enum nn_form form, struct nn_xy from,
                   struct nn_xy tip, float length) {
    float spread = length * (form == NN_LOOPS ? 0.45F : 0.8F);
    nn_begin(canvas, part, form);
    nn_move_to(canvas, nn_towards(tip, from, length, spread));
    nn_line_to(canvas, tip);
    nn_line_to(canvas, nn_towards(tip, from, length, -spread));
}

void nn_paint_slab(struct nn_canvas *canvas, enum nn_part part, struct nn_xy first, struct nn_xy last,
                   float reach, float radius) {
    add_element(canvas, (struct nn_element){.part = part, .form = NN_SLAB, .size = radius});
    nn_move_to(canvas, nn_shifted(first, -reach, -reach));
    nn_line_to(canvas, nn_shifted(last, reach, reach));
}

void nn_paint_disc(struct nn_canvas *canvas, enum nn_part part, struct nn_xy centre, float radius) {
    nn_paint_slab(canvas, part, centre, centre, radius, radius);
}

void nn_paint_diamond(struct nn_canvas *canvas, enum nn_part part, struct nn_xy centre, float reach) {
    nn_begin(canvas, part, NN_LOOPS);
    nn_move_to(canvas, nn_shifted(centre, 0, -reach));
    nn_line_to(canvas, nn_shifted(centre, reach, 0));
    nn_line_to(canvas, nn_shifted(centre, 0, reach));
    nn_line_to(canvas, nn_shifted(centre, -reach, 0));
}

static void add_text(struct nn_canvas *canvas, struct nn_element element, struct nn_xy centre) {
    element.form = NN_TEXT;
    add_element(canvas, element);
    nn_move_to(canvas, nn_shifted(centre, 0, element.size * digit_height / 2));
}

void nn_paint_text(struct nn_canvas *canvas, enum nn_part part, struct nn_xy centre, float size,
                   const char *text) {
    struct nn_element element = {.part = part, .size = size};
    strncat(element.text, text, sizeof element.text - 1);
    add_text(canvas, element, centre);
}

void nn_paint_number(struct nn_canvas *canvas, enum nn_part part, struct nn_xy centre, float size, int number) {
    struct nn_element element = {.part = part, .size = size};
    snprintf(element.text, sizeof element.text, "%d", number);
    add_text(canvas, element, centre);
}

void nn_paint_digit(struct nn_canvas *canvas, enum nn_part part, struct nn_xy centre, float size, int cell,
                    int digit) {
    struct nn_element element = {.part = part, .size = size, .cell = (int16_t)cell, .digit = (int16_t)digit};
    element.text[0] = canvas->puzzle->symbols[digit - 1];
    add_text(canvas, element, centre);
}

void nn_say_cells(struct nn_canvas *canvas, const int *cells, int count) {
    for (int i = 0; i < count; i++)
        nn_put_format(&canvas->caption, "%s%s", i ? " " : "",
                      nn_name_cell(&canvas->puzzle->geometry, cells[i]).text);
}

nonet_status nn_finish_canvas(struct nn_canvas *canvas, struct nn_drawing *drawing) {
    *drawing = canvas->drawing;
    drawing->caption_length = canvas->caption.length;
    if (drawing->caption_length)
        nn_put_char(&canvas->caption, '\0');
    drawing->caption = canvas->caption.bytes;
    if (canvas->out_of_memory || canvas->caption.out_of_memory) {
        nn_drawing_free(drawing);
        return NONET_ENOMEM;
    }
    nn_stack_elements(drawing);
    return NONET_OK;
}
