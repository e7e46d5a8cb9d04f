#include "ui/control/anim-control-list.h"

#include <glib/gi18n.h>

#include "ui/widgets/anim-list-card.h"
#include "ui/widgets/anim-note.h"
#include "ui/widgets/anim-style.h"

struct _AnimControlList
{
  AnimPanel parent_instance;

  const AnimControlListFuncs *funcs;
  GtkListView *list;
  GtkWidget *adder;
  AnimNote *note;
};

G_DEFINE_FINAL_TYPE (AnimControlList, anim_control_list, ANIM_TYPE_PANEL)

static const AnimField *
get_field (AnimControlList *self)
{
  return &anim_animation_fields[self->funcs->field];
}

void
anim_control_list_focus (AnimControlList *self, int index)
{
  GtkWidget *control = anim_list_view_show_row (self->list, index);

  while (GTK_IS_BOX (control))
    control = gtk_widget_get_first_child (control);
  gtk_widget_grab_focus (control != NULL ? control : self->adder);
}

void
anim_control_list_refuse (AnimControlList *self, const GError *error)
{
  anim_note_show_error (self->note, error);
}

static void
show_note (AnimControlList *self)
{
  AnimSession *session = anim_panel_get_session (self);
  const AnimAnimation *animation = anim_session_get_animation (session);
  const AnimDiagnostic *problem =
      animation != NULL ? anim_problems_get_worst (anim_session_get_problems (session),
                                                   animation->record.id, get_field (self))
                        : NULL;

  if (problem != NULL)
    anim_note_show_problem (self->note, problem);
  else
    anim_note_show (self->note, _ (self->funcs->help), "dim-label");
}

static void
reveal (AnimControlList *self, const AnimField *field)
{
  GListModel *items = G_LIST_MODEL (gtk_list_view_get_model (self->list));
  gboolean faulty = FALSE;
  guint count = 0;

  if (field != get_field (self))
    return;

  while (!faulty && count < g_list_model_get_n_items (items))
    {
      g_autoptr (GObject) item = g_list_model_get_item (items, count++);

      g_object_get (item, "faulty", &faulty, NULL);
    }
  anim_control_list_focus (self, faulty ? (int) count - 1 : 0);
}

static void
reveal_item (AnimControlList *self, const AnimField *field, int index)
{
  if (field == get_field (self))
    anim_control_list_focus (self, index);
}

static void
delete_clicked (AnimControlList *self, GtkWidget *button)
{
  int index = anim_list_row_get_position (button);

  gtk_widget_grab_focus (self->adder);
  if (index >= 0)
    self->funcs->delete_item (anim_panel_get_session (self), index);
}

static void
show_fault (GtkWidget *row, GObject *item)
{
  gboolean faulty = FALSE;

  if (item != NULL)
    g_object_get (item, "faulty", &faulty, NULL);
  (faulty ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (row, "faulty");
}

static GtkWidget *
create_row (gpointer item, gpointer data)
{
  AnimControlList *self = data;
  AnimListRow *row = anim_list_row_new (item, 4);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic",
                                    "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, NULL);

  anim_style_name (button, _ (self->funcs->delete_name));
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (delete_clicked), self);
  gtk_widget_add_css_class (GTK_WIDGET (row), "field");
  gtk_widget_add_css_class (GTK_WIDGET (row), "control");
  self->funcs->fill_row (self, row, button);
  anim_list_row_watch (row, G_CALLBACK (show_fault), row);
  return GTK_WIDGET (row);
}

GtkWidget *
anim_control_list_new (AnimSession *session, const AnimControlListFuncs *funcs)
{
  AnimControlList *self = g_object_new (ANIM_TYPE_CONTROL_LIST, "session", session, NULL);
  AdwBin *slot = g_object_new (ADW_TYPE_BIN, "margin-bottom", 6, NULL);
  AdwPreferencesGroup *group;

  self->funcs = funcs;
  self->adder = funcs->make_adder (self);
  self->note = g_object_new (ANIM_TYPE_NOTE, NULL);
  group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (funcs->title), "header-suffix",
                        self->adder, NULL);
  adw_preferences_group_add (group, GTK_WIDGET (slot));
  adw_preferences_group_add (group, GTK_WIDGET (self->note));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (group));
  self->list =
      anim_list_card_new (slot, _ (funcs->title), funcs->make_list (session), create_row, self);

  anim_panel_connect (self, session, "changed", G_CALLBACK (show_note));
  anim_panel_connect (self, anim_session_get_problems (session), "changed", G_CALLBACK (show_note));
  anim_panel_connect (self, session, "reveal-item", G_CALLBACK (reveal_item));
  g_signal_connect_object (session, "reveal", G_CALLBACK (reveal), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  show_note (self);
  return GTK_WIDGET (self);
}

static void
anim_control_list_class_init (AnimControlListClass *klass)
{
}

static void
anim_control_list_init (AnimControlList *self)
{
}
