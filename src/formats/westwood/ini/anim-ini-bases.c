/* Linking sections to their bases: Ares's [Child]:[Base] and Phobos's $Inherits. */

#include "formats/westwood/ini/anim-ini-private.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"

#define VISITING (-1)

static void
add_base (AnimIni *ini, AnimIniSection *heir, const AnimIniLine *line, const char *name)
{
  AnimIniBase base = { g_hash_table_lookup (ini->by_name, name), line };

  if (base.section == NULL || base.section->is_list || *name == '\0')
    anim_ini_note (ini, line, ANIM_SEVERITY_WARNING, "base-missing",
                   _ ("[%s] inherits from [%s], and there is no such section"), heir->name, name);
  else if (line->kind == ANIM_INI_HEADER &&
           anim_ini_line_precedes (line, base.section->headers->pdata[0]))
    anim_ini_note (ini, line, ANIM_SEVERITY_WARNING, "base-missing",
                   _ ("[%s] inherits nothing from [%s], which Ares has not yet read at this line"),
                   heir->name, name);
  else
    {
      if (heir->bases == NULL)
        heir->bases = g_array_new (FALSE, FALSE, sizeof (AnimIniBase));
      g_array_insert_val (heir->bases, line->kind == ANIM_INI_HEADER ? 0 : heir->bases->len, base);
    }
}

static void
add_bases (AnimIni *ini, AnimIniSection *heir, gboolean phobos)
{
  g_auto (GStrv) names =
      heir->inherits != NULL ? g_strsplit (heir->inherits->value, ",", -1) : NULL;

  for (char **name = names; name != NULL && *name != NULL; name++)
    {
      g_autofree char *bare = g_strstrip (g_strdup (*name));

      if (*bare != '\0' && !g_str_equal (bare, *name))
        anim_ini_note (ini, heir->inherits, ANIM_SEVERITY_WARNING, "base-missing",
                       _ ("[%s] inherits nothing from [%s], because Phobos takes the space beside "
                          "the comma for part of the name"),
                       heir->name, bare);
      else if (*bare != '\0')
        add_base (ini, heir, heir->inherits, bare);
    }

  for (guint i = 0; i < heir->headers->len; i++)
    {
      const AnimIniLine *header = heir->headers->pdata[i];

      if (*header->value != '\0' && phobos)
        anim_ini_note (ini, header, ANIM_SEVERITY_WARNING, "base-unread",
                       _ ("[%s] inherits nothing from [%s], because Phobos’s $Inherits, which this "
                          "mod uses, turns off Ares’s form"),
                       heir->name, header->value);
      else if (*header->value != '\0')
        add_base (ini, heir, header, header->value);
    }
}

/* NOLINTBEGIN(misc-no-recursion): no deeper than the limit on nesting */

/* Cuts each link that closes a cycle, and lists a section after its bases. */
static gboolean
rank (AnimIni *ini, AnimIniSection *heir, int level, GError **error)
{
  int depth = 1;

  if (heir->bases == NULL || heir->depth != 0)
    return TRUE;

  heir->depth = VISITING;
  for (guint i = 0; i < heir->bases->len;)
    {
      AnimIniBase base = g_array_index (heir->bases, AnimIniBase, i);

      if (base.section->depth == VISITING)
        {
          anim_ini_note (
              ini, base.line, ANIM_SEVERITY_ERROR, "base-cycle",
              _ ("[%s] inherits from itself through [%s]; that link is not followed here"),
              heir->name, base.section->name);
          g_array_remove_index (heir->bases, i);
          continue;
        }
      if (level + base.section->depth >= ANIM_MAX_NESTING)
        {
          anim_fail (error, ANIM_ERROR_LIMIT, _ ("Inheritance is nested past the limit of %d"),
                     ANIM_MAX_NESTING);
          return anim_ini_blame_line (error, base.line);
        }
      if (!rank (ini, base.section, level + 1, error))
        return FALSE;

      base.section->is_base = TRUE;
      heir->traits |= base.section->traits;
      depth = MAX (depth, base.section->depth + 1);
      i++;
    }
  heir->depth = depth;
  g_ptr_array_add (ini->heirs, heir);
  return TRUE;
}

/* @seen holds the keys and the sections so far. */
static void
flatten (const AnimIniSection *section, GHashTable *seen, GPtrArray *entries)
{
  if (!g_hash_table_add (seen, (gpointer) section))
    return;

  for (const AnimIniLine *line = section->first_entry; line != NULL; line = line->next_entry)
    if (line->winner == NULL && !line->replaced && line != section->inherits &&
        g_hash_table_add (seen, (gpointer) line->key))
      g_ptr_array_add (entries, (gpointer) line);
  for (guint i = 0; section->bases != NULL && i < section->bases->len; i++)
    flatten (g_array_index (section->bases, AnimIniBase, i).section, seen, entries);
}

/* NOLINTEND(misc-no-recursion) */

/* Ares copies a base at the header that names it, over the keys that the section has so far. */
static void
replace_entries (AnimIni *ini, AnimIniSection *heir, AnimIniBase base)
{
  g_autoptr (GPtrArray) copied = anim_ini_section_flatten (base.section);
  g_autoptr (GHashTable) keys = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < copied->len; i++)
    if (anim_ini_line_precedes (copied->pdata[i], base.line))
      g_hash_table_add (keys, (gpointer) ((const AnimIniLine *) copied->pdata[i])->key);

  for (const AnimIniLine *line = heir->first_entry; line != NULL; line = line->next_entry)
    if (line->winner == NULL && !line->replaced && anim_ini_line_precedes (line, base.line) &&
        g_hash_table_contains (keys, line->key))
      {
        ((AnimIniLine *) line)->replaced = TRUE;
        if (line->key->field != NULL)
          heir->entries[anim_ini_field_index (line->key->field)] = NULL;
        anim_ini_note (
            ini, line, ANIM_SEVERITY_NOTE, "base-replaces",
            _ ("This %s does not count, because a later [%s]:[%s] copies the base’s over it"),
            line->name, heir->name, base.section->name);
      }
}

gboolean
anim_ini_link_bases (AnimIni *ini, GError **error)
{
  gboolean phobos = FALSE;

  for (guint i = 0; i < ini->sections->len; i++)
    phobos |= ((AnimIniSection *) ini->sections->pdata[i])->inherits != NULL;
  for (guint i = 0; i < ini->sections->len; i++)
    add_bases (ini, ini->sections->pdata[i], phobos);
  for (guint i = 0; i < ini->sections->len; i++)
    if (!rank (ini, ini->sections->pdata[i], 0, error))
      return FALSE;

  for (guint i = 0; !phobos && i < ini->heirs->len; i++)
    {
      AnimIniSection *heir = ini->heirs->pdata[i];

      for (guint b = 0; b < heir->bases->len; b++)
        if (g_array_index (heir->bases, AnimIniBase, b).line != heir->headers->pdata[0])
          replace_entries (ini, heir, g_array_index (heir->bases, AnimIniBase, b));
    }
  return TRUE;
}

const AnimIniLine *
anim_ini_section_get_header (const AnimIniSection *section)
{
  const AnimIniLine *link = section->bases != NULL && section->bases->len > 0
                                ? g_array_index (section->bases, AnimIniBase, 0).line
                                : NULL;

  return link != NULL && link->kind == ANIM_INI_HEADER ? link : section->headers->pdata[0];
}

GPtrArray *
anim_ini_section_flatten (const AnimIniSection *section)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  GPtrArray *entries = g_ptr_array_new ();

  flatten (section, seen, entries);
  return entries;
}
