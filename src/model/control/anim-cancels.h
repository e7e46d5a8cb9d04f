/* An animation's cancel windows as the window shows them: one list, counted in cels. A mirror with
 * none of its own shows and edits those of its original. */

#pragma once

#include "model/anim-list.h"
#include "model/anim-session.h"

/* The names are borrowed from the snapshot. */
typedef struct
{
  const char *wanted;
  const char *instead; /* or NULL */
  int first, last;
  AnimId starts; /* the animation that it starts, or 0 if a name means none */
} AnimCancelSpan;

typedef enum
{
  ANIM_CANCEL_FIRST = 1 << 0,
  ANIM_CANCEL_LAST = 1 << 1,
  ANIM_CANCEL_BOTH = ANIM_CANCEL_FIRST | ANIM_CANCEL_LAST,
} AnimCancelEnds;

/* A GArray of AnimCancelSpan, in which those for one name are together. @animation may be NULL. */
GArray *anim_cancels_list (const AnimSnapshot *snapshot, const AnimAnimation *animation);

/* "run", or "jab → cross". */
char *anim_cancel_span_describe (const AnimCancelSpan *span);

/* Each is one edit of the animation @id. These two return the window's place in the list. */
int anim_cancels_add (AnimSession *session, AnimId id, AnimCancelSpan span);
int anim_cancels_change (AnimSession *session, AnimId id, int index, AnimCancelSpan span);
void anim_cancels_delete (AnimSession *session, AnimId id, int index);

/* Moves @ends by @cels, as far as the animation and the other windows for that name allow. */
void anim_cancels_move (AnimSession *session, AnimId id, int index, AnimCancelEnds ends, int cels);

/* Adds one to the session's animation, on the selected cels or else the one on screen, and shows it
 * to the user. It is for the first animation of the character that has none, itself before all. */
void anim_cancels_add_here (AnimSession *session);

/* The session's animation's, as AnimCancelItem: "wanted", "instead", "first", "last" and "faulty".
 */
AnimList *anim_cancels_follow (AnimSession *session);

/* Does what anim_session_reveal() does for a field that is a list, such as the windows, and then
 * emits the session's signal "reveal-item" (const AnimField *field, int index). */
void anim_session_reveal_item (AnimSession *self, AnimId id, const AnimField *field, int index);
