/* The values of the fields that say what may follow an animation, cut into it, or ride on it. */

#pragma once

#include "document/anim-animation.h"

/* Entries during which the animation that its Cancel key names may cut in. */
typedef struct
{
  int first, last;
  AnimReference instead; /* what starts in that one's place; its name is NULL for nothing else */
} AnimCancelWindow;

typedef struct
{
  double weight;
  AnimReference animation;
} AnimWeighted;

typedef struct
{
  AnimReference animation;
  gboolean behind;
} AnimAttached;

/* A GArray of AnimCancelWindow, by rising first entry: "2-3:cross", "1;4-5" or "off". */
extern const AnimFieldType anim_windows_type;

/* A GArray of AnimWeighted, or NULL: "8:idle;1:yawn;". */
extern const AnimFieldType anim_weights_type;

/* An AnimAttached *: "spark" or "cape;behind". */
extern const AnimFieldType anim_attached_type;

/* The first of @windows that covers @entry, or NULL. */
const AnimCancelWindow *anim_windows_find (const GArray *windows, int entry);

/* The animation's windows for @name. The key is added, with none, if the animation lacks it. */
AnimMember *anim_animation_ensure_windows (AnimAnimation *animation, const char *name);

/* Makes @entry like @like, or part of no window if that is NULL, in the windows for @name. The key
 * is added if the animation lacks it. */
void anim_animation_set_window (AnimAnimation *animation,
                                const char *name,
                                int entry,
                                const AnimCancelWindow *like);

/* Whose value of @field @animation plays by: its own if it has one, or else that of what it
 * mirrors. */
const AnimAnimation *anim_animation_find_owner (const AnimAnimation *animation,
                                                const AnimField *field,
                                                const AnimSnapshot *snapshot);

/* With the default worked out. */
int anim_animation_get_priority (const AnimAnimation *animation, const AnimSnapshot *snapshot);
