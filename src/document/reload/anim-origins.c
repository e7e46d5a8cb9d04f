#include "document/reload/anim-origins.h"

#include <string.h>

#include "core/anim-text.h"
#include "document/reload/anim-missing.h"

#define GONE ",!"
#define REVIEWED ",<"

static void
free_origin (gpointer data)
{
  AnimTagOrigin *origin = data;

  g_free (origin->tag);
  g_free (origin->animation.name);
  g_free (origin->hashes);
  g_free (origin);
}

static gpointer
copy_origin (gconstpointer source, gpointer data)
{
  const AnimTagOrigin *origin = source;
  AnimTagOrigin copy = { g_strdup (origin->tag),
                         { origin->animation.id, g_strdup (origin->animation.name) },
                         g_strdup (origin->hashes),
                         origin->gone,
                         origin->reviewed };

  return g_memdup2 (&copy, sizeof copy);
}

static AnimTagOrigin *
add_origin (GPtrArray **origins, const AnimTagOrigin *origin)
{
  if (*origins == NULL)
    *origins = g_ptr_array_new_with_free_func (free_origin);
  g_ptr_array_add (*origins, copy_origin (origin, NULL));
  return (*origins)->pdata[(*origins)->len - 1];
}

/* Ends @text at @mark, and returns what stood after that; or NULL if it has none. */
static const char *
cut_at (char *text, const char *mark)
{
  char *found = strstr (text, mark);

  if (found == NULL)
    return NULL;

  *found = '\0';
  return found + strlen (mark);
}

static gboolean
parse_origins (const AnimField *field, const char *text, gpointer slot, GError **error)
{
  g_auto (GStrv) entries = anim_split_list (text);

  for (char **entry = entries; *entry != NULL; entry++)
    {
      gboolean gone = cut_at (*entry, GONE) != NULL;
      const char *reviewed = cut_at (*entry, REVIEWED);
      char *hashes = *entry + strcspn (*entry, ",");
      g_autofree char *names = g_strndup (*entry, hashes - *entry);
      char *arrow = strchr (names, '>');
      g_autofree char *name = anim_unescape (arrow != NULL ? arrow + 1 : names);
      g_autofree char *tag = NULL;

      names[strcspn (names, ">")] = '\0';
      tag = anim_unescape (names);
      if (*tag != '\0')
        add_origin (slot, &(AnimTagOrigin){
                              tag,
                              { 0, name },
                              hashes,
                              gone,
                              reviewed ? (guint32) g_ascii_strtoull (reviewed, NULL, 16) : 0 });
    }
  return TRUE;
}

static void
format_origins (const AnimField *field, gconstpointer slot, GString *out)
{
  const GPtrArray *origins = *(GPtrArray *const *) slot;

  for (guint i = 0; origins != NULL && i < origins->len; i++)
    {
      const AnimTagOrigin *origin = origins->pdata[i];

      anim_append_escaped (out, origin->tag, ANIM_TAG_RESERVED);
      if (!g_str_equal (origin->tag, origin->animation.name))
        {
          g_string_append_c (out, '>');
          anim_append_escaped (out, origin->animation.name, ANIM_TAG_RESERVED);
        }
      g_string_append (out, origin->hashes);
      if (origin->reviewed != 0)
        g_string_append_printf (out, REVIEWED "%08x", origin->reviewed);
      g_string_append (out, origin->gone ? GONE ";" : ";");
    }
}

static void
copy_origins (gpointer slot)
{
  GPtrArray **origins = slot;

  if (*origins != NULL)
    *origins = g_ptr_array_copy (*origins, copy_origin, NULL);
}

static void
clear_origins (gpointer slot)
{
  g_clear_pointer ((GPtrArray **) slot, g_ptr_array_unref);
}

static void
visit_origins (const AnimField *field, gpointer slot, AnimReferenceFunc func, gpointer data)
{
  GPtrArray *origins = *(GPtrArray **) slot;

  for (guint i = 0; origins != NULL && i < origins->len; i++)
    func (&((AnimTagOrigin *) origins->pdata[i])->animation, &anim_animation_kind, data);
}

const AnimFieldType anim_origins_type = {
  .size = sizeof (GPtrArray *),
  .parse = parse_origins,
  .format = format_origins,
  .copy = copy_origins,
  .clear = clear_origins,
  .foreach_reference = visit_origins,
};

/* The keys that a tag can give. References are the user's business, and are left out. */
static GPtrArray *
list_keys (const AnimAnimation *animation)
{
  GPtrArray *keys = anim_record_list_keys (&animation->record, ANIM_TAG_RESERVED);

  for (guint i = keys->len; i-- > 0;)
    {
      const AnimField *field = anim_kind_find_field (&anim_animation_kind, keys->pdata[i], NULL);

      if (field->type->foreach_reference != NULL || (field->flags & ANIM_FIELD_FOLLOWING))
        g_ptr_array_remove_index (keys, i);
    }
  return keys;
}

/* Those in @edits, which may be NULL, are left out. */
static char *
hash_keys (const AnimAnimation *animation, GHashTable *edits)
{
  g_autoptr (GPtrArray) keys = list_keys (animation);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < keys->len; i++)
    if (edits == NULL || !g_hash_table_contains (edits, keys->pdata[i]))
      {
        g_autofree char *value = anim_record_get (&animation->record, keys->pdata[i]);

        g_string_append_printf (text, ",%s:%08x", (char *) keys->pdata[i],
                                anim_fingerprint_text (value));
      }
  return g_string_free (text, FALSE);
}

