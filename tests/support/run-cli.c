#include "support/run-cli.h"

#include <sys/wait.h>

/* Benchmarks call this outside any test case, where g_test_get_filename() can't be used. */
const char *
run_cli_get_path (void)
{
  g_autofree char *path = g_test_build_filename (G_TEST_BUILT, "../src/cli/animeditor-cli", NULL);

  return g_intern_string (path);
}

CliOutput
run_cli (Scratch *scratch, int status, const char *arguments)
{
  g_autofree char *program = g_canonicalize_filename (run_cli_get_path (), NULL);
  g_autofree char *quoted = g_shell_quote (program);
  g_autofree char *line = g_strjoin (" ", quoted, arguments, NULL);
  g_auto (GStrv) argv = NULL;
  g_autoptr (GError) error = NULL;
  char *out = NULL, *err = NULL;
  int wait_status = 0;

  if (g_shell_parse_argv (line, NULL, &argv, &error))
    g_spawn_sync (scratch->folder, argv, NULL, G_SPAWN_DEFAULT, NULL, NULL, &out, &err,
                  &wait_status, &error);
  g_assert_no_error (error);
  g_ptr_array_add (scratch->strings, out);
  g_ptr_array_add (scratch->strings, err);

  /* A sanitizer's report comes with a status of 1, which a test may be expecting anyway. */
  if (!WIFEXITED (wait_status) || WEXITSTATUS (wait_status) != status ||
      g_regex_match_simple ("Sanitizer|runtime error", err, 0, 0))
    g_error ("“%s” should exit with %d, but its wait status is %#x:\n%s", arguments, status,
             wait_status, err);
  return (CliOutput){ out, err };
}
