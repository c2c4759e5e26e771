/* What a word of a line looks like, judged by itself. A span has no `at` if there is no such word. */
#ifndef NN_FORMAT_TEXT_WORDS_H
#define NN_FORMAT_TEXT_WORDS_H

#include "base/span.h"

/* The first field that is a puzzle or nearly one. A full grid gives way to a later one with empty cells. */
struct nn_span nn_find_grid_field(struct nn_span line);
/* Whether a field is a puzzle, or near enough to be reported as a broken one. A hash or a long name may pass
 * for that too, so a field with letters must be about as long as the longest. */
bool nn_is_nearly_grid(struct nn_span field, size_t longest);
/* Whether a word may be another grid, beside one of this length. */
bool nn_is_further_grid(struct nn_span word, size_t length);
/* Whether letters and digits alternate in a long word, as in a packed puzzle and not in a name or a hash. */
bool nn_is_code_like(struct nn_span word);
struct nn_span nn_find_link(struct nn_span line);

/* Whether a run of symbols, or a list of cells, has no empty cell. */
bool nn_is_full(struct nn_span grid);
bool nn_names_solution(struct nn_span text);
/* A number such as 3.07E+80, which is what a spreadsheet makes of a puzzle. */
bool nn_is_rounded(struct nn_span field);

#endif
