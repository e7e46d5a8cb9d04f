/* A take on a time axis of its own: a ruler, what played, what was pressed and what was held. */

#pragma once

#include "document/control/anim-contact.h"
#include "document/control/anim-take.h"
#include "render/anim-paint-stage.h"

/* The tops of the rows. */
#define ANIM_TAKE_PLAYED 22
#define ANIM_TAKE_PRESSED 44
#define ANIM_TAKE_HELD 76
#define ANIM_TAKE_HEIGHT 92

typedef struct
{
  const AnimTheme *theme;
  const AnimTake *take;
  AnimOpponent opponent;
  AnimId selected; /* the animation to pick out */
  AnimTime length, playhead;
  double origin, scale, width, parameter; /* as an AnimTimeView has them */
} AnimTakeScene;

/* The cost follows what is in view, and not the take's length. */
void anim_paint_take (cairo_t *cr, const AnimTakeScene *scene);

/* @scene, with @opponent in the player's place. */
AnimScene anim_scene_of_opponent (const AnimScene *scene, const AnimOpponent *opponent);

/* The opponent, which flushes while the player of @scene hits it, and otherwise may be @dimmed. */
void anim_paint_opponent (cairo_t *cr,
                          const AnimScene *scene,
                          const AnimOpponent *opponent,
                          gboolean dimmed);

/* Where their boxes meet. */
void anim_paint_contacts (cairo_t *cr, const AnimScene *scene, const AnimOpponent *opponent);
