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

static void
copy_text (gpointer slot)
{
  *(char **) slot = g_strdup (*(char **) slot);
}

static void
clear_text (gpointer slot)
{
  g_free (*(char **) slot);
}

const AnimFieldType anim_text_type = { sizeof (char *), parse_text, format_text, copy_text,
                                       clear_text };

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
  copy_text (&((AnimReference *) slot)->name);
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

void
anim_array_slot_copy (gpointer slot)
{
  GArray **array = slot;

  if (*array != NULL)
    *array = g_array_copy (*array);
}

void
anim_array_slot_clear (gpointer slot)
{
  g_clear_pointer ((GArray **) slot, g_array_unref);
}

/* A lone semicolon is the empty list, since no text at all would mean the default. */
static gboolean
parse_int_list (const AnimField *field, const char *text, gpointer slot, GError **error)
{
  g_auto (GStrv) entries = anim_split_list (text);
  g_autoptr (GArray) list = g_array_new (FALSE, FALSE, sizeof (int));
  guint count = g_strv_length (entries);

  g_array_set_size (list, count == 1 && *entries[0] == '\0' ? 0 : count);
  for (guint i = 0; i < list->len; i++)
    if (!parse_int (field, entries[i], &g_array_index (list, int, i), error))
      return FALSE;

  *(GArray **) slot = g_steal_pointer (&list);
  return TRUE;
}

static void
format_int_list (const AnimField *field, gconstpointer slot, GString *out)
{
  const GArray *list = *(GArray *const *) slot;

  for (guint i = 0; list != NULL && i < list->len; i++)
    g_string_append_printf (out, "%d;", g_array_index (list, int, i));
  if (list != NULL && list->len == 0)
    g_string_append_c (out, ';');
}

const AnimFieldType anim_int_list_type = {
  sizeof (GArray *), parse_int_list, format_int_list, anim_array_slot_copy, anim_array_slot_clear,
};

char *
anim_field_make_key (const AnimField *field, const char *member, const char *reserved)
{
  GString *key = g_string_new (field->key);

  if (member != NULL)
    anim_append_escaped (g_string_append_c (key, ' '), member, reserved);
  return g_string_free (key, FALSE);
}
