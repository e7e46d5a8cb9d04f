#include "ui/widgets/anim-note.h"

#include "ui/widgets/anim-style.h"

struct _AnimNote
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (AnimNote, anim_note, ADW_TYPE_BIN)

void
anim_note_show (AnimNote *self, const char *text, const char *style)
{
  gtk_widget_set_visible (GTK_WIDGET (self), text != NULL);
  if (text != NULL)
    g_object_set (adw_bin_get_child (ADW_BIN (self)), "label", text, "css-classes",
                  (const char *[]){ "caption", style, NULL }, NULL);
}

void
anim_note_show_error (AnimNote *self, const GError *error)
{
  anim_note_show (self, error != NULL ? error->message : NULL, "error");
}

void
anim_note_show_problem (AnimNote *self, const AnimDiagnostic *problem)
{
  anim_note_show (self, problem != NULL ? problem->message : NULL,
                  problem != NULL ? anim_style_get_severity_class (problem->severity) : NULL);
}

static void
anim_note_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  anim_note_show (ANIM_NOTE (object), g_value_get_string (value), "dim-label");
}

static void
anim_note_class_init (AnimNoteClass *klass)
{
  G_OBJECT_CLASS (klass)->set_property = anim_note_set_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), 1,
      g_param_spec_string ("label", NULL, NULL, NULL, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void
anim_note_init (AnimNote *self)
{
  adw_bin_set_child (ADW_BIN (self),
                     g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, NULL));
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}
