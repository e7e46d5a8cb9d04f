/* Joining headers into sections, and choosing among duplicates. */

#include "formats/westwood/ini/anim-ini-private.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "formats/westwood/ini/anim-ini-value.h"

static gboolean
is_list_name (const char *name)
{
  return g_str_equal (name, ANIM_INI_ARES_LIST) || g_str_equal (name, ANIM_INI_PHOBOS_LIST);
}

/* Gives each key its meaning, and notices the extensions. */
static void
describe_lines (AnimIni *ini, AnimIniText *text)
{
  for (AnimIniLine *line = &g_array_index (text->lines, AnimIniLine, 1);
       line->kind != ANIM_INI_EDGE; line++)
    if (line->kind == ANIM_INI_HEADER)
      ini->extended |= !line->lost && (*line->value != '\0' || is_list_name (line->name));
    else if (line->kind == ANIM_INI_ENTRY || line->kind == ANIM_INI_EMPTY)
      {
        AnimIniKey *key = g_hash_table_lookup (ini->keys, line->name);

        if (key == NULL)
          {
            key = g_new (AnimIniKey, 1);
            *key = anim_ini_key_describe (line->name);
            g_hash_table_insert (ini->keys, (gpointer) line->name, key);
          }
        line->key = key;
        ini->phobos |= anim_ini_line_is_entry (line) && g_str_equal (line->name, ANIM_INI_INHERITS);
        ini->extended |= ini->phobos;
      }
}

static gboolean
has_entries (const AnimIniLine *header)
{
  for (const AnimIniLine *line = header; (line = anim_ini_line_next (line)) != NULL;)
    if (anim_ini_line_is_entry (line))
      return TRUE;
  return FALSE;
}

static AnimIniSection *
add_section (AnimIni *ini, const char *name)
{
  AnimIniSection *section = g_new0 (AnimIniSection, 1);

  section->name = name;
  section->headers = g_ptr_array_new ();
  section->is_list = is_list_name (name);
  g_ptr_array_add (ini->sections, section);
  g_hash_table_insert (ini->by_name, (gpointer) name, section);
  return section;
}

/* The plain game finds one section of a name, and does not know of those with no entries. */
static void
add_header (const AnimIni *ini, AnimIniSection *section, const AnimIniLine *header)
{
  gboolean filled = has_entries (header);

  if (ini->extended || section->headers->len == 0)
    g_ptr_array_add (section->headers, (gpointer) header);
  else
    {
      gboolean replaces = filled && !section->has_entries;

      if (section->ignored == NULL)
        section->ignored = g_ptr_array_new ();
      g_ptr_array_add (section->ignored, replaces ? section->headers->pdata[0] : (gpointer) header);
      if (replaces)
        section->headers->pdata[0] = (gpointer) header;
    }
  section->has_entries |= filled;
}

static gboolean
add_headers (AnimIni *ini, const AnimIniText *text, GError **error)
{
  for (const AnimIniLine *line = anim_ini_text_top (text) + 1; line->kind != ANIM_INI_EDGE; line++)
    if (line->kind == ANIM_INI_HEADER && !line->lost)
      {
        AnimIniSection *section = g_hash_table_lookup (ini->by_name, line->name);

        if (section == NULL && ini->sections->len >= ANIM_MAX_ANIMATIONS)
          {
            anim_fail (error, ANIM_ERROR_LIMIT, _ ("The file is past the limit of %d sections"),
                       ANIM_MAX_ANIMATIONS);
            return anim_ini_blame_line (error, line);
          }
        add_header (ini, section != NULL ? section : add_section (ini, line->name), line);
      }
  return TRUE;
}

static void
link_entries (AnimIniSection *section)
{
  const AnimIniLine **link = &section->first_entry;

  for (guint i = 0; i < section->headers->len; i++)
    for (const AnimIniLine *line = section->headers->pdata[i]; line != NULL;
         line = anim_ini_line_next (line))
      if (anim_ini_line_is_entry (line))
        {
          *link = line;
          link = &((AnimIniLine *) line)->next_entry;
        }
}

/* The plain game reads 0 from a word. */
static void
refuse_words (const AnimIniSection *section)
{
  for (const AnimIniLine *line = section->first_entry; line != NULL; line = line->next_entry)
    if (line->key->field != NULL && anim_ini_value_lacks_number (line->key->field, line->value))
      {
        ((AnimIniLine *) line)->refused = line->value;
        ((AnimIniLine *) line)->value = "";
      }
}

static void
choose_entries (const AnimIni *ini, AnimIniSection *section)
{
  link_entries (section);
  if (ini->phobos)
    refuse_words (section);
  for (const AnimIniLine *line = section->first_entry; line != NULL; line = line->next_entry)
    if (ini->extended || line->key->section != section)
      {
        AnimIniKey *key = (AnimIniKey *) line->key;

        key->section = section;
        key->entry = line;
        section->traits |= key->traits;
        if (key->field != NULL)
          section->entries[anim_ini_field_index (key->field)] = line;
        else if (g_str_equal (line->name, ANIM_INI_INHERITS))
          section->inherits = line;
      }

  /* Ares numbers each key that is a plus sign. */
  for (const AnimIniLine *line = section->first_entry; line != NULL; line = line->next_entry)
    if (line->key->entry != line && !g_str_equal (line->name, "+"))
      ((AnimIniLine *) line)->winner = line->key->entry;
}

gboolean
anim_ini_join_sections (AnimIni *ini, GError **error)
{
  ini->extended = ini->has_ares;
  for (guint i = 0; i < ini->texts->len; i++)
    describe_lines (ini, ini->texts->pdata[i]);
  for (guint i = 0; i < ini->texts->len; i++)
    if (!add_headers (ini, ini->texts->pdata[i], error))
      return FALSE;
  for (guint i = 0; i < ini->sections->len; i++)
    choose_entries (ini, ini->sections->pdata[i]);
  return TRUE;
}

const AnimIniLine *
anim_ini_section_find_entry (const AnimIniSection *section,
                             const AnimSlotType *slot,
                             const AnimField *field)
{
  const AnimIniLine *line = section->first_entry;

  if (slot == NULL)
    return section->entries[anim_ini_field_index (field)];

  while (line != NULL &&
         (line->winner != NULL || line->replaced || !anim_ini_key_sets (line->key, slot, field)))
    line = line->next_entry;
  return line;
}

void
anim_ini_section_free (AnimIniSection *section)
{
  g_ptr_array_unref (section->headers);
  g_clear_pointer (&section->ignored, g_ptr_array_unref);
  g_clear_pointer (&section->bases, g_array_unref);
  g_free (section);
}
