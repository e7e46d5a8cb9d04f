#include "ui/timeline/anim-cel-strip.h"

#include <glib/gi18n.h>
#include <math.h>

#include "document/anim-cels.h"
#include "model/anim-commands.h"
#include "model/anim-spoken.h"
#include "render/anim-paint-cels.h"
#include "ui/timeline/anim-duration-popover.h"
#include "ui/timeline/anim-timeline.h"
#include "ui/widgets/anim-context-menu.h"

#define PADDING 6

struct _AnimCelStrip
{
  AnimPanel parent_instance;

  int on_screen;      /* the cel that the stage shows, or -1 */
  int anchor, cursor; /* the two ends of a selection made with Shift */

  AnimHandle handle; /* the one being dragged */
  AnimBounds bounds; /* as they were when it was pressed */
  int drop_gap;

  GtkWidget *drawing, *scrollbar;
  GtkBox *gutter, *column;
  GtkMenuButton *menu;
  GtkAdjustment *scroll;

  /* The range that was last brought into view, and how far the strip could scroll then. */
  AnimId range_owner;
  int range_start;
  double range_limit;
};

G_DEFINE_FINAL_TYPE (AnimCelStrip, anim_cel_strip, ANIM_TYPE_PANEL)

static void
redraw (AnimCelStrip *self)
{
  gtk_widget_queue_draw (self->drawing);
}

/* Its playthrough is NULL when there is no animation. */
static AnimStrip
make_strip (AnimCelStrip *self, int *n_cels)
{
  AnimSession *session = anim_panel_get_session (self);

  return (AnimStrip){
    .playthrough = anim_playback_get_playthrough (anim_session_get_playback (session)),
    .origin = PADDING - round (gtk_adjustment_get_value (self->scroll)),
    .width = gtk_widget_get_width (self->drawing),
    .first_number = anim_session_get_first_number (session),
    .selected = anim_session_get_cels (session, n_cels),
    .on_screen = self->on_screen,
    .drop_gap = self->drop_gap,
  };
}

static void
paint (gpointer owner, cairo_t *cr, const AnimTheme *theme, int width, int height)
{
  int n_cels;
  AnimStrip strip = make_strip (owner, &n_cels);

  strip.theme = theme;
  if (strip.playthrough != NULL)
    anim_paint_strip (cr, &strip);
}

static void
scroll_to (AnimCelStrip *self, int cel)
{
  gtk_adjustment_clamp_page (self->scroll, (double) cel * ANIM_STRIP_PITCH,
                             (cel + 1.0) * ANIM_STRIP_PITCH + PADDING);
}

static void
select_cel (AnimCelStrip *self, int cel, gboolean extend)
{
  AnimSession *session = anim_panel_get_session (self);

  self->cursor = cel;
  self->anchor = extend ? self->anchor : cel;
  anim_playback_show_cel (anim_session_get_playback (session), cel);
  anim_session_select_cels (session, MIN (self->anchor, cel), ABS (self->anchor - cel) + 1);
}

/* The ends of the selection, which the playhead or an edit may have moved. Returns whether there is
 * one. With none, both are the cel on screen. */
static gboolean
find_ends (AnimCelStrip *self)
{
  int first, last;
  gboolean any = anim_session_get_cel_range (anim_panel_get_session (self), &first, &last);

  if (!any || self->cursor < first || self->cursor > last)
    self->anchor = self->cursor = any ? first : MAX (self->on_screen, 0);
  else if (self->anchor < first || self->anchor > last)
    self->anchor = self->cursor;
  return any;
}

static gboolean
press_cel (AnimCelStrip *self, int cel, gboolean selected, const AnimPointer *pointer)
{
  AnimSession *session = anim_panel_get_session (self);

  find_ends (self);
  anim_session_pause_on_cels (session);
  if (pointer->state & GDK_CONTROL_MASK)
    anim_session_toggle_cel (session, self->anchor = self->cursor = cel);
  else if (!selected || (pointer->state & GDK_SHIFT_MASK))
    select_cel (self, cel, (pointer->state & GDK_SHIFT_MASK) != 0);

  if (pointer->n_press != 2)
    return (pointer->state & (GDK_CONTROL_MASK | GDK_SHIFT_MASK)) == 0;
  gtk_widget_activate_action (GTK_WIDGET (self), "win.time-cels", NULL);
  return FALSE;
}

