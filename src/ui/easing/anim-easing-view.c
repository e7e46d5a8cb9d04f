#include "ui/easing/anim-easing-view.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/anim-easing-text.h"
#include "document/tweens/anim-tween-form.h"
#include "model/anim-tweening.h"
#include "ui/easing/anim-curve-button.h"
#include "ui/easing/anim-easing-picker.h"
#include "ui/easing/anim-easing-plot.h"
#include "ui/easing/anim-easing-sliders.h"

struct _AnimEasingView
{
  AnimPanel parent_instance;

  AnimTweening *tweening;
  AnimEasingPicker *picker, *other_picker;
  AnimEasingPlot *plot;

  AdwBin *picker_slot, *other_slot, *curve_slot;
  GtkBox *column;
  GtkDropDown *subject, *property;
  GtkStringList *subjects, *properties;
  GtkPopover *comparing;
  GtkWidget *other_actions, *sketch_bar, *keep;
};

G_DEFINE_FINAL_TYPE (AnimEasingView, anim_easing_view, ANIM_TYPE_PANEL)

/* The list has the sketch, and then each tween of a value. */
static void
subject_chosen (AnimEasingView *self)
{
  const AnimTweens *tweens = anim_tweening_get_tweens (self->tweening);
  guint position = gtk_drop_down_get_selected (self->subject);
  int index = 0;

  while (position > 0 && ++index < anim_tweens_count (tweens))
    position -= tweens->tree[index].kind == ANIM_TWEEN_VALUE;
  anim_tweening_select (self->tweening, index);
}

static gboolean
lists (GtkStringList *list, char **names)
{
  guint i = 0;

  while (names[i] != NULL && g_strcmp0 (names[i], gtk_string_list_get_string (list, i)) == 0)
    i++;
  return names[i] == NULL && gtk_string_list_get_string (list, i) == NULL;
}

static void
list_subjects (AnimEasingView *self)
{
  const AnimTweens *tweens = anim_tweening_get_tweens (self->tweening);
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  int selected = anim_tweening_get_selected (self->tweening);
  guint position = 0;

  /* Translators: an easing that is being tried out, and belongs to no tween. */
  g_ptr_array_add (names, g_strdup (_ ("No Tween (Try Out)")));
  for (int i = 1; i < anim_tweens_count (tweens); i++)
    if (tweens->tree[i].kind == ANIM_TWEEN_VALUE)
      {
        const char *title = anim_tween_get_title (&tweens->tree[i]);
        double start = tweens->tree[i].start;

        if (i == selected)
          position = names->len;
        /* Translators: a tween and the tick that it starts on, such as “Scale at 8t”. */
        g_ptr_array_add (names, isfinite (start)
                                    ? g_strdup_printf (_ ("%s, from tick %.0f"), title, start)
                                    : g_strdup (title));
      }

  g_signal_handlers_block_by_func (self->subject, subject_chosen, self);
  if (!lists (self->subjects, (char **) names->pdata))
    gtk_string_list_splice (self->subjects, 0,
                            g_list_model_get_n_items (G_LIST_MODEL (self->subjects)),
                            (const char *const *) names->pdata);
  gtk_drop_down_set_selected (self->subject, position);
  g_signal_handlers_unblock_by_func (self->subject, subject_chosen, self);
}

static void
property_chosen (AnimEasingView *self)
{
  anim_tweening_try_on (self->tweening,
                        &anim_tween_properties[gtk_drop_down_get_selected (self->property)]);
}

/* The button goes away, so the keyboard goes on to the list that now names the tween. */
static void
keep_clicked (AnimEasingView *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->subject));
  anim_tweening_keep_sketch (self->tweening);
}

static void
update (AnimEasingView *self)
{
  g_autofree char *text = anim_tweening_dup_easing_text (self->tweening);
  AnimSession *session = anim_panel_get_session (self);
  AnimTween subject = anim_tweening_get_subject (self->tweening);
  gboolean sketching = anim_tweening_is_sketching (self->tweening);

  gtk_widget_set_visible (self->sketch_bar, sketching);
  gtk_widget_set_visible (self->keep, anim_session_get_original (session) != NULL &&
                                          anim_session_get_rules (session)->has_marks);
  if (sketching)
    gtk_drop_down_set_selected (self->property,
                                anim_tween_get_property (&subject) - anim_tween_properties);
  anim_easing_picker_show (self->picker, text);
  list_subjects (self);
}

static void
compare (AnimEasingView *self, const char *text)
{
  anim_easing_picker_show (self->other_picker, text != NULL ? text : "");
  anim_easing_plot_compare (self->plot, text);
  gtk_widget_set_sensitive (self->other_actions, text != NULL);
}

