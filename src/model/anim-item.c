#include "model/anim-item-private.h"

#include "document/anim-animation.h"
#include "document/anim-describe.h"

typedef struct
{
  AnimProject *project; /* NULL once the record is no longer in it */
  AnimRecord *record;
} AnimItemPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (AnimItem, anim_item, G_TYPE_OBJECT)

#define PROP_NAME 1
#define FLAGS (G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY)

static guint changed_signal;

static AnimItemPrivate *
get_private (gpointer item)
{
  return anim_item_get_instance_private (item);
}

const char *
anim_item_get_property_name (const AnimField *field)
{
  g_autoptr (GString) name = g_string_new (NULL);

  for (const char *c = field->key; *c != '\0'; c++)
    {
      if (c != field->key && g_ascii_isupper (*c))
        g_string_append_c (name, '-');
      g_string_append_c (name, g_ascii_tolower (*c));
    }
  return g_intern_string (name->str);
}

static void
get_field_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const AnimItemPrivate *priv = get_private (object);
  const AnimField *field = &priv->record->kind->fields[id - 1];
  const AnimSnapshot *snapshot =
      priv->project != NULL ? anim_project_get_snapshot (priv->project) : NULL;

  if (field->type == &anim_boolean_type)
    g_value_set_boolean (value, *(gboolean *) anim_record_slot (priv->record, field));
  else if (field->type != &anim_int_type)
    g_value_take_string (value, snapshot != NULL
                                    ? anim_describe_field (snapshot, priv->record, field)
                                    : anim_record_format (priv->record, field, NULL));
  else if (snapshot != NULL)
    g_value_set_int (value, anim_record_resolve_int (priv->record, field, snapshot));
  else
    g_value_set_int (value, *(int *) anim_record_slot (priv->record, field));
}

static void
set_field_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  const AnimItemPrivate *priv = get_private (object);
  g_auto (GValue) text = G_VALUE_INIT;

  g_value_transform (value, g_value_init (&text, G_TYPE_STRING));
  if (priv->project != NULL)
    anim_project_set_field (priv->project, priv->record->id, &priv->record->kind->fields[id - 1],
                            NULL, g_value_get_string (&text), NULL);
}

static GParamSpec *
describe_field (const AnimField *field)
{
  const char *name = anim_item_get_property_name (field);

  if (field->type == &anim_boolean_type)
    return g_param_spec_boolean (name, field->label, field->help, FALSE, FLAGS);
  if (field->type == &anim_int_type)
    return g_param_spec_int (name, field->label, field->help, G_MININT, G_MAXINT, 0, FLAGS);
  return g_param_spec_string (name, field->label, field->help, field->fallback, FLAGS);
}

static void
subclass_init (gpointer klass, gpointer data)
{
  GObjectClass *object_class = klass;
  const AnimKind *kind = data;

  object_class->get_property = get_field_property;
  object_class->set_property = set_field_property;
  for (int i = 0; i < kind->n_fields; i++)
    if ((kind->fields[i].flags & ANIM_FIELD_FAMILY) == 0)
      g_object_class_install_property (object_class, i + 1, describe_field (&kind->fields[i]));
}

GType
anim_item_get_kind_type (const AnimKind *kind)
{
  g_autofree char *name = g_strconcat ("Anim", kind->group, "Item", NULL);
  const GTypeInfo info = { .class_size = sizeof (AnimItemClass),
                           .class_init = subclass_init,
                           .class_data = kind,
                           .instance_size = sizeof (AnimItem) };
  GType type = g_type_from_name (name);

  return type ? type : g_type_register_static (ANIM_TYPE_ITEM, name, &info, G_TYPE_FLAG_FINAL);
}

AnimItem *
anim_item_new (AnimProject *project, const AnimRecord *record)
{
  AnimItem *self = g_object_new (anim_item_get_kind_type (record->kind), NULL);

  get_private (self)->project = project;
  get_private (self)->record = anim_record_ref (record);
  return self;
}

const AnimRecord *
anim_item_get_record (AnimItem *self)
{
  return get_private (self)->record;
}

gboolean
anim_item_is_live (AnimItem *self)
{
  return get_private (self)->project != NULL;
}

void
anim_item_forget_project (AnimItem *self)
{
  get_private (self)->project = NULL;
}

