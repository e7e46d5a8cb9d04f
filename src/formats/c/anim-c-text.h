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

/* The constant tables of one animation, which its facings share. */
typedef struct
{
  GString *out;
  GHashTable *written; /* from a table's type and rows to its name; it owns both */
} AnimCTables;

typedef struct
{
  AnimInfo info;       /* with the numbers of its links, its sprite and its facings filled in */
  const char *stem;    /* starts the names of its tables */
  const char *regions; /* the name of its sprite's table */
  const char *facings; /* the name of the table of its other facings, if it has any */
} AnimCAnimation;

/* Appends its tables to @tables, and the AnimInfo that points to them to @infos. */
void anim_c_append_animation (AnimCTables *tables, GString *infos, const AnimCAnimation *animation);
