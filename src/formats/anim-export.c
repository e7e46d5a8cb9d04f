#include "formats/anim-export.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "document/anim-rules.h"
#include "document/characters/anim-character.h"
#include "document/characters/anim-skin.h"
#include "formats/anim-open.h"
#include "formats/export/anim-choice.h"
#include "formats/export/anim-export-sounds.h"
#include "formats/export/anim-flatten.h"
#include "formats/export/anim-losses.h"
#include "formats/export/anim-picture.h"
#include "io/anim-path.h"

/* In bytes. It leaves room for a number and an extension within any system's limit. */
#define MAX_STEM 120

static gboolean
is_windows_device (const char *stem)
{
  return g_regex_match_simple ("^(con|prn|aux|nul|com[1-9]|lpt[1-9]) *(\\.|$)", stem,
                               G_REGEX_CASELESS, 0);
}

static char *
make_safe (const char *name)
{
  GString *stem = g_string_new (NULL);

  for (const char *c = name; *c != '\0' && stem->len < MAX_STEM; c = g_utf8_next_char (c))
    if (g_ascii_iscntrl (*c) || strchr ("/\\:*?\"<>|", *c) != NULL)
      g_string_append_c (stem, '_');
    else
      g_string_append_unichar (stem, g_utf8_get_char (c));

  /* A dot in front hides a file or leaves the folder, and Windows drops both from the end. */
  if (stem->len > 0 && strchr (". ", stem->str[0]) != NULL)
    stem->str[0] = '_';
  if (stem->len > 0 && strchr (". ", stem->str[stem->len - 1]) != NULL)
    stem->str[stem->len - 1] = '_';
  if (stem->len == 0 || is_windows_device (stem->str))
    g_string_prepend_c (stem, '_');
  return g_string_free (stem, FALSE);
}

static char *
fold (const char *stem)
{
  g_autofree char *folded = g_utf8_casefold (stem, -1);

  return g_utf8_normalize (folded, -1, G_NORMALIZE_DEFAULT);
}

char *
anim_export_pick_stem (AnimExport *export, const char *name)
{
  g_autofree char *safe = make_safe (name);
  char *stem = g_strdup (safe);

  for (int number = 2; !g_hash_table_add (export->stems, fold (stem)); number++)
    {
      g_free (stem);
      stem = g_strdup_printf ("%s-%d", safe, number);
    }
  return stem;
}

static gboolean
fail_with_problem (const AnimSnapshot *snapshot,
                   const char *path,
                   const char *name,
                   const AnimDiagnostic *problem,
                   GError **error)
{
  AnimLocation found = anim_locate_problem (snapshot, problem);
  const char *file = found.file != NULL ? found.file : path;
  g_autofree char *place =
      found.line > 0 ? g_strdup_printf ("%s:%d", file, found.line) : g_strdup (file);

  anim_fail (error, ANIM_ERROR_INVALID, _ ("“%s” can’t be exported: %s"), name, problem->message);
  return anim_blame_file (error, place);
}

/* A record's problems become notes, unless one is an error, or leaves a sprite without art. */
static gboolean
take_record (AnimExport *export, const AnimRecord *record, GError **error)
{
  gboolean is_sprite = record->kind == &anim_sprite_kind;
  guint first = export->notes->len;

  anim_check_record (export->snapshot, record, 0, export->notes);
  for (guint i = first; i < export->notes->len; i++)
    {
      const AnimDiagnostic *problem = export->notes->pdata[i];

      if (problem->severity == ANIM_SEVERITY_ERROR ||
          (is_sprite && ((const AnimSprite *) record)->art == NULL))
        return fail_with_problem (export->source, export->project_path,
                                  *record->name != '\0' ? record->name : export->name, problem,
                                  error);
    }

  if (is_sprite)
    g_ptr_array_add (export->sprites, (gpointer) record);
  else if (record->kind == &anim_animation_kind)
    g_ptr_array_add (export->animations, (gpointer) record);
  else if (record->kind == &anim_character_kind)
    g_ptr_array_add (export->characters, (gpointer) record);
  else if (record->kind == &anim_skin_kind)
    g_ptr_array_add (export->skins, (gpointer) record);
  return TRUE;
}

