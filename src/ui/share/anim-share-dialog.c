#include "ui/share/anim-share-dialog.h"

#include <glib/gi18n.h>
#include <math.h>

#include "model/share/anim-sharing.h"
#include "ui/dialogs/anim-chooser.h"
#include "ui/share/anim-share-delivery.h"
#include "ui/widgets/anim-drawing.h"
#include "ui/widgets/anim-note.h"
#include "ui/widgets/anim-ticker.h"

/* The size from which some chats refuse a file. */
#define LARGE_FILE (10 * 1000 * 1000)
#define PROGRESS_STEPS 1000

typedef struct
{
  AnimShot *shot;
  AnimShareOptions options;
  GCancellable *cancellable;
  int progress; /* atomic */
  AnimShare *share;
} Making;

struct _AnimShareDialog
{
  AdwWindow parent_instance;

  AnimSession *session;
  AnimShot *shot;
  int zoom; /* that the user chose, or 0 */
  gboolean showing;

  Making *making;   /* the latest job's, until it is done. Meanwhile only jobs paint the shot */
  AnimShare *share; /* NULL while it is being made, and if that failed */
  gboolean wanted;  /* the user is waiting for it */
  char *path;       /* where to, or NULL for the clipboard */

  AnimTicker ticker;
  AnimTime elapsed;
  const AnimShareFrame *frame;
  AnimRender *render;

  AdwBin *preview;
  AdwComboRow *format;
  GtkSpinButton *scale;
  GtkSwitch *marks, *intro;
  GtkWidget *marks_row, *intro_row, *copy;
  GtkProgressBar *progress;
  GtkLabel *facts;
  AnimNote *note;
};

G_DEFINE_FINAL_TYPE (AnimShareDialog, anim_share_dialog, ADW_TYPE_WINDOW)

static void
paint (gpointer owner, cairo_t *cr, const AnimTheme *theme, int width, int height)
{
  AnimShareDialog *self = owner;
  double across, down, scale;

  if (self->render == NULL)
    return;

  across = cairo_image_surface_get_width (self->render);
  down = cairo_image_surface_get_height (self->render);
  scale = fmin (fmin (width / across, height / down), 1);
  cairo_translate (cr, round ((width - across * scale) / 2), round ((height - down * scale) / 2));
  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, self->render, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr),
                            scale < 1 ? CAIRO_FILTER_BILINEAR : CAIRO_FILTER_NEAREST);
  cairo_paint (cr);
}

static char *
describe (gpointer owner)
{
  return g_strdup (gtk_label_get_text (ANIM_SHARE_DIALOG (owner)->facts));
}

static void
tick (GtkWidget *widget, gint64 elapsed)
{
  AnimShareDialog *self = ANIM_SHARE_DIALOG (widget);
  const AnimShareFrame *frame;

  if (self->making != NULL)
    gtk_progress_bar_set_fraction (
        self->progress, (double) g_atomic_int_get (&self->making->progress) / PROGRESS_STEPS);
  if (self->share == NULL)
    return;

  self->elapsed += elapsed * ANIM_MILLISECOND / 1000;
  if ((frame = anim_share_find_frame (self->share, self->elapsed)) == self->frame)
    return;

  self->frame = frame;
  cairo_surface_destroy (self->render);
  self->render = anim_shot_render (self->shot, &self->share->area.view, frame->time);
  gtk_widget_queue_draw (adw_bin_get_child (self->preview));
}

static char *
make_name (AnimShareDialog *self)
{
  g_autofree char *stem = anim_sharing_name (self->shot);

  return g_strconcat (stem, ".",
                      anim_share_formats[adw_combo_row_get_selected (self->format)].suffix, NULL);
}

static void
deliver_if_ready (AnimShareDialog *self)
{
  g_autofree char *name = NULL;

  if (!self->wanted || self->share == NULL)
    return;

  name = make_name (self);
  if (self->path != NULL)
    anim_share_save (self->session, self->share, self->path);
  else
    anim_share_copy (self->session, self->share, name,
                     gtk_widget_get_clipboard (GTK_WIDGET (self)));
  gtk_window_close (GTK_WINDOW (self));
}

static void
want (AnimShareDialog *self, const char *path)
{
  g_free (self->path);
  self->path = g_strdup (path);
  self->wanted = TRUE;
  deliver_if_ready (self);
}

