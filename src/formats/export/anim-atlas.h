/* The frames of some sprites, trimmed, with identical ones merged, and laid out on pages. */

#pragma once

#include "core/anim-pack.h"
#include "document/anim-sprite.h"
#include "formats/anim-job.h"

typedef struct
{
  int page;          /* -1 for a frame that is all clear */
  AnimRect area;     /* on the page */
  int x, y;          /* where that lies on the frame's canvas */
  int width, height; /* of the canvas */
} AnimAtlasFrame;

typedef struct
{
  GArray *frames; /* of AnimAtlasFrame: all of the first sprite's, then all of the next one's… */
  GArray *pages;  /* of AnimPackPage */

  /* Private. */
  GPtrArray *drawings;
  AnimPackItem *places;
} AnimAtlas;

/* Borrows the art of @sprites, which must all have some. Fails only when cancelled. */
AnimAtlas *anim_atlas_new (const GPtrArray *sprites,
                           AnimPackOptions options,
                           const AnimJob *job,
                           GError **error);
void anim_atlas_free (AnimAtlas *atlas);

AnimImage *anim_atlas_draw_page (const AnimAtlas *atlas, int page, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimAtlas, anim_atlas_free)
