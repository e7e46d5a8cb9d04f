#include "ui/export/anim-format-list.h"

#include <glib/gi18n.h>

#include "model/export/anim-targets.h"
#include "ui/widgets/anim-style.h"

#define COLUMNS 3

char *
anim_format_find_page (const AnimFormat *format)
{
  if (format == NULL || format->holds == 0)
    return g_strdup ("exporting.md");
  if (format->holds == ANIM_HOLDS_VOLUMES)
    return g_strdup ("volumes.md");
  if (g_str_equal (format->id, "json"))
    return g_strdup ("json-format.md");
  return g_strdup_printf ("targets/%s.md",
                          format->category == ANIM_CATEGORY_PICTURE ? "pictures" : format->id);
}

static GtkWidget *
new_heading (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                       PANGO_ELLIPSIZE_END, "css-classes", (const char *[]){ "heading", NULL },
                       NULL);
}

static GtkWidget *
new_card (const AnimFormat *format)
{
  const char *description = _ (format->description != NULL ? format->description : format->label);
  GtkWidget *card = gtk_button_new (), *lines = gtk_box_new (GTK_ORIENTATION_VERTICAL, 1);

  gtk_box_append (GTK_BOX (lines), new_heading (anim_format_get_title (format)));
  gtk_box_append (GTK_BOX (lines),
                  g_object_new (GTK_TYPE_LABEL, "label", description, "xalign", 0.0, "wrap", TRUE,
                                "max-width-chars", 20, "css-classes",
                                (const char *[]){ "caption", "dim-label", NULL }, NULL));
  gtk_button_set_child (GTK_BUTTON (card), lines);
  gtk_widget_add_css_class (card, "card");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (card), "s", format->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (card), "export.add");
  anim_style_name_quietly (card, anim_format_get_title (format));
  gtk_accessible_update_property (GTK_ACCESSIBLE (card), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
  return card;
}

/* The ones that hold the most come first. */
static int
compare_formats (gconstpointer a, gconstpointer b)
{
  const AnimFormat *first = *(const AnimFormat *const *) a,
                   *second = *(const AnimFormat *const *) b;
  int order = ((second->holds & ANIM_HOLDS_PLAYBACK) == ANIM_HOLDS_PLAYBACK) -
              ((first->holds & ANIM_HOLDS_PLAYBACK) == ANIM_HOLDS_PLAYBACK);

  return order != 0
             ? order
             : g_utf8_collate (anim_format_get_title (first), anim_format_get_title (second));
}

static void
add_category (GtkBox *box, AnimCategory category, const char *title, gboolean has_volumes)
{
  g_autoptr (GPtrArray) formats = g_ptr_array_new ();
  GtkWidget *grid, *heading;

  for (const AnimFormat *const *format = anim_formats; *format != NULL; format++)
    if ((*format)->write != NULL && (*format)->category == category &&
        (has_volumes || (*format)->holds != ANIM_HOLDS_VOLUMES))
      g_ptr_array_add (formats, (gpointer) *format);
  if (formats->len == 0)
    return;

  g_ptr_array_sort (formats, compare_formats);
  grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", 8,
                       "row-spacing", 8, NULL);
  for (int i = 0; i < (int) formats->len; i++)
    gtk_grid_attach (GTK_GRID (grid), new_card (formats->pdata[i]), i % COLUMNS, i / COLUMNS, 1, 1);

  heading = new_heading (title);
  gtk_widget_set_margin_top (heading, 4);
  gtk_box_append (box, heading);
  gtk_box_append (box, grid);
}

GtkWidget *
anim_format_list_new (gboolean has_volumes)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_widget_add_css_class (box, "formats");
  add_category (GTK_BOX (box), ANIM_CATEGORY_ENGINE, _ ("Game Engines"), has_volumes);
  add_category (GTK_BOX (box), ANIM_CATEGORY_PICTURE, _ ("Pictures to Share"), has_volumes);
  add_category (GTK_BOX (box), ANIM_CATEGORY_DATA, _ ("Data for Other Tools"), has_volumes);
  return box;
}
