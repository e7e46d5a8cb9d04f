/* What an animation remembers of each frame that it shows: the drawing that is there, and those
 * that its cels were on before. With this an animation finds its own drawings whatever the sprite's
 * Hashes say, and goes back to them when art that was wrong is right again.
 *
 * As text it is the Drawings line: "4:9c1185a5b07e41d2;5:77d0e1f3a2c44b09?<5:03b1c9e85f6a2d10;". */

#pragma once

#include "document/anim-animation.h"
#include "document/reload/anim-fingerprints.h"

#define ANIM_MAX_SIGHTINGS 4

/* A drawing, and the number that its frame last had. */
typedef struct
{
  int frame;
  AnimFingerprint drawing;
  AnimReview doubt;  /* why the user has yet to confirm that the cels belong on it */
  gboolean resliced; /* the cels came to it only because the sheet was cut in another way */
} AnimSighting;

typedef struct
{
  int count;
  AnimSighting seen[ANIM_MAX_SIGHTINGS]; /* the present one first */

  /* For a cel that came with the art, a hash of what it carried then; otherwise 0. */
  guint16 added;

  gboolean offered; /* the animation doesn't show it: it is an in-between that could be added */

  /* Normally a gap between the previous cel's frame and this one means that the user left frames
   * out, and no gap that they didn't. This says that a change to the art has reversed that. */
  gboolean gap_by_art;
} AnimFrameHistory;

/* A GArray of AnimFrameHistory by rising frame, or NULL. Garbled entries are left out. */
extern const AnimFieldType anim_frame_histories_type;

void anim_frame_history_append (GString *out, const AnimFrameHistory *history);
gboolean anim_frame_history_parse (const char *text, AnimFrameHistory *history);

/* Moves on to another drawing, and remembers the present one. Doubts are handed on. */
void anim_frame_history_push (AnimFrameHistory *history, AnimSighting next);

/* Forgets all that came after the sighting at @index. */
void anim_frame_history_go_back (AnimFrameHistory *history, int index);

/* The history of @frame in @animation; NULL if it has none. */
const AnimFrameHistory *anim_frame_history_find (const AnimAnimation *animation, int frame);

/* The same without the doubts that the user has dismissed; or if it has none, one that begins with
 * what @prints has, which may be NULL. */
AnimFrameHistory
anim_frame_history_get (const AnimAnimation *animation, int frame, const AnimFingerprints *prints);

/* The reasons for a review that @histories, which may be NULL, give. */
AnimReview anim_frame_histories_list_doubts (const GArray *histories);

/* Takes @histories, which are in any order and may repeat a frame, and makes them the animation's.
 * Its Review gains and loses reasons as they do. */
void anim_frame_histories_set (AnimAnimation *animation, GArray *histories);

/* Notes that the animation's frames show what @prints has. A frame that was known to show another
 * drawing gets @doubt. */
void anim_frame_histories_stamp (AnimAnimation *animation,
                                 const AnimFingerprints *prints,
                                 AnimReview doubt);
