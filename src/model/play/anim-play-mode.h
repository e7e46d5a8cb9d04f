/* Play mode: keys make calls on a player, and the stage shows the take that they come to. The
 * selection, and so the inspector and the lanes, stay as they are, and each edit replays the take.
 *
 * The character is that of the selected animation. A key that goes down while the playhead is
 * inside the take records over the rest of it, and a long rest at its end is left out.
 *
 * Property "active". Signal "changed": the take, the keys, those that are down or the opponent did.
 */

#pragma once

#include "document/control/anim-contact.h"
#include "document/control/anim-take.h"
#include "model/anim-session.h"
#include "model/play/anim-keymap.h"

#define ANIM_TYPE_PLAY_MODE (anim_play_mode_get_type ())
G_DECLARE_FINAL_TYPE (AnimPlayMode, anim_play_mode, ANIM, PLAY_MODE, GObject)

AnimPlayMode *anim_play_mode_new (AnimSession *session);

gboolean anim_play_mode_get_active (AnimPlayMode *self);

/* Both are NULL unless it is active, and valid until the next "changed". */
const AnimKeymap *anim_play_mode_get_keymap (AnimPlayMode *self);
const AnimTake *anim_play_mode_get_take (AnimPlayMode *self);

/* The take's end, or while a key is down, how far it has got. It must be active. */
AnimTime anim_play_mode_get_length (AnimPlayMode *self);

/* Starts Play mode too, if need be. */
void anim_play_mode_new_take (AnimPlayMode *self);

/* @key is as anim_key_type has it, or "left", "right", "up" or "down". @code tells one key of the
 * keyboard from another. Returns whether it has a use; one that is down already does nothing. */
gboolean anim_play_mode_press (AnimPlayMode *self, guint code, const char *key);
void anim_play_mode_let_go (AnimPlayMode *self, guint code);
void anim_play_mode_let_go_of_all (AnimPlayMode *self);

/* Whether the key of @move is down. */
gboolean anim_play_mode_is_down (AnimPlayMode *self, const AnimMove *move);

/* Gives the move that has the animation @id another key, as one edit. */
void anim_play_mode_assign (AnimPlayMode *self, AnimId id, const char *key);

/* Stands @animation in front of the character, or with NULL nobody. */
void anim_play_mode_set_opponent (AnimPlayMode *self, const AnimAnimation *animation);
void anim_play_mode_place_opponent (AnimPlayMode *self, double x, double y);

/* It has no playthrough unless Play mode is active. */
AnimOpponent anim_play_mode_get_opponent (AnimPlayMode *self);
