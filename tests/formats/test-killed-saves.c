#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "formats/anim-save.h"
#include "support/project-text.h"
#include "support/scratch.h"

#define N_KILLS 200

/* Mostly comment, so that a save spends its time on the disk. */
static AnimSnapshot *
make_version (char letter, gsize size)
{
  g_autofree char *filler = g_strnfill (size, letter);
  g_autofree char *text = g_strdup_printf ("# %s\n" PROJECT_TEXT_START, filler);

  return project_text_parse (text);
}

static GBytes *
format (const AnimSnapshot *snapshot, const char *path)
{
  g_autoptr (GPtrArray) files = anim_save_format (snapshot, path, NULL);

  return g_bytes_ref (((AnimBlob *) files->pdata[0])->bytes);
}

static void
kill_while_saving (AnimSnapshot *const *versions, const char *path)
{
  int ready[2], status;
  char byte = 0;
  pid_t child;

  g_assert_cmpint (pipe (ready), ==, 0);
  child = fork ();
  g_assert_cmpint (child, >=, 0);
  for (guint i = 0; child == 0; i++)
    if (!anim_save (versions[i % 2], path, NULL, NULL) ||
        (i == 0 && write (ready[1], &byte, 1) != 1))
      _exit (1);

  close (ready[1]);
  g_assert_cmpint (read (ready[0], &byte, 1), ==, 1);
  close (ready[0]);
  g_usleep (g_test_rand_int_range (0, 20000));
  kill (child, SIGKILL);
  g_assert_cmpint (waitpid (child, &status, 0), ==, child);
  g_assert_true (WIFSIGNALED (status) && WTERMSIG (status) == SIGKILL);
}

static void
test_kills (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  const char *path = scratch_path (scratch, "p.animproj");
  g_autoptr (AnimSnapshot) first = make_version ('a', 300000), second = make_version ('b', 200000);
  g_autoptr (GBytes) first_bytes = format (first, path), second_bytes = format (second, path);
  int n_first = 0, n_interrupted = 0;

  g_assert_cmpuint (g_bytes_get_size (second_bytes), >, 200000);
  for (int i = 0; i < N_KILLS; i++)
    {
      g_autoptr (GFile) file = g_file_new_for_path (path);
      g_autoptr (GBytes) found = NULL;
      g_auto (GStrv) names = NULL;

      kill_while_saving ((AnimSnapshot *[]){ first, second }, path);
      found = g_file_load_bytes (file, NULL, NULL, NULL);
      g_assert_true (g_bytes_equal (found, first_bytes) || g_bytes_equal (found, second_bytes));
      n_first += g_bytes_equal (found, first_bytes);

      /* The project, and at most this one kill's temporary file. */
      names = g_strsplit (scratch_list (scratch, "."), " ", -1);
      g_assert_cmpuint (g_strv_length (names), <=, 2);
      n_interrupted += g_strv_length (names) == 2;
    }
  g_test_message ("%d kills left the first version, and %d came in the middle of a write", n_first,
                  n_interrupted);

  g_assert_true (anim_save (first, path, NULL, NULL) && anim_save (second, path, NULL, NULL));
  g_assert_cmpstr (scratch_list (scratch, "."), ==, "p.animproj");
}

static void
write_another (double fraction, gpointer scratch)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static ("b", 1);

  g_assert_true (anim_write_file (scratch_path (scratch, "b"), bytes, NULL, NULL));
}

/* Progress is reported while the temporary file is there. */
static void
test_live_writer_is_spared (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (GBytes) bytes = g_bytes_new_static ("a", 1);
  const AnimJob job = { .progress = write_another, .progress_data = scratch };

  g_assert_true (anim_write_file (scratch_path (scratch, "a"), bytes, &job, NULL));
  g_assert_cmpstr (scratch_list (scratch, "."), ==, "a b");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/killed-saves/kills", test_kills);
  g_test_add_func ("/killed-saves/live-writer-is-spared", test_live_writer_is_spared);
  return g_test_run ();
}
