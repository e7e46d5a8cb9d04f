#include "ui/export/anim-export-view.h"

#include <glib/gi18n.h>
#include <math.h>

#include "formats/export/anim-atlas.h"
#include "io/anim-path.h"
#include "ui/export/anim-export-files.h"
#include "ui/widgets/anim-canvas.h"
#include "ui/widgets/anim-ticker.h"

/* A picture that ends rests for this long, and starts again. */
#define REST ANIM_SECOND

struct _AnimExportView
{
  AdwBin parent_instance;

  AnimExportPreview *preview; /* NULL once disposed */
  GPtrArray *pictures;        /* of the outlook's AnimBlob, as in the chooser */
  char *wanted;               /* the stem of the one to stay on */
  gboolean showing;
  AnimCanvas *canvas;
  AnimTicker ticker;
  AnimTime time;
  int frame;

  GtkStack *pages;
  GtkBox *bar;
  GtkWidget *waiting_page, *files_page, *failure_page, *spinner, *switcher;
  GtkDropDown *chooser;
  GtkStringList *names;
  GtkLabel *caption, *failure;
  GtkToggleButton *show_files;
  GtkListView *files;
};

G_DEFINE_FINAL_TYPE (AnimExportView, anim_export_view, ADW_TYPE_BIN)

static const AnimPlaythrough *
get_picture (AnimExportView *self)
{
  return self->preview != NULL ? anim_export_preview_get_picture (self->preview) : NULL;
}

static const AnimExport *
get_export (AnimExportView *self)
{
  const AnimOutlook *outlook = anim_export_preview_get_outlook (self->preview);

  return outlook != NULL ? outlook->export : NULL;
}

static const AnimBlob *
get_chosen (AnimExportView *self)
{
  guint position = gtk_drop_down_get_selected (self->chooser);

  return position < self->pictures->len ? self->pictures->pdata[position] : NULL;
}

/* Leaving pixels out would make a reduced page look broken. */
static void
paint_smoothly (cairo_t *cr, const AnimArt *art)
{
  const AnimFrame *frame = anim_art_get_frame (art, 0);

  if (frame->area.width == 0)
    return;

  cairo_set_source_surface (cr, anim_frame_surface (art, 0), frame->x, frame->y);
  cairo_paint (cr);
}

static void
paint (gpointer owner, cairo_t *cr, const AnimTheme *theme, int width, int height)
{
  AnimExportView *self = owner;
  const AnimArt *art = get_picture (self) != NULL ? get_picture (self)->first->art : NULL;
  AnimCamera camera = anim_canvas_get_camera (self->canvas);

  if (art == NULL)
    return;

  cairo_save (cr);
  cairo_rectangle (cr, camera.origin_x, camera.origin_y,
                   round (anim_art_get_width (art) * camera.zoom),
                   round (anim_art_get_height (art) * camera.zoom));
  anim_paint_set_color (cr, theme->foreground, theme->high_contrast ? 0.8 : 0.25);
  cairo_stroke_preserve (cr);
  cairo_clip (cr);
  anim_paint_checker (cr, theme);
  cairo_restore (cr);

  cairo_translate (cr, camera.origin_x, camera.origin_y);
  cairo_scale (cr, camera.zoom, camera.zoom);
  if (camera.zoom < 1 && anim_art_get_n_frames (art) == 1)
    paint_smoothly (cr, art);
  else
    anim_paint_frame (cr, art, self->frame, ANIM_FLIP_NONE, 1);
}

static void
play (GtkWidget *widget, gint64 elapsed)
{
  AnimExportView *self = ANIM_EXPORT_VIEW (widget);
  int frame;

  self->time = (self->time + elapsed * ANIM_MILLISECOND / 1000) % (get_picture (self)->end + REST);
  frame = anim_playthrough_seek (get_picture (self), self->time, 0).sample.frame;
  if (frame != self->frame)
    anim_canvas_redraw (self->canvas);
  self->frame = frame;
}

