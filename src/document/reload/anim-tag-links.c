#include "document/reload/anim-tag-links.h"

#include <string.h>

#include "core/anim-text.h"
#include "document/reload/anim-missing.h"

#define GONE ",!"
#define REVIEWED ",<"

static void
clear_link (gpointer data)
{
  AnimTagLink *link = data;

  g_free (link->tag);
  g_free (link->animation.name);
  g_free (link->hashes);
}

static void
copy_link (gpointer data)
{
  AnimTagLink *link = data;

  link->tag = g_strdup (link->tag);
  link->animation.name = g_strdup (link->animation.name);
  link->hashes = g_strdup (link->hashes);
}

static AnimTagLink *
add_link (GArray **links, AnimTagLink link)
{
  if (*links == NULL)
    *links = anim_items_new (&anim_tag_links_type);
  copy_link (&link);
  g_array_append_val (*links, link);
  return &g_array_index (*links, AnimTagLink, (*links)->len - 1);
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
parse_links (const AnimField *field, const char *text, gpointer slot, GError **error)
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
        add_link (slot,
                  (AnimTagLink){ tag,
                                 { 0, name },
                                 hashes,
                                 gone,
                                 reviewed ? (guint32) g_ascii_strtoull (reviewed, NULL, 16) : 0 });
    }
  return TRUE;
}

static void
format_link (const AnimField *field, gconstpointer slot, GString *out)
{
  const AnimTagLink *link = slot;

  anim_append_escaped (out, link->tag, ANIM_TAG_RESERVED);
  if (!g_str_equal (link->tag, link->animation.name))
    anim_append_escaped (g_string_append_c (out, '>'), link->animation.name, ANIM_TAG_RESERVED);
  g_string_append (out, link->hashes);
  if (link->reviewed != 0)
    g_string_append_printf (out, REVIEWED "%08x", link->reviewed);
  if (link->gone)
    g_string_append (out, GONE);
}

static void
visit_links (const AnimField *field, gpointer slot, AnimReferenceFunc func, gpointer data)
{
  GArray *links = *(GArray **) slot;

  for (guint i = 0; links != NULL && i < links->len; i++)
    func (&g_array_index (links, AnimTagLink, i).animation, &anim_animation_kind, data);
}

const AnimFieldType anim_tag_links_type = {
  .size = sizeof (GArray *),
  .parse = parse_links,
  .format = anim_items_format,
  .foreach_reference = visit_links,
  .item = &(const AnimFieldType){ sizeof (AnimTagLink), NULL, format_link, copy_link, clear_link },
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
anim_tag_link_is_blank (const AnimAnimation *tag)
{
  g_autoptr (GPtrArray) keys = list_keys (tag);

  return keys->len == 0;
}

static AnimTagLink *
remember (AnimSprite *sprite, const AnimTagLink *link)
{
  AnimTagLink *added = add_link (&sprite->tag_links, *link);

  /* Once is enough: touching formats the whole list. */
  if (sprite->tag_links->len == 1)
    anim_record_touch (&sprite->record, ANIM_SPRITE_FIELD (TAGS));
  return added;
}

AnimTagLink *
anim_tag_links_remember (AnimSprite *sprite, const AnimAnimation *tag, const char *name)
{
  g_autofree char *hashes = hash_keys (tag, NULL);

  if (*hashes == '\0')
    return NULL;
  return remember (sprite, &(AnimTagLink){ tag->record.name, { 0, (char *) name }, hashes });
}

void
anim_tag_link_take_keys (AnimTagLink *link, const AnimAnimation *tag)
{
  g_free (link->hashes);
  link->hashes = hash_keys (tag, NULL);
}

static char *
get_entry_key (const char *entry)
{
  return g_strndup (entry, strcspn (entry, ":"));
}

/* The hashes of @after's keys, but for those in @edits, which stay as @link has them. */
static char *
rehash (const AnimTagLink *link, const AnimAnimation *after, GHashTable *edits)
{
  g_autofree char *unedited = hash_keys (after, edits);
  g_auto (GStrv) entries = g_strsplit (link->hashes, ",", -1);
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
anim_tag_links_remember_gone (AnimSprite *sprite,
                              const AnimTagLink *link,
                              const AnimAnimation *before,
                              const AnimAnimation *after)
{
  AnimTagLink *kept = remember (sprite, link);
  g_autoptr (GHashTable) edits = before ? anim_tag_link_find_edits (link, before, NULL) : NULL;

  kept->gone = TRUE;
  if (edits != NULL && !g_hash_table_contains (edits, ANIM_ANIMATION_FIELD (FRAMES)->key))
    {
      g_free (kept->hashes);
      kept->hashes = rehash (link, after, edits);
    }
}

gboolean
anim_tag_link_matches (const AnimTagLink *link, const AnimAnimation *animation)
{
  g_autofree char *hashes = hash_keys (animation, NULL);

  return g_str_equal (hashes, link->hashes);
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
anim_tag_link_find_edits (const AnimTagLink *link,
                          const AnimAnimation *animation,
                          const AnimAnimation *tag)
{
  GHashTable *edits = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree char *hashes = hash_keys (animation, NULL);
  const char *fps = ANIM_ANIMATION_FIELD (FPS)->key;
  const char *durations = ANIM_ANIMATION_FIELD (DURATIONS)->key;

  add_differences (edits, hashes, link->hashes);
  add_differences (edits, link->hashes, hashes);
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
anim_tag_link_update (AnimAnimation *animation, const AnimAnimation *tag, GHashTable *edits)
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
