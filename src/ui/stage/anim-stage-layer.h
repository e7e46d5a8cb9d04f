/* Something that draws on the stage, and may take its pointer and keys. A layer is a panel whose
 * own widget is its controls in the bar under the stage, or beside it; one with no
 * controls hides itself.
 *
 * The stage redraws when the session changes or the playhead moves. It calls none of these when
 * there is no animation. */

#pragma once

#include "render/shot/anim-shot.h"
#include "ui/widgets/anim-drawing.h"
#include "ui/widgets/anim-panel.h"

#define ANIM_TYPE_STAGE_LAYER (anim_stage_layer_get_type ())
G_DECLARE_DERIVABLE_TYPE (AnimStageLayer, anim_stage_layer, ANIM, STAGE_LAYER, AnimPanel)

/* All are optional. Painting and the pointer are in the widget's coordinates. The input functions
 * are as in AnimDrawingFuncs; the topmost layer is asked first. */
struct _AnimStageLayerClass
{
  AnimPanelClass parent_class;

  gboolean without_marks; /* it is for the rules that have none, and the others are for the rest */
  gboolean for_all_rules;

  /* Changes where and whether the sprite is drawn, before anything else sees the scene. */
  void (*adjust) (AnimStageLayer *self, AnimScene *scene);

  /* What the view should fit, given the sprite's own @bounds. */
  AnimRect (*find_bounds) (AnimStageLayer *self, AnimRect bounds);

  /* Returns whether it painted in place of the sprite and of every other layer. */
  gboolean (*paint_instead) (AnimStageLayer *self, cairo_t *cr, const AnimScene *scene);
  void (*paint_under) (AnimStageLayer *self, cairo_t *cr, const AnimScene *scene);
  void (*paint_over) (AnimStageLayer *self, cairo_t *cr, const AnimScene *scene);

  /* Gives the shot its own copy of any art that it paints. The first layer to do so is the last
   * that is asked. */
  void (*add_to_shot) (AnimStageLayer *self, AnimShot *shot, const AnimScene *scene);

  gboolean (*press) (AnimStageLayer *self, const AnimScene *scene, const AnimPointer *pointer);
  void (*drag) (AnimStageLayer *self, const AnimScene *scene, const AnimPointer *pointer);
  void (*release) (AnimStageLayer *self, const AnimPointer *pointer, gboolean keep);
  const char *(*hover) (AnimStageLayer *self, const AnimScene *scene, const AnimPointer *pointer);

  /* As AnimMenuFunc and AnimDrawingFuncs' describe. NULL leaves it to the next layer. */
  const char *(*choose_menu) (AnimStageLayer *self,
                              const AnimScene *scene,
                              gboolean by_pointer,
                              graphene_point_t *place);
  char *(*describe) (AnimStageLayer *self);

  /* They work while the stage has the focus. The test alone is called even with no animation. */
  const AnimShortcut *keys;
  AnimKeyTest takes_keys;
};

/* Asks the stage to draw again. */
void anim_stage_layer_redraw (gpointer layer);

/* Asks it to find the bounds again. */
void anim_stage_layer_resize (gpointer layer);
