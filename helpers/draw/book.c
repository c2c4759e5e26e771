/* A book: its front matter, its sections, and after the last puzzle the answers.
 *
 * The contents and the foot of each page point ahead, so all sheets wait in temporary files until every page
 * has its number. */
#include "book.h"
#include "../fail.h"
#include "front.h"
#include "grids.h"
#include "layout.h"
#include "page.h"
#include "prose.h"
#include "shop.h"
#include "streams.h"

#include <cairo-pdf.h>
#include <errno.h>
#include <math.h>
#include <string.h>
#include <unistd.h>

static const double large_print = 16;

/* ---- Taking the sheets ---- */

static FILE *new_temporary_file(void) {
    char *name;
    GError *error = NULL;
    int descriptor = g_file_open_tmp("nonet-XXXXXX", &name, &error);
    if (descriptor < 0)
        fail(STATUS_SYSTEM, "cannot make a temporary file: %s", error->message);
    unlink(name);
    g_free(name);
    FILE *file = fdopen(descriptor, "w+");
    if (!file)
        fail(STATUS_SYSTEM, "cannot make a temporary file: %s", strerror(errno));
    return file;
}

static void require_written(FILE *file) {
    if (fflush(file) || ferror(file))
        fail(STATUS_SYSTEM, "cannot write a temporary file in %s: %s", g_get_tmp_dir(), strerror(errno));
}

/* Words that no font can show fail now, and not after the last puzzle. */
static void try_type(const struct book *book, const char *words) {
    g_object_unref(set_type(&book->painter, words, (struct setting){.size = 1}).layout);
}

static void take_section(struct book *book, FILE *const *files) {
    book->sections = g_renew(struct section, book->sections, book->section_count + 1);
    struct section *section = &book->sections[book->section_count++];
    *section = (struct section){.first_number = book->request.first_number + book->puzzle_count};
    read_bytes(stdin, &section->request, sizeof section->request);
    section->title = read_text(stdin);
    section->text = read_text(stdin);
    try_type(book, section->title);
    for (enum role role = 0; role < ROLE_SECTION; role++)
        section->runs[role] = (struct run){role, files[role], ftello(files[role]),
                                           .pages = g_array_new(FALSE, FALSE, sizeof(struct grid_page))};
}

/* Notes what all puzzles of the section, or of the book, have in common. */
static void note_puzzle(struct book *book, struct section *section, const struct sheet *sheet) {
    if (!section->runs[ROLE_PUZZLE].count) {
        section->rules = g_strdup(sheet->drawing.caption);
        section->has_shapes = sheet->has_shapes;
        memcpy(section->symbols, sheet->symbols, sizeof section->symbols);
    } else if (g_strcmp0(section->rules, sheet->drawing.caption)) {
        g_free(section->rules);
        section->rules = NULL;
    }
    if (strcmp(section->symbols, sheet->symbols) != 0)
        *section->symbols = '\0';
    if (!book->puzzle_count++)
        memcpy(book->level, sheet->remark, sizeof book->level);
    else if (strcmp(book->level, sheet->remark) != 0)
        *book->level = '\0';
}

static void take_sheet(struct book *book, struct sheet *sheet) {
    struct section *section = &book->sections[book->section_count - 1];
    struct run *run = &section->runs[sheet->role];
    char *caption = translate(&book->phrases, sheet->drawing.caption);
    free(sheet->drawing.caption);
    sheet->drawing.caption = caption;
    sheet->drawing.caption_length = caption[strspn(caption, "\n")] ? strlen(caption) : 0;
    if (sheet->role == ROLE_PUZZLE)
        note_puzzle(book, section, sheet);
    book->answer_count += sheet->role == ROLE_ANSWER;
    write_sheet(run->file, sheet);
    require_written(run->file);
    run->count++;
}

static void take_sheets(struct book *book, FILE *const *files) {
    for (struct sheet sheet; read_sheet(stdin, &sheet); nn_drawing_free(&sheet.drawing))
        if (sheet.role == ROLE_SECTION)
            take_section(book, files);
        else if (book->section_count)
            take_sheet(book, &sheet);
    if (!book->puzzle_count)
        fail(STATUS_BAD_INPUT, "there is no puzzle to print");
}

/* ---- The order of the pages ---- */

static uint64_t set_run(struct book *book, const struct section *section, struct run *run, uint64_t page,
                        bool paints) {
    if (!paints)
        return paginate(book, section, run, page);
    paint_run(book, section, run);
    return page + run->pages->len;
}

/* Numbers the pages, or paints those that are numbered, and returns how many there are. */
static uint64_t set_sections(struct book *book, bool paints) {
    uint64_t page = 1, puzzles = 0;
    struct section *end = book->sections + book->section_count;
    for (struct section *section = book->sections; section < end; section++) {
        struct run *run = &section->runs[ROLE_PUZZLE];
        section->first_page = page;
        page = set_run(book, section, run, set_prose(book, section, paints), paints);
        puzzles += run->count;
        if (run->count && puzzles == book->puzzle_count)
            for (struct section *answered = book->sections; answered < end; answered++)
                page = set_run(book, answered, &answered->runs[ROLE_ANSWER], page, paints);
    }
    return page - 1;
}

/* ---- The whole ---- */

static void begin_book(struct book *book) {
    read_bytes(stdin, &book->request, sizeof book->request);
    for (int i = 0; i < BOOK_TEXT_COUNT; i++)
        book->texts[i] = read_text(stdin);
    book->phrases = read_phrases(book->request.phrase_count);

    struct area area = type_area(book, 1);
    double side = fmin(area.width, area.height);
    book->space = fmax(fmin(6.5 + side / 170, side / 24), side / 60);
    book->least_type = book->request.is_large_print ? large_print : 0;
    book->pdf = new_pdf(book->request.width, book->request.height);
    book->painter = painter_new(book->pdf, NONET_PRINT, book->texts[TEXT_FONT]);
    cairo_pdf_surface_set_metadata(book->pdf, CAIRO_PDF_METADATA_TITLE, book->texts[TEXT_TITLE]);
    if (*book->texts[TEXT_AUTHOR])
        cairo_pdf_surface_set_metadata(book->pdf, CAIRO_PDF_METADATA_AUTHOR, book->texts[TEXT_AUTHOR]);
    try_type(book, book->texts[TEXT_TITLE]);
}

static void book_free(struct book *book) {
    for (struct section *section = book->sections; section < book->sections + book->section_count; section++) {
        free(section->title);
        free(section->text);
        g_free(section->rules);
        for (enum role role = 0; role < ROLE_SECTION; role++)
            g_array_unref(section->runs[role].pages);
    }
    g_free(book->sections);
    phrases_free(&book->phrases);
    for (int i = 0; i < BOOK_TEXT_COUNT; i++)
        free(book->texts[i]);
}

void make_book(void) {
    struct book book = {0};
    begin_book(&book);
    FILE *files[ROLE_SECTION];
    for (enum role role = 0; role < ROLE_SECTION; role++)
        files[role] = new_temporary_file();
    take_sheets(&book, files);

    uint64_t pages = set_sections(&book, false);
    paint_front(&book);
    if (book.request.is_for_shop)
        warn_of_shop_limits(&book.request, book.front_pages + pages);
    set_sections(&book, true);
    add_bookmarks(&book);
    warn_of_unused(&book.phrases);
    painter_finish(&book.painter);

    for (enum role role = 0; role < ROLE_SECTION; role++)
        fclose(files[role]);
    book_free(&book);
}
