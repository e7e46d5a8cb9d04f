#include "ui/tweens/anim-tween-details.h"

#include <glib/gi18n.h>

#include "document/tweens/anim-tween-form.h"
#include "model/anim-tweening.h"
#include "ui/easing/anim-easing-picker.h"
#include "ui/widgets/anim-field-control.h"
#include "ui/widgets/anim-note.h"
#include "ui/widgets/anim-style.h"

struct _AnimTweenDetails
{
  AnimPanel parent_instance;

  AnimTweening *tweening;
  GtkListBox *list;
  GtkWidget *rows[ANIM_TWEEN_FORM_N_FIELDS];
  AnimNote *problems[ANIM_TWEEN_FORM_N_FIELDS];
  AnimFieldControl *controls[ANIM_TWEEN_FORM_N_FIELDS];
  GtkWidget *color_row, *easing_row;
  GtkColorChooser *color;
  GtkLabel *easing;
  AnimEasingPicker *picker;
};

G_DEFINE_FINAL_TYPE (AnimTweenDetails, anim_tween_details, ANIM_TYPE_PANEL)

static void
update (AnimTweenDetails *self)
{
  const AnimSnapshot *snapshot = anim_session_get_snapshot (anim_panel_get_session (self));
  const AnimTween *tween = anim_tweening_get_tween (self->tweening);
  g_autofree char *easing = anim_tweening_dup_easing_text (self->tweening);
  g_autoptr (AnimRecord) form = NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), tween != NULL);
  if (tween == NULL)
    return;

  /* The controls tell one record from another by its id. */
  form = anim_tween_form_new (tween);
  form->id = anim_tweening_get_selected (self->tweening);
  for (int i = 0; i < ANIM_TWEEN_FORM_N_FIELDS; i++)
    {
      gtk_widget_set_visible (self->rows[i], anim_tween_form_applies (tween, i));
      anim_note_show_error (self->problems[i], NULL);
      anim_field_control_show (self->controls[i], snapshot, form);
    }
  anim_style_set_rgb (self->color, tween->color);
  gtk_widget_set_visible (self->color_row, anim_tween_is_tint (tween));
  gtk_widget_set_visible (self->easing_row, tween->kind == ANIM_TWEEN_VALUE);
  gtk_label_set_text (self->easing, easing);
  anim_easing_picker_show (self->picker, easing);
}

static void
edited (AnimTweenDetails *self, const char *text, AnimFieldControl *control)
{
  const AnimTween *selected = anim_tweening_get_tween (self->tweening);
  g_autoptr (GError) error = NULL;
  AnimTweenFormField field = 0;
  AnimTween tween;

  while (self->controls[field] != control)
    field++;
  if (selected == NULL || !anim_tween_form_applies (selected, field))
    return;

  tween = *selected;
  if (anim_tween_form_set (&tween, field, text, &error))
    {
      anim_tweening_change (self->tweening, &tween, anim_tween_form_fields[field].key);
      return;
    }

  update (self);
  anim_note_show_error (self->problems[field], error);
}

static void
color_set (AnimTweenDetails *self)
{
  const AnimTween *selected = anim_tweening_get_tween (self->tweening);
  AnimTween tween;

  if (selected == NULL || !anim_tween_is_tint (selected))
    return;

  tween = *selected;
  tween.color = anim_style_get_rgb (self->color);
  anim_tweening_change (self->tweening, &tween, NULL);
}

/* @help and @problem may be NULL. */
static GtkWidget *
add_row (
    AnimTweenDetails *self, const char *label, const char *help, gpointer control, gpointer problem)
{
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 6, NULL);
  GtkWidget *title =
      g_object_new (GTK_TYPE_LABEL, "label", label, "xalign", 0.0, "hexpand", TRUE, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", grid, "activatable", FALSE,
                                 "focusable", FALSE, NULL);

  gtk_grid_attach (GTK_GRID (grid), title, 0, 0, 1, help != NULL ? 1 : 2);
  gtk_grid_attach (GTK_GRID (grid), control, 1, 0, 1, 2);
  if (help != NULL)
    gtk_grid_attach (GTK_GRID (grid), g_object_new (ANIM_TYPE_NOTE, "label", help, NULL), 0, 1, 1,
                     1);
  if (problem != NULL)
    gtk_grid_attach (GTK_GRID (grid), problem, 0, 2, 2, 1);
  gtk_widget_set_valign (grid, GTK_ALIGN_CENTER);
  gtk_widget_add_css_class (row, "field");
  gtk_list_box_append (self->list, row);
  return row;
}

static void
add_easing_row (AnimTweenDetails *self, AnimSession *session)
{
  GtkWidget *button = gtk_menu_button_new ();

  self->easing =
      g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 14, NULL);
  self->picker =
      g_object_new (ANIM_TYPE_EASING_PICKER, "session", session, "height-request", 280, NULL);
  g_object_set (button, "child", self->easing, "always-show-arrow", TRUE, "popover",
                g_object_new (GTK_TYPE_POPOVER, "child", self->picker, NULL), NULL);
  anim_style_name (button, _ ("Tween Easing"));
  g_signal_connect_swapped (self->picker, "picked", G_CALLBACK (anim_tweening_use_easing),
                            self->tweening);
  self->easing_row = add_row (self, _ ("Easing"), NULL, button, NULL);
}

static void
anim_tween_details_setup (AnimPanel *panel, AnimSession *session)
{
  AnimTweenDetails *self = ANIM_TWEEN_DETAILS (panel);

  self->tweening = anim_session_get_tweening (session);
  self->color = g_object_new (GTK_TYPE_COLOR_BUTTON, "modal", TRUE, "title", _ ("Tint Colour"),
                              "valign", GTK_ALIGN_CENTER, NULL);
  self->color_row = add_row (self, _ ("Colour"), _ ("Multiplies the art’s own"), self->color, NULL);
  anim_panel_connect (self, self->color, "color-set", G_CALLBACK (color_set));
  for (int i = 0; i < ANIM_TWEEN_FORM_N_FIELDS; i++)
    {
      const AnimField *field = &anim_tween_form_fields[i];

      self->controls[i] = anim_field_control_new (field);
      self->problems[i] = g_object_new (ANIM_TYPE_NOTE, NULL);
      self->rows[i] =
          add_row (self, _ (field->label), _ (field->help), self->controls[i], self->problems[i]);
      anim_panel_connect (self, self->controls[i], "edited", G_CALLBACK (edited));
      if (i == ANIM_TWEEN_FORM_TO)
        add_easing_row (self, session);
    }
  anim_panel_connect (self, self->tweening, "changed", G_CALLBACK (update));
  update (self);
}

static void
anim_tween_details_class_init (AnimTweenDetailsClass *klass)
{
  ANIM_PANEL_CLASS (klass)->setup = anim_tween_details_setup;
}

static void
anim_tween_details_init (AnimTweenDetails *self)
{
  self->list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->list), "boxed-list");
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->list));
}
