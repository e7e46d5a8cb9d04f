/* Frames that a format draws for itself, since its engine can't flip them or add their shadows. */

#pragma once

#include "formats/export/anim-unroll.h"

typedef struct
{
  AnimArt
      *art; /* for anim_export_add_atlas(); it is lazy, and fails to load past an export's limit */
  guint64 bytes; /* of the pixels that were drawn */

  /* Private. */
  GHashTable *numbers;
  GArray *models;
} AnimCopies;

AnimCopies *anim_copies_new (void);
void anim_copies_free (AnimCopies *copies);

/* The frame of the art that looks like @timed, which is added if there is none yet. */
int anim_copies_add (AnimCopies *copies, const AnimTimedCel *timed);

/* The same for a cel that may have been added; -1 if it was not. */
int anim_copies_find (const AnimCopies *copies, const AnimTimedCel *timed);

/* Whether it is just its sprite's frame, with no flip and no shadow, and so needs no copy. */
gboolean anim_timed_cel_is_plain (const AnimTimedCel *timed);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimCopies, anim_copies_free)
