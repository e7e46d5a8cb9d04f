#include "ui/play/anim-take-view.h"

#include <glib/gi18n.h>
#include <math.h>

#include "model/play/anim-play-mode.h"
#include "render/anim-paint-cels.h"
#include "render/anim-paint-take.h"
#include "ui/timeline/anim-timeline.h"
#include "ui/widgets/anim-context-menu.h"

#define PADDING 6
#define ZOOM_STEP 1.3

/* In pixels a second. */
#define USUAL_ZOOM 240.0
#define LEAST_ZOOM 30.0
#define MOST_ZOOM 2000.0

struct _AnimTakeView
{
  AnimPanel parent_instance;

  AnimPlayMode *mode;
  AnimPlayback *playback;
  double zoom;
  AnimTime followed; /* the playhead when the view last kept up with it */

  GtkOverlay *overlay;
  GtkMenuButton *menu;
  GtkWidget *drawing, *scrollbar;
  GtkAdjustment *position; /* in seconds */
};

G_DEFINE_FINAL_TYPE (AnimTakeView, anim_take_view, ANIM_TYPE_PANEL)

static double
get_width (AnimTakeView *self)
{
  return MAX (gtk_widget_get_width (self->drawing) - ANIM_TIMELINE_GUTTER, 4 * PADDING);
}

static void
paint (gpointer owner, cairo_t *cr, const AnimTheme *theme, int width, int height)
{
  AnimTakeView *self = owner;
  const char *const labels[] = { _ ("Played"), _ ("Pressed"), _ ("Held") };
  const int tops[] = { ANIM_TAKE_PLAYED, ANIM_TAKE_PRESSED, ANIM_TAKE_HELD, ANIM_TAKE_HEIGHT };

  if (!anim_play_mode_get_active (self->mode))
    return;

  cairo_rectangle (cr, 0, height - 1, width, 1);
  anim_paint_fill (cr, theme->foreground, 0.15);
  anim_paint_set_dim (cr, theme);
  for (gsize i = 0; i < G_N_ELEMENTS (labels); i++)
    anim_paint_text (cr, theme, labels[i], 12, (tops[i] + tops[i + 1]) / 2.0,
                     ANIM_TIMELINE_GUTTER - 16, ANIM_TEXT_BOLD);

  cairo_translate (cr, ANIM_TIMELINE_GUTTER, 0);
  cairo_rectangle (cr, 0, 0, get_width (self), height);
  cairo_clip (cr);
  anim_paint_take (
      cr, &(AnimTakeScene){
              .theme = theme,
              .take = anim_play_mode_get_take (self->mode),
              .opponent = anim_play_mode_get_opponent (self->mode),
              .selected = anim_session_get_animation (anim_panel_get_session (self))->record.id,
              .length = anim_play_mode_get_length (self->mode),
              .playhead = anim_playback_get_take_time (self->playback),
              .origin = PADDING - round (gtk_adjustment_get_value (self->position) * self->zoom),
              .scale = self->zoom / ANIM_SECOND,
              .width = get_width (self),
              .parameter = anim_playback_get_parameter (self->playback),
          });
}

static AnimTime
get_playhead (AnimTakeView *self)
{
  return MIN (anim_playback_get_take_time (self->playback), anim_play_mode_get_length (self->mode));
}

/* The view moves only as far as a moving playhead pushes it, so it holds still for an edit. */
static void
keep_up (AnimTakeView *self)
{
  double page = (get_width (self) - 3 * PADDING) / self->zoom;
  double left = gtk_adjustment_get_value (self->position), length, playhead;

  if (!anim_play_mode_get_active (self->mode))
    return;

  length = (double) anim_play_mode_get_length (self->mode) / ANIM_SECOND;
  playhead = (double) get_playhead (self) / ANIM_SECOND;
  if (self->followed != get_playhead (self))
    left = CLAMP (left, MIN (playhead + 0.2 * page, length) - page, playhead);
  self->followed = get_playhead (self);
  gtk_adjustment_configure (self->position, left, 0, MAX (length, page), page / 10, page, page);
  gtk_widget_set_opacity (self->scrollbar, length > page);
  gtk_widget_queue_draw (self->drawing);
}

