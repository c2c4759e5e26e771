/* How a puzzle's digits and cells are written. */
#include "base/error.h"
#include "core/puzzle.h"

#include <string.h>

nonet_cell_name nonet_puzzle_cell_name(const nonet_puzzle *puzzle, int cell) {
    nonet_cell_name name = {""};
    if (cell >= 0 && cell < nn_cell_count(puzzle))
        memcpy(name.text, nn_name_cell(&puzzle->geometry, cell).text, sizeof name.text);
    return name;
}

const char *nonet_puzzle_symbols(const nonet_puzzle *puzzle) { return puzzle->symbols; }

/* Writers put a symbol into a JSON string as it is. */
static bool are_symbols(const char *symbols, size_t count) {
    for (const char *at = symbols; *at; at++)
        if (*at <= ' ' || *at > '~' || *at == '"' || *at == '\\' || strchr(at + 1, *at))
            return false;
    return strlen(symbols) == count;
}

nonet_status nonet_puzzle_set_symbols(nonet_puzzle *puzzle, const char *symbols, nonet_error *error) {
    size_t count = (size_t)puzzle->geometry.digits;
    if (symbols && !are_symbols(symbols, count))
        return nn_fail(error, NONET_EINVAL, "this grid needs %zu different symbols", count);
    memmove(puzzle->symbols, symbols ? symbols : NONET_STANDARD_SYMBOLS, count);
    return NONET_OK;
}
