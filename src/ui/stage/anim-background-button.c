#include "ui/stage/anim-background-button.h"

#include <glib/gi18n.h>
#include <math.h>

#include "formats/anim-import.h"
#include "ui/anim-preferences.h"
#include "ui/dialogs/anim-chooser.h"
#include "ui/widgets/anim-note.h"
#include "ui/widgets/anim-popup.h"
#include "ui/widgets/anim-style.h"

#define FARTHEST 9999

struct _AnimBackgroundButton
{
  AnimPanel parent_instance;

  AnimBackground background;
  char *path;      /* of the backdrop, even one that could not be read; or NULL */
  GError *failure; /* why not */
  GCancellable *reading;
  gboolean placing;
  int kept_x, kept_y; /* where the backdrop was before the drag */

  GtkMenuButton *button;
  GtkBuilder *form; /* NULL until it is first shown */
  gboolean showing;
};

G_DEFINE_FINAL_TYPE (AnimBackgroundButton, anim_background_button, ANIM_TYPE_PANEL)

static guint changed_signal;

typedef struct
{
  AnimImport *import;
  GCancellable *cancellable;
  gboolean chosen; /* just now, rather than in an earlier run */
} Reading;

const AnimBackground *
anim_background_button_get (AnimBackgroundButton *self)
{
  return &self->background;
}

static gpointer
get_part (AnimBackgroundButton *self, const char *id)
{
  return gtk_builder_get_object (self->form, id);
}

static GdkRGBA
get_color (AnimBackgroundButton *self)
{
  AnimColor color = self->background.color;

  return (GdkRGBA){ (float) color.red, (float) color.green, (float) color.blue, 1 };
}

static void
show_form (AnimBackgroundButton *self)
{
  g_autofree char *name = self->path != NULL ? g_filename_display_basename (self->path) : NULL;
  GdkRGBA color = get_color (self);

  if (self->form == NULL)
    return;

  self->showing = TRUE;
  gtk_check_button_set_active (get_part (self, self->background.plain ? "plain" : "checker"), TRUE);
  gtk_color_chooser_set_rgba (get_part (self, "color"), &color);
  gtk_label_set_text (get_part (self, "name"), name != NULL ? name : _ ("Choose a Picture…"));
  gtk_widget_set_visible (get_part (self, "remove"), name != NULL);
  gtk_widget_set_visible (get_part (self, "place"), self->background.backdrop != NULL);
  gtk_spin_button_set_value (get_part (self, "x"), self->background.x);
  gtk_spin_button_set_value (get_part (self, "y"), self->background.y);
  anim_note_show_error (get_part (self, "failure"), self->failure);
  self->showing = FALSE;
}

