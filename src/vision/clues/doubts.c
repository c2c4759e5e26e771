/* Keeps the list of doubtful clues, and puts it into words and JSON. */
#include "vision/clues/doubts.h"

#include <stdio.h>

enum { MOST_NAMED = 3 };

void nn_add_clue_doubt(struct nn_clue_doubts *doubts, nonet_clue_doubt doubt) {
    doubts->is_listed[doubt.cell] = true;
    if (doubt.other_cell != NN_NO_CELL)
        doubts->is_listed[doubt.other_cell] = true;
    for (nonet_clue_doubt *old = doubts->at; old < doubts->at + doubts->count; old++)
        if (old->kind == doubt.kind && old->cell == doubt.cell && old->other_cell == doubt.other_cell) {
            old->changes_answer |= doubt.changes_answer;
            return;
        }
    if (doubts->count < NN_MOST_CLUE_DOUBTS)
        doubts->at[doubts->count++] = doubt;
    else if (doubt.changes_answer)
        doubts->at[doubts->count - 1] = doubt;
}

struct nn_clue_list nn_name_clue_doubts(const struct nn_geometry *geometry, const struct nn_clue_doubts *doubts,
                                        bool (*is_wanted)(const nonet_clue_doubt *)) {
    struct nn_clue_list list = {""};
    char *next = list.text, *end = list.text + sizeof list.text;
    int count = 0;
    for (const nonet_clue_doubt *doubt = doubts->at; doubt < doubts->at + doubts->count; doubt++) {
        if (!is_wanted(doubt) || ++count > MOST_NAMED)
            continue;
        const char *comma = count > 1 ? ", " : "";
        struct nn_cell_name cell = nn_name_cell(geometry, doubt->cell);
        if (doubt->kind != NONET_DOUBTFUL_SUM)
            next += snprintf(next, (size_t)(end - next), "%sthe border %s/%s", comma, cell.text,
                             nn_name_cell(geometry, doubt->other_cell).text);
        else if (doubt->reading)
            next +=
                snprintf(next, (size_t)(end - next), "%sthe sum at %s (%d)", comma, cell.text, doubt->reading);
        else
            next += snprintf(next, (size_t)(end - next), "%sthe sum at %s (none)", comma, cell.text);
    }
    if (count > MOST_NAMED)
        snprintf(next, (size_t)(end - next), " and %d more", count - MOST_NAMED);
    return list;
}

void nn_json_clue_doubts(struct nn_json_writer *json, const char *key, const struct nn_geometry *geometry,
                         const struct nn_clue_doubts *doubts) {
    static const char *const kinds[] = {[NONET_DOUBTFUL_SUM] = "sum",
                                        [NONET_DOUBTFUL_CAGE_BORDER] = "cage_border",
                                        [NONET_DOUBTFUL_REGION_BORDER] = "region_border"};
    nn_json_begin_array(json, key);
    for (const nonet_clue_doubt *doubt = doubts->at; doubt < doubts->at + doubts->count; doubt++) {
        nn_json_begin_object(json, NULL);
        nn_json_string(json, "clue", kinds[doubt->kind]);
        nn_json_begin_array(json, "cells");
        nn_json_string(json, NULL, nn_name_cell(geometry, doubt->cell).text);
        if (doubt->kind != NONET_DOUBTFUL_SUM)
            nn_json_string(json, NULL, nn_name_cell(geometry, doubt->other_cell).text);
        nn_json_end_array(json);
        nn_json_number(json, "reading", doubt->reading);
        nn_json_number(json, "other_reading", doubt->other_reading);
        nn_json_decimal(json, "confidence", doubt->confidence, 2);
        nn_json_bool(json, "by_rules", doubt->by_rules);
        nn_json_bool(json, "changes_answer", doubt->changes_answer);
        nn_json_end_object(json);
    }
    nn_json_end_array(json);
}
