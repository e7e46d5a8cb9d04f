#include "ui/marks/anim-marks-panel.h"

#include <glib/gi18n.h>

#include "ui/control/anim-attachment-section.h"
#include "ui/marks/anim-event-list.h"
#include "ui/marks/anim-frame-data-card.h"
#include "ui/marks/anim-mark-details.h"
#include "ui/marks/anim-mark-list.h"
#include "ui/widgets/anim-field-row.h"
#include "ui/widgets/anim-note.h"

struct _AnimMarksPanel
{
  AnimPanel parent_instance;

  GtkWidget *rows[ANIM_ANIMATION_N_FIELDS];

  AdwBin *sections;
  AnimNote *shared_note;
  AdwPreferencesGroup *mirror_rows;
};

G_DEFINE_FINAL_TYPE (AnimMarksPanel, anim_marks_panel, ANIM_TYPE_PANEL)

static void
setup (AnimPanel *panel, AnimSession *session)
{
  AnimMarksPanel *self = ANIM_MARKS_PANEL (panel);
  const GType types[] = { ANIM_TYPE_MARK_LIST,          ANIM_TYPE_MARK_DETAILS,
                          ANIM_TYPE_ATTACHMENT_SECTION, ANIM_TYPE_FRAME_DATA_CARD,
                          ANIM_TYPE_EVENT_LIST,         0 };

  adw_bin_set_child (self->sections, anim_mark_sections_new (session, types));
  anim_field_rows_add (self->rows, self->mirror_rows, session, &anim_animation_kind,
                       ANIM_ANIMATION_MIRROR, ANIM_ANIMATION_FLIP, -1);
}

static void
update (AnimPanel *panel, AnimSession *session)
{
  AnimMarksPanel *self = ANIM_MARKS_PANEL (panel);
  const AnimAnimation *animation = anim_session_get_animation (session);
  const AnimAnimation *original = anim_session_get_original (session);
  g_autofree char *note = NULL;

  if (animation == NULL)
    return;

  note = g_strdup_printf (_ ("These belong to “%s”, flipped. A change here changes both."),
                          original->record.name);
  anim_note_show (self->shared_note, original != animation ? note : NULL, "accent");
  gtk_widget_set_visible (self->rows[ANIM_ANIMATION_FLIP], animation->mirror.name != NULL);
}

static void
anim_marks_panel_class_init (AnimMarksPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ANIM_PANEL_CLASS (klass)->setup = setup;
  ANIM_PANEL_CLASS (klass)->update = update;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/com/example/AnimEditor/marks/anim-marks-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, AnimMarksPanel, sections);
  gtk_widget_class_bind_template_child (widget_class, AnimMarksPanel, shared_note);
  gtk_widget_class_bind_template_child (widget_class, AnimMarksPanel, mirror_rows);
}

static void
anim_marks_panel_init (AnimMarksPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