static void
announce (AnimBackgroundButton *self)
{
  show_form (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
move_backdrop (AnimBackgroundButton *self, int x, int y)
{
  self->background.x = CLAMP (x, -FARTHEST, FARTHEST);
  self->background.y = CLAMP (y, -FARTHEST, FARTHEST);
}

static void
remember_backdrop (AnimBackgroundButton *self)
{
  g_settings_set (anim_preferences_get (), "backdrop", "(^ayii)",
                  self->path != NULL ? self->path : "", self->background.x, self->background.y);
  announce (self);
}

/* Each of the arguments may be NULL. */
static void
set_backdrop (AnimBackgroundButton *self, const char *path, AnimArt *art, const GError *failure)
{
  g_clear_pointer (&self->path, g_free);
  g_clear_pointer (&self->background.backdrop, anim_art_unref);
  g_clear_error (&self->failure);
  self->path = g_strdup (path);
  self->background.backdrop = art != NULL ? anim_art_ref (art) : NULL;
  self->failure = failure != NULL ? g_error_copy (failure) : NULL;
}

static gboolean
read_picture (gpointer data, GCancellable *cancellable, GError **error)
{
  AnimImport *import = ((Reading *) data)->import;
  AnimJob job = anim_jobs_get_current ();

  if (!anim_import_read (import, &job, error) || !anim_art_verify (import->art, error))
    return FALSE;

  /* Or the first painting would convert its pixels. */
  anim_frame_surface (import->art, 0);
  return TRUE;
}

/* A picture that can't be read leaves the one before it. One from an earlier run is kept in mind,
 * since its disk may come back. */
static void
picture_read (gpointer owner, gpointer data, const GError *error)
{
  AnimBackgroundButton *self = owner;
  const Reading *reading = data;
  g_autofree char *name = g_filename_display_basename (reading->import->path);
  g_autofree char *heading = g_strdup_printf (_ ("Can’t Show “%s” as the Backdrop"), name);

  if (g_cancellable_is_cancelled (reading->cancellable))
    return;
  if (error != NULL && reading->chosen)
    {
      anim_session_fail (anim_panel_get_session (self), heading, error);
      return;
    }

  set_backdrop (self, reading->import->path, error == NULL ? reading->import->art : NULL, error);
  if (error != NULL)
    anim_session_tell (anim_panel_get_session (self), heading, NULL, NULL);
  if (reading->chosen)
    {
      move_backdrop (self, 0, 0);
      remember_backdrop (self);
    }
  else
    announce (self);
}

static void
free_reading (gpointer data)
{
  Reading *reading = data;

  anim_import_free (reading->import);
  g_object_unref (reading->cancellable);
  g_free (reading);
}

static void
stop_reading (AnimBackgroundButton *self)
{
  g_cancellable_cancel (self->reading);
  g_clear_object (&self->reading);
}

static void
start_reading (AnimBackgroundButton *self, const char *path, gboolean chosen)
{
  static const AnimJobFuncs funcs = { read_picture, picture_read, free_reading };
  Reading reading = { anim_import_new (path, NULL), g_cancellable_new (), chosen };

  stop_reading (self);
  self->reading = g_object_ref (reading.cancellable);
  anim_jobs_start (anim_session_get_jobs (anim_panel_get_session (self)),
                   chosen ? _ ("Reading the Backdrop…") : NULL, &funcs, self,
                   g_memdup2 (&reading, sizeof reading), self->reading);
}

static void
read_activated (GtkWidget *widget, const char *action, GVariant *path)
{
  start_reading (ANIM_BACKGROUND_BUTTON (widget), g_variant_get_string (path, NULL), TRUE);
}

static void
picture_chosen (gpointer self, const char *const *paths)
{
  start_reading (self, paths[0], TRUE);
}

static void
choose_clicked (AnimBackgroundButton *self)
{
  gtk_menu_button_popdown (self->button);
  anim_chooser_run (&(AnimChooser){ _ ("Choose a Backdrop"), GTK_FILE_CHOOSER_ACTION_OPEN,
                                    ANIM_CHOOSE_ART, .beside = self->path },
                    self, picture_chosen);
}

static void
remove_clicked (AnimBackgroundButton *self)
{
  gtk_widget_grab_focus (get_part (self, "choose"));
  stop_reading (self);
  set_backdrop (self, NULL, NULL, NULL);
  remember_backdrop (self);
}

static void
place_typed (AnimBackgroundButton *self)
{
  if (self->showing)
    return;

  move_backdrop (self, gtk_spin_button_get_value_as_int (get_part (self, "x")),
                 gtk_spin_button_get_value_as_int (get_part (self, "y")));
  remember_backdrop (self);
}

static void
drag_clicked (AnimBackgroundButton *self)
{
  gtk_menu_button_popdown (self->button);
  self->placing = TRUE;
  self->kept_x = self->background.x;
  self->kept_y = self->background.y;
}

gboolean
anim_background_button_is_placing (AnimBackgroundButton *self)
{
  return self->placing;
}

gboolean
anim_background_button_stop_placing (AnimBackgroundButton *self)
{
  gboolean was_placing = self->placing;

  self->placing = FALSE;
  return was_placing;
}

void
anim_background_button_drag (AnimBackgroundButton *self, double dx, double dy)
{
  move_backdrop (self, self->kept_x + (int) lround (dx), self->kept_y + (int) lround (dy));
  announce (self);
}

void
anim_background_button_drop (AnimBackgroundButton *self, gboolean keep)
{
  if (!keep)
    move_backdrop (self, self->kept_x, self->kept_y);
  remember_backdrop (self);
}

static void
plain_toggled (AnimBackgroundButton *self, GtkCheckButton *plain)
{
  if (self->showing)
    return;

  self->background.plain = gtk_check_button_get_active (plain);
  g_settings_set_boolean (anim_preferences_get (), "plain-background", self->background.plain);
  g_signal_emit (self, changed_signal, 0);
}

static void
color_chosen (AnimBackgroundButton *self, GtkColorChooser *chooser)
{
  g_autofree char *text = NULL;
  GdkRGBA color;

  gtk_color_chooser_get_rgba (chooser, &color);
  text = gdk_rgba_to_string (&color);
  self->background.color = (AnimColor){ color.red, color.green, color.blue };
  g_settings_set_string (anim_preferences_get (), "background-color", text);
  gtk_check_button_set_active (get_part (self, "plain"), TRUE);
  announce (self);
}

static void
open_form (AnimBackgroundButton *self)
{
  self->placing = FALSE;
  if (self->form != NULL)
    return;

  self->form =
      gtk_builder_new_from_resource ("/com/example/AnimEditor/stage/anim-background-form.ui");
  gtk_spin_button_set_range (get_part (self, "x"), -FARTHEST, FARTHEST);
  gtk_spin_button_set_range (get_part (self, "y"), -FARTHEST, FARTHEST);
  show_form (self);
  anim_panel_connect (self, get_part (self, "plain"), "toggled", G_CALLBACK (plain_toggled));
  anim_panel_connect (self, get_part (self, "color"), "color-set", G_CALLBACK (color_chosen));
  anim_panel_connect (self, get_part (self, "choose"), "clicked", G_CALLBACK (choose_clicked));
  anim_panel_connect (self, get_part (self, "remove"), "clicked", G_CALLBACK (remove_clicked));
  anim_panel_connect (self, get_part (self, "x"), "value-changed", G_CALLBACK (place_typed));
  anim_panel_connect (self, get_part (self, "y"), "value-changed", G_CALLBACK (place_typed));
  anim_panel_connect (self, get_part (self, "drag"), "clicked", G_CALLBACK (drag_clicked));
  gtk_menu_button_set_popover (self->button, get_part (self, "popover"));
}

/* A window that never shows its stage reads no backdrop. */
static void
first_mapped (AnimBackgroundButton *self)
{
  g_autofree char *path = NULL;
  int x, y;

  g_signal_handlers_disconnect_by_func (self, first_mapped, NULL);
  g_settings_get (anim_preferences_get (), "backdrop", "(^ayii)", &path, &x, &y);
  move_backdrop (self, x, y);
  if (*path != '\0')
    start_reading (self, path, FALSE);
}

static void
anim_background_button_dispose (GObject *object)
{
  AnimBackgroundButton *self = ANIM_BACKGROUND_BUTTON (object);

  G_OBJECT_CLASS (anim_background_button_parent_class)->dispose (object);

  stop_reading (self);
  set_backdrop (self, NULL, NULL, NULL);
  g_clear_object (&self->form);
}

static void
anim_background_button_class_init (AnimBackgroundButtonClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = anim_background_button_dispose;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "background.read", "s",
                                   read_activated);
  changed_signal = g_signal_new ("changed", ANIM_TYPE_BACKGROUND_BUTTON, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
anim_background_button_init (AnimBackgroundButton *self)
{
  g_autofree char *text = g_settings_get_string (anim_preferences_get (), "background-color");
  GdkRGBA color = { 0 };

  gdk_rgba_parse (&color, text);
  self->background.color = (AnimColor){ color.red, color.green, color.blue };
  self->background.plain = g_settings_get_boolean (anim_preferences_get (), "plain-background");

  self->button = g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "anim-background-symbolic",
                               "has-frame", FALSE, NULL);
  anim_style_name (self->button, _ ("Background"));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->button));
  anim_popup_fill_with (self, G_CALLBACK (open_form));
  g_signal_connect (self, "map", G_CALLBACK (first_mapped), NULL);
}
