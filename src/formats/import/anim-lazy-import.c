#include "formats/import/anim-lazy-import.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "document/anim-slicing.h"
#include "document/reload/anim-fingerprints.h"
#include "document/reload/anim-revise.h"
#include "formats/anim-cache.h"
#include "formats/anim-digest.h"
#include "formats/anim-import-private.h"
#include "formats/import/anim-inputs.h"
#include "io/anim-disk.h"

/* Each animation's name, and its keys with their values. */
#define TAGS_TYPE "a(aya(ayay))"

/* Art's bytes, the sizes of its frames, their fingerprints if it is known by them, and its layers.
 * There is no art if there are no sizes. */
#define ART_TYPE "(ta(ii)ata(ayayb))"

/* The inputs, the import's files and tags, the pixels in no cell, and art for each of `members`. */
#define ENTRY_TYPE "(" ANIM_INPUTS_TYPE "aay" TAGS_TYPE "ia" ART_TYPE ")"

enum
{
  INPUTS,
  FILES,
  TAGS,
  UNCOVERED,
  ARTS,
};

static const gsize members[] = { offsetof (AnimSprite, source), offsetof (AnimSprite, sheet),
                                 offsetof (AnimSprite, plain), offsetof (AnimSprite, art) };

/* What a sprite's lazy arts share. */
typedef struct
{
  GMutex mutex;
  AnimInputs *inputs;
  AnimSprite *sprite; /* it has the real arts once one is needed */
} Loader;

typedef struct
{
  Loader *loader;
  gsize member;
} Share;

static AnimArt **
get_member (const AnimSprite *sprite, gsize member)
{
  return (AnimArt **) ((char *) sprite + member);
}

static void
clear_loader (gpointer data)
{
  Loader *loader = data;

  g_mutex_clear (&loader->mutex);
  g_clear_pointer (&loader->inputs, anim_inputs_free);
  anim_record_unref (&loader->sprite->record);
}

static void
unref_loader (Loader *loader)
{
  g_atomic_rc_box_release_full (loader, clear_loader);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Loader, unref_loader)

static void
free_share (gpointer share)
{
  unref_loader (((Share *) share)->loader);
  g_free (share);
}

static gboolean
take_art (AnimSprite *sprite, const AnimImport *import, GError **error)
{
  anim_sprite_set_source (sprite, import->art, NULL);
  anim_sprite_slice (sprite);
  if (sprite->slice_error != NULL)
    g_propagate_error (error, g_error_copy (sprite->slice_error));
  return sprite->art != NULL;
}

static gboolean
decode (Loader *loader, GError **error)
{
  g_autoptr (AnimImport) import = anim_import_new (loader->sprite->file, loader->sprite);
  gboolean done = anim_import_read (import, &(AnimJob){ .files = &loader->inputs->source }, error);

  if (loader->inputs->changed)
    {
      g_clear_error (error);
      anim_fail (error, ANIM_ERROR_INVALID, _ ("The art has changed since the project was opened"));
      return anim_blame_file (error, loader->sprite->file);
    }
  anim_inputs_drop_contents (loader->inputs);
  return done && take_art (loader->sprite, import, error);
}

static gboolean
load_frame (gpointer data, int index, AnimFrame *frame, GError **error)
{
  const Share *share = data;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&share->loader->mutex);

  if (share->loader->sprite->art == NULL && !decode (share->loader, error))
    return FALSE;

  *frame = *anim_art_get_frame (*get_member (share->loader->sprite, share->member), index);
  anim_image_ref (frame->image);
  return TRUE;
}

static GVariant *
describe_tags (const GPtrArray *tags)
{
  GVariantBuilder list = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE (TAGS_TYPE));

  for (guint i = 0; i < tags->len; i++)
    {
      const AnimRecord *tag = tags->pdata[i];
      g_autoptr (GPtrArray) keys = anim_record_list_keys (tag, "");
      GVariantBuilder values = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(ayay)"));

      for (guint key = 0; key < keys->len; key++)
        {
          g_autofree char *value = anim_record_get (tag, keys->pdata[key]);

          g_variant_builder_add (&values, "(^ay^ay)", keys->pdata[key], value);
        }
      g_variant_builder_add (&list, "(^aya(ayay))", tag->name, &values);
    }
  return g_variant_builder_end (&list);
}

static GPtrArray *
make_tags (GVariant *entry)
{
  GPtrArray *tags = g_ptr_array_new_with_free_func ((GDestroyNotify) anim_record_unref);
  g_autoptr (GVariantIter) list = NULL;
  const char *name, *key, *value;
  GVariantIter *values;

  g_variant_get_child (entry, TAGS, TAGS_TYPE, &list);
  while (g_variant_iter_next (list, "(^&aya(ayay))", &name, &values))
    {
      AnimRecord *tag = anim_record_new (&anim_animation_kind, name);

      while (g_variant_iter_next (values, "(^&ay^&ay)", &key, &value))
        anim_record_set (tag, key, value, NULL);
      g_variant_iter_free (values);
      g_ptr_array_add (tags, tag);
    }
  return tags;
}

