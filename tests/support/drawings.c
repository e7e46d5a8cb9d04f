#include "support/drawings.h"

#include <string.h>

#include "document/compile/anim-playthrough.h"

const guint8 *
drawing_get_color (char letter)
{
  static const guint8 colors[][4] = {
    { 0, 0, 0, 0 },         { 255, 0, 0, 255 }, { 0, 255, 0, 255 }, { 0, 0, 255, 255 },
    { 255, 255, 255, 255 }, { 0, 0, 0, 255 },   { 255, 0, 0, 128 },
  };
  static const char letters[] = DRAWING_LETTERS;

  g_assert_nonnull (strchr (letters, letter));
  return colors[strchr (letters, letter) - letters];
}

AnimImage *
drawing_to_image (const char *drawing)
{
  g_auto (GStrv) rows = g_strsplit (drawing, "/", -1);
  AnimImage *image = anim_image_new ((int) strlen (rows[0]), g_strv_length (rows), NULL);

  for (int y = 0; y < image->height; y++)
    for (int x = 0; x < image->width; x++)
      memcpy (anim_image_pixel (image, x, y), drawing_get_color (rows[y][x]), 4);
  return image;
}

static AnimImport *
try_import (const guint8 *data, gsize size, GError **error)
{
  g_autoptr (MemoryFiles) files = memory_files_new ();

  memory_files_add (files, "/art/hero.dat", data, (gssize) size);
  return memory_files_import (files, "/art/hero.dat", error);
}

AnimImport *
imported (GByteArray *file)
{
  g_autoptr (GError) error = NULL;
  AnimImport *import = try_import (file->data, file->len, &error);

  g_assert_no_error (error);
  g_byte_array_unref (file);
  return import;
}

static void
assert_start_refused (const GByteArray *file, gsize size, AnimError code, const char *words)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (try_import (file->data, size, &error));
  g_assert_error (error, ANIM_ERROR, (int) code);
  g_assert_true (g_str_has_prefix (error->message, "/art/hero.dat: "));
  if (strstr (error->message, words) == NULL)
    g_assert_cmpstr (error->message, ==, words);
}

void
assert_refused (GByteArray *file, AnimError code, const char *words)
{
  assert_start_refused (file, file->len, code, words);
  g_byte_array_unref (file);
}

void
assert_refused_when_cut (GByteArray *file, guint shortest, const char *words)
{
  for (guint size = shortest; size < file->len; size++)
    assert_start_refused (file, size, ANIM_ERROR_INVALID, words);
  anim_import_free (imported (file));
}

static char
find_letter (const guint8 *pixel)
{
  for (const char *letter = DRAWING_LETTERS; *letter != '\0'; letter++)
    if (memcmp (pixel, drawing_get_color (*letter), 4) == 0)
      return *letter;
  return '?';
}

void
assert_frames (const AnimImport *import, const char *drawings)
{
  g_autoptr (GString) seen = g_string_new (NULL);

  for (int i = 0; i < anim_art_get_n_frames (import->art); i++)
    {
      g_autoptr (AnimImage) image = anim_frame_flatten (anim_art_get_frame (import->art, i), NULL);

      for (int y = 0; y < image->height; y++)
        {
          g_string_append (seen, y > 0 ? "/" : i > 0 ? " " : "");
          for (int x = 0; x < image->width; x++)
            g_string_append_c (seen, find_letter (anim_image_pixel (image, x, y)));
        }
    }
  g_assert_cmpstr (seen->str, ==, drawings);
}

void
assert_pixel (const AnimImport *import, int frame, int x, int y, guint32 rgba)
{
  g_autoptr (AnimImage) image = anim_frame_flatten (anim_art_get_frame (import->art, frame), NULL);
  guint32 seen;

  memcpy (&seen, anim_image_pixel (image, x, y), 4);
  g_assert_cmphex (GUINT32_FROM_BE (seen), ==, rgba);
}

void
assert_notes (const AnimImport *import, const char *codes)
{
  g_autoptr (GString) seen = g_string_new (NULL);

  for (guint i = 0; i < import->notes->len; i++)
    g_string_append_printf (seen, "%s%s", i > 0 ? " " : "",
                            ((AnimDiagnostic *) import->notes->pdata[i])->code);
  g_assert_cmpstr (seen->str, ==, codes);
}

void
assert_field (const AnimImport *import, guint index, const char *key, const char *text)
{
  const AnimRecord *record = import->animations->pdata[index];
  g_autofree char *member = NULL;
  const AnimField *field = anim_kind_find_field (&anim_animation_kind, key, &member);
  g_autofree char *seen = anim_record_is_set (record, field)
                              ? anim_record_format (record, field, member)
                              : g_strdup ("");

  g_assert_cmpstr (seen, ==, text);
}

static char *
list_played (const AnimImport *import, guint index, int limit)
{
  g_autoptr (AnimSnapshot) empty = anim_snapshot_new ();
  g_autoptr (AnimDraft) draft = anim_draft_new (empty);
  AnimId sprite = anim_import_apply (import, draft, NULL);
  g_autoptr (AnimSnapshot) snapshot = anim_draft_finish (draft);
  g_autoptr (AnimPlaythrough) playthrough = anim_playthrough_new (
      snapshot, anim_snapshot_get (snapshot, &anim_animation_kind, sprite + 1 + index));
  GString *seen = g_string_new (NULL);
  AnimTime time = 0;

  for (int i = 0; i < limit; i++)
    {
      AnimSample sample = anim_playthrough_seek (playthrough, time, 0).sample;

      g_string_append (seen, i > 0 ? " " : "");
      if (time >= playthrough->end)
        return g_string_free (g_string_append (seen, "end"), FALSE);
      g_string_append_printf (seen, "%d", sample.frame);
      time = sample.start + sample.duration;
    }
  return g_string_free (seen, FALSE);
}

void
assert_plays (const AnimImport *import, guint index, const char *frames)
{
  g_auto (GStrv) words = g_strsplit (frames, " ", -1);
  g_autofree char *seen = list_played (import, index, (int) g_strv_length (words));

  g_assert_cmpstr (seen, ==, frames);
}
