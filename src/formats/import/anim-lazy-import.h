/* Reading a project's sprite without decoding it. All that a project needs of its art but the
 * pixels, such as its sizes, fingerprints and tags, comes from the cache if the art's files hold
 * the bytes that they held when it was worked out. */

#pragma once

#include "formats/anim-import.h"

/* When pixels are expected to be needed. They can be had in any case. */
typedef enum
{
  ANIM_PIXELS_NOW,
  ANIM_PIXELS_LATER, /* the files' bytes stay in memory, so that a change on the disk can't matter
                      */
  ANIM_PIXELS_NEVER, /* nothing stays, and loading fails if a file has changed */
} AnimPixels;

/* Like anim_import_read() on an import of @sprite's own file, but it yields only what
 * anim_import_refresh() uses. */
gboolean anim_import_read_lazily (AnimImport *import,
                                  const AnimSprite *sprite,
                                  AnimPixels pixels,
                                  const AnimJob *job,
                                  GError **error);
