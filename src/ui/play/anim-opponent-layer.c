#include "ui/play/anim-opponent-layer.h"

#include <glib/gi18n.h>

#include "model/marks/anim-mark-editor.h"
#include "model/play/anim-play-mode.h"
#include "render/anim-paint-take.h"
#include "ui/widgets/anim-note.h"
#include "ui/widgets/anim-record-picker.h"

#define MARKS_ALPHA 0.6

struct _AnimOpponentLayer
{
  AnimStageLayer parent_instance;

  AnimPlayMode *mode;
  AnimOpponent grabbed; /* as the drag began; only its place is used */
  gboolean showing;

  GtkWidget *toggle, *picker, *note;
};

G_DEFINE_FINAL_TYPE (AnimOpponentLayer, anim_opponent_layer, ANIM_TYPE_STAGE_LAYER)

static void
paint_under (AnimStageLayer *layer, cairo_t *cr, const AnimScene *scene)
{
  AnimOpponent opponent = anim_play_mode_get_opponent (ANIM_OPPONENT_LAYER (layer)->mode);

  if (opponent.playthrough != NULL && !anim_opponent_is_in_front (&opponent))
    anim_paint_opponent (cr, scene, &opponent, TRUE);
}

static void
paint_over (AnimStageLayer *layer, cairo_t *cr, const AnimScene *scene)
{
  AnimOpponent opponent = anim_play_mode_get_opponent (ANIM_OPPONENT_LAYER (layer)->mode);
  AnimScene other;

  if (opponent.playthrough == NULL)
    return;

  if (anim_opponent_is_in_front (&opponent))
    anim_paint_opponent (cr, scene, &opponent, TRUE);
  other = anim_scene_of_opponent (scene, &opponent);
  anim_paint_faint_marks (
      cr, &other,
      anim_mark_editor_get_view (anim_session_get_mark_editor (anim_panel_get_session (layer))),
      MARKS_ALPHA);
  anim_paint_contacts (cr, scene, &opponent);
}

static gboolean
is_on_target (AnimOpponentLayer *self, const AnimScene *scene, const AnimPointer *pointer)
{
  AnimOpponent opponent = anim_play_mode_get_opponent (self->mode);
  AnimScene other;
  AnimRect crop;
  double x, y;

  if (pointer == NULL || opponent.playthrough == NULL)
    return FALSE;

  other = anim_scene_of_opponent (scene, &opponent);
  crop = anim_compiled_find_crop (other.compiled);
  x = pointer->x;
  y = pointer->y;
  cairo_matrix_invert (&other.canvas);
  cairo_matrix_transform_point (&other.canvas, &x, &y);
  return x >= crop.x && x < crop.x + crop.width && y >= crop.y && y < crop.y + crop.height;
}

static gboolean
press (AnimStageLayer *layer, const AnimScene *scene, const AnimPointer *pointer)
{
  AnimOpponentLayer *self = ANIM_OPPONENT_LAYER (layer);

  self->grabbed = anim_play_mode_get_opponent (self->mode);
  return pointer->button == GDK_BUTTON_PRIMARY && is_on_target (self, scene, pointer);
}

static void
drag (AnimStageLayer *layer, const AnimScene *scene, const AnimPointer *pointer)
{
  AnimOpponentLayer *self = ANIM_OPPONENT_LAYER (layer);

  anim_play_mode_place_opponent (self->mode,
                                 self->grabbed.x + (pointer->x - pointer->start_x) / scene->zoom,
                                 self->grabbed.y + (pointer->y - pointer->start_y) / scene->zoom);
}

static void
release (AnimStageLayer *layer, const AnimPointer *pointer, gboolean keep)
{
  AnimOpponentLayer *self = ANIM_OPPONENT_LAYER (layer);

  if (!keep)
    anim_play_mode_place_opponent (self->mode, self->grabbed.x, self->grabbed.y);
}

static const char *
hover (AnimStageLayer *layer, const AnimScene *scene, const AnimPointer *pointer)
{
  return is_on_target (ANIM_OPPONENT_LAYER (layer), scene, pointer) ? "grab" : NULL;
}

static gboolean
has_target (gpointer owner, AnimKeyPress *press)
{
  return anim_play_mode_get_opponent (ANIM_OPPONENT_LAYER (owner)->mode).playthrough != NULL;
}

