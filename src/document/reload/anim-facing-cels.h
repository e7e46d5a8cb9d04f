/* What a facing remembers of the drawing of each cel. The cels are the animation's, so one whose
 * drawing is missing in this facing alone stays, and shows another frame meanwhile.
 *
 * As text it is the facing's Drawings line, with an entry for each cel: its history, then, if the
 * drawing is lacking, how many frames with it were left and the frame that stands in, and then "="
 * if Frames was written only by following: "4:9c1185a5b07e41d2;5:77d0e1f3a2c44b09/0/4=;". */

#pragma once

#include "document/characters/anim-facing.h"
#include "document/reload/anim-frame-history.h"

typedef struct
{
  AnimFrameHistory history; /* empty for a cel that is new, or never had a drawing in this facing */
  gboolean lacking;
  int copies; /* see AnimMissingCel */
  int shown;  /* the frame in Frames */
  gboolean implied;

  int aside; /* not saved: its place among the animation's missing cels, or -1 */
} AnimFacingCel;

/* A GArray of AnimFacingCel by entry, or NULL. Garbled entries are blank. */
extern const AnimFieldType anim_facing_cels_type;

/* The sprite whose frames @facing names by numbers of its own, or 0 if it only shows what its
 * animation or another facing does. */
AnimId anim_facing_get_sprite_id (const AnimFacing *facing, const AnimAnimation *animation);

/* The facing's cels in order, with those that are set aside, just as they are remembered. The
 * animation must have Frames. */
GArray *anim_facing_cels_read (const AnimAnimation *animation, const AnimFacing *facing);

/* Stores such a list in the facing with @bearing. */
void anim_facing_cels_write (AnimAnimation *animation, AnimBearing bearing, const GArray *cels);

/* Whether every drawing that @facing remembers is in @prints, where it was. */
gboolean anim_facing_has_its_drawings (const AnimFacing *facing, const AnimFingerprints *prints);

/* How many of its cels show a frame that only stands in. */
int anim_facing_count_lacking (const AnimFacing *facing);

/* The reasons for a review that the facings of @animation have. */
AnimReview anim_facings_list_doubts (const AnimAnimation *animation);

/* Forgets the drawings of each facing that has another sprite than in @before. */
void anim_facings_forget_other_sprites (AnimAnimation *animation, const AnimAnimation *before);
