#include "ui/volume/anim-bake-dialog.h"

#include <glib/gi18n.h>

#include "model/volume/anim-fills.h"
#include "ui/widgets/anim-style.h"

static const AnimRamp fire = { 3, { 0xfff6c8, 0xff7800, 0x63452c } };

struct _AnimBakeDialog
{
  AdwMessageDialog parent_instance;

  AnimSession *session;

  AdwComboRow *view; /* in the order of AnimBakeView */
  GtkSpinButton *scale, *fade;
  GtkSwitch *own_colors, *walls;
  GtkColorChooser *first, *middle, *last;
  GtkLabel *outcome;
};

G_DEFINE_FINAL_TYPE (AnimBakeDialog, anim_bake_dialog, ADW_TYPE_MESSAGE_DIALOG)

static GtkColorChooser *
get_chooser (AnimBakeDialog *self, int index)
{
  return (GtkColorChooser *[]){ self->first, self->middle, self->last }[index];
}

AnimBakeOptions
anim_bake_dialog_get_options (AnimBakeDialog *self)
{
  AnimBakeOptions options = { adw_combo_row_get_selected (self->view),
                              gtk_spin_button_get_value_as_int (self->scale),
                              gtk_spin_button_get_value_as_int (self->fade),
                              gtk_switch_get_active (self->walls) };

  options.ramp.count = gtk_switch_get_active (self->own_colors) ? fire.count : 0;
  for (int i = 0; i < options.ramp.count; i++)
    options.ramp.colors[i] = anim_style_get_rgb (get_chooser (self, i));
  return options;
}

static void
show_options (AnimBakeDialog *self, const AnimBakeOptions *options)
{
  adw_combo_row_set_selected (self->view, options->view);
  gtk_spin_button_set_value (self->scale, options->scale);
  gtk_spin_button_set_value (self->fade, options->fade);
  gtk_switch_set_active (self->walls, options->walls);
  gtk_switch_set_active (self->own_colors, options->ramp.count > 0);
  for (int i = 0; i < fire.count; i++)
    anim_style_set_rgb (get_chooser (self, i),
                        (options->ramp.count > 0 ? &options->ramp : &fire)->colors[i]);
}

static void
show_outcome (AnimBakeDialog *self)
{
  const AnimVoxelScene *scene =
      self->session != NULL ? anim_fills_get_scene (anim_session_get_fills (self->session)) : NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  AnimBakeOptions options;
  AnimBakeLayout layout;

  if (scene == NULL)
    return;

  options = anim_bake_dialog_get_options (self);
  if (anim_bake_lay_out (scene->fill, &options, &layout, &error))
    text = g_strdup_printf (
        ngettext ("%d frame of %d×%d pixels", "%d frames of %d×%d pixels", layout.n_frames),
        layout.n_frames, layout.frame.width, layout.frame.height);
  gtk_label_set_text (self->outcome, error == NULL ? text : error->message);
  gtk_widget_set_css_classes (GTK_WIDGET (self->outcome),
                              (const char *[]){ error == NULL ? "dim-label" : "error", NULL });
  adw_message_dialog_set_response_enabled (ADW_MESSAGE_DIALOG (self), "bake", error == NULL);
}

AnimBakeDialog *
anim_bake_dialog_new (GtkWindow *parent, AnimSession *session, const AnimBakeOptions *options)
{
  AnimBakeDialog *self = g_object_new (ANIM_TYPE_BAKE_DIALOG, "transient-for", parent, NULL);
  gboolean saved = anim_project_get_path (anim_session_get_project (session)) != NULL;

  show_options (self, options);
  self->session = g_object_ref (session);
  adw_message_dialog_set_body (
      ADW_MESSAGE_DIALOG (self),
      saved ? _ ("Each depth becomes a frame of a new sheet, saved beside the project.")
            : _ ("Each depth becomes a frame of a new sheet. You will be asked where to save it."));
  show_outcome (self);
  return self;
}

static void
anim_bake_dialog_dispose (GObject *object)
{
  g_clear_object (&ANIM_BAKE_DIALOG (object)->session);

  G_OBJECT_CLASS (anim_bake_dialog_parent_class)->dispose (object);
}

static void
anim_bake_dialog_class_init (AnimBakeDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = anim_bake_dialog_dispose;

  gtk_widget_class_set_template_from_resource (
      widget_class, "/com/example/AnimEditor/volume/anim-bake-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, AnimBakeDialog, view);
  gtk_widget_class_bind_template_child (widget_class, AnimBakeDialog, scale);
  gtk_widget_class_bind_template_child (widget_class, AnimBakeDialog, fade);
  gtk_widget_class_bind_template_child (widget_class, AnimBakeDialog, own_colors);
  gtk_widget_class_bind_template_child (widget_class, AnimBakeDialog, first);
  gtk_widget_class_bind_template_child (widget_class, AnimBakeDialog, middle);
  gtk_widget_class_bind_template_child (widget_class, AnimBakeDialog, last);
  gtk_widget_class_bind_template_child (widget_class, AnimBakeDialog, walls);
  gtk_widget_class_bind_template_child (widget_class, AnimBakeDialog, outcome);
  gtk_widget_class_bind_template_callback (widget_class, show_outcome);
}

static void
anim_bake_dialog_init (AnimBakeDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
