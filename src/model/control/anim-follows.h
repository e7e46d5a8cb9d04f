/* What follows an animation, as one list: nothing, its Next, or the choices of its NextOneOf. */

#pragma once

#include "document/control/anim-control.h"
#include "model/anim-list.h"
#include "model/anim-session.h"

/* A GArray of AnimWeighted, whose names are borrowed. @animation may be NULL. */
GArray *anim_follows_list (const AnimAnimation *animation);

/* How often the one at @index of that list is picked, such as "12.5%". */
char *anim_follows_describe_share (const GArray *follows, guint index);

/* Each is one edit of the session's animation, and a list of one is kept as a Next. An animation
 * that joins a random choice gets priority 0, so that it gives way to whatever the game wants.
 *
 * Adding to an endless loop gives it a count, so that it can end. If nothing followed the loop, it
 * is the first choice itself. */
void anim_follows_add (AnimSession *session, const char *name);
void anim_follows_replace (AnimSession *session, int index, const char *name);
void anim_follows_delete (AnimSession *session, int index);
gboolean anim_follows_weigh (AnimSession *session, int index, const char *text, GError **error);

/* The session's animation's, as AnimFollowItem: "name", "weight", "share", "random" and "faulty".
 */
AnimList *anim_follows_new_list (AnimSession *session);

/* Gives the animation @record the list @follows, as Next or as NextOneOf. Only names are read. */
gboolean anim_follows_write (AnimRecord *record, GArray *follows, GError **error);
