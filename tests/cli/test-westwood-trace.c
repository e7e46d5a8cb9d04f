#include <json-glib/json-glib.h>

#include "support/project-text.h"
#include "support/run-cli.h"

static void
append_section (GString *project, Scratch *scratch, const char *name, JsonObject *keys)
{
  g_autoptr (GList) names = json_object_get_members (keys);
  g_autofree char *file = g_strconcat (name, ".png", NULL);
  g_autoptr (AnimImage) sheet = anim_image_new (json_object_get_int_member (keys, "N"), 1, NULL);

  scratch_write_png (scratch, file, sheet);
  g_string_append_printf (project, "[Sprite %s]\nFile=%s\nGrid=1x1\n[Animation %s]\nSprite=%s\n",
                          name, file, name, name);
  for (GList *key = names; key != NULL; key = key->next)
    if (g_str_equal (key->data, "Next"))
      g_string_append_printf (project, "Next=%s\n", json_object_get_string_member (keys, "Next"));
    else if (!g_str_equal (key->data, "N"))
      g_string_append_printf (project, "%s=%d\n", (char *) key->data,
                              (int) json_object_get_int_member (keys, key->data));
}

static char *
list_expected (JsonObject *vector)
{
  JsonArray *frames = json_object_get_array_member (vector, "frames");
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < json_array_get_length (frames); i++)
    g_string_append_printf (
        text, "%s\t%d\n",
        json_array_get_string_element (json_array_get_array_element (frames, i), 0),
        (int) json_array_get_int_element (json_array_get_array_element (frames, i), 1));
  g_string_append (text,
                   json_object_get_boolean_member (vector, "ends") ? "# end\n" : "# continues\n");
  return g_string_free (text, FALSE);
}

static void
check_vector (JsonObject *vector, const char *rules)
{
  JsonObject *sections = json_object_get_object_member (vector, "sections");
  g_autoptr (GList) names = json_object_get_members (sections);
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (GString) project = g_string_new (PROJECT_TEXT_START);
  g_autoptr (GRegex) columns =
      g_regex_new ("^# start.*\n|^(?:[^\t\n]*\t){2}([^\t]*\t[^\t]*).*", G_REGEX_MULTILINE, 0, NULL);
  g_autofree char *command =
      g_strdup_printf ("trace p.animproj %s --limit %u", (char *) names->data,
                       json_array_get_length (json_object_get_array_member (vector, "frames")));
  g_autofree char *expected = list_expected (vector), *shown = NULL;

  g_string_append_printf (project, "Rules=%s\n", rules);
  for (GList *name = names; name != NULL; name = name->next)
    append_section (project, scratch, name->data,
                    json_object_get_object_member (sections, name->data));
  scratch_write (scratch, "p.animproj", project->str, -1);

  g_test_message ("Vector %d, %s", (int) json_object_get_int_member (vector, "id"), rules);
  shown = g_regex_replace (columns, run_cli (scratch, 0, command).out, -1, 0, "\\1", 0, NULL);
  g_assert_cmpstr (shown, ==, expected);
}

static void
test_vectors (void)
{
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "vectors", "westwood-sequences.jsonl", NULL), &text, NULL,
      NULL));
  lines = g_strsplit (g_strstrip (text), "\n", -1);
  g_assert_cmpuint (g_strv_length (lines), ==, 61);

  for (char **line = lines + 1; *line != NULL; line++)
    {
      g_autoptr (JsonNode) node = json_from_string (*line, NULL);
      const char *game = json_object_get_string_member (json_node_get_object (node), "game");

      if (!g_str_equal (game, "YR"))
        check_vector (json_node_get_object (node), "tiberian-sun");
      if (!g_str_equal (game, "TS"))
        check_vector (json_node_get_object (node), "yuris-revenge");
    }
}

static void
test_hidden_and_gone (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_write (scratch, "p.animproj",
                 PROJECT_TEXT_START
                 "Rules=yuris-revenge\n[Animation A]\nStart=1\nEnd=2\nLoopStart=2\n"
                 "LoopEnd=2\nLoopCount=2\nRate=300\nRandomLoopDelay=2,2\n",
                 -1);
  g_assert_nonnull (strstr (run_cli (scratch, 0, "trace p.animproj A").out,
                            "\n# hidden\t200\t133.333\n333.333\t66.667\tA\t2\t"));
  g_assert_cmpstr (run_cli (scratch, 0, "trace p.animproj A --at 250").out, ==, "");
  g_assert_cmpstr (run_cli (scratch, 0, "trace p.animproj A --at 400").out, ==, "");
  g_assert_true (
      g_str_has_prefix (run_cli (scratch, 0, "trace p.animproj A --at 0").out, "0\t200\tA\t1\t"));
  g_assert_true (g_str_has_prefix (run_cli (scratch, 0, "trace p.animproj A --at 0 --entered").out,
                                   "0\t200\tA\t2\t"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/westwood-trace/vectors", test_vectors);
  g_test_add_func ("/westwood-trace/hidden-and-gone", test_hidden_and_gone);
  return g_test_run ();
}
