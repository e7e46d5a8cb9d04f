#include "model/anim-list.h"

#define FLAGS (G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS)

struct _AnimList
{
  GObject parent_instance;

  const AnimListSource *source;
  gpointer owner; /* weak */
  GType item_type;
  guint count;
  GHashTable *items; /* position to Item, for those that somebody holds */
};

typedef struct
{
  GObject parent_instance;

  AnimList *list; /* NULL once the item is no longer in it */
  guint position;
  GValue values[ANIM_LIST_MAX_PROPERTIES];
} Item;

static void
item_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const GValue *held = &((Item *) object)->values[id - 1];

  if (G_IS_VALUE (held))
    g_value_copy (held, value);
}

static void
item_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GValue *held = &((Item *) object)->values[id - 1];

  if (!G_IS_VALUE (held))
    g_value_init (held, pspec->value_type);
  if (g_param_values_cmp (pspec, held, value) == 0)
    return;

  g_value_copy (value, held);
  g_object_notify_by_pspec (object, pspec);
}

static void
item_finalize (GObject *object)
{
  Item *item = (Item *) object;

  if (item->list != NULL)
    g_hash_table_remove (item->list->items, GUINT_TO_POINTER (item->position));
  for (int i = 0; i < ANIM_LIST_MAX_PROPERTIES; i++)
    g_value_unset (&item->values[i]);

  G_OBJECT_CLASS (g_type_class_peek (G_TYPE_OBJECT))->finalize (object);
}

static GParamSpec *
describe_property (const char *name, GType type)
{
  if (type == G_TYPE_BOOLEAN)
    return g_param_spec_boolean (name, NULL, NULL, FALSE, FLAGS);
  if (type == G_TYPE_INT)
    return g_param_spec_int (name, NULL, NULL, G_MININT, G_MAXINT, 0, FLAGS);
  return g_param_spec_string (name, NULL, NULL, NULL, FLAGS);
}

static void
item_class_init (gpointer klass, gpointer data)
{
  GObjectClass *object_class = klass;
  const AnimListSource *source = data;

  object_class->get_property = item_get_property;
  object_class->set_property = item_set_property;
  object_class->finalize = item_finalize;
  for (int i = 0; i < ANIM_LIST_MAX_PROPERTIES && source->properties[i].name != NULL; i++)
    g_object_class_install_property (
        object_class, i + 1,
        describe_property (source->properties[i].name, source->properties[i].type));
}

static GType
get_item_type (GListModel *model)
{
  return ANIM_LIST (model)->item_type;
}

static guint
get_n_items (GListModel *model)
{
  return ANIM_LIST (model)->count;
}

/* A view may ask for an item after the owner has changed, and before the list has caught up. */
static void
fill (AnimList *self, Item *item)
{
  if (self->owner != NULL && item->position < self->source->count (self->owner))
    self->source->fill (self->owner, item->position, G_OBJECT (item));
}

static gpointer
get_item (GListModel *model, guint position)
{
  AnimList *self = ANIM_LIST (model);
  Item *item = g_hash_table_lookup (self->items, GUINT_TO_POINTER (position));

  if (item != NULL || position >= self->count)
    return item != NULL ? g_object_ref (item) : NULL;

  item = g_object_new (self->item_type, NULL);
  item->list = self;
  item->position = position;
  g_hash_table_insert (self->items, GUINT_TO_POINTER (position), item);
  fill (self, item);
  return item;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (AnimList,
                               anim_list,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

AnimList *
anim_list_new (const AnimListSource *source, gpointer owner)
{
  AnimList *self = g_object_new (ANIM_TYPE_LIST, NULL);
  const GTypeInfo info = { .class_size = sizeof (GObjectClass),
                           .class_init = item_class_init,
                           .class_data = source,
                           .instance_size = sizeof (Item) };

  self->source = source;
  self->item_type = g_type_from_name (source->item_type);
  if (self->item_type == 0)
    self->item_type = g_type_register_static (G_TYPE_OBJECT, source->item_type, &info, 0);
  g_set_weak_pointer (&self->owner, owner);
  self->count = source->count (owner);
  return self;
}

void
anim_list_update (AnimList *self)
{
  g_autoptr (GPtrArray) kept = g_ptr_array_new_with_free_func (g_object_unref);
  guint before = self->count, common;
  GHashTableIter iter;
  gpointer item;

  self->count = self->owner != NULL ? self->source->count (self->owner) : 0;
  common = MIN (before, self->count);
  for (g_hash_table_iter_init (&iter, self->items); g_hash_table_iter_next (&iter, NULL, &item);)
    if (((Item *) item)->position < common)
      g_ptr_array_add (kept, g_object_ref (item));
    else
      g_hash_table_iter_remove (&iter);

  if (before != self->count)
    g_list_model_items_changed (G_LIST_MODEL (self), common, before - common, self->count - common);
  for (guint i = 0; i < kept->len; i++)
    fill (self, kept->pdata[i]);
}

AnimList *
anim_list_follow (AnimList *self, gpointer object)
{
  g_signal_connect_object (object, "changed", G_CALLBACK (anim_list_update), self,
                           G_CONNECT_SWAPPED);
  return self;
}

int
anim_list_item_get_position (gpointer item)
{
  return item != NULL && ((Item *) item)->list != NULL ? (int) ((Item *) item)->position : -1;
}

static void
forget_list (gpointer item)
{
  ((Item *) item)->list = NULL;
}

static void
anim_list_finalize (GObject *object)
{
  g_clear_weak_pointer (&ANIM_LIST (object)->owner);
  g_hash_table_unref (ANIM_LIST (object)->items);

  G_OBJECT_CLASS (anim_list_parent_class)->finalize (object);
}

static void
anim_list_class_init (AnimListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = anim_list_finalize;
}

static void
anim_list_init (AnimList *self)
{
  self->items = g_hash_table_new_full (NULL, NULL, NULL, forget_list);
}
