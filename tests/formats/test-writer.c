#include <glib/gstdio.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

#include "formats/anim-open.h"
#include "formats/anim-save.h"
#include "support/scratch.h"

#define NOBODY 65534

/* Writes a file for each pair of a name and a text in @files. */
static gboolean
write_files (Scratch *scratch, const char *const *files, const AnimJob *job, GError **error)
{
  g_autoptr (GPtrArray) blobs = anim_blobs_new ();

  for (; *files != NULL; files += 2)
    anim_blobs_add (blobs, g_strdup (files[0]), g_bytes_new (files[1], strlen (files[1])));
  return anim_write_files (scratch_path (scratch, "out"), blobs, job, error);
}

#define FILES(...) ((const char *[]){ __VA_ARGS__, NULL })

static gboolean
write_file (Scratch *scratch, const char *name, const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return anim_write_file (scratch_path (scratch, name), bytes, NULL, error);
}

static GStatBuf
get_status (Scratch *scratch, const char *name)
{
  GStatBuf status;

  g_assert_no_errno (g_lstat (scratch_path (scratch, name), &status));
  return status;
}

static void
test_replaces (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  ino_t same, changed;

  g_chmod (scratch_write (scratch, "out/changed", "old", -1), 0640);
  scratch_write (scratch, "out/same", "same", -1);
  same = get_status (scratch, "out/same").st_ino;
  changed = get_status (scratch, "out/changed").st_ino;

  umask (022);
  g_assert_true (
      write_files (scratch, FILES ("same", "same", "changed", "new", "a/b/c", ""), NULL, NULL));
  g_assert_cmpstr (scratch_list (scratch, "out"), ==, "a changed same");
  g_assert_cmpstr (scratch_read (scratch, "out/changed"), ==, "new");
  g_assert_cmpuint (get_status (scratch, "out/same").st_ino, ==, same);
  g_assert_cmpuint (get_status (scratch, "out/changed").st_ino, !=, changed);
  g_assert_cmphex (get_status (scratch, "out/changed").st_mode & 0777, ==, 0640);
  g_assert_cmphex (get_status (scratch, "out/a/b/c").st_mode & 0777, ==, 0644);
}

static void
test_links (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (GError) error = NULL;

  scratch_write (scratch, "real/file", "old", -1);
  g_assert_no_errno (symlink ("real/file", scratch_path (scratch, "link")));
  g_assert_no_errno (symlink ("real/later", scratch_path (scratch, "dangling")));
  g_assert_no_errno (symlink ("real", scratch_path (scratch, "out")));
  g_assert_no_errno (symlink ("loop", scratch_path (scratch, "loop")));

  g_assert_true (write_file (scratch, "link", "new", NULL));
  g_assert_true (write_file (scratch, "dangling", "made", NULL));
  g_assert_true (write_files (scratch, FILES ("more", ""), NULL, NULL));
  g_assert_true (S_ISLNK (get_status (scratch, "link").st_mode));
  g_assert_cmpstr (scratch_read (scratch, "real/file"), ==, "new");
  g_assert_cmpstr (scratch_list (scratch, "real"), ==, "file later more");

  g_assert_false (write_file (scratch, "loop", "", &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_TOO_MANY_LINKS);
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "../escaped", "leads out" }, { "new/../../escaped", "leads out" },
    { "up/escaped", "leads out" }, { "FIRST", "Two files" },
    { "folder", "directory" },     { "art.png/below", "directory" },
  };
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_write (scratch, "out/first", "old", -1);
  scratch_write (scratch, "out/art.png", "art", -1);
  scratch_write (scratch, "out/folder/file", "", -1);
  g_assert_no_errno (symlink ("..", scratch_path (scratch, "out/up")));

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (write_files (scratch, FILES ("first", "new", "made/x", "", cases[i][0], "x"),
                                   NULL, &error));
      g_assert_nonnull (strstr (error->message, cases[i][0]));
      g_assert_nonnull (strstr (error->message, cases[i][1]));
      g_assert_cmpstr (scratch_list (scratch, "."), ==, "out");
      g_assert_cmpstr (scratch_list (scratch, "out"), ==, "art.png first folder up");
      g_assert_cmpstr (scratch_read (scratch, "out/first"), ==, "old");
      g_assert_cmpstr (scratch_read (scratch, "out/art.png"), ==, "art");
    }
}

