#include "model/library/anim-library-list.h"

#include <string.h>

#include "document/anim-outline.h"
#include "model/anim-item-private.h"

/* A project that opens with more rows than this starts with its characters folded. */
#define MOST_UNFOLDED 60

struct _AnimLibraryList
{
  GObject parent_instance;

  AnimSession *session;
  guint generation; /* of the project that the ids are from */
  GArray *ids;
  GHashTable *counts; /* from each id that has rows under it to the number of its animations */
  GHashTable *folded; /* a set of ids */
  char *query;        /* in folded case */
  gboolean unlisted, only_with_art;
};

static guint changed_signal, rearranged_signal;

static GType
get_item_type (GListModel *model)
{
  return ANIM_TYPE_ITEM;
}

static guint
get_n_items (GListModel *model)
{
  return ANIM_LIBRARY_LIST (model)->ids->len;
}

static gpointer
get_item (GListModel *model, guint position)
{
  AnimLibraryList *self = ANIM_LIBRARY_LIST (model);

  return anim_project_dup_item (anim_session_get_project (self->session),
                                anim_library_list_get_id (self, position));
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (AnimLibraryList,
                               anim_library_list,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static gboolean
contains (const char *text, const char *folded_query)
{
  g_autofree char *folded = *folded_query != '\0' ? g_utf8_casefold (text, -1) : NULL;

  return folded == NULL || strstr (folded, folded_query) != NULL;
}

/* An animation whose rules name its image is found by that name too. */
static gboolean
matches (AnimLibraryList *self, const AnimSnapshot *snapshot, const AnimRecord *record)
{
  const AnimAnimation *animation = (gconstpointer) record;
  AnimListing listing = anim_snapshot_get_listing (snapshot, record->id);

  if (listing.image == NULL)
    return contains (record->name, self->query);

  if ((listing.unlisted && !listing.is_building && !self->unlisted) ||
      (animation->sprite.id == 0 && self->only_with_art))
    return FALSE;
  return contains (record->name, self->query) || contains (listing.image, self->query);
}

static GArray *
list_rows (AnimLibraryList *self)
{
  const AnimSnapshot *snapshot = anim_session_get_snapshot (self->session);
  g_autoptr (GArray) outline = anim_outline_list (snapshot);
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (AnimId));
  AnimId head = 0; /* the latest row that is under no other */

  g_hash_table_remove_all (self->counts);
  for (guint i = 0; i < outline->len; i++)
    {
      const AnimRecord *record =
          anim_snapshot_get (snapshot, NULL, g_array_index (outline, AnimId, i));
      AnimId parent = anim_outline_get_parent (snapshot, record);

      if (parent != 0)
        g_hash_table_insert (self->counts, GUINT_TO_POINTER (parent),
                             GINT_TO_POINTER (anim_library_list_count_animations (self, parent) +
                                              (record->kind == &anim_animation_kind)));
      if (anim_library_list_is_folded (self, parent) || !matches (self, snapshot, record))
        continue;

      if (parent != 0 && parent != head)
        g_array_append_val (ids, parent);
      head = parent != 0 ? parent : record->id;
      g_array_append_val (ids, record->id);
    }
  return ids;
}

static void
update (AnimLibraryList *self, gboolean same_ids)
{
  g_autoptr (GArray) before = self->ids;

  self->ids = list_rows (self);
  anim_items_announce (G_LIST_MODEL (self), before, self->ids, same_ids);
  g_signal_emit (self, changed_signal, 0);
}

/* Returns whether it was folded. */
static gboolean
unfold_selected (AnimLibraryList *self)
{
  const AnimRecord *record = anim_session_get_selected (self->session, NULL);

  return record != NULL &&
         g_hash_table_remove (self->folded,
                              GUINT_TO_POINTER (anim_outline_get_parent (
                                  anim_session_get_snapshot (self->session), record)));
}

static void
selection_changed (AnimLibraryList *self)
{
  if (self->generation == anim_project_get_generation (anim_session_get_project (self->session)) &&
      unfold_selected (self))
    update (self, TRUE);
}

/* Across a reload, what was folded goes by its name. */
static void
fold_afresh (AnimLibraryList *self, const AnimSnapshot *before)
{
  const AnimKind *const kinds[] = { &anim_character_kind, &anim_sprite_kind };
  const AnimSnapshot *snapshot = anim_session_get_snapshot (self->session);
  g_autoptr (GHashTable) was_folded = self->folded;
  gboolean many = anim_snapshot_count (snapshot, &anim_animation_kind) > MOST_UNFOLDED;
  const AnimRecord *record = NULL;

  self->folded = g_hash_table_new (NULL, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);

      while ((record = anim_snapshot_next (before, kinds[i], record)) != NULL)
        g_hash_table_insert (ids, record->name, GUINT_TO_POINTER (record->id));
      while ((record = anim_snapshot_next (snapshot, kinds[i], record)) != NULL)
        {
          gpointer old = g_hash_table_lookup (ids, record->name);

          if (old != NULL ? g_hash_table_contains (was_folded, old)
                          : many && kinds[i] == &anim_character_kind)
            g_hash_table_add (self->folded, GUINT_TO_POINTER (record->id));
        }
    }
}

