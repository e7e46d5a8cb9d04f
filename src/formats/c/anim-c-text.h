/* Values and names as source text that means the same in C99 and C++. */

#pragma once

#include <glib.h>

/* A literal in plain ASCII, whose bytes are @text's. */
void anim_c_append_string (GString *out, const char *text);

/* Constants with commas between. They may be infinite. */
void anim_c_append_doubles (GString *out, int count, const double *values);

/* @name as lower-case letters and digits, with single underscores between words. It is never
 * empty, but may start with a digit or be a keyword. */
char *anim_c_make_word (const char *name);

static inline const char *
anim_c_boolean (gboolean value)
{
  return value ? "true" : "false";
}
