/* Chooses 255 colours for some pictures whose pixels are solid or clear, and redraws them in those.
 * Nothing is dithered, so flat areas stay flat, and what stands still stays still. */

#pragma once

#include "core/anim-image.h"

typedef struct AnimQuantizer AnimQuantizer;

AnimQuantizer *anim_quantizer_new (void);
void anim_quantizer_free (AnimQuantizer *quantizer);

/* Count every picture, then choose once, and then apply it to any of the same pictures. */
void anim_quantizer_count (AnimQuantizer *quantizer, const AnimImage *picture);
void anim_quantizer_choose (AnimQuantizer *quantizer);
void anim_quantizer_apply (const AnimQuantizer *quantizer, AnimImage *picture);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimQuantizer, anim_quantizer_free)
