/* A format is one constant descriptor: `const AnimFormat anim_format_<name>`, in a file called
 * anim-format-<name>.c, from which meson makes the registry. It opens no files and keeps no
 * state. Its errors name the place and the cause; the job adds the file. */

#pragma once

#include "document/anim-target.h"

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

typedef enum
{
  ANIM_TRAIT_PICTURE = 1 << 0, /* its files hold their own pixels, so others may refer to them */
  ANIM_TRAIT_STILL = 1 << 1,   /* a picture that is never more than one frame */
  ANIM_TRAIT_ATLAS = 1 << 2,   /* its files describe frames on pictures that they name */
} AnimTraits;

/* Where the export dialog lists a format. */
typedef enum
{
  ANIM_CATEGORY_DATA,    /* files for other tools, and games with their own code */
  ANIM_CATEGORY_ENGINE,  /* ready to drop into a game */
  ANIM_CATEGORY_PICTURE, /* to look at and share: one file an animation, following Next */
} AnimCategory;

/* The options of a target that a format honours, with a bit for each one's field. */
typedef enum
{
  ANIM_USES_FILE_NAME = 1 << ANIM_TARGET_FILE_NAME,
  ANIM_USES_TRIM = 1 << ANIM_TARGET_TRIM,
  ANIM_USES_MERGE = 1 << ANIM_TARGET_MERGE,
  ANIM_USES_USED_ONLY = 1 << ANIM_TARGET_USED_ONLY,
  ANIM_USES_PADDING = 1 << ANIM_TARGET_PADDING,
  ANIM_USES_EXTRUDE = 1 << ANIM_TARGET_EXTRUDE,
  ANIM_USES_MAX_SIZE = 1 << ANIM_TARGET_MAX_SIZE,
  ANIM_USES_POWER_OF_TWO = 1 << ANIM_TARGET_POWER_OF_TWO,
  ANIM_USES_SCALE = 1 << ANIM_TARGET_SCALE,
  ANIM_USES_PALETTE = 1 << ANIM_TARGET_PALETTE,
  ANIM_USES_SEPARATE_HURT_BOXES = 1 << ANIM_TARGET_SEPARATE_HURT_BOXES,
  ANIM_USES_PICTURE = ANIM_USES_SCALE | 1 << ANIM_TARGET_FACING | 1 << ANIM_TARGET_SKINS |
                      1 << ANIM_TARGET_INPUT | 1 << ANIM_TARGET_LENGTH,
  ANIM_USES_ATLAS =
      (ANIM_USES_SCALE - ANIM_USES_TRIM) | ANIM_USES_FILE_NAME, /* Trim to PowerOfTwo */
} AnimUses;

/* What a format's files can express, whether by a field, by unrolling or by drawing it in. What a
 * project uses and a format lacks is reported, with no work by the format. */
typedef enum
{
  ANIM_HOLDS_ANIMATIONS = 1 << 0, /* frames in order at a rate; without it, nothing more is said */
  ANIM_HOLDS_CEL_TIMES = 1 << 1,  /* cels of different lengths */
  ANIM_HOLDS_ENDING = 1 << 2,     /* playing once, and stopping */
  ANIM_HOLDS_REPEATS = 1 << 3,    /* a loop with a count */
  ANIM_HOLDS_INTRO = 1 << 4,      /* cels that play once before an endless loop */
  ANIM_HOLDS_RELEASE = 1 << 5,    /* leaving an endless loop, for its outro or its Next */
  ANIM_HOLDS_NEXT = 1 << 6,
  ANIM_HOLDS_PARAMETER = 1 << 7,
  ANIM_HOLDS_EVENTS = 1 << 8,
  ANIM_HOLDS_PIVOT = 1 << 9,
  ANIM_HOLDS_BOXES = 1 << 10,
  ANIM_HOLDS_POINTS = 1 << 11,
  ANIM_HOLDS_TWEENS = 1 << 12,
  ANIM_HOLDS_SHADOW = 1 << 13,
  ANIM_HOLDS_MIRRORS = 1 << 14,
  ANIM_HOLDS_FACINGS = 1 << 15, /* without it, each is an animation: see anim-flatten.h */
  ANIM_HOLDS_SKINS = 1 << 16,
  ANIM_HOLDS_VOLUMES = 1 << 17,
  ANIM_HOLDS_SOUNDS = 1 << 18,

  /* All but volumes and sounds: what a format with a player holds. */
  ANIM_HOLDS_PLAYBACK = ANIM_HOLDS_VOLUMES - 1,
} AnimHolds;

typedef struct
{
  const char *id;       /* for --format; lower case, digits and dashes */
  const char *label;    /* marked for translation */
  const char *patterns; /* for file choosers, such as "*.ase;*.aseprite"; never for recognising */
  AnimTraits traits;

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

  /* These describe a format that is written. */
  const char *title; /* in the export dialog, such as "Godot 4"; marked for translation; NULL for
                        the label */
  const char *description; /* one short line on what the user gets; marked for translation */
  AnimCategory category;
  AnimUses uses;
  AnimHolds holds;
} AnimFormat;

/* Every format, then NULL. */
extern const AnimFormat *const anim_formats[];

/* NULL when no format has that id. */
const AnimFormat *anim_format_find (const char *id);

/* The length of the suffix of @name, in any letter case, if it is that of a format which has one of
 * @traits, or of any format if that is 0. Otherwise 0. */
gsize anim_formats_measure_suffix (const char *name, AnimTraits traits);