static gboolean
holds_tags (GVariant *entry, const GPtrArray *tags)
{
  g_autoptr (GPtrArray) made = make_tags (entry);

  for (guint i = 0; i < tags->len; i++)
    if (!anim_record_equal (made->pdata[i], tags->pdata[i]))
      return FALSE;
  return TRUE;
}

static GVariant *
describe_art (const AnimArt *art, const AnimFingerprints *prints)
{
  int count = art != NULL ? anim_art_get_n_frames (art) : 0;
  g_autofree AnimSize *sizes = g_new (AnimSize, count);
  GVariantBuilder layers = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(ayayb)"));

  for (int i = 0; i < count; i++)
    sizes[i] = anim_art_get_canvas (art, i);
  for (int i = 0; art != NULL && i < anim_art_get_n_layers (art); i++)
    {
      const AnimLayer *layer = anim_art_get_layer (art, i);

      g_variant_builder_add (&layers, "(^ay^ayb)", layer->key, layer->label, layer->drawn);
    }
  return g_variant_new (
      "(t@a(ii)@ata(ayayb))", art != NULL ? anim_art_get_bytes (art) : 0,
      g_variant_new_fixed_array (G_VARIANT_TYPE ("(ii)"), sizes, count, sizeof *sizes),
      g_variant_new_fixed_array (G_VARIANT_TYPE_UINT64, prints != NULL ? prints->hashes : NULL,
                                 prints != NULL ? count : 0, sizeof (AnimFingerprint)),
      &layers);
}

/* NULL where the sprite has no such art. */
static AnimArt *
make_art (GVariant *description, Loader *loader, gsize member, const char *origin)
{
  g_autoptr (GVariant) sizes = NULL;
  g_autoptr (GVariant) hashes = NULL;
  g_autoptr (GVariantIter) layers = NULL;
  g_autofree char *own_origin = g_strdup_printf ("%s %" G_GSIZE_FORMAT, origin, member);
  const AnimSize *canvases;
  const char *key, *label;
  gboolean drawn;
  guint64 bytes;
  gsize count;
  AnimArt *art;

  g_variant_get (description, "(t@a(ii)@ata(ayayb))", &bytes, &sizes, &hashes, &layers);
  canvases = g_variant_get_fixed_array (sizes, &count, sizeof *canvases);
  if (count == 0)
    return NULL;

  art = anim_art_new_lazy (
      load_frame, g_memdup2 (&(Share){ g_atomic_rc_box_acquire (loader), member }, sizeof (Share)),
      free_share, bytes);
  anim_art_add_origin (art, own_origin);
  for (gsize i = 0; i < count; i++)
    anim_art_add_lazy_frame (art, canvases[i]);
  while (g_variant_iter_next (layers, "(^&ay^&ayb)", &key, &label, &drawn))
    anim_art_add_layer (art, key, label, drawn);
  if (g_variant_n_children (hashes) > 0)
    anim_art_set_hashes (art, g_memdup2 (g_variant_get_data (hashes), g_variant_get_size (hashes)));
  return art;
}

static GVariant *
describe (const Loader *loader, const AnimImport *import)
{
  const AnimSprite *sprite = loader->sprite;
  g_autofree AnimFingerprints *prints = anim_fingerprints_get (sprite);
  GVariantBuilder arts = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a" ART_TYPE));
  const AnimArt *known_by = sprite->plain != NULL ? sprite->plain : sprite->art;

  for (gsize i = 0; i < G_N_ELEMENTS (members); i++)
    {
      const AnimArt *art = *get_member (sprite, members[i]);

      g_variant_builder_add_value (&arts, describe_art (art, art == known_by ? prints : NULL));
    }
  return g_variant_ref_sink (
      g_variant_new ("(@" ANIM_INPUTS_TYPE "^aay@" TAGS_TYPE "ia" ART_TYPE ")",
                     anim_inputs_describe (loader->inputs), import->files->pdata,
                     describe_tags (import->animations), sprite->uncovered, &arts));
}

/* The pixels are decided by the key and the inputs, and the entry holds the latter. */
static char *
name_origin (const GString *key, GVariant *entry)
{
  g_autoptr (GBytes) bytes = g_variant_get_data_as_bytes (entry);
  g_autofree char *digest = anim_digest_format (bytes);

  return g_strconcat (key->str, digest, NULL);
}