gboolean
anim_tag_origin_is_blank (const AnimAnimation *tag)
{
  g_autoptr (GPtrArray) keys = list_keys (tag);

  return keys->len == 0;
}

static AnimTagOrigin *
remember (AnimSprite *sprite, const AnimTagOrigin *origin)
{
  AnimTagOrigin *added = add_origin (&sprite->origins, origin);

  /* Once is enough: touching formats the whole list. */
  if (sprite->origins->len == 1)
    anim_record_touch (&sprite->record, ANIM_SPRITE_FIELD (TAGS));
  return added;
}

AnimTagOrigin *
anim_origins_remember (AnimSprite *sprite, const AnimAnimation *tag, const char *name)
{
  g_autofree char *hashes = hash_keys (tag, NULL);

  if (*hashes == '\0')
    return NULL;
  return remember (sprite, &(AnimTagOrigin){ tag->record.name, { 0, (char *) name }, hashes });
}

static char *
get_entry_key (const char *entry)
{
  return g_strndup (entry, strcspn (entry, ":"));
}

/* The hashes of @after's keys, but for those in @edits, which stay as @origin has them. */
static char *
rehash (const AnimTagOrigin *origin, const AnimAnimation *after, GHashTable *edits)
{
  g_autofree char *unedited = hash_keys (after, edits);
  g_auto (GStrv) entries = g_strsplit (origin->hashes, ",", -1);
  GString *text = g_string_new (unedited);

  for (char **entry = entries; *entry != NULL; entry++)
    {
      g_autofree char *key = get_entry_key (*entry);

      if (g_hash_table_contains (edits, key))
        g_string_append_printf (text, ",%s", *entry);
    }
  return g_string_free (text, FALSE);
}

void
anim_origins_remember_gone (AnimSprite *sprite,
                            const AnimTagOrigin *origin,
                            const AnimAnimation *before,
                            const AnimAnimation *after)
{
  AnimTagOrigin *kept = remember (sprite, origin);
  g_autoptr (GHashTable) edits = before ? anim_tag_origin_find_edits (origin, before, NULL) : NULL;

  kept->gone = TRUE;
  if (edits != NULL && !g_hash_table_contains (edits, ANIM_ANIMATION_FIELD (FRAMES)->key))
    {
      g_free (kept->hashes);
      kept->hashes = rehash (origin, after, edits);
    }
}

gboolean
anim_tag_origin_matches (const AnimTagOrigin *origin, const AnimAnimation *animation)
{
  g_autofree char *hashes = hash_keys (animation, NULL);

  return g_str_equal (hashes, origin->hashes);
}

/* Adds the key of each "Key:hash" in @hashes that @others lacks. */
static void
add_differences (GHashTable *edits, const char *hashes, const char *others)
{
  g_auto (GStrv) entries = g_strsplit (hashes, ",", -1);
  g_auto (GStrv) other_entries = g_strsplit (others, ",", -1);

  for (char **entry = entries; *entry != NULL; entry++)
    if (**entry != '\0' && !g_strv_contains ((const char *const *) other_entries, *entry))
      g_hash_table_add (edits, get_entry_key (*entry));
}

/* After a merge, the Tags line can be older than the animation. */
static void
drop_agreed (GHashTable *edits, const AnimAnimation *animation, const AnimAnimation *tag)
{
  GHashTableIter iter;
  gpointer key;

  g_hash_table_iter_init (&iter, edits);
  while (g_hash_table_iter_next (&iter, &key, NULL))
    if (anim_kind_find_field (&anim_animation_kind, key, NULL) != NULL)
      {
        g_autofree char *own = anim_record_get (&animation->record, key);
        g_autofree char *artists = anim_record_get (&tag->record, key);

        if (g_str_equal (own, artists))
          g_hash_table_iter_remove (&iter);
      }
}

GHashTable *
anim_tag_origin_find_edits (const AnimTagOrigin *origin,
                            const AnimAnimation *animation,
                            const AnimAnimation *tag)
{
  GHashTable *edits = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree char *hashes = hash_keys (animation, NULL);
  const char *fps = ANIM_ANIMATION_FIELD (FPS)->key;
  const char *durations = ANIM_ANIMATION_FIELD (DURATIONS)->key;

  add_differences (edits, hashes, origin->hashes);
  add_differences (edits, origin->hashes, hashes);
  if (tag != NULL)
    drop_agreed (edits, animation, tag);
  anim_missing_list_keys (animation, edits);

  /* Either of these would override the other. */
  if (g_hash_table_contains (edits, fps) || g_hash_table_contains (edits, durations))
    {
      g_hash_table_add (edits, g_strdup (fps));
      g_hash_table_add (edits, g_strdup (durations));
    }
  return edits;
}

void
anim_tag_origin_update (AnimAnimation *animation, const AnimAnimation *tag, GHashTable *edits)
{
  g_autoptr (GPtrArray) keys = list_keys (animation);

  g_ptr_array_extend_and_steal (keys, list_keys (tag));
  for (guint i = 0; i < keys->len; i++)
    if (!g_hash_table_contains (edits, keys->pdata[i]))
      {
        g_autofree char *value = anim_record_get (&tag->record, keys->pdata[i]);

        anim_record_set (&animation->record, keys->pdata[i], value, NULL);
      }
}
