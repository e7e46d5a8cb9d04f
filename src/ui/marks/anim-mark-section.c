#include "ui/marks/anim-mark-section.h"

typedef struct
{
  gboolean showing;
} AnimMarkSectionPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (AnimMarkSection, anim_mark_section, ANIM_TYPE_PANEL)

AnimMarkEditor *
anim_mark_section_get_editor (gpointer section)
{
  return anim_session_get_mark_editor (anim_panel_get_session (section));
}

gboolean
anim_mark_section_is_listening (gpointer section)
{
  AnimMarkSectionPrivate *priv = anim_mark_section_get_instance_private (section);
  GtkWidget *page = gtk_widget_get_parent (section);

  /* After a reload the problems change before the session has found its animation again. */
  return !priv->showing && page != NULL && gtk_widget_get_mapped (page) &&
         anim_session_get_animation (anim_panel_get_session (section)) != NULL &&
         anim_mark_editor_get_compiled (anim_mark_section_get_editor (section)) != NULL;
}

void
anim_mark_section_refresh (gpointer section)
{
  AnimMarkSectionPrivate *priv = anim_mark_section_get_instance_private (section);
  AnimMarkEditor *editor = anim_mark_section_get_editor (section);

  if (!anim_mark_section_is_listening (section))
    return;

  priv->showing = TRUE;
  ANIM_MARK_SECTION_GET_CLASS (section)->show (section, editor,
                                               anim_mark_editor_get_compiled (editor));
  priv->showing = FALSE;
}

static void
column_mapped (GtkWidget *column)
{
  for (GtkWidget *section = gtk_widget_get_first_child (column); section != NULL;
       section = gtk_widget_get_next_sibling (section))
    anim_mark_section_refresh (section);
}

GtkWidget *
anim_mark_sections_new (AnimSession *session, const GType *types)
{
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 10);

  for (; *types != 0; types++)
    gtk_box_append (GTK_BOX (column), g_object_new (*types, "session", session, NULL));
  g_signal_connect (column, "map", G_CALLBACK (column_mapped), NULL);
  return column;
}

static void
anim_mark_section_constructed (GObject *object)
{
  G_OBJECT_CLASS (anim_mark_section_parent_class)->constructed (object);

  anim_panel_connect (object, anim_mark_section_get_editor (object), "changed",
                      G_CALLBACK (anim_mark_section_refresh));
}

static void
anim_mark_section_class_init (AnimMarkSectionClass *klass)
{
  G_OBJECT_CLASS (klass)->constructed = anim_mark_section_constructed;
}

static void
anim_mark_section_init (AnimMarkSection *self)
{
}
