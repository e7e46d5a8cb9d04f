#include "ui/window/anim-problems-button.h"

#include <glib/gi18n.h>

#include "document/reload/anim-review.h"
#include "model/anim-commands.h"
#include "ui/widgets/anim-list-card.h"
#include "ui/widgets/anim-popup.h"
#include "ui/widgets/anim-style.h"

struct _AnimProblemsButton
{
  AnimPanel parent_instance;

  GtkImage *icon;
  GtkLabel *count;
  GtkPopover *popover;
  AdwBin *slot;
  GtkListView *list;
  GtkWidget *dismiss;
  gint64 deaf_until; /* so that a double click on a fix doesn't reach the problem that moves up */
};

G_DEFINE_FINAL_TYPE (AnimProblemsButton, anim_problems_button, ANIM_TYPE_PANEL)

static AnimProblems *
get_problems (AnimProblemsButton *self)
{
  return anim_session_get_problems (anim_panel_get_session (self));
}

static const AnimDiagnostic *
get_problem (AnimProblemsButton *self, GtkWidget *button)
{
  return anim_problems_get_nth (get_problems (self), anim_list_row_get_position (button));
}

/* The next problem has moved up to @position, unless that was the last. */
static void
go_on (AnimProblemsButton *self, int position)
{
  int count = (int) g_list_model_get_n_items (anim_problems_get_list (get_problems (self))), wait;

  if (!gtk_widget_get_visible (GTK_WIDGET (self->popover)))
    return;

  anim_list_view_focus_row (self->list, MIN (position, count - 1));
  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-double-click-time", &wait, NULL);
  self->deaf_until = g_get_monotonic_time () + wait * G_TIME_SPAN_MILLISECOND;
}

/* A key is no part of a double click. */
static gboolean
key_pressed (AnimProblemsButton *self)
{
  self->deaf_until = 0;
  return GDK_EVENT_PROPAGATE;
}

static gboolean
is_deaf (AnimProblemsButton *self)
{
  return g_get_monotonic_time () < self->deaf_until;
}

static void
fix_clicked (AnimProblemsButton *self, GtkWidget *button)
{
  const AnimDiagnostic *problem = get_problem (self, button);
  int position = anim_list_row_get_position (button);

  if (is_deaf (self))
    return;

  anim_commands_fix (anim_panel_get_session (self), problem,
                     gtk_widget_get_prev_sibling (button) == NULL ? &problem->fix
                                                                  : &problem->other_fix);
  go_on (self, position);
}

static void
dismiss_review_clicked (AnimProblemsButton *self, GtkWidget *button)
{
  const AnimDiagnostic *problem = get_problem (self, button);
  AnimProject *project = anim_session_get_project (anim_panel_get_session (self));
  g_autoptr (AnimDraft) draft = anim_project_edit (project);
  AnimFix dismissal = anim_review_get_dismissal (problem);
  int position = anim_list_row_get_position (button);

  if (is_deaf (self))
    return;

  dismissal.apply (draft, problem->record, dismissal.argument);
  anim_project_commit (project, draft, _ ("Dismiss Review"), NULL);
  go_on (self, position);
}

static void
show_severity (GtkImage *icon, GObject *item)
{
  int severity;

  g_object_get (item, "severity", &severity, NULL);
  anim_style_show_severity (icon, severity);
}

static void
hide_if_empty (GtkWidget *widget)
{
  g_autofree char *text = NULL;

  g_object_get (widget, "label", &text, NULL);
  gtk_widget_set_visible (widget, *text != '\0');
}

/* @widget, a label or a button, is shown only while it has text. */
static void
bind_text (AnimListRow *row, const char *property, GtkWidget *widget)
{
  gtk_widget_set_visible (widget, FALSE);
  g_signal_connect (widget, "notify::label", G_CALLBACK (hide_if_empty), NULL);
  anim_list_row_bind (row, property, widget, "label");
}

static GtkWidget *
add_line (GtkBox *lines)
{
  gtk_box_append (lines, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                       PANGO_WRAP_WORD_CHAR, NULL));
  return gtk_widget_get_last_child (GTK_WIDGET (lines));
}

static GtkWidget *
add_fix (AnimProblemsButton *self, AnimListRow *row, GtkBox *fixes, const char *property)
{
  GtkWidget *button = gtk_button_new ();

  gtk_box_append (fixes, button);
  bind_text (row, property, button);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (fix_clicked), self);
  return button;
}

