#include "ui/westwood/anim-effect-layer.h"

#include <math.h>

#include "model/westwood/anim-effect-view.h"
#include "render/westwood/anim-paint-effect.h"

#define LARGE_NUDGE 8

struct _AnimEffectLayer
{
  AnimStageLayer parent_instance;

  AnimEffectView *view;
  gboolean showing;

  GtkWidget *link, *flight_box;
  GtkLabel *link_name;
  GtkToggleButton *damaged;
  GtkAdjustment *flight;
};

G_DEFINE_FINAL_TYPE (AnimEffectLayer, anim_effect_layer, ANIM_TYPE_STAGE_LAYER)

static const AnimEffect *
get_effect (gpointer layer)
{
  return anim_effect_view_get_effect (ANIM_EFFECT_LAYER (layer)->view);
}

static const AnimEffectPart *
get_own_part (gpointer layer)
{
  return get_effect (layer)->parts->pdata[0];
}

static AnimProject *
get_project (gpointer layer)
{
  return anim_session_get_project (anim_panel_get_session (layer));
}

static void
adjust (AnimStageLayer *layer, AnimScene *scene)
{
  anim_effect_adjust_scene (get_effect (layer), scene);
}

static void
add_to_shot (AnimStageLayer *layer, AnimShot *shot, const AnimScene *scene)
{
  AnimEffectView *view = ANIM_EFFECT_LAYER (layer)->view;
  const AnimCompiled *first = shot->playthrough->first;
  AnimEffectOptions options = { .flight = (int) get_effect (layer)->flight };
  gboolean fixed;

  anim_effect_view_get_current (view, &options.use);
  options.damaged = anim_effect_view_is_damaged (view, &fixed);
  anim_shot_add_effect (
      shot,
      anim_effect_new (shot->playthrough->snapshot, first->animation, first->entrance, options),
      anim_effect_view_get_hidden (view));
}

static AnimRect
find_bounds (AnimStageLayer *layer, AnimRect bounds)
{
  const GPtrArray *parts = get_effect (layer)->parts;

  bounds.x += get_own_part (layer)->x;
  bounds.y += get_own_part (layer)->y;
  for (guint i = 1; i < parts->len; i++)
    bounds = anim_rect_unite (bounds, anim_effect_part_find_box (parts->pdata[i]));
  return bounds;
}

/* In the widget's coordinates. */
static graphene_rect_t
locate_part (AnimEffectLayer *self, const AnimScene *scene, const AnimEffectPart *part)
{
  AnimRect box = anim_effect_part_find_box (part);
  double x = box.x - get_own_part (self)->x, y = box.y - get_own_part (self)->y;

  cairo_matrix_transform_point (&scene->world, &x, &y);
  return GRAPHENE_RECT_INIT (round (x), round (y), box.width * scene->zoom,
                             box.height * scene->zoom);
}

static int
get_held (AnimEffectLayer *self)
{
  AnimSlotUse use;

  return anim_effect_view_is_held (self->view) ? anim_effect_view_get_current (self->view, &use)
                                               : -1;
}

static void
paint_under (AnimStageLayer *layer, cairo_t *cr, const AnimScene *scene)
{
  anim_paint_effect (cr, scene, get_effect (layer),
                     anim_effect_view_get_hidden (ANIM_EFFECT_LAYER (layer)->view), FALSE);
}

static void
paint_over (AnimStageLayer *layer, cairo_t *cr, const AnimScene *scene)
{
  AnimEffectLayer *self = ANIM_EFFECT_LAYER (layer);
  const AnimEffect *effect = get_effect (self);

  anim_paint_effect (cr, scene, effect, anim_effect_view_get_hidden (self->view), TRUE);
  for (guint i = 0; get_held (self) >= 0 && i < effect->parts->len; i++)
    if (anim_effect_view_find (self->view, effect->parts->pdata[i]) == get_held (self))
      {
        graphene_rect_t box = locate_part (self, scene, effect->parts->pdata[i]);

        cairo_rectangle (cr, box.origin.x - 1, box.origin.y - 1, box.size.width + 2,
                         box.size.height + 2);
        anim_paint_stroke (cr, scene->theme->accent, 1, 2);
      }
}

