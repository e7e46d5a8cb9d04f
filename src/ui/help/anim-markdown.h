/* Turns a page of the manual, which md4c parses, into blocks of Pango markup for the help window.
 */

#pragma once

#include <glib.h>

typedef enum
{
  ANIM_BLOCK_TITLE,
  ANIM_BLOCK_HEADING,
  ANIM_BLOCK_PARAGRAPH,
  ANIM_BLOCK_ITEM, /* its cells are its bullet or number, and its text */
  ANIM_BLOCK_CODE,
  ANIM_BLOCK_IMAGE, /* its cells are its description and its address, as plain text */
  ANIM_BLOCK_TABLE,
} AnimBlockKind;

typedef struct
{
  AnimBlockKind kind;
  GPtrArray *cells; /* of markup, with links as <a>; one, except as above; a table's row by row */
  guint columns;    /* of a table */
} AnimBlock;

/* A GArray of AnimBlock, which owns the cells. @text is UTF-8. */
GArray *anim_markdown_parse (const char *text);
