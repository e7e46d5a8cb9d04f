/* A numbered list of blocks of pixels, cut from frames, in which equal ones can share a number. */

#pragma once

#include "document/anim-art.h"

typedef struct
{
  AnimImage *image;
  AnimRect area;
} AnimPixelBlock;

typedef struct AnimDrawings AnimDrawings;

AnimDrawings *anim_drawings_new (gboolean merge);
void anim_drawings_free (AnimDrawings *drawings);

/* Adds @part of the frame's canvas, which may reach past its edges, and gives its number. */
gboolean anim_drawings_add (
    AnimDrawings *drawings, const AnimFrame *frame, AnimRect part, int *number, GError **error);

int anim_drawings_get_count (const AnimDrawings *drawings);
const AnimPixelBlock *anim_drawings_get (const AnimDrawings *drawings, int number);

/* Fails if pixels of so many @bytes are more than an export may hold. */
gboolean anim_drawings_check_bytes (guint64 bytes, GError **error);

/* Repeats the outermost pixels of @area, @times over, on all its sides and corners. */
void anim_image_extrude (AnimImage *image, AnimRect area, int times);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimDrawings, anim_drawings_free)
