/* An entry row for a target's text: one of its fields, or its label. What is typed stays until it
 * is committed, whatever else changes meanwhile. */

#pragma once

#include <gtk/gtk.h>

#include "document/anim-target.h"
#include "model/anim-session.h"

typedef struct
{
  GtkEditable *row;
  const AnimField *field; /* NULL for the label */
  AnimId id;
  char *shown;
} AnimTargetEntry;

void
anim_target_entry_show (AnimTargetEntry *entry, AnimSession *session, const AnimTarget *target);

/* Makes an edit of what has been typed, if anything. Text that is refused stays in the row. */
gboolean anim_target_entry_commit (AnimTargetEntry *entry, AnimSession *session, GError **error);