static void
fill_import (AnimImport *import, Loader *loader, const GString *key, GVariant *entry)
{
  g_autoptr (GVariant) arts = g_variant_get_child_value (entry, ARTS);
  g_autofree char *origin = name_origin (key, entry);
  g_autofree const char **files = NULL;
  AnimSprite *sliced = anim_record_copy (&loader->sprite->record);

  anim_sprite_set_source (sliced, NULL, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (members); i++)
    {
      g_autoptr (GVariant) art = g_variant_get_child_value (arts, i);

      *get_member (sliced, members[i]) = make_art (art, loader, members[i], origin);
    }
  g_variant_get_child (entry, UNCOVERED, "i", &sliced->uncovered);

  anim_sprite_set_source (import->sprite, NULL, NULL);
  anim_art_unref (import->art);
  import->art = g_steal_pointer (&sliced->source);
  anim_art_set_sliced (import->art, &sliced->record);

  g_ptr_array_unref (import->animations);
  import->animations = make_tags (entry);
  g_ptr_array_set_size (import->files, 0);
  g_variant_get_child (entry, FILES, "^a&ay", &files);
  for (const char **file = files; *file != NULL; file++)
    g_ptr_array_add (import->files, g_strdup (*file));
}

static GString *
make_key (const AnimSprite *sprite)
{
  GString *key = g_string_new (anim_sprite_is_of_version_1 (sprite) ? "old sprite" : "sprite");

  for (const AnimField *field = anim_sprite_fields;
       field < anim_sprite_fields + ANIM_SPRITE_N_FIELDS; field++)
    if (!(field->flags & ANIM_FIELD_FOLLOWING))
      {
        g_autofree char *value = anim_record_format (&sprite->record, field, NULL);

        g_string_append_printf (key, " %" G_GSIZE_FORMAT ":%s", strlen (value), value);
      }
  return key;
}

/* Art that is past the limit is left for its reader to refuse. */
static GVariant *
recall (Loader *loader, const GString *key, guint64 bytes_held)
{
  g_autoptr (GBytes) found = anim_cache_find (key);
  g_autoptr (GVariant) entry = NULL;
  g_autoptr (GVariant) inputs = NULL;
  g_autoptr (GVariant) arts = NULL;
  guint64 bytes;

  if (found == NULL)
    return NULL;

  entry = g_variant_ref_sink (g_variant_new_from_bytes (G_VARIANT_TYPE (ENTRY_TYPE), found, TRUE));
  inputs = g_variant_get_child_value (entry, INPUTS);
  arts = g_variant_get_child_value (entry, ARTS);
  g_variant_get_child (arts, 0, ART_TYPE, &bytes, NULL, NULL, NULL);
  if (anim_import_check_bytes (bytes_held, bytes, NULL) &&
      anim_inputs_match (loader->inputs, inputs))
    return g_steal_pointer (&entry);

  anim_inputs_free (loader->inputs);
  loader->inputs = anim_inputs_new ();
  return NULL;
}

/* Leaves *@entry NULL for art that is to be used as it was read. That is so if its reader went to
 * the disk by a way of its own, since the inputs then don't say what the art came from. */
static gboolean
learn (Loader *loader, AnimImport *import, const AnimJob *job, GVariant **entry, GError **error)
{
  AnimJob recording = anim_job_quiet (job);
  guint n_looks = anim_disk_count_looks ();

  recording.files = &loader->inputs->source;
  if (!anim_import_read (import, &recording, error))
    return FALSE;
  if (anim_disk_count_looks () - n_looks != loader->inputs->n_looks || import->former != NULL ||
      anim_art_is_deferred (import->art) || !take_art (loader->sprite, import, NULL))
    return TRUE;

  *entry = describe (loader, import);
  if (!holds_tags (*entry, import->animations))
    g_clear_pointer (entry, g_variant_unref);
  return TRUE;
}

gboolean
anim_import_read_lazily (AnimImport *import,
                         const AnimSprite *sprite,
                         AnimPixels pixels,
                         const AnimJob *job,
                         GError **error)
{
  g_autoptr (Loader) loader = NULL;
  g_autoptr (GString) key = NULL;
  g_autoptr (GVariant) entry = NULL;

  if (pixels == ANIM_PIXELS_NOW || (job != NULL && job->files != NULL) || !anim_cache_is_on ())
    return anim_import_read (import, job, error);

  loader = g_atomic_rc_box_new0 (Loader);
  g_mutex_init (&loader->mutex);
  loader->inputs = anim_inputs_new ();
  loader->sprite = anim_record_copy (&sprite->record);
  key = make_key (sprite);
  if ((entry = recall (loader, key, import->bytes_held)) == NULL)
    {
      if (!learn (loader, import, job, &entry, error))
        return FALSE;
      if (entry == NULL)
        return TRUE;
      anim_cache_keep (key, g_variant_get_data (entry), g_variant_get_size (entry));
    }

  fill_import (import, loader, key, entry);
  if (pixels == ANIM_PIXELS_NEVER)
    anim_sprite_set_source (loader->sprite, NULL, NULL);
  if (pixels == ANIM_PIXELS_NEVER || loader->sprite->art != NULL)
    anim_inputs_drop_contents (loader->inputs);
  return TRUE;
}
