#include "ui/export/anim-export-report.h"

#include <glib/gi18n.h>

#include "formats/export/anim-losses.h"
#include "ui/export/anim-export-question.h"
#include "ui/widgets/anim-style.h"

#define MAX_LINES 50
#define NAMES_SHOWN 6
#define NAMES_IN_TOOLTIP 60

static GtkWidget *
new_text (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  return g_object_new (GTK_TYPE_LABEL, "label", valid, "xalign", 0.0, "hexpand", TRUE, "wrap", TRUE,
                       "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 44, NULL);
}

static GtkWidget *
new_icon (const char *name, const char *style)
{
  return g_object_new (GTK_TYPE_IMAGE, "icon-name", name, "accessible-role",
                       GTK_ACCESSIBLE_ROLE_PRESENTATION, "css-classes",
                       (const char *[]){ style, NULL }, NULL);
}

static GtkWidget *
new_severity_icon (AnimSeverity severity)
{
  GtkWidget *icon = gtk_image_new ();

  anim_style_show_severity (GTK_IMAGE (icon), severity);
  return icon;
}

/* @detail may be empty. */
static void
add_line (GtkBox *box, GtkWidget *icon, const char *text, const char *detail)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10);
  GtkWidget *texts = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  g_object_set (icon, "valign", GTK_ALIGN_START, "margin-top", 1, NULL);
  gtk_box_append (GTK_BOX (texts), new_text (text));
  if (*detail != '\0')
    {
      GtkWidget *label = new_text (detail);

      gtk_widget_set_css_classes (label, (const char *[]){ "caption", "dim-label", NULL });
      gtk_box_append (GTK_BOX (texts), label);
    }
  gtk_box_append (GTK_BOX (line), icon);
  gtk_box_append (GTK_BOX (line), texts);
  gtk_box_append (box, line);
}

static void
add_heading (GtkBox *box, const char *text)
{
  GtkWidget *label = new_text (text);

  gtk_widget_add_css_class (label, "heading");
  gtk_box_append (box, label);
}

static void
add_rest (GtkBox *box, guint count)
{
  guint more = count - MIN (count, MAX_LINES);
  g_autofree char *text = g_strdup_printf (ngettext ("And %u more", "And %u more", more), more);

  if (more > 0)
    gtk_box_append (box, new_text (text));
}

static void
add_losses (GtkBox *box, const GPtrArray *losses)
{
  if (losses->len == 0)
    {
      add_line (box, new_icon ("object-select-symbolic", "success"),
                _ ("This target holds all that the project uses"), "");
      return;
    }

  for (guint i = 0; i < MIN (losses->len, MAX_LINES); i++)
    {
      const AnimLoss *loss = losses->pdata[i];
      g_autofree char *names = anim_loss_list_names (loss, NAMES_SHOWN);
      g_autofree char *more_names = anim_loss_list_names (loss, NAMES_IN_TOOLTIP);

      if (i == 0 || loss->minor != ((const AnimLoss *) losses->pdata[i - 1])->minor)
        add_heading (box, loss->minor ? _ ("Good to Know") : _ ("What This Target Can’t Hold"));
      add_line (
          box,
          new_icon (loss->minor ? "dialog-information-symbolic" : "action-unavailable-symbolic",
                    "dim-label"),
          loss->text, names);
      if (loss->records->len > NAMES_SHOWN)
        gtk_widget_set_tooltip_text (gtk_widget_get_last_child (GTK_WIDGET (box)), more_names);
    }
  add_rest (box, losses->len);
}

static void
add_problems (GtkBox *box, const AnimExport *export)
{
  guint count = export->notes->len - export->losses->len;

  if (count > 0)
    add_heading (box, _ ("In the Project"));
  for (guint i = 0; i < MIN (count, MAX_LINES); i++)
    {
      const AnimDiagnostic *note = export->notes->pdata[i];
      const AnimRecord *record = anim_snapshot_get (export->snapshot, NULL, note->record);

      add_line (box, new_severity_icon (note->severity), note->message,
                record != NULL ? record->name : "");
    }
  add_rest (box, count);
}

static void
add_files (GtkBox *box, AnimSeverity severity, const char *text, const GPtrArray *names)
{
  g_autofree char *list = anim_export_list_names (names, " · ");

  if (names->len > 0)
    add_line (box, new_severity_icon (severity), text, list);
}

static void
add_plan (GtkBox *box, const AnimExportPlan *plan)
{
  add_files (box, ANIM_SEVERITY_WARNING,
             _ ("Other files are in the way. Export asks before it replaces them."), plan->foreign);
  add_files (
      box, ANIM_SEVERITY_WARNING,
      _ ("The numbered files end before these. They stay, since they may not be this project’s."),
      plan->strays);
  add_files (box, ANIM_SEVERITY_NOTE, _ ("Export removes what is left over from a longer export"),
             plan->tail);
}

void
anim_export_report_fill (GtkBox *box, const AnimOutlook *outlook, const char *failure)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (box))) != NULL)
    gtk_box_remove (box, child);
  if (outlook == NULL || outlook->export == NULL)
    return;

  if (!outlook->trusted)
    add_line (box, new_severity_icon (ANIM_SEVERITY_WARNING),
              _ ("This folder is not among the project’s own. Nothing is written there until you "
                 "press Export."),
              outlook->folder);
  else if (failure != NULL)
    add_line (box, new_severity_icon (ANIM_SEVERITY_ERROR),
              _ ("The export failed, and earlier files are as they were"), failure);
  if (outlook->outside_game)
    add_line (box, new_severity_icon (ANIM_SEVERITY_WARNING),
              _ ("The folder is not inside a Godot project"),
              _ ("Choose one below the game’s project.godot"));
  add_plan (box, outlook->plan);
  add_losses (box, outlook->export->losses);
  add_problems (box, outlook->export);
}