/* The one thing that matters most, of those in which the picture falls short; or NULL. */
static char *
find_shortfall (const AnimShare *share)
{
  if (share->span.cut)
    return g_strdup_printf (_ ("Only the first %d seconds are shown."), ANIM_SHARE_MOST_SECONDS);
  if (share->area.cropped)
    return g_strdup_printf (_ ("It is cropped to %d pixels a side."), ANIM_SHARE_MOST_SIDE);
  if (g_bytes_get_size (share->file) > LARGE_FILE)
    return g_strdup (_ ("Some chats refuse a file this large."));
  if (share->span.jumps)
    return g_strdup (_ ("Its parts don’t repeat in step, so it jumps as it starts over."));
  if (share->lost_colors)
    return g_strdup (_ ("It has more colours than a GIF can hold. WebP keeps them all."));
  return NULL;
}

static void
show_share (AnimShareDialog *self)
{
  const AnimShare *share = self->share;
  g_autofree char *size = g_format_size (g_bytes_get_size (share->file));
  g_autofree char *shortfall = find_shortfall (share);
  g_autofree char *facts = g_strdup_printf (
      /* Translators: a picture's width and height, its length in seconds, and its file's size. */
      _ ("%d×%d · %.1f s · %s"), share->area.view.area.width, share->area.view.area.height,
      (double) (share->steps * ANIM_SHARE_STEP) / ANIM_SECOND, size);

  gtk_label_set_text (self->facts, facts);
  anim_note_show (self->note, shortfall, "dim-label");
  gtk_widget_set_visible (self->intro_row, share->span.has_intro);

  self->showing = TRUE;
  gtk_spin_button_set_range (self->scale, 1, share->area.most_zoom);
  gtk_spin_button_set_value (self->scale, share->area.view.zoom);
  self->showing = FALSE;
}

static void
note_progress (double fraction, gpointer data)
{
  g_atomic_int_set (&((Making *) data)->progress, (int) (fraction * PROGRESS_STEPS));
}

static gboolean
make (gpointer data, GCancellable *cancellable, GError **error)
{
  Making *making = data;

  making->share = anim_share_new (making->shot, &making->options,
                                  &(AnimJob){ cancellable, note_progress, making }, error);
  return making->share != NULL;
}

static void
allow_sharing (AnimShareDialog *self, gboolean allowed)
{
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "share.copy", allowed);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "share.save", allowed);
}

static void
made (gpointer owner, gpointer data, const GError *error)
{
  AnimShareDialog *self = owner;
  Making *making = data;

  if (making != self->making)
    return;

  self->making = NULL;
  self->share = g_steal_pointer (&making->share);
  self->elapsed = 0;
  gtk_widget_set_visible (GTK_WIDGET (self->progress), FALSE);
  allow_sharing (self, error == NULL);
  if (error == NULL)
    show_share (self);
  else
    {
      gtk_label_set_text (self->facts, "");
      anim_note_show (self->note, error->message, "error");
    }
  deliver_if_ready (self);
}

static void
free_making (gpointer data)
{
  Making *making = data;

  g_clear_pointer (&making->share, anim_share_free);
  g_object_unref (making->cancellable);
  anim_shot_unref (making->shot);
  g_free (making);
}

static void
forget_share (AnimShareDialog *self)
{
  if (self->making != NULL)
    g_cancellable_cancel (self->making->cancellable);
  self->making = NULL;
  self->frame = NULL;
  g_clear_pointer (&self->share, anim_share_free);
}

static void
start_making (AnimShareDialog *self)
{
  static const AnimJobFuncs funcs = { make, made, free_making, "share" };

  if (self->session == NULL)
    return;

  /* What the user was waiting for had other choices, and its path may have another suffix. */
  self->wanted = FALSE;
  forget_share (self);
  self->making = g_new (Making, 1);
  *self->making = (Making){
    anim_shot_ref (self->shot),
    { &anim_share_formats[adw_combo_row_get_selected (self->format)], self->zoom,
      gtk_switch_get_active (self->marks), gtk_switch_get_active (self->intro) },
    g_cancellable_new (),
  };
  gtk_label_set_text (self->facts, _ ("Making the picture…"));
  gtk_widget_set_visible (GTK_WIDGET (self->progress), TRUE);
  anim_note_show (self->note, NULL, "dim-label");
  allow_sharing (self, TRUE);
  anim_jobs_start (anim_session_get_jobs (self->session), NULL, &funcs, self, self->making,
                   self->making->cancellable);
}

static void
scale_changed (AnimShareDialog *self)
{
  if (self->showing)
    return;

  self->zoom = gtk_spin_button_get_value_as_int (self->scale);
  start_making (self);
}

static void
copy (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_spin_button_update (ANIM_SHARE_DIALOG (widget)->scale);
  want (ANIM_SHARE_DIALOG (widget), NULL);
}

static void
save_to (GtkWidget *widget, const char *action, GVariant *path)
{
  want (ANIM_SHARE_DIALOG (widget), g_variant_get_string (path, NULL));
}