/* The position of the slot under the pointer, or -1. The smallest wins, so that all can be reached,
 * but one that is held keeps the pointer. */
static int
find_slot (AnimEffectLayer *self, const AnimScene *scene, const AnimPointer *pointer)
{
  const GPtrArray *parts = get_effect (self)->parts;
  float least = INFINITY;
  int found = -1;

  for (guint i = 0; pointer != NULL && i < parts->len; i++)
    {
      int position = anim_effect_view_find (self->view, parts->pdata[i]);
      graphene_rect_t box;
      float area;

      if (position < 0 ||
          anim_effect_part_is_hidden (parts->pdata[i], anim_effect_view_get_hidden (self->view)))
        continue;

      box = locate_part (self, scene, parts->pdata[i]);
      area = position == get_held (self) ? 0 : graphene_rect_get_area (&box);
      if (area < least &&
          graphene_rect_contains_point (&box, &GRAPHENE_POINT_INIT (pointer->x, pointer->y)))
        {
          least = area;
          found = position;
        }
    }
  return found;
}

static void
let_go (AnimEffectLayer *self)
{
  anim_effect_view_choose (self->view, get_held (self), FALSE);
}

static gboolean
press (AnimStageLayer *layer, const AnimScene *scene, const AnimPointer *pointer)
{
  AnimEffectLayer *self = ANIM_EFFECT_LAYER (layer);
  int position = find_slot (self, scene, pointer);

  if (pointer->button != GDK_BUTTON_PRIMARY)
    return FALSE;
  if (position < 0)
    {
      let_go (self);
      return FALSE;
    }

  anim_effect_view_choose (self->view, position, TRUE);
  anim_project_begin_gesture (get_project (self));
  return TRUE;
}

static void
drag (AnimStageLayer *layer, const AnimScene *scene, const AnimPointer *pointer)
{
  if (pointer->dragged && get_held (ANIM_EFFECT_LAYER (layer)) >= 0)
    anim_effect_view_move (ANIM_EFFECT_LAYER (layer)->view,
                           (int) round ((pointer->x - pointer->start_x) / scene->zoom),
                           (int) round ((pointer->y - pointer->start_y) / scene->zoom));
}

static void
release (AnimStageLayer *layer, const AnimPointer *pointer, gboolean keep)
{
  anim_project_end_gesture (get_project (layer), keep);
}

static const char *
hover (AnimStageLayer *layer, const AnimScene *scene, const AnimPointer *pointer)
{
  return find_slot (ANIM_EFFECT_LAYER (layer), scene, pointer) >= 0 ? "move" : NULL;
}

static int
count_slots (AnimEffectLayer *self)
{
  return (int) g_list_model_get_n_items (G_LIST_MODEL (anim_effect_view_get_uses (self->view)));
}

static gboolean
takes_keys (gpointer owner, AnimKeyPress *key)
{
  return count_slots (owner) > 0 && !anim_project_in_gesture (get_project (owner));
}

static gboolean
is_held (gpointer owner, AnimKeyPress *key)
{
  return get_held (owner) >= 0;
}

static void
hold_next (AnimEffectLayer *self, const AnimKeyPress *key)
{
  AnimSlotUse use;
  int position = anim_effect_view_get_current (self->view, &use), count = count_slots (self);

  anim_effect_view_choose (
      self->view, get_held (self) < 0 ? position : (position + key->y + count) % count, TRUE);
}

static void
nudge (AnimEffectLayer *self, const AnimKeyPress *key)
{
  int step = key->control ? LARGE_NUDGE : 1;

  anim_effect_view_move (self->view, key->x * step, key->y * step);
}

static void
follow (AnimEffectLayer *self)
{
  AnimSlotUse use;

  anim_effect_view_follow (self->view, anim_effect_view_get_current (self->view, &use));
}

