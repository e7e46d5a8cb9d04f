#include "ui/easing/anim-distribute-button.h"

#include <glib/gi18n.h>

#include "document/tweens/anim-curve.h"
#include "document/tweens/anim-distribute.h"
#include "ui/easing/anim-easing-picker.h"
#include "ui/widgets/anim-popup.h"

struct _AnimDistributeButton
{
  AnimPanel parent_instance;

  AnimEasingPicker *picker;
  guint openings; /* easings tried in one opening are one step to undo */

  GtkLabel *heading;
  AdwBin *picker_slot;
};

G_DEFINE_FINAL_TYPE (AnimDistributeButton, anim_distribute_button, ANIM_TYPE_PANEL)

/* One cel alone has nothing to share its time with, so that stands for all of them. */
static gboolean *
choose_cels (AnimSession *session, int *count)
{
  int n_cels;
  const gboolean *selected = anim_session_get_cels (session, &n_cels);
  gboolean *chosen = g_memdup2 (selected, n_cels * sizeof (gboolean));

  *count = 0;
  for (int cel = 0; cel < n_cels; cel++)
    *count += selected[cel] != FALSE;
  if (*count < 2)
    for (*count = 0; *count < n_cels; ++*count)
      chosen[*count] = TRUE;
  return chosen;
}

static void
opened (AnimDistributeButton *self)
{
  int count;
  g_autofree char *heading = NULL;

  g_free (choose_cels (anim_panel_get_session (self), &count));
  heading = g_strdup_printf (ngettext ("Distribute %d Cel", "Distribute %d Cels", count), count);
  gtk_label_set_text (self->heading, heading);
  anim_easing_picker_show (self->picker, "");
  self->openings++;
}

static void
picked (AnimDistributeButton *self, const char *text)
{
  AnimSession *session = anim_panel_get_session (self);
  const AnimAnimation *original = anim_session_get_original (session);
  g_autoptr (AnimDraft) draft = anim_project_edit (anim_session_get_project (session));
  g_autofree char *key = g_strdup_printf ("distribute %u", self->openings);
  int count;
  g_autofree gboolean *cels = choose_cels (session, &count);
  AnimEasing easing;

  if (original == NULL ||
      !anim_curve_resolve (anim_session_get_snapshot (session), text, &easing, NULL))
    return;

  anim_cels_distribute (draft, original->record.id, cels, &easing);
  anim_project_commit (anim_session_get_project (session), draft, _ ("Distribute"), key);
  anim_easing_picker_show (self->picker, text);
}

static void
anim_distribute_button_setup (AnimPanel *panel, AnimSession *session)
{
  AnimDistributeButton *self = ANIM_DISTRIBUTE_BUTTON (panel);

  self->picker = g_object_new (ANIM_TYPE_EASING_PICKER, "session", session, NULL);
  adw_bin_set_child (self->picker_slot, GTK_WIDGET (self->picker));
  anim_panel_connect (self, self->picker, "picked", G_CALLBACK (picked));
}

static void
anim_distribute_button_update (AnimPanel *panel, AnimSession *session)
{
  int n_cels;

  anim_session_get_cels (session, &n_cels);
  gtk_widget_set_sensitive (GTK_WIDGET (panel), n_cels >= 2);
}

static void
anim_distribute_button_class_init (AnimDistributeButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ANIM_PANEL_CLASS (klass)->setup = anim_distribute_button_setup;
  ANIM_PANEL_CLASS (klass)->update = anim_distribute_button_update;

  gtk_widget_class_set_template_from_resource (
      widget_class, "/com/example/AnimEditor/easing/anim-distribute-button.ui");
  gtk_widget_class_bind_template_child (widget_class, AnimDistributeButton, heading);
  gtk_widget_class_bind_template_child (widget_class, AnimDistributeButton, picker_slot);
}

static void
anim_distribute_button_init (AnimDistributeButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  anim_popup_fill_with (self, G_CALLBACK (opened));
}
