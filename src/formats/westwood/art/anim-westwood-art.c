#include "formats/westwood/art/anim-westwood-art.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "document/westwood/anim-infantry.h"
#include "formats/anim-import-private.h"
#include "formats/westwood/art/anim-westwood-lookup.h"
#include "formats/westwood/art/anim-mix.h"
#include "formats/westwood/art/anim-shp.h"
#include "io/anim-path.h"

/* More missing images than this, and than half, point at the game folder and not at the mod. */
#define MOST_MISSING_ONE_BY_ONE 20

typedef struct
{
  AnimDraft *draft;
  const AnimJob *job;
  AnimSettings *settings; /* a copy, which edits to the draft can't move */
  AnimWestwoodFiles *files;
  const AnimWestwoodPalette *forced;
  AnimWestwoodPalette *palettes[2]; /* for animations and for units, each found when first wanted */
  GPtrArray *palette_notes[2];
  gboolean palette_shown[2]; /* a listed animation has it */

  GHashTable *sprites;   /* from describe_files() to the id of an automatic sprite */
  GHashTable *names;     /* of all sprites */
  GHashTable *automatic; /* the names of the automatic ones */
  GHashTable *current;   /* the ids of those that are up to date */
  GPtrArray *notes;
  guint64 bytes;
  int n_listed, n_missing;
  GHashTable *unseen; /* the paths of the images that the game would not find */
  gboolean changed;
} Resolver;

static const AnimSprite *
get_sprite (const Resolver *resolver, AnimId id)
{
  return anim_snapshot_get (anim_draft_peek (resolver->draft), &anim_sprite_kind, id);
}

static char *
describe_files (const char *image, const char *palette)
{
  return g_strconcat (image != NULL ? image : "", "\n", palette, NULL);
}

static const char *
get_path (const AnimWestwoodPalette *palette)
{
  return palette->extent != NULL ? palette->extent->path : NULL;
}

/* Returns a text that changes whenever the sprite's pixels may have changed. */
static char *
describe_content (const AnimExtent *image, const AnimWestwoodPalette *palette)
{
  g_autoptr (GBytes) colors = g_bytes_new_static (&palette->colors, sizeof palette->colors);

  return g_strdup_printf ("%" G_GINT64_FORMAT " %" G_GUINT64_FORMAT " %" G_GUINT64_FORMAT " %x",
                          image->modified, image->offset, image->size, g_bytes_hash (colors));
}

static void
read_sprite (Resolver *resolver,
             AnimSprite *sprite,
             AnimExtent *image,
             const AnimWestwoodPalette *palette)
{
  g_autoptr (AnimArt) art = anim_art_new ();
  g_autoptr (GError) error = NULL;
  const char *files[] = { image->file, palette->extent != NULL ? palette->extent->file : NULL,
                          NULL };

  if (!anim_shp_read (art, image, &palette->colors, &error) ||
      !anim_import_check_bytes (resolver->bytes, anim_art_get_bytes (art), &error))
    anim_blame_file (&error, image->path);

  anim_sprite_set_source (sprite, error == NULL ? art : NULL, error);
  g_strfreev (sprite->source_files);
  sprite->source_files = g_strdupv ((char **) files);
}

static void
update_sprite (Resolver *resolver, AnimId id, AnimExtent *image, const AnimWestwoodPalette *palette)
{
  g_autofree char *content = NULL;

  if (!g_hash_table_add (resolver->current, GUINT_TO_POINTER (id)))
    return;

  content = describe_content (image, palette);
  if (g_strcmp0 (get_sprite (resolver, id)->found_as, content) != 0)
    {
      AnimSprite *sprite = anim_draft_edit (resolver->draft, id);

      read_sprite (resolver, sprite, image, palette);
      sprite->found_as = g_steal_pointer (&content);
      resolver->changed = TRUE;
    }
  if (get_sprite (resolver, id)->source != NULL)
    resolver->bytes += anim_art_get_bytes (get_sprite (resolver, id)->source);
}

