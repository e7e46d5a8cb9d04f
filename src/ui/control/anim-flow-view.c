#include "ui/control/anim-flow-view.h"

#include "document/anim-describe.h"
#include "model/control/anim-cancels.h"
#include "model/control/anim-flow.h"
#include "ui/widgets/anim-drawing.h"

#define SCROLL_MARGIN 12

struct _AnimFlowView
{
  AnimPanel parent_instance;

  GArray *items;
  AnimFlowState state;
  int width;
  guint fit_source;
  gboolean chosen_here; /* the selection is changing because of a press in this view */

  GtkWidget *drawing, *scroller;
  GtkLabel *legend;
};

G_DEFINE_FINAL_TYPE (AnimFlowView, anim_flow_view, ANIM_TYPE_PANEL)

static const AnimFlowItem *
get_item (AnimFlowView *self, int index)
{
  return &g_array_index (self->items, AnimFlowItem, index);
}

static char *
describe_item (const AnimFlowItem *item, const AnimSnapshot *snapshot)
{
  const AnimRecord *source = anim_snapshot_get (snapshot, NULL, item->id);

  if (item->kind != ANIM_FLOW_ARROW || source == NULL)
    return g_strdup (item->label);

  /* Translators: an arrow, such as “From jab to cross: cels 2–3”. */
  return g_strdup_printf (_ ("From %s to %s: %s"), anim_record_get_short_name (source, snapshot),
                          item[1].label, item->label);
}

static char *
describe (gpointer owner)
{
  AnimFlowView *self = owner;
  const AnimFlowItem *item = self->state.focused >= 0 ? get_item (self, self->state.focused) : NULL;
  g_autofree char *plays = NULL;
  AnimClip clip;

  if (item == NULL)
    return NULL;
  if (item->kind != ANIM_FLOW_NODE)
    return describe_item (item, anim_session_get_snapshot (anim_panel_get_session (self)));

  clip = anim_clip_compile (&item->compiled->info.definition);
  plays = anim_describe_clip (&clip);
  return g_strjoin (", ", item->label, plays, NULL);
}

static void
focus_item (AnimFlowView *self, int index)
{
  AnimRect area = get_item (self, index)->area;

  self->state.focused = index;
  gtk_adjustment_clamp_page (
      gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (self->scroller)),
      area.y - SCROLL_MARGIN, area.y + area.height + SCROLL_MARGIN);
  gtk_widget_queue_draw (self->drawing);
}

static void
focus_selected (AnimFlowView *self)
{
  for (guint i = 0; i < self->items->len; i++)
    if (get_item (self, i)->kind == ANIM_FLOW_NODE &&
        get_item (self, i)->id == self->state.selected)
      focus_item (self, (int) i);
}

static void
moved (AnimPanel *panel, AnimSession *session)
{
  AnimFlowView *self = ANIM_FLOW_VIEW (panel);
  AnimPlayback *playback = anim_session_get_playback (session);
  AnimSample sample;
  AnimId id;

  if (!gtk_widget_get_mapped (self->drawing) || anim_playback_get_playthrough (playback) == NULL)
    return;

  sample = anim_playback_get_sample (playback);
  id = anim_compiled_of (sample.definition)->animation->record.id;
  if (id == self->state.playing && sample.frame == self->state.frame)
    return;

  self->state.playing = id;
  self->state.frame = sample.frame;
  gtk_widget_queue_draw (self->drawing);
}

static void
lay_out (AnimFlowView *self)
{
  AnimSession *session = anim_panel_get_session (self);
  const AnimAnimation *animation = anim_session_get_animation (session);
  AnimId before = self->state.selected;
  gboolean any_arrows = FALSE;

  if (!gtk_widget_get_mapped (self->drawing))
    return;

  g_array_unref (self->items);
  self->items = anim_flow_lay_out (session, self->width);
  self->state.selected = animation != NULL ? animation->record.id : 0;
  self->state.focused = MIN (self->state.focused, (int) self->items->len - 1);
  self->state.hovered = -1;

  for (guint i = 0; i < self->items->len; i++)
    any_arrows |= get_item (self, i)->kind == ANIM_FLOW_ARROW;
  gtk_label_set_text (self->legend,
                      any_arrows
                          ? _ ("Solid arrows follow at the end. Dashed ones are cancel windows.")
                          : _ ("Add what follows, or a cancel window, on the Control tab."));
  gtk_widget_set_size_request (self->drawing, -1, anim_flow_get_height (self->items));
  if (self->state.focused < 0 || (self->state.selected != before && !self->chosen_here))
    focus_selected (self);
  moved (ANIM_PANEL (self), session);
  gtk_widget_queue_draw (self->drawing);
}

static void
fit (gpointer data)
{
  AnimFlowView *self = data;

  self->fit_source = 0;
  self->width = gtk_widget_get_width (self->drawing);
  lay_out (self);
}

/* A widget can't ask for another height while it is given its size. */
static void
resized (AnimFlowView *self)
{
  if (self->fit_source == 0 && gtk_widget_get_width (self->drawing) != self->width)
    self->fit_source = g_idle_add_once (fit, self);
}