static gboolean
take_records (AnimExport *export, AnimId only, GError **error)
{
  g_autoptr (GHashTable) needed = anim_export_choose (export, only, error);
  const AnimRecord *record = NULL;

  if (needed == NULL)
    return anim_blame_file (error, export->project_path);
  while ((record = anim_snapshot_next (export->snapshot, NULL, record)) != NULL)
    if (g_hash_table_contains (needed, record) && !take_record (export, record, error))
      return FALSE;
  return TRUE;
}

/* An atlas loads what it needs, if anything. Other formats count on their frames being there. */
static gboolean
load_art (const AnimExport *export, GError **error)
{
  for (guint i = 0; !(export->format->uses & ANIM_USES_TRIM) && i < export->sprites->len; i++)
    {
      const AnimArt *art = ((const AnimSprite *) export->sprites->pdata[i])->art;

      if (anim_art_get_n_frames (art) > 0 && anim_art_load_frame (art, 0, error) == NULL)
        return FALSE;
    }
  return TRUE;
}

/* Formats see only the standard rules. */
static gboolean
lower (AnimExport *export, AnimId only, GError **error)
{
  const AnimRuleSet *rules = anim_snapshot_get_rules (export->source);

  export->snapshot = rules->lower != NULL
                         ? rules->lower (export->source, only, export->notes, error)
                         : anim_snapshot_ref (export->source);
  return export->snapshot != NULL || anim_blame_file (error, export->project_path);
}

static void
clear_numbered (gpointer run)
{
  g_free (((AnimNumbered *) run)->stem);
}

AnimExport *
anim_export_run_format (const AnimFormat *format,
                        const AnimTarget *target,
                        const AnimSnapshot *snapshot,
                        const char *path,
                        AnimId only,
                        const AnimJob *job,
                        GError **error)
{
  g_autoptr (AnimExport) export = g_new (AnimExport, 1);
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  g_autofree char *stem = anim_path_get_stem (absolute);

  *export = (AnimExport){
    .format = format,
    .target = (const AnimTarget *) anim_record_ref (&target->record),
    .source = anim_snapshot_verify_art (snapshot),
    .name = make_safe (target->file_name != NULL ? target->file_name : stem),
    .sprites = g_ptr_array_new (),
    .animations = g_ptr_array_new (),
    .characters = g_ptr_array_new (),
    .skins = g_ptr_array_new (),
    .chosen = g_ptr_array_new (),
    .worn = g_ptr_array_new (),
    .sounds = g_array_new (FALSE, FALSE, sizeof (AnimExportedSound)),
    .files = anim_blobs_new (),
    .shared = g_hash_table_new (NULL, NULL),
    .numbered = g_array_new (FALSE, FALSE, sizeof (AnimNumbered)),
    .atlases = g_ptr_array_new (),
    .losses = anim_losses_new (),
    .notes = anim_diagnostics_new (),
    .project_path = g_strdup (path),
    .job = job,
    .origins = g_hash_table_new (NULL, NULL),
    .stems = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
  };

  g_array_set_clear_func (export->numbered, clear_numbered);
  if (!lower (export, only, error) || !take_records (export, only, error))
    return NULL;
  anim_export_take_sounds (export);
  if ((format->holds & ANIM_HOLDS_ANIMATIONS) && !(format->holds & ANIM_HOLDS_FACINGS) &&
      !anim_export_is_take (export))
    {
      anim_losses_note_characters (export);
      anim_export_flatten (export);
    }
  if (!anim_export_step (export, 0, 0, error) || !load_art (export, error) ||
      !format->write (export, error))
    {
      anim_blame_file (error, path);
      return NULL;
    }

  anim_losses_finish (export);
  export->job = NULL;
  return g_steal_pointer (&export);
}

