/* The inspector's rows for what follows: one Next, or choices with their weights and shares. */

#include "ui/control/anim-control-list.h"

#include <glib/gi18n.h>

#include "model/control/anim-follows.h"
#include "ui/marks/anim-mark-entry.h"
#include "ui/widgets/anim-record-picker.h"
#include "ui/widgets/anim-style.h"

static void
picked (AnimControlList *self, const char *name, GtkWidget *picker)
{
  if (anim_list_row_get_position (picker) >= 0)
    anim_follows_replace (anim_panel_get_session (self), anim_list_row_get_position (picker), name);
}

static void
weight_edited (AnimControlList *self, AnimMarkEntry *entry)
{
  g_autoptr (GError) error = NULL;

  if (anim_list_row_get_position (entry) >= 0 &&
      !anim_follows_weigh (anim_panel_get_session (self), anim_list_row_get_position (entry),
                           anim_mark_entry_get_text (entry), &error))
    anim_control_list_refuse (self, error);
}

static GtkWidget *
new_picker (const char *name)
{
  GtkWidget *picker = anim_record_picker_new (&anim_animation_kind, name);

  anim_record_picker_set_none (ANIM_RECORD_PICKER (picker), NULL);
  return picker;
}

static void
fill_row (AnimControlList *self, AnimListRow *row, GtkWidget *delete_button)
{
  GtkWidget *picker = new_picker (_ ("What Follows")), *weight, *share;

  gtk_widget_set_hexpand (picker, TRUE);
  gtk_box_append (GTK_BOX (row), picker);
  weight = anim_list_row_add (row, ANIM_TYPE_MARK_ENTRY, "input-purpose", GTK_INPUT_PURPOSE_NUMBER,
                              "xalign", 0.5, "max-width-chars", 3, NULL);
  share = anim_list_row_add (row, GTK_TYPE_LABEL, "xalign", 1.0, "width-chars", 6, NULL);
  gtk_box_append (GTK_BOX (row), delete_button);

  anim_style_name (weight, _ ("Weight"));
  anim_list_row_bind (row, "name", picker, "chosen");
  anim_list_row_bind (row, "weight", weight, "value");
  anim_list_row_bind (row, "random", weight, "visible");
  anim_list_row_bind (row, "share", share, "label");
  g_signal_connect_swapped (picker, "picked", G_CALLBACK (picked), self);
  g_signal_connect_swapped (weight, "edited", G_CALLBACK (weight_edited), self);
}

static void
added (AnimControlList *self, const char *name)
{
  if (anim_session_get_animation (anim_panel_get_session (self)) != NULL)
    anim_follows_add (anim_panel_get_session (self), name);
}

static GtkWidget *
make_adder (AnimControlList *self)
{
  GtkWidget *picker = new_picker (_ ("Add a Choice"));

  anim_record_picker_show_plus (ANIM_RECORD_PICKER (picker), _ ("Add a Choice"));
  g_signal_connect_swapped (picker, "picked", G_CALLBACK (added), self);
  return picker;
}

const AnimControlListFuncs anim_follow_list = {
  N_ ("What Follows"),
  N_ ("One animation is the Next. With more, one is picked at random by its weight."),
  N_ ("Delete Choice"),
  ANIM_ANIMATION_NEXT_ONE_OF,
  anim_follows_new_list,
  make_adder,
  fill_row,
  anim_follows_delete,
};
