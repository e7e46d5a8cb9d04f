#include "ui/control/anim-attachment-section.h"

#include <glib/gi18n.h>

#include "core/anim-text.h"
#include "document/control/anim-attachments.h"
#include "document/control/anim-control.h"
#include "model/marks/anim-mark-commands.h"
#include "ui/marks/anim-mark-entry.h"
#include "ui/widgets/anim-note.h"
#include "ui/widgets/anim-record-picker.h"
#include "ui/widgets/anim-style.h"

#define ATTACH ANIM_ANIMATION_FIELD (ATTACH)

struct _AnimAttachmentSection
{
  AnimMarkSection parent_instance;

  GtkWidget *angle_row, *behind_row;
  GtkWidget *angle, *picker, *behind;
  AnimNote *note;
};

G_DEFINE_FINAL_TYPE (AnimAttachmentSection, anim_attachment_section, ANIM_TYPE_MARK_SECTION)

static const AnimAnimation *
get_owner (AnimAttachmentSection *self)
{
  AnimSession *session = anim_panel_get_session (self);

  return anim_animation_find_owner (anim_session_get_animation (session), ATTACH,
                                    anim_session_get_snapshot (session));
}

/* The first attachment with no point, or with @any also one with no animation; or NULL. */
static const char *
find_fault (AnimAttachmentSection *self, gboolean any)
{
  const AnimCompiled *compiled =
      anim_mark_editor_get_compiled (anim_mark_section_get_editor (self));
  const GPtrArray *members = get_owner (self)->attachments;

  for (guint i = 0; members != NULL && i < members->len; i++)
    {
      const AnimMember *member = members->pdata[i];

      if (anim_marks_find (compiled->original, ANIM_MARK_POINT, member->name) == NULL ||
          (any && ((const AnimAttached *) member->value)->animation.id == 0))
        return member->name;
    }
  return NULL;
}

static const AnimDiagnostic *
get_problem (AnimAttachmentSection *self)
{
  return anim_problems_get_worst (anim_session_get_problems (anim_panel_get_session (self)),
                                  get_owner (self)->record.id, ATTACH);
}

/* The name of the point that the rows are about, or NULL. */
static const char *
get_point (AnimAttachmentSection *self)
{
  AnimTrackInfo info;

  if (anim_mark_editor_get_selected (anim_mark_section_get_editor (self), &info) >= 0)
    return info.kind == ANIM_MARK_POINT ? info.name : NULL;
  return get_problem (self) != NULL ? find_fault (self, FALSE) : NULL;
}

static const AnimAttached *
get_attached (AnimAttachmentSection *self)
{
  const AnimMember *member =
      anim_record_find_member (&get_owner (self)->record, ATTACH, get_point (self));

  return member != NULL ? member->value : NULL;
}

static void
show (AnimMarkSection *section, AnimMarkEditor *editor, const AnimCompiled *compiled)
{
  AnimAttachmentSection *self = ANIM_ATTACHMENT_SECTION (section);
  AnimMark mark = anim_mark_editor_get_mark (editor);
  const AnimAttached *attached;

  gtk_widget_set_visible (GTK_WIDGET (self), get_point (self) != NULL);
  if (get_point (self) == NULL)
    return;

  attached = get_attached (self);
  gtk_widget_set_sensitive (self->angle_row, mark.on);
  anim_mark_entry_show_number (ANIM_MARK_ENTRY (self->angle), mark.angle);
  anim_record_picker_show (ANIM_RECORD_PICKER (self->picker),
                           attached != NULL ? attached->animation.name : NULL);
  gtk_widget_set_visible (self->behind_row, attached != NULL);
  gtk_switch_set_active (GTK_SWITCH (self->behind), attached != NULL && attached->behind);
  anim_note_show_problem (self->note, get_problem (self));
}

static void
attach (AnimAttachmentSection *self, const char *name)
{
  AnimProject *project = anim_session_get_project (anim_panel_get_session (self));
  g_autoptr (AnimDraft) draft = anim_project_edit (project);

  anim_attachments_set (anim_draft_edit (draft, get_owner (self)->record.id), get_point (self),
                        name, gtk_switch_get_active (GTK_SWITCH (self->behind)));
  anim_project_commit (project, draft, _ ("Change Attachment"), NULL);
}

static void
picked (AnimAttachmentSection *self, const char *name)
{
  if (anim_mark_section_is_listening (self) && get_point (self) != NULL)
    attach (self, *name != '\0' ? name : NULL);
}

