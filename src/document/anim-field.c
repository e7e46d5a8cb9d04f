#include "document/anim-field.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "core/anim-text.h"

static gboolean
parse_int (const AnimField *field, const char *text, gpointer slot, GError **error)
{
  /* Leaves room to add two fields, and to count on from them, without overflow. */
  const int widest = G_MAXINT / 2;

  if (field->min == field->max)
    return anim_parse_int (text, -widest, widest, slot, error);
  return anim_parse_int (text, field->min, field->max, slot, error);
}

static void
format_int (const AnimField *field, gconstpointer slot, GString *out)
{
  g_string_append_printf (out, "%d", *(const int *) slot);
}

const AnimFieldType anim_int_type = { sizeof (int), parse_int, format_int };
const AnimFieldType anim_optional_int_type = { sizeof (int), parse_int, format_int };

static gboolean
parse_boolean (const AnimField *field, const char *text, gpointer slot, GError **error)
{
  return anim_parse_boolean (text, slot, error);
}

static void
format_boolean (const AnimField *field, gconstpointer slot, GString *out)
{
  g_string_append (out, *(const gboolean *) slot ? "true" : "false");
}

const AnimFieldType anim_boolean_type = { sizeof (gboolean), parse_boolean, format_boolean };

static gboolean
parse_keyword (const AnimField *field, const char *text, gpointer slot, GError **error)
{
  return anim_parse_keyword (text, field->keywords, slot, error);
}

static void
format_keyword (const AnimField *field, gconstpointer slot, GString *out)
{
  g_string_append (out, field->keywords[*(const int *) slot]);
}

const AnimFieldType anim_keyword_type = { sizeof (int), parse_keyword, format_keyword };

static gboolean
parse_size (const AnimField *field, const char *text, gpointer slot, GError **error)
{
  g_autoptr (GString) plain = g_string_new (text);
  g_auto (GStrv) sides = NULL;
  AnimSize *size = slot;

  g_string_replace (plain, "×", "x", 0);
  sides = g_strsplit_set (plain->str, "xX", -1);
  if (g_strv_length (sides) != 2)
    return anim_fail (error, ANIM_ERROR_INVALID, _ ("“%s” is not a size such as 32x48"), text);

  return anim_parse_int (sides[0], 1, ANIM_MAX_IMAGE_SIDE, &size->width, error) &&
         anim_parse_int (sides[1], 1, ANIM_MAX_IMAGE_SIDE, &size->height, error);
}

static void
format_size (const AnimField *field, gconstpointer slot, GString *out)
{
  const AnimSize *size = slot;

  g_string_append_printf (out, "%dx%d", size->width, size->height);
}

const AnimFieldType anim_size_type = { sizeof (AnimSize), parse_size, format_size };

static gboolean
parse_text (const AnimField *field, const char *text, gpointer slot, GError **error)
{
  *(char **) slot = g_strdup (text);
  return TRUE;
}

static void
format_text (const AnimField *field, gconstpointer slot, GString *out)
{
  const char *text = *(char *const *) slot;

  if (text != NULL)
    g_string_append (out, text);
}

const AnimFieldType anim_text_type = { sizeof (char *), parse_text, format_text,
                                       .dup = (AnimDupFunc) g_strdup, .free = g_free };

static gboolean
parse_reference (const AnimField *field, const char *text, gpointer slot, GError **error)
{
  g_autofree char *stripped = g_strstrip (g_strdup (text));

  ((AnimReference *) slot)->name = anim_unescape (stripped);
  return TRUE;
}

static void
format_reference (const AnimField *field, gconstpointer slot, GString *out)
{
  const AnimReference *reference = slot;

  if (reference->name != NULL)
    anim_append_escaped (out, reference->name, "");
}

static void
copy_reference (gpointer slot)
{
  ((AnimReference *) slot)->name = g_strdup (((AnimReference *) slot)->name);
}

static void
clear_reference (gpointer slot)
{
  g_free (((AnimReference *) slot)->name);
}

static void
visit_reference (const AnimField *field, gpointer slot, AnimReferenceFunc func, gpointer data)
{
  if (((AnimReference *) slot)->name != NULL)
    func (slot, field->target, data);
}