static void
swap_clicked (AnimEasingView *self)
{
  g_autofree char *text = anim_tweening_dup_easing_text (self->tweening);

  anim_tweening_use_easing (self->tweening, anim_easing_plot_get_compared (self->plot));
  compare (self, text);
}

static void
none_clicked (AnimEasingView *self)
{
  gtk_popover_popdown (self->comparing);
  compare (self, NULL);
}

static void
velocity_toggled (AnimEasingView *self, GtkToggleButton *button)
{
  anim_easing_plot_show_velocity (self->plot, gtk_toggle_button_get_active (button));
}

static void
copy_clicked (AnimEasingView *self)
{
  AnimEasing easing = anim_tweening_get_easing (self->tweening);
  g_autofree char *css = anim_easing_to_css (&easing);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), css);
  anim_session_tell (anim_panel_get_session (self), _ ("Copied as CSS"), NULL, NULL);
}

static void
anim_easing_view_setup (AnimPanel *panel, AnimSession *session)
{
  AnimEasingView *self = ANIM_EASING_VIEW (panel);

  self->tweening = anim_session_get_tweening (session);
  self->picker = g_object_new (ANIM_TYPE_EASING_PICKER, "session", session, NULL);
  self->other_picker = g_object_new (ANIM_TYPE_EASING_PICKER, "session", session, NULL);
  self->plot = g_object_new (ANIM_TYPE_EASING_PLOT, "session", session, NULL);

  adw_bin_set_child (self->picker_slot, GTK_WIDGET (self->picker));
  adw_bin_set_child (self->other_slot, GTK_WIDGET (self->other_picker));
  adw_bin_set_child (self->curve_slot,
                     g_object_new (ANIM_TYPE_CURVE_BUTTON, "session", session, NULL));
  gtk_box_prepend (self->column, g_object_new (ANIM_TYPE_EASING_SLIDERS, "session", session, NULL));
  gtk_box_prepend (self->column, GTK_WIDGET (self->plot));

  g_signal_connect_swapped (self->picker, "picked", G_CALLBACK (anim_tweening_use_easing),
                            self->tweening);
  anim_panel_connect (self, self->other_picker, "picked", G_CALLBACK (compare));
  anim_panel_connect (self, self->tweening, "changed", G_CALLBACK (update));
  anim_panel_connect (self, self->subject, "notify::selected", G_CALLBACK (subject_chosen));
  update (self);
  anim_panel_connect (self, self->property, "notify::selected", G_CALLBACK (property_chosen));
}

static void
anim_easing_view_class_init (AnimEasingViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ANIM_PANEL_CLASS (klass)->setup = anim_easing_view_setup;

  gtk_widget_class_set_template_from_resource (
      widget_class, "/com/example/AnimEditor/easing/anim-easing-view.ui");
  gtk_widget_class_bind_template_child (widget_class, AnimEasingView, picker_slot);
  gtk_widget_class_bind_template_child (widget_class, AnimEasingView, other_slot);
  gtk_widget_class_bind_template_child (widget_class, AnimEasingView, curve_slot);
  gtk_widget_class_bind_template_child (widget_class, AnimEasingView, column);
  gtk_widget_class_bind_template_child (widget_class, AnimEasingView, subject);
  gtk_widget_class_bind_template_child (widget_class, AnimEasingView, subjects);
  gtk_widget_class_bind_template_child (widget_class, AnimEasingView, comparing);
  gtk_widget_class_bind_template_child (widget_class, AnimEasingView, other_actions);
  gtk_widget_class_bind_template_child (widget_class, AnimEasingView, sketch_bar);
  gtk_widget_class_bind_template_child (widget_class, AnimEasingView, property);
  gtk_widget_class_bind_template_child (widget_class, AnimEasingView, properties);
  gtk_widget_class_bind_template_child (widget_class, AnimEasingView, keep);
  gtk_widget_class_bind_template_callback (widget_class, keep_clicked);
  gtk_widget_class_bind_template_callback (widget_class, velocity_toggled);
  gtk_widget_class_bind_template_callback (widget_class, swap_clicked);
  gtk_widget_class_bind_template_callback (widget_class, none_clicked);
  gtk_widget_class_bind_template_callback (widget_class, copy_clicked);
}

static void
anim_easing_view_init (AnimEasingView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; i < ANIM_N_TWEEN_PROPERTIES; i++)
    gtk_string_list_append (self->properties, _ (anim_tween_properties[i].label));
}