static AnimId
add_sprite (Resolver *resolver, const char *image, const char *palette)
{
  g_autofree char *stem = anim_path_get_stem (image);
  g_autofree char *name = anim_import_pick_name (resolver->names, stem);
  AnimRecord *sprite = anim_record_new (&anim_sprite_kind, name);

  anim_record_set_field (sprite, ANIM_SPRITE_FIELD (FILE), NULL, image, NULL);
  anim_record_set_field (sprite, ANIM_SPRITE_FIELD (PALETTE), NULL, palette, NULL);
  anim_record_set_field (sprite, ANIM_SPRITE_FIELD (AUTOMATIC), NULL, "true", NULL);
  return anim_draft_add (resolver->draft, sprite);
}

static const AnimWestwoodPalette *
get_palette (Resolver *resolver, const AnimAnimation *animation)
{
  gboolean unit = anim_westwood_uses_unit_palette (animation);

  if (resolver->forced != NULL)
    return resolver->forced;

  resolver->palette_shown[unit] |= animation->westwood.role != ANIM_ROLE_OTHER;
  if (resolver->palettes[unit] == NULL)
    {
      resolver->palette_notes[unit] = anim_diagnostics_new ();
      resolver->palettes[unit] = anim_westwood_find_palette (resolver->files, resolver->settings,
                                                             unit, resolver->palette_notes[unit]);
    }
  return resolver->palettes[unit];
}

/* NULL when the animation has no image. */
static const AnimSprite *
find_sprite (Resolver *resolver, const AnimAnimation *animation)
{
  g_autoptr (AnimExtent) unseen = NULL;
  g_autoptr (AnimExtent) image =
      anim_westwood_find_image (resolver->files, resolver->settings, animation, &unseen);
  const AnimWestwoodPalette *palette;
  char *key;
  AnimId id;

  if (image == NULL)
    return NULL;

  if (unseen != NULL)
    g_hash_table_add (resolver->unseen, g_strdup (unseen->path));
  palette = get_palette (resolver, animation);
  key = describe_files (image->path, get_path (palette));
  id = GPOINTER_TO_UINT (g_hash_table_lookup (resolver->sprites, key));
  if (id == 0)
    id = add_sprite (resolver, image->path, get_path (palette));
  g_hash_table_insert (resolver->sprites, key, GUINT_TO_POINTER (id));
  update_sprite (resolver, id, image, palette);
  return get_sprite (resolver, id);
}

/* Returns the animation as it now is in the draft. */
static const AnimAnimation *
resolve_animation (Resolver *resolver, const AnimAnimation *animation)
{
  const AnimSprite *sprite;
  const char *name;
  AnimRecord *edited;

  if (animation->sprite.name != NULL &&
      !g_hash_table_contains (resolver->automatic, animation->sprite.name))
    return animation;

  sprite = find_sprite (resolver, animation);
  name = sprite != NULL ? sprite->record.name : NULL;
  if (sprite != NULL)
    g_hash_table_add (resolver->automatic, g_strdup (name));
  if (animation->westwood.role != ANIM_ROLE_OTHER && !anim_is_infantry (animation))
    {
      resolver->n_listed++;
      resolver->n_missing += sprite == NULL;
    }
  if (g_strcmp0 (name, animation->sprite.name) == 0)
    return animation;

  edited = anim_draft_edit (resolver->draft, animation->record.id);
  anim_record_set_reference (edited, ANIM_ANIMATION_FIELD (SPRITE), name);
  resolver->changed = TRUE;
  return (const AnimAnimation *) edited;
}

/* The listed animations go first, so that the limit on pixels leaves out the others first. */
static gboolean
resolve_animations (Resolver *resolver, GError **error)
{
  const AnimSnapshot *snapshot = anim_draft_peek (resolver->draft);
  const AnimAnimation *animation = NULL;

  for (int others = FALSE; others <= TRUE; others++)
    while ((animation = anim_snapshot_next (snapshot, &anim_animation_kind, animation)) != NULL)
      if ((animation->westwood.role == ANIM_ROLE_OTHER) == others)
        {
          if (!anim_job_step (resolver->job, 0, 0, error))
            return FALSE;
          animation = resolve_animation (resolver, animation);
        }
  return TRUE;
}

