#include "ui/marks/anim-marks-panel.h"

#include <glib/gi18n.h>

#include "ui/control/anim-attachment-section.h"
#include "ui/marks/anim-frame-data-card.h"
#include "ui/marks/anim-mark-details.h"
#include "ui/marks/anim-mark-list.h"
#include "ui/widgets/anim-note.h"

struct _AnimMarksPanel
{
  AnimPanel parent_instance;
};

G_DEFINE_FINAL_TYPE (AnimMarksPanel, anim_marks_panel, ANIM_TYPE_PANEL)

static void
show_owner (AnimNote *note, AnimSession *session)
{
  const AnimAnimation *original = anim_session_get_original (session);
  g_autofree char *text = NULL;

  if (original != anim_session_get_animation (session))
    text = g_strdup_printf (_ ("These belong to “%s”, flipped. A change here changes both."),
                            original->record.name);
  anim_note_show (note, text, "accent");
}

void
anim_marks_page_fill (AnimPanel *page, const GType *types)
{
  AnimSession *session = anim_panel_get_session (page);
  GtkBox *column = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 10));
  AnimNote *note = g_object_new (ANIM_TYPE_NOTE, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (column), "marks");
  gtk_box_append (column, GTK_WIDGET (note));
  gtk_box_append (column, anim_mark_sections_new (session, types));
  adw_bin_set_child (ADW_BIN (page), GTK_WIDGET (column));
  g_signal_connect_object (session, "changed", G_CALLBACK (show_owner), note, G_CONNECT_SWAPPED);
  show_owner (note, session);
}

static void
setup (AnimPanel *panel, AnimSession *session)
{
  anim_marks_page_fill (panel,
                        (GType[]){ ANIM_TYPE_MARK_LIST, ANIM_TYPE_MARK_DETAILS,
                                   ANIM_TYPE_ATTACHMENT_SECTION, ANIM_TYPE_FRAME_DATA_CARD, 0 });
}

static void
anim_marks_panel_class_init (AnimMarksPanelClass *klass)
{
  ANIM_PANEL_CLASS (klass)->setup = setup;
}

static void
anim_marks_panel_init (AnimMarksPanel *self)
{
}
