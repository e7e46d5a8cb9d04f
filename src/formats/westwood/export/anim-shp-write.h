/* Makes an SHP, a frame at a time. */

#pragma once

#include "core/anim-image.h"

typedef struct AnimShpWriter AnimShpWriter;

AnimShpWriter *anim_shp_writer_new (int width, int height);
void anim_shp_writer_free (AnimShpWriter *writer);

/* Adds the same frame @times times. It is @area of the canvas, whose @indices go by rows, and it
 * has the colour @radar, 0xRRGGBB, on a map. Fails past the limits. */
gboolean anim_shp_writer_add (AnimShpWriter *writer,
                              AnimRect area,
                              const guint8 *indices,
                              guint32 radar,
                              int times,
                              GError **error);

GBytes *anim_shp_writer_finish (const AnimShpWriter *writer);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimShpWriter, anim_shp_writer_free)
