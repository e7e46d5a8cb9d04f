#include "ui/sheet/anim-pick-form.h"

#include <glib/gi18n.h>

#include "model/art/anim-placeholder.h"
#include "render/sheet/anim-paint-lines.h"
#include "render/sheet/anim-paint-sheet.h"
#include "ui/anim-preferences.h"
#include "ui/widgets/anim-note.h"
#include "ui/widgets/anim-ticker.h"

#define ORDERS "facing-orders"

struct _AnimPickForm
{
  AnimPanel parent_instance;

  AnimSheetCanvas *sheet;
  const AnimFacingOrder *order; /* NULL for no facings */
  guint n_lines;                /* that the menu is for */
  GSimpleAction *order_action;
  AnimTicker ticker;
  gint64 time;
  AnimRect crop;

  GtkStack *pages;
  GtkDrawingArea *preview, *current_mark, *unused_mark;
  GtkWidget *hint, *legend, *order_button, *name;
  GtkLabel *order_label;
  GMenu *menu;
  AnimNote *refusal;
};

G_DEFINE_FINAL_TYPE (AnimPickForm, anim_pick_form, ANIM_TYPE_PANEL)

static const AnimFramePicks *
get_picks (AnimPickForm *self)
{
  return anim_sheet_canvas_get_picks (self->sheet);
}

static guint
get_cel (const AnimPickForm *self)
{
  return (guint) (self->time * ANIM_DEFAULT_FPS / G_USEC_PER_SEC);
}

static void
tick (GtkWidget *widget, gint64 elapsed)
{
  AnimPickForm *self = ANIM_PICK_FORM (gtk_widget_get_ancestor (widget, ANIM_TYPE_PICK_FORM));
  guint before = get_cel (self);

  self->time += elapsed;
  if (get_cel (self) != before)
    gtk_widget_queue_draw (widget);
}

static void
run_preview (AnimPickForm *self)
{
  GtkWidget *preview = GTK_WIDGET (self->preview);

  anim_ticker_set_running (&self->ticker, preview, gtk_widget_get_mapped (preview));
}

static void
draw_preview (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  AnimPickForm *self = data;
  AnimTheme theme = anim_style_get_theme (GTK_WIDGET (area));
  g_autoptr (GPtrArray) one = g_ptr_array_new ();

  g_ptr_array_add (one, get_picks (self)->frames);
  anim_paint_lines (cr, &theme,
                    &(AnimLinesScene){ anim_sheet_canvas_get_layout (self->sheet)->art,
                                       self->order != NULL ? get_picks (self)->lines : one,
                                       self->order, self->crop, get_cel (self) },
                    (AnimSize){ width, height });
}

static void
draw_mark (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer use)
{
  AnimTheme theme = anim_style_get_theme (GTK_WIDGET (area));

  cairo_rectangle (cr, 0.5, 0.5, width - 1, height - 1);
  anim_paint_stroke (cr, theme.foreground, 0.45, 1);
  anim_paint_frame_use (cr, &theme, GPOINTER_TO_INT (use),
                        (cairo_rectangle_t){ 0, 0, width, height });
}

static char *
describe_order (const AnimFacingOrder *order)
{
  if (order == NULL)
    return g_strdup (_ ("No Facings"));
  /* Translators: the facings on a sheet, such as “S E N, Mirrored”. */
  return g_strdup_printf (order->mirrored ? _ ("%s, Mirrored") : "%s", order->bearings);
}

static void
fill_menu (AnimPickForm *self)
{
  const AnimFacingOrder *order = NULL;

  g_menu_remove_all (self->menu);
  do
    {
      g_autofree char *text = describe_order (order);
      g_autofree char *label = order != NULL && order->known_from != NULL
                                   ? g_strdup_printf ("%s (%s)", text, order->known_from)
                                   : g_strdup (text);
      g_autofree char *action = g_strconcat ("pick.order::", order ? order->bearings : "", NULL);

      g_menu_append (self->menu, label, action);
    }
  while ((order = anim_facing_order_next (self->n_lines, order)) != NULL);
}

/* What the choice of an order is remembered under. */
static char *
describe_shape (const AnimFramePicks *picks)
{
  return g_strdup_printf ("%u %s", picks->lines->len, picks->by_columns ? "columns" : "rows");
}

static const AnimFacingOrder *
recall_order (const AnimFramePicks *picks)
{
  g_autoptr (GVariant) orders = g_settings_get_value (anim_preferences_get (), ORDERS);
  g_autofree char *shape = describe_shape (picks);
  const char *bearings;

  return g_variant_lookup (orders, shape, "&s", &bearings)
             ? anim_facing_order_find (picks->lines->len, bearings)
             : anim_facing_order_guess (picks->lines->len, picks->by_columns);
}

static void
show_order (AnimPickForm *self, const AnimFacingOrder *order)
{
  g_autofree char *text = describe_order (order);

  self->order = order;
  gtk_label_set_text (self->order_label, text);
  g_simple_action_set_state (self->order_action,
                             g_variant_new_string (order != NULL ? order->bearings : ""));
  anim_sheet_canvas_show_order (self->sheet, order);
  gtk_widget_queue_draw (GTK_WIDGET (self->preview));
}

static void
ask_name (AnimPickForm *self)
{
  if (gtk_widget_get_visible (self->hint))
    gtk_widget_grab_focus (self->name);
}

