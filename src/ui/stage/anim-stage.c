#include "ui/stage/anim-stage.h"

#include <glib/gi18n.h>

#include "model/anim-spoken.h"
#include "model/play/anim-play-mode.h"
#include "model/share/anim-sharing.h"
#include "ui/anim-preferences.h"
#include "ui/share/anim-share-dialog.h"
#include "ui/stage/anim-background-button.h"
#include "ui/widgets/anim-canvas.h"
#include "ui/widgets/anim-context-menu.h"

struct _AnimStage
{
  AnimPanel parent_instance;

  AnimCanvas *canvas;
  GPtrArray *layers[2];     /* by has_marks, from the bottom up; their parents own them */
  AnimStageLayer *dragged;  /* the one that took the press; NULL for the backdrop */
  AnimStageLayer *replacer; /* one that painted in place of the rest, which are out of reach */
  AnimId fitted;            /* the sprite that the view was last fitted to */

  GtkBox *middle, *start, *start_layers, *end, *end_layers, *side;
  GtkToggleButton *onion_skin;
  AnimBackgroundButton *background;
};

G_DEFINE_FINAL_TYPE (AnimStage, anim_stage, ANIM_TYPE_PANEL)

typedef struct
{
  AnimStage *stage;
  cairo_t *cr;
  AnimScene scene;
} Painting;

static void update_bounds (AnimStage *self);

static void
redraw (AnimStage *self)
{
  anim_canvas_redraw (self->canvas);
}

/* Most layers are for boxes, tweens and crowds, which not all rules have. */
static GPtrArray *
get_layers (AnimStage *self)
{
  return self->layers[anim_session_get_rules (anim_panel_get_session (self))->has_marks];
}

static guint
count_layers (AnimStage *self)
{
  return get_layers (self)->len;
}

/* Its playthrough is NULL when there is no animation. */
static AnimScene
make_scene (AnimStage *self, const AnimTheme *theme)
{
  AnimPlayback *playback = anim_session_get_playback (anim_panel_get_session (self));
  AnimCamera camera = anim_canvas_get_camera (self->canvas);
  AnimScene scene = {
    .theme = theme,
    .width = gtk_widget_get_width (GTK_WIDGET (self->canvas)),
    .height = gtk_widget_get_height (GTK_WIDGET (self->canvas)),
    .zoom = camera.zoom,
    .world = { camera.zoom, 0, 0, camera.zoom, camera.origin_x, camera.origin_y },
    .parameter = anim_playback_get_parameter (playback),
  };

  scene.playthrough = anim_playback_get_staged (playback, &scene.time);
  if (scene.playthrough == NULL)
    return scene;

  anim_scene_resolve (&scene);
  for (guint i = 0; i < count_layers (self); i++)
    {
      AnimStageLayer *layer = get_layers (self)->pdata[i];

      if (ANIM_STAGE_LAYER_GET_CLASS (layer)->adjust != NULL)
        ANIM_STAGE_LAYER_GET_CLASS (layer)->adjust (layer, &scene);
    }
  return scene;
}

static void
paint_layers (const Painting *painting, gboolean over)
{
  for (guint i = 0; i < count_layers (painting->stage); i++)
    {
      AnimStageLayer *layer = get_layers (painting->stage)->pdata[i];
      AnimStageLayerClass *klass = ANIM_STAGE_LAYER_GET_CLASS (layer);

      cairo_save (painting->cr);
      if ((over ? klass->paint_over : klass->paint_under) != NULL)
        (over ? klass->paint_over : klass->paint_under) (layer, painting->cr, &painting->scene);
      cairo_restore (painting->cr);
    }
}

static void
paint_scene (gpointer data)
{
  const Painting *painting = data;
  AnimStage *self = painting->stage;

  self->replacer = NULL;
  for (guint i = 0; i < count_layers (self); i++)
    {
      AnimStageLayerClass *klass = ANIM_STAGE_LAYER_GET_CLASS (get_layers (self)->pdata[i]);

      if (klass->paint_instead &&
          klass->paint_instead (get_layers (self)->pdata[i], painting->cr, &painting->scene))
        {
          self->replacer = get_layers (self)->pdata[i];
          return;
        }
    }

  anim_paint_canvas_edge (painting->cr, &painting->scene);
  paint_layers (painting, FALSE);
  if (gtk_toggle_button_get_active (self->onion_skin))
    anim_paint_onion_skin (painting->cr, &painting->scene);
  anim_paint_sprite (painting->cr, &painting->scene,
                     anim_session_get_first_number (anim_panel_get_session (self)));
  paint_layers (painting, TRUE);
}

