/* One file in the games' INI dialect: its bytes, and the lines that the game makes of them. */

#pragma once

#include <glib.h>

/* The game reads no more of a line than this. */
#define ANIM_INI_LINE_BYTES 511

typedef struct AnimIniKey AnimIniKey;
typedef struct AnimIniText AnimIniText;

/* Offsets into a file's bytes. */
typedef struct
{
  guint32 start, end;
} AnimIniSpan;

typedef enum
{
  ANIM_INI_EDGE, /* stands before a file's first line, and after its last */
  ANIM_INI_HEADER,
  ANIM_INI_ENTRY,
  ANIM_INI_EMPTY,   /* a key with no value */
  ANIM_INI_STRAY,   /* neither a header nor a key; its name is all of it */
  ANIM_INI_COMMENT, /* listed only when it is too long */
} AnimIniLineKind;

typedef struct AnimIniLine AnimIniLine;
struct AnimIniLine
{
  const AnimIniText *text;
  const char *name;  /* a key's or a section's, as UTF-8 */
  const char *value; /* for a header, the Base of [Child]:[Base]; empty if there is none */
  AnimIniSpan whole; /* with its line end */
  AnimIniSpan name_at, value_at;
  int number;
  guint kind : 3;
  guint lost : 1;     /* the game skips it: it has no line end, or is a header after a BOM */
  guint too_long : 1; /* the game reads only its start */
  guint cut : 1;      /* and more than a comment is beyond that */
  guint replaced : 1; /* a later [Child]:[Base] copies the base's value over it */

  /* Filled in when files are joined. */
  const AnimIniKey *key;
  const char *refused;       /* its value, if Phobos finds no number there; `value` is then empty */
  const AnimIniLine *winner; /* the entry for the same key that is read in its place; or NULL */
  const AnimIniLine *next_entry; /* in its section; or NULL */
};

struct AnimIniText
{
  char *path;
  int order; /* of reading, among a mod's files */
  GBytes *bytes;
  const char *data;
  guint32 start, size; /* the start is past any byte order mark */
  const char *charset;
  const char *line_end;
  GArray *lines; /* of AnimIniLine, between two edges */
  GStringChunk *strings;
};

/* Fails for text that the games can't read at all. The message names only the cause. */
AnimIniText *anim_ini_text_new (const char *path, GBytes *bytes, GError **error);
void anim_ini_text_free (AnimIniText *text);

/* The edge that heads the lines before the first header. */
static inline const AnimIniLine *
anim_ini_text_top (const AnimIniText *text)
{
  return &g_array_index (text->lines, AnimIniLine, 0);
}

/* The next line under the same header, or NULL. */
static inline const AnimIniLine *
anim_ini_line_next (const AnimIniLine *line)
{
  line++;
  return line->kind == ANIM_INI_EDGE || (line->kind == ANIM_INI_HEADER && !line->lost) ? NULL
                                                                                       : line;
}

/* Whether the game takes a value from it. */
static inline gboolean
anim_ini_line_is_entry (const AnimIniLine *line)
{
  return line->kind == ANIM_INI_ENTRY && !line->lost;
}

gboolean anim_ini_line_precedes (const AnimIniLine *line, const AnimIniLine *other);

/* The way that it ends; for a line with no end, the file's way. */
const char *anim_ini_line_get_end (const AnimIniLine *line);

/* UTF-8 in the file's encoding, or NULL if that can't hold it. */
char *anim_ini_text_encode (const AnimIniText *text, const char *string);
