/* A format is one constant descriptor: `const AnimFormat anim_format_<name>`, in a file called
 * anim-format-<name>.c, from which meson makes the registry. It opens no files and keeps no
 * state. Its errors name the place and the cause; the job adds the file. */

#pragma once

#include <glib.h>

typedef struct AnimImport AnimImport;
typedef struct AnimExport AnimExport;

/* How sure a format is that a file is its own. The surest one reads it. */
typedef enum
{
  ANIM_MATCH_NONE,
  ANIM_MATCH_POSSIBLE,  /* it may be, or was before it was damaged: reading will say */
  ANIM_MATCH_SIGNATURE, /* it has the format's signature, as a PNG does */
  ANIM_MATCH_SPECIFIC,  /* it is a special case of another format, as an APNG is */
} AnimMatch;

typedef struct
{
  const char *id;       /* for --format; lower case, digits and dashes */
  const char *label;    /* marked for translation */
  const char *patterns; /* for file choosers, such as "*.ase;*.aseprite"; never for recognising */

  /* Its files hold their own pixels, so other formats may refer to them. */
  gboolean picture;

  /* A format that is read has these two. The import's data is NULL when its path is a folder, or
   * no file at all. Reading gives the import its art, and perhaps animations and notes. */
  AnimMatch (*recognize) (AnimImport *import);
  gboolean (*read) (AnimImport *import, GError **error);

  /* Optional. When paths[first] and later ones among the NULL-terminated @paths make one sprite,
   * sets @taken for each, and returns the one path from which this format reads them all.
   * Otherwise returns NULL. Paths that are taken already must be left alone. */
  char *(*gather) (const char *const *paths, int first, gboolean *taken);

  /* A format that is written gives the export its files, and perhaps notes. */
  gboolean (*write) (AnimExport *export, GError **error);
} AnimFormat;

/* Every format, then NULL. */
extern const AnimFormat *const anim_formats[];

/* NULL when no format has that id. */
const AnimFormat *anim_format_find (const char *id);
