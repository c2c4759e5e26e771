/* nonet-pdf: the pages of a PDF file as pixels, by poppler. See protocol.h. */
#include "../fail.h"
#include "protocol.h"
#include "vision/image.h"

#include <math.h>
#include <poppler.h>
#include <signal.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

enum {
    MOST_POINTS = 14400, /* Along a side of a page: the format's own limit. */
    MOST_SCALE = 4,      /* Pixels to a point. More would show nothing new. */
    LEAST_SIDE = 64      /* In pixels. A page that has fewer is too small for a grid. */
};

/* ---- The limit of time ---- */

/* A few bytes of PDF can ask for hours of drawing, and poppler cannot be stopped from within. */
static void on_overtime(int number) {
    (void)number;
    static const char words[] =
        "the PDF file is too intricate to draw in time; a higher --timeout allows more\n";
    _Exit(write(STDERR_FILENO, words, sizeof words - 1) < 0 ? STATUS_SYSTEM : STATUS_BAD_INPUT);
}

static void allow(long seconds) {
    signal(SIGPROF, on_overtime);
    setitimer(ITIMER_PROF, &(struct itimerval){.it_value.tv_sec = seconds}, NULL);
}

/* ---- The file ---- */

/* Poppler draws what it can of a damaged page, and tells of the rest only in its log. */
static void on_log(const char *domain, GLogLevelFlags level, const char *message, void *context) {
    (void)domain, (void)level;
    struct pdf_page *page = context;
    const char *cause = strstr(message, ": ");
    if (!*page->damage && cause && g_str_has_prefix(message, "Syntax error"))
        snprintf(page->damage, sizeof page->damage, "%.*s", (int)strcspn(cause + 2, "\n"), cause + 2);
}

static PopplerDocument *open_document(void) {
    GError *error = NULL;
    PopplerDocument *document = poppler_document_new_from_fd(PDF_DESCRIPTOR, NULL, &error);
    if (g_error_matches(error, POPPLER_ERROR, POPPLER_ERROR_ENCRYPTED))
        fail(STATUS_BAD_INPUT, "the PDF file needs a password; save a copy without one");
    if (!document || poppler_document_get_n_pages(document) < 1)
        fail(STATUS_BAD_INPUT, "the PDF file is damaged: its pages cannot be found");
    if (poppler_document_get_n_pages(document) > PDF_MOST_PAGES)
        fail(STATUS_BAD_INPUT, "the PDF file has %d pages, and the limit is %d",
             poppler_document_get_n_pages(document), PDF_MOST_PAGES);
    return document;
}

/* ---- A page ---- */

/* On white paper, and as large as the reader takes it without shrinking. */
static cairo_surface_t *draw(PopplerPage *page) {
    double width, height;
    poppler_page_get_size(page, &width, &height);
    if (!(width <= MOST_POINTS && height <= MOST_POINTS))
        fail(STATUS_BAD_INPUT, "the page is larger than the limit of 200 inches a side");
    double scale = fmin(sqrt(NN_WORKING_PIXELS / (width * height)), MOST_SCALE);
    cairo_surface_t *surface = cairo_image_surface_create(
        CAIRO_FORMAT_RGB24, (int)fmin(width * scale, INT16_MAX), (int)fmin(height * scale, INT16_MAX));
    if (cairo_surface_status(surface))
        fail_for_memory();
    cairo_t *pen = cairo_create(surface);
    cairo_set_source_rgb(pen, 1, 1, 1);
    cairo_paint(pen);
    cairo_scale(pen, scale, scale);
    poppler_page_render(page, pen);
    if (cairo_status(pen))
        fail(STATUS_BAD_INPUT, "cannot draw the page: %s", cairo_status_to_string(cairo_status(pen)));
    cairo_destroy(pen);
    cairo_surface_flush(surface);
    return surface;
}

/* Turns cairo's words into RGB where they lie. False if they are all alike. */
static bool pack(uint8_t *pixels, size_t count) {
    uint32_t first, word, differences = 0;
    memcpy(&first, pixels, sizeof first);
    for (size_t i = 0; i < count; i++) {
        memcpy(&word, pixels + i * sizeof word, sizeof word);
        differences |= word ^ first;
        pixels[3 * i] = (uint8_t)(word >> 16);
        pixels[3 * i + 1] = (uint8_t)(word >> 8);
        pixels[3 * i + 2] = (uint8_t)word;
    }
    return differences;
}

static void reply(const void *bytes, size_t length) {
    if (fwrite(bytes, 1, length, stdout) != length || fflush(stdout))
        fail(STATUS_SYSTEM, "cannot write the page");
}

/* The log fills in the header's `damage` meanwhile. */
static void send_page(PopplerDocument *document, int number, struct pdf_page *header) {
    *header = (struct pdf_page){0};
    PopplerPage *page = poppler_document_get_page(document, number - 1);
    if (!page)
        fail(STATUS_BAD_INPUT, "the PDF file is damaged: this page cannot be found");
    cairo_surface_t *surface = draw(page);
    uint8_t *pixels = cairo_image_surface_get_data(surface);
    int width = cairo_image_surface_get_width(surface), height = cairo_image_surface_get_height(surface);
    if (width >= LEAST_SIDE && height >= LEAST_SIDE && pack(pixels, (size_t)width * height)) {
        header->width = width;
        header->height = height;
    }
    reply(header, sizeof *header);
    if (header->width)
        reply(pixels, (size_t)3 * width * height);
    cairo_surface_destroy(surface);
    g_object_unref(page);
}

int main(int count, char **arguments) {
    long seconds = count == 2 ? strtol(arguments[1], NULL, 10) : 0;
    if (seconds < 1)
        fail_by_hand("nonet-pdf", "solve book.pdf");
    static struct pdf_page header;
    g_log_set_default_handler(on_log, &header);
    allow(seconds);
    PopplerDocument *document = open_document();
    int32_t number = poppler_document_get_n_pages(document);
    reply(&number, sizeof number);
    while (fread(&number, sizeof number, 1, stdin)) {
        allow(seconds);
        send_page(document, number, &header);
    }
    _Exit(EXIT_SUCCESS); /* The system frees everything sooner than poppler would. */
}
