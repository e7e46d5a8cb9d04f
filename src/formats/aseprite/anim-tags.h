/* Aseprite's timeline, as its own files and its JSON both describe it: durations, tags, slices and
 * cel user data. A reader collects them here, and they become animations.
 *
 * Any values are accepted: what is out of range is held to the frames that exist, with a note. */

#pragma once

#include "core/anim-image.h"
#include "formats/anim-import.h"
#include "runtime/anim-clip.h"

typedef struct
{
  int frame;       /* first, for anim_compare_ints(); it holds until the next key */
  AnimRect bounds; /* of no size while the slice is hidden */
  gboolean has_pivot;
  int pivot_x, pivot_y; /* from the corner of the bounds */
} AnimSliceKey;

typedef struct AnimTags AnimTags;

AnimTags *anim_tags_new (void);
void anim_tags_free (AnimTags *tags);

/* Once for each of the sprite's frames, in order. */
void anim_tags_add_frame (AnimTags *tags, double milliseconds);

/* The same, for a timeline that is not simply the sprite's frames. Tags count its places. This one
 * shows @frame, and has the slices and events of the frame that Aseprite numbered @source. */
void anim_tags_add_place (AnimTags *tags, double milliseconds, int frame, int source);

/* @repeat counts one-way trips, and is 0 for a tag that loops. */
void anim_tags_add_tag (
    AnimTags *tags, const char *name, int from, int to, AnimDirection direction, int repeat);

/* A key belongs to the slice that was added last. */
void anim_tags_add_slice (AnimTags *tags, const char *name);
void anim_tags_add_slice_key (AnimTags *tags, const AnimSliceKey *key);

void anim_tags_add_event (AnimTags *tags, int frame, const char *name);

/* Adds one animation a tag to @import, or one of all the frames when there are no tags. */
gboolean anim_tags_import (AnimTags *tags, AnimImport *import, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimTags, anim_tags_free)
