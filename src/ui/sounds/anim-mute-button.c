#include "ui/sounds/anim-mute-button.h"

#include <glib/gi18n.h>

#include "document/marks/anim-sound.h"
#include "ui/widgets/anim-style.h"

struct _AnimMuteButton
{
  AnimPanel parent_instance;
};

G_DEFINE_FINAL_TYPE (AnimMuteButton, anim_mute_button, ANIM_TYPE_PANEL)

static void
show_state (GtkToggleButton *button)
{
  gtk_button_set_icon_name (GTK_BUTTON (button), gtk_toggle_button_get_active (button)
                                                     ? "audio-volume-muted-symbolic"
                                                     : "audio-volume-high-symbolic");
}

static void
update (AnimPanel *panel, AnimSession *session)
{
  gtk_widget_set_visible (
      GTK_WIDGET (panel),
      anim_snapshot_next (anim_session_get_snapshot (session), &anim_sound_kind, NULL) != NULL);
}

static void
anim_mute_button_class_init (AnimMuteButtonClass *klass)
{
  ANIM_PANEL_CLASS (klass)->update = update;
}

static void
anim_mute_button_init (AnimMuteButton *self)
{
  GtkToggleButton *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "action-name", "win.mute",
                                          "focus-on-click", FALSE, "has-frame", FALSE, NULL);

  g_signal_connect (button, "notify::active", G_CALLBACK (show_state), NULL);
  show_state (button);
  anim_style_name (button, _ ("Mute"));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (button));
}
