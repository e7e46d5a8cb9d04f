/* Bringing an import that has been read into a project. */

#include "formats/anim-import-private.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "document/reload/anim-tag-links.h"
#include "document/reload/anim-reload.h"
#include "document/reload/anim-revise.h"

GPtrArray *
anim_snapshot_list_art_files (const AnimSnapshot *snapshot)
{
  GPtrArray *paths = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  const AnimRecord *record = NULL;
  const AnimSprite *sprite = NULL;

  while ((record = anim_snapshot_next (snapshot, NULL, record)) != NULL)
    for (int i = 0; i < record->kind->n_fields; i++)
      {
        const AnimField *field = &record->kind->fields[i];

        if ((field->flags & ANIM_FIELD_PATH) && anim_record_is_set (record, field))
          g_ptr_array_add (paths, anim_record_format (record, field, NULL));
      }

  while ((sprite = anim_snapshot_next (snapshot, &anim_sprite_kind, sprite)) != NULL)
    for (char **path = sprite->source_files; path != NULL && *path != NULL; path++)
      g_ptr_array_add (paths, g_strdup (*path));
  return paths;
}

guint64
anim_snapshot_get_art_bytes (const AnimSnapshot *snapshot)
{
  const AnimSprite *sprite = NULL;
  guint64 bytes = 0;

  while ((sprite = anim_snapshot_next (snapshot, &anim_sprite_kind, sprite)) != NULL)
    if (sprite->source != NULL)
      bytes += anim_art_get_bytes (sprite->source);
  return bytes;
}

typedef struct
{
  const char *sprite;
  GHashTable *animations; /* from a name in the import to that in the project */
} NewNames;

static void
rename_reference (AnimReference *reference, const AnimKind *kind, gpointer data)
{
  const NewNames *names = data;
  const char *name = NULL;

  if (kind == &anim_sprite_kind)
    name = names->sprite;
  else if (kind == &anim_animation_kind)
    name = g_hash_table_lookup (names->animations, reference->name);

  if (name != NULL)
    {
      g_free (reference->name);
      *reference = (AnimReference){ .name = g_strdup (name) };
    }
}

static void
add_animations (const AnimImport *import, AnimDraft *draft, AnimSprite *sprite)
{
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) renamed = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  const AnimRecord *record = NULL;

  while ((record = anim_snapshot_next (anim_draft_peek (draft), &anim_animation_kind, record)))
    g_hash_table_insert (taken, g_strdup (record->name), GINT_TO_POINTER (1));
  for (guint i = 0; i < import->animations->len; i++)
    {
      record = import->animations->pdata[i];
      g_hash_table_insert (renamed, record->name, anim_import_pick_name (taken, record->name));
    }

  for (guint i = 0; i < import->animations->len; i++)
    {
      AnimRecord *copy = anim_record_copy (import->animations->pdata[i]);

      anim_record_rename (copy, g_hash_table_lookup (renamed, copy->name));
      anim_record_foreach_reference (copy, rename_reference,
                                     &(NewNames){ sprite->record.name, renamed });
      anim_draft_add (draft, copy);
      anim_tag_links_remember (sprite, import->animations->pdata[i], copy->name);
    }
}

static gboolean
check_room (const AnimImport *import, const AnimSnapshot *snapshot, GError **error)
{
  if (anim_snapshot_count (snapshot, &anim_animation_kind) + import->animations->len >
      ANIM_MAX_ANIMATIONS)
    return anim_fail (error, ANIM_ERROR_LIMIT,
                      _ ("The project would be past the limit of %d animations"),
                      ANIM_MAX_ANIMATIONS);
  return anim_import_check_bytes (anim_snapshot_get_art_bytes (snapshot),
                                  anim_art_get_bytes (import->art), error);
}

AnimId
anim_import_apply (const AnimImport *import, AnimDraft *draft, GError **error)
{
  g_autofree char *name = NULL;
  AnimRecord *sprite;
  AnimId id;

  if (!check_room (import, anim_draft_peek (draft), error))
    return anim_blame_file (error, import->shown_path);

  name = anim_draft_pick_name (draft, &anim_sprite_kind, import->sprite->record.name);
  sprite = anim_record_copy (&import->sprite->record);
  anim_record_rename (sprite, name);
  anim_record_reset (sprite, ANIM_SPRITE_FIELD (TAGS));
  anim_record_reset (sprite, ANIM_SPRITE_FIELD (HASHES));
  id = anim_draft_add (draft, sprite);
  add_animations (import, draft, (AnimSprite *) sprite);
  return id;
}

gboolean
anim_import_refresh (const AnimImport *import,
                     const GError *read_error,
                     AnimDraft *draft,
                     AnimId id,
                     GPtrArray *notes)
{
  AnimSprite *sprite = anim_draft_edit (draft, id);

  g_strfreev (sprite->source_files);
  sprite->source_files = g_strdupv ((char **) import->files->pdata);
  if (import->former != NULL && anim_sprite_is_of_version_1 (sprite))
    return anim_revise_sprite (
        draft, id, (AnimReading){ import->former->art, import->former->animations },
        (AnimReading){ import->art, import->animations }, import->moves, notes);
  if (read_error == NULL)
    return anim_reload_sprite (draft, id, import->art, import->animations, notes);

  anim_reload_stamp_sprite (draft, id);
  anim_sprite_set_source (sprite, NULL, read_error);
  return FALSE;
}
