/* The cels that are set aside because their drawings are missing from the art. They are in none of
 * the animation's lists, and don't play.
 *
 * As text they are the Missing line, in which each is its place, its drawing, how many frames with
 * that drawing were left, and its keys: "2|5:9c1185a5b07e41d2|0|Durations=5t|Box hit=0:1,1,2x2;".
 */

#pragma once

#include "document/reload/anim-frame-history.h"

typedef struct
{
  int place; /* how many of the animation's entries come before it; first, for anim_compare_ints()
              */
  AnimFrameHistory history;
  int copies; /* it is back once the art has its drawing more often than this */

  /* The user chose the animation's Frames, however much they now look like a tag's. */
  gboolean chosen;

  /* What it carries, as an animation of this one cel. Start, End, LoopStart and LoopEnd are set if
   * they are on it, and a Start of 1 says that the animation starts after it. */
  AnimAnimation *values;
} AnimMissingCel;

/* A GArray of AnimMissingCel in the order of their places, or NULL. */
extern const AnimFieldType anim_missing_type;

AnimAnimation *anim_missing_values_new (void);

/* A copy of the values of the missing cel at @index, to change. */
AnimAnimation *anim_missing_edit_values (AnimAnimation *animation, int index);

/* Puts the missing cels back into the lists of @animation, which has Frames. Returns for each entry
 * the AnimMissingCel that it was, without values, or one whose place is -1. */
GArray *anim_missing_put_back (AnimAnimation *animation, const AnimSnapshot *snapshot);

/* The opposite. @cels has an item for each entry, and those whose place is not -1 are set aside,
 * with the values of @keys, which is a set of strings, or NULL for every key. */
void anim_missing_set_aside (AnimAnimation *animation,
                             const AnimSnapshot *snapshot,
                             const GArray *cels,
                             GHashTable *keys);

/* A hash of the keys that say something about the animation's cels; 0 if it has none. */
guint32 anim_hash_cel_keys (const AnimAnimation *animation);

/* A hash of what @entry carries in @keys. It is never 0, and is 1 for a cel that carries nothing.
 */
guint16 anim_missing_hash_cel (const AnimAnimation *animation,
                               const AnimDefinition *definition,
                               int entry,
                               GHashTable *keys);

/* Adds the keys that the missing cels have values for to the set @keys. */
void anim_missing_list_keys (const AnimAnimation *animation, GHashTable *keys);

/* The names of the marks and events on the missing cels, for a message. Empty if there are none. */
char *anim_missing_describe_marks (const AnimAnimation *animation);

/* Renames or deletes the missing cels' boxes and points as an edit did those of @before. */
void anim_missing_follow_tracks (AnimAnimation *animation, const AnimAnimation *before);