AnimExport *
anim_export_new (const AnimTarget *target,
                 const AnimSnapshot *snapshot,
                 const char *path,
                 const AnimJob *job,
                 GError **error)
{
  const AnimFormat *format = anim_format_find (target->format);
  const char *name = target->animation.name;
  g_autofree char *cause = NULL;
  const AnimRecord *only =
      name != NULL ? anim_snapshot_find (snapshot, &anim_animation_kind, name) : NULL;

  if (format == NULL || format->write == NULL)
    cause = g_strdup_printf (_ ("“%s” is not a format that can be written"), target->format);
  else if (name != NULL && only == NULL)
    cause = g_strdup_printf (_ ("There is no animation called “%s”"), name);
  else
    return anim_export_run_format (format, target, snapshot, path, only != NULL ? only->id : 0, job,
                                   error);

  if (anim_snapshot_get (snapshot, &anim_target_kind, target->record.id) != NULL)
    fail_with_problem (snapshot, path, target->record.name,
                       &(AnimDiagnostic){ .record = target->record.id, .message = cause }, error);
  else
    {
      anim_fail (error, ANIM_ERROR_INVALID, "%s", cause);
      anim_blame_file (error, path);
    }
  return NULL;
}

void
anim_export_free (AnimExport *export)
{
  g_ptr_array_unref (export->atlases);
  g_ptr_array_unref (export->losses);
  anim_target_unref ((AnimTarget *) export->target);
  g_clear_pointer (&export->snapshot, anim_snapshot_unref);
  g_clear_pointer (&export->unflattened, anim_snapshot_unref);
  anim_snapshot_unref (export->source);
  g_free (export->name);
  g_ptr_array_unref (export->sprites);
  g_ptr_array_unref (export->animations);
  g_ptr_array_unref (export->characters);
  g_ptr_array_unref (export->skins);
  g_ptr_array_unref (export->chosen);
  g_ptr_array_unref (export->worn);
  g_array_unref (export->sounds);
  g_ptr_array_unref (export->files);
  g_hash_table_unref (export->shared);
  g_array_unref (export->numbered);
  g_ptr_array_unref (export->notes);
  g_free (export->project_path);
  g_hash_table_unref (export->stems);
  g_hash_table_unref (export->origins);
  g_free (export);
}

void
anim_export_add_file (AnimExport *export, GBytes *bytes, const char *name_format, ...)
{
  va_list arguments;

  va_start (arguments, name_format);
  anim_blobs_add (export->files, g_strdup_vprintf (name_format, arguments), bytes);
  va_end (arguments);
}

void
anim_export_add_numbered (AnimExport *export, AnimNumberedName name, const char *stem, int count)
{
  g_array_append_vals (export->numbered, &(AnimNumbered){ name, g_strdup (stem), count }, 1);
}

gboolean
anim_format_uses (const AnimFormat *format, const AnimField *field)
{
  if (field == ANIM_TARGET_FIELD (ANIMATION) || field == ANIM_TARGET_FIELD (CHARACTERS))
    return format->holds != ANIM_HOLDS_VOLUMES;
  return field == ANIM_TARGET_FIELD (FORMAT) || field == ANIM_TARGET_FIELD (OUTPUT) ||
         field == ANIM_TARGET_FIELD (ON_SAVE) ||
         (format->uses >> (field - anim_target_fields) & 1) != 0;
}

gboolean
anim_export_check_bytes (guint64 bytes, GError **error)
{
  return bytes <= ANIM_MAX_PIXEL_BYTES ||
         anim_fail (error, ANIM_ERROR_LIMIT,
                    _ ("The frames to export are past the limit of 2 GiB of pixels"));
}

gboolean
anim_export_step (const AnimExport *export, gint64 done, gint64 total, GError **error)
{
  return anim_job_step (export->job, done, total, error);
}