static void
paint (gpointer owner, cairo_t *cr, const AnimTheme *theme, int width, int height)
{
  AnimStage *self = owner;
  Painting painting = { self, cr, make_scene (self, theme) };

  anim_paint_background (cr, theme, anim_stage_get_background (self), &painting.scene.world);
  if (painting.scene.playthrough != NULL)
    anim_frame_meter_draw (anim_session_get_meter (anim_panel_get_session (self)), paint_scene,
                           &painting);
}

static gboolean
is_in_reach (AnimStage *self, guint layer)
{
  return self->replacer == NULL || self->replacer == get_layers (self)->pdata[layer];
}

static gboolean
press (gpointer owner, const AnimPointer *pointer)
{
  AnimStage *self = owner;
  AnimScene scene = make_scene (self, NULL);

  if (anim_background_button_stop_placing (self->background))
    return TRUE;

  for (guint i = count_layers (self); scene.playthrough != NULL && i-- > 0;)
    {
      AnimStageLayerClass *klass = ANIM_STAGE_LAYER_GET_CLASS (get_layers (self)->pdata[i]);

      self->dragged = get_layers (self)->pdata[i];
      if (is_in_reach (self, i) && klass->press != NULL &&
          klass->press (self->dragged, &scene, pointer))
        return TRUE;
    }
  self->dragged = NULL;
  return FALSE;
}

static void
drag (gpointer owner, const AnimPointer *pointer)
{
  AnimStage *self = owner;
  AnimScene scene = make_scene (self, NULL);

  if (self->dragged == NULL)
    anim_background_button_drag (self->background, (pointer->x - pointer->start_x) / scene.zoom,
                                 (pointer->y - pointer->start_y) / scene.zoom);
  else if (scene.playthrough != NULL && ANIM_STAGE_LAYER_GET_CLASS (self->dragged)->drag != NULL)
    ANIM_STAGE_LAYER_GET_CLASS (self->dragged)->drag (self->dragged, &scene, pointer);
}

static void
release (gpointer owner, const AnimPointer *pointer, gboolean keep)
{
  AnimStageLayer *layer = g_steal_pointer (&ANIM_STAGE (owner)->dragged);

  if (layer == NULL)
    anim_background_button_drop (ANIM_STAGE (owner)->background, keep);
  else if (ANIM_STAGE_LAYER_GET_CLASS (layer)->release != NULL)
    ANIM_STAGE_LAYER_GET_CLASS (layer)->release (layer, pointer, keep);
}

static const char *
hover (gpointer owner, const AnimPointer *pointer)
{
  AnimStage *self = owner;
  AnimScene scene = make_scene (self, NULL);
  const char *cursor = anim_background_button_is_placing (self->background) ? "move" : NULL;

  for (guint i = count_layers (self); scene.playthrough != NULL && cursor == NULL && i-- > 0;)
    if (is_in_reach (self, i) &&
        ANIM_STAGE_LAYER_GET_CLASS (get_layers (self)->pdata[i])->hover != NULL)
      cursor = ANIM_STAGE_LAYER_GET_CLASS (get_layers (self)->pdata[i])
                   ->hover (get_layers (self)->pdata[i], &scene, pointer);
  return cursor;
}

static const char *
choose_menu (gpointer owner, gboolean by_pointer, graphene_point_t *place)
{
  AnimStage *self = owner;
  AnimScene scene = make_scene (self, NULL);
  const char *parts = NULL;

  if (scene.playthrough == NULL)
    return NULL;

  for (guint i = count_layers (self); parts == NULL && i-- > 0;)
    {
      AnimStageLayerClass *klass = ANIM_STAGE_LAYER_GET_CLASS (get_layers (self)->pdata[i]);

      if (is_in_reach (self, i) && klass->choose_menu != NULL)
        parts = klass->choose_menu (get_layers (self)->pdata[i], &scene, by_pointer, place);
    }
  return parts != NULL ? parts : "stage";
}

static char *
describe (gpointer owner)
{
  AnimStage *self = owner;
  AnimSession *session = anim_panel_get_session (self);
  char *text = NULL;

  if (anim_session_get_animation (session) == NULL)
    return NULL;

  for (guint i = count_layers (self); text == NULL && i-- > 0;)
    {
      AnimStageLayerClass *klass = ANIM_STAGE_LAYER_GET_CLASS (get_layers (self)->pdata[i]);

      if (is_in_reach (self, i) && klass->describe != NULL)
        text = klass->describe (get_layers (self)->pdata[i]);
    }
  return text != NULL ? text : anim_spoken_cel (session, -1);
}

