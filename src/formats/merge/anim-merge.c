#include "formats/merge/anim-merge.h"

#include <glib/gi18n.h>
#include <string.h>

#include "document/characters/anim-facing.h"
#include "document/characters/anim-skin.h"
#include "formats/merge/anim-renames.h"

#define MAX_QUOTED 24

/* One group or line in each version. It is NULL in a version that lacks it. */
typedef struct
{
  const AnimKeyText *base, *mine, *theirs;
} Versions;

/* How much of an animation and its facings must come from one side. */
typedef enum
{
  CLASH_NONE,
  CLASH_CELS,
  CLASH_ALL,
} Clash;

typedef struct
{
  AnimMergeSide winner;
  GPtrArray *conflicts;
  GString *out;
  const char *line_end;
  Versions whole;
  GHashTable *names;   /* the merged name of each group that was renamed, by id */
  GHashTable *clashes; /* the Clash of an animation, by id */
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

static char *
describe_deletion (Versions group)
{
  return g_strdup_printf (group.mine != NULL ? _ ("[%s]: you changed it, and they deleted it")
                                             : _ ("[%s]: you deleted it, and they changed it"),
                          group.base->name);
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

/* Whether the groups that @side shares with @base are in another order. */
static gboolean
is_reordered (const AnimKeyText *base, const AnimKeyText *side)
{
  guint at = 0;

  for (guint i = 0; i < side->parts->len; i++)
    {
      const AnimKeyText *old =
          anim_key_text_find (base, ((AnimKeyText *) side->parts->pdata[i])->id);

      while (old != NULL && at < base->parts->len && base->parts->pdata[at] != old)
        at++;
      if (old != NULL && at == base->parts->len)
        return TRUE;
    }
  return FALSE;
}

/* The groups come in their order, unless I changed it and they didn't, or I win. */
static GPtrArray *
list_groups (Versions in, AnimMergeSide winner)
{
  gboolean mine = is_reordered (in.base, in.mine) &&
                  (winner == ANIM_MERGE_MINE || !is_reordered (in.base, in.theirs));

  return list_ids (mine ? (Versions){ in.base, in.theirs, in.mine } : in);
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

static gboolean
counts_cels (const AnimField *field)
{
  return anim_animation_field_counts_cels (field) || field == ANIM_FACING_FIELD (FRAMES);
}

/* Whether @side, which is one version of @group, says anything new about cels that the other side's
 * change to the animation's @frames would upset. A facing needs a frame even for a cel at the end.
 */
static gboolean
is_upset (Versions group, const AnimKeyText *side, Versions frames, const AnimKeyText *other)
{
  g_autoptr (GPtrArray) ids = list_ids ((Versions){ NULL, side, group.base });

  for (guint i = 0; side != NULL && is_changed (frames, other) && i < ids->len; i++)
    {
      const AnimField *field = anim_key_text_find_field (side, ids->pdata[i]);

      if (counts_cels (field) &&
          (moves_cels (frames.base, other) || field == ANIM_FACING_FIELD (FRAMES)) &&
          is_changed (find (group, ids->pdata[i]), anim_key_text_find (side, ids->pdata[i])))
        return TRUE;
    }
  return FALSE;
}

/* A box that one side put on cel 2 would be on another drawing after the other side moved the cels.
 * Then all that counts cels must come from one side. @group is @animation or a facing of it. */
static Clash
find_clash (Versions animation, Versions group)
{
  Versions frames = find (animation, ANIM_ANIMATION_FIELD (FRAMES)->key);

  if (animation.mine == NULL || animation.theirs == NULL)
    return animation.base != NULL && animation.mine != animation.theirs &&
                   is_changed (group, animation.mine != NULL ? group.mine : group.theirs)
               ? CLASH_ALL
               : CLASH_NONE;
  return !anim_key_text_equal (frames.mine, frames.theirs) &&
                 (is_upset (group, group.mine, frames, frames.theirs) ||
                  is_upset (group, group.theirs, frames, frames.mine))
             ? CLASH_CELS
             : CLASH_NONE;
}

/* The id of the animation if the group is a facing, and otherwise its own. */
static char *
get_head (const char *id)
{
  char *owner = anim_key_text_find_owner (id);

  return owner != NULL ? owner : g_strdup (id);
}

static void
note_clash (Merge *merge, const char *id)
{
  g_autofree char *head = get_head (id);
  Versions animation = find (merge->whole, head);
  Clash clash = find_clash (animation, find (merge->whole, id));

  if (clash == CLASH_NONE || g_hash_table_contains (merge->clashes, head))
    return;

  g_hash_table_insert (merge->clashes, g_steal_pointer (&head), GINT_TO_POINTER (clash));
  report (merge, clash == CLASH_CELS
                     ? g_strdup_printf (_ ("[%s]: the cels, with all that is on them"),
                                        animation.mine->name)
                     : describe_deletion (animation));
}

static void
note_name (Merge *merge, const char *id)
{
  Versions group = find (merge->whole, id), header = find (group, ANIM_KEY_TEXT_HEADER);
  const AnimKeyText *kept = pick (merge, header, is_conflict (header));
  const AnimKeyText *named = kept == header.mine ? group.mine : group.theirs;

  if (group.base != NULL && kept != NULL && !g_str_equal (named->name, group.base->name))
    g_hash_table_insert (merge->names, named->id, named->name);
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
keep_line (Merge *merge, const AnimKeyText *group, const AnimKeyText *line)
{
  g_autofree char *renamed = anim_renames_apply (merge->names, group, line);

  write_line (merge, renamed != NULL ? renamed : line->line);
  if (renamed != NULL)
    g_string_append (merge->out, merge->line_end);
}

static void
merge_group (Merge *merge, Versions group, gboolean cels)
{
  g_autoptr (GPtrArray) ids = list_ids (group);

  for (guint i = 0; i < ids->len; i++)
    {
      const AnimField *field = anim_key_text_find_field (group.mine, ids->pdata[i]);
      Versions line = find (group, ids->pdata[i]);
      gboolean conflict = is_conflict (line);
      gboolean fingerprints =
          field == ANIM_ANIMATION_FIELD (DRAWINGS) || field == ANIM_ANIMATION_FIELD (MOVED) ||
          field == ANIM_FACING_FIELD (DRAWINGS) || field == ANIM_SKIN_FIELD (ALIGNED) ||
          field == ANIM_SPRITE_FIELD (HASHES);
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
        keep_line (merge, group.mine, kept);
    }
}

static gboolean
has_cels (const AnimKeyText *group)
{
  for (guint i = 0; group != NULL && i < group->parts->len; i++)
    if (counts_cels (
            anim_key_text_find_field (group, ((AnimKeyText *) group->parts->pdata[i])->id)))
      return TRUE;
  return FALSE;
}

/* A new facing was made for the cels of its own side, and goes with them. */
static void
take_group (Merge *merge, Versions group, Clash clash)
{
  gboolean bound = clash == CLASH_ALL || (clash == CLASH_CELS && group.base == NULL &&
                                          (has_cels (group.mine) || has_cels (group.theirs)));
  const AnimKeyText *kept = pick (merge, group, bound || is_conflict (group));

  if (!bound && is_conflict (group))
    report (merge, describe_deletion (group));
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
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) clashes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Merge merge = { winner, conflicts, NULL, crlf ? "\r\n" : "\n", { base_text, my_text, their_text },
                  names,  clashes };
  g_autoptr (GPtrArray) ids = NULL;

  if (base_text == NULL || my_text == NULL || their_text == NULL)
    return NULL;

  anim_renames_find (my_text, base_text);
  anim_renames_find (their_text, base_text);
  merge.out = g_string_new (NULL);
  ids = list_groups (merge.whole, winner);
  for (guint i = 0; i < ids->len; i++)
    {
      note_name (&merge, ids->pdata[i]);
      note_clash (&merge, ids->pdata[i]);
    }
  for (guint i = 0; i < ids->len; i++)
    {
      Versions group = find (merge.whole, ids->pdata[i]);
      g_autofree char *head = get_head (ids->pdata[i]);
      Clash clash = GPOINTER_TO_INT (g_hash_table_lookup (clashes, head));

      if (group.mine != NULL && group.theirs != NULL &&
          (clash == CLASH_CELS || is_conflict (group)))
        merge_group (&merge, group, clash == CLASH_CELS);
      else
        take_group (&merge, group, clash);
    }
  return g_string_free_to_bytes (merge.out);
}
