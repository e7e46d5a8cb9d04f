#include "ui/export/anim-export-files.h"

#include <glib/gi18n.h>

#define MAX_ROWS 200

static GtkWidget *
new_name (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                       PANGO_ELLIPSIZE_MIDDLE, NULL);
}

static GtkWidget *
new_column (const char *text, const char *style)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 1.0, "width-chars", 9,
                       "css-classes", (const char *[]){ "caption", style, NULL }, NULL);
}

static GtkWidget *
new_line (const AnimBlob *file, AnimFileState state)
{
  static const char *const states[] = {
    [ANIM_FILE_CURRENT] = N_ ("Up to date"),
    [ANIM_FILE_STALE] = N_ ("Replaces"),
    [ANIM_FILE_MISSING] = N_ ("New"),
    [ANIM_FILE_FOREIGN] = N_ ("In the way"),
  };
  static const char *const styles[] = { "dim-label", "warning", "accent", "error" };
  g_autofree char *size = g_format_size (g_bytes_get_size (file->bytes));
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  gtk_box_append (GTK_BOX (line), new_name (file->name));
  gtk_box_append (GTK_BOX (line), new_column (size, "dim-label"));
  gtk_box_append (GTK_BOX (line), new_column (_ (states[state]), styles[state]));
  return line;
}

static void
add_row (GtkListBox *list, GtkWidget *line)
{
  gtk_list_box_append (list, g_object_new (GTK_TYPE_LIST_BOX_ROW, "activatable", FALSE, "focusable",
                                           FALSE, "child", line, NULL));
}

void
anim_export_files_fill (GtkListBox *list, const AnimOutlook *outlook)
{
  guint count = outlook != NULL && outlook->export != NULL ? outlook->export->files->len : 0;
  guint more = count - MIN (count, MAX_ROWS);
  g_autofree char *rest = g_strdup_printf (ngettext ("And %u more", "And %u more", more), more);
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (list, 0)) != NULL)
    gtk_list_box_remove (list, GTK_WIDGET (row));
  for (guint i = 0; i < count - more; i++)
    add_row (list, new_line (outlook->export->files->pdata[i],
                             g_array_index (outlook->plan->states, AnimFileState, i)));
  if (more > 0)
    add_row (list, new_name (rest));
}

char *
anim_export_files_describe (const AnimOutlook *outlook)
{
  const GPtrArray *files = outlook->export->files;
  guint changes = outlook->plan->n_changes;
  g_autofree char *count =
      g_strdup_printf (ngettext ("%u file", "%u files", files->len), files->len);
  g_autofree char *to_write =
      g_strdup_printf (ngettext ("%u to write", "%u to write", changes), changes);
  g_autofree char *size = NULL;
  guint64 bytes = 0;

  for (guint i = 0; i < files->len; i++)
    bytes += g_bytes_get_size (((const AnimBlob *) files->pdata[i])->bytes);
  size = g_format_size (bytes);
  return g_strjoin (" · ", count, size, changes > 0 ? to_write : _ ("Up to date"), NULL);
}
