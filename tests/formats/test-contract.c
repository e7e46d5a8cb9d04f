/* What every format in the registry must do. */

#include "core/anim-error.h"
#include "formats/anim-export.h"
#include "formats/anim-open.h"
#include "support/memory-files.h"
#include "support/project-text.h"
#include "support/scratch.h"

#define PROJECT                                                       \
  PROJECT_TEXT_START "[Sprite ../up]\nFile=a.png\nGrid=8x8\n"         \
                     "[Sprite ..\\UP]\nFile=a.png\n"                  \
                     "[Animation /a%0A\"b]\nSprite=../up\nNext=nul\n" \
                     "[Animation nul]\nSprite=..\\UP\nMode=oneshot\n" \
                     "[Volume ..]\nBounds=0,0,0,3,3,3\nSeeds=0,0,0\n"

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
  g_assert_true (format->read != NULL || (!format->picture && format->gather == NULL));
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

static AnimExport *
export_project (const AnimFormat *format, const char *path, const AnimJob *job, GError **error)
{
  g_autoptr (AnimOpened) opened = anim_open (path, NULL, NULL, NULL, NULL);

  return anim_export_new (format, opened->snapshot, path, 0, job, error);
}

/* Awkward names stay in the folder and apart, and the same project gives the same bytes. */
static void
test_writer (gconstpointer format)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  const char *path = scratch_write (scratch, "p.animproj", PROJECT, -1);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (AnimExport) first = NULL;
  g_autoptr (AnimExport) second = NULL;
  g_autoptr (GError) error = NULL;

  scratch_write_sheet (scratch, "a.png", 4);
  first = export_project (format, path, NULL, &error);
  g_assert_no_error (error);
  second = export_project (format, path, NULL, NULL);
  g_assert_cmpint (first->files->len, >, 0);
  g_assert_cmpint (first->files->len, ==, second->files->len);
  for (guint i = 0; i < first->files->len; i++)
    {
      const AnimBlob *a = first->files->pdata[i], *b = second->files->pdata[i];

      g_assert_false (g_regex_match_simple ("^[./]|/\\.|[\\\\:*?\"<>|\n]", a->name, 0, 0));
      g_assert_cmpstr (a->name, ==, b->name);
      g_assert_true (g_bytes_equal (a->bytes, b->bytes));
    }

  anim_export_write (first, scratch_path (scratch, "out"), NULL, &error);
  g_assert_no_error (error);
  g_assert_cmpstr (scratch_list (scratch, "."), ==, "a.png out p.animproj");

  g_cancellable_cancel (cancellable);
  g_assert_null (export_project (format, path, &(AnimJob){ cancellable }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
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
        add_test (*format, "writer", test_writer);
    }
  return g_test_run ();
}
