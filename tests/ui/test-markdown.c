#include <pango/pango.h>

#include "ui/help/anim-markdown.h"

/* Each block as its kind's number and its cells, with bars between. */
static void
assert_blocks (const char *text, const char *expected)
{
  g_autoptr (GArray) blocks = anim_markdown_parse (text);
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = 0; i < blocks->len; i++)
    {
      const AnimBlock *block = &g_array_index (blocks, AnimBlock, i);

      g_string_append_printf (found, "{%d", block->kind);
      for (guint cell = 0; cell < block->cells->len; cell++)
        g_string_append_printf (found, "|%s", (char *) block->cells->pdata[cell]);
      g_string_append_c (found, '}');
    }
  g_assert_cmpstr (found->str, ==, expected);
}

static void
test_blocks (void)
{
  assert_blocks ("# A\n\n## B\none\ntwo\n\nthree", "{0|A}{1|B}{2|one two}{2|three}");
  assert_blocks ("- a\n  b\n2. c", "{3|•|a b}{3|2.|c}");
  assert_blocks ("1. a\n\n   b\n   - c\n1. d\n\n<!-- e -->", "{3|1.|a}{2|b}{3|•|c}{3|2.|d}");
  assert_blocks ("![A fox's <tail>](a.png)", "{5|A fox's <tail>|a.png}");
  assert_blocks ("```c\na < *b*\n# c\n```\nd", "{4|a &lt; *b*\n# c}{2|d}");
  assert_blocks ("![A fox](images/a.png)", "{5|A fox|images/a.png}");
  assert_blocks ("| a | b |\n|---|---|\n| | `x\\|y` |", "{6|a|b||<tt>x|y</tt>}");
  assert_blocks ("`*<a>*` **b `c`** *d* 2 * 3 [`e`](f.md#g)",
                 "{2|<tt>*&lt;a&gt;*</tt> <b>b <tt>c</tt></b> <i>d</i> 2 * 3 <a "
                 "href=\"f.md#g\"><tt>e</tt></a>}");
}

static void visit (const char *path, GHashTable *reached);

static void
follow (const char *from, const char *address, GHashTable *reached)
{
  g_autofree char *folder = g_path_get_dirname (from);
  g_autofree char *name = g_strndup (address, strcspn (address, "#"));
  g_autofree char *path = g_canonicalize_filename (name, folder);

  if (*name == '\0' || strstr (name, "://") != NULL)
    return;
  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    g_test_fail_printf ("%s links to %s, which is missing", from, address);
  else if (g_hash_table_add (reached, g_strdup (path)) && g_str_has_suffix (path, ".md"))
    visit (path, reached);
}

static void
check_cell (const char *path, const char *markup, GHashTable *reached)
{
  g_auto (GStrv) parts = g_regex_split_simple ("<a href=\"([^\"]*)\">", markup, 0, 0);
  g_autoptr (GString) plain = g_string_new (NULL);

  for (int i = 0; parts[i] != NULL; i++)
    if (i % 2 == 1)
      follow (path, parts[i], reached);
    else
      g_string_append (plain, parts[i]);

  g_string_replace (plain, "</a>", "", 0);
  g_assert_true (pango_parse_markup (plain->str, -1, 0, NULL, NULL, NULL, NULL));
}

static void
visit (const char *path, GHashTable *reached)
{
  g_autofree char *text = NULL;
  g_autoptr (GArray) blocks = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  blocks = anim_markdown_parse (text);
  for (guint i = 0; i < blocks->len; i++)
    {
      const AnimBlock *block = &g_array_index (blocks, AnimBlock, i);

      if (block->kind == ANIM_BLOCK_IMAGE)
        follow (path, block->cells->pdata[1], reached);
      else
        for (guint cell = 0; cell < block->cells->len; cell++)
          check_cell (path, block->cells->pdata[cell], reached);
    }
}

static void
assert_all_reached (const char *folder, GHashTable *reached)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  while ((name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (g_file_test (path, G_FILE_TEST_IS_DIR))
        assert_all_reached (path, reached);
      else if (!g_hash_table_contains (reached, path))
        g_test_fail_printf ("Nothing links to %s", path);
    }
}

static void
test_manual (void)
{
  g_autofree char *docs =
      g_canonicalize_filename (g_test_get_filename (G_TEST_DIST, "..", "docs", NULL), NULL);
  g_autofree char *readme = g_canonicalize_filename ("../README.md", docs);
  g_autoptr (GHashTable) reached = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  visit (readme, reached);
  assert_all_reached (docs, reached);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/markdown/blocks", test_blocks);
  g_test_add_func ("/markdown/manual", test_manual);
  return g_test_run ();
}
