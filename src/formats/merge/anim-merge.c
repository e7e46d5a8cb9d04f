#include "formats/merge/anim-merge.h"

#include <glib/gi18n.h>
#include <string.h>

#include "document/anim-animation.h"
#include "formats/merge/anim-key-text.h"

#define MAX_QUOTED 24

/* One group or line in each version. It is NULL in a version that lacks it. */
typedef struct
{
  const AnimKeyText *base, *mine, *theirs;
} Versions;

typedef struct
{
  AnimMergeSide winner;
  GPtrArray *conflicts;
  GString *out;
  const char *line_end;
} Merge;

static Versions
find (Versions in, const char *id)
{
  return (Versions){ anim_key_text_find (in.base, id), anim_key_text_find (in.mine, id),
                     anim_key_text_find (in.theirs, id) };
}

static gboolean
is_changed (Versions versions, const AnimKeyText *side)
{
  return !anim_key_text_equal (versions.base, side);
}

static gboolean
is_conflict (Versions versions)
{
  return is_changed (versions, versions.mine) && is_changed (versions, versions.theirs) &&
         !anim_key_text_equal (versions.mine, versions.theirs);
}

static const AnimKeyText *
pick (const Merge *merge, Versions versions, gboolean conflict)
{
  gboolean mine =
      conflict ? merge->winner == ANIM_MERGE_MINE
               : !is_changed (versions, versions.theirs) && is_changed (versions, versions.mine);

  return mine ? versions.mine : versions.theirs;
}

static char *
quote (const AnimKeyText *line)
{
  /* Translators: a key that has no value, as in “Fps: yours 10, theirs none”. */
  g_autofree char *value = g_utf8_make_valid (line != NULL ? line->value : _ ("none"), -1);
  g_autofree char *start = g_utf8_substring (value, 0, MIN (g_utf8_strlen (value, -1), MAX_QUOTED));

  return g_strconcat (start, g_str_equal (start, value) ? "" : "…", NULL);
}

/* Takes @text, which may be in an INI's encoding. */
static void
report (Merge *merge, char *text)
{
  g_ptr_array_add (merge->conflicts, g_utf8_make_valid (text, -1));
  g_free (text);
}

static void
report_line (Merge *merge, const char *group, Versions line)
{
  const char *key = (line.mine != NULL ? line.mine : line.theirs)->name;
  g_autofree char *mine = quote (line.mine), *theirs = quote (line.theirs);

  /* Translators: a group, its key, and the key’s two values. */
  report (merge, g_strdup_printf (_ ("[%s] %s: yours %s, theirs %s"), group, key ? key : "", mine,
                                  theirs));
}

static void
write_line (Merge *merge, const char *line)
{
  if (merge->out->len > 0 && merge->out->str[merge->out->len - 1] != '\n')
    g_string_append (merge->out, merge->line_end);
  g_string_append (merge->out, line);
}

/* The ids of their parts, with each of my others after the part that it follows. */
static GPtrArray *
list_ids (Versions in)
{
  g_autoptr (GHashTable) followers = g_hash_table_new (NULL, NULL);
  GPtrArray *ids = g_ptr_array_new ();
  const AnimKeyText *previous = NULL;

  for (guint i = 0; in.mine != NULL && i < in.mine->parts->len; i++)
    {
      AnimKeyText *part = in.mine->parts->pdata[i];
      const AnimKeyText *theirs = anim_key_text_find (in.theirs, part->id);

      if (theirs == NULL)
        g_hash_table_insert (followers, (gpointer) previous, part);
      previous = theirs != NULL ? theirs : part;
    }

  for (guint i = 0; i <= (in.theirs != NULL ? in.theirs->parts->len : 0); i++)
    {
      const AnimKeyText *part = i > 0 ? in.theirs->parts->pdata[i - 1] : NULL;

      if (part != NULL)
        g_ptr_array_add (ids, part->id);
      while ((part = g_hash_table_lookup (followers, part)) != NULL)
        g_ptr_array_add (ids, part->id);
    }
  return ids;
}

/* The field of a project that the line with @id is, or NULL. */
static const AnimField *
find_field (const AnimKeyText *group, const char *id)
{
  for (const AnimKind *const *kind = anim_kinds; *kind != NULL; kind++)
    if (g_str_has_prefix (group->name, (*kind)->group) &&
        group->name[strlen ((*kind)->group)] == ' ')
      return anim_kind_find_field (*kind, id, NULL);
  return NULL;
}

static gboolean
counts_cels (const AnimField *field)
{
  return field != NULL &&
         (field->type->rearrange != NULL || field == ANIM_ANIMATION_FIELD (FRAMES) ||
          field == ANIM_ANIMATION_FIELD (START) || field == ANIM_ANIMATION_FIELD (END) ||
          field == ANIM_ANIMATION_FIELD (LOOP_START) || field == ANIM_ANIMATION_FIELD (LOOP_END));
}

static GStrv
split (const AnimKeyText *line)
{
  return g_strsplit (line != NULL ? line->value : "", ";", -1);
}

static gboolean
contains (GStrv items, const char *item)
{
  return g_strv_contains ((const char *const *) items, item);
}

