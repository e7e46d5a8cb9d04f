/* Which image and which palette a game gives an animation. */

#pragma once

#include "document/anim-animation.h"
#include "formats/westwood/art/anim-game-files.h"
#include "formats/westwood/art/anim-palette.h"

/* NULL when there is none. */
AnimExtent *anim_game_find_image (const AnimGameFiles *files,
                                  const AnimSettings *settings,
                                  const AnimAnimation *animation);

gboolean anim_game_uses_unit_palette (const AnimAnimation *animation);

typedef struct
{
  AnimExtent *extent; /* NULL for grey */
  AnimPalette colors;
} AnimGamePalette;

/* The unit palette, with the player's colour, or the palette of animations. When a stand-in or grey
 * has to do, it says so in @notes. */
AnimGamePalette *anim_game_find_palette (const AnimGameFiles *files,
                                         const AnimSettings *settings,
                                         gboolean unit,
                                         GPtrArray *notes);

/* The palette at @path, which has the player's colour if it is named like a unit palette. */
AnimGamePalette *anim_game_read_palette (const AnimJob *job,
                                         const AnimSettings *settings,
                                         const char *path,
                                         GError **error);

gboolean anim_game_is_unit_palette (const char *path);

/* Whether the difference between two states of a record can change what is found. Either may be
 * NULL. */
gboolean anim_game_lookup_depends (const AnimRecord *before, const AnimRecord *after);

void anim_game_palette_free (AnimGamePalette *palette);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimGamePalette, anim_game_palette_free)
