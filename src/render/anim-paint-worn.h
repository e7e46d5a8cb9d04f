/* Thumbnails of frames in the skins that a player wears. */

#pragma once

#include "render/anim-paint.h"

/* As anim_compiled_find_crop() and anim_paint_thumbnail(). @wearer may be NULL, for no skins, and
 * may be playing another animation. */
AnimRect anim_worn_find_crop (const AnimPlayer *wearer, const AnimCompiled *compiled);
void anim_paint_worn_thumbnail (cairo_t *cr,
                                const AnimPlayer *wearer,
                                const AnimCompiled *compiled,
                                int frame,
                                AnimRect crop,
                                AnimRect box);
