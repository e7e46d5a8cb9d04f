#include <glib/gstdio.h>

#include "io/anim-writer.h"
#include "model/anim-files.h"
#include "support/documents.h"
#include "support/sessions.h"

static guint
count_files (void)
{
  g_autofree char *folder =
      g_build_filename (g_get_user_data_dir (), "animeditor", "recovery", NULL);
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  guint count = 0;

  while (listing != NULL && g_dir_read_name (listing) != NULL)
    count++;
  return count;
}

static guint
count_offers (const char *path)
{
  g_autoptr (GPtrArray) found = anim_recovery_claim (path);

  return found->len;
}

static AnimRecovery *
claim_only (void)
{
  g_autoptr (GPtrArray) found = anim_recovery_claim (NULL);

  g_assert_cmpuint (found->len, ==, 1);
  return g_ptr_array_steal_index (found, 0);
}

static void
edit_and_crash (Document *self)
{
  sessions_set (self->session, "a", "LoopCount", "5");
  document_restart (self, TRUE);
}

static void
restore (Document *self)
{
  anim_autosave_restore (self->autosave, claim_only ());
  sessions_wait (self->session);
}

static void
test_restores (Document *self, gconstpointer kind)
{
  edit_and_crash (self);
  g_assert_cmpuint (count_offers (scratch_path (self->scratch, "other.animproj")), ==, 0);
  g_assert_cmpuint (count_offers (self->path), ==, 1);

  restore (self);
  g_assert_cmpstr (anim_project_get_path (self->project), ==, self->path);
  g_assert_cmpint (document_get_loop_count (self, "a"), ==, 5);
  g_assert_true (anim_project_is_dirty (self->project));
  g_assert_cmpstr (scratch_read (self->scratch, self->kind->name), ==, self->kind->text);
  g_assert_cmpuint (count_offers (NULL), ==, 0);

  /* A second crash straight away loses nothing either. */
  document_restart (self, TRUE);
  restore (self);
  document_save (self);
  anim_autosave_flush (self->autosave);
  g_assert_nonnull (strstr (scratch_read (self->scratch, self->kind->name), "LoopCount=5"));
  g_assert_cmpuint (count_files (), ==, 0);
}

static void
test_follows_the_project (Document *self, gconstpointer kind)
{
  sessions_set (self->session, "a", "LoopCount", "5");
  anim_autosave_flush (self->autosave);
  g_assert_cmpuint (count_files (), ==, 2);
  g_assert_cmpuint (count_offers (NULL), ==, 0);
  g_assert_cmpuint (count_files (), ==, 2);

  anim_session_undo (self->session);
  anim_autosave_flush (self->autosave);
  g_assert_cmpuint (count_files (), ==, 0);

  anim_session_redo (self->session);
  anim_autosave_flush (self->autosave);
  document_restart (self, FALSE);
  g_assert_cmpuint (count_files (), ==, 0);
}

static void
test_never_saved (Document *self, gconstpointer kind)
{
  const AnimSprite *sprite;

  document_restart (self, FALSE);
  anim_files_import (self->session,
                     (const char *[]){ scratch_path (self->scratch, "s.png"), NULL });
  sessions_wait (self->session);
  document_restart (self, TRUE);
  restore (self);

  sprite = anim_snapshot_next (anim_session_get_snapshot (self->session), &anim_sprite_kind, NULL);
  g_assert_cmpstr (sprite->file, ==, scratch_path (self->scratch, "s.png"));
  g_assert_nonnull (sprite->art);
  g_assert_null (anim_project_get_path (self->project));
  g_assert_true (anim_project_is_dirty (self->project));
}

static void
test_changed_since (Document *self, gconstpointer kind)
{
  edit_and_crash (self);
  document_change (self, "", "LoopCount=3", "LoopCount=9");
  restore (self);
  document_wait (document_get_loop_count (self, "b") == 9);
  g_assert_cmpint (self->n_conflicts, ==, 0);
  g_assert_cmpint (document_get_loop_count (self, "a"), ==, 5);
}

static void
test_deleted_since (Document *self, gconstpointer kind)
{
  edit_and_crash (self);
  g_unlink (self->path);
  restore (self);
  document_save (self);
  g_assert_nonnull (strstr (scratch_read (self->scratch, self->kind->name), "LoopCount=5"));
}

static void
test_saved_after_all (Document *self, gconstpointer kind)
{
  AnimRecovery *recovery;

  edit_and_crash (self);
  recovery = claim_only ();
  g_assert_true (anim_write_together (recovery->files, NULL, NULL));
  anim_recovery_free (recovery);
  g_assert_cmpuint (count_offers (NULL), ==, 0);
  g_assert_cmpuint (count_files (), ==, 0);
}

static void
test_failure_keeps (Document *self, gconstpointer kind)
{
  static const char newer[] = "[Project]\nVersion=99\n";
  AnimRecovery *recovery;

  edit_and_crash (self);
  recovery = claim_only ();
  g_ptr_array_set_size (recovery->files, 0);
  anim_blobs_add (recovery->files, g_strdup ("/p.animproj"),
                  g_bytes_new_static (newer, strlen (newer)));
  anim_autosave_restore (self->autosave, recovery);
  sessions_wait (self->session);
  g_assert_true (g_pattern_match_simple ("Could Not Restore*99*.recovery", self->failure->str));
  g_string_truncate (self->failure, 0);
  g_assert_cmpuint (count_offers (NULL), ==, 1);
}

static void
test_damaged (Document *self, gconstpointer kind)
{
  g_autofree char *file = NULL, *content = NULL;
  AnimRecovery *recovery;
  gsize size;

  edit_and_crash (self);
  recovery = claim_only ();
  file = g_strdup (recovery->file);
  anim_recovery_free (recovery);
  g_assert_true (g_file_get_contents (file, &content, &size, NULL));

  for (gsize cut = 0; cut < size; cut += 7)
    {
      g_unlink (file);
      g_file_set_contents_full (file, content, (gssize) cut, G_FILE_SET_CONTENTS_NONE, 0600, NULL);
      g_assert_cmpuint (count_offers (NULL), ==, 0);
      g_assert_true (g_file_test (file, G_FILE_TEST_EXISTS));
    }
}

static void
test_no_room (Document *self, gconstpointer kind)
{
  g_autofree char *blocked = g_build_filename (g_get_user_data_dir (), "animeditor", NULL);

  g_mkdir_with_parents (g_get_user_data_dir (), 0700);
  g_assert_true (g_file_set_contents (blocked, "", 0, NULL));
  sessions_set (self->session, "a", "LoopCount", "5");
  document_wait (self->failure->len > 0);
  g_assert_nonnull (strstr (self->failure->str, blocked));
  g_string_truncate (self->failure, 0);
}

int
main (int argc, char **argv)
{
  g_autoptr (Scratch) home = document_init (&argc, &argv);

  document_add_test ("/recovery/restores", test_restores);
  document_add_test ("/recovery/follows-the-project", test_follows_the_project);
  document_add_test ("/recovery/never-saved", test_never_saved);
  document_add_test ("/recovery/changed-since", test_changed_since);
  document_add_test ("/recovery/deleted-since", test_deleted_since);
  document_add_test ("/recovery/saved-after-all", test_saved_after_all);
  document_add_test ("/recovery/failure-keeps", test_failure_keeps);
  document_add_test ("/recovery/damaged", test_damaged);
  document_add_test ("/recovery/no-room", test_no_room);
  return g_test_run ();
}
