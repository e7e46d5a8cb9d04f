#include "ui/window/anim-problems-button.h"

#include <glib/gi18n.h>

#include "document/anim-backing.h"
#include "document/reload/anim-review.h"
#include "formats/anim-locator.h"
#include "model/anim-commands.h"
#include "ui/widgets/anim-popup.h"
#include "ui/widgets/anim-style.h"

#define MAX_LISTED 200

struct _AnimProblemsButton
{
  AnimPanel parent_instance;

  GPtrArray *listed; /* one borrowed problem a row, while the popover is up to date */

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

static const AnimDiagnostic *
get_problem (AnimProblemsButton *self, GtkWidget *row)
{
  return self->listed->pdata[gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row))];
}

static void
fix_clicked (AnimProblemsButton *self, GtkWidget *button)
{
  const AnimDiagnostic *problem =
      get_problem (self, gtk_widget_get_ancestor (button, GTK_TYPE_LIST_BOX_ROW));

  gtk_popover_popdown (self->popover);
  anim_commands_fix (anim_panel_get_session (self), problem);
}

/* The list stays open, since there are often several to dismiss. */
static void
dismiss_review_clicked (AnimProblemsButton *self, GtkWidget *button)
{
  const AnimDiagnostic *problem =
      get_problem (self, gtk_widget_get_ancestor (button, GTK_TYPE_LIST_BOX_ROW));
  AnimProject *project = anim_session_get_project (anim_panel_get_session (self));
  g_autoptr (AnimDraft) draft = anim_project_edit (project);
  AnimFix dismissal = anim_review_get_dismissal (problem);

  dismissal.apply (draft, problem->record, dismissal.argument);
  anim_project_commit (project, draft, _ ("Dismiss Review"), NULL);
}

static void
append_part (GString *text, const char *part)
{
  g_string_append (text, text->len > 0 && *part != '\0' ? " · " : "");
  g_string_append (text, part);
}

/* Such as “FIRE · LoopEnd · line 12”, as markup. */
static char *
describe_place (const AnimDiagnostic *problem, const AnimRecord *record, AnimLocation place)
{
  g_autoptr (GString) text = g_string_new (record != NULL ? record->name : "");
  g_autofree char *file =
      place.file != NULL ? g_filename_display_basename (place.file) : g_strdup ("");
  g_autofree char *line = g_strdup_printf (_ ("line %d"), place.line);

  if (record != NULL && problem->field != NULL)
    append_part (text, record->literal ? problem->field->key : _ (problem->field->label));
  append_part (text, file);
  append_part (text, place.line > 0 ? line : "");
  return g_markup_escape_text (text->str, -1);
}

static GtkWidget *
make_row (AnimProblemsButton *self, const AnimDiagnostic *problem, const AnimLocator *locator)
{
  const AnimRecord *record = anim_snapshot_get (
      anim_session_get_snapshot (anim_panel_get_session (self)), NULL, problem->record);
  GtkWidget *icon = gtk_image_new ();
  g_autofree char *title = g_markup_escape_text (problem->message, -1);
  g_autofree char *place =
      describe_place (problem, record,
                      locator != NULL ? anim_locator_find (locator, problem) : (AnimLocation){ 0 });
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "activatable", record != NULL, "title",
                                    title, "subtitle", place, NULL);

  anim_style_show_severity (GTK_IMAGE (icon), problem->severity);
  adw_action_row_add_prefix (row, icon);
  if (problem->fix.label != NULL)
    {
      GtkWidget *fix = g_object_new (GTK_TYPE_BUTTON, "label", problem->fix.label, "valign",
                                     GTK_ALIGN_CENTER, NULL);

      anim_panel_connect (self, fix, "clicked", G_CALLBACK (fix_clicked));
      adw_action_row_add_suffix (row, fix);
    }
  if (anim_review_get_dismissal (problem).apply != NULL)
    {
      GtkWidget *dismiss =
          g_object_new (GTK_TYPE_BUTTON, "label", _ ("Dismiss"), "valign", GTK_ALIGN_CENTER, NULL);

      anim_panel_connect (self, dismiss, "clicked", G_CALLBACK (dismiss_review_clicked));
      adw_action_row_add_suffix (row, dismiss);
    }
  return GTK_WIDGET (row);
}

static void
clear (AnimProblemsButton *self)
{
  GtkListBoxRow *row;

  g_clear_pointer (&self->listed, g_ptr_array_unref);
  while ((row = gtk_list_box_get_row_at_index (self->list, 0)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));
}

/* Only an INI's lines are known as they would be saved, and only it is edited as text beside us. */
static void
fill (AnimProblemsButton *self)
{
  const AnimSnapshot *snapshot = anim_session_get_snapshot (anim_panel_get_session (self));
  g_autoptr (AnimLocator) locator =
      anim_snapshot_get_backing (snapshot) != NULL ? anim_locator_new (snapshot) : NULL;

  clear (self);
  self->listed = anim_problems_list (get_problems (self), MAX_LISTED);
  gtk_widget_set_visible (self->dismiss, anim_problems_has_notes (get_problems (self)));
  for (guint i = 0; i < self->listed->len; i++)
    {
      gtk_list_box_append (self->list, make_row (self, self->listed->pdata[i], locator));
      if (anim_review_get_dismissal (self->listed->pdata[i]).apply != NULL)
        gtk_widget_set_visible (self->dismiss, TRUE);
    }
}

static void
row_activated (AnimProblemsButton *self, GtkWidget *row)
{
  AnimSession *session = anim_panel_get_session (self);
  AnimId record = get_problem (self, row)->record;
  const AnimField *field = get_problem (self, row)->field;

  gtk_popover_popdown (self->popover);
  if (field != NULL)
    anim_session_reveal (session, record, field);
  else if (anim_project_find_position (anim_session_get_project (session), record) != G_MAXUINT)
    anim_session_select (session, record);
}

static void
dismiss_clicked (AnimProblemsButton *self)
{
  AnimProject *project = anim_session_get_project (anim_panel_get_session (self));
  g_autoptr (AnimDraft) draft = anim_project_edit (project);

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
    fill (self);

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
anim_problems_button_finalize (GObject *object)
{
  g_clear_pointer (&ANIM_PROBLEMS_BUTTON (object)->listed, g_ptr_array_unref);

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

  gtk_widget_init_template (GTK_WIDGET (self));
  anim_popup_fill_with (self, G_CALLBACK (fill));
}
