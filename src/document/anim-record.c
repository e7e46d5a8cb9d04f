#include "document/anim-record.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/anim-error.h"
#include "core/anim-text.h"

#define LARGEST_SLOT 128

static gboolean
is_family (const AnimField *field)
{
  return (field->flags & ANIM_FIELD_FAMILY) != 0;
}

static GPtrArray **
family_slot (const AnimRecord *record, const AnimField *field)
{
  return anim_record_slot (record, field);
}

const AnimField *
anim_kind_find_field (const AnimKind *kind, const char *key, char **member)
{
  gsize length = strcspn (key, " \t");
  const char *rest = key + length + strspn (key + length, " \t");
  char initial = g_ascii_toupper (*key);

  if (member != NULL)
    *member = NULL;
  for (const AnimField *field = kind->fields; field < kind->fields + kind->n_fields; field++)
    if (*field->key == initial && g_ascii_strncasecmp (key, field->key, length) == 0 &&
        field->key[length] == '\0' && is_family (field) == (*rest != '\0') &&
        !(field->flags & ANIM_FIELD_GROUPS))
      {
        if (member != NULL && is_family (field))
          *member = anim_unescape (rest);
        return field;
      }
  return NULL;
}

gboolean
anim_record_next_value (const AnimRecord *record, const AnimField *field, AnimValue *value)
{
  const GPtrArray *members = is_family (field) ? *family_slot (record, field) : NULL;
  guint index = value->count++;
  AnimMember *member = members != NULL && index < members->len ? members->pdata[index] : NULL;

  value->slot = member != NULL ? &member->value : anim_record_slot (record, field);
  value->member = member != NULL ? member->name : NULL;
  return is_family (field) ? member != NULL : index == 0;
}

void
anim_record_rearrange (AnimRecord *record, int n_before, const int *old_entries, int n_after)
{
  const AnimKind *kind = record->kind;

  for (const AnimField *field = kind->fields; field < kind->fields + kind->n_fields; field++)
    if (field->type->rearrange != NULL)
      {
        for (AnimValue value = { 0 }; anim_record_next_value (record, field, &value);)
          field->type->rearrange (value.slot, n_before, old_entries, n_after);
        anim_record_touch (record, field);
      }
}

/* Other threads may be reading the member, so it is written to only if @func changes it. */
static void
visit_member (const AnimField *field, AnimMember *member, AnimReferenceFunc func, gpointer data)
{
  AnimReference reference = { member->id, member->name };

  func (&reference, field->member_target, data);
  if (reference.id != member->id || reference.name != member->name)
    *member = (AnimMember){ reference.name, member->value, reference.id };
}

void
anim_record_foreach_reference (const AnimRecord *record, AnimReferenceFunc func, gpointer data)
{
  const AnimKind *kind = record->kind;

  for (const AnimField *field = kind->fields; field < kind->fields + kind->n_fields; field++)
    for (AnimValue value = { 0 };
         (field->type->foreach_reference != NULL || field->member_target != NULL) &&
         anim_record_next_value (record, field, &value);)
      {
        if (field->member_target != NULL)
          visit_member (field, (*family_slot (record, field))->pdata[value.count - 1], func, data);
        if (field->type->foreach_reference != NULL)
          field->type->foreach_reference (field, value.slot, func, data);
      }
}

static void
copy_slot (const AnimFieldType *type, gpointer slot)
{
  GArray **items = slot;

  if (type->copy != NULL)
    type->copy (slot);
  if (type->dup != NULL && *(gpointer *) slot != NULL)
    *(gpointer *) slot = type->dup (*(gpointer *) slot);
  if (type->item == NULL || *items == NULL)
    return;
  *items = g_array_append_vals (anim_items_new (type), (*items)->data, (*items)->len);
  for (guint i = 0; type->item->copy != NULL && i < (*items)->len; i++)
    type->item->copy ((*items)->data + i * type->item->size);
}

static void
clear_slot (const AnimField *field, gpointer slot)
{
  if (field->type->item != NULL)
    g_clear_pointer ((GArray **) slot, g_array_unref);
  if (field->type->clear != NULL)
    field->type->clear (slot);
  if (field->type->free != NULL)
    g_clear_pointer ((gpointer *) slot, field->type->free);
  memset (slot, 0, field->type->size);
}

/* A member's value needs its field to be freed, so that is left to clear_slot(). */
static void
free_member (gpointer data)
{
  g_free (((AnimMember *) data)->name);
  g_free (data);
}

static gpointer
copy_member (gconstpointer source, gpointer data)
{
  AnimMember *member = g_memdup2 (source, sizeof (AnimMember));

  member->name = g_strdup (member->name);
  return member;
}

static void
clear_field (AnimRecord *record, const AnimField *field)
{
  for (AnimValue value = { 0 }; anim_record_next_value (record, field, &value);)
    clear_slot (field, value.slot);
  if (is_family (field))
    g_clear_pointer (family_slot (record, field), g_ptr_array_unref);
}

