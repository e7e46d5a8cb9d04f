/* What thumbnails need from the painter of frames. */

#pragma once

#include "render/anim-paint.h"

/* Whether @art, which may be NULL, has that frame, with any pixels. */
gboolean anim_frame_has_pixels (const AnimArt *art, int frame);

/* Both are found once, with the frame's surface: the part of its canvas that is drawn on, and
 * whether it needs a mat to show on white or on black. */
AnimRect anim_frame_get_content (const AnimArt *art, int frame);
gboolean anim_frame_vanishes (const AnimArt *art, int frame);

/* As anim_paint_tinted_frame(), with any @filter. */
void anim_paint_filtered_frame (cairo_t *cr,
                                const AnimArt *art,
                                int frame,
                                AnimFlip flip,
                                double alpha,
                                AnimColor tint,
                                cairo_filter_t filter);
