/* Values, names and animations as source text that means the same in C99 and C++. */

#pragma once

#include <glib.h>

#include "runtime/anim-player.h"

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

typedef struct
{
  AnimInfo info;       /* with the number of its Next filled in */
  const char *stem;    /* starts the names of its tables */
  const char *regions; /* the name of its sprite's table */
} AnimCAnimation;

/* Appends its tables to @tables, and the AnimInfo that points to them to @infos. */
void anim_c_append_animation (GString *tables, GString *infos, const AnimCAnimation *animation);
