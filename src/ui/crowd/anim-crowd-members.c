#include "ui/crowd/anim-crowd-members.h"

#include <glib/gi18n.h>

#include "render/anim-crowd.h"
#include "ui/widgets/anim-record-picker.h"
#include "ui/widgets/anim-style.h"

#define MAX_MEMBERS 8
#define MAX_WEIGHT 1000

typedef struct
{
  GtkWidget *line, *name, *remove;
  GtkSpinButton *weight;
} Row;

struct _AnimCrowdMembers
{
  AnimPanel parent_instance;

  GArray *list;
  Row rows[MAX_MEMBERS];
  GtkWidget *picker;
};

G_DEFINE_FINAL_TYPE (AnimCrowdMembers, anim_crowd_members, ANIM_TYPE_PANEL)

static guint changed_signal;

const GArray *
anim_crowd_members_get_list (AnimCrowdMembers *self)
{
  return self->list;
}

static AnimCrowdMember *
get_member (AnimCrowdMembers *self, guint index)
{
  return &g_array_index (self->list, AnimCrowdMember, index);
}

static void
show_row (Row *row, const AnimRecord *animation, double weight)
{
  const char *name = animation != NULL ? animation->name : "";
  g_autofree char *weight_name = g_strdup_printf (_ ("Weight of %s"), name);
  g_autofree char *remove_name = g_strdup_printf (_ ("Take %s Out of the Crowd"), name);

  gtk_label_set_text (GTK_LABEL (row->name), name);
  gtk_spin_button_set_value (row->weight, weight);
  anim_style_name_quietly (row->weight, weight_name);
  anim_style_name (row->remove, remove_name);
}

static void
update (AnimPanel *panel, AnimSession *session)
{
  AnimCrowdMembers *self = ANIM_CROWD_MEMBERS (panel);
  const AnimSnapshot *snapshot = anim_session_get_snapshot (session);
  const AnimAnimation *current = anim_session_get_animation (session);

  get_member (self, 0)->animation = current != NULL ? current->record.id : 0;
  for (guint i = self->list->len - 1; i > 0; i--)
    if (!anim_snapshot_get (snapshot, &anim_animation_kind, get_member (self, i)->animation))
      g_array_remove_index (self->list, i);

  for (guint i = 0; i < MAX_MEMBERS; i++)
    {
      gtk_widget_set_visible (self->rows[i].line, i < self->list->len);
      if (i < self->list->len)
        show_row (&self->rows[i],
                  anim_snapshot_get (snapshot, NULL, get_member (self, i)->animation),
                  get_member (self, i)->weight);
    }
  gtk_widget_set_sensitive (self->picker, self->list->len < MAX_MEMBERS);
  anim_record_picker_show (ANIM_RECORD_PICKER (self->picker), NULL);
  g_signal_emit (self, changed_signal, 0);
}

static void
refresh (AnimCrowdMembers *self)
{
  update (ANIM_PANEL (self), anim_panel_get_session (self));
}

static void
picked (AnimCrowdMembers *self, const char *name)
{
  AnimSession *session = anim_panel_get_session (self);
  const AnimRecord *animation =
      anim_character_look_up (anim_session_get_character (session),
                              anim_session_get_snapshot (session), &anim_animation_kind, name);

  for (guint i = 0; animation != NULL && i < self->list->len; i++)
    if (get_member (self, i)->animation == animation->id)
      animation = NULL;
  if (animation != NULL)
    g_array_append_vals (self->list, &(AnimCrowdMember){ animation->id, 1 }, 1);
  refresh (self);
}

static void
weight_changed (AnimCrowdMembers *self, GtkSpinButton *spin)
{
  for (guint i = 0; i < self->list->len; i++)
    if (self->rows[i].weight == spin)
      get_member (self, i)->weight = gtk_spin_button_get_value (spin);
  g_signal_emit (self, changed_signal, 0);
}

static void
remove_clicked (AnimCrowdMembers *self, GtkWidget *button)
{
  for (guint i = 1; i < self->list->len; i++)
    if (self->rows[i].remove == button)
      g_array_remove_index (self->list, i);
  refresh (self);
}

static void
project_reset (AnimCrowdMembers *self)
{
  g_array_set_size (self->list, 1);
  refresh (self);
}

static GtkWidget *
make_line (GtkWidget *start, GtkWidget *end)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  g_object_set (start, "xalign", 0.0, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END,
                "max-width-chars", 12, NULL);
  gtk_box_append (GTK_BOX (line), start);
  gtk_box_append (GTK_BOX (line), end);
  return line;
}

static void
make_row (AnimCrowdMembers *self, Row *row)
{
  row->name = gtk_label_new (NULL);
  row->remove = g_object_new (GTK_TYPE_BUTTON, "icon-name", "list-remove-symbolic", "has-frame",
                              FALSE, "visible", row != self->rows, NULL);
  row->weight = GTK_SPIN_BUTTON (gtk_spin_button_new_with_range (0, MAX_WEIGHT, 1));
  gtk_editable_set_width_chars (GTK_EDITABLE (row->weight), 5);
  row->line = make_line (row->name, row->remove);
  gtk_box_append (GTK_BOX (row->line), GTK_WIDGET (row->weight));
  anim_panel_connect (self, row->weight, "value-changed", G_CALLBACK (weight_changed));
  anim_panel_connect (self, row->remove, "clicked", G_CALLBACK (remove_clicked));
}

static void
setup (AnimPanel *panel, AnimSession *session)
{
  AnimCrowdMembers *self = ANIM_CROWD_MEMBERS (panel);
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *headings = make_line (gtk_label_new (_ ("Animation")), gtk_label_new (_ ("Weight")));

  gtk_widget_add_css_class (headings, "heading");
  gtk_box_append (GTK_BOX (column), headings);
  for (int i = 0; i < MAX_MEMBERS; i++)
    {
      make_row (self, &self->rows[i]);
      gtk_box_append (GTK_BOX (column), self->rows[i].line);
    }

  self->picker = anim_record_picker_new (&anim_animation_kind, _ ("Mix In Another Animation"));
  gtk_box_append (GTK_BOX (column), make_line (gtk_label_new (_ ("Mix In")), self->picker));
  adw_bin_set_child (ADW_BIN (self), column);
  anim_panel_connect (self, self->picker, "picked", G_CALLBACK (picked));
  anim_panel_connect (self, anim_session_get_project (session), "reset",
                      G_CALLBACK (project_reset));
}

static void
anim_crowd_members_finalize (GObject *object)
{
  g_array_unref (ANIM_CROWD_MEMBERS (object)->list);

  G_OBJECT_CLASS (anim_crowd_members_parent_class)->finalize (object);
}

static void
anim_crowd_members_class_init (AnimCrowdMembersClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = anim_crowd_members_finalize;
  ANIM_PANEL_CLASS (klass)->setup = setup;
  ANIM_PANEL_CLASS (klass)->update = update;
  changed_signal = g_signal_new ("changed", ANIM_TYPE_CROWD_MEMBERS, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
anim_crowd_members_init (AnimCrowdMembers *self)
{
  self->list = g_array_new (FALSE, FALSE, sizeof (AnimCrowdMember));
  g_array_append_vals (self->list, &(AnimCrowdMember){ 0, 1 }, 1);
}
