#include "document/reload/anim-origins.h"

#include <string.h>

#include "core/anim-text.h"
#include "document/reload/anim-fingerprints.h"

#define RESERVED ";,:>"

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
                         g_strdup (origin->hashes) };

  return g_memdup2 (&copy, sizeof copy);
}

static void
add_origin (GPtrArray **origins, const AnimTagOrigin *origin)
{
  if (*origins == NULL)
    *origins = g_ptr_array_new_with_free_func (free_origin);
  g_ptr_array_add (*origins, copy_origin (origin, NULL));
}

static gboolean
parse_origins (const AnimField *field, const char *text, gpointer slot, GError **error)
{
  g_auto (GStrv) entries = anim_split_list (text);

  for (char **entry = entries; *entry != NULL; entry++)
    {
      char *hashes = *entry + strcspn (*entry, ",");
      g_autofree char *names = g_strndup (*entry, hashes - *entry);
      char *arrow = strchr (names, '>');
      g_autofree char *name = anim_unescape (arrow != NULL ? arrow + 1 : names);
      g_autofree char *tag = NULL;

      names[strcspn (names, ">")] = '\0';
      tag = anim_unescape (names);
      if (*tag != '\0')
        add_origin (slot, &(AnimTagOrigin){ tag, { 0, name }, hashes });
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

      anim_append_escaped (out, origin->tag, RESERVED);
      if (!g_str_equal (origin->tag, origin->animation.name))
        {
          g_string_append_c (out, '>');
          anim_append_escaped (out, origin->animation.name, RESERVED);
        }
      g_string_append_printf (out, "%s;", origin->hashes);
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

/* The keys that are set, escaped. References are the user's business, and are left out. */
static GPtrArray *
list_keys (const AnimAnimation *animation)
{
  GPtrArray *keys = g_ptr_array_new_with_free_func (g_free);

  for (int i = 0; i < ANIM_ANIMATION_N_FIELDS; i++)
    {
      const AnimField *field = &anim_animation_fields[i];
      GPtrArray **members = anim_record_slot (&animation->record, field);

      if (!anim_record_is_set (&animation->record, field) || field->type->foreach_reference != NULL)
        continue;

      if ((field->flags & ANIM_FIELD_FAMILY) == 0)
        g_ptr_array_add (keys, g_strdup (field->key));
      else
        for (guint m = 0; m < (*members)->len; m++)
          {
            GString *key = g_string_new (field->key);

            g_string_append_c (key, ' ');
            anim_append_escaped (key, ((AnimMember *) (*members)->pdata[m])->name, RESERVED);
            g_ptr_array_add (keys, g_string_free (key, FALSE));
          }
    }
  return keys;
}

static char *
get_value (const AnimAnimation *animation, const char *key)
{
  g_autofree char *member = NULL;
  const AnimField *field = anim_kind_find_field (&anim_animation_kind, key, &member);

  return anim_record_format (&animation->record, field, member);
}

static char *
hash_keys (const AnimAnimation *animation)
{
  g_autoptr (GPtrArray) keys = list_keys (animation);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < keys->len; i++)
    {
      g_autofree char *value = get_value (animation, keys->pdata[i]);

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

void
anim_origins_remember (AnimSprite *sprite, const AnimAnimation *tag, const char *name)
{
  g_autofree char *hashes = hash_keys (tag);

  if (*hashes == '\0')
    return;

  add_origin (&sprite->origins, &(AnimTagOrigin){ tag->record.name, { 0, (char *) name }, hashes });

  /* Once is enough: touching formats the whole list. */
  if (sprite->origins->len == 1)
    anim_record_touch (&sprite->record, ANIM_SPRITE_FIELD (TAGS));
}

gboolean
anim_tag_origin_matches (const AnimTagOrigin *origin, const AnimAnimation *animation)
{
  g_autofree char *hashes = hash_keys (animation);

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
      g_hash_table_add (edits, g_strndup (*entry, strcspn (*entry, ":")));
}

GHashTable *
anim_tag_origin_find_edits (const AnimTagOrigin *origin, const AnimAnimation *animation)
{
  GHashTable *edits = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree char *hashes = hash_keys (animation);
  const char *fps = ANIM_ANIMATION_FIELD (FPS)->key;
  const char *durations = ANIM_ANIMATION_FIELD (DURATIONS)->key;

  add_differences (edits, hashes, origin->hashes);
  add_differences (edits, origin->hashes, hashes);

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
        g_autofree char *value = get_value (tag, keys->pdata[i]);

        anim_record_set (&animation->record, keys->pdata[i], value, NULL);
      }
}
