/* A source of files that looks at the disk once for each, and from then on gives the same answer.
 * So what was read through it can be read again later, whatever has happened to the files. */

#pragma once

#include "io/anim-job.h"

#define ANIM_INPUTS_TYPE "a(ayay)"

typedef struct
{
  AnimFileSource source;
  guint n_looks;    /* its own share of anim_disk_count_looks() */
  gboolean changed; /* a file whose content was dropped has turned out to have another */

  /* Private. */
  GHashTable *answers;
} AnimInputs;

AnimInputs *anim_inputs_new (void);
void anim_inputs_free (AnimInputs *inputs);

/* All that has been asked for, with a digest of each answer. It is floating. */
GVariant *anim_inputs_describe (const AnimInputs *inputs);

/* Asks for all that is in @description, and returns whether the answers are still the same. */
gboolean anim_inputs_match (AnimInputs *inputs, GVariant *description);

/* Keeps only the digests of the files, which are read again if they are asked for. */
void anim_inputs_drop_contents (AnimInputs *inputs);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimInputs, anim_inputs_free)
