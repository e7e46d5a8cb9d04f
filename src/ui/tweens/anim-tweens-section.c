#include "ui/tweens/anim-tweens-section.h"

#include <glib/gi18n.h>

#include "document/tweens/anim-tween-form.h"
#include "model/anim-tweening.h"
#include "ui/tweens/anim-tween-details.h"
#include "ui/widgets/anim-field-row.h"
#include "ui/widgets/anim-keys.h"
#include "ui/widgets/anim-style.h"

#define INDENT 14
#define MAX_INDENTS 6

/* Any more are still played and can be chosen on the timeline, but widgets for them would crawl. */
#define MAX_ROWS 500

struct _AnimTweensSection
{
  AnimPanel parent_instance;

  AnimTweening *tweening;

  GMenu *properties;
  GtkListBox *outline, *options;
  GtkWidget *hint, *problem, *mirrored;
  AdwBin *details_slot;
};

G_DEFINE_FINAL_TYPE (AnimTweensSection, anim_tweens_section, ANIM_TYPE_PANEL)

static void
row_selected (AnimTweensSection *self, GtkListBoxRow *row)
{
  if (row != NULL)
    anim_tweening_select (self->tweening, gtk_list_box_row_get_index (row) + 1);
}

static GtkListBoxRow *
add_row (AnimTweensSection *self)
{
  GtkWidget *line = g_object_new (GTK_TYPE_BOX, "spacing", 8, "margin-top", 5, "margin-bottom", 5,
                                  "margin-end", 8, NULL);
  GtkListBoxRow *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", line, NULL);

  gtk_box_append (GTK_BOX (line), gtk_label_new (NULL));
  gtk_box_append (GTK_BOX (line),
                  g_object_new (GTK_TYPE_LABEL, "hexpand", TRUE, "xalign", 1.0, "ellipsize",
                                PANGO_ELLIPSIZE_END, "max-width-chars", 1, "css-classes",
                                (const char *[]){ "caption", "dim-label", NULL }, NULL));
  gtk_list_box_append (self->outline, GTK_WIDGET (row));
  return row;
}

static void
fill_row (GtkListBoxRow *row, const AnimTweens *tweens, int index)
{
  const AnimTween *tween = &tweens->tree[index];
  GtkWidget *line = gtk_list_box_row_get_child (row);
  g_autofree char *summary = anim_tween_summarize (tween);
  g_autofree char *name = g_strjoin (" ", anim_tween_get_title (tween), summary, NULL);
  int depth = 0;

  while ((index = anim_tweens_get_parent (tweens, index)) > 0)
    depth++;
  gtk_widget_set_margin_start (line, 10 + INDENT * MIN (depth, MAX_INDENTS));
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (line)), anim_tween_get_title (tween));
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (line)), summary);
  anim_style_name_quietly (row, name);
}

/* Rows are reused, and the focus follows the selection, so that keys can be pressed again. */
static void
fill_outline (AnimTweensSection *self, const AnimTweens *tweens, int selected)
{
  gboolean focused = gtk_widget_get_focus_child (GTK_WIDGET (self->outline)) != NULL;
  int count = CLAMP (anim_tweens_count (tweens) - 1, 0, MAX_ROWS);
  GtkListBoxRow *row;

  g_signal_handlers_block_by_func (self->outline, row_selected, self);
  for (int i = 0; i < count; i++)
    {
      row = gtk_list_box_get_row_at_index (self->outline, i);
      fill_row (row != NULL ? row : add_row (self), tweens, i + 1);
    }

  row = gtk_list_box_get_row_at_index (self->outline, selected - 1);
  gtk_list_box_select_row (self->outline, row);
  if (focused && row != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (row));
  while ((row = gtk_list_box_get_row_at_index (self->outline, count)) != NULL)
    gtk_list_box_remove (self->outline, GTK_WIDGET (row));
  g_signal_handlers_unblock_by_func (self->outline, row_selected, self);

  gtk_widget_set_visible (GTK_WIDGET (self->outline), count > 0);
  gtk_widget_set_visible (self->hint, count == 0);
}

static void
show_problem (AnimTweensSection *self, AnimSession *session, AnimId id)
{
  const AnimDiagnostic *problem = anim_problems_get_worst (anim_session_get_problems (session), id,
                                                           ANIM_ANIMATION_FIELD (TWEENS));

  gtk_widget_set_visible (self->problem, problem != NULL);
  if (problem != NULL)
    g_object_set (
        self->problem, "label", problem->message, "css-classes",
        (const char *[]){ "caption", anim_style_get_severity_class (problem->severity), NULL },
        NULL);
}

static void
update (AnimTweensSection *self)
{
  AnimSession *session = anim_panel_get_session (self);
  const AnimAnimation *original = anim_session_get_original (session);
  int selected = anim_tweening_get_selected (self->tweening);
  GtkWidget *widget = GTK_WIDGET (self);

  fill_outline (self, anim_tweening_get_tweens (self->tweening), selected);
  show_problem (self, session, original != NULL ? original->record.id : 0);
  gtk_widget_set_visible (GTK_WIDGET (self->options),
                          original == anim_session_get_animation (session));
  gtk_widget_set_visible (self->mirrored, original != anim_session_get_animation (session));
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

static void
anim_tweens_section_setup (AnimPanel *panel, AnimSession *session)
{
  AnimTweensSection *self = ANIM_TWEENS_SECTION (panel);

  self->tweening = anim_tweening_get (session);
  adw_bin_set_child (self->details_slot,
                     g_object_new (ANIM_TYPE_TWEEN_DETAILS, "session", session, NULL));
  gtk_list_box_append (self->options, anim_field_row_new (session, &anim_animation_kind,
                                                          ANIM_ANIMATION_FIELD (SNAP)));
  anim_panel_connect (self, self->outline, "row-selected", G_CALLBACK (row_selected));
  anim_panel_connect (self, self->tweening, "changed", G_CALLBACK (update));
  update (self);
}

const AnimShortcut anim_tween_list_keys[] = {
  { "Delete", .action = "tweens.remove" },
  { .group = N_ ("Tweens") },
  { "<Control>Up", N_ ("Reorder in the List"), .action = "tweens.up" },
  { "<Control>Down", .action = "tweens.down" },
  { 0 },
};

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
  gtk_widget_class_bind_template_child (widget_class, AnimTweensSection, outline);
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
  anim_keys_add (self->outline, anim_tween_list_keys, self, NULL);
  for (int i = 0; i < ANIM_N_TWEEN_PROPERTIES; i++)
    {
      g_autofree char *action = g_strconcat ("tweens.add::", anim_tween_properties[i].name, NULL);

      g_menu_append (self->properties, _ (anim_tween_properties[i].label), action);
    }
}
