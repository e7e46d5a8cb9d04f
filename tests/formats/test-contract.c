/* What every format in the registry must do. */

#include <glib/gstdio.h>
#include <json-glib/json-glib.h>
#include <locale.h>
#include <unistd.h>

#include "core/anim-error.h"
#include "formats/anim-open.h"
#include "formats/export/anim-batch.h"
#include "formats/export/anim-export-plan.h"
#include "support/exports.h"
#include "support/memory-files.h"
#include "support/project-text.h"
#include "support/scratch.h"

/* Each name would leave the folder, collide with another, or end a string or a comment. */
#define PROJECT                                                                         \
  PROJECT_TEXT_START                                                                    \
  "[Sprite ../up]\nFile=a.png\nGrid=8x8\n"                                              \
  "[Sprite ..\\UP]\nFile=a.png\nGrid=8x8\n"                                             \
  "[Sprite ../UP]\nFile=a.png\nGrid=8x8\n"                                              \
  "[Animation /a\"'*/%5D%5D--><&%0Ainjected\\]\nSprite=../up\nMode=oneshot\nNext=nul\n" \
  "Events=1:b\"%0Ainjected=c\\%0Ainjected;\nBox d\"%0Ainjected=0:1,1,2x2;\n"            \
  "[Animation nul]\nSprite=..\\UP\nMode=oneshot\n"                                      \
  "[Animation 走る é]\nSprite=../UP\nFps=7.5\nPivot=0.5,1.5\nPoint ../p=0:2.5,1;\n"  \
  "Tweens=x 0 to 1.5 over 8t cubic-bezier(0.2,0.6,0.4,1)\n"                             \
  "[Animation 走る É]\nMirror=走る é\n"                                           \
  "[Animation 走る e\xcc\x81]\nSprite=../UP\nLoopStart=1\n"                           \
  "[Animation ..]\nSprite=../up\n"                                                      \
  "[Volume ..]\nBounds=0,0,0,3,3,3\nSeeds=0,0,0\n"                                      \
  "[Volume V]\nBounds=0,0,0,2,2,2\nSeeds=0,0,0\n"                                       \
  "[Volume v]\nBounds=0,0,0,1,1,1\nSeeds=0,0,0\n"

#define PROJECT_NAME "p \"走る\" é.animproj"

static void
test_descriptor (gconstpointer data)
{
  const AnimFormat *format = data;

  g_assert_true (g_regex_match_simple ("^[a-z][a-z0-9-]*$", format->id, 0, 0));
  g_assert_true (anim_format_find (format->id) == format);
  g_assert_cmpstr (format->label, >, "");
  g_assert_true (
      g_regex_match_simple ("^\\*\\.[a-z0-9.]+(;\\*\\.[a-z0-9.]+)*$", format->patterns, 0, 0));
  g_assert_true (format->read != NULL || format->write != NULL);
  g_assert_true ((format->read != NULL) == (format->recognize != NULL));
  g_assert_true (format->read != NULL || (format->traits == 0 && format->gather == NULL));
  g_assert_true (format->write == NULL || format->description != NULL);
}

/* Under each name that the format goes by, no file, an empty one and noise are all refused. */
static void
test_reader (gconstpointer data)
{
  g_auto (GStrv) patterns = g_strsplit (((const AnimFormat *) data)->patterns, ";", -1);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  guint8 noise[64];

  for (char **pattern = patterns; *pattern != NULL; pattern++)
    for (int size = -1; size <= (int) sizeof noise; size++)
      {
        g_autoptr (MemoryFiles) files = memory_files_new ();
        g_autofree char *path = g_strconcat ("/art/a", *pattern + 1, NULL);
        g_autoptr (GError) error = NULL;

        for (int i = 0; i < size; i++)
          noise[i] = g_rand_int (random);
        if (size >= 0)
          memory_files_add (files, path, noise, size);

        g_assert_null (memory_files_import (files, path, &error));
        g_assert_true (g_str_has_prefix (error->message, path));
        g_assert_true (g_utf8_validate (error->message, -1, NULL));
        g_assert_cmpint (g_error_matches (error, ANIM_ERROR, ANIM_ERROR_NOT_FOUND), ==, size < 0);
      }
}

