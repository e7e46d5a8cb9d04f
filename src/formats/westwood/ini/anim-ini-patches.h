/* Changes to an INI's bytes. All that no patch touches stays as it is. */

#pragma once

#include "formats/westwood/ini/anim-ini.h"

typedef struct
{
  const AnimIniText *text;
  AnimIniSpan span;    /* what it replaces */
  gboolean adds_lines; /* whole ones, which go in front of other patches at the same place */

  /* The header or the key that ends its bytes; or 0 and NULL. */
  AnimId id;
  const AnimField *field;

  /* Filled in by the calls below. */
  char *bytes;
  int line;              /* where that header or key ends up */
  int moves_from, shift; /* lines from this one on have moved so far by now */
} AnimIniPatch;

/* An empty array of AnimIniPatch. */
GArray *anim_ini_patches_new (void);

/* Gives the patch the bytes of @string in its file's encoding. What that can't hold is left out,
 * for the check after saving to find. */
void anim_ini_patches_add (GArray *patches, AnimIniPatch patch, const char *string);

/* Puts them in order, and drops each that falls in what an earlier one replaces. The calls below
 * need that. */
void anim_ini_patches_finish (GArray *patches);

/* An AnimBlob for each of the INI's texts. */
GPtrArray *anim_ini_patches_apply (const GArray *patches, const AnimIni *ini);

/* The number that a line of @text has afterwards. */
int anim_ini_patches_move_line (const GArray *patches, const AnimIniText *text, int number);