static GtkWidget *
create_row (gpointer item, gpointer self)
{
  AnimListRow *row = anim_list_row_new (item, 12);
  GtkImage *icon = anim_list_row_add (row, GTK_TYPE_IMAGE, NULL);
  GtkBox *lines =
      anim_list_row_add (row, GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 3,
                         "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *message = add_line (lines), *place = add_line (lines);
  GtkBox *fixes = anim_list_row_add (row, GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                     "spacing", 3, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *dismiss = anim_list_row_add (row, GTK_TYPE_BUTTON, "label", _ ("Dismiss"), "valign",
                                          GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (row), "problem");
  gtk_widget_set_css_classes (place, (const char *[]){ "caption", "dim-label", NULL });
  anim_list_row_watch (row, G_CALLBACK (show_severity), icon);
  anim_list_row_bind (row, "message", message, "label");
  anim_list_row_bind (row, "dismissable", dismiss, "visible");
  bind_text (row, "place", place);
  g_object_bind_property (add_fix (self, row, fixes, "fix"), "visible", fixes, "visible",
                          G_BINDING_SYNC_CREATE);
  add_fix (self, row, fixes, "other-fix");
  g_signal_connect_swapped (dismiss, "clicked", G_CALLBACK (dismiss_review_clicked), self);
  return GTK_WIDGET (row);
}

/* Rows would work out their lines at every edit, so a closed list has none. */
static void
clear (AnimProblemsButton *self)
{
  gtk_list_view_set_model (self->list, NULL);
  self->deaf_until = 0;
}

static void
show_dismiss (AnimProblemsButton *self)
{
  AnimProblems *problems = get_problems (self);
  gboolean any = anim_problems_has_notes (problems);

  for (guint i = 0; !any && i < g_list_model_get_n_items (anim_problems_get_list (problems)); i++)
    any = anim_review_get_dismissal (anim_problems_get_nth (problems, i)).apply != NULL;
  gtk_widget_set_visible (self->dismiss, any);
}

static void
fill (AnimProblemsButton *self)
{
  anim_list_view_bind (self->list, g_object_ref (anim_problems_get_list (get_problems (self))),
                       create_row, self);
  show_dismiss (self);
}

/* Left to itself, the keyboard would pass over the first row to its button. */
static void
shown (AnimProblemsButton *self)
{
  anim_list_view_focus_row (self->list, 0);
}

static void
row_activated (AnimProblemsButton *self, guint position)
{
  AnimSession *session = anim_panel_get_session (self);
  AnimId record = anim_problems_get_nth (get_problems (self), position)->record;
  const AnimField *field = anim_problems_get_nth (get_problems (self), position)->field;

  if (is_deaf (self))
    return;

  gtk_popover_popdown (self->popover);
  if (field != NULL)
    anim_session_reveal (session, record, field);
  else if (anim_project_find_position (anim_session_get_project (session), record) != G_MAXUINT)
    {
      anim_session_select (session, record);
      g_signal_emit_by_name (get_problems (self), "chosen",
                             anim_problems_get_nth (get_problems (self), position));
    }
}

static void
dismiss_clicked (AnimProblemsButton *self)
{
  AnimProject *project = anim_session_get_project (anim_panel_get_session (self));
  g_autoptr (AnimDraft) draft = anim_project_edit (project);

  if (is_deaf (self))
    return;

  gtk_popover_popdown (self->popover);
  anim_review_dismiss_all (draft);
  anim_project_commit (project, draft, _ ("Dismiss Reviews"), NULL);
  anim_problems_dismiss_notes (get_problems (self));
}

static void
show_count (AnimProblemsButton *self)
{
  AnimSeverity worst = ANIM_SEVERITY_NOTE;
  g_autofree char *text = NULL;
  guint total = 0;

  if (gtk_widget_get_visible (GTK_WIDGET (self->popover)))
    show_dismiss (self);

  /* Notes are counted only while there is nothing worse. */
  for (int severity = ANIM_SEVERITY_NOTE; severity <= ANIM_SEVERITY_ERROR; severity++)
    {
      guint count = anim_problems_count (get_problems (self), severity);

      total = count > 0 && worst == ANIM_SEVERITY_NOTE ? count : total + count;
      worst = count > 0 ? (AnimSeverity) severity : worst;
    }

  text = g_strdup_printf ("%u", total);
  gtk_label_set_text (self->count, text);
  anim_style_show_severity (self->icon, worst);
  if (total == 0)
    gtk_popover_popdown (self->popover);
  gtk_widget_set_visible (GTK_WIDGET (self), total > 0);
}

static void
anim_problems_button_setup (AnimPanel *panel, AnimSession *session)
{
  anim_panel_connect (panel, anim_session_get_problems (session), "changed",
                      G_CALLBACK (show_count));
  show_count (ANIM_PROBLEMS_BUTTON (panel));
}

static void
anim_problems_button_class_init (AnimProblemsButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ANIM_PANEL_CLASS (klass)->setup = anim_problems_button_setup;

  gtk_widget_class_set_template_from_resource (
      widget_class, "/com/example/AnimEditor/window/anim-problems-button.ui");
  gtk_widget_class_bind_template_child (widget_class, AnimProblemsButton, icon);
  gtk_widget_class_bind_template_child (widget_class, AnimProblemsButton, count);
  gtk_widget_class_bind_template_child (widget_class, AnimProblemsButton, popover);
  gtk_widget_class_bind_template_child (widget_class, AnimProblemsButton, slot);
  gtk_widget_class_bind_template_child (widget_class, AnimProblemsButton, list);
  gtk_widget_class_bind_template_child (widget_class, AnimProblemsButton, dismiss);
  gtk_widget_class_bind_template_callback (widget_class, shown);
  gtk_widget_class_bind_template_callback (widget_class, clear);
  gtk_widget_class_bind_template_callback (widget_class, key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, dismiss_clicked);
  gtk_widget_class_bind_template_callback (widget_class, row_activated);
}

static void
anim_problems_button_init (AnimProblemsButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  anim_list_slot_fit_rows (self->slot);
  anim_popup_fill_with (self, G_CALLBACK (fill));
}
