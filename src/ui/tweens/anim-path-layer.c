#include "ui/tweens/anim-path-layer.h"

#include <glib/gi18n.h>
#include <math.h>

#include "document/anim-settings.h"
#include "document/tweens/anim-path.h"
#include "document/tweens/anim-tween-form.h"
#include "model/anim-tweening.h"
#include "model/marks/anim-mark-drag.h"
#include "model/play/anim-play-mode.h"
#include "render/anim-paint-marks.h"
#include "render/anim-paint-tweens.h"

#define REACH (ANIM_PATH_END_RADIUS + 2)
#define LARGE_NUDGE 8

struct _AnimPathLayer
{
  AnimStageLayer parent_instance;

  GtkToggleButton *toggle;
  AnimTweening *tweening;
  AnimMarkEditor *marks;

  /* The end that the keys move. It is let go when another tween, a mark or a tool is chosen. */
  AnimId animation; /* 0 for none */
  AnimPathEnd chosen;

  /* As they were when the drag began. */
  AnimTweens *before;
  GArray *ends;
};

G_DEFINE_FINAL_TYPE (AnimPathLayer, anim_path_layer, ANIM_TYPE_STAGE_LAYER)

/* The selected animation as it is shown, if it has a path whose ends can be moved now. */
static const AnimCompiled *
get_editable (AnimPathLayer *self)
{
  AnimSession *session = anim_panel_get_session (self);
  AnimMarkKind kind;

  if (!gtk_toggle_button_get_active (self->toggle) ||
      !anim_tweens_have_path (anim_tweening_get_tweens (self->tweening)) ||
      anim_play_mode_get_take (anim_session_get_play_mode (session)) != NULL ||
      anim_mark_editor_get_tool (self->marks, &kind))
    return NULL;
  return anim_mark_editor_get_compiled (self->marks);
}

/* It is empty unless they can be moved. @scene may be NULL, or else has to show them. */
static GArray *
list_ends (AnimPathLayer *self, const AnimScene *scene)
{
  const AnimCompiled *compiled = get_editable (self);

  if (compiled == NULL || (scene != NULL && scene->compiled != compiled))
    return g_array_new (FALSE, FALSE, sizeof (AnimPathEnd));
  return anim_path_list_ends (compiled);
}

/* NULL if none is. */
static const AnimPathEnd *
find_chosen (AnimPathLayer *self, const GArray *ends)
{
  for (guint i = 0; self->animation != 0 && i < ends->len; i++)
    {
      const AnimPathEnd *end = &g_array_index (ends, AnimPathEnd, i);

      if (end->index == self->chosen.index && end->last == self->chosen.last)
        return end;
    }
  return NULL;
}

static void
let_go (AnimPathLayer *self)
{
  self->animation = 0;
  anim_stage_layer_redraw (self);
}

static void
check_choice (AnimPathLayer *self)
{
  const AnimCompiled *compiled = self->animation != 0 ? get_editable (self) : NULL;

  if (self->animation != 0 &&
      (compiled == NULL || compiled->animation->record.id != self->animation ||
       anim_tweening_get_selected (self->tweening) != self->chosen.index ||
       anim_mark_editor_get_selected (self->marks, NULL) >= 0))
    let_go (self);
}

/* It pauses with the sprite on @end, or as near as it gets before the animation is over. */
static void
choose (AnimPathLayer *self, const AnimPathEnd *end)
{
  AnimSession *session = anim_panel_get_session (self);
  AnimPlayback *playback = anim_session_get_playback (session);
  AnimRate rate = anim_snapshot_get_tick_rate (anim_session_get_snapshot (session));
  AnimTime time = end->tick > 0 ? anim_rate_to_time (rate, end->tick) : 0;
  AnimTime duration =
      anim_playthrough_get_clip (anim_playback_get_playthrough (playback))->duration;

  anim_mark_editor_unselect (self->marks);
  anim_tweening_select (self->tweening, end->index);
  anim_playback_set_playing (playback, FALSE);
  anim_playback_seek (playback, MIN (time, duration - 1));
  self->animation = anim_session_get_animation (session)->record.id;
  self->chosen = *end;
  anim_stage_layer_redraw (self);
}

static AnimVec2
locate (const AnimScene *scene, const AnimPathEnd *end)
{
  AnimVec2 at = end->place;

  cairo_matrix_transform_point (&scene->world, &at.x, &at.y);
  return at;
}

