#include "ui/easing/anim-curve-button.h"

#include <glib/gi18n.h>

#include "model/anim-tweening.h"
#include "ui/widgets/anim-note.h"
#include "ui/widgets/anim-popup.h"

struct _AnimCurveButton
{
  AnimPanel parent_instance;

  GtkPopover *popover;
  GtkEditable *entry;
  AnimNote *problem;
  GtkWidget *remove, *rename;
};

G_DEFINE_FINAL_TYPE (AnimCurveButton, anim_curve_button, ANIM_TYPE_PANEL)

static AnimTweening *
get_tweening (AnimCurveButton *self)
{
  return anim_session_get_tweening (anim_panel_get_session (self));
}

static void
fill (AnimCurveButton *self)
{
  const AnimCurve *curve = anim_tweening_get_curve (get_tweening (self));

  gtk_editable_set_text (self->entry, curve != NULL ? curve->record.name : "");
  anim_note_show_error (self->problem, NULL);
  gtk_widget_set_visible (self->remove, curve != NULL);
  gtk_widget_set_visible (self->rename, curve != NULL);
}

static void
finish (AnimCurveButton *self, const GError *error)
{
  anim_note_show_error (self->problem, error);
  if (error == NULL)
    gtk_popover_popdown (self->popover);
}

static void
save_clicked (AnimCurveButton *self)
{
  g_autoptr (GError) error = NULL;

  anim_tweening_save_curve (get_tweening (self), gtk_editable_get_text (self->entry), &error);
  finish (self, error);
}

/* An undo can take the curve away while the popover is open. */
static void
rename_clicked (AnimCurveButton *self)
{
  const AnimCurve *curve = anim_tweening_get_curve (get_tweening (self));
  g_autoptr (GError) error = NULL;

  if (curve != NULL)
    anim_project_rename (anim_session_get_project (anim_panel_get_session (self)), curve->record.id,
                         gtk_editable_get_text (self->entry), &error);
  finish (self, error);
}

static void
remove_clicked (AnimCurveButton *self)
{
  const AnimCurve *curve = anim_tweening_get_curve (get_tweening (self));
  g_autofree char *message = NULL;

  finish (self, NULL);
  if (curve == NULL)
    return;

  message = g_strdup_printf (_ ("“%s” deleted; its tweens keep its shape"), curve->record.name);
  anim_tweening_delete_curve (get_tweening (self));
  anim_session_tell_undoable (anim_panel_get_session (self), message);
}

static void
entry_activated (AnimCurveButton *self)
{
  if (gtk_widget_get_visible (self->rename))
    rename_clicked (self);
  else
    save_clicked (self);
}

static void
anim_curve_button_class_init (AnimCurveButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/com/example/AnimEditor/easing/anim-curve-button.ui");
  gtk_widget_class_bind_template_child (widget_class, AnimCurveButton, popover);
  gtk_widget_class_bind_template_child (widget_class, AnimCurveButton, entry);
  gtk_widget_class_bind_template_child (widget_class, AnimCurveButton, problem);
  gtk_widget_class_bind_template_child (widget_class, AnimCurveButton, remove);
  gtk_widget_class_bind_template_child (widget_class, AnimCurveButton, rename);
  gtk_widget_class_bind_template_callback (widget_class, entry_activated);
  gtk_widget_class_bind_template_callback (widget_class, save_clicked);
  gtk_widget_class_bind_template_callback (widget_class, rename_clicked);
  gtk_widget_class_bind_template_callback (widget_class, remove_clicked);
}

static void
anim_curve_button_init (AnimCurveButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  anim_popup_fill_with (self, G_CALLBACK (fill));
}
