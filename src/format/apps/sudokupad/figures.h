/* What is drawn on a SudokuPad board, whichever list it came from and whichever program drew it. */
#ifndef NN_FORMAT_APPS_SUDOKUPAD_FIGURES_H
#define NN_FORMAT_APPS_SUDOKUPAD_FIGURES_H

#include "format/apps/sudokupad/colours.h"
#include "format/json/reading.h"

/* Lengths are in hundredths of a cell, and the puzzle's top left corner is the origin. SudokuPad itself gives
 * places in cells, and thicknesses and paths in pixels. */
enum { NN_SPAN = 100, NN_HALF_SPAN = NN_SPAN / 2, NN_PIXELS = 64 };

struct nn_pad_spot {
    int y, x;
};

enum nn_figure_kind { NN_CAGE_FIGURE, NN_SHAPE_FIGURE, NN_STROKE_FIGURE };

struct nn_pad_figure {
    enum nn_figure_kind kind;
    const struct nn_value *source;
    const char *list;  /* The key that it stands under. */
    nn_pad_colour ink; /* Of a stroke, or of a shape's outline. */
    nn_pad_colour fill;

    struct nn_pad_spot centre; /* Of the rectangle around it; for a cage, of its first cell. */
    int height, width;
    int angle; /* Clockwise, from 0 to 359. */
    bool is_round;
    struct nn_span text;

    struct nn_pad_spot *points; /* Of a stroke, or the middles of a cage's cells. */
    int point_count, thickness;
    bool has_head;

    bool is_read;                /* It shows a clue, or nothing at all. */
    const struct nn_rule *guess; /* The rule that it was taken for without a sure reason. */
};

struct nn_figures {
    struct nn_pad_figure *at;
    size_t count, capacity;
    nonet_place origin; /* Of the puzzle on the board, which may have a frame of cells. */
};

#define NN_FOR_EACH_FIGURE(figure, figures)                                                                    \
    for (struct nn_pad_figure *figure = (figures)->at,                                                         \
                              *figure##_end = figure ? figure + (figures)->count : NULL;                       \
         figure != figure##_end; figure++)

/* The keys of the lists that hold figures, then NULL. */
extern const char *const nn_figure_lists[];
/* The class of the figures that nonet draws. They only show clues that are also stated; see write.c. */
#define NN_OWN_CLASS "nonet"

/* Cages such as {"value": "title: ..."} are not figures. This is what comes before the colon, with the rest in
 * `text`; it is empty for any other cage. */
struct nn_span nn_remark_in_cage(const struct nn_value *cage, struct nn_span *text);
/* A pair such as [2, 3], in whole cells. */
bool nn_read_pair(const struct nn_value *value, nonet_place *place);

/* Set the origin first. */
bool nn_read_figures(const struct nn_json_reading *in, const struct nn_value *object,
                     struct nn_figures *figures);
/* For what a cell of the board shows, other than a given. */
bool nn_add_label(const struct nn_json_reading *in, struct nn_figures *figures, const struct nn_value *text,
                  nonet_place place);
void nn_figures_free(struct nn_figures *figures);

/* ---- Places ---- */

static inline int nn_floor_to_cell(int length) { return (length - (length < 0 ? NN_SPAN - 1 : 0)) / NN_SPAN; }
static inline nonet_place nn_place_under(struct nn_pad_spot spot) {
    return (nonet_place){nn_floor_to_cell(spot.y), nn_floor_to_cell(spot.x)};
}
static inline struct nn_pad_spot nn_spot_in(nonet_place place) {
    return (struct nn_pad_spot){place.row * NN_SPAN + NN_HALF_SPAN, place.column * NN_SPAN + NN_HALF_SPAN};
}
/* Along the axis on which it is greater. */
int nn_gap_between(struct nn_pad_spot a, struct nn_pad_spot b);
/* How far a coordinate is from the nearest grid line: NN_HALF_SPAN in the middle of a cell. */
int nn_gap_to_grid_line(int length);

#endif
