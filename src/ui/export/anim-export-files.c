#include "ui/export/anim-export-files.h"

#include <glib/gi18n.h>

#include "ui/widgets/anim-list-row.h"

static guint
count_files (gpointer preview)
{
  const AnimOutlook *outlook = anim_export_preview_get_outlook (preview);

  return outlook != NULL && outlook->export != NULL ? outlook->export->files->len : 0;
}

static void
fill_file (gpointer preview, guint position, GObject *item)
{
  const AnimOutlook *outlook = anim_export_preview_get_outlook (preview);
  const AnimBlob *file = outlook->export->files->pdata[position];
  g_autofree char *size = g_format_size (g_bytes_get_size (file->bytes));

  g_object_set (item, "name", file->name, "size", size, "state",
                g_array_index (outlook->plan->states, AnimFileState, position), NULL);
}

static void
show_state (GtkLabel *label, GObject *item)
{
  static const char *const states[] = {
    [ANIM_FILE_CURRENT] = N_ ("Up to date"),
    [ANIM_FILE_STALE] = N_ ("Replaces"),
    [ANIM_FILE_MISSING] = N_ ("New"),
    [ANIM_FILE_FOREIGN] = N_ ("In the way"),
  };
  static const char *const styles[] = { "dim-label", "warning", "accent", "error" };
  int state;

  g_object_get (item, "state", &state, NULL);
  g_object_set (label, "label", _ (states[state]), "css-classes",
                (const char *[]){ "caption", styles[state], NULL }, NULL);
}

static GtkWidget *
add_column (AnimListRow *row)
{
  return anim_list_row_add (row, GTK_TYPE_LABEL, "xalign", 1.0, "width-chars", 9, "css-classes",
                            (const char *[]){ "caption", "dim-label", NULL }, NULL);
}

static GtkWidget *
create_row (gpointer item, gpointer data)
{
  AnimListRow *row = anim_list_row_new (item, 6);
  GtkWidget *name = anim_list_row_add (row, GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE,
                                       "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL);

  anim_list_row_bind (row, "name", name, "label");
  anim_list_row_bind (row, "size", add_column (row), "label");
  anim_list_row_watch (row, G_CALLBACK (show_state), add_column (row));
  anim_list_row_name_after (row, name, NULL);
  return GTK_WIDGET (row);
}

void
anim_export_files_bind (GtkListView *list, AnimExportPreview *preview)
{
  static const AnimListSource source = {
    "AnimFileItem",
    count_files,
    fill_file,
    { { "name", G_TYPE_STRING }, { "size", G_TYPE_STRING }, { "state", G_TYPE_INT } },
  };

  anim_list_view_bind (list, anim_list_follow (anim_list_new (&source, preview), preview),
                       create_row, NULL);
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