static void
chosen (gpointer self, const char *const *paths)
{
  want (self, paths[0]);
}

static void
save (GtkWidget *widget, const char *action, GVariant *parameter)
{
  AnimShareDialog *self = ANIM_SHARE_DIALOG (widget);
  g_autofree char *name = make_name (self);
  g_autofree char *pattern = g_strconcat ("*", strrchr (name, '.'), NULL);

  gtk_spin_button_update (self->scale);
  anim_chooser_run (
      &(AnimChooser){ _ ("Save the Picture"), GTK_FILE_CHOOSER_ACTION_SAVE, 0, pattern,
                      anim_project_get_path (anim_session_get_project (self->session)), name },
      self, chosen);
}

void
anim_share_dialog_present (GtkWindow *parent, AnimSession *session, AnimShot *shot)
{
  AnimShareDialog *self = g_object_new (ANIM_TYPE_SHARE_DIALOG, "transient-for", parent, NULL);

  self->session = g_object_ref (session);
  self->shot = shot;
  gtk_widget_set_visible (self->marks_row, anim_shot_has_marks (shot));
  start_making (self);
  anim_ticker_set_running (&self->ticker, GTK_WIDGET (self), TRUE);
  gtk_widget_grab_focus (self->copy);
  gtk_window_present (GTK_WINDOW (self));
}

/* A chooser or a job may keep it alive for a while after it is closed. */
static void
anim_share_dialog_unrealize (GtkWidget *widget)
{
  AnimShareDialog *self = ANIM_SHARE_DIALOG (widget);

  anim_ticker_set_running (&self->ticker, widget, FALSE);
  forget_share (self);
  g_clear_object (&self->session);

  GTK_WIDGET_CLASS (anim_share_dialog_parent_class)->unrealize (widget);
}

static void
anim_share_dialog_finalize (GObject *object)
{
  AnimShareDialog *self = ANIM_SHARE_DIALOG (object);

  cairo_surface_destroy (self->render);
  g_clear_pointer (&self->shot, anim_shot_unref);
  g_free (self->path);

  G_OBJECT_CLASS (anim_share_dialog_parent_class)->finalize (object);
}

static void
anim_share_dialog_class_init (AnimShareDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = anim_share_dialog_finalize;
  widget_class->unrealize = anim_share_dialog_unrealize;

  g_type_ensure (ANIM_TYPE_NOTE);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/com/example/AnimEditor/share/anim-share-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, AnimShareDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, AnimShareDialog, format);
  gtk_widget_class_bind_template_child (widget_class, AnimShareDialog, scale);
  gtk_widget_class_bind_template_child (widget_class, AnimShareDialog, marks);
  gtk_widget_class_bind_template_child (widget_class, AnimShareDialog, marks_row);
  gtk_widget_class_bind_template_child (widget_class, AnimShareDialog, intro);
  gtk_widget_class_bind_template_child (widget_class, AnimShareDialog, intro_row);
  gtk_widget_class_bind_template_child (widget_class, AnimShareDialog, copy);
  gtk_widget_class_bind_template_child (widget_class, AnimShareDialog, progress);
  gtk_widget_class_bind_template_child (widget_class, AnimShareDialog, facts);
  gtk_widget_class_bind_template_child (widget_class, AnimShareDialog, note);
  gtk_widget_class_bind_template_callback (widget_class, start_making);
  gtk_widget_class_bind_template_callback (widget_class, scale_changed);

  gtk_widget_class_install_action (widget_class, "share.copy", NULL, copy);
  gtk_widget_class_install_action (widget_class, "share.save", NULL, save);
  gtk_widget_class_install_action (widget_class, "share.save-to", "s", save_to);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_c, GDK_CONTROL_MASK, "share.copy",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_s, GDK_CONTROL_MASK, "share.save",
                                       NULL);
}

static void
anim_share_dialog_init (AnimShareDialog *self)
{
  static const AnimDrawingFuncs funcs = { paint, .describe = describe };
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);
  GtkWidget *drawing = anim_drawing_new (_ ("Preview"), &funcs, self);

  gtk_widget_init_template (GTK_WIDGET (self));
  self->ticker.func = tick;
  gtk_widget_set_size_request (drawing, ANIM_SHARE_WIDTH, ANIM_SHARE_HEIGHT);
  adw_bin_set_child (self->preview, drawing);
  for (const AnimShareFormat *format = anim_share_formats; format->title != NULL; format++)
    gtk_string_list_append (titles, format->title);
  adw_combo_row_set_model (self->format, G_LIST_MODEL (titles));
}
