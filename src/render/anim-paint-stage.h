/* The sprite on the stage.
 *
 * The *world* is measured in pixels of art, with y downwards. Its origin is where the game puts
 * the sprite: each cel is drawn with its pivot there, and tweens move it from there. */

#pragma once

#include "render/anim-paint.h"

/* One moment of a playthrough, as one view sees it. */
typedef struct
{
  const AnimTheme *theme; /* NULL except while painting */
  int width, height;
  double zoom;
  cairo_matrix_t world; /* from the world to the widget */

  const AnimPlaythrough *playthrough;
  AnimTime time;
  double parameter; /* the transport's */

  /* Filled by anim_scene_resolve(). */
  AnimPlayer player;
  AnimSample sample;
  const AnimCompiled *compiled;
  cairo_matrix_t canvas; /* from the cel's canvas, as flipped, to the widget; tweens included */
  double opacity;
} AnimScene;

void anim_scene_resolve (AnimScene *scene);
gboolean anim_scene_shows_art (const AnimScene *scene);

/* The cel on screen, over its shadow. Without art, a card with the frame's number. */
void anim_paint_sprite (cairo_t *cr, const AnimScene *scene, int first_number);

/* The cels that play just before and just after, as tinted ghosts. */
void anim_paint_onion_skin (cairo_t *cr, const AnimScene *scene);

/* The edge of the cel's canvas. */
void anim_paint_canvas_edge (cairo_t *cr, const AnimScene *scene);

/* The part of the world that the first animation of @playthrough reaches. */
AnimRect anim_stage_find_bounds (const AnimPlaythrough *playthrough);
