/* The MIX archives of Tiberian Sun and Red Alert 2. They hold no names, only a hash of each, so a
 * member can be asked for but not listed. */

#pragma once

#include "formats/westwood/art/anim-extent.h"

typedef struct AnimMix AnimMix;

gboolean anim_mix_is_name (const char *name);

/* Reads only the index. */
AnimMix *anim_mix_open (AnimExtent *extent, GError **error);
void anim_mix_free (AnimMix *mix);

/* What an index knows @name by, whatever its letter case. */
guint32 anim_mix_hash (const char *name);

/* NULL when it has no such member. @hash is that of @name. */
AnimExtent *anim_mix_find (const AnimMix *mix, const char *name, guint32 hash);

/* A file, or a member by a path that leads through archives: "ra2.mix/cache.mix/anim.pal". */
AnimExtent *anim_mix_follow (const AnimJob *job, const char *path, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimMix, anim_mix_free)