static void
behind_switched (AnimAttachmentSection *self)
{
  if (anim_mark_section_is_listening (self) && get_point (self) != NULL &&
      get_attached (self) != NULL)
    attach (self, get_attached (self)->animation.name);
}

static void
angle_edited (AnimAttachmentSection *self, AnimMarkEntry *entry)
{
  AnimMarkEditor *editor = anim_mark_section_get_editor (self);
  AnimMark mark = anim_mark_editor_get_mark (editor);
  g_autoptr (GError) error = NULL;

  if (!anim_mark_section_is_listening (self) || !mark.on)
    return;

  if (anim_parse_double (anim_mark_entry_get_text (entry), &mark.angle, &error))
    anim_mark_editor_set_mark (editor, mark, _ ("Turn Point"), TRUE);
  else
    anim_note_show_error (self->note, error);
}

static void
focus_changed (AnimAttachmentSection *self, GParamSpec *pspec, GtkEventControllerFocus *focus)
{
  anim_mark_editor_hold_cel (anim_mark_section_get_editor (self),
                             gtk_event_controller_focus_contains_focus (focus));
}

static void
reveal (AnimAttachmentSection *self, const AnimField *field)
{
  AnimMarkEditor *editor = anim_mark_section_get_editor (self);
  const char *point;

  if (field != ATTACH || anim_mark_editor_get_compiled (editor) == NULL)
    return;

  point = find_fault (self, TRUE);
  if (point != NULL && point != find_fault (self, FALSE))
    anim_mark_editor_select (editor, ANIM_MARK_POINT, point);
  else if (point != NULL)
    anim_mark_editor_unselect (editor);
  anim_mark_section_refresh (self);
  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    gtk_widget_grab_focus (self->picker);
}

static GtkWidget *
add_row (AdwPreferencesGroup *group, const char *title, const char *help, GtkWidget *control)
{
  GtkBox *line = g_object_new (GTK_TYPE_BOX, "spacing", 6, "tooltip-text", help, NULL);
  GtkWidget *row = g_object_new (ADW_TYPE_PREFERENCES_ROW, "child", line, "activatable", FALSE,
                                 "focusable", FALSE, NULL);

  gtk_box_append (line, g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "hexpand",
                                      TRUE, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  gtk_box_append (line, control);
  gtk_widget_set_valign (control, GTK_ALIGN_CENTER);
  anim_style_name_quietly (control, title);
  gtk_widget_add_css_class (row, "field");
  adw_preferences_group_add (group, row);
  return row;
}

static void
setup (AnimPanel *panel, AnimSession *session)
{
  anim_panel_connect (panel, anim_session_get_problems (session), "changed",
                      G_CALLBACK (anim_mark_section_refresh));
  g_signal_connect_object (session, "reveal", G_CALLBACK (reveal), panel,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
anim_attachment_section_class_init (AnimAttachmentSectionClass *klass)
{
  ANIM_PANEL_CLASS (klass)->setup = setup;
  ANIM_MARK_SECTION_CLASS (klass)->show = show;
}

static void
anim_attachment_section_init (AnimAttachmentSection *self)
{
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, NULL);
  GtkEventController *focus = gtk_event_controller_focus_new ();

  self->angle = g_object_new (ANIM_TYPE_MARK_ENTRY, "input-purpose", GTK_INPUT_PURPOSE_NUMBER,
                              "xalign", 0.5, "max-width-chars", 5, NULL);
  self->picker = anim_record_picker_new (&anim_animation_kind, _ ("Attach"));
  self->behind = gtk_switch_new ();
  self->note = g_object_new (ANIM_TYPE_NOTE, "margin-top", 6, NULL);

  self->angle_row = add_row (group, _ ("Angle"),
                             _ ("Degrees clockwise, which turn what is attached"), self->angle);
  add_row (group, _ ("Attach"), _ (ATTACH->help), self->picker);
  self->behind_row = add_row (group, _ ("Behind"), _ ("Draws it under the sprite"), self->behind);
  adw_preferences_group_add (group, GTK_WIDGET (self->note));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (group));

  gtk_widget_add_controller (self->angle_row, focus);
  g_signal_connect_swapped (focus, "notify::contains-focus", G_CALLBACK (focus_changed), self);
  g_signal_connect_swapped (self->angle, "edited", G_CALLBACK (angle_edited), self);
  g_signal_connect_swapped (self->picker, "picked", G_CALLBACK (picked), self);
  g_signal_connect_swapped (self->behind, "notify::active", G_CALLBACK (behind_switched), self);
}
