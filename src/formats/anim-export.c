#include "formats/anim-export.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "formats/anim-import.h"
#include "formats/anim-path.h"
#include "formats/project/anim-project-file.h"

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

typedef struct
{
  const AnimSnapshot *snapshot;
  GHashTable *needed;
  GPtrArray *unvisited;
} Search;

static void
need (Search *search, AnimId id)
{
  gconstpointer record = anim_snapshot_get (search->snapshot, NULL, id);

  if (record != NULL && g_hash_table_add (search->needed, (gpointer) record))
    g_ptr_array_add (search->unvisited, (gpointer) record);
}

static void
need_reference (AnimReference *reference, const AnimKind *kind, gpointer search)
{
  need (search, reference->id);
}

static void
need_references (const AnimField *field, gpointer slot, gpointer search)
{
  if (field->type->foreach_reference != NULL)
    field->type->foreach_reference (field, slot, need_reference, search);
}

/* The settings, the record @id, and all that it leads to. */
static GHashTable *
find_needed (const AnimSnapshot *snapshot, AnimId id)
{
  g_autoptr (GPtrArray) unvisited = g_ptr_array_new ();
  Search search = { snapshot, g_hash_table_new (NULL, NULL), unvisited };

  need (&search, ANIM_SETTINGS_ID);
  need (&search, id);
  while (unvisited->len > 0)
    {
      const AnimRecord *record = g_ptr_array_steal_index (unvisited, unvisited->len - 1);

      for (int i = 0; i < record->kind->n_fields; i++)
        anim_record_foreach_slot (record, &record->kind->fields[i], need_references, &search);
    }
  return search.needed;
}

static gboolean
fail_with_problem (const AnimExport *export, const AnimDiagnostic *problem, GError **error)
{
  const AnimRecord *record = anim_snapshot_get (export->snapshot, NULL, problem->record);
  int line = anim_project_file_find_line (export->snapshot, problem);
  g_autofree char *place = line > 0 ? g_strdup_printf ("%s:%d", export->project_path, line)
                                    : g_strdup (export->project_path);

  anim_fail (error, ANIM_ERROR_INVALID, _ ("“%s” can’t be exported: %s"),
             *record->name != '\0' ? record->name : export->name, problem->message);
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
        return fail_with_problem (export, problem, error);
    }

  if (is_sprite)
    g_ptr_array_add (export->sprites, (gpointer) record);
  else if (record->kind == &anim_animation_kind)
    g_ptr_array_add (export->animations, (gpointer) record);
  return TRUE;
}

static gboolean
take_records (AnimExport *export, AnimId only, GError **error)
{
  g_autoptr (GHashTable) needed = only != 0 ? find_needed (export->snapshot, only) : NULL;
  const AnimRecord *record = NULL;

  while ((record = anim_snapshot_next (export->snapshot, NULL, record)) != NULL)
    if (record->kind != &anim_target_kind &&
        (needed == NULL || g_hash_table_contains (needed, record)) &&
        !take_record (export, record, error))
      return FALSE;
  return TRUE;
}

static void
free_loss (gpointer data)
{
  AnimLoss *loss = data;

  g_free (loss->text);
  g_ptr_array_unref (loss->records);
  g_free (loss);
}

static AnimExport *
run_format (const AnimFormat *format,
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
    .snapshot = anim_snapshot_ref (snapshot),
    .name = make_safe (stem),
    .sprites = g_ptr_array_new (),
    .animations = g_ptr_array_new (),
    .only = anim_snapshot_get (snapshot, &anim_animation_kind, only),
    .files = anim_blobs_new (),
    .atlases = g_ptr_array_new (),
    .losses = g_ptr_array_new_with_free_func (free_loss),
    .notes = anim_diagnostics_new (),
    .project_path = g_strdup (path),
    .job = job,
    .stems = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
  };

  if (!take_records (export, only, error))
    return NULL;
  if (!anim_export_step (export, 0, 0, error) || !format->write (export, error))
    {
      anim_blame_file (error, path);
      return NULL;
    }

  for (guint i = 0; i < export->losses->len; i++)
    {
      const AnimLoss *loss = export->losses->pdata[i];

      anim_diagnostics_add (export->notes, ANIM_SEVERITY_NOTE, loss->code, "%s", loss->text);
    }
  export->job = NULL;
  return g_steal_pointer (&export);
}

