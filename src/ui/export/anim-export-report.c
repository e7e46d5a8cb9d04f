#include "ui/export/anim-export-report.h"

#include <glib/gi18n.h>

#include "formats/export/anim-losses.h"
#include "ui/export/anim-export-question.h"
#include "ui/widgets/anim-list-card.h"
#include "ui/widgets/anim-style.h"

#define MAX_HEIGHT 230
#define NAMES_SHOWN 6
#define NAMES_IN_TOOLTIP 60

typedef struct
{
  const char *icon, *style; /* a heading has no icon */
  char *text, *detail, *tooltip;
} Line;

struct _AnimExportReport
{
  AdwBin parent_instance;

  GArray *lines;
  AnimList *list; /* which the view holds */
};

G_DEFINE_FINAL_TYPE (AnimExportReport, anim_export_report, ADW_TYPE_BIN)

static void
clear_line (gpointer data)
{
  Line *line = data;

  g_free (line->text);
  g_free (line->detail);
  g_free (line->tooltip);
}

/* @detail may be empty. */
static Line *
add_line (GArray *lines, const char *icon, const char *style, const char *text, const char *detail)
{
  Line line = { icon, style, g_utf8_make_valid (text, -1), g_utf8_make_valid (detail, -1) };

  g_array_append_val (lines, line);
  return &g_array_index (lines, Line, lines->len - 1);
}

static void
add_problem (GArray *lines, AnimSeverity severity, const char *text, const char *detail)
{
  add_line (lines, anim_style_get_severity_icon (severity),
            anim_style_get_severity_class (severity), text, detail);
}

static void
add_losses (GArray *lines, const GPtrArray *losses)
{
  if (losses->len == 0)
    {
      add_line (lines, "object-select-symbolic", "success",
                _ ("This target holds all that the project uses"), "");
      return;
    }

  for (guint i = 0; i < losses->len; i++)
    {
      const AnimLoss *loss = losses->pdata[i];
      g_autofree char *names = anim_loss_list_names (loss, NAMES_SHOWN);
      Line *line;

      if (i == 0 || loss->minor != ((const AnimLoss *) losses->pdata[i - 1])->minor)
        add_line (lines, NULL, NULL,
                  loss->minor ? _ ("Good to Know") : _ ("What This Target Can’t Hold"), "");
      line = add_line (lines,
                       loss->minor ? "dialog-information-symbolic" : "action-unavailable-symbolic",
                       "dim-label", loss->text, names);
      if (loss->records->len > NAMES_SHOWN)
        line->tooltip = anim_loss_list_names (loss, NAMES_IN_TOOLTIP);
    }
}

static void
add_problems (GArray *lines, const AnimExport *export)
{
  guint count = export->notes->len - export->losses->len;

  if (count > 0)
    add_line (lines, NULL, NULL, _ ("In the Project"), "");
  for (guint i = 0; i < count; i++)
    {
      const AnimDiagnostic *note = export->notes->pdata[i];
      const AnimRecord *record = anim_snapshot_get (export->snapshot, NULL, note->record);

      add_problem (lines, note->severity, note->message, record != NULL ? record->name : "");
    }
}

static void
add_files (GArray *lines, AnimSeverity severity, const char *text, const GPtrArray *names)
{
  g_autofree char *list = anim_export_list_names (names, " · ");

  if (names->len > 0)
    add_problem (lines, severity, text, list);
}

static void
add_plan (GArray *lines, const AnimExportPlan *plan)
{
  add_files (lines, ANIM_SEVERITY_WARNING,
             _ ("Other files are in the way. Export asks before it replaces them."), plan->foreign);
  add_files (
      lines, ANIM_SEVERITY_WARNING,
      _ ("The numbered files end before these. They stay, since they may not be this project’s."),
      plan->strays);
  add_files (lines, ANIM_SEVERITY_NOTE, _ ("Export removes what is left over from a longer export"),
             plan->tail);
}

static void
add_outlook (GArray *lines, const AnimOutlook *outlook, const char *failure)
{
  if (!outlook->trusted)
    add_problem (
        lines, ANIM_SEVERITY_WARNING,
        _ ("This folder is not among the project’s own. Nothing is written there until you "
           "press Export."),
        outlook->folder);
  else if (failure != NULL)
    add_problem (lines, ANIM_SEVERITY_ERROR,
                 _ ("The export failed, and earlier files are as they were"), failure);
  if (outlook->outside_game)
    add_problem (lines, ANIM_SEVERITY_WARNING, _ ("The folder is not inside a Godot project"),
                 _ ("Choose one below the game’s project.godot"));
  add_plan (lines, outlook->plan);
  add_losses (lines, outlook->export->losses);
  add_problems (lines, outlook->export);
}

