#include "model/anim-files.h"
#include "support/lettered.h"
#include "support/project-text.h"
#include "support/scratch.h"
#include "support/sessions.h"

#define PROJECT PROJECT_TEXT_START "[Sprite s]\nFile=s.png\nGrid=8x8\n[Animation a]\nSprite=s\n"

/* A project that has been opened and edited, and not saved since. */
typedef struct
{
  Scratch *scratch;
  AnimSession *session;
  AnimProject *project;
  AnimSnapshot *work;
  GString *failures;
} Fixture;

static void
note_failure (GString *failures, const char *heading, const char *cause)
{
  g_string_append_printf (failures, "%s: %s\n", heading, cause);
}

static Fixture *
fixture_new (void)
{
  Fixture *self = g_new (Fixture, 1);

  self->scratch = scratch_new ();
  self->session = anim_session_new ();
  self->project = anim_session_get_project (self->session);
  self->failures = g_string_new (NULL);
  g_signal_connect_swapped (self->session, "failed", G_CALLBACK (note_failure), self->failures);

  scratch_write_sheet (self->scratch, "s.png", 4);
  anim_files_open (self->session, scratch_write (self->scratch, "p.animproj", PROJECT, -1), FALSE);
  sessions_wait (self->session);
  sessions_set (self->session, "a", "Fps", "30");
  self->work = anim_snapshot_ref (anim_project_get_snapshot (self->project));
  return self;
}

static void
fixture_free (Fixture *self)
{
  g_assert_cmpstr (self->failures->str, ==, "");
  g_object_unref (self->session);
  anim_snapshot_unref (self->work);
  g_string_free (self->failures, TRUE);
  scratch_free (self->scratch);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Fixture, fixture_free)

static void
assert_fails (Fixture *self, const char *pattern)
{
  sessions_wait (self->session);
  if (!g_pattern_match_simple (pattern, self->failures->str))
    g_test_fail_printf ("“%s” is not like “%s”", self->failures->str, pattern);
  g_string_truncate (self->failures, 0);

  g_assert_true (anim_project_get_snapshot (self->project) == self->work);
  g_assert_true (anim_project_is_dirty (self->project));
  g_assert_cmpstr (anim_project_get_undo_label (self->project), ==, "Change Frame Rate");
  g_assert_cmpstr (anim_project_get_path (self->project), ==,
                   scratch_path (self->scratch, "p.animproj"));
  g_assert_cmpstr (scratch_read (self->scratch, "p.animproj"), ==, PROJECT);
}

/* With a good sheet before it, which must not be added either. */
static void
import (Fixture *self, const char *path)
{
  anim_files_import (
      self->session,
      (const char *[]){ scratch_write_sheet (self->scratch, "good.png", 2), path, NULL });
}

static void
test_bad_images (void)
{
  /* The start of a PNG of 20,000×1, up to where its pixels would be. */
  static const guint8 wide[] = { 0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a, 0x00,
                                 0x00, 0x00, 0x0d, 0x49, 0x48, 0x44, 0x52, 0x00, 0x00,
                                 0x4e, 0x20, 0x00, 0x00, 0x00, 0x01, 0x08, 0x06, 0x00,
                                 0x00, 0x00, 0x3b, 0xb4, 0x9e, 0x8e, 0x00, 0x00, 0x00,
                                 0x00, 0x49, 0x44, 0x41, 0x54, 0x35, 0xaf, 0x06, 0x1e };
  g_autoptr (Fixture) self = fixture_new ();

  import (self, scratch_path (self->scratch, "missing.png"));
  assert_fails (self, "Could Not Import the Art: *missing.png: *");
  import (self,
          scratch_write (self->scratch, "short.png", scratch_read (self->scratch, "s.png"), 50));
  assert_fails (self, "Could Not Import the Art: *short.png: *");
  import (self, scratch_write (self->scratch, "wide.png", wide, sizeof wide));
  assert_fails (self, "Could Not Import the Art: *wide.png: *16*384*");
}

static void
test_bad_projects (void)
{
  g_autoptr (Fixture) self = fixture_new ();

  anim_files_open (self->session, scratch_path (self->scratch, "missing.animproj"), FALSE);
  assert_fails (self, "Could Not Open the Project: *missing.animproj: *");
  anim_files_open (self->session,
                   scratch_write (self->scratch, "comma.animproj", PROJECT "Fps=12,5\n", -1),
                   FALSE);
  assert_fails (self, "Could Not Open the Project: *comma.animproj:8: *12,5*");
  anim_files_open (self->session,
                   scratch_write (self->scratch, "newer.animproj", "[Project]\nVersion=99\n", -1),
                   FALSE);
  assert_fails (self, "Could Not Open the Project: *newer.animproj*99*");
}

static void
add_one (int *count)
{
  ++*count;
}

static void
test_saving (void)
{
  g_autoptr (Fixture) self = fixture_new ();
  const char *path = scratch_path (self->scratch, "q.animproj");
  int saves = 0;

  anim_files_save (self->session, scratch_path (self->scratch, "s.png/q.animproj"),
                   g_cclosure_new_swap (G_CALLBACK (add_one), &saves, NULL));
  assert_fails (self, "Could Not Save the Project: *s.png*");
  g_assert_cmpint (saves, ==, 0);

  anim_files_save (self->session, path, g_cclosure_new_swap (G_CALLBACK (add_one), &saves, NULL));
  sessions_wait (self->session);
  g_assert_cmpint (saves, ==, 1);
  g_assert_false (anim_project_is_dirty (self->project));
  g_assert_cmpstr (anim_project_get_path (self->project), ==, path);
  g_assert_nonnull (strstr (scratch_read (self->scratch, "q.animproj"), "\nFps=30\n"));
}

