#include "formats/export/anim-choice.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "document/characters/anim-character.h"
#include "document/characters/anim-skin.h"
#include "document/marks/anim-sound.h"
#include "formats/export/anim-picture.h"

typedef struct
{
  AnimExport *export;
  GHashTable *needed;
  GPtrArray *unvisited;
} Search;

static void
need (Search *search, AnimId id)
{
  gconstpointer record = anim_snapshot_get (search->export->snapshot, NULL, id);

  if (record != NULL && g_hash_table_add (search->needed, (gpointer) record))
    g_ptr_array_add (search->unvisited, (gpointer) record);
}

static void
need_reference (AnimReference *reference, const AnimKind *kind, gpointer search)
{
  need (search, reference->id);
}

/* A sprite names the animations that its tags became, and a character or the project those that
 * have keys, but they have no need of them. */
static void
follow_references (Search *search)
{
  while (search->unvisited->len > 0)
    {
      const AnimRecord *record =
          g_ptr_array_steal_index (search->unvisited, search->unvisited->len - 1);

      need (search, record->character);
      if (record->kind != &anim_sprite_kind && record->kind != &anim_character_kind &&
          record->id != ANIM_SETTINGS_ID)
        anim_record_foreach_reference (record, need_reference, search);
    }
}

static const GArray *
get_list (const AnimExport *export, const AnimField *field)
{
  return anim_format_uses (export->format, field)
             ? *(GArray **) anim_record_slot (&export->target->record, field)
             : NULL;
}

static gboolean
find_listed (const AnimExport *export, const AnimField *field, GPtrArray *found, GError **error)
{
  const GArray *list = get_list (export, field);

  for (guint i = 0; list != NULL && i < list->len; i++)
    {
      gconstpointer record =
          anim_target_look_up (export->target, export->snapshot, field, i, error);

      if (record == NULL)
        return FALSE;
      g_ptr_array_add (found, (gpointer) record);
    }
  return TRUE;
}

/* A format that writes animations and has no skins would only pack their art for nothing. */
static void
choose_skin (Search *search, const AnimRecord *skin)
{
  AnimHolds holds = search->export->format->holds;

  if ((holds & ANIM_HOLDS_SKINS) || !(holds & ANIM_HOLDS_ANIMATIONS))
    need (search, skin->id);
  else
    g_hash_table_add (search->needed, (gpointer) skin);
}

static gboolean
need_take (Search *search, AnimId first, GError **error)
{
  const AnimSnapshot *snapshot = search->export->snapshot;
  g_autoptr (AnimPlaythrough) take = NULL;

  if (first == 0)
    return anim_fail (error, ANIM_ERROR_INVALID,
                      _ ("A picture of a take needs an animation to start from"));
  if ((take = anim_picture_take_play (search->export, anim_snapshot_get (snapshot, NULL, first),
                                      error)) == NULL)
    return FALSE;

  g_ptr_array_set_size (search->export->chosen, 0);
  g_ptr_array_add (search->export->chosen, (gpointer) anim_snapshot_get (snapshot, NULL, first));
  for (guint i = 0; i < take->animations->len; i++)
    need (search, ((const AnimCompiled *) take->animations->pdata[i])->animation->record.id);
  for (int i = 0; i < take->data.n_skins; i++)
    need (search, ((const AnimRecord *) anim_snapshot_find (snapshot, &anim_skin_kind,
                                                            take->data.skins[i].name))
                      ->id);
  return TRUE;
}

/* A player that gets one animation can still dress it. */
static gboolean
is_skin_for (const AnimExport *export, const AnimRecord *record, AnimId only)
{
  const AnimRecord *animation = anim_snapshot_get (export->snapshot, &anim_animation_kind, only);

  return (export->format->holds & ANIM_HOLDS_SKINS) && record->kind == &anim_skin_kind &&
         animation != NULL && record->character != 0 && record->character == animation->character;
}

GHashTable *
anim_export_choose (AnimExport *export, AnimId only, GError **error)
{
  g_autoptr (GPtrArray) unvisited = g_ptr_array_new ();
  g_autoptr (GPtrArray) characters = g_ptr_array_new ();
  Search search = { export, NULL, unvisited };
  const AnimRecord *record = NULL;

  if (!find_listed (export, ANIM_TARGET_FIELD (CHARACTERS), characters, error) ||
      !find_listed (export, ANIM_TARGET_FIELD (SKINS), export->worn, error))
    return NULL;

  search.needed = g_hash_table_new (NULL, NULL);
  export->partial = only != 0 || characters->len > 0;
  for (guint i = 0; i < export->worn->len; i++)
    need (&search, ((const AnimRecord *) export->worn->pdata[i])->id);
  while ((record = anim_snapshot_next (export->snapshot, NULL, record)) != NULL)
    if (!export->partial || record->id == only || record->id == ANIM_SETTINGS_ID ||
        is_skin_for (export, record, only) || g_ptr_array_find (characters, record, NULL) ||
        g_ptr_array_find (characters, anim_record_get_character (record, export->snapshot), NULL))
      {
        if (record->kind == &anim_animation_kind)
          g_ptr_array_add (export->chosen, (gpointer) record);
        if (record->kind == &anim_skin_kind)
          choose_skin (&search, record);
        else if (record->kind != &anim_target_kind && record->kind != &anim_sound_kind)
          need (&search, record->id);
      }
  if (anim_export_is_take (export) && !need_take (&search, only, error))
    {
      g_hash_table_unref (search.needed);
      return NULL;
    }
  follow_references (&search);
  return search.needed;
}
