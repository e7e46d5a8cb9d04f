#include "ui/tweens/anim-tweens-section.h"

#include <glib/gi18n.h>

#include "model/anim-tweening.h"
#include "ui/tweens/anim-tween-details.h"
#include "ui/widgets/anim-field-row.h"
#include "ui/widgets/anim-keys.h"
#include "ui/widgets/anim-list-card.h"
#include "ui/widgets/anim-note.h"

#define INDENT 14
#define MAX_INDENTS 6

struct _AnimTweensSection
{
  AnimPanel parent_instance;

  AnimTweening *tweening;
  GtkListView *outline;
  GtkSingleSelection *selection; /* which the outline holds */
  gboolean had_focus;            /* the outline did, when a row was about to go */

  GMenu *properties;
  AdwPreferencesGroup *options;
  GtkWidget *hint;
  AnimNote *problem, *mirrored;
  AdwBin *outline_slot, *details_slot;
};

G_DEFINE_FINAL_TYPE (AnimTweensSection, anim_tweens_section, ANIM_TYPE_PANEL)

static void
row_selected (AnimTweensSection *self)
{
  guint position = gtk_single_selection_get_selected (self->selection);

  if (position != GTK_INVALID_LIST_POSITION &&
      (int) position + 1 != anim_tweening_get_selected (self->tweening))
    anim_tweening_select (self->tweening, (int) position + 1);
}

static void
indent (GtkWidget *row, GObject *item)
{
  int depth;

  g_object_get (item, "depth", &depth, NULL);
  gtk_widget_set_margin_start (row, 12 + INDENT * MIN (depth, MAX_INDENTS));
}

static GtkWidget *
create_row (gpointer item, gpointer data)
{
  AnimListRow *row = anim_list_row_new (item, 8);
  GtkWidget *title = anim_list_row_add (row, GTK_TYPE_LABEL, NULL);
  GtkWidget *summary = anim_list_row_add (
      row, GTK_TYPE_LABEL, "hexpand", TRUE, "xalign", 1.0, "ellipsize", PANGO_ELLIPSIZE_END,
      "max-width-chars", 1, "css-classes", (const char *[]){ "caption", "dim-label", NULL }, NULL);

  g_object_set (row, "margin-top", 7, "margin-bottom", 7, "margin-end", 10, NULL);
  anim_list_row_watch (row, G_CALLBACK (indent), row);
  anim_list_row_bind (row, "title", title, "label");
  anim_list_row_bind (row, "summary", summary, "label");
  anim_list_row_name_after (row, title, summary);
  return GTK_WIDGET (row);
}

static void
note_focus (AnimTweensSection *self)
{
  self->had_focus |= gtk_widget_get_focus_child (GTK_WIDGET (self->outline)) != NULL;
}

/* The focus follows the selection, so that keys can be pressed again. */
static void
show_selected (AnimTweensSection *self, int selected)
{
  guint position = selected > 0 ? (guint) selected - 1 : GTK_INVALID_LIST_POSITION;

  note_focus (self);
  if (self->had_focus)
    anim_list_view_focus_row (self->outline, selected - 1);
  else if (position != gtk_single_selection_get_selected (self->selection))
    anim_list_view_show_row (self->outline, selected - 1);
  self->had_focus = FALSE;
  gtk_single_selection_set_selected (self->selection, position);
}

static void
update (AnimTweensSection *self)
{
  AnimSession *session = anim_panel_get_session (self);
  const AnimAnimation *original = anim_session_get_original (session);
  int selected = anim_tweening_get_selected (self->tweening);
  gboolean mirror = original != anim_session_get_animation (session);
  GtkWidget *widget = GTK_WIDGET (self);

  show_selected (self, selected);
  gtk_widget_set_visible (self->hint,
                          g_list_model_get_n_items (G_LIST_MODEL (self->selection)) == 0);
  anim_note_show_problem (self->problem,
                          anim_problems_get_worst (anim_session_get_problems (session),
                                                   original != NULL ? original->record.id : 0,
                                                   ANIM_ANIMATION_FIELD (TWEENS)));
  gtk_widget_set_visible (GTK_WIDGET (self->options), !mirror);
  anim_note_show (
      self->mirrored,
      mirror ? _ ("This is a mirror. These are the original’s tweens, before they are flipped.")
             : NULL,
      "accent");
  gtk_widget_action_set_enabled (widget, "tweens.add", original != NULL);
  gtk_widget_action_set_enabled (widget, "tweens.remove", selected > 0);
  gtk_widget_action_set_enabled (widget, "tweens.up", selected > 0);
  gtk_widget_action_set_enabled (widget, "tweens.down", selected > 0);
}