/* Gives the player's colour to an SHP that the user chose, or takes it away again. */
static void
recolor_sprite (Resolver *resolver, const AnimSprite *sprite)
{
  g_autoptr (AnimWestwoodPalette) palette = NULL;
  g_autoptr (AnimExtent) image = NULL;

  if (sprite->source == NULL || !anim_art_is_deferred (sprite->source) || sprite->palette == NULL ||
      !anim_westwood_is_unit_palette (sprite->palette) ||
      (sprite->found_as == NULL && anim_settings_get_player_color (resolver->settings) == 0))
    return;

  palette = anim_westwood_read_palette (resolver->job, resolver->settings, sprite->palette, NULL);
  image = anim_mix_follow (resolver->job, sprite->file, NULL);
  if (palette != NULL && image != NULL)
    update_sprite (resolver, sprite->record.id, image, palette);
}

static GArray *
list_sprites (const Resolver *resolver)
{
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (AnimId));
  const AnimRecord *sprite = NULL;

  while ((sprite = anim_snapshot_next (anim_draft_peek (resolver->draft), &anim_sprite_kind,
                                       sprite)) != NULL)
    g_array_append_val (ids, sprite->id);
  return ids;
}

static void
index_sprite (Resolver *resolver, const AnimSprite *sprite)
{
  g_hash_table_insert (resolver->names, g_strdup (sprite->record.name), GINT_TO_POINTER (1));
  if (sprite->automatic)
    {
      g_hash_table_add (resolver->automatic, g_strdup (sprite->record.name));
      g_hash_table_insert (resolver->sprites, describe_files (sprite->file, sprite->palette),
                           GUINT_TO_POINTER (sprite->record.id));
    }
  else if (sprite->source != NULL)
    resolver->bytes += anim_art_get_bytes (sprite->source);
}

static void
settle_sprite (Resolver *resolver, const AnimSprite *sprite)
{
  if (!sprite->automatic)
    recolor_sprite (resolver, sprite);
  else if (!g_hash_table_contains (resolver->current, GUINT_TO_POINTER (sprite->record.id)))
    {
      anim_draft_remove (resolver->draft, sprite->record.id);
      resolver->changed = TRUE;
    }
}

static gboolean
notes_equal (const GPtrArray *before, const GPtrArray *after)
{
  if ((before != NULL ? before->len : 0) != after->len)
    return FALSE;

  for (guint i = 0; before != NULL && i < after->len; i++)
    if (!g_str_equal (((AnimDiagnostic *) before->pdata[i])->message,
                      ((AnimDiagnostic *) after->pdata[i])->message))
      return FALSE;
  return TRUE;
}

static void
note_unseen (Resolver *resolver)
{
  g_autoptr (GList) paths =
      g_list_sort (g_hash_table_get_keys (resolver->unseen), (GCompareFunc) strcmp);
  g_autofree char *name = paths != NULL ? g_filename_display_basename (paths->data) : NULL;
  guint count = g_list_length (paths);

  if (paths != NULL)
    anim_diagnostics_add (
        resolver->notes, ANIM_SEVERITY_NOTE, "image-not-cached",
        ngettext (
            "Plain Tiberian Sun won’t find %u image, “%s”, loose or in an archive such as "
            "expand01.mix. Put it in one such as ecache01.mix, or set DemandLoad=yes",
            "Plain Tiberian Sun won’t find %u images, such as “%s”, loose or in an archive such as "
            "expand01.mix. Put them in one such as ecache01.mix, or set DemandLoad=yes",
            count),
        count, name);
}

static void
leave_notes (Resolver *resolver)
{
  AnimSettings *settings;

  if (resolver->n_missing > 0 && resolver->settings->game_folder == NULL)
    anim_diagnostics_add (
        resolver->notes, ANIM_SEVERITY_NOTE, "game-art-missing",
        ngettext ("No image was found for %d animation of %d. Most art is in the game’s own "
                  "archives: name a game folder to see it",
                  "No image was found for %d animations of %d. Most art is in the game’s own "
                  "archives: name a game folder to see it",
                  resolver->n_missing),
        resolver->n_missing, resolver->n_listed)
        ->field = ANIM_SETTINGS_FIELD (GAME_FOLDER);
  else if (resolver->n_missing > MAX (resolver->n_listed / 2, MOST_MISSING_ONE_BY_ONE))
    anim_diagnostics_add (
        resolver->notes, ANIM_SEVERITY_WARNING, "game-art-missing",
        ngettext ("No image was found for %d animation of %d. Is this the game’s folder?",
                  "No image was found for %d animations of %d. Is this the game’s folder?",
                  resolver->n_missing),
        resolver->n_missing, resolver->n_listed)
        ->field = ANIM_SETTINGS_FIELD (GAME_FOLDER);
  note_unseen (resolver);
  for (guint unit = 0; unit < G_N_ELEMENTS (resolver->palettes); unit++)
    if (resolver->palette_shown[unit])
      anim_diagnostics_take (resolver->notes, resolver->palette_notes[unit]);
  if (notes_equal (resolver->settings->art_notes, resolver->notes))
    return;

  settings = anim_draft_edit (resolver->draft, ANIM_SETTINGS_ID);
  g_clear_pointer (&settings->art_notes, g_ptr_array_unref);
  settings->art_notes = g_ptr_array_ref (resolver->notes);
  resolver->changed = TRUE;
}

