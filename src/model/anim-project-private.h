/* The state of a project, for its edits and history and for its list of items. */

#pragma once

#include "model/anim-history.h"
#include "model/anim-project.h"

struct _AnimProject
{
  GObject parent_instance;

  AnimHistory *history;
  AnimSnapshot *shown; /* the history's current snapshot, or a drag's latest */
  AnimSnapshot *saved;
  char *path;
  guint generation;
  AnimId highest_id; /* that an edit has touched */

  /* What the latest amendments began with and came to, so that a save under way still counts. */
  AnimSnapshot *unamended, *amended;

  AnimEditOutcome outcome;
  gboolean in_gesture;
  char *gesture_label;

  GArray *outline;   /* the ids in the list */
  GHashTable *items; /* id to AnimItem, for those that somebody holds */

  /* The properties as they were last announced. */
  char *title, *undo_label, *redo_label;
  gboolean dirty;
};

void anim_project_list_model_init (GListModelInterface *iface);

/* Brings the items and the list up to date with an edit, and emits "changed". */
void anim_project_announce_edit (AnimProject *self, const AnimSnapshot *before);

/* Drops the items, since their ids are now those of other records. */
void anim_project_renew_items (AnimProject *self);
