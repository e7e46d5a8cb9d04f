#include "ui/inspector/anim-many-note.h"

#include <glib/gi18n.h>

#include "model/library/anim-many.h"
#include "ui/widgets/anim-note.h"

struct _AnimManyNote
{
  AnimPanel parent_instance;

  AnimNote *count, *mixed;
};

G_DEFINE_FINAL_TYPE (AnimManyNote, anim_many_note, ANIM_TYPE_PANEL)

/* The fields with a row of their own say so there. */
static char *
list_mixed (AnimSession *session)
{
  static const struct
  {
    AnimAnimationField field;
    const char *label;
  } fields[] = {
    { ANIM_ANIMATION_MODE, N_ ("Mode") },     { ANIM_ANIMATION_PIVOT, N_ ("Pivot") },
    { ANIM_ANIMATION_BOX, N_ ("Boxes") },     { ANIM_ANIMATION_POINT, N_ ("Points") },
    { ANIM_ANIMATION_EVENTS, N_ ("Events") }, { ANIM_ANIMATION_TWEENS, N_ ("Tweens") },
  };
  g_autoptr (GString) labels = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    if (anim_many_is_mixed (session, &anim_animation_fields[fields[i].field]))
      g_string_append_printf (labels, "%s%s", labels->len > 0 ? ", " : "", _ (fields[i].label));

  /* Translators: what the selected animations differ in, such as “Mixed: Mode, Boxes”. */
  return labels->len > 0 ? g_strdup_printf (_ ("Mixed: %s"), labels->str) : NULL;
}

static void
anim_many_note_update (AnimPanel *panel, AnimSession *session)
{
  AnimManyNote *self = ANIM_MANY_NOTE (panel);
  guint count = g_list_model_get_n_items (anim_session_get_selection (session));
  g_autofree char *text = NULL, *mixed = NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), count > 1);
  if (count <= 1)
    return;

  if (anim_session_get_selected (session, &anim_animation_kind) != NULL)
    text =
        g_strdup_printf (ngettext ("Editing %u animation", "Editing %u animations", count), count);
  else
    text = g_strdup_printf (
        ngettext ("Editing one of %u selected", "Editing one of %u selected", count), count);
  mixed = list_mixed (session);
  anim_note_show (self->count, text, "accent");
  anim_note_show (self->mixed, mixed, "dim-label");
}

static void
anim_many_note_class_init (AnimManyNoteClass *klass)
{
  ANIM_PANEL_CLASS (klass)->update = anim_many_note_update;
}

static void
anim_many_note_init (AnimManyNote *self)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));

  self->count = g_object_new (ANIM_TYPE_NOTE, NULL);
  self->mixed = g_object_new (ANIM_TYPE_NOTE, NULL);
  gtk_box_append (box, GTK_WIDGET (self->count));
  gtk_box_append (box, GTK_WIDGET (self->mixed));
  gtk_widget_add_css_class (GTK_WIDGET (self), "many");
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (box));
}
