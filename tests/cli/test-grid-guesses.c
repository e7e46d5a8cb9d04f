/* --grid auto on real sheets, each copied under a name that tells nothing. */

#include <string.h>

#include "support/run-cli.h"
#include "support/vectors.h"

#define FEWEST_RIGHT 92

static void
test_corpus (void)
{
  const char *corpus = g_getenv ("ANIMEDITOR_CORPUS");
  g_autoptr (GPtrArray) rows = read_vectors ("sheet-grids.tsv");
  g_autoptr (Scratch) scratch = scratch_new ();
  int right = 0;

  if (corpus == NULL)
    {
      g_test_skip ("ANIMEDITOR_CORPUS is not set");
      return;
    }

  for (guint i = 0; i < rows->len; i++)
    {
      char **row = rows->pdata[i];
      g_autofree char *path = g_build_filename (corpus, row[0], NULL), *bytes = NULL;
      g_autofree char *expected = g_strdup_printf (" frames of %s\n", row[1]);
      gsize size;

      g_assert_true (g_file_get_contents (path, &bytes, &size, NULL));
      scratch_write (scratch, "sheet.png", bytes, (gssize) size);
      if (strstr (run_cli (scratch, 0, "info sheet.png --grid auto").out, expected) != NULL)
        right++;
      else
        g_test_message ("Wrong: %s", row[0]);
    }
  g_test_message ("%d of %u are right", right, rows->len);
  g_assert_cmpint (right, >=, FEWEST_RIGHT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/grid-guesses/corpus", test_corpus);
  return g_test_run ();
}
