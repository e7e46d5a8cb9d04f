/* A skin: other pixels for the frames of some sprites, in their place or as a layer. */

#pragma once

#include "document/anim-animation.h"
#include "document/anim-sprite.h"

typedef struct
{
  AnimRecord record;
  int layer;          /* 0 replaces the art; higher ones are drawn over it, and lower ones under */
  GPtrArray *sprites; /* of AnimMember: each names a sprite, and its value is the AnimReference of
                         the one that is drawn for it */
  GPtrArray *aligned; /* of AnimMember, whose values are text: see anim-lineup.h */
  GPtrArray *lengths; /* the same, with the two numbers of frames that the user has accepted */
} AnimSkin;

typedef enum
{
  ANIM_SKIN_ALIGNED,
  ANIM_SKIN_LENGTHS,
  ANIM_SKIN_LAYER,
  ANIM_SKIN_SPRITE,
  ANIM_SKIN_N_FIELDS,
} AnimSkinField;

extern const AnimKind anim_skin_kind;
extern const AnimField anim_skin_fields[ANIM_SKIN_N_FIELDS];

#define ANIM_SKIN_FIELD(name) (&anim_skin_fields[ANIM_SKIN_##name])

/* Makes the skin draw the sprite called @to for the one called @from. NULL takes that back. */
void anim_skin_set_sprite (AnimSkin *skin, const char *from, const char *to);

/* Whether it is for @animation: it is the same character's, or it is no character's and redraws a
 * sprite of the animation. */
gboolean
anim_skin_fits (const AnimSkin *skin, const AnimAnimation *animation, const AnimSnapshot *snapshot);

/* Where the canvas of @frame goes on that of @host, so that they are centred on each other. */
void anim_skin_center_frame (const AnimFrame *host, const AnimFrame *frame, int *x, int *y);