/* Past its end nothing in it moves, so the window rests. */
static void
moved (AnimPanel *panel, AnimSession *session)
{
  AnimTakeView *self = ANIM_TAKE_VIEW (panel);

  if (anim_play_mode_get_active (self->mode) && self->followed != get_playhead (self))
    keep_up (self);
}

/* A screen reader can say what came of the last key. */
static void
take_changed (AnimTakeView *self)
{
  const AnimTake *take = anim_play_mode_get_take (self->mode);
  g_autofree char *last = NULL;

  for (guint i = take != NULL ? take->presses->len : 0; last == NULL && i-- > 0;)
    last = anim_take_describe (take, &g_array_index (take->presses, AnimPress, i));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->drawing),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, last != NULL ? last : "",
                                  -1);
  keep_up (self);
}

static double
get_seconds (AnimTakeView *self, double x)
{
  return gtk_adjustment_get_value (self->position) +
         (x - ANIM_TIMELINE_GUTTER - PADDING) / self->zoom;
}

/* The view stays put while the pointer is inside it. */
static void
drag (gpointer owner, const AnimPointer *pointer)
{
  AnimTakeView *self = owner;
  AnimTime time = (AnimTime) (MAX (get_seconds (self, pointer->x), 0) * ANIM_SECOND);

  if (!anim_play_mode_get_active (self->mode))
    return;

  time = MIN (time, anim_play_mode_get_length (self->mode));
  if (pointer->x > ANIM_TIMELINE_GUTTER && pointer->x < gtk_widget_get_width (self->drawing))
    self->followed = time;
  anim_playback_set_playing (self->playback, FALSE);
  anim_playback_seek_take (self->playback, time);
}

static gboolean
press (gpointer owner, const AnimPointer *pointer)
{
  AnimTakeView *self = owner;

  if (pointer->button != GDK_BUTTON_PRIMARY || pointer->x < ANIM_TIMELINE_GUTTER ||
      !anim_play_mode_get_active (self->mode))
    return FALSE;

  anim_play_mode_let_go_of_all (self->mode);
  drag (self, pointer);
  if (pointer->n_press > 1)
    anim_session_select (anim_panel_get_session (self),
                         anim_compiled_of (anim_playback_get_sample (self->playback).definition)
                             ->animation->record.id);
  return TRUE;
}

static void
zoom_about (AnimTakeView *self, double steps, double x)
{
  double seconds = get_seconds (self, x);

  self->zoom = CLAMP (self->zoom * pow (ZOOM_STEP, steps), LEAST_ZOOM, MOST_ZOOM);
  keep_up (self);
  gtk_adjustment_set_value (self->position, gtk_adjustment_get_value (self->position) + seconds -
                                                get_seconds (self, x));
}

static void
pan (AnimTakeView *self, double steps)
{
  gtk_adjustment_set_value (self->position,
                            gtk_adjustment_get_value (self->position) +
                                steps * gtk_adjustment_get_step_increment (self->position));
}

static gboolean
scroll (gpointer owner, const AnimPointer *pointer, double dx, double dy)
{
  if (pointer->state & GDK_CONTROL_MASK)
    zoom_about (owner, -dy, pointer->x);
  else
    pan (owner, dx + dy);
  return TRUE;
}

static void
zoom_by_key (AnimTakeView *self, const AnimKeyPress *press)
{
  zoom_about (self, press->x, ANIM_TIMELINE_GUTTER + get_width (self) / 2);
}

static void
pan_by_key (AnimTakeView *self, const AnimKeyPress *press)
{
  pan (self, press->x);
}

