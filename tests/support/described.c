#include "support/described.h"

#include <string.h>

void
described_add_picture (MemoryFiles *files, const char *path, const char *drawing)
{
  g_autoptr (AnimImage) image = drawing_to_image (drawing);

  memory_files_add_png (files, path, image);
}

void
described_add_text (MemoryFiles *files, const char *path, const char *text)
{
  g_autofree char *quoted = g_strdelimit (g_strdup (text), "'", '"');

  memory_files_add (files, path, quoted, -1);
}

AnimImport *
described_import (MemoryFiles *files, const char *path, const char *text)
{
  g_autoptr (GError) error = NULL;
  AnimImport *import;

  described_add_text (files, path, text);
  import = memory_files_import (files, path, &error);
  g_assert_no_error (error);
  return import;
}

void
described_assert_refused (MemoryFiles *files, const char *path, const char *text, const char *words)
{
  g_autoptr (GError) error = NULL;

  described_add_text (files, path, text);
  g_assert_null (memory_files_import (files, path, &error));
  g_assert_true (g_str_has_prefix (error->message, path));
  g_assert_cmpstr (strstr (error->message, words) != NULL ? words : error->message, ==, words);
}

void
described_assert_refused_when_cut (MemoryFiles *files, const char *path, const char *text)
{
  for (gsize length = 0; length < strlen (text); length++)
    {
      g_autofree char *start = g_strndup (text, length);

      described_assert_refused (files, path, start, "");
    }
}

void
assert_animation_names (const AnimImport *import, const char *names)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < import->animations->len; i++)
    g_string_append_printf (text, "%s;", ((AnimRecord *) import->animations->pdata[i])->name);
  g_assert_cmpstr (text->str, ==, names);
}

void
assert_animations (const AnimImport *import, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < import->animations->len; i++)
    {
      const AnimRecord *animation = import->animations->pdata[i];
      g_autofree char *frames = anim_record_get (animation, "Frames");

      g_string_append_printf (text, "%s%s:%s", i > 0 ? " " : "", animation->name, frames);
    }
  g_assert_cmpstr (text->str, ==, expected);
}

MemoryFiles *
described_files_new (const char *drawing)
{
  MemoryFiles *files = memory_files_new ();

  described_add_picture (files, "/art/a.png", drawing);
  return files;
}
