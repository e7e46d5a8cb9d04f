/* The syntax of a key file as people and their editors really write it: with any line ends,
 * either kind of comment, and spaces round things. */

#pragma once

#include <glib.h>

typedef enum
{
  ANIM_LINE_BLANK,
  ANIM_LINE_COMMENT, /* the value is what follows its mark */
  ANIM_LINE_HEADER,  /* the name is what stands between its brackets */
  ANIM_LINE_KEY,
  ANIM_LINE_FAULTY, /* the value says why */
} AnimLineKind;

typedef struct
{
  AnimLineKind kind;
  int number;
  char *name;
  const char *value;

  /* Private. */
  char *rest, *end;
} AnimLine;

/* A place before the first line. Reading lines changes @text, and they point into it. */
AnimLine anim_lines_start (GString *text);
gboolean anim_lines_next (AnimLine *line);