static void
test_save_spares_the_art (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  const char *art = scratch_write_sheet (scratch, "art.png", 2);
  g_autoptr (AnimOpened) opened = anim_open (art, NULL, NULL, NULL, NULL);
  ino_t before = get_status (scratch, "art.png").st_ino;

  g_assert_no_errno (symlink ("art.png", scratch_path (scratch, "alias.animproj")));
  for (const char *const *name = FILES ("art.png", "alias.animproj"); *name != NULL; name++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (anim_save (opened->snapshot, scratch_path (scratch, *name), NULL, &error));
      g_assert_true (g_str_has_prefix (error->message, scratch_path (scratch, *name)));
      g_assert_nonnull (strstr (error->message, "source files"));
      g_assert_cmpuint (get_status (scratch, "art.png").st_ino, ==, before);
    }
}

static void
cancel_at_end (double fraction, gpointer cancellable)
{
  if (fraction == 1)
    g_cancellable_cancel (cancellable);
}

static void
test_cancel (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  AnimJob job = { cancellable, cancel_at_end, cancellable };
  g_autoptr (GError) error = NULL;

  scratch_write (scratch, "out/a", "old", -1);
  g_assert_false (write_files (scratch, FILES ("a", "new", "b/c", "new"), &job, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpstr (scratch_list (scratch, "out"), ==, "a");
  g_assert_cmpstr (scratch_read (scratch, "out/a"), ==, "old");
}

/* The kernel stops the write part of the way through, just as a full disk does. */
static void
test_no_room (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (GError) error = NULL;
  struct rlimit limit;
  gboolean done;

  scratch_write (scratch, "out/a", "old", -1);
  scratch_write (scratch, "out/b", "old", -1);
  signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &limit));
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 8, limit.rlim_max }));
  done = write_files (scratch, FILES ("a", "fits", "b", "does not fit"), NULL, &error);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));

  g_assert_false (done);
  g_assert_true (g_str_has_suffix (error->message, "/out/b: Can’t be written: File too large"));
  g_assert_cmpstr (scratch_list (scratch, "out"), ==, "a b");
  g_assert_cmpstr (scratch_read (scratch, "out/a"), ==, "old");
  g_assert_cmpstr (scratch_read (scratch, "out/b"), ==, "old");
}

static void
assert_read_only_is_refused (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  g_chmod (scratch_write (scratch, "file", "old", -1), 0444);
  scratch_write (scratch, "folder/file", "old", -1);
  g_chmod (scratch_path (scratch, "folder"), 0555);

  for (const char *const *name = FILES ("file", "folder/file"); *name != NULL; name++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_true (write_file (scratch, *name, "old", NULL));
      g_assert_false (write_file (scratch, *name, "new", &error));
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED);
      g_assert_true (g_str_has_prefix (error->message, scratch_path (scratch, *name)));
      g_assert_cmpstr (scratch_read (scratch, *name), ==, "old");
    }
  g_assert_cmpstr (scratch_list (scratch, "."), ==, "file folder");
}

static void
test_read_only (void)
{
  uid_t user = geteuid ();

  if (user == 0 && seteuid (NOBODY) != 0)
    {
      g_test_skip ("Root may write anywhere, and there is no other user here");
      return;
    }
  assert_read_only_is_refused ();
  g_assert_no_errno (seteuid (user));

  /* Changing user cleared this, and the leak checker needs it. */
  prctl (PR_SET_DUMPABLE, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/writer/replaces", test_replaces);
  g_test_add_func ("/writer/links", test_links);
  g_test_add_func ("/writer/refusals", test_refusals);
  g_test_add_func ("/writer/save-spares-the-art", test_save_spares_the_art);
  g_test_add_func ("/writer/cancel", test_cancel);
  g_test_add_func ("/writer/no-room", test_no_room);
  g_test_add_func ("/writer/read-only", test_read_only);
  return g_test_run ();
}
