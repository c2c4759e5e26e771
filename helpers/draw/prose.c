/* The pages with which a section begins. The contents need their number before they are painted, so the same
 * code runs twice. */
#include "prose.h"
#include "grids.h"
#include "layout.h"
#include "page.h"

#include <math.h>

struct cursor {
    struct book *book;
    bool paints;
    uint64_t page;
    double used; /* Of the page's body. */
};

static struct area room_left(const struct cursor *cursor) {
    struct area room = body_area(cursor->book, cursor->page);
    room.y += cursor->used;
    room.height -= cursor->used;
    return room;
}

static void turn_page(struct cursor *cursor) {
    if (cursor->paints)
        end_page(cursor->book, cursor->page, "");
    cursor->page++;
    cursor->used = 0;
}

static void set_paragraph(struct cursor *cursor, const char *words, struct setting setting) {
    setting.measure = room_left(cursor).width;
    struct type type = set_type(&cursor->book->painter, words, setting);
    for (double from = 0; from < type.height;) {
        struct area room = room_left(cursor);
        double to = end_of_lines(type, from, room.height);
        if (to == from && cursor->used == 0) /* No page has room for this line. */
            to = type.height;
        if (cursor->paints)
            paint_lines(&cursor->book->painter, type, from, to, room.x, room.y);
        cursor->used += to - from;
        if (to < type.height)
            turn_page(cursor);
        from = to;
    }
    cursor->used += 0.8 * setting.size;
    g_object_unref(type.layout);
}

static void set_text(struct cursor *cursor, const char *text) {
    char **paragraphs = g_strsplit(text, "\n", -1);
    for (char **words = paragraphs; *words; words++)
        if (**words)
            set_paragraph(cursor, *words, (struct setting){type_size(cursor->book, 1.25), .leading = 0.2});
    g_strfreev(paragraphs);
}

/* As in "Use the digits 1-9, A-C." */
static void set_symbols(struct cursor *cursor, const char *symbols) {
    GString *words = g_string_new(say(&cursor->book->phrases, "Use the digits"));
    for (const char *first = symbols, *last; *first; first = last + 1) {
        for (last = first; last[1] == *last + 1;)
            last++;
        g_string_append_printf(words, "%s %c", first == symbols ? "" : ",", *first);
        if (last != first)
            g_string_append_printf(words, EN_DASH "%c", *last);
    }
    set_text(cursor, g_string_append_c(words, '.')->str);
    g_string_free(words, TRUE);
}

static void set_rules(struct cursor *cursor, const struct section *section) {
    const struct phrases *phrases = &cursor->book->phrases;
    set_text(cursor,
             say(phrases, section->has_shapes
                              ? "Fill in the grid so that every row, column and box has each shape once."
                              : "Fill in the grid so that every row, column and area with a thick border "
                                "has each digit once."));
    if (*section->symbols && !section->has_shapes)
        set_symbols(cursor, section->symbols);
    set_text(cursor, section->rules ? section->rules : say(phrases, "Further rules stand under each puzzle."));
}

/* Under the text if it is legible there, and else on the next page. It is left out if even that is too small.
 */
static void set_example(struct cursor *cursor, const struct section *section) {
    struct book *book = cursor->book;
    const struct run *run = &section->runs[ROLE_EXAMPLE];
    rewind_run(run);
    struct sheet sheet = next_sheet(section, run);
    const struct nn_drawing *drawing = &sheet.drawing;
    struct area body = body_area(book, cursor->page);
    struct type caption = caption_in(book, drawing, body);
    double largest = scale_in(book, drawing, body, room_for(caption)), least = least_scale(book, drawing, true);
    double around = label_height(book, body) + room_for(caption), units = drawing->bottom - drawing->top;
    bool fits = largest >= least;
    cursor->used += book->space;
    if (fits && room_left(cursor).height < around + units * fmax(least, 0.45 * largest))
        turn_page(cursor);
    struct area slot = room_left(cursor);
    slot.height = fmin(slot.height, around + units * fmax(least, (drawing->columns > 9 ? 1 : 0.75) * largest));
    if (fits && cursor->paints) {
        paint_sheet(book, &sheet, say(&book->phrases, "Example"), caption, slot, room_for(caption));
        return;
    }
    g_object_unref(caption.layout);
    nn_drawing_free(&sheet.drawing);
}

uint64_t set_prose(struct book *book, const struct section *section, bool paints) {
    bool has_puzzles = section->runs[ROLE_PUZZLE].count > 0;
    bool has_rules = has_puzzles && section->request.has_opener;
    if (has_puzzles && !has_rules && !*section->text)
        return section->first_page;
    struct cursor cursor = {book, paints, .page = section->first_page};
    if (*section->title)
        set_paragraph(&cursor, section->title, (struct setting){type_size(book, 2.6), .weight = 700});
    set_text(&cursor, section->text);
    if (has_rules)
        set_rules(&cursor, section);
    if (has_rules && section->runs[ROLE_EXAMPLE].count)
        set_example(&cursor, section);
    turn_page(&cursor);
    return cursor.page;
}
