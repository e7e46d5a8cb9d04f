/* What undo keeps of art that has been reloaded. */

#include <glib/gstdio.h>

#include "document/anim-animation.h"
#include "formats/anim-open.h"
#include "model/art/anim-art-budget.h"
#include "model/art/anim-art-jobs.h"
#include "model/art/anim-art-watcher.h"
#include "support/lettered.h"
#include "support/marked.h"
#include "support/scratch.h"
#include "support/sessions.h"

#define SPRITE_ID 2
#define N_SAVES 7

/* Each sheet takes half of what undo may keep. Its frames are in a column at the left. */
#define SHEET_SIDE 4096
#define SHEET_BYTES ((guint64) SHEET_SIDE * SHEET_SIDE * 4)

typedef struct
{
  Scratch *scratch;
  AnimSession *session;
  AnimProject *project;
  AnimArtWatcher *watcher;
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->scratch = scratch_new ();
  fixture->session = anim_session_new ();
  fixture->project = anim_session_get_project (fixture->session);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_clear_object (&fixture->watcher);
  sessions_wait (fixture->session);
  g_assert_finalize_object (fixture->session);
  scratch_free (fixture->scratch);
}

static void
open_file (Fixture *fixture, const char *name)
{
  g_autoptr (AnimOpened) opened =
      anim_open (scratch_path (fixture->scratch, name), NULL, NULL, NULL, NULL);

  anim_project_reset (fixture->project, opened->snapshot, NULL);
}

static const AnimSprite *
get_sprite (Fixture *fixture)
{
  return anim_snapshot_get (anim_session_get_snapshot (fixture->session), &anim_sprite_kind,
                            SPRITE_ID);
}

static void
reloaded (gpointer session, AnimId id, GPtrArray *files, const GError *error)
{
  g_assert_no_error (error);
}

static void
reload (Fixture *fixture)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  anim_art_reload (fixture->session, SPRITE_ID, cancellable, reloaded, fixture->session);
  sessions_wait (fixture->session);
}

static void
write_frame (Fixture *fixture, const char *name, const char *letter)
{
  g_autoptr (AnimImage) image = lettered_sheet_new (letter);

  scratch_write_png (fixture->scratch, name, image);
}

static void
test_frames_are_shared (Fixture *fixture, gconstpointer data)
{
  g_autoptr (AnimArt) first = NULL;
  const AnimArt *now;

  write_frame (fixture, "run/1.png", "a");
  write_frame (fixture, "run/3.png", "b");
  write_frame (fixture, "run/4.png", "c");
  open_file (fixture, "run");
  first = anim_art_ref (get_sprite (fixture)->art);

  write_frame (fixture, "run/2.png", "X");
  reload (fixture);
  write_frame (fixture, "run/4.png", "C");
  reload (fixture);
  now = get_sprite (fixture)->art;
  g_assert_true (anim_art_get_frame (now, 0) == anim_art_get_frame (first, 0));
  g_assert_true (anim_art_get_frame (now, 2) == anim_art_get_frame (first, 1));
  g_assert_true (anim_art_get_frame (now, 3)->image != anim_art_get_frame (first, 2)->image);
}

/* Version @number has that many new drawings before “a”, “b” and “c”. */
static void
write_version (Fixture *fixture, int number)
{
  g_autoptr (AnimImage) sheet = anim_image_new (SHEET_SIDE, SHEET_SIDE, NULL);
  g_autofree char *letters = g_strdup_printf ("%.*sabc", number, "defghijk");

  for (int i = 0; letters[i] != '\0'; i++)
    {
      g_autoptr (AnimImage) drawing = lettered_sheet_new ((char[]){ letters[i], '\0' });

      anim_image_copy (sheet, 0, i * 256, drawing, (AnimRect){ 0, 0, 8, 8 });
    }
  scratch_write_png (fixture->scratch, "hero.png", sheet);
}