static void
project_changed (AnimLibraryList *self, const AnimSnapshot *before)
{
  const AnimSnapshot *after = anim_session_get_snapshot (self->session);
  gboolean same_ids =
      self->generation == anim_project_get_generation (anim_session_get_project (self->session));
  gboolean rearranged = !same_ids || anim_outline_differs (before, after), differs = rearranged;

  self->generation = anim_project_get_generation (anim_session_get_project (self->session));
  if (!same_ids)
    fold_afresh (self, before);
  if (rearranged)
    unfold_selected (self);
  for (AnimChange change = { 0 }; !differs && anim_snapshot_next_change (before, after, &change);)
    differs = matches (self, before, change.before) != matches (self, after, change.after);

  if (differs)
    update (self, same_ids);
  if (rearranged)
    g_signal_emit (self, rearranged_signal, 0);
}

AnimLibraryList *
anim_library_list_new (AnimSession *session)
{
  AnimLibraryList *self = g_object_new (ANIM_TYPE_LIBRARY_LIST, NULL);

  self->session = g_object_ref (session);
  self->generation = anim_project_get_generation (anim_session_get_project (session));
  self->ids = list_rows (self);
  g_signal_connect_object (anim_session_get_project (session), "changed",
                           G_CALLBACK (project_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::selected-item", G_CALLBACK (selection_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}

void
anim_library_list_filter (AnimLibraryList *self,
                          const char *query,
                          gboolean unlisted,
                          gboolean only_with_art)
{
  g_free (self->query);
  self->query = g_utf8_casefold (query, -1);
  self->unlisted = unlisted;
  self->only_with_art = only_with_art;
  update (self, TRUE);
}

gboolean
anim_library_list_is_filtered (AnimLibraryList *self)
{
  return *self->query != '\0' || anim_session_get_rules (self->session)->finds_art;
}

AnimId
anim_library_list_get_id (AnimLibraryList *self, guint position)
{
  return position < self->ids->len ? g_array_index (self->ids, AnimId, position) : 0;
}

guint
anim_library_list_find (AnimLibraryList *self, AnimId id)
{
  for (guint i = 0; i < self->ids->len; i++)
    if (g_array_index (self->ids, AnimId, i) == id)
      return i;
  return G_MAXUINT;
}

guint
anim_library_list_find_match (AnimLibraryList *self)
{
  const AnimSnapshot *snapshot = anim_session_get_snapshot (self->session);
  guint first = G_MAXUINT;

  /* A name typed in full wins over longer ones that merely contain it. */
  for (guint i = 0; i < self->ids->len; i++)
    {
      const AnimRecord *record =
          anim_snapshot_get (snapshot, NULL, g_array_index (self->ids, AnimId, i));

      if (g_ascii_strcasecmp (record->name, self->query) == 0)
        return i;
      if (first == G_MAXUINT && matches (self, snapshot, record))
        first = i;
    }
  return first;
}

int
anim_library_list_count_animations (AnimLibraryList *self, AnimId id)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (self->counts, GUINT_TO_POINTER (id)));
}

gboolean
anim_library_list_can_fold (AnimLibraryList *self, AnimId id)
{
  return *self->query == '\0' && g_hash_table_contains (self->counts, GUINT_TO_POINTER (id));
}

gboolean
anim_library_list_is_folded (AnimLibraryList *self, AnimId id)
{
  return *self->query == '\0' && g_hash_table_contains (self->folded, GUINT_TO_POINTER (id));
}

void
anim_library_list_fold (AnimLibraryList *self, AnimId id, gboolean folded)
{
  if (anim_library_list_can_fold (self, id) &&
      (folded ? g_hash_table_add (self->folded, GUINT_TO_POINTER (id))
              : g_hash_table_remove (self->folded, GUINT_TO_POINTER (id))))
    update (self, TRUE);
}

void
anim_library_list_fold_all (AnimLibraryList *self, gboolean folded)
{
  GHashTableIter iter;
  gpointer id;

  g_hash_table_remove_all (self->folded);
  for (g_hash_table_iter_init (&iter, self->counts);
       folded && g_hash_table_iter_next (&iter, &id, NULL);)
    g_hash_table_add (self->folded, id);
  update (self, TRUE);
}

static void
anim_library_list_finalize (GObject *object)
{
  AnimLibraryList *self = ANIM_LIBRARY_LIST (object);

  g_object_unref (self->session);
  g_array_unref (self->ids);
  g_hash_table_unref (self->counts);
  g_hash_table_unref (self->folded);
  g_free (self->query);

  G_OBJECT_CLASS (anim_library_list_parent_class)->finalize (object);
}

static void
anim_library_list_class_init (AnimLibraryListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = anim_library_list_finalize;
  changed_signal = g_signal_new ("changed", ANIM_TYPE_LIBRARY_LIST, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  rearranged_signal = g_signal_new ("rearranged", ANIM_TYPE_LIBRARY_LIST, G_SIGNAL_RUN_LAST, 0,
                                    NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
anim_library_list_init (AnimLibraryList *self)
{
  self->counts = g_hash_table_new (NULL, NULL);
  self->folded = g_hash_table_new (NULL, NULL);
  self->query = g_strdup ("");
}