static void
nudge (AnimOpponentLayer *self, const AnimKeyPress *press)
{
  AnimOpponent opponent = anim_play_mode_get_opponent (self->mode);

  anim_play_mode_place_opponent (self->mode, opponent.x + press->x, opponent.y + press->y);
}

const AnimShortcut anim_opponent_layer_keys[] = {
  { .group = N_ ("Play Mode") },
  { ANIM_ARROWS ("<Shift>"), N_ ("Move the Target"), G_CALLBACK (nudge) },
  { 0 },
};

static void
show_target (AnimOpponentLayer *self)
{
  const AnimPlaythrough *target = anim_play_mode_get_opponent (self->mode).playthrough;
  AnimPlayer player;

  self->showing = TRUE;
  gtk_switch_set_active (GTK_SWITCH (self->toggle), target != NULL);
  self->showing = FALSE;
  gtk_widget_set_visible (self->picker, target != NULL);
  if (target != NULL)
    {
      player = anim_playthrough_seek (target, 0, 0);
      anim_record_picker_show (ANIM_RECORD_PICKER (self->picker),
                               target->first->animation->record.name);
    }
  anim_note_show (ANIM_NOTE (self->note),
                  target != NULL && !anim_player_can_be_hurt (&player)
                      ? _ ("It needs a box called “hurt”.")
                      : NULL,
                  "dim-label");
  anim_stage_layer_redraw (self);
}

static void
toggled (AnimOpponentLayer *self)
{
  const AnimTake *take = anim_play_mode_get_take (self->mode);
  AnimId id = take != NULL && gtk_switch_get_active (GTK_SWITCH (self->toggle)) ? take->first : 0;

  if (!self->showing)
    anim_play_mode_set_opponent (
        self->mode, anim_snapshot_get (anim_session_get_snapshot (anim_panel_get_session (self)),
                                       &anim_animation_kind, id));
}

static void
picked (AnimOpponentLayer *self, const char *name)
{
  anim_play_mode_set_opponent (
      self->mode, anim_snapshot_find (anim_session_get_snapshot (anim_panel_get_session (self)),
                                      &anim_animation_kind, name));
}

static void
setup (AnimPanel *panel, AnimSession *session)
{
  AnimOpponentLayer *self = ANIM_OPPONENT_LAYER (panel);
  GtkBox *column = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
  GtkBox *line = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));

  self->mode = anim_session_get_play_mode (session);
  self->toggle = g_object_new (GTK_TYPE_SWITCH, "tooltip-text",
                               _ ("Stand a Second Character in Front, to Be Hit"), NULL);
  self->picker = anim_record_picker_new (&anim_animation_kind, _ ("Animation of the Target"));
  self->note = g_object_new (ANIM_TYPE_NOTE, NULL);
  anim_style_name_quietly (self->toggle, C_ ("play", "Target"));
  gtk_box_append (line, g_object_new (GTK_TYPE_LABEL, "label", C_ ("play", "Target"), "xalign", 0.0,
                                      "hexpand", TRUE, NULL));
  gtk_box_append (line, self->toggle);
  gtk_box_append (column, GTK_WIDGET (line));
  gtk_box_append (column, self->picker);
  gtk_box_append (column, self->note);
  gtk_widget_add_css_class (GTK_WIDGET (column), "target");
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (column));

  anim_keys_add (self->toggle, anim_opponent_layer_keys, self, has_target);
  anim_panel_connect (self, self->toggle, "notify::active", G_CALLBACK (toggled));
  anim_panel_connect (self, self->picker, "picked", G_CALLBACK (picked));
  anim_panel_connect (self, self->mode, "changed", G_CALLBACK (show_target));
}

static void
anim_opponent_layer_class_init (AnimOpponentLayerClass *klass)
{
  AnimStageLayerClass *layer_class = ANIM_STAGE_LAYER_CLASS (klass);

  ANIM_PANEL_CLASS (klass)->setup = setup;
  layer_class->paint_under = paint_under;
  layer_class->paint_over = paint_over;
  layer_class->press = press;
  layer_class->drag = drag;
  layer_class->release = release;
  layer_class->hover = hover;
  layer_class->keys = anim_opponent_layer_keys;
  layer_class->takes_keys = has_target;
}

static void
anim_opponent_layer_init (AnimOpponentLayer *self)
{
}
