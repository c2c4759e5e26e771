/* What an answer takes over from its input: the other fields under --keep, or the whole record. */
#ifndef NONET_CLI_PRESENT_KEPT_H
#define NONET_CLI_PRESENT_KEPT_H

#include "base/json_writer.h"
#include "pipeline/item.h"

extern const struct option_group keep_option;

/* These write nothing without --keep. A field that is named as one of the answer's own gets a prefix. */
void put_kept_fields(const struct item *item);
void put_kept_members(const struct item *item, struct nn_json_writer *json);
/* The columns are those of the first record of the input, and "remarks" for all that has no other. */
void put_kept_headings(const struct worker *worker);
void put_kept_columns(const struct item *item);

/* The header of the current item's table. */
void copy_header(const struct worker *worker);
/* The item's record unchanged or, if it has none that stands alone, its puzzle on one line. */
void copy_record(struct item *item);

#endif
