/* How a session shows the current section with its building, slots and trailers. None of it is
 * saved or undone. Each change makes the playback emit "compiled", so follow that.
 *
 * Property "flight": the ticks until a thrown animation lands. */

#pragma once

#include "document/westwood/anim-effect.h"
#include "model/anim-list.h"
#include "model/anim-session.h"

#define ANIM_TYPE_EFFECT_VIEW (anim_effect_view_get_type ())
G_DECLARE_FINAL_TYPE (AnimEffectView, anim_effect_view, ANIM, EFFECT_VIEW, GObject)

/* The session owns it, from the first call. */
AnimEffectView *anim_effect_view_of (AnimSession *session);

/* NULL without an animation, and under other rules. Valid until the next "compiled". */
const AnimEffect *anim_effect_view_get_effect (AnimEffectView *self);

/* A building's slots, or those that an animation is in. Its items have the "key", the "name" of the
 * section at the other end, whether that "exists", whether the slot "can-hide", and is "shown". */
AnimList *anim_effect_view_get_uses (AnimEffectView *self);

/* The position of the one that is being placed, or -1 if there are none. @use gets it. */
int anim_effect_view_get_current (AnimEffectView *self, AnimSlotUse *use);

/* Makes another one current. While it is @held, it is outlined and the arrows move it. */
void anim_effect_view_choose (AnimEffectView *self, int position, gboolean held);
gboolean anim_effect_view_is_held (AnimEffectView *self);

/* The position of the slot that @part is in, or -1. */
int anim_effect_view_find (AnimEffectView *self, const AnimEffectPart *part);

/* Selects the section at the other end: the slot's animation, or the building. */
void anim_effect_view_follow (AnimEffectView *self, int position);

/* A bit for each of a building's slots that is not drawn. */
guint32 anim_effect_view_get_hidden (AnimEffectView *self);
void anim_effect_view_set_shown (AnimEffectView *self, int position, gboolean shown);

/* Whether the building is drawn damaged. It is @fixed for an animation that only a healthy or only
 * a damaged one has, and otherwise is the playback's "damaged". */
gboolean anim_effect_view_is_damaged (AnimEffectView *self, gboolean *fixed);

/* Edits of the current slot. A move sets only the keys that change. In a drag it counts from where
 * that began, and otherwise moves in a row are one step. */
void anim_effect_view_move (AnimEffectView *self, int dx, int dy);
gboolean anim_effect_view_set_field (AnimEffectView *self,
                                     const AnimField *field,
                                     const char *text,
                                     GError **error);

/* The keys of the slots that the section could have in this game, but that name nothing. */
GStrv anim_effect_view_list_empty (AnimEffectView *self);

/* Puts @animation in one of those, which becomes the current slot. */
void anim_effect_view_fill (AnimEffectView *self, const char *key, const char *animation);
