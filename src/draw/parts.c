/* The look of each part of a drawing. */
#include "draw/parts.h"

#include <assert.h>

typedef const uint32_t ink[NN_THEME_COUNT];

/* clang-format off */
/*                    light     dark      print */
static ink paper  = {0xffffff, 0x16181d, 0xffffff};
static ink black  = {0x16181d, 0xe9ebef, 0x000000};
static ink slate  = {0x555b66, 0xa9afba, 0x404040};
static ink grey   = {0x8d939e, 0x6c727e, 0x707070};
static ink steel  = {0xaeb3bc, 0x5b616d, 0xa6a6a6};
static ink silver = {0xcdd0d6, 0x474c57, 0xcccccc};
static ink mist   = {0xe7e9ed, 0x2b2f37, 0xe6e6e6};
static ink pen    = {0x1c5bc4, 0x82b1ff, 0x262626};
static ink violet = {0x7b3fb8, 0xc7a2f5, 0x7b3fb8};
static ink green  = {0x14753a, 0x6fdc96, 0x14753a};
static ink lime   = {0x00c85a, 0x00c85a, 0x00c85a};
static ink red    = {0xcf2030, 0xff8089, 0xcf2030};
static ink amber  = {0xb35c00, 0xf2b25c, 0xb35c00};

/* A rule names these two, so no theme may swap them. */
static ink true_white = {0xffffff, 0xffffff, 0xffffff};
static ink true_black = {0x16181d, 0x000000, 0x000000};

/* Digits stay legible on these. */
static ink pale_blue   = {0xb3d7f7, 0x27507a, 0xb3d7f7};
static ink pale_green  = {0xa5e3ad, 0x23603a, 0xa5e3ad};
static ink pale_purple = {0xe6bdf2, 0x613a78, 0xe6bdf2};
static ink pale_orange = {0xffcf9e, 0x794a1c, 0xffcf9e};
static ink pale_red    = {0xf9c0c0, 0x74323a, 0xf9c0c0};
static ink pale_yellow = {0xfbe88f, 0x5c501b, 0xfbe88f};

