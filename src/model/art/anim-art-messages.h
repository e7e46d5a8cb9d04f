/* The toasts about a sprite's art. Each says nothing when it has nothing to say. */

#pragma once

#include "document/anim-ticks.h"
#include "model/anim-session.h"

/* What changed and what to review, from the notes of a reload or of opening a project. */
void anim_art_tell_changes (AnimSession *session, const GPtrArray *notes, gboolean undoable);

/* How a sheet was cut, as its guess said in @done. */
void anim_art_tell_slicing (AnimSession *session, AnimId id, const char *done);

/* Offers to read milliseconds as ticks, in one sprite's animations or, with 0, in all. */
void anim_art_offer_ticks (AnimSession *session, AnimId sprite);

/* The question that the offer asks, and what saying yes does. */
char *anim_tick_offer_describe (AnimTickOffer offer);
void anim_art_use_ticks (AnimSession *session, AnimId sprite);

/* A toast has room for one note; the list of problems keeps them all. */
void anim_art_tell_notes (AnimSession *session, GPtrArray *notes);

/* Offers to join animations such as walk_down and walk_up, of those whose ids are @first or later.
 */
void anim_art_offer_facings (AnimSession *session, AnimId first);

/* Does that as one undo step, and says what came of it. */
void anim_art_join_facings (AnimSession *session, AnimId first);
