#include "support/exported.h"

#include <json-glib/json-glib.h>
#include <locale.h>

#include "document/marks/anim-marks-read.h"
#include "codecs/anim-png.h"
#include "support/marked.h"
#include "support/project-text.h"

AnimSnapshot *
exported_project_new (AnimArt *art, const char *lines)
{
  g_autofree char *text = g_strconcat (PROJECT_TEXT_START "[Sprite s]\nFile=s.png\n", lines, NULL);
  g_autoptr (AnimSnapshot) base = project_text_parse (text);
  g_autoptr (AnimDraft) draft = anim_draft_new (base);
  const AnimRecord *sprite = anim_snapshot_next (base, &anim_sprite_kind, NULL);

  anim_sprite_set_source (anim_draft_edit (draft, sprite->id), art, NULL);
  anim_art_unref (art);
  return anim_draft_finish (draft);
}

AnimExport *
exported_try (const AnimSnapshot *snapshot, const char *format, const char *options, GError **error)
{
  g_autoptr (AnimTarget) target = anim_target_new (format);
  g_auto (GStrv) words = g_strsplit_set (options, " =", -1);

  for (char **key = words; *key != NULL; key += 2)
    g_assert_true (anim_record_set (&target->record, key[0], key[1], NULL));
  return anim_export_new (target, snapshot, PROJECT_TEXT_PATH, NULL, error);
}

AnimExport *
exported_new (const char *format, const char *options, const char *drawings, const char *lines)
{
  g_autoptr (AnimSnapshot) snapshot = exported_project_new (pictured_art_new (drawings), lines);
  g_autoptr (GError) error = NULL;
  AnimExport *export = exported_try (snapshot, format, options, &error);

  g_assert_no_error (error);
  return export;
}

static void
add_word (GString *text, const char *word)
{
  g_string_append_printf (text, "%s%s", text->len > 0 ? " " : "", word);
}

void
exported_assert_files (const AnimExport *export, const char *names)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < export->files->len; i++)
    add_word (text, ((const AnimBlob *) export->files->pdata[i])->name);
  g_assert_cmpstr (text->str, ==, names);
}

void
exported_assert_losses (const AnimExport *export, const char *codes)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < export->losses->len; i++)
    add_word (text, ((const AnimLoss *) export->losses->pdata[i])->code);
  g_assert_cmpstr (text->str, ==, codes);
}

GBytes *
exported_get_bytes (const AnimExport *export, const char *name)
{
  for (guint i = 0; i < export->files->len; i++)
    {
      const AnimBlob *file = export->files->pdata[i];

      if (g_str_equal (file->name, name))
        return file->bytes;
    }
  g_error ("The export has no %s", name);
}

char *
exported_get_text (const AnimExport *export, const char *name)
{
  gsize size;
  const char *text = g_bytes_get_data (exported_get_bytes (export, name), &size);

  return g_strndup (text, size);
}

AnimImage *
exported_get_image (const AnimExport *export, const char *name)
{
  g_autoptr (GError) error = NULL;
  gsize size;
  const guint8 *png = g_bytes_get_data (exported_get_bytes (export, name), &size);
  AnimImage *image = anim_png_decode (png, size, &error);

  g_assert_no_error (error);
  return image;
}

static void
add_drawing (GString *text, const AnimImage *image, AnimFlip flip)
{
  for (int y = 0; y < image->height; y++)
    {
      g_string_append (text, y > 0 ? "/" : "");
      for (int x = 0; x < image->width; x++)
        {
          const guint8 *pixel =
              anim_image_pixel (image, flip & ANIM_FLIP_HORIZONTAL ? image->width - 1 - x : x,
                                flip & ANIM_FLIP_VERTICAL ? image->height - 1 - y : y);
          const char *letter = DRAWING_LETTERS;

          while (*letter != '\0' && memcmp (pixel, drawing_get_color (*letter), 4) != 0)
            letter++;
          if (*letter != '\0')
            g_string_append_c (text, *letter);
          else
            g_string_append_printf (text, "#%02x%02x%02x%02x", pixel[0], pixel[1], pixel[2],
                                    pixel[3]);
        }
    }
}

