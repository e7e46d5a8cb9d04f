#include "ui/inspector/anim-sequence-label.h"

#include "document/anim-describe.h"
#include "ui/widgets/anim-style.h"

struct _AnimSequenceLabel
{
  AnimPanel parent_instance;

  GtkLabel *plays;
};

G_DEFINE_FINAL_TYPE (AnimSequenceLabel, anim_sequence_label, ANIM_TYPE_PANEL)

static void
append_colored (GString *markup, AnimColor color, const char *prefix, const char *text)
{
  g_autofree char *escaped = g_markup_escape_text (text, -1);

  g_string_append_printf (markup, "<span color='#%06x'>%s%s</span> ", anim_color_to_rgb (color),
                          prefix, g_strchomp (escaped));
}

static void
show_sequence (AnimSequenceLabel *self, const AnimCompiled *compiled, int base)
{
  AnimClip clip = anim_clip_compile (&compiled->info.definition);
  g_autoptr (GArray) phrases = anim_describe_sequence (&clip, base);
  g_autoptr (GString) markup = g_string_new (NULL);
  g_autofree char *next = anim_describe_next (compiled->animation);
  AnimTheme theme = anim_style_get_theme (GTK_WIDGET (self));

  for (guint i = 0; i < phrases->len; i++)
    {
      const AnimPhrase *phrase = &g_array_index (phrases, AnimPhrase, i);

      append_colored (markup, anim_theme_get_phase (&theme, phrase->phase), "", phrase->text);
    }
  if (next != NULL)
    append_colored (markup, theme.next, "→\u00a0", next);

  /* GTK measures a wrapping label wrongly if it ends in a space. */
  gtk_label_set_markup (self->plays, g_strchomp (markup->str));
}

static void
update (AnimSequenceLabel *self)
{
  AnimSession *session = anim_panel_get_session (self);
  const AnimPlaythrough *playthrough =
      anim_playback_get_playthrough (anim_session_get_playback (session));

  if (playthrough != NULL)
    show_sequence (self, playthrough->first, anim_session_get_first_number (session));
}

static void
anim_sequence_label_setup (AnimPanel *panel, AnimSession *session)
{
  anim_panel_connect (panel, anim_session_get_playback (session), "compiled", G_CALLBACK (update));
  anim_panel_connect (panel, session, "notify::first-number", G_CALLBACK (update));
  anim_panel_connect (panel, adw_style_manager_get_default (), "notify::dark", G_CALLBACK (update));
  update (ANIM_SEQUENCE_LABEL (panel));
}

static void
anim_sequence_label_class_init (AnimSequenceLabelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ANIM_PANEL_CLASS (klass)->setup = anim_sequence_label_setup;

  gtk_widget_class_set_template_from_resource (
      widget_class, "/com/example/AnimEditor/inspector/anim-sequence-label.ui");
  gtk_widget_class_bind_template_child (widget_class, AnimSequenceLabel, plays);
}

static void
anim_sequence_label_init (AnimSequenceLabel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