const AnimShortcut anim_take_view_keys[] = {
  { "<Alt>Left <Alt>Right", .run = G_CALLBACK (pan_by_key) },
  { ANIM_ZOOM_KEYS, .run = G_CALLBACK (zoom_by_key) },
  { 0 },
};

static void
replay (GtkWidget *widget, const char *action, GVariant *parameter)
{
  AnimTakeView *self = ANIM_TAKE_VIEW (widget);

  if (!anim_play_mode_get_active (self->mode))
    return;

  anim_playback_seek_take (self->playback, 0);
  anim_playback_set_playing (self->playback, TRUE);
}

static void
copy_command (GtkWidget *widget, const char *action, GVariant *parameter)
{
  AnimTakeView *self = ANIM_TAKE_VIEW (widget);
  AnimSession *session = anim_panel_get_session (self);
  AnimProject *project = anim_session_get_project (session);
  const char *path = anim_project_get_path (project);
  g_autofree char *command = NULL, *valid = NULL;

  if (!anim_play_mode_get_active (self->mode))
    return;
  if (path == NULL)
    {
      anim_session_tell (session, _ ("Save the project first, since the command reads its file"),
                         NULL, NULL);
      return;
    }

  command = anim_take_format_command (anim_play_mode_get_take (self->mode), path,
                                      anim_play_mode_get_length (self->mode));
  valid = g_utf8_make_valid (command, -1);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), valid);
  anim_session_tell (session,
                     anim_project_is_dirty (project)
                         ? _ ("Command copied. Save the project before you run it.")
                         : _ ("Command copied"),
                     NULL, NULL);
}

/* The menu would take the release of a key that is held. */
static const char *
choose_menu (gpointer owner, gboolean by_pointer, graphene_point_t *place)
{
  anim_play_mode_let_go_of_all (ANIM_TAKE_VIEW (owner)->mode);
  return "take";
}

static void
redraw (AnimTakeView *self)
{
  gtk_widget_queue_draw (self->drawing);
}

static void
setup (AnimPanel *panel, AnimSession *session)
{
  AnimTakeView *self = ANIM_TAKE_VIEW (panel);

  self->mode = anim_session_get_play_mode (session);
  self->playback = anim_session_get_playback (session);
  anim_panel_connect (self, self->mode, "changed", G_CALLBACK (take_changed));
  anim_panel_connect (self, self->drawing, "resized", G_CALLBACK (keep_up));
  anim_panel_connect (self, self->position, "value-changed", G_CALLBACK (redraw));
}

static void
anim_take_view_class_init (AnimTakeViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ANIM_PANEL_CLASS (klass)->setup = setup;
  ANIM_PANEL_CLASS (klass)->moved = moved;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/com/example/AnimEditor/play/anim-take-view.ui");
  gtk_widget_class_bind_template_child (widget_class, AnimTakeView, overlay);
  gtk_widget_class_bind_template_child (widget_class, AnimTakeView, menu);
  gtk_widget_class_bind_template_child (widget_class, AnimTakeView, scrollbar);
  gtk_widget_class_bind_template_child (widget_class, AnimTakeView, position);
  gtk_widget_class_install_action (widget_class, "take.replay", NULL, replay);
  gtk_widget_class_install_action (widget_class, "take.copy", NULL, copy_command);
}

static void
anim_take_view_init (AnimTakeView *self)
{
  static const AnimDrawingFuncs funcs = { paint, press, drag, NULL, NULL, scroll };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->zoom = USUAL_ZOOM;
  self->drawing = anim_drawing_new (_ ("Take"), &funcs, self);
  gtk_widget_set_size_request (self->drawing, -1, ANIM_STRIP_HEIGHT);
  gtk_widget_set_margin_start (self->scrollbar, ANIM_TIMELINE_GUTTER);
  gtk_overlay_set_child (self->overlay, self->drawing);
  anim_keys_add (self->drawing, anim_take_view_keys, self, NULL);
  anim_context_menu_attach (self->drawing, choose_menu, self);
  anim_context_menu_give (self->menu, "take");
}
