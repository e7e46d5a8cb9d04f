/* Which animations, such as walk_down and walk_up, can be joined as the facings of one. */

#pragma once

#include "document/anim-animation.h"
#include "document/characters/anim-direction-names.h"

typedef struct
{
  const AnimAnimation *animation;
  AnimNamedDirection direction;
  char *refusal; /* why it stays separate, or NULL */
} AnimJoinMember;

typedef struct
{
  char *name;                 /* of the joined animation */
  GArray *members;            /* of AnimJoinMember, which are two or more */
  const AnimJoinMember *lead; /* the one whose record remains; NULL if none are joined */
} AnimJoin;

/* An array of AnimJoin, for the animations whose ids are @first or later. It borrows from the
 * snapshot. */
GPtrArray *anim_join_plan (const AnimSnapshot *snapshot, AnimId first);

/* The member that is the animation @id, if it is joined; otherwise NULL. */
const AnimJoinMember *anim_join_find (const AnimJoin *join, AnimId id);

#define ANIM_JOIN_FOREACH(member, join)                                      \
  for (AnimJoinMember * (member) = (AnimJoinMember *) (join)->members->data; \
       (member) < (AnimJoinMember *) (join)->members->data + (join)->members->len; (member)++)
