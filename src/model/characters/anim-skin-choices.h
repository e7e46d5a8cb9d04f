/* What the animation on the stage can wear. */

#pragma once

#include "model/anim-session.h"

typedef struct
{
  char *name;
  AnimId skin;     /* for the art's own look, the skin that it would take off, or 0 */
  gboolean is_own; /* the art's own look */
  gboolean is_layer;
  gboolean chosen;
} AnimSkinChoice;

/* Of AnimSkinChoice: the art's own look and the skins that replace it, if there are any, and then
 * the layers. */
GArray *anim_skin_choices_list (AnimSession *session);

/* Wears it, or takes off a layer that is worn. */
void anim_skin_choice_pick (const AnimSkinChoice *choice, AnimSession *session);