static void
paint (gpointer owner, cairo_t *cr, const AnimTheme *theme, int width, int height)
{
  AnimFlowView *self = owner;
  AnimPlayback *playback = anim_session_get_playback (anim_panel_get_session (self));
  AnimFlowState state = self->state;

  if (!gtk_widget_has_visible_focus (self->drawing))
    state.focused = -1;
  if (self->width > 0 && anim_playback_get_playthrough (playback) != NULL)
    anim_paint_flow (cr, theme, self->items, state,
                     anim_compiled_of (anim_playback_get_sample (playback).definition));
}

/* A name that means nothing leads where its arrow does. */
static void
activate (AnimFlowView *self)
{
  AnimSession *session = anim_panel_get_session (self);
  AnimFlowItem item = *get_item (self, self->state.focused);

  item = item.id != 0 ? item : *get_item (self, self->state.focused - 1);
  self->chosen_here = item.kind != ANIM_FLOW_MENTION;
  if (item.kind == ANIM_FLOW_ARROW)
    anim_session_reveal_item (session, item.id, item.field, item.index);
  else
    anim_session_select (session, item.id);
  self->chosen_here = FALSE;
}

static gboolean
press (gpointer owner, const AnimPointer *pointer)
{
  AnimFlowView *self = owner;
  int index = anim_flow_find (self->items, pointer->x, pointer->y);

  if (index >= 0 && pointer->button == GDK_BUTTON_PRIMARY)
    {
      focus_item (self, index);
      activate (self);
    }
  return FALSE;
}

static const char *
hover (gpointer owner, const AnimPointer *pointer)
{
  AnimFlowView *self = owner;
  int index = pointer != NULL ? anim_flow_find (self->items, pointer->x, pointer->y) : -1;
  g_autofree char *text = NULL;

  if (index != self->state.hovered)
    {
      if (index >= 0)
        text = describe_item (get_item (self, index),
                              anim_session_get_snapshot (anim_panel_get_session (self)));
      self->state.hovered = index;
      gtk_widget_set_tooltip_text (self->drawing, text);
      gtk_widget_queue_draw (self->drawing);
    }
  return index >= 0 ? "pointer" : NULL;
}

static gboolean
has_focused_item (gpointer owner, AnimKeyPress *press)
{
  return ANIM_FLOW_VIEW (owner)->state.focused >= 0;
}

static void
step (AnimFlowView *self, const AnimKeyPress *press)
{
  focus_item (self, press->y != 0
                        ? anim_flow_find_beyond (self->items, self->state.focused, press->y)
                        : CLAMP (self->state.focused + press->x, 0, (int) self->items->len - 1));
}

const AnimShortcut anim_flow_keys[] = {
  { .group = N_ ("Flow") },
  { ANIM_ARROWS (""), N_ ("Go to Another Box or Arrow"), G_CALLBACK (step) },
  { "Return", N_ ("Select or Edit It"), G_CALLBACK (activate) },
  { 0 },
};

static void
update (AnimPanel *panel, AnimSession *session)
{
  lay_out (ANIM_FLOW_VIEW (panel));
}

static void
anim_flow_view_dispose (GObject *object)
{
  g_clear_handle_id (&ANIM_FLOW_VIEW (object)->fit_source, g_source_remove);

  G_OBJECT_CLASS (anim_flow_view_parent_class)->dispose (object);
}

static void
anim_flow_view_finalize (GObject *object)
{
  g_array_unref (ANIM_FLOW_VIEW (object)->items);

  G_OBJECT_CLASS (anim_flow_view_parent_class)->finalize (object);
}

static void
anim_flow_view_class_init (AnimFlowViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = anim_flow_view_dispose;
  G_OBJECT_CLASS (klass)->finalize = anim_flow_view_finalize;
  ANIM_PANEL_CLASS (klass)->update = update;
  ANIM_PANEL_CLASS (klass)->moved = moved;
}

static void
anim_flow_view_init (AnimFlowView *self)
{
  static const AnimDrawingFuncs funcs = { paint, press, .hover = hover, .describe = describe };
  GtkBox *column = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));

  self->items = g_array_new (FALSE, FALSE, sizeof (AnimFlowItem));
  self->state.focused = self->state.hovered = -1;
  self->drawing = anim_drawing_new (_ ("Flow"), &funcs, self);
  self->scroller = g_object_new (
      GTK_TYPE_SCROLLED_WINDOW, "child",
      g_object_new (GTK_TYPE_VIEWPORT, "child", self->drawing, "scroll-to-focus", FALSE, NULL),
      "hscrollbar-policy", GTK_POLICY_NEVER, "vexpand", TRUE, "focusable", FALSE, NULL);
  self->legend = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "margin-top", 4,
                               "margin-bottom", 4, "css-classes",
                               (const char *[]){ "caption", "dim-label", NULL }, NULL);

  gtk_widget_add_css_class (self->scroller, "view");
  gtk_box_append (column, self->scroller);
  gtk_box_append (column, gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
  gtk_box_append (column, GTK_WIDGET (self->legend));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (column));

  anim_keys_add (self->drawing, anim_flow_keys, self, has_focused_item);
  g_signal_connect_swapped (self->drawing, "resized", G_CALLBACK (resized), self);
  g_signal_connect_data (self->drawing, "map", G_CALLBACK (lay_out), self, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}
