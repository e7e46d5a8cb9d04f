#include "ui/export/anim-target-list.h"

#include <glib/gi18n.h>

#include "model/export/anim-targets.h"
#include "ui/widgets/anim-style.h"

static GtkListBoxRow *
add_row (GtkListBox *list)
{
  GtkWidget *lines = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *mark = gtk_image_new_from_icon_name ("document-save-symbolic");
  GtkListBoxRow *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", line, NULL);

  gtk_box_append (GTK_BOX (lines), g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                                 PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL));
  gtk_box_append (GTK_BOX (lines),
                  g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_START,
                                "max-width-chars", 1, "css-classes",
                                (const char *[]){ "caption", "dim-label", NULL }, NULL));
  gtk_widget_set_hexpand (lines, TRUE);
  anim_style_name (mark, _ ("Export on Save"));
  gtk_box_append (GTK_BOX (line), lines);
  gtk_box_append (GTK_BOX (line), mark);
  gtk_list_box_append (list, GTK_WIDGET (row));
  return row;
}

static void
show_target (GtkListBoxRow *row, AnimSession *session, const AnimTarget *target)
{
  GtkWidget *lines = gtk_widget_get_first_child (gtk_list_box_row_get_child (row));
  const char *title = anim_target_get_title (target);
  g_autofree char *folder = anim_targets_show_path (session, target->output);

  gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (lines)), title);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (lines)), folder);
  gtk_widget_set_visible (gtk_widget_get_next_sibling (lines), target->on_save);
  anim_style_name_quietly (row, title);
  g_object_set_data (G_OBJECT (row), "id", GUINT_TO_POINTER (target->record.id));
}

void
anim_target_list_fill (GtkListBox *list, AnimSession *session)
{
  const AnimSnapshot *snapshot = anim_project_get_snapshot (anim_targets_get_store (session));
  const AnimTarget *current = anim_targets_get_current (session), *target = NULL;
  GtkListBoxRow *row;
  int count = 0;

  while ((target = anim_snapshot_next (snapshot, &anim_target_kind, target)) != NULL)
    {
      row = gtk_list_box_get_row_at_index (list, count++);
      row = row != NULL ? row : add_row (list);
      show_target (row, session, target);
      if (target == current)
        gtk_list_box_select_row (list, row);
    }
  while ((row = gtk_list_box_get_row_at_index (list, count)) != NULL)
    gtk_list_box_remove (list, GTK_WIDGET (row));
}

AnimId
anim_target_list_get_id (GtkListBoxRow *row)
{
  return GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (row), "id"));
}
