/* Which image and which palette a game gives an animation. */

#pragma once

#include "document/anim-animation.h"
#include "formats/westwood/art/anim-westwood-files.h"
#include "formats/westwood/art/anim-palette.h"

/* NULL when there is none. @unseen gets the file of that name that plain Tiberian Sun would not
 * find, or NULL. That is the result too if there is no other. */
AnimExtent *anim_westwood_find_image (const AnimWestwoodFiles *files,
                                      const AnimSettings *settings,
                                      const AnimAnimation *animation,
                                      AnimExtent **unseen);

gboolean anim_westwood_uses_unit_palette (const AnimAnimation *animation);

typedef struct
{
  AnimExtent *extent; /* NULL for grey */
  AnimPalette colors;
} AnimWestwoodPalette;

/* The unit palette, with the player's colour, or the palette of animations. When a substitute or
 * grey has to do, it says so in @notes. */
AnimWestwoodPalette *anim_westwood_find_palette (const AnimWestwoodFiles *files,
                                                 const AnimSettings *settings,
                                                 gboolean unit,
                                                 GPtrArray *notes);

/* The palette at @path, which has the player's colour if it is named like a unit palette. */
AnimWestwoodPalette *anim_westwood_read_palette (const AnimJob *job,
                                                 const AnimSettings *settings,
                                                 const char *path,
                                                 GError **error);

gboolean anim_westwood_is_unit_palette (const char *path);

/* Whether the difference between two states of a record can change what is found. Either may be
 * NULL. */
gboolean anim_westwood_lookup_depends (const AnimRecord *before, const AnimRecord *after);

void anim_westwood_palette_free (AnimWestwoodPalette *palette);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimWestwoodPalette, anim_westwood_palette_free)
