/* The parts that a drawing is made of, and the look of each. */
#ifndef NN_DRAW_PARTS_H
#define NN_DRAW_PARTS_H

#include "core/rules/depiction.h"
#include <nonet/draw.h>

/* From the bottom of the picture to the top. */
enum nn_part {
    NN_PAPER,
    NN_SHADE,
    NN_CLONE,
    NN_COLUMN_INDEXER,
    NN_ROW_INDEXER,
    NN_SHADE_EDGE,
    NN_PATTERN_UNIT,
    NN_PATTERN_CELL,
    NN_PLACED_CELL,
    NN_PARITY,
    NN_THERMOMETER,
    NN_COLOURED_LINE, /* Each rule's descriptor gives its own look. */
    NN_SLOW_CORE,
    NN_DIAGONAL,
    NN_CELL_LINE,
    NN_BETWEEN,
    NN_DASHED_LINE,
    NN_ARROW,
    NN_CAGE,
    NN_REGION_TAB,
    NN_BORDER,
    NN_REGION_NUMBER,
    NN_BACKING,
    NN_CIRCLE,
    NN_WHITE_DOT,
    NN_BLACK_DOT,
    NN_SIGN,
    NN_LABEL,
    NN_WHITE_DOT_LABEL,
    NN_BLACK_DOT_LABEL,
    NN_HIGHLIGHT,
    NN_SECOND_HIGHLIGHT,
    NN_FIN_HIGHLIGHT,
    NN_PLACED_RING,
    NN_STRONG_LINK,
    NN_WEAK_LINK,
    NN_LINK_HEAD,
    NN_GIVEN,
    NN_ENTRY,
    NN_FOUND,
    NN_GUESSED,
    NN_PLACED,
    NN_CANDIDATE,
    NN_NOTE,
    NN_HIGHLIGHTED,
    NN_REMOVED,
    NN_STRIKE,
    NN_COORDINATE,
    NN_CAPTION,
    NN_SEEN_LINE, /* From here on, what was read in a picture. */
    NN_SEEN_BORDER,
    NN_SEEN_CAGE,
    NN_SEEN_SUM,
    NN_SEEN_GIVEN,
    NN_SEEN_ENTRY,
    NN_SEEN_DOUBT,
    NN_SEEN_DIGIT,
    NN_PART_COUNT
};

enum { NN_THEME_COUNT = NONET_PRINT + 1 };

struct nn_style {
    const char *name;              /* Stable: a class in SVG. */
    const uint32_t *fill, *stroke; /* 0xRRGGBB for each theme, or NULL for none. Text takes the fill. */
    int width, dash, gap;          /* Of the stroke, which is solid if `dash` is 0. */
    bool is_round;                 /* Its ends and joints; else they are square, and dashes are cut flush. */
    int weight;                    /* Of text, as in CSS; 0 for the usual. */
    int clearness;                 /* How much of what lies below shows through, in per cent. */
};

/* For any part but NN_COLOURED_LINE. */
const struct nn_style *nn_style_of(enum nn_part part);
/* For a rule that is shown as a coloured line. */
struct nn_style nn_style_of_line(const struct nn_depiction *line);

/* In order of preference. Their digits are equally high, which is what centres them in a cell. */
#define NN_FONTS "Inter, Helvetica, Arial, DejaVu Sans, sans-serif"

#endif