static void
add_tween (GtkWidget *widget, const char *action, GVariant *parameter)
{
  static const char *const kinds[] = { "", "delay", "sequence", "parallel" };
  AnimTweening *tweening = ANIM_TWEENS_SECTION (widget)->tweening;
  const char *name = g_variant_get_string (parameter, NULL);

  for (int i = 0; i < ANIM_N_TWEEN_PROPERTIES; i++)
    if (g_str_equal (name, anim_tween_properties[i].name))
      anim_tweening_add (tweening, ANIM_TWEEN_VALUE, &anim_tween_properties[i]);
  for (AnimTweenKind kind = ANIM_TWEEN_DELAY; kind <= ANIM_TWEEN_PARALLEL; kind++)
    if (g_str_equal (name, kinds[kind]))
      anim_tweening_add (tweening, kind, NULL);
}

static void
remove_tween (GtkWidget *widget, const char *action, GVariant *parameter)
{
  anim_tweening_remove (ANIM_TWEENS_SECTION (widget)->tweening);
}

static void
move_tween (GtkWidget *widget, const char *action, GVariant *parameter)
{
  anim_tweening_move (ANIM_TWEENS_SECTION (widget)->tweening,
                      g_str_equal (action, "tweens.up") ? -1 : 1);
}

const AnimShortcut anim_tween_list_keys[] = {
  { "Delete", .action = "tweens.remove" },
  { "Left", .action = "win.step(-1)" },
  { "Right", .action = "win.step(1)" },
  { "<Control>x", .action = "win.cut::tween" },
  { "<Control>c", .action = "win.copy::tween" },
  { .group = N_ ("Tweens") },
  { "<Control>Up", N_ ("Reorder in the List"), .action = "tweens.up" },
  { "<Control>Down", .action = "tweens.down" },
  { 0 },
};

static void
anim_tweens_section_setup (AnimPanel *panel, AnimSession *session)
{
  AnimTweensSection *self = ANIM_TWEENS_SECTION (panel);
  AnimList *tweens = anim_tweening_list_tweens (anim_session_get_tweening (session));

  self->tweening = anim_session_get_tweening (session);
  anim_panel_connect (self, tweens, "items-changed", G_CALLBACK (note_focus));
  self->selection = gtk_single_selection_new (G_LIST_MODEL (tweens));
  gtk_single_selection_set_autoselect (self->selection, FALSE);
  self->outline =
      anim_list_card_new (self->outline_slot, _ ("Tweens"), self->selection, create_row, NULL);
  anim_keys_add (self->outline, anim_tween_list_keys, self, NULL);
  adw_bin_set_child (self->details_slot,
                     g_object_new (ANIM_TYPE_TWEEN_DETAILS, "session", session, NULL));
  anim_field_rows_add (NULL, self->options, session, &anim_animation_kind, ANIM_ANIMATION_SNAP, -1);
  anim_panel_connect (self, self->selection, "selection-changed", G_CALLBACK (row_selected));
  anim_panel_connect (self, self->tweening, "changed", G_CALLBACK (update));
  update (self);
}

static void
anim_tweens_section_class_init (AnimTweensSectionClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ANIM_PANEL_CLASS (klass)->setup = anim_tweens_section_setup;

  gtk_widget_class_install_action (widget_class, "tweens.add", "s", add_tween);
  gtk_widget_class_install_action (widget_class, "tweens.remove", NULL, remove_tween);
  gtk_widget_class_install_action (widget_class, "tweens.up", NULL, move_tween);
  gtk_widget_class_install_action (widget_class, "tweens.down", NULL, move_tween);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/com/example/AnimEditor/tweens/anim-tweens-section.ui");
  gtk_widget_class_bind_template_child (widget_class, AnimTweensSection, properties);
  gtk_widget_class_bind_template_child (widget_class, AnimTweensSection, outline_slot);
  gtk_widget_class_bind_template_child (widget_class, AnimTweensSection, options);
  gtk_widget_class_bind_template_child (widget_class, AnimTweensSection, hint);
  gtk_widget_class_bind_template_child (widget_class, AnimTweensSection, problem);
  gtk_widget_class_bind_template_child (widget_class, AnimTweensSection, mirrored);
  gtk_widget_class_bind_template_child (widget_class, AnimTweensSection, details_slot);
}

static void
anim_tweens_section_init (AnimTweensSection *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; i < ANIM_N_TWEEN_PROPERTIES; i++)
    {
      g_autofree char *action = g_strconcat ("tweens.add::", anim_tween_properties[i].name, NULL);

      g_menu_append (self->properties, _ (anim_tween_properties[i].label), action);
    }
}
