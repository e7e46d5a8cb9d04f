/* A game's art, kept in step in a session. Images are told apart by their numbers of frames. */

#include "document/anim-settings.h"
#include "formats/anim-open.h"
#include "model/art/anim-art-jobs.h"
#include "model/art/anim-art-watcher.h"
#include "support/mods.h"
#include "support/sessions.h"

typedef struct
{
  Scratch *scratch;
  AnimSession *session;
  AnimProject *project;
  AnimArtWatcher *watcher;
} Fixture;

static const AnimSnapshot *
now (const Fixture *fixture)
{
  return anim_session_get_snapshot (fixture->session);
}

static void
open_file (Fixture *fixture, const char *path)
{
  g_autoptr (AnimOpened) opened = anim_open (path, NULL, NULL, NULL, NULL);

  anim_project_reset (fixture->project, opened->snapshot, path);
  sessions_wait (fixture->session);
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->scratch = scratch_new ();
  fixture->session = anim_session_new ();
  fixture->project = anim_session_get_project (fixture->session);
  fixture->watcher = anim_art_watcher_new (fixture->session);

  mod_write (fixture->scratch, "mod/fire.shp", shp_new_plain (3, "p"));
  mod_write (fixture->scratch, "mod/smoke.shp", shp_new_plain (5, "p"));
  mod_write (fixture->scratch, "mod/anim.pal", pal_new_flat (0, 1, 0));
  mod_write (fixture->scratch, "mod/unittem.pal", pal_new_jasc ());
  mod_write (fixture->scratch, "game/rain.sno", shp_new_plain (7, "p"));
  open_file (fixture, scratch_write (fixture->scratch, "mod/artmd.ini",
                                     "[FIRE]\nStart=1\nEnd=2\nLoopCount=2\n"
                                     "[RAIN]\nTheater=yes\nLoopCount=2\n",
                                     -1));
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_assert_finalize_object (fixture->watcher);
  sessions_wait (fixture->session);
  g_assert_finalize_object (fixture->session);
  scratch_free (fixture->scratch);
}

static void
set_setting (Fixture *fixture, const AnimField *field, const char *text)
{
  g_assert_true (
      anim_project_set_field (fixture->project, ANIM_SETTINGS_ID, field, NULL, text, NULL));
  sessions_wait (fixture->session);
}

static void
assert_frames_of (Fixture *fixture, const char *animation, int count)
{
  sessions_wait (fixture->session);
  g_assert_cmpint (mod_count_frames (now (fixture), animation), ==, count);
}

static void
test_edits (Fixture *fixture, gconstpointer data)
{
  sessions_set (fixture->session, "FIRE", "Image", "SMOKE");
  assert_frames_of (fixture, "FIRE", 5);
  g_assert_cmpint (anim_project_count_steps (fixture->project), ==, 1);

  anim_project_undo (fixture->project);
  assert_frames_of (fixture, "FIRE", 3);
  g_assert_false (anim_project_is_dirty (fixture->project));

  anim_project_rename (fixture->project, sessions_find (fixture->session, "FIRE"), "NEW", NULL);
  sessions_set (fixture->session, "NEW", "Image", "");
  assert_frames_of (fixture, "NEW", 0);
  anim_project_rename (fixture->project, sessions_find (fixture->session, "NEW"), "SMOKE", NULL);
  sessions_set (fixture->session, "SMOKE", "Image", "");
  sessions_set (fixture->session, "SMOKE", "Rate", "300");
  assert_frames_of (fixture, "SMOKE", 5);
}

static void
test_settings (Fixture *fixture, gconstpointer data)
{
  mod_assert_problems (now (fixture), NULL, "game-art-missing");
  set_setting (fixture, ANIM_SETTINGS_FIELD (GAME_FOLDER), scratch_path (fixture->scratch, "game"));
  mod_assert_problems (now (fixture), NULL, "");
  assert_frames_of (fixture, "RAIN", 0);
  set_setting (fixture, ANIM_SETTINGS_FIELD (THEATER), "snow");
  assert_frames_of (fixture, "RAIN", 7);

  sessions_set (fixture->session, "FIRE", "AltPalette", "yes");
  sessions_wait (fixture->session);
  g_assert_cmphex (mod_get_color (now (fixture), "FIRE"), ==, 0xf00000ff);
  set_setting (fixture, ANIM_SETTINGS_FIELD (PLAYER_COLOR), "blue");
  g_assert_cmphex (mod_get_color (now (fixture), "FIRE"), ==, 0x3070e0ff);
}

