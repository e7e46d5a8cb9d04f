/* Which frame of the old art is which frame of the new, worked out from their fingerprints. */

#pragma once

#include "document/reload/anim-fingerprints.h"

typedef enum
{
  ANIM_FATE_REMOVED,
  ANIM_FATE_KEPT, /* the same pixels, though perhaps under another number */
  ANIM_FATE_REPAINTED,
  ANIM_FATE_GUESSED, /* taken for repainted, but frames also came or went beside it */
} AnimFate;

typedef struct
{
  int n_old, n_new;
  int *new_of;     /* for each old frame; -1 if it was removed */
  int *old_of;     /* for each new frame; -1 if it was added */
  AnimFate *fates; /* for each old frame */

  /* For telling the user, so empty frames don't count. */
  int added, removed, moved, repainted;
} AnimFrameMap;

AnimFrameMap *anim_frame_map_new (const AnimFingerprints *before, const AnimFingerprints *after);
void anim_frame_map_free (AnimFrameMap *map);

/* Whether any frame has other pixels or another number, or came or went. */
gboolean anim_frame_map_has_changes (const AnimFrameMap *map);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimFrameMap, anim_frame_map_free)
