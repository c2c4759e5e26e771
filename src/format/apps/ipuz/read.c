/* An ipuz object as a whole. */
#include "format/apps/ipuz/read.h"
#include "core/extras.h"
#include "format/apps/ipuz/cells.h"
#include "format/apps/ipuz/html.h"
#include "format/apps/ipuz/read_rules.h"
#include "format/json/fields.h"
#include "format/json/record.h"
#include "format/prose/account.h"

bool nn_is_ipuz(const struct nn_value *object) {
    return nn_find(nn_text_of(nn_member(object, "kind")), "ipuz.org");
}

static nonet_status read_text(nonet_puzzle *puzzle, nonet_text_kind kind, const struct nn_value *html) {
    if (!nn_has_type(html, NN_STRING))
        return NONET_OK;
    struct nn_text text = {0};
    nn_put_without_html(&text, nn_text_of(html));
    nonet_status status = text.out_of_memory ? NONET_ENOMEM : NONET_OK;
    if (!status && text.length)
        status = kind == NONET_RULES_TEXT ? nn_read_rules_text(puzzle, text.bytes, text.length)
                                          : nn_set_text(puzzle, kind, text.bytes, text.length);
    nn_text_free(&text);
    return status;
}

static bool add_members(const struct nn_json_reading *in, const struct nn_value *object, bool has_rule_list) {
#define KEYS_READ "kind zones cages cageborder saved solution styles"
    return nn_read_ipuz_rules(in, object) &&
           nn_read_other_members(in, object, nn_member(object, "puzzle"),
                                 has_rule_list ? KEYS_READ " rules" : KEYS_READ) &&
           nn_succeeded(in, read_text(in->puzzle, NONET_TITLE, nn_member(object, "title"))) &&
           nn_succeeded(in, read_text(in->puzzle, NONET_AUTHOR, nn_member(object, "author"))) &&
           nn_succeeded(in, read_text(in->puzzle, NONET_RULES_TEXT, nn_member(object, "intro")));
}

static bool is_sudoku(const struct nn_json_reading *in, const struct nn_value *object) {
    const struct nn_value *kind = nn_member(object, "kind");
    if (!nn_find(nn_text_of(kind), "sudoku"))
        return nn_fault(in, kind, NONET_EUNSUPPORTED, "this ipuz puzzle is not a Sudoku");
    return nn_member(object, "puzzle") ||
           nn_fault(in, object, NONET_ESYNTAX, "this ipuz Sudoku has no \"puzzle\"");
}

void nn_read_ipuz(nonet_reader *reader, const struct nn_value *object) {
    struct nn_json_reading in = {reader, NULL};
    struct nn_fields fields;
    if (!is_sudoku(&in, object))
        return;
    if (nn_find_fields(reader, object, &fields)) {
        fields.record.lacks_boxes = nn_ipuz_lacks_boxes(object);
        in.puzzle = nn_read_ipuz_cells(reader, object, &fields.record);
    }
    nn_free_fields(&fields);
    if (!in.puzzle || !add_members(&in, object, fields.record.rules.at)) {
        nonet_puzzle_free(in.puzzle);
        return;
    }
    nn_finish_ipuz_cells(&in, object);
    nn_deliver(reader, in.puzzle);
}
