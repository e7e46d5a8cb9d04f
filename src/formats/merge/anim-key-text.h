/* The text of a project or an INI as groups of lines, each with an id by which it is known again in
 * another version of the file. No byte is lost, whatever the encoding. */

#pragma once

#include <glib.h>

/* The id of a group's header among its lines. */
#define ANIM_KEY_TEXT_HEADER "["

/* The whole text, a group or a line. */
typedef struct AnimKeyText AnimKeyText;
struct AnimKeyText
{
  char *id;
  char *name;       /* what is between a group's brackets, or a line's key; otherwise NULL */
  char *value;      /* of a key, or else all of a line */
  char *line;       /* as it was written, with its line end */
  GPtrArray *parts; /* the groups of the text, or the lines of a group; NULL for a line */
  GHashTable *by_id;
};

/* The comments and blank lines in front of a header belong to its group. */
AnimKeyText *anim_key_text_parse (const char *text);
void anim_key_text_free (AnimKeyText *text);

/* @text may be NULL. */
AnimKeyText *anim_key_text_find (const AnimKeyText *text, const char *id);

/* Either may be NULL. The kind of line end makes no difference. */
gboolean anim_key_text_equal (const AnimKeyText *a, const AnimKeyText *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimKeyText, anim_key_text_free)