static void
test_edit_during_a_save (void)
{
  g_autoptr (Fixture) self = fixture_new ();

  anim_files_save (self->session, anim_project_get_path (self->project), NULL);
  sessions_set (self->session, "a", "Start", "1");
  sessions_wait (self->session);
  g_assert_true (anim_project_is_dirty (self->project));
  g_assert_null (strstr (scratch_read (self->scratch, "p.animproj"), "Start="));
}

/* Or the next save would write the other project over this one's file. */
static void
test_save_that_ends_after_an_open (void)
{
  g_autoptr (Fixture) self = fixture_new ();
  const char *other = scratch_write (self->scratch, "other.animproj", PROJECT, -1);

  anim_files_open (self->session, other, FALSE);
  anim_files_save (self->session, anim_project_get_path (self->project), NULL);
  sessions_wait (self->session);
  g_assert_cmpstr (anim_project_get_path (self->project), ==, other);
  g_assert_false (anim_project_is_dirty (self->project));
}

static void
test_import_is_one_step (void)
{
  g_autoptr (Fixture) self = fixture_new ();

  import (self, scratch_write_sheet (self->scratch, "more.png", 3));
  sessions_wait (self->session);
  g_assert_cmpuint (
      anim_snapshot_count (anim_project_get_snapshot (self->project), &anim_sprite_kind), ==, 3);
  anim_session_undo (self->session);
  g_assert_true (anim_project_get_snapshot (self->project) == self->work);
}

static void
test_import_into_ini (void)
{
  g_autoptr (Fixture) self = fixture_new ();
  int refusals = 0;

  anim_files_open (self->session, scratch_write (self->scratch, "art.ini", "[A]\nEnd=3\n", -1),
                   FALSE);
  sessions_wait (self->session);
  sessions_count (self->project, "refused", &refusals);
  import (self, scratch_write_sheet (self->scratch, "more.png", 3));
  sessions_wait (self->session);
  g_assert_cmpint (refusals, ==, 1);
  g_assert_null (anim_project_get_undo_label (self->project));
}

static void
test_template (void)
{
  g_autoptr (Fixture) self = fixture_new ();

  anim_files_open (self->session, scratch_path (self->scratch, "p.animproj"), TRUE);
  sessions_wait (self->session);
  g_assert_null (anim_project_get_path (self->project));
  g_assert_null (anim_project_get_undo_label (self->project));
}

static void
draw_sheet (Fixture *self, const char *letters)
{
  g_autoptr (AnimImage) sheet = lettered_sheet_new (letters);

  scratch_write_png (self->scratch, "s.png", sheet);
}

static void
assert_frames (Fixture *self, const char *expected)
{
  g_autofree char *frames = anim_record_format (&anim_session_get_animation (self->session)->record,
                                                ANIM_ANIMATION_FIELD (FRAMES), NULL);

  g_assert_cmpstr (frames, ==, expected);
}

static void
test_art_changed_while_closed (void)
{
  g_autoptr (Fixture) self = fixture_new ();
  const char *path = scratch_write (self->scratch, "p.animproj", PROJECT "Frames=1;2;3;\n", -1);
  AnimProblems *problems = anim_session_get_problems (self->session);

  draw_sheet (self, "abcd");
  anim_files_open (self->session, path, FALSE);
  sessions_wait (self->session);
  g_assert_false (anim_project_is_dirty (self->project));
  anim_files_save (self->session, path, NULL);
  sessions_wait (self->session);

  draw_sheet (self, "xyabc");
  anim_files_open (self->session, path, FALSE);
  sessions_wait (self->session);
  assert_frames (self, "3;4;");
  g_assert_true (anim_project_is_dirty (self->project));

  /* The review that the lost cel asks for outlasts other edits, but not the undoing of its cause.
   */
  sessions_set (self->session, "a", "Fps", "30");
  anim_session_undo (self->session);
  g_assert_nonnull (anim_problems_get_worst (
      problems, anim_session_get_animation (self->session)->record.id, NULL));
  anim_session_undo (self->session);
  assert_frames (self, "1;2;3;");
  g_assert_false (anim_problems_has_notes (problems));
  g_assert_false (anim_project_is_dirty (self->project));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/files/bad-images", test_bad_images);
  g_test_add_func ("/files/bad-projects", test_bad_projects);
  g_test_add_func ("/files/saving", test_saving);
  g_test_add_func ("/files/edit-during-a-save", test_edit_during_a_save);
  g_test_add_func ("/files/save-that-ends-after-an-open", test_save_that_ends_after_an_open);
  g_test_add_func ("/files/import-is-one-step", test_import_is_one_step);
  g_test_add_func ("/files/import-into-ini", test_import_into_ini);
  g_test_add_func ("/files/art-changed-while-closed", test_art_changed_while_closed);
  g_test_add_func ("/files/template", test_template);
  return g_test_run ();
}