static gboolean
press (gpointer owner, const AnimPointer *pointer)
{
  AnimCelStrip *self = owner;
  AnimSession *session = anim_panel_get_session (self);
  int n_cels, cel;
  AnimStrip strip = make_strip (self, &n_cels);

  if (strip.playthrough == NULL || pointer->button == GDK_BUTTON_SECONDARY)
    return FALSE;

  self->handle = anim_strip_find_handle (&strip, pointer->x, pointer->y);
  if (self->handle != ANIM_HANDLE_NONE)
    {
      self->bounds = anim_definition_bounds (&strip.playthrough->first->info.definition);
      anim_session_select_cels (session, 0, 0);
      anim_project_begin_gesture (anim_session_get_project (session));
      return TRUE;
    }

  cel = pointer->y >= ANIM_STRIP_CELS_TOP ? anim_strip_find_cel (&strip, pointer->x) : -1;
  if (cel >= 0 && cel < n_cels)
    return press_cel (self, cel, strip.selected[cel], pointer);

  /* With no cel selected, the sheet adds at the end. */
  anim_session_select_cels (session, 0, 0);
  if (cel == n_cels)
    anim_commands_show_view (session, "sheet");
  return FALSE;
}

static void
drag_handle (AnimCelStrip *self, const AnimStrip *strip, int n_cels, const AnimPointer *pointer)
{
  AnimSession *session = anim_panel_get_session (self);
  g_autoptr (AnimDraft) draft = anim_project_edit (anim_session_get_project (session));
  int gap = anim_strip_find_gap (strip, pointer->x);
  int shift = (int) round ((pointer->x - pointer->start_x) / ANIM_STRIP_PITCH);
  AnimBounds bounds = self->bounds;

  if (self->handle == ANIM_HANDLE_START || self->handle == ANIM_HANDLE_END)
    {
      bounds.first = self->handle == ANIM_HANDLE_START ? MIN (gap, bounds.last) : bounds.first;
      bounds.last = self->handle == ANIM_HANDLE_END ? MAX (gap - 1, bounds.first) : bounds.last;

      /* A loop that was at the edge stays there, and one inside is pushed along. */
      bounds.loop_first = bounds.loop_first == self->bounds.first
                              ? bounds.first
                              : CLAMP (bounds.loop_first, bounds.first, bounds.last);
      bounds.loop_last = bounds.loop_last == self->bounds.last
                             ? bounds.last
                             : CLAMP (bounds.loop_last, bounds.first, bounds.last);
    }
  else if (self->handle == ANIM_HANDLE_LOOP_START)
    bounds.loop_first = MIN (gap, bounds.loop_last);
  else if (self->handle == ANIM_HANDLE_LOOP_END)
    bounds.loop_last = MAX (gap - 1, bounds.loop_first);
  else
    {
      shift = CLAMP (shift, -bounds.loop_first, n_cels - 1 - bounds.loop_last);
      bounds.loop_first += shift;
      bounds.loop_last += shift;
    }

  anim_commands_set_bounds (session, draft, bounds);
  anim_project_commit (anim_session_get_project (session), draft, _ ("Move a Handle"), NULL);
}

static void
drag (gpointer owner, const AnimPointer *pointer)
{
  AnimCelStrip *self = owner;
  int n_cels;
  AnimStrip strip = make_strip (self, &n_cels);

  if (!pointer->dragged || strip.playthrough == NULL)
    return;

  if (self->handle != ANIM_HANDLE_NONE)
    drag_handle (self, &strip, n_cels, pointer);
  else if (anim_session_get_rules (anim_panel_get_session (self))->editable_cels)
    self->drop_gap = anim_strip_find_gap (&strip, pointer->x);

  /* Past either edge, the strip follows the pointer. */
  gtk_adjustment_set_value (self->scroll, gtk_adjustment_get_value (self->scroll) + pointer->x -
                                              CLAMP (pointer->x, 0, strip.width));
}

static void
release (gpointer owner, const AnimPointer *pointer, gboolean keep)
{
  AnimCelStrip *self = owner;
  AnimSession *session = anim_panel_get_session (self);
  int n_cels, gap = self->drop_gap;
  AnimStrip strip = make_strip (self, &n_cels);

  self->drop_gap = -1;
  if (self->handle != ANIM_HANDLE_NONE)
    anim_project_end_gesture (anim_session_get_project (session), keep);
  else if (keep && gap >= 0)
    anim_commands_move_cels (session, gap);
  else if (keep)
    select_cel (self, anim_strip_find_cel (&strip, pointer->start_x), FALSE);
}

static const char *
hover (gpointer owner, const AnimPointer *pointer)
{
  int n_cels;
  AnimStrip strip = make_strip (owner, &n_cels);
  AnimHandle handle;

  if (pointer == NULL || strip.playthrough == NULL)
    return NULL;

  handle = anim_strip_find_handle (&strip, pointer->x, pointer->y);
  if (handle == ANIM_HANDLE_NONE)
    return NULL;
  return handle == ANIM_HANDLE_LOOP ? "grab" : "col-resize";
}

