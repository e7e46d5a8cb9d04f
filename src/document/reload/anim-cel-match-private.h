/* The state of matching one animation's cels. A slot is a frame that a cel could be put on. */

#pragma once

#include "document/reload/anim-cel-match.h"

typedef enum
{
  ANIM_SLOT_IS_NEW,   /* no old drawing is there */
  ANIM_SLOT_IS_LOOSE, /* it is taken for an old drawing, repainted */
  ANIM_SLOT_IS_KEPT,
} AnimSlotState;

typedef struct
{
  int frame;
  AnimFingerprint drawing;
  AnimSlotState state;
  gboolean offered;
  const AnimSighting *claim; /* of the cel that came back to it */
} AnimSlot;

/* How a cel comes to its slot. */
typedef struct
{
  AnimFate fate;
  int sighting;      /* the drawing of its history that it goes by */
  gboolean returned; /* the frame map did not put it there */
  gboolean in_run;   /* the user left no frame out between the cel before it and this one */
} AnimCelMove;

typedef struct
{
  AnimCelMatch *match;
  AnimCel *cels;
  AnimCelMove *moves;
  int n_cels;
  AnimSlot *slots;
  int n_slots;
} AnimMatcher;

AnimSighting *anim_matcher_get_present (const AnimMatcher *matcher, int cel);

gboolean anim_matcher_is_known (const AnimMatcher *matcher, int cel);

/* Cels that showed one frame go on sharing one, unless the art lists the cels. */
gboolean
anim_matcher_is_open (const AnimMatcher *matcher, const AnimSlot *slot, const AnimSighting *seen);

int anim_matcher_count_like (const AnimMatcher *matcher,
                             const AnimSighting *seen,
                             AnimLikeness likeness);

/* The open slot with such a drawing that is nearest to where it was seen, among those whose state
 * is at most @state; or ANIM_SLOT_NONE. */
int anim_matcher_find_slot (const AnimMatcher *matcher,
                            const AnimSighting *seen,
                            AnimLikeness likeness,
                            AnimSlotState state);

gboolean anim_matcher_claim (AnimMatcher *matcher, int cel, int sighting, int slot, AnimFate fate);

void anim_matcher_bring_back (AnimMatcher *matcher);

void anim_matcher_start (AnimMatcher *matcher);

gboolean anim_matcher_follow_new_slicing (AnimMatcher *matcher);

/* The grid may have been changed ahead of the art. If so, the new art has the drawings that the
 * cels were on before that. */
gboolean anim_matcher_find_drawings_of_old_slicing (AnimMatcher *matcher);