static void
test_save_under_way (Fixture *fixture, gconstpointer data)
{
  g_autoptr (AnimSnapshot) saving = NULL;

  sessions_set (fixture->session, "FIRE", "Image", "SMOKE");
  saving = anim_snapshot_ref (now (fixture));
  assert_frames_of (fixture, "FIRE", 5);
  anim_project_mark_saved (fixture->project, saving, anim_project_get_path (fixture->project));
  g_assert_false (anim_project_is_dirty (fixture->project));
}

static void
test_changed_file (Fixture *fixture, gconstpointer data)
{
  const AnimAnimation *fire;
  GByteArray *holed = shp_new_plain (2, "r");

  sessions_set (fixture->session, "FIRE", "Rate", "300");
  anim_project_undo (fixture->project);
  mod_write (fixture->scratch, "mod/fire.shp",
             shp_new (2, 2, (ShpFrame[]){ { "r" }, { "p" }, { "p" }, { "p" }, { NULL } }));
  while (mod_count_frames (now (fixture), "FIRE") != 4)
    g_main_context_iteration (NULL, TRUE);

  fire = anim_snapshot_find (now (fixture), &anim_animation_kind, "FIRE");
  g_assert_cmpint (fire->start, ==, 1);
  g_assert_cmpint (fire->end, ==, 2);
  g_assert_false (anim_project_is_dirty (fixture->project));
  g_assert_cmpint (anim_project_count_steps (fixture->project), ==, 0);

  /* The step that is redone was made with the old art. */
  anim_project_redo (fixture->project);
  assert_frames_of (fixture, "FIRE", 4);

  holed->data[8 + 2 * 24] = 0xff;
  mod_write (fixture->scratch, "mod/fire.shp", holed);
  while (mod_get_sprite (now (fixture), "FIRE")->read_error == NULL)
    g_main_context_iteration (NULL, TRUE);
  mod_assert_problems (now (fixture), "FIRE", "image-damaged");
}

static void
test_linked_file (Fixture *fixture, gconstpointer data)
{
  const char *link = scratch_path (fixture->scratch, "mod/fire.shp");
  g_autoptr (GFile) file = g_file_new_for_path (link);

  mod_write (fixture->scratch, "far/flame.shp", shp_new_plain (4, "p"));
  g_assert_true (g_file_delete (file, NULL, NULL));
  g_assert_true (g_file_make_symbolic_link (file, "../far/flame.shp", NULL, NULL));
  while (mod_count_frames (now (fixture), "FIRE") != 4)
    g_main_context_iteration (NULL, TRUE);

  mod_write (fixture->scratch, "far/flame.shp", shp_new_plain (6, "p"));
  while (mod_count_frames (now (fixture), "FIRE") == 4)
    g_main_context_iteration (NULL, TRUE);
  assert_frames_of (fixture, "FIRE", 6);
}

static void
test_lone_palette (Fixture *fixture, gconstpointer data)
{
  open_file (fixture, scratch_path (fixture->scratch, "mod/fire.shp"));
  g_assert_cmphex (mod_get_color (now (fixture), "fire"), ==, 0x000400ff);
  anim_art_set_field (fixture->session, mod_get_sprite (now (fixture), "fire")->record.id,
                      ANIM_SPRITE_FIELD (PALETTE),
                      scratch_path (fixture->scratch, "mod/unittem.pal"));
  sessions_wait (fixture->session);
  g_assert_cmphex (mod_get_color (now (fixture), "fire"), ==, 0xf00000ff);

  set_setting (fixture, ANIM_SETTINGS_FIELD (RULES), "tiberian-sun");
  set_setting (fixture, ANIM_SETTINGS_FIELD (PLAYER_COLOR), "blue");
  g_assert_cmphex (mod_get_color (now (fixture), "fire"), ==, 0x3070e0ff);
  while (anim_project_count_steps (fixture->project) > 0)
    anim_project_undo (fixture->project);
  g_assert_cmphex (mod_get_color (now (fixture), "fire"), ==, 0x000400ff);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/westwood-watcher/edits", Fixture, NULL, set_up, test_edits, tear_down);
  g_test_add ("/westwood-watcher/settings", Fixture, NULL, set_up, test_settings, tear_down);
  g_test_add ("/westwood-watcher/save-under-way", Fixture, NULL, set_up, test_save_under_way,
              tear_down);
  g_test_add ("/westwood-watcher/changed-file", Fixture, NULL, set_up, test_changed_file,
              tear_down);
  g_test_add ("/westwood-watcher/linked-file", Fixture, NULL, set_up, test_linked_file, tear_down);
  g_test_add ("/westwood-watcher/lone-palette", Fixture, NULL, set_up, test_lone_palette,
              tear_down);
  return g_test_run ();
}
