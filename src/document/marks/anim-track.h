/* A track gives each cel a box, a point or a pivot. A key holds until the next one.
 *
 * Keys count entries (see AnimDefinition), so a cel keeps its mark when the direction changes.
 * Tracks are immutable and reference counted. NULL is a track with no keys. */

#pragma once

#include "document/anim-field.h"

/* No coordinate is further from 0 than this. */
#define ANIM_MAX_MARK_OFFSET 1000000

typedef enum
{
  ANIM_MARK_BOX,
  ANIM_MARK_POINT,
  ANIM_MARK_PIVOT,
} AnimMarkKind;

/* A pivot's presets, by rows. They follow the size of each cel's canvas. */
typedef enum
{
  ANIM_ANCHOR_NONE,
  ANIM_ANCHOR_TOP_LEFT,
  ANIM_ANCHOR_TOP,
  ANIM_ANCHOR_TOP_RIGHT,
  ANIM_ANCHOR_LEFT,
  ANIM_ANCHOR_CENTRE,
  ANIM_ANCHOR_RIGHT,
  ANIM_ANCHOR_BOTTOM_LEFT,
  ANIM_ANCHOR_BOTTOM,
  ANIM_ANCHOR_BOTTOM_RIGHT,
} AnimAnchor;

/* In pixels from the top left corner of the frame's untrimmed canvas, with y down. A box has whole
 * numbers and a size of at least 1×1; the others have no size. All zeros is "off". */
typedef struct
{
  gboolean on;
  double x, y, width, height;
  AnimAnchor anchor; /* for a pivot, in place of x and y */
  double angle;      /* for a point, in degrees clockwise */
} AnimMark;

/* The pivot of a cel that has none. */
#define ANIM_DEFAULT_PIVOT ((AnimMark){ .on = TRUE, .anchor = ANIM_ANCHOR_BOTTOM })

typedef struct
{
  int entry; /* first, for anim_compare_ints() */
  AnimMark mark;
} AnimKey;

/* 0xFFRRGGBB, or 0 to go by the track's name. */
typedef guint32 AnimRgb;

typedef struct
{
  AnimRgb color;
  int n_keys;
  AnimKey keys[]; /* by rising entry; the track is off before the first */
} AnimTrack;

/* "#33d17a;0:14,18,20x26;4:off;" for a box, "0:30,12@45;" for a point, "24,44" for a pivot. */
extern const AnimFieldType anim_pivot_type, anim_box_type, anim_point_type;

/* @keys are by rising entry. One that switches off what is off already is left out. */
AnimTrack *anim_track_new (AnimRgb color, const AnimKey *keys, int n_keys);

/* From one mark an entry, with a key wherever the mark changes. */
AnimTrack *anim_track_new_from_marks (AnimRgb color, const AnimMark *marks, int n_entries);

AnimTrack *anim_track_ref (const AnimTrack *track);
void anim_track_unref (AnimTrack *track);

/* The index of the key that holds at @entry, or -1. */
int anim_track_find_key (const AnimTrack *track, int entry);
AnimMark anim_track_get (const AnimTrack *track, int entry);

/* The entry of the first key that puts a mark past @n_entries, or -1. */
int anim_track_find_stray_key (const AnimTrack *track, int n_entries);

typedef enum
{
  ANIM_BOX_OTHER,
  ANIM_BOX_HIT,
  ANIM_BOX_HURT,
} AnimBoxRole;

/* A name that starts with "hit" or "attack" is a hit box's, and with "hurt" a hurt box's. */
AnimBoxRole anim_track_find_role (const char *name);

/* Red for a hit box's name, green for a hurt box's, and otherwise 0. */
AnimRgb anim_track_find_usual_color (const char *name);

/* The colour to draw it in, which is never 0. */
AnimRgb anim_track_get_color (const AnimTrack *track, const char *name);

/* As AnimFieldType's rearrange. A new entry takes the mark that holds where it lands. */
AnimTrack *
anim_track_rearrange (const AnimTrack *track, int n_before, const int *old_entries, int n_after);

/* A copy without the keys that say the same as the one before them; NULL if there are none such. */
AnimTrack *anim_track_merge_keys (const AnimTrack *track);

gboolean anim_mark_equal (AnimMark a, AnimMark b);

/* The nearest mark that a track of @kind can hold. */
AnimMark anim_mark_constrain (AnimMark mark, AnimMarkKind kind);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimTrack, anim_track_unref)
