/* The inspector's list of cancel windows, or of what follows: a heading with a button
 * that adds, a card of rows, and a note that shows the field's problem or else what it is for.
 * Revealing the field goes to the row that is at fault, or else the first. */

#pragma once

#include "ui/widgets/anim-list-row.h"
#include "ui/widgets/anim-panel.h"

#define ANIM_TYPE_CONTROL_LIST (anim_control_list_get_type ())
G_DECLARE_FINAL_TYPE (AnimControlList, anim_control_list, ANIM, CONTROL_LIST, AnimPanel)

/* The texts are marked for translation, and the list's items have the property "faulty". */
typedef struct
{
  const char *title, *help, *delete_name;
  AnimAnimationField field;
  AnimList *(*make_list) (AnimSession *session);
  GtkWidget *(*make_adder) (AnimControlList *self);
  void (*fill_row) (AnimControlList *self, AnimListRow *row, GtkWidget *delete_button);
  void (*delete_item) (AnimSession *session, int index);
} AnimControlListFuncs;

extern const AnimControlListFuncs anim_cancel_list, anim_follow_list;

GtkWidget *anim_control_list_new (AnimSession *session, const AnimControlListFuncs *funcs);

/* Puts the keyboard on a row's first control, or if there is no such row on the adder. */
void anim_control_list_focus (AnimControlList *self, int index);

/* Shows why a value was refused, until the next change. */
void anim_control_list_refuse (AnimControlList *self, const GError *error);
