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
      g_array_append_val (heir->bases, base);
    }
}

static void
add_bases (AnimIni *ini, AnimIniSection *heir, gboolean phobos)
{
  const AnimIniLine *first = heir->headers->pdata[0];
  g_auto (GStrv) names =
      heir->inherits != NULL ? g_strsplit (heir->inherits->value, ",", -1) : NULL;

  for (char **name = names; name != NULL && *name != NULL; name++)
    if (*g_strstrip (*name) != '\0')
      add_base (ini, heir, heir->inherits, *name);

  for (guint i = 0; i < heir->headers->len; i++)
    {
      const AnimIniLine *header = heir->headers->pdata[i];

      if (*header->value != '\0' && phobos)
        anim_ini_note (ini, header, ANIM_SEVERITY_WARNING, "base-unread",
                       _ ("[%s] inherits nothing from [%s], because Phobos’s $Inherits, which this "
                          "mod uses, turns off Ares’s form"),
                       heir->name, header->value);
      else if (*header->value != '\0' && i == 0)
        add_base (ini, heir, header, header->value);
      else if (*header->value != '\0' && !g_str_equal (header->value, first->value))
        anim_ini_note (ini, header, ANIM_SEVERITY_WARNING, "base-unread",
                       _ ("[%s] is shown without the keys of [%s]: only a section’s first header "
                          "is followed to a base"),
                       heir->name, header->value);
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
    if (line->winner == NULL && line != section->inherits &&
        g_hash_table_add (seen, (gpointer) line->key))
      g_ptr_array_add (entries, (gpointer) line);
  for (guint i = 0; section->bases != NULL && i < section->bases->len; i++)
    flatten (g_array_index (section->bases, AnimIniBase, i).section, seen, entries);
}

/* NOLINTEND(misc-no-recursion) */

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
  return TRUE;
}

GPtrArray *
anim_ini_section_flatten (const AnimIniSection *section)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  GPtrArray *entries = g_ptr_array_new ();

  flatten (section, seen, entries);
  return entries;
}
