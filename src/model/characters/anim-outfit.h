/* The skins that a window's characters wear. A skin stays on through a rename, a reload, and a
 * deletion that is undone. */

#pragma once

#include "document/compile/anim-playthrough.h"

typedef struct AnimOutfit AnimOutfit;

AnimOutfit *anim_outfit_new (void);
void anim_outfit_free (AnimOutfit *self);

/* These two return whether the names of the worn skins may have changed. */
gboolean anim_outfit_follow (AnimOutfit *self, const AnimSnapshot *snapshot);
gboolean anim_outfit_set_worn (AnimOutfit *self, AnimId id, gboolean worn);

gboolean anim_outfit_is_worn (const AnimOutfit *self, AnimId id);
GStrv anim_outfit_list_names (const AnimOutfit *self);

/* Makes @playthrough wear, from time 0, those that fit its first animation. */
void anim_outfit_put_on (const AnimOutfit *self, AnimPlaythrough *playthrough);
