#include "formats/anim-import-private.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "document/marks/anim-marks-move.h"
#include "document/reload/anim-revise.h"
#include "formats/import/anim-foreign.h"
#include "io/anim-path.h"

AnimImport *
anim_import_new (const char *path, const AnimSprite *options)
{
  AnimImport *import = g_new0 (AnimImport, 1);
  g_autofree char *stem = NULL;

  import->path = g_canonicalize_filename (path, NULL);
  import->shown_path = g_strdup (path);
  import->art = anim_art_new ();
  import->animations = g_ptr_array_new_with_free_func ((GDestroyNotify) anim_record_unref);
  import->notes = anim_diagnostics_new ();
  import->files = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  import->moves = g_array_new (FALSE, TRUE, sizeof (AnimFrameMove));
  import->names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  stem = anim_path_get_stem (import->path);
  import->sprite = options != NULL ? anim_record_copy (&options->record)
                                   : anim_record_new (&anim_sprite_kind, "");
  anim_record_rename (&import->sprite->record, stem);
  anim_record_set_field (&import->sprite->record, &anim_sprite_fields[ANIM_SPRITE_FILE], NULL,
                         import->path, NULL);
  anim_sprite_set_source (import->sprite, NULL, NULL);
  return import;
}

void
anim_import_free (AnimImport *import)
{
  g_free (import->path);
  g_free (import->shown_path);
  anim_record_unref (&import->sprite->record);
  anim_art_unref (import->art);
  g_ptr_array_unref (import->animations);
  g_ptr_array_unref (import->notes);
  g_ptr_array_unref (import->files);
  g_array_unref (import->moves);
  g_hash_table_unref (import->names);
  g_clear_pointer (&import->former, anim_import_free);
  g_free (import);
}

/* Resolves @name, and notes that the import depends on it. */
static const char *
depend_on (AnimImport *import, const char *name)
{
  g_autofree char *folder = g_path_get_dirname (import->path);
  char *path = g_canonicalize_filename (name, folder);

  g_ptr_array_add (import->files, path);
  return path;
}

static void
drop_repeated_files (AnimImport *import)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) all = import->files;

  import->files = g_ptr_array_new_null_terminated (all->len, g_free, TRUE);
  for (guint i = 0; i < all->len; i++)
    if (g_hash_table_add (seen, all->pdata[i]))
      g_ptr_array_add (import->files, g_strdup (all->pdata[i]));
}

static const AnimFormat *
recognize (AnimImport *import, gboolean pictures_only)
{
  const AnimFormat *best = NULL;
  AnimMatch best_match = ANIM_MATCH_NONE;

  for (const AnimFormat *const *format = anim_formats; *format != NULL; format++)
    if ((*format)->read != NULL && (((*format)->traits & ANIM_TRAIT_PICTURE) || !pictures_only))
      {
        AnimMatch match = (*format)->recognize (import);

        if (match > best_match)
          {
            best = *format;
            best_match = match;
          }
      }
  return best;
}

gboolean
anim_import_check_bytes (guint64 held, guint64 bytes, GError **error)
{
  return held + bytes <= ANIM_MAX_PIXEL_BYTES ||
         anim_fail (error, ANIM_ERROR_LIMIT,
                    _ ("The project would be past the limit of 2 GiB of decoded pixels"));
}

static gboolean
decode (AnimImport *import, gboolean pictures_only, GError **error)
{
  g_autoptr (GError) read_error = NULL;
  g_autoptr (GBytes) bytes =
      anim_job_read (import->job, depend_on (import, import->path), &read_error);
  gboolean done = FALSE;

  import->bytes = bytes;
  import->data = bytes != NULL ? g_bytes_get_data (bytes, &import->size) : NULL;

  if (bytes != NULL ? import->size > 0
                    : g_error_matches (read_error, ANIM_ERROR, ANIM_ERROR_NOT_FOUND))
    import->format = recognize (import, pictures_only);

  if (import->format != NULL)
    done = import->format->read (import, error);
  else if (read_error != NULL)
    g_propagate_error (error, g_steal_pointer (&read_error));
  else if (import->size == 0)
    anim_fail (error, ANIM_ERROR_INVALID, _ ("The file is empty"));
  else
    anim_fail (error, ANIM_ERROR_UNSUPPORTED, _ ("The file is not art in any known format"));
  if (!done)
    anim_explain_foreign_file (import->path, bytes, error);

  import->bytes = NULL;
  import->data = NULL;
  import->size = 0;
  return done;
}

static gboolean
check_art (const AnimImport *import, GError **error)
{
  int n_frames = anim_art_get_n_frames (import->art);

  if (n_frames == 0)
    return anim_fail (error, ANIM_ERROR_INVALID, _ ("The file has no frames"));
  return anim_image_check_size (1, 1, n_frames, error) &&
         anim_import_check_bytes (import->bytes_held, anim_art_get_bytes (import->art), error);
}

gboolean
anim_import_revise (AnimImport *import)
{
  import->revised = !import->as_version_1;
  return import->revised;
}

static void
read_as_version_1 (AnimImport *import, const AnimJob *job)
{
  g_autoptr (AnimImport) former = anim_import_new (import->path, import->sprite);

  former->as_version_1 = TRUE;
  if (!anim_import_read (former, job, NULL))
    return;

  g_array_set_size (import->moves, anim_art_get_n_frames (former->art));
  import->former = g_steal_pointer (&former);
}

