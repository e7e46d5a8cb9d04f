/* Which frame of the new art each cel of one animation belongs on. A slot is a frame that a cel
 * could be put on. */

#pragma once

#include "document/reload/anim-frame-history.h"
#include "document/reload/anim-frame-map.h"

/* What happened to a sprite. */
typedef struct
{
  const AnimFingerprints *before; /* NULL when its past is unknown */
  const AnimFingerprints *after;
  const AnimFrameMap *map; /* between those two; NULL without the first, or when resliced */
  gboolean resliced;       /* it is cut in another way, so the old numbers mean other frames */
} AnimArtChange;

typedef struct
{
  AnimFrameHistory history;
  gboolean missing; /* it was set aside */
  int copies;       /* see AnimMissingCel */
  gboolean spare;   /* it came with the art, and the user has given it nothing */
  gboolean retyped; /* its number was typed into the file, perhaps already for the new art */

  /* The result: an index into the tag's frames, or without a tag, a frame. */
  int slot;

  /* How it comes to that slot. */
  AnimFate fate;
  int sighting;      /* the drawing of its history that it goes by */
  gboolean returned; /* the frame map did not put it there */
  gboolean in_run;   /* the user left no frame out between the cel before it and this one */
} AnimCel;

#define ANIM_SLOT_NONE (-1)     /* its drawing is missing */
#define ANIM_SLOT_AS_TYPED (-2) /* nothing is known of its frame, so it keeps its number */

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

typedef struct
{
  const AnimArtChange *change;
  const GArray *tag_frames; /* the frames that the animation is to show, or NULL */
  gboolean listed;          /* the art lists the cels, so no two of them can share a slot */
  gboolean marked;          /* it has boxes or points, which a repainted frame may no longer fit */
  GArray *offered; /* of int: the in-betweens that are on offer, before the match and after it */
  AnimCel *cels;   /* by entry */
  int n_cels;
  AnimSlot *slots; /* only while it runs */
  int n_slots;
} AnimMatcher;

/* Gives each cel its slot, and brings its history up to date. Returns FALSE if the cels only keep
 * their numbers, however many frames there now are. */
gboolean anim_matcher_run (AnimMatcher *matcher);

/* The rest is for the steps of that. */

static inline AnimSighting *
anim_matcher_get_present (const AnimMatcher *matcher, int cel)
{
  return &matcher->cels[cel].history.seen[0];
}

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
void anim_matcher_start (AnimMatcher *matcher);
void anim_matcher_bring_back (AnimMatcher *matcher);
gboolean anim_matcher_follow_new_slicing (AnimMatcher *matcher);

/* The grid may have been changed ahead of the art. If so, the new art has the drawings that the
 * cels were on before that. */
gboolean anim_matcher_find_drawings_of_old_slicing (AnimMatcher *matcher);
