#include "ui/help/anim-help-page.h"

#include <glib/gi18n.h>

#include "ui/help/anim-markdown.h"
#include "ui/widgets/anim-style.h"

/* A table's column is as wide as its longest cell, up to this many characters. */
#define WIDEST_CELL 44
#define NARROWEST_WRAPPED_CELL 16

/* A table with more columns scrolls sideways, rather than making the page wider. */
#define MOST_WRAPPED_COLUMNS 4

static gboolean
link_activated (GtkWidget *label, const char *address)
{
  return gtk_widget_activate_action (label, "help.follow", "s", address);
}

static GtkWidget *
make_label (const char *markup, const char *style)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "use-markup", TRUE, "label", markup, "xalign", 0.0F, "yalign",
                    0.0F, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);

  gtk_widget_add_css_class (label, style);
  g_signal_connect (label, "activate-link", G_CALLBACK (link_activated), NULL);
  return label;
}

static GtkWidget *
make_scroller (GtkWidget *child)
{
  GtkWidget *scroller =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", child, "vscrollbar-policy", GTK_POLICY_NEVER,
                    "focusable", FALSE, "overflow", GTK_OVERFLOW_HIDDEN, NULL);

  gtk_widget_add_css_class (scroller, "card");
  return scroller;
}

static GtkWidget *
make_table (const AnimBlock *block)
{
  GtkWidget *grid = gtk_grid_new (), *scroller;
  gboolean wraps = block->columns <= MOST_WRAPPED_COLUMNS;

  for (guint i = 0; block->columns > 0 && i < block->cells->len; i++)
    {
      GtkWidget *cell =
          make_label (block->cells->pdata[i], i < block->columns ? "heading" : "body");
      int length = (int) g_utf8_strlen (gtk_label_get_text (GTK_LABEL (cell)), -1);

      g_object_set (cell, "width-chars", MIN (length, NARROWEST_WRAPPED_CELL), "max-width-chars",
                    WIDEST_CELL, "wrap", wraps && length > NARROWEST_WRAPPED_CELL, "hexpand",
                    length > WIDEST_CELL, NULL);
      gtk_grid_attach (GTK_GRID (grid), cell, (int) (i % block->columns),
                       (int) (i / block->columns), 1, 1);
    }
  if (wraps)
    {
      gtk_widget_add_css_class (grid, "card");
      return grid;
    }

  scroller = make_scroller (grid);
  gtk_widget_set_focusable (scroller, TRUE);
  anim_style_name_quietly (scroller, _ ("Table"));
  return scroller;
}

static void
picture_loaded (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkPicture) picture = data;
  g_autoptr (GBytes) bytes = g_file_load_bytes_finish (G_FILE (file), result, NULL, NULL);
  g_autoptr (GdkTexture) texture = bytes != NULL ? gdk_texture_new_from_bytes (bytes, NULL) : NULL;

  gtk_picture_set_paintable (picture, GDK_PAINTABLE (texture));
}

static GtkWidget *
make_picture (GFile *page, const AnimBlock *block)
{
  g_autoptr (GFile) folder = g_file_get_parent (page);
  g_autoptr (GFile) file = g_file_resolve_relative_path (folder, block->cells->pdata[1]);
  GtkWidget *picture = g_object_new (GTK_TYPE_PICTURE, "alternative-text", block->cells->pdata[0],
                                     "content-fit", GTK_CONTENT_FIT_SCALE_DOWN, NULL);

  g_file_load_bytes_async (file, NULL, picture_loaded, g_object_ref (picture));
  return picture;
}

static GtkWidget *
make_block (GFile *file, const AnimBlock *block)
{
  const char *first = block->cells->len > 0 ? block->cells->pdata[0] : "";
  GtkWidget *widget;

  switch (block->kind)
    {
    case ANIM_BLOCK_TITLE:
      return make_label (first, "title-1");
    case ANIM_BLOCK_HEADING:
      return make_label (first, "title-3");
    case ANIM_BLOCK_IMAGE:
      return make_picture (file, block);
    case ANIM_BLOCK_TABLE:
      return make_table (block);
    case ANIM_BLOCK_CODE:
      widget = make_label (first, "monospace");
      g_object_set (widget, "wrap", FALSE, "selectable", TRUE, NULL);
      return make_scroller (widget);
    case ANIM_BLOCK_ITEM:
      widget = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
      gtk_box_append (GTK_BOX (widget),
                      g_object_new (GTK_TYPE_LABEL, "label", first, "yalign", 0.0F, NULL));
      gtk_box_append (GTK_BOX (widget), make_label (block->cells->pdata[1], "body"));
      g_object_set (gtk_widget_get_last_child (widget), "hexpand", TRUE, "natural-wrap-mode",
                    GTK_NATURAL_WRAP_NONE, NULL);
      return widget;
    default:
      return make_label (first, "body");
    }
}

GtkWidget *
anim_help_page_new (GFile *file, const char *markdown)
{
  g_autoptr (GArray) blocks = anim_markdown_parse (markdown);
  GtkWidget *page = gtk_box_new (GTK_ORIENTATION_VERTICAL, 12);

  gtk_widget_add_css_class (page, "manual");
  for (guint i = 0; i < blocks->len; i++)
    gtk_box_append (GTK_BOX (page), make_block (file, &g_array_index (blocks, AnimBlock, i)));
  return page;
}
