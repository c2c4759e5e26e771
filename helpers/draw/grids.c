/* Pages of puzzles or answers. Only one page's sheets are in memory at a time. */
#include "grids.h"
#include "layout.h"
#include "page.h"
#include "shapes.h"

#include <inttypes.h>
#include <math.h>

static void drop_small_print(struct nn_drawing *drawing) {
    size_t kept = 0;
    for (size_t i = 0; i < drawing->element_count; i++)
        if (!is_small_print(&drawing->elements[i]))
            drawing->elements[kept++] = drawing->elements[i];
    drawing->element_count = kept;
}

static void paint_grid(struct book *book, const struct sheet *sheet, double x, double y, double scale) {
    cairo_t *cairo = book->painter.cairo;
    cairo_save(cairo);
    cairo_translate(cairo, x, y);
    cairo_scale(cairo, scale, scale);
    cairo_translate(cairo, -sheet->drawing.left, -sheet->drawing.top);
    (sheet->has_shapes ? paint_with_shapes : paint_drawing)(&book->painter, &sheet->drawing);
    cairo_restore(cairo);
}

void paint_sheet(struct book *book, struct sheet *sheet, const char *label, struct type caption,
                 struct area slot, double reserved) {
    struct nn_drawing *drawing = &sheet->drawing;
    double least = least_scale(book, drawing, true);
    if (scale_in(book, drawing, slot, reserved) < least) /* Legible matters more than level. */
        reserved = room_for(caption);
    double scale = scale_in(book, drawing, slot, reserved);
    if (scale < least && sheet->role == ROLE_ANSWER)
        drop_small_print(drawing);
    double width = scale * (drawing->right - drawing->left), height = scale * (drawing->bottom - drawing->top);
    double size = label_size(book, slot), room = slot.height - label_height(book, slot) - reserved;
    double x = slot.x + (slot.width - width) / 2, y = slot.y + label_height(book, slot) + 0.4 * (room - height);

    paint_pair(book, (struct area){.x = x, .y = y - 0.55 * size, .width = width}, label,
               (struct setting){.size = size, .weight = 700}, say(&book->phrases, sheet->remark),
               fmax(0.78 * size, book->least_type));
    paint_grid(book, sheet, x, y, scale);
    paint_type(&book->painter, caption, NN_CAPTION, fmin(x, slot.x + (slot.width - caption.width) / 2),
               y + height + room_for(caption) - caption.height);
    nn_drawing_free(drawing);
}

static void paint_sheets(struct book *book, const struct section *section, const struct run *run,
                         struct grid_page grids, uint64_t page) {
    struct sheet sheets[MOST_PER_PAGE];
    struct type captions[MOST_PER_PAGE];
    struct area slots[MOST_PER_PAGE];
    bool has_captions = false;
    for (int i = 0; i < grids.count; i++) {
        sheets[i] = next_sheet(section, run);
        has_captions |= sheets[i].drawing.caption_length > 0;
    }
    double reserved = 0;
    for (int i = 0; i < grids.count; i++) {
        slots[i] = slot_of(book, grids.arrangement, has_captions, page, i);
        captions[i] = caption_in(book, &sheets[i].drawing, slots[i]);
        reserved = fmax(reserved, room_for(captions[i]));
    }
    for (int i = 0; i < grids.count; i++) {
        char *label = g_strdup_printf("%" PRIu64 "%s%s", section->first_number + grids.first + (uint64_t)i,
                                      *sheets[i].credit ? "  " : "", sheets[i].credit);
        paint_sheet(book, &sheets[i], label, captions[i], slots[i], reserved);
        g_free(label);
    }
}

/* Such as "Puzzles 5-8". The caller frees it. */
static char *name_range(const struct book *book, const char *one, const char *many, uint64_t first,
                        uint64_t last) {
    if (first == last)
        return g_strdup_printf("%s %" PRIu64, say(&book->phrases, one), first);
    return g_strdup_printf("%s %" PRIu64 EN_DASH "%" PRIu64, say(&book->phrases, many), first, last);
}

static char *way_to_answers(const struct book *book, const struct run *answers, uint64_t first, uint64_t last) {
    return name_range(book, first == last ? "Answer on page" : "Answers on page", "Answers on pages",
                      page_of_sheet(answers, first), page_of_sheet(answers, last));
}

void paint_run(struct book *book, const struct section *section, const struct run *run) {
    const struct run *answers = &section->runs[ROLE_ANSWER];
    rewind_run(run);
    for (guint i = 0; i < run->pages->len; i++) {
        struct grid_page grids = g_array_index(run->pages, struct grid_page, i);
        uint64_t page = run->first_page + i, last = grids.first + (uint64_t)grids.count - 1;
        char *range =
            name_range(book, run == answers ? "Answer" : "Puzzle", run == answers ? "Answers" : "Puzzles",
                       section->first_number + grids.first, section->first_number + last);
        char *note = run != answers && answers->count ? way_to_answers(book, answers, grids.first, last) : NULL;
        paint_head(book, page, *section->title ? section->title : book->texts[TEXT_TITLE], range);
        paint_sheets(book, section, run, grids, page);
        end_page(book, page, note ? note : "");
        g_free(range);
        g_free(note);
    }
}
