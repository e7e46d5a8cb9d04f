#include "ui/window/anim-problems-button.h"

#include <glib/gi18n.h>

#include "ui/widgets/anim-popup.h"
#include "ui/widgets/anim-style.h"

#define MAX_LISTED 200

typedef struct
{
  AnimId record;
  const AnimField *field;
} Target;

struct _AnimProblemsButton
{
  AnimPanel parent_instance;

  GArray *targets; /* one a row */

  GtkImage *icon;
  GtkLabel *count;
  GtkPopover *popover;
  GtkListBox *list;
  GtkWidget *dismiss;
};

G_DEFINE_FINAL_TYPE (AnimProblemsButton, anim_problems_button, ANIM_TYPE_PANEL)

static AnimProblems *
get_problems (AnimProblemsButton *self)
{
  return anim_session_get_problems (anim_panel_get_session (self));
}

static GtkWidget *
make_row (const AnimDiagnostic *problem, const AnimRecord *record)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "activatable", record != NULL, NULL);
  GtkWidget *icon = gtk_image_new ();
  g_autofree char *title = g_markup_escape_text (problem->message, -1);
  g_autofree char *place =
      record != NULL && problem->field != NULL
          ? g_markup_printf_escaped ("%s%s%s", record->name, *record->name ? " · " : "",
                                     _ (problem->field->label))
          : g_strdup ("");

  g_object_set (row, "title", title, "subtitle", place, NULL);
  anim_style_show_severity (GTK_IMAGE (icon), problem->severity);
  adw_action_row_add_prefix (ADW_ACTION_ROW (row), icon);
  return row;
}

static void
fill (AnimProblemsButton *self)
{
  const AnimSnapshot *snapshot = anim_session_get_snapshot (anim_panel_get_session (self));
  g_autoptr (GPtrArray) problems = anim_problems_list (get_problems (self), MAX_LISTED);
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (self->list, 0)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));
  g_array_set_size (self->targets, 0);
  gtk_widget_set_visible (self->dismiss, anim_problems_has_notes (get_problems (self)));

  for (guint i = 0; i < problems->len; i++)
    {
      const AnimDiagnostic *problem = problems->pdata[i];
      Target target = { problem->record, problem->field };

      g_array_append_val (self->targets, target);
      gtk_list_box_append (self->list,
                           make_row (problem, anim_snapshot_get (snapshot, NULL, problem->record)));
    }
}

static void
row_activated (AnimProblemsButton *self, GtkListBoxRow *row)
{
  Target target = g_array_index (self->targets, Target, gtk_list_box_row_get_index (row));

  gtk_popover_popdown (self->popover);
  if (target.field != NULL)
    anim_session_reveal (anim_panel_get_session (self), target.record, target.field);
  else if (anim_project_find_position (anim_session_get_project (anim_panel_get_session (self)),
                                       target.record) != G_MAXUINT)
    anim_session_select (anim_panel_get_session (self), target.record);
}

static void
dismiss_clicked (AnimProblemsButton *self)
{
  gtk_popover_popdown (self->popover);
  anim_problems_dismiss_notes (get_problems (self));
}

static void
show_count (AnimProblemsButton *self)
{
  AnimSeverity worst = ANIM_SEVERITY_NOTE;
  g_autofree char *text = NULL;
  guint total = 0;

  for (int severity = ANIM_SEVERITY_NOTE; severity <= ANIM_SEVERITY_ERROR; severity++)
    {
      guint count = anim_problems_count (get_problems (self), severity);

      total += count;
      worst = count > 0 ? (AnimSeverity) severity : worst;
    }

  text = g_strdup_printf ("%u", total);
  gtk_label_set_text (self->count, text);
  anim_style_show_severity (self->icon, worst);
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
anim_problems_button_finalize (GObject *object)
{
  g_array_unref (ANIM_PROBLEMS_BUTTON (object)->targets);

  G_OBJECT_CLASS (anim_problems_button_parent_class)->finalize (object);
}

static void
anim_problems_button_class_init (AnimProblemsButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = anim_problems_button_finalize;
  ANIM_PANEL_CLASS (klass)->setup = anim_problems_button_setup;

  gtk_widget_class_set_template_from_resource (
      widget_class, "/com/example/AnimEditor/window/anim-problems-button.ui");
  gtk_widget_class_bind_template_child (widget_class, AnimProblemsButton, icon);
  gtk_widget_class_bind_template_child (widget_class, AnimProblemsButton, count);
  gtk_widget_class_bind_template_child (widget_class, AnimProblemsButton, popover);
  gtk_widget_class_bind_template_child (widget_class, AnimProblemsButton, list);
  gtk_widget_class_bind_template_child (widget_class, AnimProblemsButton, dismiss);
  gtk_widget_class_bind_template_callback (widget_class, dismiss_clicked);
  gtk_widget_class_bind_template_callback (widget_class, row_activated);
}

static void
anim_problems_button_init (AnimProblemsButton *self)
{
  self->targets = g_array_new (FALSE, FALSE, sizeof (Target));
  gtk_widget_init_template (GTK_WIDGET (self));
  anim_popup_fill_with (self, G_CALLBACK (fill));
}