static Scratch *
make_project (void)
{
  Scratch *scratch = scratch_new ();

  scratch_write (scratch, PROJECT_NAME, PROJECT, -1);
  scratch_write_sheet (scratch, "a.png", 4);
  return scratch;
}

static AnimExport *
try_export (Scratch *scratch, const AnimFormat *format, const AnimJob *job, GError **error)
{
  const char *path = scratch_path (scratch, PROJECT_NAME);
  g_autoptr (AnimOpened) opened = anim_open (path, NULL, NULL, NULL, error);

  g_assert_no_error (*error);
  return export_with_defaults (format, opened->snapshot, path, 0, job, error);
}

static AnimExport *
make_export (Scratch *scratch, const AnimFormat *format)
{
  g_autoptr (GError) error = NULL;
  AnimExport *export = try_export (scratch, format, NULL, &error);

  g_assert_no_error (error);
  g_assert_cmpint (export->files->len, >, 0);
  return export;
}

static void
write_export (Scratch *scratch, const AnimExport *export)
{
  g_autoptr (GError) error = NULL;

  export_write (export, scratch_path (scratch, "out"), NULL, &error);
  g_assert_no_error (error);
}

static const AnimBlob *
get_file (const AnimExport *export, guint index)
{
  return export->files->pdata[index];
}

static const char *
name_file (Scratch *scratch, const AnimExport *export, guint index)
{
  char *name = g_build_filename ("out", get_file (export, index)->name, NULL);

  g_ptr_array_add (scratch->strings, name);
  return name;
}

/* Every file below @path, with what changes when it is written. */
static void
survey (const char *path, GString *out)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  GStatBuf status;

  g_assert_cmpint (g_lstat (path, &status), ==, 0);
  if (folder == NULL)
    g_string_append_printf (out, "%s %lu %ld %ld.%ld\n", path, (gulong) status.st_ino,
                            (long) status.st_size, (long) status.st_ctim.tv_sec,
                            status.st_ctim.tv_nsec);
  for (const char *name; folder != NULL && (name = g_dir_read_name (folder)) != NULL;)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      survey (child, out);
    }
}

static const char *
survey_scratch (Scratch *scratch)
{
  GString *out = g_string_new (NULL);

  survey (scratch->folder, out);
  g_ptr_array_add (scratch->strings, out->str);
  return g_string_free (out, FALSE);
}

static void
assert_well_formed (const char *path, GBytes *bytes)
{
  static const GMarkupParser ignore = { 0 };
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  g_autoptr (GMarkupParseContext) markup = g_markup_parse_context_new (&ignore, 0, NULL, NULL);
  g_autoptr (JsonParser) json = json_parser_new ();
  g_autoptr (GError) error = NULL;

  if (g_regex_match_simple ("\\.(png|apng|gif|webp)$", path, 0, 0))
    {
      g_autoptr (MemoryFiles) files = memory_files_new ();
      g_autoptr (AnimImport) import = NULL;

      memory_files_add (files, "/picture", data, (gssize) size);
      import = memory_files_import (files, "/picture", &error);
    }
  else if (g_regex_match_simple ("\\.(json|mcmeta)$", path, 0, 0))
    json_parser_load_from_data (json, data, (gssize) size, &error);
  else if (g_regex_match_simple ("\\.(xml|tsx|tmx)$", path, 0, 0) &&
           g_markup_parse_context_parse (markup, data, (gssize) size, &error))
    g_markup_parse_context_end_parse (markup, &error);
  g_assert_no_error (error);

  if (memchr (data, '\0', size) == NULL)
    {
      g_assert_true (g_utf8_validate_len (data, size, NULL));
      if (g_strstr_len (data, (gssize) size, "\ninjected") != NULL)
        g_error ("A name starts a line of its own in %s", path);
    }
}

static void
test_hostile_names (gconstpointer data)
{
  const AnimFormat *format = data;
  g_autoptr (Scratch) scratch = make_project ();
  g_autoptr (AnimExport) export = make_export (scratch, format);
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < export->files->len; i++)
    {
      const AnimBlob *file = get_file (export, i);
      g_autofree char *folded = g_utf8_casefold (file->name, -1);

      g_assert_false (
          g_regex_match_simple ("^[./]|/\\.|[\\\\:*?\"<>|\n]|(^|/)nul(\\.|/|$)", file->name, 0, 0));
      g_assert_true (g_hash_table_add (taken, g_utf8_normalize (folded, -1, G_NORMALIZE_NFD)));
      assert_well_formed (file->name, file->bytes);
    }
  if (format->category == ANIM_CATEGORY_PICTURE)
    g_assert_cmpint (export->files->len, ==, 6);

  write_export (scratch, export);
  g_assert_cmpstr (scratch_list (scratch, "."), ==, "a.png out " PROJECT_NAME);
}