static gboolean
scroll (gpointer owner, const AnimPointer *pointer, double dx, double dy)
{
  GtkAdjustment *adjustment = ANIM_CEL_STRIP (owner)->scroll;

  gtk_adjustment_set_value (adjustment,
                            gtk_adjustment_get_value (adjustment) + (dx + dy) * ANIM_STRIP_PITCH);
  return TRUE;
}

static int
count_cels (AnimCelStrip *self)
{
  int n_cels;

  anim_session_get_cels (anim_panel_get_session (self), &n_cels);
  return n_cels;
}

static gboolean
has_selection (gpointer owner, AnimKeyPress *press)
{
  int first, last;

  return anim_session_get_cel_range (anim_panel_get_session (owner), &first, &last);
}

static gboolean
has_cels (gpointer owner, AnimKeyPress *press)
{
  return count_cels (owner) > 0;
}

static void
select_next (AnimCelStrip *self, const AnimKeyPress *press)
{
  gboolean any = find_ends (self);

  select_cel (self, CLAMP (self->cursor + (any ? press->x : 0), 0, count_cels (self) - 1),
              press->shift);
  scroll_to (self, self->cursor);
}

static void
select_all (AnimCelStrip *self)
{
  anim_session_select_cels (anim_panel_get_session (self), 0, count_cels (self));
}

static void
select_none (AnimCelStrip *self)
{
  anim_session_select_cels (anim_panel_get_session (self), 0, 0);
}

static const char *
choose_menu (gpointer owner, gboolean by_pointer, graphene_point_t *place)
{
  AnimCelStrip *self = owner;
  int n_cels, cel;
  AnimStrip strip = make_strip (self, &n_cels);

  if (strip.playthrough == NULL)
    return NULL;

  find_ends (self);
  cel = by_pointer ? anim_strip_find_cel (&strip, place->x) : self->cursor;
  if (cel < 0 || cel >= n_cels)
    return "cels";

  if (strip.selected[cel])
    anim_session_pause_on_cels (anim_panel_get_session (self));
  else
    select_cel (self, cel, FALSE);
  if (!by_pointer)
    {
      scroll_to (self, cel);
      place->x = (float) (make_strip (self, &n_cels).origin + (cel + 0.5) * ANIM_STRIP_PITCH);
      place->y = ANIM_STRIP_HEIGHT;
    }
  return "cels";
}

/* A selected cel that never plays can't be on screen. */
static char *
describe (gpointer owner)
{
  AnimCelStrip *self = owner;
  int n_cels;
  AnimStrip strip = make_strip (self, &n_cels);
  gboolean unseen =
      self->cursor < n_cels && strip.selected[self->cursor] &&
      !(self->on_screen >= 0 && self->on_screen < n_cels && strip.selected[self->on_screen]);

  return strip.playthrough != NULL
             ? anim_spoken_cel (anim_panel_get_session (self), unseen ? self->cursor : -1)
             : NULL;
}

const AnimShortcut anim_cel_strip_keys[] = {
  { .group = N_ ("Cels") },
  { "Left Right", N_ ("Select"), G_CALLBACK (select_next), has_cels },
  { "<Shift>Left <Shift>Right", N_ ("Select More"), G_CALLBACK (select_next), has_cels },
  { "<Control>a", N_ ("Select All"), G_CALLBACK (select_all) },
  { "Escape", N_ ("Select None"), G_CALLBACK (select_none), has_selection },
  { 0 },
};

void
anim_cel_strip_ask_duration (AnimCelStrip *self)
{
  AnimSession *session = anim_panel_get_session (self);
  int first, last;

  /* Some views hide the strip, and a popover needs a place on screen to point at. */
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) || gtk_widget_get_width (GTK_WIDGET (self)) == 0 ||
      !anim_commands_ensure_cels (session) || !anim_session_get_cel_range (session, &first, &last))
    return;

  scroll_to (self, first);
  anim_duration_popover_show (session, self->drawing,
                              &(GdkRectangle){ PADDING + first * ANIM_STRIP_PITCH -
                                                   (int) gtk_adjustment_get_value (self->scroll),
                                               ANIM_STRIP_CELS_TOP, ANIM_STRIP_PITCH,
                                               ANIM_STRIP_HEIGHT - ANIM_STRIP_CELS_TOP });
}

int
anim_cel_strip_find_cel (AnimCelStrip *self, double x)
{
  int n_cels;
  AnimStrip strip = make_strip (self, &n_cels);
  double left = gtk_widget_get_width (GTK_WIDGET (self)) - strip.width;

  return strip.playthrough != NULL && x >= left ? anim_strip_find_cel (&strip, x - left) : -1;
}

void
anim_cel_strip_add_panel (AnimCelStrip *self, GType type)
{
  gtk_box_append (self->gutter,
                  g_object_new (type, "session", anim_panel_get_session (self), NULL));
}

