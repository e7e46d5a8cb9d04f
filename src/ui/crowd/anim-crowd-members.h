/* The animations that a crowd is chosen from, with their weights. The session's animation is
 * always the first.
 *
 * Signal "changed": the members or their weights did. */

#pragma once

#include "ui/widgets/anim-panel.h"

#define ANIM_TYPE_CROWD_MEMBERS (anim_crowd_members_get_type ())
G_DECLARE_FINAL_TYPE (AnimCrowdMembers, anim_crowd_members, ANIM, CROWD_MEMBERS, AnimPanel)

/* An array of AnimCrowdMember. */
const GArray *anim_crowd_members_get_list (AnimCrowdMembers *self);
