/* A project as a list of items, which are made when they are asked for. */

#include "model/anim-project-private.h"

#include "document/anim-outline.h"
#include "model/anim-item-private.h"

static GType
get_item_type (GListModel *model)
{
  return ANIM_TYPE_ITEM;
}

static guint
get_n_items (GListModel *model)
{
  return ANIM_PROJECT (model)->outline->len;
}

AnimItem *
anim_project_dup_item (AnimProject *self, AnimId id)
{
  const AnimRecord *record = anim_snapshot_get (self->shown, NULL, id);
  AnimItem *item = g_hash_table_lookup (self->items, GUINT_TO_POINTER (id));

  if (item != NULL || record == NULL)
    return item != NULL ? g_object_ref (item) : NULL;

  item = anim_item_new (self, record);
  g_hash_table_insert (self->items, GUINT_TO_POINTER (id), item);
  return item;
}

void
anim_project_forget_item (AnimProject *self, AnimId id)
{
  g_hash_table_remove (self->items, GUINT_TO_POINTER (id));
}

static gpointer
get_item (GListModel *model, guint position)
{
  AnimProject *self = ANIM_PROJECT (model);

  return position < self->outline->len
             ? anim_project_dup_item (self, g_array_index (self->outline, AnimId, position))
             : NULL;
}

void
anim_project_list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

guint
anim_project_find_position (AnimProject *self, AnimId id)
{
  for (guint i = 0; i < self->outline->len; i++)
    if (g_array_index (self->outline, AnimId, i) == id)
      return i;
  return G_MAXUINT;
}

static void
update_outline (AnimProject *self, gboolean same_project)
{
  g_autoptr (GArray) before = self->outline;

  self->outline = anim_outline_list (self->shown);
  anim_items_announce (G_LIST_MODEL (self), before, self->outline, same_project);
}

static void
update_item (AnimProject *self, AnimId id, const AnimRecord *after)
{
  gpointer key = GUINT_TO_POINTER (id);
  AnimItem *item = g_hash_table_lookup (self->items, key);

  self->highest_id = MAX (self->highest_id, id);
  if (after == NULL)
    g_hash_table_remove (self->items, key);
  else if (item != NULL)
    anim_item_set_record (item, after);
}

/* The items notify last, so that their handlers find the rest of the model up to date. */
void
anim_project_announce_edit (AnimProject *self, const AnimSnapshot *before)
{
  g_autolist (AnimItem) items = NULL;

  for (AnimChange change = { 0 }; anim_snapshot_next_change (before, self->shown, &change);)
    update_item (self, change.id, change.after);
  items = g_hash_table_get_values (self->items);
  for (GList *item = items; item != NULL; item = item->next)
    g_object_ref (item->data);

  if (anim_outline_differs (before, self->shown))
    update_outline (self, TRUE);
  g_signal_emit_by_name (self, "changed", before);
  for (GList *item = items; item != NULL; item = item->next)
    anim_item_notify_changes (item->data, before);
}

void
anim_project_renew_items (AnimProject *self)
{
  g_hash_table_remove_all (self->items);
  update_outline (self, FALSE);
}