static const AnimAtlasPage *
find_page (const AnimExport *export, const AnimBlob *file)
{
  for (guint i = 0; i < export->atlases->len; i++)
    for (guint j = 0; j < ((const AnimAtlas *) export->atlases->pdata[i])->pages->len; j++)
      if (g_str_has_suffix (file->name,
                            anim_atlas_get_page (export->atlases->pdata[i], (int) j)->name))
        return anim_atlas_get_page (export->atlases->pdata[i], (int) j);
  return NULL;
}

static char *
describe_picture (AnimExportView *self, const AnimBlob *file)
{
  const AnimAtlasPage *page = find_page (get_export (self), file);
  const AnimArt *art = get_picture (self) != NULL ? get_picture (self)->first->art : NULL;
  g_autofree char *size = g_format_size (g_bytes_get_size (file->bytes));

  if (page != NULL)
    /* Translators: an atlas page, such as “256×128 · 87% full · 12 kB”. */
    return g_strdup_printf (_ ("%d×%d · %d%% full · %s"), page->width, page->height,
                            (int) (page->used * 100 / ((gint64) page->width * page->height)), size);
  if (art != NULL)
    return g_strdup_printf ("%d×%d · %s", anim_art_get_width (art), anim_art_get_height (art),
                            size);
  return g_steal_pointer (&size);
}

static void
show_page (AnimExportView *self)
{
  const AnimOutlook *outlook = anim_export_preview_get_outlook (self->preview);
  const AnimBlob *file = gtk_toggle_button_get_active (self->show_files) ? NULL : get_chosen (self);
  g_autofree char *caption = NULL;
  GtkWidget *page = self->waiting_page;

  if (outlook != NULL && outlook->export == NULL)
    page = self->failure_page;
  else if (outlook != NULL)
    {
      page = file != NULL ? GTK_WIDGET (self->canvas) : self->files_page;
      caption = file != NULL ? describe_picture (self, file) : anim_export_files_describe (outlook);
    }
  gtk_stack_set_visible_child (self->pages, page);
  gtk_label_set_text (self->caption, caption != NULL ? caption : "");
  gtk_widget_set_visible (GTK_WIDGET (self->chooser), file != NULL && self->pictures->len > 1);
  gtk_widget_set_visible (self->switcher, self->pictures->len > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->bar), caption != NULL);
}

static void
picture_changed (AnimExportView *self)
{
  const AnimArt *art = get_picture (self) != NULL ? get_picture (self)->first->art : NULL;

  self->frame = 0;
  self->time = 0;
  anim_ticker_set_running (&self->ticker, GTK_WIDGET (self),
                           art != NULL && anim_art_get_n_frames (art) > 1);
  if (art != NULL)
    anim_canvas_set_bounds (
        self->canvas, (AnimRect){ 0, 0, anim_art_get_width (art), anim_art_get_height (art) });
  anim_canvas_fit (self->canvas);
  show_page (self);
}

static void
picture_picked (AnimExportView *self)
{
  if (self->showing || self->preview == NULL || get_chosen (self) == NULL)
    return;

  g_free (self->wanted);
  self->wanted = anim_path_get_stem (get_chosen (self)->name);
  anim_export_preview_show_file (self->preview, get_chosen (self));
  show_page (self);
}

static void
list_pictures (AnimExportView *self, const AnimExport *export)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  guint position = 0;

  g_ptr_array_set_size (self->pictures, 0);
  for (guint i = 0; export != NULL && i < export->files->len; i++)
    {
      AnimBlob *file = export->files->pdata[i];
      g_autofree char *stem = anim_path_get_stem (file->name);

      if (export->format->category != ANIM_CATEGORY_PICTURE &&
          !g_str_has_suffix (file->name, ".png"))
        continue;
      position = position == 0 && g_strcmp0 (stem, self->wanted) == 0 ? names->len : position;
      g_ptr_array_add (self->pictures, file);
      g_ptr_array_add (names, file->name);
    }

  self->showing = TRUE;
  gtk_string_list_splice (self->names, 0, g_list_model_get_n_items (G_LIST_MODEL (self->names)),
                          (const char *const *) names->pdata);
  gtk_drop_down_set_selected (self->chooser, position);
  self->showing = FALSE;
}

