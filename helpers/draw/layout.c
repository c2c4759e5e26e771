/* Which sheets share a page, and where each of them goes. Each page is divided for its own sheets, so a large
 * grid costs only the page that it is on. */
#include "layout.h"
#include "../fail.h"
#include "base/array.h"
#include "page.h"
#include "streams.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

/* On upright paper, from the fewest to a page. */
static const struct arrangement arrangements[] = {{1, 1}, {1, 2}, {2, 2}, {2, 3}, {3, 3}, {3, 4}};

static const double millimetre = 72 / 25.4, least_sum = 7;

/* ---- A run's sheets ---- */

void rewind_run(const struct run *run) {
    if (run->count && fseeko(run->file, run->start, SEEK_SET))
        fail(STATUS_SYSTEM, "cannot read a temporary file back");
}

struct sheet next_sheet(const struct section *section, const struct run *run) {
    struct sheet sheet;
    if (!read_sheet(run->file, &sheet))
        fail(STATUS_SYSTEM, "cannot read a temporary file back");
    if (section->request.has_opener && section->rules && !strcmp(section->rules, sheet.drawing.caption)) {
        *sheet.drawing.caption = '\0';
        sheet.drawing.caption_length = 0;
    }
    return sheet;
}

/* ---- A slot ---- */

static int slots_in(struct arrangement arrangement) { return arrangement.columns * arrangement.rows; }

struct area slot_of(const struct book *book, struct arrangement arrangement, bool has_captions, uint64_t page,
                    int index) {
    int columns = arrangement.columns, rows = arrangement.rows;
    struct area body = body_area(book, page);
    double gap = book->space * (slots_in(arrangement) > 6 ? 1.8 : 2.6), row_gap = gap / 2;
    double width = (body.width + gap) / columns, height = (body.height + row_gap) / rows;
    /* Rows with room to spare draw together, or the space between them would be twice that around them. */
    double spare = has_captions ? 0 : fmax(height - 1.1 * width, 0) / (rows + 1);
    int row = index / columns, column = index % columns;
    return (struct area){body.x + column * width, body.y + rows * spare / 2 + row * (height - spare),
                         width - gap, height - spare - row_gap};
}

double label_size(const struct book *book, struct area slot) {
    double side = fmin(slot.width, slot.height);
    return fmax(fmin(fmin(5 + side / 40, side / 9), 1.8 * book->space), book->least_type);
}

double label_height(const struct book *book, struct area slot) { return 1.5 * label_size(book, slot); }

double room_for(struct type caption) { return caption.height > 0 ? caption.height + 0.8 * caption.size : 0; }

struct type caption_in(const struct book *book, const struct nn_drawing *drawing, struct area slot) {
    double share = fmax(0.3 * slot.height, slot.height - label_height(book, slot) - slot.width);
    double size = fmax(fmin(0.68 * label_size(book, slot), 10), book->least_type);
    struct type caption = set_caption(&book->painter, drawing, size, slot.width);
    while (!book->request.is_large_print && room_for(caption) > share) {
        g_object_unref(caption.layout);
        caption = set_caption(&book->painter, drawing, 0.95 * caption.size, slot.width);
    }
    return caption;
}

double scale_in(const struct book *book, const struct nn_drawing *drawing, struct area slot, double reserved) {
    double room = slot.height - label_height(book, slot) - reserved;
    return fmin(slot.width / (drawing->right - drawing->left), room / (drawing->bottom - drawing->top));
}

bool is_small_print(const struct nn_element *element) {
    enum nn_part part = element->part;
    return part == NN_LABEL || part == NN_WHITE_DOT_LABEL || part == NN_BLACK_DOT_LABEL || part == NN_BACKING;
}

double least_scale(const struct book *book, const struct nn_drawing *drawing, bool with_small_print) {
    double scale = 0;
    for (size_t i = 0; i < drawing->element_count; i++) {
        const struct nn_element *element = &drawing->elements[i];
        if (element->form == NN_TEXT && (with_small_print || !is_small_print(element)))
            scale = fmax(scale, book->least_type / element->size);
        if (element->part == NN_CAGE && with_small_print)
            scale = fmax(scale, least_sum / NN_LARGE_SUM_SIZE);
    }
    return scale;
}

/* ---- Pages ---- */

static double side_under(const struct book *book, struct arrangement arrangement) {
    struct area slot = slot_of(book, arrangement, false, 1, 0);
    return fmin(slot.width, slot.height - label_height(book, slot));
}

/* Turned, if that suits the paper. */
static struct arrangement arrangement_at(const struct book *book, size_t index) {
    struct arrangement upright = arrangements[index], turned = {upright.rows, upright.columns};
    return side_under(book, turned) > side_under(book, upright) ? turned : upright;
}

