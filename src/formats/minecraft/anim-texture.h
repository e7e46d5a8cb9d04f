/* What both editions of Minecraft animate: a strip of frames, and which one shows for how many
 * ticks. */

#pragma once

#include "formats/export/anim-cel-list.h"
#include "formats/export/anim-tiles.h"

#define ANIM_MINECRAFT_TICK_MS 50

typedef struct
{
  char *name;      /* of only such characters as Minecraft allows, and no other texture's */
  GPtrArray *cels; /* the strip's frames: each that the loop shows, in the sprite's order */
  int *indices;    /* for each step of the loop, its place in the strip */
} AnimTexture;

AnimTexture anim_texture_init (AnimExport *export, const AnimCelList *list);
void anim_texture_clear (AnimTexture *texture);

/* Java Edition's: NAME.png and NAME.png.mcmeta for each animation. */
gboolean anim_mcmeta_write (AnimExport *export, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (AnimTexture, anim_texture_clear)