void
anim_stage_add_layer (AnimStage *self, GType type, AnimStagePlace place)
{
  GtkWidget *layer = g_object_new (type, "session", anim_panel_get_session (self), NULL);
  AnimStageLayerClass *klass = ANIM_STAGE_LAYER_GET_CLASS (layer);

  if (klass->keys != NULL)
    anim_keys_add (self->canvas, klass->keys, layer, klass->takes_keys);
  if (place == ANIM_STAGE_RAIL)
    gtk_box_insert_child_after (self->middle, layer, GTK_WIDGET (self->canvas));
  else if (place == ANIM_STAGE_SIDE)
    gtk_box_append (self->side, layer);
  else if (place == ANIM_STAGE_BAR_START)
    gtk_box_append (klass->without_marks ? self->start : self->start_layers, layer);
  else
    gtk_box_prepend (self->end_layers, layer);
  g_ptr_array_add (self->layers[!klass->without_marks], layer);
  if (klass->for_all_rules)
    g_ptr_array_add (self->layers[klass->without_marks], layer);
  anim_panel_connect (self, layer, "redraw", G_CALLBACK (redraw));
  anim_panel_connect (self, layer, "resize", G_CALLBACK (update_bounds));
}

void
anim_stage_toggle_onion_skin (AnimStage *self)
{
  gtk_toggle_button_set_active (self->onion_skin, !gtk_toggle_button_get_active (self->onion_skin));
}

const AnimBackground *
anim_stage_get_background (AnimStage *self)
{
  return anim_background_button_get (self->background);
}

void
anim_stage_share (AnimStage *self)
{
  AnimSession *session = anim_panel_get_session (self);
  AnimTheme theme = anim_style_get_theme (GTK_WIDGET (self));
  AnimShot *shot = anim_sharing_shoot (session, anim_stage_get_background (self), &theme);
  AnimScene scene = make_scene (self, NULL);

  for (guint i = 0; shot->company == NULL && i < count_layers (self); i++)
    {
      AnimStageLayer *layer = get_layers (self)->pdata[i];

      if (ANIM_STAGE_LAYER_GET_CLASS (layer)->add_to_shot != NULL)
        ANIM_STAGE_LAYER_GET_CLASS (layer)->add_to_shot (layer, shot, &scene);
    }
  if (shot->company == NULL)
    anim_sharing_add_take (session, shot);
  anim_share_dialog_present (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), session, shot);
}

/* A take is fitted by its idle, with room to jump, or for an opponent on any side. */
static AnimRect
find_take_bounds (AnimPlayMode *mode)
{
  AnimRect idle = anim_stage_find_bounds (anim_play_mode_get_take (mode)->playthrough);
  int part = anim_play_mode_get_opponent (mode).playthrough != NULL ? 2 : 6;
  int across = idle.width / part, down = idle.height / part;

  return (AnimRect){ idle.x - across, idle.y - down, idle.width + 2 * across,
                     idle.height + 2 * down };
}

static AnimRect
find_bounds (AnimStage *self, const AnimPlaythrough *playthrough)
{
  AnimRect bounds = anim_stage_find_bounds (playthrough);

  for (guint i = 0; i < self->layers[playthrough->first->rules->has_marks]->len; i++)
    {
      AnimStageLayer *layer = self->layers[playthrough->first->rules->has_marks]->pdata[i];

      if (ANIM_STAGE_LAYER_GET_CLASS (layer)->find_bounds != NULL)
        bounds = ANIM_STAGE_LAYER_GET_CLASS (layer)->find_bounds (layer, bounds);
    }
  return bounds;
}

/* The view holds still under a drag, and keeps its zoom among one sprite's animations. */
static void
update_bounds (AnimStage *self)
{
  AnimSession *session = anim_panel_get_session (self);
  AnimPlayMode *mode = anim_session_get_play_mode (session);
  const AnimTake *take = anim_play_mode_get_take (mode);
  const AnimPlaythrough *playthrough =
      take != NULL ? take->playthrough
                   : anim_playback_get_playthrough (anim_session_get_playback (session));
  const AnimSprite *sprite = playthrough != NULL ? playthrough->first->sprite : NULL;

  if (playthrough == NULL || self->dragged != NULL ||
      anim_project_in_gesture (anim_session_get_project (session)))
    return;

  anim_canvas_set_bounds (self->canvas,
                          take != NULL ? find_take_bounds (mode) : find_bounds (self, playthrough));
  if (sprite != NULL && sprite->record.id != self->fitted)
    anim_canvas_fit (self->canvas);
  self->fitted = sprite != NULL ? sprite->record.id : 0;
}

