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
  Versions whole;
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

/* Whether a change of Frames does more than add cels at the end. */
static gboolean
moves_cels (const AnimKeyText *before, const AnimKeyText *after)
{
  return before != NULL && after != NULL ? !g_str_has_prefix (after->value, before->value)
                                         : before != after;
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

      if (anim_animation_field_counts_cels (find_field (group.mine, ids->pdata[i])) &&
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

/* If either side renamed the group that @line refers to, its new name after a space; or NULL. */
static const char *
find_new_name (const Merge *merge, const AnimKeyText *group, const AnimKeyText *line)
{
  const AnimField *field = find_field (group, line->id);
  gboolean refers = field != NULL && field->type == &anim_reference_type;
  g_autofree char *id = refers ? g_strjoin (" ", field->target->group, line->value, NULL) : NULL;
  Versions target = refers ? find (merge->whole, id) : (Versions){ 0 };
  Versions header = find (target, ANIM_KEY_TEXT_HEADER);
  const AnimKeyText *kept = pick (merge, header, is_conflict (header));
  const AnimKeyText *named = kept == header.mine ? target.mine : target.theirs;

  return named != NULL && kept != NULL && is_changed (header, kept) ? strchr (named->name, ' ')
                                                                    : NULL;
}

static void
keep_line (Merge *merge, const AnimKeyText *group, const AnimKeyText *line)
{
  const char *name = find_new_name (merge, group, line);
  g_autofree char *renamed =
      name != NULL ? g_strconcat (line->name, "=", name + 1, merge->line_end, NULL) : NULL;

  write_line (merge, renamed != NULL ? renamed : line->line);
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
      gboolean fingerprints = field == ANIM_ANIMATION_FIELD (DRAWINGS) ||
                              field == ANIM_ANIMATION_FIELD (MOVED) ||
                              field == ANIM_SPRITE_FIELD (HASHES);
      gboolean with_cels = cels && (anim_animation_field_counts_cels (field) || fingerprints ||
                                    field == ANIM_ANIMATION_FIELD (MISSING));
      const AnimKeyText *kept = pick (merge, line, conflict || with_cels);

      if (conflict && (field == ANIM_SPRITE_FIELD (TAGS) || field == ANIM_ANIMATION_FIELD (REVIEW)))
        {
          merge_items (merge, field->key, line);
          continue;
        }
      if (conflict && !with_cels && !fingerprints)
        report_line (merge, group.mine->name, line);
      if (kept != NULL)
        keep_line (merge, group.mine, kept);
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
    keep_line (merge, kept, kept->parts->pdata[i]);
}

/* NULL if it has a zero byte. */
static AnimKeyText *
parse (GBytes *bytes)
{
  g_autoptr (GString) text =
      g_string_new_len (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));

  return strlen (text->str) == text->len ? anim_key_text_parse (text->str) : NULL;
}

GBytes *
anim_merge (GBytes *base, GBytes *mine, GBytes *theirs, AnimMergeSide winner, GPtrArray *conflicts)
{
  g_autoptr (AnimKeyText) base_text = parse (base);
  g_autoptr (AnimKeyText) my_text = parse (mine);
  g_autoptr (AnimKeyText) their_text = parse (theirs);
  gboolean crlf = g_bytes_get_size (theirs) > 0 &&
                  memchr (g_bytes_get_data (theirs, NULL), '\r', g_bytes_get_size (theirs)) != NULL;
  Merge merge = {
    winner, conflicts, NULL, crlf ? "\r\n" : "\n", { base_text, my_text, their_text }
  };
  g_autoptr (GPtrArray) ids = NULL;

  if (base_text == NULL || my_text == NULL || their_text == NULL)
    return NULL;

  anim_key_text_find_renames (my_text, base_text);
  anim_key_text_find_renames (their_text, base_text);
  merge.out = g_string_new (NULL);
  ids = list_ids (merge.whole);
  for (guint i = 0; i < ids->len; i++)
    {
      Versions group = find (merge.whole, ids->pdata[i]);

      if (group.mine != NULL && group.theirs != NULL && is_conflict (group))
        merge_group (&merge, group);
      else
        take_group (&merge, group);
    }
  return g_string_free_to_bytes (merge.out);
}
