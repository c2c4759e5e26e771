/* How nonet talks to nonet-pdf, which finds the file open at PDF_DESCRIPTOR.
 *
 *     nonet-pdf SECONDS     the processor time that it may spend on opening the file, and on each page
 *
 * It first writes the number of pages. It then reads page numbers, which count from 1, until its input ends,
 * and answers each with a `struct pdf_page` and that page's RGB pixels. Numbers are int32_t. */
#ifndef NONET_PDF_PROTOCOL_H
#define NONET_PDF_PROTOCOL_H

#include <stdint.h>

enum { PDF_DESCRIPTOR = 3, PDF_MOST_PAGES = 10000 };

struct pdf_page {
    int32_t width, height; /* 0 by 0 if the page is blank. */
    char damage[120];      /* The first error that poppler went on after, or empty. */
};

#endif
