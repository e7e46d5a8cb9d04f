#include "formats/merge/anim-key-text.h"

#include <string.h>

static AnimKeyText *
new_container (char *name)
{
  AnimKeyText *text = g_new0 (AnimKeyText, 1);

  text->name = name;
  text->parts = g_ptr_array_new_with_free_func ((GDestroyNotify) anim_key_text_free);
  text->by_id = g_hash_table_new (g_str_hash, g_str_equal);
  return text;
}

void
anim_key_text_free (AnimKeyText *text)
{
  g_clear_pointer (&text->by_id, g_hash_table_unref);
  g_clear_pointer (&text->parts, g_ptr_array_unref);
  g_free (text->id);
  g_free (text->name);
  g_free (text->value);
  g_free (text->line);
  g_free (text);
}

/* Parts that would have one id are told apart by their order. */
static void
add_part (AnimKeyText *text, AnimKeyText *part, const char *id)
{
  part->id = g_strdup (id);
  for (int n = 2; g_hash_table_contains (text->by_id, part->id); n++)
    {
      g_free (part->id);
      part->id = g_strdup_printf ("%s\n%d", id, n);
    }
  g_hash_table_insert (text->by_id, part->id, part);
  g_ptr_array_add (text->parts, part);
}

static AnimKeyText *
parse_line (const char *start, gsize length)
{
  AnimKeyText *line = g_new0 (AnimKeyText, 1);
  g_autofree char *bare = g_strstrip (g_strndup (start, length));
  const char *equals = strchr ("#;[", *bare) == NULL ? strchr (bare, '=') : NULL;

  line->line = g_strndup (start, length);
  line->name = equals != NULL ? g_strchomp (g_strndup (bare, equals - bare)) : NULL;
  line->value = g_strdup (equals != NULL ? equals + 1 : bare);
  return line;
}

static void
add_lines (AnimKeyText *group, GPtrArray *lines)
{
  for (guint i = 0; i < lines->len; i++)
    {
      AnimKeyText *line = lines->pdata[i];

      add_part (group, line,
                line->name != NULL    ? line->name
                : *line->value == '[' ? ANIM_KEY_TEXT_HEADER
                                      : line->value);
    }
  g_ptr_array_set_size (lines, 0);
}

AnimKeyText *
anim_key_text_parse (const char *text)
{
  g_autoptr (GPtrArray) waiting = g_ptr_array_new ();
  AnimKeyText *whole = new_container (NULL), *group = new_container (g_strdup (""));

  add_part (whole, group, "");
  while (*text != '\0')
    {
      gsize length = strcspn (text, "\n");
      AnimKeyText *line = parse_line (text, length + (text[length] != '\0'));
      gboolean is_header = line->name == NULL && *line->value == '[';

      if (is_header)
        {
          group = new_container (g_strndup (line->value + 1, strcspn (line->value + 1, "]")));
          add_part (whole, group, group->name);
        }
      g_ptr_array_add (waiting, line);
      if (is_header || line->name != NULL)
        add_lines (group, waiting);
      text += strlen (line->line);
    }
  add_lines (group, waiting);
  return whole;
}

AnimKeyText *
anim_key_text_find (const AnimKeyText *text, const char *id)
{
  return text != NULL ? g_hash_table_lookup (text->by_id, id) : NULL;
}

gboolean
anim_key_text_equal (const AnimKeyText *a, const AnimKeyText *b)
{
  if (a == NULL || b == NULL)
    return a == b;
  if (a->parts == NULL)
    return g_str_equal (a->id, b->id) && g_str_equal (a->value, b->value);

  for (guint i = 0; i < a->parts->len; i++)
    if (i >= b->parts->len || !anim_key_text_equal (a->parts->pdata[i], b->parts->pdata[i]))
      return FALSE;
  return a->parts->len == b->parts->len;
}
