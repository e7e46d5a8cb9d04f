/* Edits to what is attached to an animation's points. */

#pragma once

#include "document/anim-animation.h"

/* Attaches the animation called @name to @point, or with NULL nothing. */
void
anim_attachments_set (AnimRecord *animation, const char *point, const char *name, gboolean behind);

/* The animation @id's @point is now called @new_name, or with NULL is gone. What is attached to it
 * goes along, in the animation's mirrors too. */
void anim_attachments_follow_point (AnimDraft *draft,
                                    AnimId id,
                                    const char *point,
                                    const char *new_name);