static void
assert_same_files (const AnimExport *first, const AnimExport *second)
{
  g_assert_cmpint (first->files->len, ==, second->files->len);
  for (guint i = 0; i < first->files->len; i++)
    {
      g_assert_cmpstr (get_file (first, i)->name, ==, get_file (second, i)->name);
      g_assert_true (g_bytes_equal (get_file (first, i)->bytes, get_file (second, i)->bytes));
    }
}

/* Nor may the bytes depend on where the project is. */
static void
test_second_run (gconstpointer format)
{
  g_autoptr (Scratch) scratch = make_project ();
  g_autoptr (Scratch) elsewhere = make_project ();
  g_autoptr (AnimExport) first = make_export (scratch, format);
  g_autoptr (AnimExport) second = make_export (scratch, format);
  g_autoptr (AnimExport) moved = make_export (elsewhere, format);
  const char *before;

  assert_same_files (first, moved);
  write_export (scratch, first);
  before = survey_scratch (scratch);
  write_export (scratch, second);
  g_assert_cmpstr (survey_scratch (scratch), ==, before);
}

static void
test_german_locale (gconstpointer format)
{
  g_autoptr (Scratch) scratch = make_project ();
  g_autoptr (AnimExport) plain = make_export (scratch, format);
  g_autoptr (AnimExport) german = NULL;

  if (setlocale (LC_ALL, "de_DE.UTF-8") == NULL)
    {
      g_test_skip ("The de_DE.UTF-8 locale is not installed");
      return;
    }
  german = make_export (scratch, format);
  setlocale (LC_ALL, "C");
  assert_same_files (plain, german);
}

static void
write_earlier_files (Scratch *scratch, const AnimExport *export, guint count)
{
  for (guint i = 0; i < count; i++)
    scratch_write (scratch, name_file (scratch, export, i), "earlier", -1);
}

/* A folder stands where the last file belongs. */
static void
test_failure (gconstpointer format)
{
  g_autoptr (Scratch) scratch = make_project ();
  g_autoptr (AnimExport) export = make_export (scratch, format);
  guint last = export->files->len - 1;
  g_autoptr (GError) error = NULL;
  const char *before;

  write_earlier_files (scratch, export, last);
  g_assert_cmpint (
      g_mkdir_with_parents (scratch_path (scratch, name_file (scratch, export, last)), 0777), ==,
      0);
  before = survey_scratch (scratch);
  g_assert_false (export_write (export, scratch_path (scratch, "out"), NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_IS_DIRECTORY);
  g_assert_cmpstr (survey_scratch (scratch), ==, before);
}

typedef struct
{
  AnimJob job;
  int steps_left;
} Fuse;

static void
burn (double fraction, gpointer data)
{
  Fuse *fuse = data;

  g_assert_true (fraction >= 0 && fraction <= 1);
  if (--fuse->steps_left <= 0)
    g_cancellable_cancel (fuse->job.cancellable);
}

/* It is cancelled ever later, until it gets through. */
static void
test_cancel (gconstpointer format)
{
  g_autoptr (Scratch) scratch = make_project ();
  g_autoptr (AnimExport) whole = make_export (scratch, format);
  const char *before;
  int steps = 0;

  write_earlier_files (scratch, whole, whole->files->len);
  before = survey_scratch (scratch);
  for (;; steps += 1 + steps / 4)
    {
      g_autoptr (GCancellable) cancellable = g_cancellable_new ();
      Fuse fuse = { { cancellable, burn, &fuse }, steps };
      g_autoptr (AnimExport) export = NULL;
      g_autoptr (GError) error = NULL;

      if (steps == 0)
        g_cancellable_cancel (cancellable);
      export = try_export (scratch, format, &fuse.job, &error);
      g_assert_true (steps > 0 || export == NULL);
      if (export != NULL && export_write (export, scratch_path (scratch, "out"), &fuse.job, &error))
        break;
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
      g_assert_cmpstr (survey_scratch (scratch), ==, before);
    }
  g_assert_cmpint (steps, >, 1);
}

static void
assert_refused (Scratch *scratch, const AnimExport *export, const char *folder)
{
  const char *before = survey_scratch (scratch);
  g_autoptr (GError) error = NULL;

  g_assert_false (export_write (export, scratch_path (scratch, folder), NULL, &error));
  g_assert_error (error, ANIM_ERROR, ANIM_ERROR_INVALID);
  g_assert_cmpstr (survey_scratch (scratch), ==, before);
}

/* Where its last file belongs there is a link: to the art, to the project, or out of the folder. */
static void
test_keeps_sources (gconstpointer format)
{
  static const char *const cases[][2] = { { ".", "a.png" },
                                          { ".", PROJECT_NAME },
                                          { "out", "other" } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Scratch) scratch = make_project ();
      g_autoptr (AnimExport) export = make_export (scratch, format);
      g_autofree char *link = g_build_filename (
          scratch->folder, cases[i][0], get_file (export, export->files->len - 1)->name, NULL);
      g_autofree char *parent = g_path_get_dirname (link);

      scratch_write (scratch, "other", "kept", -1);
      g_assert_cmpint (g_mkdir_with_parents (parent, 0777), ==, 0);
      g_assert_cmpint (symlink (scratch_path (scratch, cases[i][1]), link), ==, 0);
      assert_refused (scratch, export, cases[i][0]);
    }
}