static void
clear_resolver (Resolver *resolver)
{
  anim_record_unref (&resolver->settings->record);
  anim_westwood_files_free (resolver->files);
  for (guint unit = 0; unit < G_N_ELEMENTS (resolver->palettes); unit++)
    {
      g_clear_pointer (&resolver->palettes[unit], anim_westwood_palette_free);
      g_clear_pointer (&resolver->palette_notes[unit], g_ptr_array_unref);
    }
  g_hash_table_unref (resolver->sprites);
  g_hash_table_unref (resolver->names);
  g_hash_table_unref (resolver->current);
  g_hash_table_unref (resolver->automatic);
  g_hash_table_unref (resolver->unseen);
  g_ptr_array_unref (resolver->notes);
}

static gboolean
resolve (AnimDraft *draft,
         const AnimWestwoodPalette *forced,
         gboolean *changed,
         const AnimJob *job,
         GError **error)
{
  Resolver resolver = {
    .draft = draft,
    .job = job,
    .settings = anim_record_copy (&anim_snapshot_get_settings (anim_draft_peek (draft))->record),
    .forced = forced,
    .sprites = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
    .names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
    .current = g_hash_table_new (NULL, NULL),
    .automatic = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
    .unseen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
    .notes = anim_diagnostics_new (),
  };
  g_autoptr (GArray) sprites = list_sprites (&resolver);
  gboolean done;

  resolver.files = anim_westwood_files_new (resolver.settings, job, resolver.notes);
  for (guint i = 0; i < sprites->len; i++)
    index_sprite (&resolver, get_sprite (&resolver, g_array_index (sprites, AnimId, i)));

  done = resolve_animations (&resolver, error);
  for (guint i = 0; done && i < sprites->len; i++)
    settle_sprite (&resolver, get_sprite (&resolver, g_array_index (sprites, AnimId, i)));
  if (done)
    leave_notes (&resolver);

  *changed |= resolver.changed;
  clear_resolver (&resolver);
  return done;
}

gboolean
anim_westwood_art_resolve (
    AnimDraft *draft, const char *path, gboolean *changed, const AnimJob *job, GError **error)
{
  gboolean ignored;

  changed = changed != NULL ? changed : &ignored;
  *changed = FALSE;
  if (anim_snapshot_get_rules (anim_draft_peek (draft)) != &anim_westwood_rules)
    return TRUE;

  if (path != NULL && anim_snapshot_get_settings (anim_draft_peek (draft))->mod_folder == NULL)
    {
      g_autofree char *absolute = g_canonicalize_filename (path, NULL);
      g_autofree char *folder = g_path_get_dirname (absolute);

      anim_record_set_field (anim_draft_edit (draft, ANIM_SETTINGS_ID),
                             ANIM_SETTINGS_FIELD (MOD_FOLDER), NULL, folder, NULL);
      *changed = TRUE;
    }
  return resolve (draft, NULL, changed, job, error);
}

gboolean
anim_westwood_art_use_palette (AnimDraft *draft,
                               const char *palette,
                               const AnimJob *job,
                               GError **error)
{
  g_autoptr (AnimWestwoodPalette) forced = anim_westwood_read_palette (
      job, anim_snapshot_get_settings (anim_draft_peek (draft)), palette, error);
  gboolean changed = FALSE;

  return forced != NULL && resolve (draft, forced, &changed, job, error);
}