static void
paint_over (AnimStageLayer *layer, cairo_t *cr, const AnimScene *scene)
{
  AnimPathLayer *self = ANIM_PATH_LAYER (layer);
  g_autoptr (GArray) ends = list_ends (self, scene);
  const AnimPathEnd *chosen = find_chosen (self, ends);

  if (gtk_toggle_button_get_active (self->toggle) &&
      anim_tweens_have_path (scene->compiled->original->tweens))
    anim_paint_tween_path (cr, scene);
  for (guint i = 0; i < ends->len; i++)
    anim_paint_path_end (cr, scene->theme, locate (scene, &g_array_index (ends, AnimPathEnd, i)),
                         FALSE);
  if (chosen != NULL)
    anim_paint_path_end (cr, scene->theme, locate (scene, chosen), TRUE);
}

/* Pivots, points and the edges of the selected box are small, so an end gives way to them. */
static gboolean
is_on_mark (AnimPathLayer *self, const AnimScene *scene, const AnimPointer *pointer)
{
  cairo_matrix_t to_canvas = scene->canvas;
  AnimVec2 place = { pointer->x, pointer->y };
  AnimTrackInfo info, selected;
  AnimGrip grip;

  if (cairo_matrix_invert (&to_canvas) != CAIRO_STATUS_SUCCESS)
    return FALSE;

  cairo_matrix_transform_point (&to_canvas, &place.x, &place.y);
  grip = anim_mark_editor_pick (self->marks, place, ANIM_MARK_REACH / scene->zoom, &info);
  if (grip == ANIM_GRIP_NONE || info.kind != ANIM_MARK_BOX)
    return grip != ANIM_GRIP_NONE;
  return grip != ANIM_GRIP_WHOLE && anim_mark_editor_get_selected (self->marks, &selected) >= 0 &&
         selected.track == info.track;
}

/* The chosen end if it is within reach, and otherwise the nearest; or NULL. */
static const AnimPathEnd *
pick (AnimPathLayer *self, const GArray *ends, const AnimScene *scene, const AnimPointer *pointer)
{
  const AnimPathEnd *chosen = find_chosen (self, ends), *found = NULL;
  double best = REACH;

  for (guint i = 0; i < ends->len; i++)
    {
      const AnimPathEnd *end = &g_array_index (ends, AnimPathEnd, i);
      AnimVec2 at = locate (scene, end);
      double distance = hypot (at.x - pointer->x, at.y - pointer->y);

      if (end == chosen && distance < REACH)
        return end;
      if (distance < best)
        {
          best = distance;
          found = end;
        }
    }
  return found != NULL && !is_on_mark (self, scene, pointer) ? found : NULL;
}

static const char *
hover (AnimStageLayer *layer, const AnimScene *scene, const AnimPointer *pointer)
{
  g_autoptr (GArray) ends = list_ends (ANIM_PATH_LAYER (layer), scene);

  return pointer != NULL && pick (ANIM_PATH_LAYER (layer), ends, scene, pointer) ? "grab" : NULL;
}

static gboolean
press (AnimStageLayer *layer, const AnimScene *scene, const AnimPointer *pointer)
{
  AnimPathLayer *self = ANIM_PATH_LAYER (layer);
  g_autoptr (GArray) ends = list_ends (self, scene);
  const AnimPathEnd *end = pick (self, ends, scene, pointer);

  if (pointer->button != GDK_BUTTON_PRIMARY)
    return FALSE;
  if (end == NULL)
    {
      let_go (self);
      return FALSE;
    }

  self->before = anim_tweens_copy (anim_tweening_get_tweens (self->tweening));
  self->ends = g_array_ref (ends);
  choose (self, end);
  anim_project_begin_gesture (anim_session_get_project (anim_panel_get_session (self)));
  return TRUE;
}

static void
drag (AnimStageLayer *layer, const AnimScene *scene, const AnimPointer *pointer)
{
  AnimPathLayer *self = ANIM_PATH_LAYER (layer);
  AnimVec2 by = { round ((pointer->x - pointer->start_x) / scene->zoom),
                  round ((pointer->y - pointer->start_y) / scene->zoom) };
  g_autoptr (AnimTweens) moved = NULL;

  if (!pointer->dragged || self->animation == 0)
    return;
  if (pointer->state & GDK_SHIFT_MASK)
    *(fabs (by.x) < fabs (by.y) ? &by.x : &by.y) = 0;

  moved = anim_path_move (self->before, self->ends, &self->chosen, by);
  anim_tweening_replace (self->tweening, moved, NULL);
}

static void
release (AnimStageLayer *layer, const AnimPointer *pointer, gboolean keep)
{
  g_clear_pointer (&ANIM_PATH_LAYER (layer)->before, anim_tweens_free);
  g_clear_pointer (&ANIM_PATH_LAYER (layer)->ends, g_array_unref);
  anim_project_end_gesture (anim_session_get_project (anim_panel_get_session (layer)), keep);
}