const AnimShortcut anim_effect_layer_keys[] = {
  { "Escape", .run = G_CALLBACK (let_go), is_held },
  { ANIM_ARROWS ("<Control>"), .run = G_CALLBACK (nudge), is_held },
  { .group = N_ ("Buildings") },
  { "Page_Up Page_Down", N_ ("Previous or Next Slot"), G_CALLBACK (hold_next) },
  { ANIM_ARROWS (""), N_ ("Move the Animation"), G_CALLBACK (nudge), is_held },
  { 0 },
};

static void
damaged_toggled (AnimEffectLayer *self)
{
  if (!self->showing)
    g_object_set (anim_session_get_playback (anim_panel_get_session (self)), "damaged",
                  gtk_toggle_button_get_active (self->damaged), NULL);
}

static gboolean
has_thrown (const AnimEffect *effect)
{
  for (guint i = 0; effect != NULL && i < effect->parts->len; i++)
    {
      const AnimEffectPart *part = effect->parts->pdata[i];

      if (anim_westwood_is_thrown (&part->playthrough->first->animation->westwood))
        return TRUE;
    }
  return FALSE;
}

static void
show_controls (AnimEffectLayer *self)
{
  AnimSlotUse use;
  gboolean placed = anim_effect_view_get_current (self->view, &use) >= 0, fixed;
  gboolean damaged = anim_effect_view_is_damaged (self->view, &fixed);

  gtk_widget_set_visible (GTK_WIDGET (self), placed || has_thrown (get_effect (self)));
  gtk_widget_set_visible (self->flight_box, has_thrown (get_effect (self)));
  gtk_widget_set_visible (GTK_WIDGET (self->damaged), placed);
  gtk_widget_set_visible (self->link, placed && get_own_part (self)->kind != ANIM_EFFECT_BUILDING);
  if (!placed && !has_thrown (get_effect (self)))
    return;

  self->showing = TRUE;
  gtk_toggle_button_set_active (self->damaged, damaged);
  self->showing = FALSE;
  gtk_widget_set_sensitive (GTK_WIDGET (self->damaged), !fixed);
  gtk_label_set_text (self->link_name, placed ? use.building->record.name : "");
  anim_stage_layer_resize (self);
}

static void
anim_effect_layer_setup (AnimPanel *panel, AnimSession *session)
{
  AnimEffectLayer *self = ANIM_EFFECT_LAYER (panel);

  self->view = anim_effect_view_of (session);
  g_object_bind_property (self->view, "flight", self->flight, "value",
                          G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  anim_panel_connect (self, anim_session_get_playback (session), "compiled",
                      G_CALLBACK (show_controls));
  show_controls (self);
}

static void
anim_effect_layer_class_init (AnimEffectLayerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  AnimStageLayerClass *layer_class = ANIM_STAGE_LAYER_CLASS (klass);

  ANIM_PANEL_CLASS (klass)->setup = anim_effect_layer_setup;
  layer_class->without_marks = TRUE;
  layer_class->adjust = adjust;
  layer_class->find_bounds = find_bounds;
  layer_class->paint_under = paint_under;
  layer_class->paint_over = paint_over;
  layer_class->add_to_shot = add_to_shot;
  layer_class->press = press;
  layer_class->drag = drag;
  layer_class->release = release;
  layer_class->hover = hover;
  layer_class->keys = anim_effect_layer_keys;
  layer_class->takes_keys = takes_keys;

  gtk_widget_class_set_template_from_resource (
      widget_class, "/com/example/AnimEditor/westwood/anim-effect-layer.ui");
  gtk_widget_class_bind_template_child (widget_class, AnimEffectLayer, link);
  gtk_widget_class_bind_template_child (widget_class, AnimEffectLayer, link_name);
  gtk_widget_class_bind_template_child (widget_class, AnimEffectLayer, damaged);
  gtk_widget_class_bind_template_child (widget_class, AnimEffectLayer, flight_box);
  gtk_widget_class_bind_template_child (widget_class, AnimEffectLayer, flight);
  gtk_widget_class_bind_template_callback (widget_class, follow);
  gtk_widget_class_bind_template_callback (widget_class, damaged_toggled);
}

static void
anim_effect_layer_init (AnimEffectLayer *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