static void
mark (AnimRecord *record, const AnimField *field, gboolean set)
{
  guint64 bit = anim_record_get_bit (record, field);

  record->set = set ? record->set | bit : record->set & ~bit;
  record->own = set ? record->own | bit : record->own & ~bit;
}

/* The slot is all zeros, which is what the commonest defaults would be read as. */
static void
fill_default (AnimRecord *record, const AnimField *field)
{
  if (field->fallback != NULL && !g_str_equal (field->fallback, "false") &&
      !g_str_equal (field->fallback, "0,0"))
    field->type->parse (field, field->fallback, anim_record_slot (record, field), NULL);
}

gpointer
anim_record_new (const AnimKind *kind, const char *name)
{
  AnimRecord *record = g_atomic_rc_box_alloc0 (kind->size);

  g_assert (kind->n_fields <= 64);

  record->kind = kind;
  record->name = g_strdup (name);
  for (int i = 0; i < kind->n_fields; i++)
    fill_default (record, &kind->fields[i]);
  return record;
}

gpointer
anim_record_copy (const AnimRecord *record)
{
  const AnimKind *kind = record->kind;
  AnimRecord *copy = g_atomic_rc_box_dup (kind->size, (gpointer) record);

  copy->name = g_strdup (record->name);
  if (copy->layout != NULL)
    g_bytes_ref (copy->layout);
  for (const AnimField *field = kind->fields; field < kind->fields + kind->n_fields; field++)
    {
      if (is_family (field) && *family_slot (copy, field) != NULL)
        *family_slot (copy, field) =
            g_ptr_array_copy (*family_slot (copy, field), copy_member, NULL);
      for (AnimValue value = { 0 }; anim_record_next_value (copy, field, &value);)
        copy_slot (field->type, value.slot);
    }
  if (kind->copy != NULL)
    kind->copy (copy);
  return copy;
}

AnimRecord *
anim_record_ref (const AnimRecord *record)
{
  return g_atomic_rc_box_acquire ((AnimRecord *) record);
}

static void
clear_record (gpointer data)
{
  AnimRecord *record = data;

  if (record->kind->clear != NULL)
    record->kind->clear (record);
  for (int i = 0; i < record->kind->n_fields; i++)
    clear_field (record, &record->kind->fields[i]);
  g_clear_pointer (&record->layout, g_bytes_unref);
  g_free (record->name);
}

void
anim_record_unref (AnimRecord *record)
{
  g_atomic_rc_box_release_full (record, clear_record);
}

void
anim_record_rename (AnimRecord *record, const char *name)
{
  char *copy = g_strdup (name);

  g_free (record->name);
  record->name = copy;
}

AnimMember *
anim_record_find_member (const AnimRecord *record, const AnimField *field, const char *name)
{
  GPtrArray *members = *family_slot (record, field);

  for (guint i = 0; members != NULL && i < members->len; i++)
    if (g_str_equal (((AnimMember *) members->pdata[i])->name, name))
      return members->pdata[i];
  return NULL;
}

static char *
format_slot (const AnimField *field, gconstpointer slot)
{
  GString *text = g_string_new (NULL);

  field->type->format (field, slot, text);
  return g_string_free (text, FALSE);
}

char *
anim_record_format (const AnimRecord *record, const AnimField *field, const char *member)
{
  if (is_family (field))
    {
      AnimMember *found = anim_record_find_member (record, field, member);

      return found != NULL ? format_slot (field, &found->value) : g_strdup ("");
    }
  if (!anim_record_is_set (record, field))
    return g_strdup (field->fallback != NULL ? field->fallback : "");
  return format_slot (field, anim_record_slot (record, field));
}

char *
anim_record_get (const AnimRecord *record, const char *key)
{
  g_autofree char *member = NULL;
  const AnimField *field = anim_kind_find_field (record->kind, key, &member);

  return anim_record_format (record, field, member);
}

GPtrArray *
anim_record_list_keys (const AnimRecord *record, const char *reserved)
{
  GPtrArray *keys = g_ptr_array_new_with_free_func (g_free);

  for (const AnimField *field = record->kind->fields;
       field < record->kind->fields + record->kind->n_fields; field++)
    if (anim_record_is_set (record, field) && !(field->flags & ANIM_FIELD_GROUPS))
      for (AnimValue value = { 0 }; anim_record_next_value (record, field, &value);)
        g_ptr_array_add (keys, anim_field_make_key (field, value.member, reserved));
  return keys;
}

/* Whether anim_items_format() would write anything, without formatting thousands of cels. */
static gboolean
has_items (const AnimField *field, const GArray *items)
{
  const AnimFieldType *item = field->type->item;
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; items != NULL && i < items->len && text->len == 0; i++)
    item->format (field, items->data + i * item->size, text);
  return text->len > 0;
}

