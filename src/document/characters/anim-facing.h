/* A facing: other frames, and perhaps other marks, for the cels of an animation.
 *
 * It is a group of its own in the project file, but in memory its animation holds it, so that the
 * two are copied, renamed, deleted and undone together. It has no id, and its name is its bearing.
 * A snapshot has a record of this kind only for a group that no animation could take. */

#pragma once

#include "document/anim-animation.h"

/* How many groups an animation takes. */
#define ANIM_MAX_FACINGS 360

typedef struct
{
  AnimRecord record;
  GArray *drawings; /* of AnimFacingCel */
  AnimReference sprite;
  AnimBearing mirror;
  GArray *frames;
  AnimTrack *pivot;
  GPtrArray *boxes, *points; /* of AnimMember, whose values are AnimTrack */

  /* Not fields. */
  AnimBearing bearing;
  int line; /* of its header when the file was read, or 0 */
} AnimFacing;

typedef enum
{
  ANIM_FACING_DRAWINGS,
  ANIM_FACING_SPRITE,
  ANIM_FACING_MIRROR,
  ANIM_FACING_FRAMES,
  ANIM_FACING_PIVOT,
  ANIM_FACING_BOX,
  ANIM_FACING_POINT,
  ANIM_FACING_N_FIELDS,
} AnimFacingField;

extern const AnimKind anim_facing_kind;
extern const AnimField anim_facing_fields[ANIM_FACING_N_FIELDS];

#define ANIM_FACING_FIELD(name) (&anim_facing_fields[ANIM_FACING_##name])

/* A GPtrArray of AnimFacing, or NULL. Copies of an animation share it, so it is never changed. */
extern const AnimFieldType anim_facings_type;

AnimFacing *anim_facing_new (AnimBearing bearing);

/* Reads a header's name, such as "N hero/walk". Returns the animation's name within it, or NULL. */
const char *anim_facing_parse_name (const char *name, AnimBearing *bearing, GError **error);

/* NULL past the last, and for a record that is not an animation. */
const AnimFacing *anim_record_get_facing (const AnimRecord *record, guint index);

/* NULL if @animation has no such group. */
const AnimFacing *anim_animation_get_facing (const AnimAnimation *animation, AnimBearing bearing);

/* These change an animation that is new, or a draft's own copy. */

/* Takes @facing, in the place of the one with its bearing or else as the last. */
void anim_animation_set_facing (AnimAnimation *animation, AnimFacing *facing);

/* A copy of the facing to change, which is made if there is none. It is good until the next call.
 */
AnimFacing *anim_animation_edit_facing (AnimAnimation *animation, AnimBearing bearing);

void anim_animation_remove_facing (AnimAnimation *animation, AnimBearing bearing);

/* Makes the facings follow the cels of @animation, which has its new frames and had
 * @own_before, or NULL for every frame in order: new entry i was old_entries[i], or is new if that
 * is -1. A new cel's frame is as far from its neighbour's as in the animation's own frames. */
void anim_facings_rearrange (AnimAnimation *animation,
                             int n_before,
                             const int *own_before,
                             const int *old_entries);
