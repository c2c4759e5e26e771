/* Sheets as they lie in memory, and cairo's output. */
#include "streams.h"
#include "../fail.h"

#include <cairo-pdf.h>
#include <glib.h>
#include <stdlib.h>

/* ---- The request ---- */

void read_bytes(FILE *file, void *bytes, size_t length) {
    if (fread(bytes, 1, length, file) != length)
        fail(STATUS_SYSTEM, "nonet-draw got only part of a request");
}

/* With a NUL after them. */
static void *read_items(FILE *file, size_t count, size_t size) {
    void *items = allocated(calloc(count + 1, size));
    read_bytes(file, items, count * size);
    return items;
}

char *read_text(FILE *file) {
    size_t length;
    read_bytes(file, &length, sizeof length);
    return read_items(file, length, 1);
}

bool read_sheet(FILE *file, struct sheet *sheet) {
    size_t length = fread(sheet, 1, sizeof *sheet, file);
    if (!length && !ferror(file))
        return false;
    if (length != sizeof *sheet)
        fail(STATUS_SYSTEM, "nonet-draw got only part of a request");
    struct nn_drawing *drawing = &sheet->drawing;
    drawing->elements = read_items(file, drawing->element_count, sizeof *drawing->elements);
    drawing->points = read_items(file, drawing->point_count, sizeof *drawing->points);
    drawing->caption = read_items(file, drawing->caption_length, 1);
    return true;
}

void write_sheet(FILE *file, const struct sheet *sheet) {
    const struct nn_drawing *drawing = &sheet->drawing;
    fwrite(sheet, sizeof *sheet, 1, file);
    fwrite(drawing->elements, sizeof *drawing->elements, drawing->element_count, file);
    fwrite(drawing->points, sizeof *drawing->points, drawing->point_count, file);
    fwrite(drawing->caption, 1, drawing->caption_length, file);
}

/* ---- The reply ---- */

void warn_user(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *words = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    fprintf(stderr, HELPER_WARNING "%s\n", words);
    g_free(words);
}

static cairo_status_t write_reply(void *unused, const unsigned char *bytes, unsigned length) {
    (void)unused;
    return fwrite(bytes, 1, length, stdout) == length ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR;
}

cairo_surface_t *new_pdf(double width, double height) {
    cairo_surface_t *surface = cairo_pdf_surface_create_for_stream(write_reply, NULL, width, height);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "nonet " NONET_VERSION);
    /* Without a date, the same input gives the same bytes. */
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, "");
    return surface;
}

void write_png(cairo_surface_t *surface) {
    cairo_status_t status = cairo_surface_write_to_png_stream(surface, write_reply, NULL);
    if (status)
        fail(STATUS_SYSTEM, "cannot draw: %s", cairo_status_to_string(status));
}
