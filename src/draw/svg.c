/* A drawing as SVG.
 *
 * Each part is a group with its name as the class, and with its colours in attributes, which any rule of a
 * style sheet overrides. There are no ids and no <style>, so that a page may hold many pictures. */
#include "draw/svg.h"
#include "core/rules/rule.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* To a tenth of a unit, and whatever the locale. */
static void put_length(struct nn_text *text, const char *before, float length) {
    long tenths = lroundf(length * 10);
    nn_put_format(text, "%s%s%ld", before, tenths < 0 ? "-" : "", labs(tenths) / 10);
    if (tenths % 10)
        nn_put_format(text, ".%ld", labs(tenths) % 10);
}

static void put_escaped(struct nn_text *text, const char *words, const char *end) {
    while (words < end) {
        size_t length = nn_printable_length(words);
        if (!length)
            nn_put_char(text, '?');
        else if (strchr("<>&", *words))
            nn_put_format(text, "&#%d;", *words);
        else
            nn_put_bytes(text, words, length);
        words += length ? length : 1;
    }
}

/* ---- Elements ---- */

static void open_group(struct nn_text *text, const struct nn_style *style, nonet_theme theme) {
    nn_put_format(text, "<g class=\"%s\"", style->name);
    if (style->fill)
        nn_put_format(text, " fill=\"#%06x\"", (unsigned)style->fill[theme]);
    if (style->stroke)
        nn_put_format(text, " stroke=\"#%06x\" stroke-width=\"%d\"", (unsigned)style->stroke[theme],
                      style->width);
    if (style->dash)
        nn_put_format(text, " stroke-dasharray=\"%d %d\"", style->dash, style->gap);
    if (style->is_round)
        nn_put(text, " stroke-linecap=\"round\" stroke-linejoin=\"round\"");
    else if (style->stroke && !style->dash)
        nn_put(text, " stroke-linecap=\"square\"");
    if (style->weight)
        nn_put_format(text, " font-weight=\"%d\"", style->weight);
    if (style->clearness)
        nn_put_format(text, " fill-opacity=\".%02d\" stroke-opacity=\".%02d\"", 100 - style->clearness,
                      100 - style->clearness);
    nn_put(text, ">\n");
}

static void put_path(struct nn_text *text, const struct nn_element *element, const struct nn_point *points) {
    nn_put(text, "<path d=\"");
    for (uint32_t i = 0; i < element->point_count; i++) {
        const char *onwards = element->form == NN_CURVE && i == 1 ? "Q" : " ";
        put_length(text, points[i].starts ? "M" : onwards, points[i].x);
        put_length(text, ",", points[i].y);
        if (element->form == NN_LOOPS && (i + 1 == element->point_count || points[i + 1].starts))
            nn_put_char(text, 'Z');
    }
    nn_put(text,
           element->form != NN_LOOPS && nn_style_of_element(element).fill ? "\" fill=\"none\"/>\n" : "\"/>\n");
}

static void put_slab(struct nn_text *text, const struct nn_point *corners, float radius) {
    put_length(text, "<rect x=\"", corners[0].x);
    put_length(text, "\" y=\"", corners[0].y);
    put_length(text, "\" width=\"", corners[1].x - corners[0].x);
    put_length(text, "\" height=\"", corners[1].y - corners[0].y);
    if (radius > 0)
        put_length(text, "\" rx=\"", radius);
    nn_put(text, "\"/>\n");
}

static void put_text(struct nn_text *text, const struct nn_element *element, const struct nn_point *point) {
    put_length(text, "<text x=\"", point->x);
    put_length(text, "\" y=\"", point->y);
    put_length(text, "\" font-size=\"", element->size);
    if (element->digit)
        nn_put_format(text, "\" data-cell=\"%d\" data-digit=\"%d", element->cell, element->digit);
    nn_put(text, "\">");
    put_escaped(text, element->text, element->text + strlen(element->text));
    nn_put(text, "</text>\n");
}

static void put_elements(struct nn_text *text, const struct nn_drawing *drawing, nonet_theme theme) {
    for (size_t i = 0; i < drawing->element_count; i++) {
        const struct nn_element *element = &drawing->elements[i];
        const struct nn_point *points = drawing->points + element->first_point;
        if (!i || !nn_look_alike(element - 1, element)) {
            struct nn_style style = nn_style_of_element(element);
            open_group(text, &style, theme);
        }
        if (element->form == NN_TEXT)
            put_text(text, element, points);
        else if (element->form == NN_SLAB)
            put_slab(text, points, element->size);
        else
            put_path(text, element, points);
        if (i + 1 == drawing->element_count || !nn_look_alike(element, element + 1))
            nn_put(text, "</g>\n");
    }
}

