#include "ui/characters/anim-compass.h"

#include <glib/gi18n.h>
#include <math.h>

#include "model/characters/anim-facing-commands.h"
#include "render/anim-paint-compass.h"
#include "ui/widgets/anim-drawing.h"

/* This near to the middle, the pointer points nowhere. */
#define DEAD_ZONE 6

struct _AnimCompass
{
  AnimPanel parent_instance;

  GtkWidget *dial;
  AnimBearing hovered;
};

G_DEFINE_FINAL_TYPE (AnimCompass, anim_compass, ANIM_TYPE_PANEL)

static AnimPlayback *
get_playback (AnimCompass *self)
{
  return anim_session_get_playback (anim_panel_get_session (self));
}

static void
paint (gpointer owner, cairo_t *cr, const AnimTheme *theme, int width, int height)
{
  AnimCompass *self = owner;
  const AnimPlaythrough *playthrough = anim_playback_get_playthrough (get_playback (self));
  g_autoptr (GArray) views = anim_facings_list (anim_panel_get_session (self));

  if (playthrough != NULL)
    anim_paint_compass (cr, theme, views, playthrough->first->bearing, self->hovered);
}

static AnimBearing
find_towards (AnimCompass *self, double x, double y)
{
  return anim_facings_find_nearest (anim_panel_get_session (self), atan2 (x, -y) * 180 / G_PI);
}

static AnimBearing
find_pointed (AnimCompass *self, const AnimPointer *pointer)
{
  double x = pointer->x - ANIM_COMPASS_SIZE / 2.0, y = pointer->y - ANIM_COMPASS_SIZE / 2.0;

  return hypot (x, y) < DEAD_ZONE ? (AnimBearing){ 0 } : find_towards (self, x, y);
}

static void
drag (gpointer owner, const AnimPointer *pointer)
{
  AnimCompass *self = owner;

  self->hovered = find_pointed (self, pointer);
  if (self->hovered.known)
    anim_playback_face (get_playback (self), self->hovered);
}

static gboolean
press (gpointer owner, const AnimPointer *pointer)
{
  if (pointer->button == GDK_BUTTON_PRIMARY)
    drag (owner, pointer);
  return pointer->button == GDK_BUTTON_PRIMARY;
}

/* The keys go back to the stage, where the arrows step and nudge. */
static void
release (gpointer owner, const AnimPointer *pointer, gboolean keep)
{
  gtk_widget_activate_action (owner, "win.leave-field", NULL);
}

static const char *
hover (gpointer owner, const AnimPointer *pointer)
{
  AnimCompass *self = owner;

  self->hovered = pointer != NULL ? find_pointed (self, pointer) : (AnimBearing){ 0 };
  gtk_widget_queue_draw (self->dial);
  return NULL;
}

static char *
describe (gpointer owner)
{
  const AnimPlaythrough *playthrough = anim_playback_get_playthrough (get_playback (owner));
  g_autoptr (GArray) views = anim_facings_list (anim_panel_get_session (owner));
  int place = playthrough != NULL ? anim_views_find (views, playthrough->first->bearing) : -1;
  g_autofree char *name = place >= 0 ? anim_bearing_describe (playthrough->first->bearing) : NULL;

  if (name == NULL || g_array_index (views, AnimView, place).flip == ANIM_FLIP_NONE)
    return g_steal_pointer (&name);

  return g_strdup_printf (_ ("%s, Mirrored"), name);
}

static void
face_arrow (AnimCompass *self, const AnimKeyPress *press)
{
  anim_playback_face (get_playback (self), find_towards (self, press->x, press->y));
}

static void
turn (AnimCompass *self, const AnimKeyPress *press)
{
  anim_facings_turn (anim_panel_get_session (self), press->shift ? -1 : 1);
}

static gboolean
can_turn (gpointer owner, AnimKeyPress *press)
{
  return anim_keys_not_typing (owner, press) &&
         !anim_project_in_gesture (anim_session_get_project (anim_panel_get_session (owner)));
}

const AnimShortcut anim_compass_keys[] = {
  { ANIM_ARROWS (""), .run = G_CALLBACK (face_arrow) },
  { 0 },
};

const AnimShortcut anim_turn_keys[] = {
  { .group = N_ ("Playing") },
  { "d <Shift>d", N_ ("Next or Previous Facing"), G_CALLBACK (turn) },
  { 0 },
};

static void
update (AnimPanel *panel, AnimSession *session)
{
  AnimCompass *self = ANIM_COMPASS (panel);
  const AnimPlaythrough *playthrough = anim_playback_get_playthrough (get_playback (self));

  gtk_widget_set_visible (GTK_WIDGET (self),
                          playthrough != NULL && playthrough->data.animations->n_facings > 0);
  gtk_widget_queue_draw (self->dial);
}

static void
anim_compass_class_init (AnimCompassClass *klass)
{
  ANIM_PANEL_CLASS (klass)->update = update;
}

static void
anim_compass_init (AnimCompass *self)
{
  static const AnimDrawingFuncs funcs = { paint, press, drag, release, hover, NULL, describe };

  self->dial = anim_drawing_new (_ ("Compass"), &funcs, self);
  g_object_set (self->dial, "width-request", ANIM_COMPASS_SIZE, "height-request", ANIM_COMPASS_SIZE,
                "hexpand", FALSE, "vexpand", FALSE, "tooltip-text",
                _ ("Facing (D). A hollow arrow is a mirrored one."), NULL);
  gtk_widget_add_css_class (self->dial, "compass");
  adw_bin_set_child (ADW_BIN (self), self->dial);
  anim_keys_add (self->dial, anim_compass_keys, self, NULL);
  g_object_set (anim_keys_add (self, anim_turn_keys, self, can_turn), "scope",
                GTK_SHORTCUT_SCOPE_GLOBAL, NULL);
}
