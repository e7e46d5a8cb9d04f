/* Atlases that are XML, read as leniently as games read them. */

#pragma once

#include "formats/anim-import.h"

/* Runs @parser over the import's file. An ampersand that starts no entity stands for itself, and
 * whatever follows the last element is passed over, each with a note. */
gboolean anim_atlas_parse_xml (AnimImport *import,
                               const GMarkupParser *parser,
                               gpointer data,
                               GError **error);

/* Fails if the element that starts is nested past the limit. */
gboolean anim_atlas_check_nesting (GMarkupParseContext *context, GError **error);

/* Says where the parser is, as "line 3". */
char *anim_atlas_describe_line (GMarkupParseContext *context);