static const struct nn_style styles[NN_PART_COUNT] = {
    [NN_PAPER]            = {"paper",            .fill = paper},
    [NN_SHADE]            = {"shade",            .fill = mist},
    [NN_CLONE]            = {"clone",            .fill = pale_yellow},
    [NN_COLUMN_INDEXER]   = {"column-indexer",   .fill = pale_red},
    [NN_ROW_INDEXER]      = {"row-indexer",      .fill = pale_blue},
    [NN_SHADE_EDGE]       = {"shade-edge",       .stroke = grey, .width = 2},
    [NN_PATTERN_UNIT]     = {"pattern-unit",     .fill = pale_blue, .clearness = 62},
    [NN_PATTERN_CELL]     = {"pattern-cell",     .fill = pale_yellow, .stroke = amber, .width = 3, .clearness = 45},
    [NN_PLACED_CELL]      = {"placed-cell",      .fill = pale_green, .clearness = 45},
    [NN_PARITY]           = {"parity",           .fill = silver},
    [NN_THERMOMETER]      = {"thermometer",      .fill = silver, .stroke = silver, .width = 30, .is_round = true},
    [NN_SLOW_CORE]        = {"slow-core",        .stroke = paper, .width = 8, .dash = 1, .gap = 19, .is_round = true},
    [NN_DIAGONAL]         = {"diagonal",         .stroke = steel, .width = 4, .is_round = true},
    [NN_CELL_LINE]        = {"cell-line",        .stroke = grey, .width = 2},
    [NN_BETWEEN]          = {"between",          .stroke = steel, .width = 6, .is_round = true},
    [NN_DASHED_LINE]      = {"dashed-line",      .stroke = steel, .width = 6, .dash = 12, .gap = 8},
    [NN_ARROW]            = {"arrow",            .stroke = grey, .width = 4, .is_round = true},
    [NN_CAGE]             = {"cage",             .stroke = slate, .width = 2, .dash = 7, .gap = 5},
    [NN_REGION_TAB]       = {"region-tab",       .fill = slate},
    [NN_BORDER]           = {"border",           .stroke = black, .width = 8},
    [NN_REGION_NUMBER]    = {"region-number",    .fill = paper, .weight = 600},
    [NN_BACKING]          = {"backing",          .fill = paper},
    [NN_CIRCLE]           = {"circle",           .fill = paper, .stroke = black, .width = 3},
    [NN_WHITE_DOT]        = {"white-dot",        .fill = true_white, .stroke = true_black, .width = 3},
    [NN_BLACK_DOT]        = {"black-dot",        .fill = true_black, .stroke = true_white, .width = 2},
    [NN_SIGN]             = {"sign",             .stroke = black, .width = 3, .is_round = true},
    [NN_LABEL]            = {"label",            .fill = black, .weight = 500},
    [NN_WHITE_DOT_LABEL]  = {"white-dot-label",  .fill = true_black, .weight = 500},
    [NN_BLACK_DOT_LABEL]  = {"dot-label",        .fill = true_white, .weight = 600},
    [NN_HIGHLIGHT]        = {"highlight",        .fill = pale_blue, .stroke = pen, .width = 2},
    [NN_SECOND_HIGHLIGHT] = {"second-highlight", .fill = pale_orange, .stroke = amber, .width = 2},
    [NN_FIN_HIGHLIGHT]    = {"fin-highlight",    .fill = pale_purple, .stroke = violet, .width = 2},
    [NN_PLACED_RING]      = {"placed-ring",      .stroke = green, .width = 4},
    [NN_STRONG_LINK]      = {"strong-link",      .stroke = violet, .width = 4, .is_round = true, .clearness = 15},
    [NN_WEAK_LINK]        = {"weak-link",        .stroke = violet, .width = 3, .dash = 6, .gap = 5, .clearness = 15},
    [NN_LINK_HEAD]        = {"link-head",        .fill = violet},
    [NN_GIVEN]            = {"given",            .fill = black, .weight = 600},
    [NN_ENTRY]            = {"entry",            .fill = pen},
    [NN_FOUND]            = {"found",            .fill = pen, .weight = 300},
    [NN_GUESSED]          = {"guessed",          .fill = amber, .weight = 300},
    [NN_PLACED]           = {"placed",           .fill = green, .weight = 700},
    [NN_CANDIDATE]        = {"candidate",        .fill = slate},
    [NN_NOTE]             = {"note",             .fill = pen},
    [NN_HIGHLIGHTED]      = {"highlighted",      .fill = black, .weight = 600},
    [NN_REMOVED]          = {"removed",          .fill = red, .weight = 600},
    [NN_STRIKE]           = {"strike",           .stroke = red, .width = 2, .is_round = true},
    [NN_COORDINATE]       = {"coordinate",       .fill = slate},
    [NN_CAPTION]          = {"caption",          .fill = black},
    [NN_SEEN_LINE]        = {"seen-line",        .stroke = lime, .width = 2, .is_round = true},
    [NN_SEEN_BORDER]      = {"seen-border",      .stroke = lime, .width = 5, .is_round = true},
    [NN_SEEN_CAGE]        = {"seen-cage",        .stroke = violet, .width = 4, .is_round = true},
    [NN_SEEN_SUM]         = {"seen-sum",         .fill = violet},
    [NN_SEEN_GIVEN]       = {"seen-given",       .fill = green},
    [NN_SEEN_ENTRY]       = {"seen-entry",       .fill = pen},
    [NN_SEEN_DOUBT]       = {"seen-doubt",       .fill = red},
    [NN_SEEN_DIGIT]       = {"seen-digit",       .fill = paper, .weight = 600},
};
/* clang-format on */

const struct nn_style *nn_style_of(enum nn_part part) {
    assert(part != NN_COLOURED_LINE);
    return &styles[part];
}

struct nn_style nn_style_of_line(const struct nn_depiction *line) {
    static_assert(sizeof line->inks == sizeof(ink), "a line has an ink for each theme");
    assert(line->sign == NN_SHOW_COLOURED_LINE);
    return (struct nn_style){line->class_name, .stroke = line->inks, .width = line->width, .is_round = true};
}