/* Whether a change of Frames gives cels other numbers. Adding at the end and replacing don't. */
static gboolean
moves_cels (const AnimKeyText *before, const AnimKeyText *after)
{
  g_auto (GStrv) old = split (before), now = split (after);

  if (before == NULL || after == NULL)
    return before != after;
  if (g_str_has_prefix (after->value, before->value))
    return FALSE;
  if (g_strv_length (old) != g_strv_length (now))
    return TRUE;

  for (int i = 0; old[i] != NULL; i++)
    if (!g_str_equal (old[i], now[i]) && contains (old, now[i]))
      return TRUE;
  return FALSE;
}

/* A box that one side put on cel 2 would be on another drawing after the other side moved the cels.
 * Then all that counts cels must come from one side. */
static gboolean
cels_conflict (Versions group, const GPtrArray *ids)
{
  Versions frames = find (group, ANIM_ANIMATION_FIELD (FRAMES)->key);
  gboolean i_moved = moves_cels (frames.base, frames.mine);
  gboolean they_moved = moves_cels (frames.base, frames.theirs);

  for (guint i = 0; !anim_key_text_equal (frames.mine, frames.theirs) && i < ids->len; i++)
    {
      Versions line = find (group, ids->pdata[i]);

      if (counts_cels (find_field (group.mine, ids->pdata[i])) &&
          ((i_moved && is_changed (line, line.theirs)) ||
           (they_moved && is_changed (line, line.mine))))
        return TRUE;
    }
  return FALSE;
}

/* Writes their items without those that I took out, and then those that I added. */
static void
merge_items (Merge *merge, const char *key, Versions line)
{
  g_auto (GStrv) base = split (line.base), mine = split (line.mine), theirs = split (line.theirs);
  g_autoptr (GString) text = g_string_new (key);

  g_string_append_c (text, '=');
  for (char **item = theirs; *item != NULL; item++)
    if (**item != '\0' && (contains (mine, *item) || !contains (base, *item)))
      g_string_append_printf (text, "%s;", *item);
  for (char **item = mine; *item != NULL; item++)
    if (**item != '\0' && !contains (base, *item) && !contains (theirs, *item))
      g_string_append_printf (text, "%s;", *item);
  write_line (merge, g_string_append (text, merge->line_end)->str);
}

static void
merge_group (Merge *merge, Versions group)
{
  g_autoptr (GPtrArray) ids = list_ids (group);
  gboolean cels = cels_conflict (group, ids);

  if (cels)
    report (merge,
            g_strdup_printf (_ ("[%s]: the cels, with all that is on them"), group.mine->name));

  for (guint i = 0; i < ids->len; i++)
    {
      const AnimField *field = find_field (group.mine, ids->pdata[i]);
      Versions line = find (group, ids->pdata[i]);
      gboolean conflict = is_conflict (line);
      gboolean fingerprints =
          field == ANIM_ANIMATION_FIELD (DRAWINGS) || field == ANIM_SPRITE_FIELD (HASHES);
      gboolean with_cels =
          cels && (counts_cels (field) || fingerprints || field == ANIM_ANIMATION_FIELD (MISSING));
      const AnimKeyText *kept = pick (merge, line, conflict || with_cels);

      if (conflict && (field == ANIM_SPRITE_FIELD (TAGS) || field == ANIM_ANIMATION_FIELD (REVIEW)))
        {
          merge_items (merge, field->key, line);
          continue;
        }
      if (conflict && !with_cels && !fingerprints)
        report_line (merge, group.mine->name, line);
      if (kept != NULL)
        write_line (merge, kept->line);
    }
}

static void
take_group (Merge *merge, Versions group)
{
  const AnimKeyText *kept = pick (merge, group, is_conflict (group));

  if (is_conflict (group))
    report (merge,
            g_strdup_printf (group.mine != NULL ? _ ("[%s]: you changed it, and they deleted it")
                                                : _ ("[%s]: you deleted it, and they changed it"),
                             group.base->name));
  for (guint i = 0; kept != NULL && i < kept->parts->len; i++)
    write_line (merge, ((const AnimKeyText *) kept->parts->pdata[i])->line);
}

static AnimKeyText *
parse (GBytes *bytes)
{
  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  return anim_key_text_parse (text != NULL ? text : "");
}

GBytes *
anim_merge (GBytes *base, GBytes *mine, GBytes *theirs, AnimMergeSide winner, GPtrArray *conflicts)
{
  g_autoptr (AnimKeyText) base_text = parse (base);
  g_autoptr (AnimKeyText) my_text = parse (mine);
  g_autoptr (AnimKeyText) their_text = parse (theirs);
  gboolean crlf = g_bytes_get_size (theirs) > 0 &&
                  memchr (g_bytes_get_data (theirs, NULL), '\r', g_bytes_get_size (theirs)) != NULL;
  Merge merge = { winner, conflicts, g_string_new (NULL), crlf ? "\r\n" : "\n" };
  Versions whole = { base_text, my_text, their_text };
  g_autoptr (GPtrArray) ids = NULL;

  anim_key_text_find_renames (my_text, base_text);
  anim_key_text_find_renames (their_text, base_text);
  ids = list_ids (whole);
  for (guint i = 0; i < ids->len; i++)
    {
      Versions group = find (whole, ids->pdata[i]);

      if (group.mine != NULL && group.theirs != NULL && is_conflict (group))
        merge_group (&merge, group);
      else
        take_group (&merge, group);
    }
  return g_string_free_to_bytes (merge.out);
}