/* Step 2n is the reload of version n, and the step after it sets the event to “edit-n”. */
static void
make_history (Fixture *fixture)
{
  write_version (fixture, 0);
  scratch_write (fixture->scratch, "p.animproj",
                 "[Project]\nVersion=1\n[Sprite hero]\nFile=hero.png\nGrid=4096x256\n"
                 "[Animation run]\nSprite=hero\nFrames=1;2;\n",
                 -1);
  open_file (fixture, "p.animproj");
  for (int number = 0; number < N_SAVES; number++)
    {
      g_autofree char *events = g_strdup_printf ("1:edit-%d;", number);

      sessions_set (fixture->session, "run", "Events", events);
      write_version (fixture, number + 1);
      reload (fixture);
    }
  g_assert_cmpuint (anim_project_count_steps (fixture->project), ==, 2 * N_SAVES);
}

static void
assert_step (Fixture *fixture, int version)
{
  const AnimAnimation *run = marked_find (anim_session_get_snapshot (fixture->session), "run");
  int step = (int) anim_project_count_steps (fixture->project);
  g_autofree char *events = g_strdup_printf ("1:edit-%d;", (step - 1) / 2);
  g_autofree char *frames = g_strdup_printf ("%d;%d;", version + 1, version + 2);

  marked_assert_key (run, "Frames", frames);
  if (step > 0)
    marked_assert_key (run, "Events", events);
}

static void
assert_memory_is_bounded (Fixture *fixture)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  guint64 bytes = 0;

  for (int step = 2 * N_SAVES; step >= 0; step--, anim_project_undo (fixture->project))
    {
      bytes += anim_art_count_memory (get_sprite (fixture)->source, seen);
      assert_step (fixture, step / 2);
    }

  /* The current art and the saved art come on top of the bound. */
  g_assert_cmpuint (bytes, ==, ANIM_OLD_ART_BYTES + 2 * SHEET_BYTES);
  g_assert_nonnull (get_sprite (fixture)->art);
  g_assert_false (anim_project_is_dirty (fixture->project));
}

static void
go_to_step (Fixture *fixture, guint step)
{
  while (anim_project_count_steps (fixture->project) > step)
    anim_project_undo (fixture->project);
  while (anim_project_count_steps (fixture->project) < step)
    anim_project_redo (fixture->project);
}

static void
visit (Fixture *fixture, guint step, int version)
{
  go_to_step (fixture, step);
  sessions_wait (fixture->session);
  g_assert_cmpuint (anim_project_count_steps (fixture->project), ==, step);
  g_assert_nonnull (get_sprite (fixture)->art);
  assert_step (fixture, version);
}

static void
test_undo_past_the_bound (Fixture *fixture, gconstpointer data)
{
  make_history (fixture);
  assert_memory_is_bounded (fixture);
  go_to_step (fixture, 2 * N_SAVES);
  fixture->watcher = anim_art_watcher_new (fixture->session);

  /* Passing through steps whose art is gone must leave the ones that are reached alone. */
  visit (fixture, 0, 0);
  visit (fixture, 2 * N_SAVES - 1, N_SAVES - 1);

  visit (fixture, 5, N_SAVES);
  visit (fixture, 3, N_SAVES);
  visit (fixture, 2 * N_SAVES, N_SAVES);
  g_assert_null (anim_project_get_redo_label (fixture->project));

  /* An edit that is made before the art is back stays on its drawing. */
  go_to_step (fixture, 7);
  sessions_set (fixture->session, "run", "Frames", "5;3;");
  sessions_wait (fixture->session);
  marked_assert_key (marked_find (anim_session_get_snapshot (fixture->session), "run"), "Frames",
                     "9;7;");

  g_unlink (scratch_path (fixture->scratch, "hero.png"));
  go_to_step (fixture, 2);
  sessions_wait (fixture->session);
  g_assert_nonnull (strstr (get_sprite (fixture)->read_error->message, "no such file"));
  assert_step (fixture, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

#define ADD(name, test) g_test_add ("/old-art/" name, Fixture, NULL, set_up, test, tear_down)
  ADD ("frames-are-shared", test_frames_are_shared);
  ADD ("undo-past-the-bound", test_undo_past_the_bound);
  return g_test_run ();
}