static bool is_legible(const struct book *book, const struct sheet *sheet, struct arrangement arrangement) {
    const struct nn_drawing *drawing = &sheet->drawing;
    double least = least_scale(book, drawing, sheet->role != ROLE_ANSWER);
    if (least == 0)
        return true;
    struct area slot = slot_of(book, arrangement, drawing->caption_length > 0, 1, 0);
    struct type caption = caption_in(book, drawing, slot);
    g_object_unref(caption.layout);
    return scale_in(book, drawing, slot, room_for(caption)) >= least;
}

/* Whether there is room to write in the cells, or for an answer to read them. */
static bool is_roomy(const struct book *book, const struct sheet *sheet, struct arrangement arrangement) {
    const struct nn_drawing *drawing = &sheet->drawing;
    double cell = side_under(book, arrangement) * NN_CELL / (drawing->right - drawing->left);
    return cell >= (sheet->role == ROLE_ANSWER ? 4.4 : 8) * millimetre * (drawing->caption_length ? 1.25 : 1);
}

static int asked_per_page(const struct section *section, const struct run *run) {
    return run->role == ROLE_ANSWER ? section->request.answers_per_page : section->request.per_page;
}

static int most_per_page(const struct section *section, const struct run *run) {
    if (asked_per_page(section, run))
        return asked_per_page(section, run);
    if (run->role == ROLE_ANSWER)
        return MOST_PER_PAGE;
    return run->count <= 2 ? (int)run->count : 4;
}

/* How many of the arrangements suit the sheet, from the first on. */
static uint8_t count_suitable(const struct book *book, const struct section *section, const struct run *run,
                              const struct sheet *sheet) {
    size_t count = 0;
    for (; count < COUNT_OF(arrangements); count++) {
        struct arrangement arrangement = arrangement_at(book, count);
        bool needs_room = count && !asked_per_page(section, run);
        if (slots_in(arrangement) > most_per_page(section, run) ||
            (needs_room && !is_roomy(book, sheet, arrangement)) || !is_legible(book, sheet, arrangement))
            break;
    }
    return (uint8_t)count;
}

/* Of the first sheet that cannot be printed as it should be. Large print is a promise, so that fails. */
static void report_shortfall(const struct book *book, const struct section *section, const struct run *run,
                             const uint8_t *suitable) {
    const char *name = run->role == ROLE_ANSWER ? "answer" : "puzzle";
    const uint8_t *unfit = memchr(suitable, 0, run->count);
    uint64_t number = section->first_number + (unfit ? (uint64_t)(unfit - suitable) : 0);
    if (unfit && book->request.is_large_print)
        fail(STATUS_BAD_INPUT,
             "%s %" PRIu64 " does not fit a page in large print; use larger paper or smaller "
             "margins",
             name, number);
    if (unfit) {
        warn_user("the sums of puzzle %" PRIu64 " are under %g pt; use larger paper or smaller margins", number,
                  least_sum);
        return;
    }
    int asked = asked_per_page(section, run);
    for (uint64_t i = 0; i < run->count; i++)
        if (slots_in(arrangements[suitable[i] - 1]) < asked) {
            warn_user("%s %" PRIu64 " and its like are fewer than %d to a page, to keep their type at %g pt",
                      name, section->first_number + i, asked, fmax(least_sum, book->least_type));
            return;
        }
}

/* The arrangement that takes the most sheets wins, and then the densest, so that a run's last grids are no
 * larger than the others. */
static struct grid_page fill_page(const struct book *book, const struct run *run, const uint8_t *suitable,
                                  uint64_t first) {
    struct grid_page page = {first, 1, arrangements[0]};
    for (size_t i = 1; i < suitable[first]; i++) {
        int count = 0;
        for (uint64_t at = first; count < slots_in(arrangements[i]) && at < run->count && suitable[at] > i;
             at++)
            count++;
        if (count >= page.count)
            page = (struct grid_page){first, count, arrangement_at(book, i)};
    }
    return page;
}

uint64_t paginate(const struct book *book, const struct section *section, struct run *run,
                  uint64_t first_page) {
    uint8_t *suitable = g_malloc0(run->count + 1);
    rewind_run(run);
    for (uint64_t i = 0; i < run->count; i++) {
        struct sheet sheet = next_sheet(section, run);
        suitable[i] = count_suitable(book, section, run, &sheet);
        nn_drawing_free(&sheet.drawing);
    }
    report_shortfall(book, section, run, suitable);
    for (uint64_t first = 0; first < run->count;) {
        struct grid_page page = fill_page(book, run, suitable, first);
        g_array_append_val(run->pages, page);
        first += (uint64_t)page.count;
    }
    g_free(suitable);
    run->first_page = first_page;
    return first_page + run->pages->len;
}

uint64_t page_of_sheet(const struct run *run, uint64_t index) {
    guint low = 0, high = run->pages->len;
    while (high - low > 1) {
        guint middle = (low + high) / 2;
        if (g_array_index(run->pages, struct grid_page, middle).first <= index)
            low = middle;
        else
            high = middle;
    }
    return run->first_page + low;
}
