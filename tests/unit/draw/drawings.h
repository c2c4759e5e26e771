/* Making a drawing, and looking into it. */
#ifndef NONET_TESTS_DRAWINGS_H
#define NONET_TESTS_DRAWINGS_H

#include "support/support.h"

#include "base/array.h"
#include "draw/svg.h"

#include <math.h>
#include <string.h>

#define LIST(...) (const int[]){__VA_ARGS__}, COUNT_OF(((const int[]){__VA_ARGS__}))

static inline struct nn_drawing drawn(struct nn_puzzle_scene scene) {
    struct nn_drawing drawing;
    assert_ok(nn_draw(&scene, &drawing));
    return drawing;
}

static inline int count_of(const struct nn_drawing *drawing, enum nn_part part) {
    int count = 0;
    for (size_t i = 0; i < drawing->element_count; i++)
        count += drawing->elements[i].part == part;
    return count;
}

static inline const struct nn_element *first_of(const struct nn_drawing *drawing, enum nn_part part) {
    assert_true(count_of(drawing, part));
    const struct nn_element *element = drawing->elements;
    while (element->part != part)
        element++;
    return element;
}

/* The part in which a cell shows a digit, or NN_PAPER. */
static inline enum nn_part part_of(const struct nn_drawing *drawing, int cell, int digit) {
    for (size_t i = 0; i < drawing->element_count; i++)
        if (drawing->elements[i].digit == digit && drawing->elements[i].cell == cell)
            return drawing->elements[i].part;
    return NN_PAPER;
}

static inline bool says(const struct nn_drawing *drawing, const char *words) {
    return drawing->caption && strstr(drawing->caption, words);
}

static inline void check_points(struct nn_drawing drawing, enum nn_part part, const int *expected,
                                size_t count) {
    const struct nn_element *element = first_of(&drawing, part);
    assert_int_equal(2 * element->point_count, count);
    for (size_t i = 0; i < count / 2; i++) {
        assert_int_equal(lroundf(drawing.points[element->first_point + i].x), expected[2 * i]);
        assert_int_equal(lroundf(drawing.points[element->first_point + i].y), expected[2 * i + 1]);
    }
    nn_drawing_free(&drawing);
}

#endif