AnimExport *
anim_export_new (const AnimFormat *format,
                 const AnimSnapshot *snapshot,
                 const char *path,
                 AnimId only,
                 const AnimJob *job,
                 GError **error)
{
  g_autoptr (AnimTarget) target = anim_target_new (format->id);

  return run_format (format, target, snapshot, path, only, job, error);
}

AnimExport *
anim_export_new_for_target (const AnimTarget *target,
                            const AnimSnapshot *snapshot,
                            const char *path,
                            const AnimJob *job,
                            GError **error)
{
  const AnimFormat *format = anim_format_find (target->format);
  const char *name = target->animation.name;
  const AnimRecord *only =
      name != NULL ? anim_snapshot_find (snapshot, &anim_animation_kind, name) : NULL;

  if (format == NULL || format->write == NULL)
    anim_fail (error, ANIM_ERROR_INVALID, _ ("“%s” is not a format that can be written"),
               target->format);
  else if (name != NULL && only == NULL)
    anim_fail (error, ANIM_ERROR_NOT_FOUND, _ ("There is no animation called “%s” to export"),
               name);
  else
    return run_format (format, target, snapshot, path, only != NULL ? only->id : 0, job, error);

  anim_blame_file (error, path);
  return NULL;
}

void
anim_export_free (AnimExport *export)
{
  g_ptr_array_unref (export->atlases);
  g_ptr_array_unref (export->losses);
  anim_target_unref ((AnimTarget *) export->target);
  anim_snapshot_unref (export->snapshot);
  g_free (export->name);
  g_ptr_array_unref (export->sprites);
  g_ptr_array_unref (export->animations);
  g_ptr_array_unref (export->files);
  g_ptr_array_unref (export->notes);
  g_free (export->project_path);
  g_hash_table_unref (export->stems);
  g_free (export);
}

gboolean
anim_export_write (const AnimExport *export, const char *folder, const AnimJob *job, GError **error)
{
  g_autoptr (GPtrArray) keep = anim_snapshot_list_art_files (export->snapshot);

  g_ptr_array_add (keep, g_strdup (export->project_path));
  return anim_write_files (folder, export->files, (const char *const *) keep->pdata, job, error);
}

void
anim_export_add_file (AnimExport *export, GBytes *bytes, const char *name_format, ...)
{
  va_list arguments;

  va_start (arguments, name_format);
  anim_blobs_add (export->files, g_strdup_vprintf (name_format, arguments), bytes);
  va_end (arguments);
}

static gboolean
has_text (gconstpointer loss, gconstpointer text)
{
  return g_str_equal (((const AnimLoss *) loss)->text, text);
}

void
anim_export_note (
    AnimExport *export, gconstpointer record, const char *code, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;
  guint index = export->losses->len;
  GPtrArray *records;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  if (!g_ptr_array_find_with_equal_func (export->losses, text, has_text, &index))
    {
      AnimLoss loss = { code, g_steal_pointer (&text), g_ptr_array_new () };

      g_ptr_array_add (export->losses, g_memdup2 (&loss, sizeof loss));
    }

  records = ((AnimLoss *) export->losses->pdata[index])->records;
  if (record != NULL && (records->len == 0 || records->pdata[records->len - 1] != record))
    g_ptr_array_add (records, (gpointer) record);
}

gboolean
anim_export_step (const AnimExport *export, gint64 done, gint64 total, GError **error)
{
  return anim_job_step (export->job, done, total, error);
}
