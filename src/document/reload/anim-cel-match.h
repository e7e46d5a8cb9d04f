/* Which frame of the new art each cel of one animation belongs on. */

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
} AnimCel;

#define ANIM_SLOT_NONE (-1)     /* its drawing is missing */
#define ANIM_SLOT_AS_TYPED (-2) /* nothing is known of its frame, so it keeps its number */

typedef struct
{
  const AnimArtChange *change;
  const GArray *tag_frames; /* the frames that the animation is to show, or NULL */
  gboolean listed;          /* the art lists the cels, so no two of them can share a slot */
  gboolean marked;          /* it has boxes or points, which a repainted frame may no longer fit */
  GArray *cels;             /* of AnimCel, by entry */
  GArray *offered; /* of int: the in-betweens that are on offer, before the match and after it */
} AnimCelMatch;

/* Gives each cel its slot, and brings its history up to date. Returns FALSE if the cels only keep
 * their numbers, however many frames there now are. */
gboolean anim_cel_match_run (AnimCelMatch *match);