/* Where the cels are all of an image's frames, those that play may be far along. */
static void
show_range (AnimCelStrip *self)
{
  int n_cels;
  AnimStrip strip = make_strip (self, &n_cels);
  double limit = gtk_adjustment_get_upper (self->scroll);
  AnimBounds bounds;
  AnimId owner;

  if (strip.playthrough == NULL || strip.playthrough->first->rules->editable_cels ||
      strip.width <= 0)
    return;

  bounds = anim_definition_bounds (&strip.playthrough->first->info.definition);
  owner = strip.playthrough->first->animation->record.id;
  if ((owner != self->range_owner || bounds.first != self->range_start ||
       limit != self->range_limit) &&
      self->handle == ANIM_HANDLE_NONE)
    {
      scroll_to (self, bounds.last);
      scroll_to (self, bounds.first);
    }
  self->range_owner = owner;
  self->range_start = bounds.first;
  self->range_limit = limit;
}

static void
update_scroll (AnimCelStrip *self)
{
  int n_cels;
  double page = MAX (make_strip (self, &n_cels).width, 1);
  double length = MAX ((n_cels + 1.0) * ANIM_STRIP_PITCH + PADDING, page);

  gtk_adjustment_configure (self->scroll, gtk_adjustment_get_value (self->scroll), 0, length,
                            ANIM_STRIP_PITCH, page, page);
  show_range (self);

  /* It keeps its room, so that the panes hold still from one animation to the next. */
  gtk_widget_set_opacity (self->scrollbar, length > page);

  /* The panels under the menu edit durations, which not all rules have. */
  for (GtkWidget *panel = gtk_widget_get_next_sibling (GTK_WIDGET (self->menu)); panel != NULL;
       panel = gtk_widget_get_next_sibling (panel))
    gtk_widget_set_visible (panel,
                            anim_session_get_rules (anim_panel_get_session (self))->editable_cels);
  redraw (self);
}

static void
anim_cel_strip_moved (AnimPanel *panel, AnimSession *session)
{
  AnimCelStrip *self = ANIM_CEL_STRIP (panel);
  AnimPlayback *playback = anim_session_get_playback (session);
  int before = self->on_screen;

  self->on_screen = anim_session_get_shown_cel (session);
  if (self->on_screen == before)
    return;

  show_range (self);
  if (self->on_screen >= 0 && !anim_playback_get_playing (playback) &&
      self->handle == ANIM_HANDLE_NONE)
    scroll_to (self, self->on_screen);
  redraw (self);
}

static void
anim_cel_strip_setup (AnimPanel *panel, AnimSession *session)
{
  AnimCelStrip *self = ANIM_CEL_STRIP (panel);

  anim_panel_connect (self, session, "changed", G_CALLBACK (update_scroll));
  anim_panel_connect (self, self->drawing, "resized", G_CALLBACK (update_scroll));
  anim_panel_connect (self, session, "cels-selected", G_CALLBACK (redraw));
  anim_panel_connect (self, anim_session_get_playback (session), "notify::playing",
                      G_CALLBACK (redraw));
  anim_panel_connect (self, self->scroll, "value-changed", G_CALLBACK (redraw));
}

static void
anim_cel_strip_class_init (AnimCelStripClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ANIM_PANEL_CLASS (klass)->setup = anim_cel_strip_setup;
  ANIM_PANEL_CLASS (klass)->moved = anim_cel_strip_moved;

  gtk_widget_class_set_template_from_resource (
      widget_class, "/com/example/AnimEditor/timeline/anim-cel-strip.ui");
  gtk_widget_class_bind_template_child (widget_class, AnimCelStrip, gutter);
  gtk_widget_class_bind_template_child (widget_class, AnimCelStrip, column);
  gtk_widget_class_bind_template_child (widget_class, AnimCelStrip, menu);
  gtk_widget_class_bind_template_child (widget_class, AnimCelStrip, scroll);
  gtk_widget_class_bind_template_child (widget_class, AnimCelStrip, scrollbar);
}

static void
anim_cel_strip_init (AnimCelStrip *self)
{
  static const AnimDrawingFuncs funcs = { paint, press, drag, release, hover, scroll, describe };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->on_screen = self->drop_gap = -1;
  self->drawing = anim_drawing_new (_ ("Cel Strip"), &funcs, self);
  gtk_widget_set_size_request (self->drawing, -1, ANIM_STRIP_HEIGHT);
  gtk_widget_set_size_request (GTK_WIDGET (self->gutter), ANIM_TIMELINE_GUTTER, -1);
  gtk_box_prepend (self->column, self->drawing);
  anim_keys_add (self->drawing, anim_cel_strip_keys, self, NULL);
  anim_context_menu_attach (self->drawing, choose_menu, self);
  anim_context_menu_give (self->menu, "cels");
}