void
anim_export_report_show (AnimExportReport *self, const AnimOutlook *outlook, const char *failure)
{
  g_array_set_size (self->lines, 0);
  if (outlook != NULL && outlook->export != NULL)
    add_outlook (self->lines, outlook, failure);
  anim_list_update (self->list);
  gtk_widget_set_visible (GTK_WIDGET (self), self->lines->len > 0);
}

static guint
count_lines (gpointer self)
{
  return ANIM_EXPORT_REPORT (self)->lines->len;
}

static void
fill_line (gpointer self, guint position, GObject *item)
{
  const Line *line = &g_array_index (ANIM_EXPORT_REPORT (self)->lines, Line, position);

  g_object_set (item, "icon", line->icon, "style", line->style, "text", line->text, "detail",
                line->detail, "tooltip", line->tooltip, NULL);
}

static void
style_row (GtkWidget *row, GObject *item)
{
  GtkWidget *icon = gtk_widget_get_first_child (row), *texts = gtk_widget_get_last_child (row);
  g_autofree char *style = NULL, *detail = NULL;

  g_object_get (item, "style", &style, "detail", &detail, NULL);
  g_object_set (icon, "visible", style != NULL, "css-classes", (const char *[]){ style, NULL },
                NULL);
  gtk_widget_set_css_classes (gtk_widget_get_first_child (texts),
                              (const char *[]){ style == NULL ? "heading" : NULL, NULL });
  gtk_widget_set_visible (gtk_widget_get_last_child (texts), detail != NULL && *detail != '\0');
}

static GtkWidget *
add_text (AnimListRow *row, GtkBox *texts, const char *property)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "wrap", TRUE,
                                   "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 44, NULL);

  gtk_box_append (texts, label);
  anim_list_row_bind (row, property, label, "label");
  return label;
}

static GtkWidget *
create_row (gpointer item, gpointer data)
{
  AnimListRow *row = anim_list_row_new (item, 10);
  GtkWidget *icon =
      anim_list_row_add (row, GTK_TYPE_IMAGE, "valign", GTK_ALIGN_START, "margin-top", 1,
                         "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkBox *texts =
      anim_list_row_add (row, GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);

  anim_list_row_name_after (row, add_text (row, texts, "text"), NULL);
  gtk_widget_set_css_classes (add_text (row, texts, "detail"),
                              (const char *[]){ "caption", "dim-label", NULL });
  anim_list_row_bind (row, "icon", icon, "icon-name");
  anim_list_row_bind (row, "tooltip", row, "tooltip-text");
  anim_list_row_watch (row, G_CALLBACK (style_row), row);
  return GTK_WIDGET (row);
}

static void
anim_export_report_finalize (GObject *object)
{
  g_array_unref (ANIM_EXPORT_REPORT (object)->lines);

  G_OBJECT_CLASS (anim_export_report_parent_class)->finalize (object);
}

static void
anim_export_report_class_init (AnimExportReportClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = anim_export_report_finalize;
}

static void
anim_export_report_init (AnimExportReport *self)
{
  static const AnimListSource source = {
    "AnimReportItem",
    count_lines,
    fill_line,
    { { "icon", G_TYPE_STRING },
      { "style", G_TYPE_STRING },
      { "text", G_TYPE_STRING },
      { "detail", G_TYPE_STRING },
      { "tooltip", G_TYPE_STRING } },
  };
  GtkListView *view = g_object_new (GTK_TYPE_LIST_VIEW, "focusable", FALSE, NULL);
  GtkWidget *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", view, "hscrollbar-policy",
                                      GTK_POLICY_NEVER, "max-content-height", MAX_HEIGHT,
                                      "overlay-scrolling", FALSE, "focusable", TRUE, NULL);

  self->lines = g_array_new (FALSE, FALSE, sizeof (Line));
  g_array_set_clear_func (self->lines, clear_line);
  self->list = anim_list_new (&source, self);
  anim_list_view_bind (view, self->list, create_row, NULL);
  anim_style_name_quietly (scroller, _ ("Report"));
  gtk_widget_add_css_class (scroller, "report");
  adw_bin_set_child (ADW_BIN (self), scroller);
  anim_list_slot_fit_rows (ADW_BIN (self));
}
