#include "ui/library/anim-selection-model.h"

struct _AnimSelectionModel
{
  GObject parent_instance;

  AnimSession *session;
  AnimLibraryList *items;
};

static GType
get_item_type (GListModel *model)
{
  return ANIM_TYPE_ITEM;
}

static guint
get_n_items (GListModel *model)
{
  return g_list_model_get_n_items (G_LIST_MODEL (ANIM_SELECTION_MODEL (model)->items));
}

static gpointer
get_item (GListModel *model, guint position)
{
  return g_list_model_get_item (G_LIST_MODEL (ANIM_SELECTION_MODEL (model)->items), position);
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static gboolean
is_selected (GtkSelectionModel *model, guint position)
{
  g_autoptr (AnimItem) item = get_item (G_LIST_MODEL (model), position);

  return item != NULL && anim_session_is_selected (ANIM_SELECTION_MODEL (model)->session, item);
}

/* Adds the records at @positions to @ids, or takes them out. */
static void
change_ids (AnimSelectionModel *self, GArray *ids, GtkBitset *positions, gboolean add)
{
  g_autoptr (GHashTable) changed = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) old = g_array_copy (ids);
  GtkBitsetIter iter;
  guint position;

  for (gboolean more = gtk_bitset_iter_init_first (&iter, positions, &position); more;
       more = gtk_bitset_iter_next (&iter, &position))
    g_hash_table_add (changed, GUINT_TO_POINTER (anim_library_list_get_id (self->items, position)));

  g_array_set_size (ids, 0);
  for (guint i = 0; i < old->len; i++)
    if (!g_hash_table_remove (changed, GUINT_TO_POINTER (g_array_index (old, AnimId, i))) || add)
      g_array_append_val (ids, g_array_index (old, AnimId, i));
  for (position = 0; add && position < get_n_items (G_LIST_MODEL (self)); position++)
    {
      AnimId id = anim_library_list_get_id (self->items, position);

      if (g_hash_table_contains (changed, GUINT_TO_POINTER (id)))
        g_array_append_val (ids, id);
    }
}

static gboolean
set_selection (GtkSelectionModel *model, GtkBitset *selected, GtkBitset *mask)
{
  AnimSelectionModel *self = ANIM_SELECTION_MODEL (model);
  const AnimSnapshot *snapshot = anim_session_get_snapshot (self->session);
  const AnimRecord *first = anim_session_get_selected (self->session, NULL);
  g_autoptr (GArray) before = anim_session_list_selected (self->session);
  g_autoptr (GArray) ids = g_array_copy (before),
                     alike = g_array_new (FALSE, FALSE, sizeof (AnimId));
  GtkBitset *added = gtk_bitset_copy (selected), *removed = gtk_bitset_copy (mask);

  gtk_bitset_intersect (added, mask);
  gtk_bitset_subtract (removed, selected);

  /* What is folded away goes too, when the whole selection is replaced. */
  if (gtk_bitset_get_size (mask) >= get_n_items (G_LIST_MODEL (self)))
    {
      guint position = first != NULL ? anim_library_list_find (self->items, first->id) : G_MAXUINT;

      g_array_set_size (ids, position != G_MAXUINT && gtk_bitset_contains (added, position));
    }
  else
    change_ids (self, ids, removed, FALSE);
  change_ids (self, ids, added, TRUE);
  gtk_bitset_unref (added);
  gtk_bitset_unref (removed);

  for (guint i = 0; i < ids->len; i++)
    {
      const AnimRecord *record = anim_snapshot_get (snapshot, NULL, g_array_index (ids, AnimId, i));

      first = i == 0 ? record : first;
      if (record != NULL && first != NULL && record->kind == first->kind)
        g_array_append_val (alike, record->id);
    }
  if (alike->len > 0 && (alike->len != before->len ||
                         memcmp (alike->data, before->data, alike->len * sizeof (AnimId)) != 0))
    anim_session_select_many (self->session, (const AnimId *) alike->data, alike->len);
  return TRUE;
}

static void
selection_model_init (GtkSelectionModelInterface *iface)
{
  iface->is_selected = is_selected;
  iface->set_selection = set_selection;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (AnimSelectionModel,
                               anim_selection_model,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init)
                                   G_IMPLEMENT_INTERFACE (GTK_TYPE_SELECTION_MODEL,
                                                          selection_model_init))

static void
selection_changed (GtkSelectionModel *self)
{
  if (get_n_items (G_LIST_MODEL (self)) > 0)
    gtk_selection_model_selection_changed (self, 0, get_n_items (G_LIST_MODEL (self)));
}

GtkSelectionModel *
anim_selection_model_new (AnimSession *session, AnimLibraryList *items)
{
  AnimSelectionModel *self = g_object_new (ANIM_TYPE_SELECTION_MODEL, NULL);

  self->session = g_object_ref (session);
  self->items = g_object_ref (items);
  g_signal_connect_object (items, "items-changed", G_CALLBACK (g_list_model_items_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (anim_session_get_selection (session), "items-changed",
                           G_CALLBACK (selection_changed), self, G_CONNECT_SWAPPED);
  return GTK_SELECTION_MODEL (self);
}

static void
anim_selection_model_finalize (GObject *object)
{
  g_object_unref (ANIM_SELECTION_MODEL (object)->items);
  g_object_unref (ANIM_SELECTION_MODEL (object)->session);

  G_OBJECT_CLASS (anim_selection_model_parent_class)->finalize (object);
}

static void
anim_selection_model_class_init (AnimSelectionModelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = anim_selection_model_finalize;
}

static void
anim_selection_model_init (AnimSelectionModel *self)
{
}