const AnimFieldType anim_reference_type = {
  .size = sizeof (AnimReference),
  .parse = parse_reference,
  .format = format_reference,
  .copy = copy_reference,
  .clear = clear_reference,
  .foreach_reference = visit_reference,
};

static gboolean
parse_reference_pointer (const AnimField *field, const char *text, gpointer slot, GError **error)
{
  return parse_reference (field, text, *(AnimReference **) slot = g_new0 (AnimReference, 1), error);
}

static void
format_reference_pointer (const AnimField *field, gconstpointer slot, GString *out)
{
  format_reference (field, *(AnimReference *const *) slot, out);
}

static gpointer
dup_reference (gpointer reference)
{
  AnimReference *copy = g_memdup2 (reference, sizeof (AnimReference));

  copy_reference (copy);
  return copy;
}

static void
free_reference (gpointer reference)
{
  clear_reference (reference);
  g_free (reference);
}

static void
visit_reference_pointer (const AnimField *field,
                         gpointer slot,
                         AnimReferenceFunc func,
                         gpointer data)
{
  func (*(AnimReference **) slot, field->target, data);
}

const AnimFieldType anim_reference_pointer_type = {
  .size = sizeof (AnimReference *),
  .parse = parse_reference_pointer,
  .format = format_reference_pointer,
  .dup = dup_reference,
  .free = free_reference,
  .foreach_reference = visit_reference_pointer,
};

GArray *
anim_items_new (const AnimFieldType *list)
{
  GArray *items = g_array_new (FALSE, TRUE, list->item->size);

  g_array_set_clear_func (items, list->item->clear);
  return items;
}

gboolean
anim_items_parse (const AnimField *field, const char *text, gpointer slot, GError **error)
{
  const AnimFieldType *list = field->type;
  g_autofree char *copy = g_strstrip (g_strdup (text));
  g_autoptr (GArray) items = anim_items_new (list);
  gboolean keeps_blanks = list->keeps_blanks && !g_str_equal (copy, ";");

  /* Every animation has some of these, so the entries are cut apart in place. */
  for (char *entry = copy, *rest; *entry != '\0'; entry = rest)
    {
      gsize offset = items->len * list->item->size;

      rest = entry + strcspn (entry, ";");
      if (*rest != '\0')
        *rest++ = '\0';
      if (*g_strstrip (entry) == '\0' && !keeps_blanks)
        continue;

      g_array_set_size (items, items->len + 1);
      if (!list->item->parse (field, entry, items->data + offset, error))
        return FALSE;
    }
  if (list->order != NULL)
    g_array_sort (items, list->order);
  *(GArray **) slot = g_steal_pointer (&items);
  return TRUE;
}

/* A list of nothing but blanks says nothing, and so is not written. */
void
anim_items_format (const AnimField *field, gconstpointer slot, GString *out)
{
  const AnimFieldType *item = field->type->item;
  const GArray *items = *(GArray *const *) slot;
  gsize start = out->len, count = items != NULL ? items->len : 0;

  for (gsize i = 0; i < count; i++)
    {
      item->format (field, items->data + i * item->size, out);
      g_string_append_c (out, ';');
    }
  if (out->len == start + count)
    g_string_truncate (out, start);
}

/* A lone semicolon is the empty list, since no text at all would mean the default. */
static void
format_int_list (const AnimField *field, gconstpointer slot, GString *out)
{
  const GArray *list = *(GArray *const *) slot;

  anim_items_format (field, slot, out);
  if (list != NULL && list->len == 0)
    g_string_append_c (out, ';');
}

const AnimFieldType anim_int_list_type = {
  sizeof (GArray *),      anim_items_parse,     format_int_list,
  .item = &anim_int_type, .keeps_blanks = TRUE,
};

char *
anim_field_make_key (const AnimField *field, const char *member, const char *reserved)
{
  GString *key = g_string_new (field->key);

  if (member != NULL)
    anim_append_escaped (g_string_append_c (key, ' '), member, reserved);
  return g_string_free (key, FALSE);
}
