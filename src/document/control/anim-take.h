/* A take: what somebody pressed in Play mode, and what a player makes of it.
 *
 * The presses name animations by id, so they can be played again in any version of the project. The
 * calls, the outcomes and the playthrough are worked out from them. */

#pragma once

#include "document/control/anim-calls.h"

typedef enum
{
  ANIM_PRESS_REQUEST,

  /* The key of a request came up. That releases the endless loop that the request led to, as soon
   * as it is on screen. */
  ANIM_PRESS_LET_GO,
  ANIM_PRESS_HOLD,
  ANIM_PRESS_FACE,
} AnimPressKind;

typedef enum
{
  ANIM_OUTCOME_NONE,
  ANIM_OUTCOME_STARTED,
  ANIM_OUTCOME_WAITED,  /* and then started */
  ANIM_OUTCOME_EXPIRED, /* its Buffer ran out */
  ANIM_OUTCOME_DROPPED, /* a later request took its place, or a hold started */
  ANIM_OUTCOME_RELEASED,
} AnimOutcome;

typedef struct
{
  AnimTime time;
  AnimPressKind kind;
  AnimId animation;
  double x, y; /* to face */

  /* What comes of a request or of letting go, if nothing more is pressed, and when. */
  AnimOutcome outcome;
  AnimTime settled;
} AnimPress;

/* Everything in it is read-only. */
typedef struct
{
  AnimId first; /* the animation that the player is made with */
  guint32 seed;
  GStrv skins;     /* the names of those to wear, if they fit */
  GArray *presses; /* of AnimPress, in order of time */

  GArray *calls; /* of AnimCall, without the seed */
  AnimPlaythrough *playthrough;
  AnimTime end; /* a moment after the player has come to rest */

  /* Places in the presses, or -1: the request that waits, and the letting go that does. */
  int waiting, letting_go;
  AnimTime release_due;
} AnimTake;

AnimTake *
anim_take_new (const AnimSnapshot *snapshot, AnimId first, guint32 seed, const char *const *skins);
void anim_take_free (AnimTake *self);

/* Each of these four may make another playthrough. A press is no earlier than the last. */
void anim_take_add (AnimTake *self, AnimPress press);

/* Forgets the presses after @time, and lets go of the keys that were down then. */
void anim_take_cut (AnimTake *self, AnimTime time);

/* Plays it in @snapshot, passing over the animations that that lacks. If the first is one of them,
 * it returns FALSE and changes nothing. */
gboolean anim_take_replay (AnimTake *self, const AnimSnapshot *snapshot, const char *const *skins);

/* Starts with @idle, and holds it wherever the first animation was held. */
void anim_take_set_idle (AnimTake *self, AnimId idle);

/* 0 if there is none. */
AnimTime anim_take_get_last_time (const AnimTake *self);

/* Such as “jab waited 4t”. NULL for a press that has no outcome. */
char *anim_take_describe (const AnimTake *self, const AnimPress *press);

/* The command line that traces its first @length, for a POSIX shell. */
char *anim_take_format_command (const AnimTake *self, const char *path, AnimTime length);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimTake, anim_take_free)
