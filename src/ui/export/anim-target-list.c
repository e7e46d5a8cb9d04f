#include "ui/export/anim-target-list.h"

#include <glib/gi18n.h>

#include "model/export/anim-targets.h"
#include "ui/widgets/anim-list-row.h"
#include "ui/widgets/anim-style.h"

static GtkWidget *
create_row (gpointer item, gpointer data)
{
  AnimListRow *row = anim_list_row_new (item, 6);
  GtkBox *lines = anim_list_row_add (row, GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                     "hexpand", TRUE, NULL);
  GtkWidget *mark =
      anim_list_row_add (row, GTK_TYPE_IMAGE, "icon-name", "document-save-symbolic", NULL);
  GtkWidget *title = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                   "max-width-chars", 1, NULL);
  GtkWidget *folder = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                    PANGO_ELLIPSIZE_START, "max-width-chars", 1, "css-classes",
                                    (const char *[]){ "caption", "dim-label", NULL }, NULL);

  gtk_box_append (lines, title);
  gtk_box_append (lines, folder);
  anim_style_name (mark, _ ("Export on Save"));
  anim_list_row_bind (row, "title", title, "label");
  anim_list_row_bind (row, "folder", folder, "label");
  anim_list_row_bind (row, "on-save", mark, "visible");
  anim_list_row_name_after (row, title, NULL);
  return GTK_WIDGET (row);
}

void
anim_target_list_bind (GtkListBox *list, AnimSession *session)
{
  g_autoptr (AnimList) targets = anim_targets_list (session);

  gtk_list_box_bind_model (list, G_LIST_MODEL (targets), create_row, NULL, NULL);
}

void
anim_target_list_select (GtkListBox *list, AnimId id)
{
  GtkListBoxRow *row;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (list, i)) != NULL; i++)
    if (anim_target_list_get_id (row) == id)
      gtk_list_box_select_row (list, row);
}

AnimId
anim_target_list_get_id (GtkListBoxRow *row)
{
  int id;

  g_object_get (anim_list_row_get_item (gtk_list_box_row_get_child (row)), "id", &id, NULL);
  return id;
}