/* With another target of any format in its folder, both are refused or both keep their files. */
static void
share_folder (const AnimFormat *format, const AnimFormat *other)
{
  g_autoptr (Scratch) scratch = make_project ();
  const char *path = scratch_path (scratch, PROJECT_NAME);
  g_autoptr (AnimOpened) opened = anim_open (path, NULL, NULL, NULL, NULL);
  g_autoptr (AnimBatch) batch = anim_batch_new (opened->snapshot, path);
  g_autoptr (AnimTarget) first = anim_target_new (format->id);
  g_autoptr (AnimTarget) second = anim_target_new (other->id);
  g_autoptr (AnimExportPlan) plan = NULL;
  const AnimExport *exports[2];

  anim_record_set (&first->record, "Output", scratch_path (scratch, "out"), NULL);
  anim_record_set (&first->record, "Animation", "nul", NULL);
  anim_record_set (&second->record, "Output", scratch_path (scratch, "out"), NULL);
  anim_record_set (&second->record, "Scale", "2", NULL);
  anim_batch_add (batch, first);
  anim_batch_add (batch, second);
  exports[0] = anim_batch_prepare (batch, first, NULL, NULL);
  exports[1] = anim_batch_prepare (batch, second, NULL, NULL);
  g_assert_true ((exports[0] == NULL) == (exports[1] == NULL));
  if (exports[0] == NULL)
    return;

  write_export (scratch, exports[0]);
  write_export (scratch, exports[1]);
  plan = anim_export_plan_new (exports[0], scratch_path (scratch, "out"), NULL);
  g_assert_cmpint (plan->n_changes + plan->tail->len, ==, 0);
}

static void
test_shared_folder (gconstpointer format)
{
  share_folder (format, format);
  share_folder (format, anim_format_find ("json"));
  share_folder (format, anim_format_find ("apng"));
}

static void
add_test (const AnimFormat *format, const char *name, GTestDataFunc func)
{
  g_autofree char *path = g_strdup_printf ("/contract/%s/%s", format->id, name);

  g_test_add_data_func (path, format, func);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (const AnimFormat *const *format = anim_formats; *format != NULL; format++)
    {
      add_test (*format, "descriptor", test_descriptor);
      if ((*format)->read != NULL)
        add_test (*format, "reader", test_reader);
      if ((*format)->write != NULL)
        {
          add_test (*format, "hostile-names", test_hostile_names);
          add_test (*format, "second-run", test_second_run);
          add_test (*format, "german-locale", test_german_locale);
          add_test (*format, "failure", test_failure);
          add_test (*format, "cancel", test_cancel);
          add_test (*format, "keeps-sources", test_keeps_sources);
          add_test (*format, "shared-folder", test_shared_folder);
        }
    }
  return g_test_run ();
}
