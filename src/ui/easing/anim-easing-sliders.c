#include "ui/easing/anim-easing-sliders.h"

#include <glib/gi18n.h>

#include "core/anim-scalar.h"
#include "model/anim-tweening.h"
#include "ui/widgets/anim-style.h"

enum
{
  MASS,
  STIFFNESS,
  DAMPING,
  STEPS,
  N_SLIDERS,
};

static const struct
{
  const char *label;
  double min, max, step;
} sliders[N_SLIDERS] = {
  [MASS] = { N_ ("Mass"), 0.1, 5, 0.1 },
  [STIFFNESS] = { N_ ("Stiffness"), 10, 500, 5 },
  [DAMPING] = { N_ ("Damping"), 1, 40, 0.5 },
  [STEPS] = { N_ ("Steps"), 2, 32, 1 },
};

struct _AnimEasingSliders
{
  AnimPanel parent_instance;

  AnimTweening *tweening;
  GtkWidget *labels[N_SLIDERS], *scales[N_SLIDERS];
};

G_DEFINE_FINAL_TYPE (AnimEasingSliders, anim_easing_sliders, ANIM_TYPE_PANEL)

static void
update (AnimEasingSliders *self)
{
  AnimEasing easing = anim_tweening_get_easing (self->tweening);
  const double values[N_SLIDERS] = { easing.spring.mass, easing.spring.stiffness,
                                     easing.spring.damping, easing.steps.count };

  gtk_widget_set_visible (GTK_WIDGET (self),
                          easing.kind == ANIM_EASING_SPRING || easing.kind == ANIM_EASING_STEPS);
  for (int i = 0; i < N_SLIDERS; i++)
    {
      gboolean used = easing.kind == (i == STEPS ? ANIM_EASING_STEPS : ANIM_EASING_SPRING);
      g_autofree char *label = NULL;

      gtk_widget_set_visible (gtk_widget_get_parent (self->scales[i]), used);
      if (!used)
        continue;
      label = g_strdup_printf ("%s %g", _ (sliders[i].label), values[i]);
      gtk_label_set_text (GTK_LABEL (self->labels[i]), label);
      gtk_range_set_value (GTK_RANGE (self->scales[i]), values[i]);
    }
}

/* Only the user emits "change-value", so showing a number out of range never edits it. */
static gboolean
slider_moved (AnimEasingSliders *self, GtkScrollType type, double value, GtkWidget *scale)
{
  AnimEasing easing = anim_tweening_get_easing (self->tweening);
  double values[N_SLIDERS] = { easing.spring.mass, easing.spring.stiffness, easing.spring.damping };

  for (int i = 0; i < N_SLIDERS; i++)
    if (self->scales[i] == scale)
      values[i] =
          anim_clamp (anim_quantize (value, sliders[i].step), sliders[i].min, sliders[i].max);

  if (easing.kind == ANIM_EASING_STEPS)
    easing.steps.count = (int) values[STEPS];
  else
    easing = anim_easing_spring (values[MASS], values[STIFFNESS], values[DAMPING]);
  anim_tweening_shape_easing (self->tweening, &easing);
  return TRUE;
}

static void
anim_easing_sliders_setup (AnimPanel *panel, AnimSession *session)
{
  AnimEasingSliders *self = ANIM_EASING_SLIDERS (panel);

  self->tweening = anim_session_get_tweening (session);
  anim_panel_connect (self, self->tweening, "changed", G_CALLBACK (update));
  update (self);
}

static void
anim_easing_sliders_class_init (AnimEasingSlidersClass *klass)
{
  ANIM_PANEL_CLASS (klass)->setup = anim_easing_sliders_setup;
}

static void
anim_easing_sliders_init (AnimEasingSliders *self)
{
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "margin-top", 4, NULL);

  for (int i = 0; i < N_SLIDERS; i++)
    {
      GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

      self->labels[i] = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_START, NULL);
      self->scales[i] = gtk_scale_new_with_range (GTK_ORIENTATION_HORIZONTAL, sliders[i].min,
                                                  sliders[i].max, sliders[i].step);
      gtk_widget_set_css_classes (self->labels[i], (const char *[]){ "caption", "numeric", NULL });
      anim_style_name_quietly (self->scales[i], _ (sliders[i].label));
      g_signal_connect_swapped (self->scales[i], "change-value", G_CALLBACK (slider_moved), self);
      gtk_box_append (GTK_BOX (column), self->labels[i]);
      gtk_box_append (GTK_BOX (column), self->scales[i]);
      gtk_box_append (GTK_BOX (row), column);
    }
  adw_bin_set_child (ADW_BIN (self), row);
}