void
exported_assert_image (const AnimExport *export, const char *name, const char *drawing)
{
  g_autoptr (AnimImage) image = exported_get_image (export, name);
  g_autoptr (GString) text = g_string_new (NULL);

  add_drawing (text, image, ANIM_FLIP_NONE);
  g_assert_cmpstr (text->str, ==, drawing);
}

AnimSnapshot *
exported_reopen (const AnimExport *export, const char *name)
{
  g_autoptr (MemoryFiles) files = memory_files_new ();
  g_autofree char *path = g_build_filename ("/out", name, NULL);
  g_autoptr (AnimSnapshot) empty = anim_snapshot_new ();
  g_autoptr (AnimDraft) draft = anim_draft_new (empty);
  g_autoptr (AnimImport) import = NULL;
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < export->files->len; i++)
    {
      const AnimBlob *file = export->files->pdata[i];
      g_autofree char *own = g_build_filename ("/out", file->name, NULL);

      memory_files_add (files, own, g_bytes_get_data (file->bytes, NULL),
                        (gssize) g_bytes_get_size (file->bytes));
    }

  import = memory_files_import (files, path, &error);
  g_assert_no_error (error);
  assert_notes (import, "");
  anim_import_apply (import, draft, NULL);
  return anim_draft_finish (draft);
}

static void
add_marks (GString *text, const AnimCompiled *compiled, int cel)
{
  int count;
  const AnimEvent *events = anim_compiled_get_events (compiled, cel, &count);
  AnimTrackInfo track;

  for (int i = 0; anim_marks_get_nth (compiled->original, i, &track); i++)
    {
      AnimMark mark = anim_compiled_show_track (compiled, &track, cel);

      if (mark.on)
        g_string_append_printf (text, " %s@%g,%g", track.kind == ANIM_MARK_PIVOT ? "" : track.name,
                                mark.x, mark.y);
      if (mark.on && track.kind == ANIM_MARK_BOX)
        g_string_append_printf (text, ",%gx%g", mark.width, mark.height);
    }
  for (int i = 0; i < count; i++)
    g_string_append_printf (text, " !%s", events[i].name);
}

char *
exported_trace (const AnimSnapshot *snapshot, const char *animation, int limit, gboolean marks)
{
  g_autoptr (AnimPlaythrough) playthrough =
      anim_playthrough_new (snapshot, marked_find (snapshot, animation));
  const AnimCompiled *compiled = playthrough->first;
  GString *text = g_string_new (NULL);
  AnimTime time = 0;

  for (int i = 0; i < limit && time < playthrough->end; i++)
    {
      AnimSample sample = anim_playthrough_seek (playthrough, time, 0).sample;
      g_autoptr (AnimImage) image =
          anim_frame_flatten (anim_art_get_frame (compiled->art, sample.frame), NULL);

      add_word (text, "");
      add_drawing (text, image, compiled->flip);
      g_string_append_printf (text, ":%g", (double) sample.duration * 1000 / ANIM_SECOND);
      if (marks)
        add_marks (text, compiled, sample.cel);
      time += sample.duration;
    }
  if (time >= playthrough->end)
    add_word (text, "end");
  return g_string_free (text, FALSE);
}

void
exported_assert_json (const AnimExport *export,
                      const char *name,
                      const char *path,
                      const char *found)
{
  g_autofree char *text = exported_get_text (export, name);
  g_autoptr (JsonNode) root = json_from_string (text, NULL);
  g_autoptr (JsonNode) matches = json_path_query (path, root, NULL);
  g_autofree char *compact = json_to_string (matches, FALSE);

  g_assert_cmpstr (g_strdelimit (compact, "\"", '\''), ==, found);
}

void
exported_assert_same_in_german (const char *format, const char *drawings, const char *lines)
{
  g_autoptr (AnimExport) plain = exported_new (format, "", drawings, lines);
  g_autoptr (AnimExport) german = NULL;

  if (setlocale (LC_NUMERIC, "de_DE.UTF-8") == NULL)
    {
      g_test_skip ("The de_DE.UTF-8 locale is not installed");
      return;
    }
  german = exported_new (format, "", drawings, lines);
  g_assert_nonnull (setlocale (LC_NUMERIC, "C"));

  for (guint i = 0; i < plain->files->len; i++)
    g_assert_true (g_bytes_equal (((AnimBlob *) plain->files->pdata[i])->bytes,
                                  ((AnimBlob *) german->files->pdata[i])->bytes));
}
