/* An animation and those that follow it, with a log of the calls made on their player. The stage,
 * the timeline, `trace` and the exports ask it for the player as it is at any time.
 *
 * The log is kept as copies of the player, one from each call and one from the start of each turn,
 * so a seek copies the latest that applies and moves it forwards. */

#pragma once

#include "document/characters/anim-skin.h"
#include "document/compile/anim-compiled.h"

/* Everything in it is read-only, and a call may change it. */
typedef struct
{
  AnimSnapshot *snapshot;
  const AnimCompiled *first; /* in the facing that it has at time 0 */
  GPtrArray *animations;     /* of AnimCompiled in their own facings, numbered as in the data */
  GPtrArray *facings;        /* of the AnimCompiled for all their other facings */
  GHashTable *numbers;       /* of those, plus 1 */
  GArray *skins;             /* of AnimSkinInfo: those that calls have named */
  GPtrArray *tables;         /* the memory that the data points to */
  AnimData data;

  /* Of AnimPlayer, by their time. After the last call it goes no further than once round a cycle.
   */
  GArray *log;
  gboolean calls_only; /* see anim_playthrough_log_calls_only() */

  AnimTime end;                    /* of the last cel, or ANIM_FOREVER */
  AnimTime cycle_start, cycle_end; /* of the turns that Next repeats, or ANIM_FOREVER */
} AnimPlaythrough;

/* It keeps @snapshot alive. */
AnimPlaythrough *anim_playthrough_new (const AnimSnapshot *snapshot, const AnimAnimation *first);

/* The same, with @first entered as @entrance says. */
AnimPlaythrough *anim_playthrough_new_entered (const AnimSnapshot *snapshot,
                                               const AnimAnimation *first,
                                               AnimEntrance entrance);

/* The same for @animation alone, as if it had no Next. */
AnimPlaythrough *anim_playthrough_new_single (const AnimSnapshot *snapshot,
                                              const AnimAnimation *animation);

void anim_playthrough_free (AnimPlaythrough *self);

/* Makes later calls cheap, for when there are thousands: the turns between them are no longer
 * logged, so a seek walks those, and the end and the cycle are not known. */
void anim_playthrough_log_calls_only (AnimPlaythrough *self);

/* Releases whatever is on screen at @time, which is no earlier than any call before.
 * Returns whether that changes what plays. */
gboolean anim_playthrough_release (AnimPlaythrough *self, AnimTime time);

/* These calls too are at a @time that is no earlier than any call before. */
void anim_playthrough_play (AnimPlaythrough *self, AnimTime time, const AnimAnimation *animation);
void anim_playthrough_hold (AnimPlaythrough *self, AnimTime time, const AnimAnimation *animation);
void
anim_playthrough_request (AnimPlaythrough *self, AnimTime time, const AnimAnimation *animation);
void anim_playthrough_set_parameter (AnimPlaythrough *self, AnimTime time, double parameter);
void anim_playthrough_set_seed (AnimPlaythrough *self, AnimTime time, guint32 seed);
void anim_playthrough_face (AnimPlaythrough *self, AnimTime time, double x, double y);
void anim_playthrough_wear (AnimPlaythrough *self, AnimTime time, const AnimSkin *skin);
void anim_playthrough_take_off (AnimPlaythrough *self, AnimTime time, const AnimSkin *skin);

/* The player at @time, which has fired nothing. @parameter stands until a tween moves it, and NAN
 * is the one that was set last. This and the functions below allocate nothing. */
AnimPlayer anim_playthrough_seek (const AnimPlaythrough *self, AnimTime time, double parameter);

/* When the turn that is on screen at @time ends, or is cut short by a window or a call. */
AnimTime anim_playthrough_find_turn_end (const AnimPlaythrough *self, AnimTime time);

/* The clip that plays at time 0, until the next call. */
const AnimClip *anim_playthrough_get_clip (const AnimPlaythrough *self);

/* The player's sample, except that a cel which a tween of the parameter picks has its own start and
 * duration, and not its animation's, and a cel that is cut short has the duration that it gets.
 * Finding those walks the ticks, so this is for listing cels. */
AnimSample anim_playthrough_find_cel (const AnimPlaythrough *self, AnimTime time, double parameter);

/* The player's pose, with the offset and the opacity that the rule set gives it. */
AnimPlayerPose anim_player_get_drawn_pose (const AnimPlayer *player);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimPlaythrough, anim_playthrough_free)