void
anim_record_touch (AnimRecord *record, const AnimField *field)
{
  g_autofree char *text = NULL;

  if (is_family (field))
    {
      mark (record, field, *family_slot (record, field) && (*family_slot (record, field))->len > 0);
      return;
    }
  if (field->type->keeps_blanks && field->type->rearrange != NULL)
    {
      mark (record, field, has_items (field, *(GArray **) anim_record_slot (record, field)));
      return;
    }

  text = format_slot (field, anim_record_slot (record, field));
  mark (record, field,
        *text != '\0' && (record->literal || g_strcmp0 (text, field->fallback) != 0));
}

void
anim_record_reset (AnimRecord *record, const AnimField *field)
{
  clear_field (record, field);
  fill_default (record, field);
  mark (record, field, FALSE);
}

static gpointer
ensure_member_slot (AnimRecord *record, const AnimField *field, const char *name)
{
  GPtrArray **members = family_slot (record, field);
  AnimMember *member = anim_record_find_member (record, field, name);

  if (*members == NULL)
    *members = g_ptr_array_new_with_free_func (free_member);
  if (member == NULL)
    {
      member = g_new0 (AnimMember, 1);
      member->name = g_strdup (name);
      g_ptr_array_add (*members, member);
    }
  return &member->value;
}

static void
remove_member (AnimRecord *record, const AnimField *field, const char *name)
{
  AnimMember *member = anim_record_find_member (record, field, name);

  if (member != NULL)
    {
      clear_slot (field, &member->value);
      g_ptr_array_remove (*family_slot (record, field), member);
    }
  anim_record_touch (record, field);
}

gboolean
anim_record_set_field (AnimRecord *record,
                       const AnimField *field,
                       const char *member,
                       const char *text,
                       GError **error)
{
  double parsed[LARGEST_SLOT / sizeof (double)] = { 0 };
  gpointer slot;

  g_assert (field->type->size <= sizeof parsed);
  g_assert (is_family (field) == (member != NULL));

  if (text == NULL || text[strspn (text, " \t")] == '\0')
    {
      if (member != NULL)
        remove_member (record, field, member);
      else
        anim_record_reset (record, field);
      return TRUE;
    }
  if (!field->type->parse (field, text, parsed, error))
    return FALSE;

  slot = member ? ensure_member_slot (record, field, member) : anim_record_slot (record, field);
  clear_slot (field, slot);
  memcpy (slot, parsed, field->type->size);

  /* Only a fixed default, or a list that can be empty, needs the cost of a comparison. */
  if (field->fallback != NULL || field->type->rearrange != NULL)
    anim_record_touch (record, field);
  else
    mark (record, field, TRUE);
  return TRUE;
}

gboolean
anim_record_set (AnimRecord *record, const char *key, const char *text, GError **error)
{
  g_autofree char *member = NULL;
  const AnimField *field = anim_kind_find_field (record->kind, key, &member);

  if (field == NULL)
    return anim_fail (error, ANIM_ERROR_NOT_FOUND, _ ("“%s” is not a key of [%s]"), key,
                      record->kind->group);
  if (!anim_record_set_field (record, field, member, text, error))
    {
      g_prefix_error (error, "%s: ", field->key);
      return FALSE;
    }
  return TRUE;
}

int
anim_record_resolve_int (const AnimRecord *record,
                         const AnimField *field,
                         const AnimSnapshot *snapshot)
{
  if ((field->fallback == NULL || record->literal) && !anim_record_is_set (record, field) &&
      record->kind->derive_int != NULL)
    return record->kind->derive_int (record, field, snapshot);
  return *(const int *) anim_record_slot (record, field);
}

void
anim_record_set_int (AnimRecord *record, const AnimField *field, int value)
{
  *(int *) anim_record_slot (record, field) = value;
  anim_record_touch (record, field);
}

void
anim_record_set_reference (AnimRecord *record, const AnimField *field, const char *name)
{
  g_autoptr (GString) text = g_string_new (NULL);

  if (name != NULL)
    anim_append_escaped (text, name, "");
  anim_record_set_field (record, field, NULL, text->str, NULL);
}

static char *
describe_field (const AnimRecord *record, const AnimField *field)
{
  GString *text;

  if (!is_family (field))
    return anim_record_format (record, field, NULL);
  text = g_string_new (NULL);
  for (AnimValue value = { 0 }; anim_record_next_value (record, field, &value);)
    {
      g_string_append_printf (text, "\n%s=", value.member);
      field->type->format (field, value.slot, text);
    }
  return g_string_free (text, FALSE);
}

gboolean
anim_record_field_equal (const AnimRecord *a, const AnimRecord *b, const AnimField *field)
{
  g_autofree char *text_a = describe_field (a, field);
  g_autofree char *text_b = describe_field (b, field);

  return g_str_equal (text_a, text_b);
}

gboolean
anim_record_equal (const AnimRecord *a, const AnimRecord *b)
{
  gboolean equal = a->kind == b->kind && a->set == b->set && a->own == b->own &&
                   g_str_equal (a->name, b->name) &&
                   (a->kind->equal == NULL || a->kind->equal (a, b));

  for (int i = 0; equal && i < a->kind->n_fields; i++)
    equal = anim_record_field_equal (a, b, &a->kind->fields[i]);
  return equal;
}
