#include "support/project-text.h"

AnimSnapshot *
project_text_try (const char *text, gssize size, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, size < 0 ? strlen (text) : (gsize) size);

  return anim_project_file_parse (bytes, PROJECT_TEXT_PATH, NULL, error);
}

AnimSnapshot *
project_text_parse (const char *text)
{
  g_autoptr (GError) error = NULL;
  AnimSnapshot *snapshot = project_text_try (text, -1, &error);

  g_assert_no_error (error);
  return snapshot;
}

static char *
format (const AnimSnapshot *snapshot)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = anim_project_file_format (snapshot, PROJECT_TEXT_PATH, &error);

  g_assert_no_error (error);
  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

char *
project_text_format (const AnimSnapshot *snapshot)
{
  char *text = format (snapshot);
  g_autoptr (AnimSnapshot) reread = project_text_parse (text);
  g_autofree char *again = format (reread);
  g_autoptr (GKeyFile) key_file = g_key_file_new ();
  g_autoptr (GError) error = NULL;

  g_key_file_load_from_data (key_file, text, -1, G_KEY_FILE_NONE, &error);
  g_assert_no_error (error);
  g_assert_cmpstr (again, ==, text);
  return text;
}