static void
outlook_changed (AnimExportView *self)
{
  const AnimOutlook *outlook = anim_export_preview_get_outlook (self->preview);
  g_autofree char *failure =
      g_utf8_make_valid (outlook != NULL && outlook->failure != NULL ? outlook->failure : "", -1);

  gtk_widget_set_visible (self->spinner, anim_export_preview_is_busy (self->preview));
  if (outlook != NULL && anim_export_preview_is_busy (self->preview))
    return;

  list_pictures (self, get_export (self));
  gtk_label_set_text (self->failure, failure);
  anim_export_preview_show_file (self->preview, get_chosen (self));
  show_page (self);
}

GtkWidget *
anim_export_view_new (AnimExportPreview *preview, const char *animation)
{
  static const AnimDrawingFuncs funcs = { .paint = paint };
  AnimExportView *self = g_object_new (ANIM_TYPE_EXPORT_VIEW, NULL);

  self->preview = g_object_ref (preview);
  self->wanted = g_strdup (animation);
  self->canvas = anim_canvas_new (_ ("Preview"), &funcs, self);
  gtk_stack_add_child (self->pages, GTK_WIDGET (self->canvas));

  anim_export_files_bind (self->files, preview);
  g_signal_connect_swapped (preview, "changed", G_CALLBACK (outlook_changed), self);
  g_signal_connect_swapped (preview, "picture-changed", G_CALLBACK (picture_changed), self);
  return GTK_WIDGET (self);
}

static void
anim_export_view_dispose (GObject *object)
{
  AnimExportView *self = ANIM_EXPORT_VIEW (object);

  anim_ticker_set_running (&self->ticker, GTK_WIDGET (self), FALSE);
  if (self->preview != NULL)
    g_signal_handlers_disconnect_by_data (self->preview, self);
  g_clear_object (&self->preview);
  g_clear_pointer (&self->pictures, g_ptr_array_unref);
  g_clear_pointer (&self->wanted, g_free);

  G_OBJECT_CLASS (anim_export_view_parent_class)->dispose (object);
}

static void
anim_export_view_class_init (AnimExportViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = anim_export_view_dispose;

  gtk_widget_class_set_template_from_resource (
      widget_class, "/com/example/AnimEditor/export/anim-export-view.ui");
  gtk_widget_class_bind_template_child (widget_class, AnimExportView, pages);
  gtk_widget_class_bind_template_child (widget_class, AnimExportView, waiting_page);
  gtk_widget_class_bind_template_child (widget_class, AnimExportView, files_page);
  gtk_widget_class_bind_template_child (widget_class, AnimExportView, failure_page);
  gtk_widget_class_bind_template_child (widget_class, AnimExportView, files);
  gtk_widget_class_bind_template_child (widget_class, AnimExportView, failure);
  gtk_widget_class_bind_template_child (widget_class, AnimExportView, spinner);
  gtk_widget_class_bind_template_child (widget_class, AnimExportView, switcher);
  gtk_widget_class_bind_template_child (widget_class, AnimExportView, bar);
  gtk_widget_class_bind_template_child (widget_class, AnimExportView, chooser);
  gtk_widget_class_bind_template_child (widget_class, AnimExportView, names);
  gtk_widget_class_bind_template_child (widget_class, AnimExportView, caption);
  gtk_widget_class_bind_template_child (widget_class, AnimExportView, show_files);
  gtk_widget_class_bind_template_callback (widget_class, picture_picked);
  gtk_widget_class_bind_template_callback (widget_class, show_page);
}

static void
anim_export_view_init (AnimExportView *self)
{
  self->ticker.func = play;
  self->pictures = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}
