/* What the targets for JavaScript engines share: the module that their sprite classes play, and the
 * parts of the TexturePacker atlas that the engines read by themselves. */

#pragma once

#include <json-glib/json-glib.h>

#include "formats/export/anim-atlas.h"
#include "formats/export/anim-unroll.h"

typedef struct
{
  AnimExport *export;
  char *stem; /* of the files, with nothing that means something in a URL */
  const AnimAtlas *atlas;
  AnimMark *pivots; /* one for each of the atlas's frames; off where no cel shows it */
} AnimWeb;

/* Packs the atlas, and adds STEM.anim.js, the player, and the sprite class in anim-@engine.js. */
AnimWeb *anim_web_new (AnimExport *export, const char *engine, GError **error);
void anim_web_free (AnimWeb *web);

/* PROJECT/SPRITE/NUMBER, since PixiJS keeps all atlases' frames under one set of names. */
char *anim_web_name_frame (const AnimWeb *web, const AnimSprite *sprite, int frame);

/* Each adds members to the open object. The frames are a list, or with @by_name an object. */
void anim_web_put_frames (const AnimWeb *web, JsonBuilder *builder, int page, gboolean by_name);
void anim_web_put_page (const AnimWeb *web, JsonBuilder *builder, int page);

/* What an engine's own animation plays. It has an intro only before an endless loop, and a count
 * only if @can_repeat. NULL for a mirror, which those can't flip, and with a note for an animation
 * that is too long to write out. */
AnimUnrolled *
anim_web_unroll (const AnimWeb *web, const AnimAnimation *animation, gboolean can_repeat);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimWeb, anim_web_free)