void
anim_item_set_record (AnimItem *self, const AnimRecord *record)
{
  g_autoptr (AnimRecord) before = get_private (self)->record;

  get_private (self)->record = anim_record_ref (record);
}

static gboolean
sources_differ (const AnimSnapshot *before, const AnimSnapshot *after, AnimId id)
{
  const AnimAnimation *animation = anim_snapshot_get (after, &anim_animation_kind, id);
  AnimFlip old_flip, new_flip;

  if (anim_snapshot_get (before, NULL, id) != anim_snapshot_get (after, NULL, id) ||
      anim_snapshot_get (before, NULL, ANIM_SETTINGS_ID) !=
          anim_snapshot_get (after, NULL, ANIM_SETTINGS_ID))
    return TRUE;
  if (animation == NULL)
    return FALSE;

  return anim_animation_get_original (animation, before, &old_flip) !=
             anim_animation_get_original (animation, after, &new_flip) ||
         old_flip != new_flip ||
         anim_snapshot_get (before, NULL, animation->record.character) !=
             anim_snapshot_get (after, NULL, animation->record.character) ||
         anim_animation_get_sprite (animation, before) !=
             anim_animation_get_sprite (animation, after);
}

static gboolean
field_differs (const AnimSnapshot *before,
               const AnimSnapshot *after,
               AnimId id,
               const AnimField *field)
{
  g_autofree char *old = anim_describe_field (before, anim_snapshot_get (before, NULL, id), field);
  g_autofree char *new = anim_describe_field (after, anim_snapshot_get (after, NULL, id), field);

  return !g_str_equal (old, new);
}

void
anim_item_notify_changes (AnimItem *self, const AnimSnapshot *before)
{
  const AnimItemPrivate *priv = get_private (self);
  const AnimSnapshot *after =
      priv->project != NULL ? anim_project_get_snapshot (priv->project) : NULL;
  const AnimRecord *old = anim_snapshot_get (before, NULL, priv->record->id);
  const AnimKind *kind = priv->record->kind;

  if (after == NULL || !sources_differ (before, after, old->id))
    return;

  g_object_freeze_notify (G_OBJECT (self));
  if (!g_str_equal (old->name, priv->record->name))
    g_object_notify (G_OBJECT (self), "name");
  for (const AnimField *field = kind->fields; field < kind->fields + kind->n_fields; field++)
    if ((field->flags & ANIM_FIELD_FAMILY) == 0 && field_differs (before, after, old->id, field))
      g_object_notify (G_OBJECT (self), anim_item_get_property_name (field));
  g_object_thaw_notify (G_OBJECT (self));
  g_signal_emit (self, changed_signal, 0);
}

void
anim_items_announce (GListModel *list, const GArray *before, const GArray *after, gboolean same_ids)
{
  guint common = same_ids ? MIN (before->len, after->len) : 0, head = 0, tail = 0;

  while (head < common &&
         g_array_index (before, AnimId, head) == g_array_index (after, AnimId, head))
    head++;
  while (head + tail < common && g_array_index (before, AnimId, before->len - 1 - tail) ==
                                     g_array_index (after, AnimId, after->len - 1 - tail))
    tail++;

  if (before->len + after->len > 2 * (head + tail))
    g_list_model_items_changed (list, head, before->len - head - tail, after->len - head - tail);
}

static void
anim_item_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_string (value, get_private (object)->record->name);
}

static void
anim_item_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  const AnimItemPrivate *priv = get_private (object);

  if (priv->project != NULL && g_value_get_string (value) != NULL)
    anim_project_rename (priv->project, priv->record->id, g_value_get_string (value), NULL);
}

static void
anim_item_finalize (GObject *object)
{
  AnimItemPrivate *priv = get_private (object);

  if (priv->project != NULL)
    anim_project_forget_item (priv->project, priv->record->id);
  anim_record_unref (priv->record);

  G_OBJECT_CLASS (anim_item_parent_class)->finalize (object);
}

static void
anim_item_class_init (AnimItemClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = anim_item_get_property;
  object_class->set_property = anim_item_set_property;
  object_class->finalize = anim_item_finalize;
  g_object_class_install_property (object_class, PROP_NAME,
                                   g_param_spec_string ("name", NULL, NULL, NULL, FLAGS));
  changed_signal = g_signal_new ("changed", ANIM_TYPE_ITEM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
anim_item_init (AnimItem *self)
{
}