static void
order_chosen (AnimPickForm *self, GVariant *bearings)
{
  g_autoptr (GVariant) before = g_settings_get_value (anim_preferences_get (), ORDERS);
  g_autofree char *shape = describe_shape (get_picks (self));
  GVariantBuilder after = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a{ss}"));
  const char *key, *value;
  GVariantIter iter;

  g_variant_iter_init (&iter, before);
  while (g_variant_iter_next (&iter, "{&s&s}", &key, &value))
    if (!g_str_equal (key, shape))
      g_variant_builder_add (&after, "{ss}", key, value);
  g_variant_builder_add (&after, "{s@s}", shape, bearings);
  g_settings_set_value (anim_preferences_get (), ORDERS, g_variant_builder_end (&after));
  show_order (self, anim_facing_order_find (self->n_lines, g_variant_get_string (bearings, NULL)));
  gtk_menu_button_popdown (GTK_MENU_BUTTON (self->order_button));
  ask_name (self);
}

static void
hide_refusal (AnimPickForm *self)
{
  anim_note_show_error (self->refusal, NULL);
}

static void
show_picks (AnimPickForm *self)
{
  const AnimFramePicks *picks = get_picks (self);
  gboolean editable = anim_session_get_rules (anim_panel_get_session (self))->editable_cels;

  if (self->n_lines != picks->lines->len)
    {
      self->n_lines = picks->lines->len;
      fill_menu (self);
    }
  self->crop =
      anim_frames_find_crop (anim_sheet_canvas_get_layout (self->sheet)->art, picks->frames);
  show_order (self, recall_order (picks));
  hide_refusal (self);
  gtk_widget_set_sensitive (self->order_button,
                            anim_facing_order_next (self->n_lines, NULL) != NULL);
  gtk_widget_set_visible (self->hint, editable);
  gtk_stack_set_visible_child_name (self->pages,
                                    editable && picks->frames->len > 0 ? "form" : "hint");
}

/* The new animation is selected, but the sheet stays in view for the next. */
static void
make_animation (AnimPickForm *self)
{
  AnimSession *session = anim_panel_get_session (self);
  const AnimSprite *sprite = anim_session_get_sprite (session);
  g_autoptr (AnimDraft) draft = anim_project_edit (anim_session_get_project (session));
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->name))));
  g_autoptr (GError) error = NULL;
  AnimId id = 0;

  anim_placeholder_remove (draft, sprite);
  if (*name != '\0')
    id = anim_lines_add_animation (draft, sprite, name, get_picks (self)->lines, self->order,
                                   &error);
  anim_note_show_error (self->refusal, error);
  if (id == 0)
    {
      ask_name (self);
      return;
    }

  gtk_widget_activate_action (GTK_WIDGET (self), "win.leave-field", NULL);
  if (!anim_project_commit (anim_session_get_project (session), draft, _ ("New Animation"), NULL))
    return;

  gtk_editable_set_text (GTK_EDITABLE (self->name), "");
  anim_sheet_canvas_unpick (self->sheet);
  anim_session_select (session, id);
  anim_session_set_view (session, "sheet");
  anim_playback_set_playing (anim_session_get_playback (session), TRUE);
}

GtkWidget *
anim_pick_form_new (AnimSheetCanvas *sheet)
{
  AnimPickForm *self =
      g_object_new (ANIM_TYPE_PICK_FORM, "session", anim_panel_get_session (sheet), NULL);

  self->sheet = sheet;
  anim_panel_connect (self, sheet, "picked", G_CALLBACK (show_picks));
  anim_panel_connect (self, sheet, "activated", G_CALLBACK (ask_name));
  anim_panel_connect (self, self->order_action, "activate", G_CALLBACK (order_chosen));
  g_object_bind_property (sheet, "marked", self->legend, "visible", G_BINDING_SYNC_CREATE);
  show_picks (self);
  return GTK_WIDGET (self);
}

static void
anim_pick_form_class_init (AnimPickFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (ANIM_TYPE_NOTE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/com/example/AnimEditor/sheet/anim-pick-form.ui");
  gtk_widget_class_bind_template_child (widget_class, AnimPickForm, pages);
  gtk_widget_class_bind_template_child (widget_class, AnimPickForm, preview);
  gtk_widget_class_bind_template_child (widget_class, AnimPickForm, legend);
  gtk_widget_class_bind_template_child (widget_class, AnimPickForm, hint);
  gtk_widget_class_bind_template_child (widget_class, AnimPickForm, current_mark);
  gtk_widget_class_bind_template_child (widget_class, AnimPickForm, unused_mark);
  gtk_widget_class_bind_template_child (widget_class, AnimPickForm, order_button);
  gtk_widget_class_bind_template_child (widget_class, AnimPickForm, order_label);
  gtk_widget_class_bind_template_child (widget_class, AnimPickForm, menu);
  gtk_widget_class_bind_template_child (widget_class, AnimPickForm, name);
  gtk_widget_class_bind_template_child (widget_class, AnimPickForm, refusal);
  gtk_widget_class_bind_template_callback (widget_class, run_preview);
  gtk_widget_class_bind_template_callback (widget_class, hide_refusal);
  gtk_widget_class_bind_template_callback (widget_class, make_animation);
}

static void
anim_pick_form_init (AnimPickForm *self)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GSimpleAction) action = self->order_action =
      g_simple_action_new_stateful ("order", G_VARIANT_TYPE_STRING, g_variant_new_string (""));

  self->ticker.func = tick;
  gtk_widget_init_template (GTK_WIDGET (self));
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (action));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "pick", G_ACTION_GROUP (actions));
  gtk_drawing_area_set_draw_func (self->preview, draw_preview, self, NULL);
  gtk_drawing_area_set_draw_func (self->current_mark, draw_mark,
                                  GINT_TO_POINTER (ANIM_FRAME_CURRENT), NULL);
  gtk_drawing_area_set_draw_func (self->unused_mark, draw_mark, GINT_TO_POINTER (ANIM_FRAME_UNUSED),
                                  NULL);
}