static gboolean
is_placing (gpointer owner, AnimKeyPress *press)
{
  return anim_background_button_is_placing (ANIM_STAGE (owner)->background);
}

static void
stop_placing (AnimStage *self)
{
  anim_background_button_stop_placing (self->background);
  gtk_widget_set_cursor (adw_bin_get_child (ADW_BIN (self->canvas)), NULL);
}

/* The wait for the backdrop's drag ends with Escape, wherever the keyboard is. */
const AnimShortcut anim_stage_keys[] = {
  { "Escape", .run = G_CALLBACK (stop_placing), is_placing },
  { 0 },
};

static void
anim_stage_setup (AnimPanel *panel, AnimSession *session)
{
  AnimStage *self = ANIM_STAGE (panel);
  AnimPlayMode *mode = anim_session_get_play_mode (session);

  self->background = g_object_new (ANIM_TYPE_BACKGROUND_BUTTON, "session", session, NULL);
  gtk_box_insert_child_after (self->end, GTK_WIDGET (self->background),
                              GTK_WIDGET (self->onion_skin));
  anim_panel_connect (self, self->background, "changed", G_CALLBACK (redraw));
  g_object_set (anim_keys_add (self, anim_stage_keys, self, NULL), "propagation-phase",
                GTK_PHASE_CAPTURE, "scope", GTK_SHORTCUT_SCOPE_GLOBAL, NULL);
  g_object_bind_property (mode, "active", self->side, "visible", G_BINDING_SYNC_CREATE);
  anim_panel_connect (panel, mode, "changed", G_CALLBACK (update_bounds));
}

static void
anim_stage_update (AnimPanel *panel, AnimSession *session)
{
  gtk_widget_set_visible (GTK_WIDGET (ANIM_STAGE (panel)->start_layers),
                          anim_session_get_rules (session)->has_marks);
  gtk_widget_set_visible (GTK_WIDGET (ANIM_STAGE (panel)->end_layers),
                          anim_session_get_rules (session)->has_marks);
  update_bounds (ANIM_STAGE (panel));
  redraw (ANIM_STAGE (panel));
}

static void
anim_stage_moved (AnimPanel *panel, AnimSession *session)
{
  redraw (ANIM_STAGE (panel));
}

static void
anim_stage_finalize (GObject *object)
{
  g_ptr_array_unref (ANIM_STAGE (object)->layers[FALSE]);
  g_ptr_array_unref (ANIM_STAGE (object)->layers[TRUE]);

  G_OBJECT_CLASS (anim_stage_parent_class)->finalize (object);
}

static void
anim_stage_class_init (AnimStageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = anim_stage_finalize;
  ANIM_PANEL_CLASS (klass)->setup = anim_stage_setup;
  ANIM_PANEL_CLASS (klass)->update = anim_stage_update;
  ANIM_PANEL_CLASS (klass)->moved = anim_stage_moved;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/com/example/AnimEditor/stage/anim-stage.ui");
  gtk_widget_class_bind_template_child (widget_class, AnimStage, middle);
  gtk_widget_class_bind_template_child (widget_class, AnimStage, start);
  gtk_widget_class_bind_template_child (widget_class, AnimStage, end);
  gtk_widget_class_bind_template_child (widget_class, AnimStage, side);
  gtk_widget_class_bind_template_child (widget_class, AnimStage, onion_skin);
  gtk_widget_class_bind_template_callback (widget_class, redraw);
}

static void
anim_stage_init (AnimStage *self)
{
  static const AnimDrawingFuncs funcs = { paint, press, drag, release, hover, NULL, describe };

  self->layers[FALSE] = g_ptr_array_new ();
  self->layers[TRUE] = g_ptr_array_new ();
  self->canvas = anim_canvas_new (_ ("Stage"), &funcs, self);
  anim_context_menu_attach (self->canvas, choose_menu, self);
  gtk_widget_init_template (GTK_WIDGET (self));
  anim_preferences_remember ("onion-skin", self->onion_skin, "active");
  gtk_box_prepend (self->middle, GTK_WIDGET (self->canvas));
  self->start_layers = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2));
  gtk_box_append (self->start, GTK_WIDGET (self->start_layers));
  self->end_layers = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2));
  gtk_box_prepend (self->end, GTK_WIDGET (self->end_layers));
  gtk_box_append (self->end, anim_canvas_new_zoom_button (self->canvas));
}