gboolean
anim_import_read (AnimImport *import, const AnimJob *job, GError **error)
{
  guint64 bytes_held = import->bytes_held;
  gboolean done;

  import->job = job;
  anim_art_reuse_frames (import->art, import->earlier);
  done = anim_import_step (import, 0, 0, error) && decode (import, FALSE, error);
  anim_art_reuse_frames (import->art, NULL);
  import->job = NULL;
  import->bytes_held = bytes_held;
  drop_repeated_files (import);

  if (!done || !check_art (import, error))
    return anim_blame_file (error, import->shown_path);

  anim_sprite_set_source (import->sprite, import->art, NULL);
  g_strfreev (import->sprite->source_files);
  import->sprite->source_files = g_strdupv ((char **) import->files->pdata);
  if (import->animations->len == 0)
    anim_import_add_animation (import, NULL);
  if (import->revised && anim_sprite_is_of_version_1 (import->sprite))
    read_as_version_1 (import, job);
  return TRUE;
}

gboolean
anim_import_has_prefix (const AnimImport *import, const char *signature, gsize length)
{
  return import->data != NULL && import->size >= length &&
         memcmp (import->data, signature, length) == 0;
}

gboolean
anim_import_check_size (
    const AnimImport *import, gint64 width, gint64 height, gint64 count, GError **error)
{
  return anim_image_check_size (width, height, count, error) &&
         anim_import_check_bytes (import->bytes_held, width * height * count * 4, error);
}

gboolean
anim_import_step (const AnimImport *import, gint64 done, gint64 total, GError **error)
{
  return anim_job_step (import->job, done, total, error);
}

GBytes *
anim_import_read_file (AnimImport *import, const char *name, GError **error)
{
  GBytes *bytes = anim_job_read (import->job, depend_on (import, name), error);

  if (bytes == NULL)
    anim_blame_file (error, name);
  return bytes;
}

/* Only the first picture that has each kind of note is named, since there may be thousands. */
static void
pass_on_note (AnimImport *import, const char *name, const AnimDiagnostic *note)
{
  for (guint i = 0; i < import->notes->len; i++)
    if (g_str_equal (((AnimDiagnostic *) import->notes->pdata[i])->code, note->code))
      return;
  anim_import_note (import, note->severity, note->code, "%s: %s", name, note->message);
}

AnimImage *
anim_import_read_image (AnimImport *import, const char *name, GError **error)
{
  g_autoptr (AnimImport) picture = anim_import_new (depend_on (import, name), NULL);
  AnimJob job = anim_job_quiet (import->job);
  const AnimFrame *frame;
  AnimImage *image;

  picture->job = &job;
  picture->bytes_held = import->bytes_held;
  if (!decode (picture, TRUE, error) || !check_art (picture, error))
    {
      anim_blame_file (error, name);
      return NULL;
    }

  if (anim_art_get_n_frames (picture->art) > 1)
    anim_import_note (import, ANIM_SEVERITY_WARNING, "first-frame-only",
                      _ ("“%s” is animated, and only its first frame was read"), name);
  else
    for (guint i = 0; i < picture->notes->len; i++)
      pass_on_note (import, name, picture->notes->pdata[i]);

  frame = anim_art_get_frame (picture->art, 0);
  if (frame->area.width == frame->width && frame->image->width == frame->width &&
      frame->area.height == frame->height && frame->image->height == frame->height &&
      frame->x == 0 && frame->y == 0)
    image = anim_image_ref (frame->image);
  else
    image = anim_frame_flatten (frame, error);

  /* So that many images, each within the limit, are stopped as soon as they pass it together. */
  import->bytes_held += (guint64) frame->width * frame->height * 4;
  return image;
}

GStrv
anim_import_list_folder (AnimImport *import, const char *name, GError **error)
{
  return anim_job_list (import->job, depend_on (import, name), error);
}

/* Each name remembers the last number tried after it, so that many alike take linear time. */
char *
anim_import_pick_name (GHashTable *names, const char *wanted)
{
  int number = GPOINTER_TO_INT (g_hash_table_lookup (names, wanted));
  char *name = g_strdup (wanted);

  while (g_hash_table_contains (names, name))
    {
      g_free (name);
      name = g_strdup_printf ("%s %d", wanted, ++number);
    }
  g_hash_table_insert (names, g_strdup (wanted), GINT_TO_POINTER (number));
  g_hash_table_insert (names, g_strdup (name), GINT_TO_POINTER (1));
  return name;
}

AnimAnimation *
anim_import_add_animation (AnimImport *import, const char *name)
{
  const char *sprite_name = import->sprite->record.name;
  g_autofree char *valid = g_utf8_make_valid (name && *name ? name : sprite_name, -1);
  g_autofree char *distinct = anim_import_pick_name (import->names, valid);
  AnimAnimation *animation = anim_record_new (&anim_animation_kind, distinct);

  anim_record_set_reference (&animation->record, ANIM_ANIMATION_FIELD (SPRITE), sprite_name);
  g_ptr_array_add (import->animations, animation);
  return animation;
}

void
anim_import_note (
    AnimImport *import, AnimSeverity severity, const char *code, const char *format, ...)
{
  g_autofree char *message = NULL;
  g_autofree char *valid = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  valid = g_utf8_make_valid (message, -1);
  anim_diagnostics_add (import->notes, severity, code, "%s", valid);
}