static char *
describe (AnimStageLayer *layer)
{
  AnimPathLayer *self = ANIM_PATH_LAYER (layer);
  g_autoptr (GArray) ends = self->animation != 0 ? list_ends (self, NULL) : NULL;
  const AnimPathEnd *end = find_chosen (self, ends);

  if (end == NULL)
    return NULL;

  /* Translators: for a screen reader. A tween's property, and where one of its ends is. */
  return g_strdup_printf (end->last ? _ ("%s, to %g, %g on tick %.0f")
                                    : _ ("%s, from %g, %g on tick %.0f"),
                          anim_tween_get_title (anim_tweening_get_tween (self->tweening)),
                          end->place.x + 0.0, end->place.y + 0.0, end->tick);
}

static gboolean
has_ends (gpointer owner, AnimKeyPress *press)
{
  g_autoptr (GArray) ends = list_ends (owner, NULL);

  return ends->len > 0;
}

static gboolean
has_chosen (gpointer owner, AnimKeyPress *press)
{
  g_autoptr (GArray) ends = list_ends (owner, NULL);

  return find_chosen (owner, ends) != NULL;
}

/* It stops once at each joint, and goes round. */
static void
choose_next (AnimPathLayer *self, const AnimKeyPress *press)
{
  g_autoptr (GArray) ends = list_ends (self, NULL);
  const AnimPathEnd *all = (const AnimPathEnd *) ends->data, *chosen = find_chosen (self, ends);
  guint count = ends->len, step = press->shift ? count - 1 : 1;
  guint next = chosen != NULL ? chosen - all : press->shift ? step : 0;

  for (guint i = 0; chosen != NULL && i < count && anim_path_ends_meet (chosen, &all[next]); i++)
    next = (next + step) % count;
  choose (self, &all[next]);
}

static void
nudge (AnimPathLayer *self, const AnimKeyPress *press)
{
  g_autoptr (GArray) ends = list_ends (self, NULL);
  int step = press->control ? LARGE_NUDGE : 1;
  g_autoptr (AnimTweens) moved =
      anim_path_move (anim_tweening_get_tweens (self->tweening), ends, find_chosen (self, ends),
                      (AnimVec2){ press->x * step, press->y * step });

  anim_tweening_replace (self->tweening, moved, self->chosen.last ? "last end" : "first end");
}

const AnimShortcut anim_path_layer_keys[] = {
  { "Escape", .run = G_CALLBACK (let_go), has_chosen },
  { .group = N_ ("Tweens") },
  { "e <Shift>e", N_ ("Next or Previous End of the Path"), G_CALLBACK (choose_next) },
  { ANIM_ARROWS (""), N_ ("Nudge the End"), G_CALLBACK (nudge), has_chosen },
  { ANIM_ARROWS ("<Control>"), N_ ("Nudge It by 8"), G_CALLBACK (nudge), has_chosen },
  { 0 },
};

static void
setup (AnimPanel *panel, AnimSession *session)
{
  AnimPathLayer *self = ANIM_PATH_LAYER (panel);

  self->tweening = anim_session_get_tweening (session);
  self->marks = anim_session_get_mark_editor (session);
  anim_panel_connect (self, self->tweening, "changed", G_CALLBACK (check_choice));
  anim_panel_connect (self, self->marks, "changed", G_CALLBACK (check_choice));
}

static void
update (AnimPanel *panel, AnimSession *session)
{
  const AnimAnimation *original = anim_session_get_original (session);

  gtk_widget_set_visible (GTK_WIDGET (panel),
                          original != NULL && anim_tweens_have_path (original->tweens));
}

static void
anim_path_layer_class_init (AnimPathLayerClass *klass)
{
  AnimStageLayerClass *layer_class = ANIM_STAGE_LAYER_CLASS (klass);

  ANIM_PANEL_CLASS (klass)->setup = setup;
  ANIM_PANEL_CLASS (klass)->update = update;
  layer_class->paint_over = paint_over;
  layer_class->press = press;
  layer_class->drag = drag;
  layer_class->release = release;
  layer_class->hover = hover;
  layer_class->describe = describe;
  layer_class->keys = anim_path_layer_keys;
  layer_class->takes_keys = has_ends;
}

static void
anim_path_layer_init (AnimPathLayer *self)
{
  self->toggle = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "icon-name", "anim-path-symbolic", "active",
                               TRUE, "has-frame", FALSE, NULL);
  anim_style_name (self->toggle, _ ("Show Tween Path"));
  g_signal_connect_swapped (self->toggle, "toggled", G_CALLBACK (let_go), self);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->toggle));
}