/* ---- The caption ---- */

/* SVG does not break lines, and the font is the viewer's, so widths are generous guesses. */
static int hundredths_of_em(const char *character) {
    if (nn_printable_length(character) > 2)
        return 100;
    if (strchr(" .,:;'()fijlrtI", *character))
        return 35;
    return strchr("mwMW=", *character) ? 92 : 64;
}

/* Where the line that starts here ends: at a newline, at a space, or inside a word that fills the line. */
static const char *end_of_line(const struct nn_drawing *drawing, const char *line) {
    int room = 100 * (drawing->right - drawing->left) / nn_caption_size(drawing);
    const char *at = line, *space = NULL;
    for (; *at != '\n'; at += nn_printable_length(at) ? nn_printable_length(at) : 1) {
        space = *at == ' ' ? at : space;
        room -= hundredths_of_em(at);
        if (room < 0)
            return space ? space : at;
    }
    return at;
}

/* Returns where it ends. Without `text`, it only measures. */
static int put_caption(struct nn_text *text, const struct nn_drawing *drawing) {
    int size = nn_caption_size(drawing), y = drawing->bottom + size / 2;
    for (const char *line = drawing->caption; *line;) {
        const char *end = end_of_line(drawing, line);
        y += size * 4 / 3;
        if (text) {
            nn_put_format(text, "<text x=\"%d\" y=\"%d\" font-size=\"%d\" text-anchor=\"start\">",
                          drawing->left, y, size);
            put_escaped(text, line, end);
            nn_put(text, "</text>\n");
        }
        y += *end == '\n' ? size / 4 : 0;
        line = end + (*end == '\n' || *end == ' ');
    }
    return y;
}

/* ---- The picture ---- */

void nn_put_drawing(struct nn_text *text, const struct nn_drawing *drawing, nonet_theme theme) {
    int left = drawing->left - NN_PICTURE_MARGIN, top = drawing->top - NN_PICTURE_MARGIN;
    int width = drawing->right + NN_PICTURE_MARGIN - left;
    int height = (drawing->caption ? put_caption(NULL, drawing) : drawing->bottom) + NN_PICTURE_MARGIN - top;
    nn_put_format(
        text,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"nonet\" viewBox=\"%d %d %d %d\" width=\"%d\" "
        "height=\"%d\" data-size=\"%d\" font-family=\"" NN_FONTS "\" text-anchor=\"middle\" "
        "fill=\"none\">\n",
        left, top, width, height, width / 2, height / 2, drawing->digits);
    open_group(text, nn_style_of(NN_PAPER), theme);
    put_slab(text, (const struct nn_point[]){{.x = left, .y = top}, {.x = left + width, .y = top + height}}, 0);
    nn_put(text, "</g>\n");
    put_elements(text, drawing, theme);
    if (drawing->caption) {
        open_group(text, nn_style_of(NN_CAPTION), theme);
        put_caption(text, drawing);
        nn_put(text, "</g>\n");
    }
    nn_put(text, "</svg>\n");
}

void nn_put_svg(struct nn_text *text, const struct nn_puzzle_scene *scene) {
    struct nn_drawing drawing;
    if (nn_draw(scene, &drawing))
        text->out_of_memory = true;
    else
        nn_put_drawing(text, &drawing, NONET_LIGHT);
    nn_drawing_free(&drawing);
}

static void put_css_rule(struct nn_text *text, struct nn_style style, nonet_theme theme) {
    nn_put_format(text, ".nonet .%s {", style.name);
    if (style.fill)
        nn_put_format(text, " fill: #%06x;", (unsigned)style.fill[theme]);
    if (style.stroke)
        nn_put_format(text, " stroke: #%06x;", (unsigned)style.stroke[theme]);
    nn_put(text, " }\n");
}

void nn_put_svg_theme(struct nn_text *text, nonet_theme theme) {
    for (enum nn_part part = 0; part < NN_PART_COUNT; part++)
        if (part != NN_COLOURED_LINE)
            put_css_rule(text, *nn_style_of(part), theme);
    for (size_t i = 0; nn_rule_at(i); i++)
        if (nn_rule_at(i)->depiction.sign == NN_SHOW_COLOURED_LINE)
            put_css_rule(text, nn_style_of_line(&nn_rule_at(i)->depiction), theme);
}
