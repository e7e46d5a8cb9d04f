#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

#include "document/anim-animation.h"
#include "document/volume/anim-volume.h"
#include "formats/anim-open.h"
#include "codecs/anim-png.h"
#include "formats/anim-save.h"
#include "model/art/anim-art-jobs.h"
#include "model/art/anim-art-messages.h"
#include "model/art/anim-art-watcher.h"
#include "support/ase-writer.h"
#include "support/lettered.h"
#include "support/marked.h"
#include "support/scratch.h"
#include "support/sessions.h"

#define SPRITE_ID 2
#define WAIT_UNTIL(condition) \
  while (!(condition))        \
  g_main_context_iteration (NULL, TRUE)

typedef struct
{
  Scratch *scratch;
  AnimSession *session;
  AnimProject *project;
  AnimArtWatcher *watcher;
  char *message;
  GClosure *action;
} Fixture;

static void
told (Fixture *fixture, const char *text, const char *button, GClosure *action)
{
  g_assert_cmpstr (fixture->message, ==, NULL);
  fixture->message = g_strdup (text);
  g_clear_pointer (&fixture->action, g_closure_unref);
  fixture->action = action != NULL ? g_closure_ref (action) : NULL;
}

static void
failed (Fixture *fixture, const char *heading)
{
  told (fixture, heading, NULL, NULL);
}

static void
expect_message (Fixture *fixture, const char *start)
{
  WAIT_UNTIL (fixture->message != NULL);
  g_assert_cmpstr (g_str_has_prefix (fixture->message, start) ? start : fixture->message, ==,
                   start);
  g_clear_pointer (&fixture->message, g_free);
}

static void
press_button (Fixture *fixture)
{
  g_auto (GValue) instance = G_VALUE_INIT;

  g_value_init_from_instance (&instance, fixture->session);
  g_closure_invoke (fixture->action, NULL, 1, &instance, NULL);
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->scratch = scratch_new ();
  fixture->session = anim_session_new ();
  fixture->project = anim_session_get_project (fixture->session);
  fixture->watcher = anim_art_watcher_new (fixture->session);
  g_signal_connect_swapped (fixture->session, "message", G_CALLBACK (told), fixture);
  g_signal_connect_swapped (fixture->session, "failed", G_CALLBACK (failed), fixture);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_assert_finalize_object (fixture->watcher);
  WAIT_UNTIL (anim_jobs_is_idle (anim_session_get_jobs (fixture->session)));
  g_clear_pointer (&fixture->action, g_closure_unref);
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

static const char *
write_sheet (Fixture *fixture, const char *name, const char *letters)
{
  g_autoptr (AnimImage) sheet = lettered_sheet_new (letters);

  return scratch_write_png (fixture->scratch, name, sheet);
}

static void
open_sheet_at (Fixture *fixture, const char *file)
{
  g_autofree char *text =
      g_strdup_printf ("[Project]\nVersion=1\n[Sprite hero]\nFile=%s\nGrid=8x8\n"
                       "[Animation run]\nSprite=hero\nFrames=1;2;\n",
                       file);

  scratch_write (fixture->scratch, "p.animproj", text, -1);
  open_file (fixture, "p.animproj");
}

static void
open_sheet (Fixture *fixture)
{
  write_sheet (fixture, "hero.png", "abc");
  open_sheet_at (fixture, "hero.png");
}

static const AnimSprite *
get_sprite (Fixture *fixture)
{
  return anim_snapshot_get (anim_session_get_snapshot (fixture->session), &anim_sprite_kind,
                            SPRITE_ID);
}

static void
assert_key (Fixture *fixture, const char *name, const char *key, const char *expected)
{
  marked_assert_key (marked_find (anim_session_get_snapshot (fixture->session), name), key,
                     expected);
}

static void
test_reload_and_undo (Fixture *fixture, gconstpointer data)
{
  AnimPlayback *playback = anim_session_get_playback (fixture->session);

  open_sheet (fixture);
  anim_playback_seek (playback, 100 * ANIM_MILLISECOND);
  write_sheet (fixture, "hero.png", "aXYbc");
  expect_message (fixture, "“hero” changed: 2 frames added");
  assert_key (fixture, "run", "Frames", "3;4;");
  g_assert_cmpint (anim_playback_get_time (playback), ==, 100 * ANIM_MILLISECOND);
  g_assert_cmpint (anim_playback_get_sample (playback).frame, ==, 4);

  press_button (fixture);
  assert_key (fixture, "run", "Frames", "1;2;");
  g_assert_cmpint (anim_sprite_get_n_frames (get_sprite (fixture)), ==, 3);
  g_assert_null (anim_project_get_undo_label (fixture->project));

  write_sheet (fixture, "hero.png", "ac");
  expect_message (fixture, "“hero” changed: 1 frame removed. Review “run”");
}

static void
test_half_written (Fixture *fixture, gconstpointer data)
{
  g_autoptr (AnimImage) sheet = lettered_sheet_new ("aBc");
  g_autoptr (GBytes) png = anim_png_encode (sheet, NULL);

  open_sheet (fixture);
  scratch_write (fixture->scratch, "hero.png", g_bytes_get_data (png, NULL),
                 (gssize) g_bytes_get_size (png) / 2);
  expect_message (fixture, "“hero” keeps its last art");
  g_assert_null (anim_project_get_undo_label (fixture->project));

  write_sheet (fixture, "hero.png", "aBc");
  expect_message (fixture, "“hero” changed: 1 frame repainted");
}

static void
count_reload (gpointer session, AnimId sprite, GPtrArray *files, const GError *error)
{
  g_assert_no_error (error);
  g_object_set_data (session, "reloaded", session);
}

static void
reload_now (Fixture *fixture)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  anim_art_reload (fixture->session, SPRITE_ID, cancellable, count_reload, fixture->session);
}

static void
test_same_pixels (Fixture *fixture, gconstpointer data)
{
  open_sheet (fixture);
  reload_now (fixture);
  WAIT_UNTIL (g_object_get_data (G_OBJECT (fixture->session), "reloaded"));
  g_assert_null (fixture->message);
  g_assert_false (anim_project_is_dirty (fixture->project));
}

static void
test_edit_while_reading (Fixture *fixture, gconstpointer data)
{
  open_sheet (fixture);
  write_sheet (fixture, "hero.png", "Xabc");
  reload_now (fixture);
  anim_project_set_field (fixture->project, SPRITE_ID + 1, ANIM_ANIMATION_FIELD (FRAMES), NULL,
                          "0;", NULL);
  expect_message (fixture, "“hero” changed");
  assert_key (fixture, "run", "Frames", "1;");
}

static void
test_folder_gains_a_file (Fixture *fixture, gconstpointer data)
{
  write_sheet (fixture, "run/1.png", "a");
  write_sheet (fixture, "run/3.png", "c");
  open_file (fixture, "run");
  write_sheet (fixture, "run/2.png", "b");
  expect_message (fixture, "“run” changed: 1 frame added");
}

/* Makes @name a link to @target in one step, as `ln -sfn` does. */
static void
link_to (Fixture *fixture, const char *name, const char *target)
{
  const char *made = scratch_path (fixture->scratch, "new-link");

  g_assert_no_errno (symlink (target, made));
  g_assert_no_errno (g_rename (made, scratch_path (fixture->scratch, name)));
}

static void
expect_frames (Fixture *fixture, const char *frames)
{
  expect_message (fixture, "“hero” changed");
  assert_key (fixture, "run", "Frames", frames);
}

static void
test_linked_file (Fixture *fixture, gconstpointer data)
{
  write_sheet (fixture, "one/sheet.png", "abc");
  write_sheet (fixture, "two/sheet.png", "XYabc");
  link_to (fixture, "one/latest.png", "sheet.png");
  link_to (fixture, "hero.png", "one/latest.png");
  open_sheet_at (fixture, "hero.png");

  write_sheet (fixture, "one/sheet.png", "Xabc");
  expect_frames (fixture, "2;3;");
  link_to (fixture, "one/latest.png", "../two/sheet.png");
  expect_frames (fixture, "3;4;");
  write_sheet (fixture, "two/sheet.png", "bc");
  expect_frames (fixture, "0;1;");

  link_to (fixture, "hero.png", "hero.png");
  expect_message (fixture, "“hero” keeps its last art");
  link_to (fixture, "hero.png", "three/sheet.png");
  write_sheet (fixture, "three/sheet.png", "abc");
  expect_frames (fixture, "1;2;");
}

static void
test_linked_folder (Fixture *fixture, gconstpointer data)
{
  write_sheet (fixture, "one/sheets/hero.png", "abc");
  write_sheet (fixture, "two/sheets/hero.png", "XYabc");
  write_sheet (fixture, "three/sheets/hero.png", "abc");
  link_to (fixture, "art", "one");
  open_sheet_at (fixture, "art/sheets/hero.png");

  write_sheet (fixture, "one/sheets/hero.png", "Xabc");
  expect_frames (fixture, "2;3;");
  link_to (fixture, "art", "two");
  expect_frames (fixture, "3;4;");
  write_sheet (fixture, "two/sheets/hero.png", "bc");
  expect_frames (fixture, "0;1;");

  g_rename (scratch_path (fixture->scratch, "two"), scratch_path (fixture->scratch, "old"));
  g_rename (scratch_path (fixture->scratch, "three"), scratch_path (fixture->scratch, "two"));
  expect_frames (fixture, "1;2;");
  write_sheet (fixture, "two/sheets/hero.png", "Xabc");
  expect_frames (fixture, "2;3;");
}

static void
test_linked_folder_of_frames (Fixture *fixture, gconstpointer data)
{
  write_sheet (fixture, "far/1.png", "a");
  write_sheet (fixture, "pose.png", "c");
  link_to (fixture, "far/3.png", "../pose.png");
  link_to (fixture, "run", "far");
  open_file (fixture, "run");

  write_sheet (fixture, "far/2.png", "b");
  expect_message (fixture, "“run” changed: 1 frame added");
  write_sheet (fixture, "pose.png", "C");
  expect_message (fixture, "“run” changed: 1 frame repainted");
}

static void
write_atlas (Fixture *fixture, const char *page)
{
  g_autofree char *text = g_strdup_printf ("<TextureAtlas imagePath='%s'><SubTexture name='a' "
                                           "x='0' y='0' width='8' height='8'/></TextureAtlas>",
                                           page);

  scratch_write (fixture->scratch, "hero.xml", text, -1);
}

static void
test_page_arrives_late (Fixture *fixture, gconstpointer data)
{
  write_sheet (fixture, "old.png", "a");
  write_atlas (fixture, "old.png");
  open_file (fixture, "hero.xml");

  write_atlas (fixture, "pages/new.png");
  expect_message (fixture, "“hero” keeps its last art");
  write_sheet (fixture, "pages/new.png", "A");
  expect_message (fixture, "“hero” changed: 1 frame repainted");
}

static void
test_past_a_limit (Fixture *fixture, gconstpointer data)
{
  /* Aseprite's header alone gives the size, which is past the limit for a side. */
  g_autoptr (GByteArray) huge = ase_new (20000, 20000, 32);

  ase_frame (huge, 100);
  open_sheet_at (fixture, "hero.png");
  scratch_write (fixture->scratch, "hero.png", huge->data, huge->len);
  expect_message (fixture, "“hero” was not reloaded. The image is 20000×20000, past the limit");

  write_sheet (fixture, "hero.png", "abc");
  WAIT_UNTIL (get_sprite (fixture)->art != NULL);
  scratch_write (fixture->scratch, "hero.png", huge->data, huge->len);
  expect_message (fixture, "“hero” keeps its last art. The image is 20000×20000, past the limit");
}

/* A model of 4×1×1 with one voxel. */
static void
write_model (Fixture *fixture, const char *name, char x)
{
  char file[] = "VOX \x96\0\0\0MAIN\0\0\0\0\x2c\0\0\0"
                "SIZE\x0c\0\0\0\0\0\0\0\4\0\0\0\1\0\0\0\1\0\0\0"
                "XYZI\x08\0\0\0\0\0\0\0\1\0\0\0?\0\0\1";

  file[sizeof file - 5] = x;
  scratch_write (fixture->scratch, name, file, sizeof file - 1);
}

static gboolean
has_wall_at (Fixture *fixture, int x)
{
  const AnimVolume *volume =
      anim_snapshot_find (anim_session_get_snapshot (fixture->session), &anim_volume_kind, "cave");

  return volume->model != NULL && anim_grid_contains (volume->model, (AnimVoxel){ x, 0, 0 });
}

static void
test_model (Fixture *fixture, gconstpointer data)
{
  scratch_write (fixture->scratch, "p.animproj",
                 "[Project]\nVersion=1\n[Volume cave]\nBounds=0,0,0,3,0,0\nWallFile=cave.vox\n",
                 -1);
  open_file (fixture, "p.animproj");
  write_model (fixture, "cave.vox", 1);
  expect_message (fixture, "The model of “cave” changed");
  g_assert_true (has_wall_at (fixture, 1));

  write_model (fixture, "models/cave.vox", 2);
  link_to (fixture, "cave.vox", "models/cave.vox");
  expect_message (fixture, "The model of “cave” changed");
  g_assert_true (has_wall_at (fixture, 2) && !has_wall_at (fixture, 1));
  press_button (fixture);
  g_assert_true (has_wall_at (fixture, 1));

  scratch_write (fixture->scratch, "models/cave.vox", "VOX ", -1);
  expect_message (fixture, "“cave” was not reloaded");
  g_assert_true (has_wall_at (fixture, 1));
  write_model (fixture, "models/cave.vox", 3);
  expect_message (fixture, "The model of “cave” changed");
  g_assert_true (has_wall_at (fixture, 3));
}

static void
test_locate (Fixture *fixture, gconstpointer data)
{
  const char *moved = write_sheet (fixture, "moved/hero.png", "Xabc");

  open_sheet (fixture);
  anim_save (anim_session_get_snapshot (fixture->session),
             scratch_path (fixture->scratch, "p.animproj"), NULL, NULL);
  g_unlink (scratch_path (fixture->scratch, "hero.png"));
  open_file (fixture, "p.animproj");

  anim_art_set_field (fixture->session, SPRITE_ID, ANIM_SPRITE_FIELD (FILE),
                      scratch_path (fixture->scratch, "p.animproj"));
  expect_message (fixture, "Could Not Read");
  g_assert_false (anim_project_is_dirty (fixture->project));

  anim_art_set_field (fixture->session, SPRITE_ID, ANIM_SPRITE_FIELD (FILE), moved);
  expect_message (fixture, "“hero” changed: 1 frame added");
  g_assert_cmpstr (get_sprite (fixture)->file, ==, moved);
  assert_key (fixture, "run", "Frames", "2;3;");

  write_sheet (fixture, "moved/hero.png", "abc");
  expect_message (fixture, "“hero” changed: 1 frame removed");
}

/* Each frame is a pixel of @body, under a pixel of the same letters backwards on the layer "hat".
 */
static void
write_aseprite (Fixture *fixture, const char *body, const AseTag *tags)
{
  g_autoptr (GByteArray) file = ase_new (1, 1, 32);
  gsize count = strlen (body);

  for (gsize i = 0; i < count; i++)
    {
      ase_frame (file, 83);
      if (i == 0)
        {
          ase_layer (file, "body", (AseLayer){ ASE_VISIBLE });
          ase_layer (file, "hat", (AseLayer){ 0 });
          ase_tags (file, tags);
        }
      ase_drawing (file, (AseCel){ 0 }, (char[]){ body[i], '\0' });
      ase_drawing (file, (AseCel){ 1 }, (char[]){ body[count - 1 - i], '\0' });
    }
  scratch_write (fixture->scratch, "hero.aseprite", file->data, file->len);
}

static void
test_renamed_tag (Fixture *fixture, gconstpointer data)
{
  write_aseprite (fixture, "rg", (AseTag[]){ { "run", 0, 1 }, { 0 } });
  open_file (fixture, "hero.aseprite");
  anim_project_rename (fixture->project, SPRITE_ID + 1, "dash; >fast,", NULL);
  anim_save (anim_session_get_snapshot (fixture->session),
             scratch_path (fixture->scratch, "p.animproj"), NULL, NULL);
  open_file (fixture, "p.animproj");

  write_aseprite (fixture, "rbg", (AseTag[]){ { "run", 0, 2 }, { 0 } });
  expect_message (fixture, "“hero” changed: 1 frame added, 1 tag changed");
  assert_key (fixture, "dash; >fast,", "Frames", "0;1;2;");
  g_assert_cmpuint (
      anim_snapshot_count (anim_session_get_snapshot (fixture->session), &anim_animation_kind), ==,
      1);
}

static void
test_other_layers_move_nothing (Fixture *fixture, gconstpointer data)
{
  write_aseprite (fixture, "rg", (AseTag[]){ { "run", 0, 0 }, { 0 } });
  open_file (fixture, "hero.aseprite");
  anim_art_set_field (fixture->session, SPRITE_ID, ANIM_SPRITE_FIELD (LAYERS), "hat;");
  WAIT_UNTIL (get_sprite (fixture)->layers != NULL);
  g_assert_cmpmem (anim_art_get_frame (get_sprite (fixture)->art, 0)->image->pixels, 4,
                   drawing_get_color ('g'), 4);
  assert_key (fixture, "run", "Frames", "0;");
  g_assert_null (fixture->message);
}

static void
set_layers (Fixture *fixture, const char *layers)
{
  anim_art_set_field (fixture->session, SPRITE_ID, ANIM_SPRITE_FIELD (LAYERS), layers);
}

static void
assert_shown (Fixture *fixture, const char *layers, int frame, char color)
{
  g_assert_cmpstr (get_sprite (fixture)->layers, ==, layers);
  g_assert_cmpmem (anim_art_get_frame (get_sprite (fixture)->art, frame)->image->pixels, 4,
                   drawing_get_color (color), 4);
}

static void
test_quick_toggles (Fixture *fixture, gconstpointer data)
{
  write_aseprite (fixture, "rg", (AseTag[]){ { "run", 0, 0 }, { 0 } });
  open_file (fixture, "hero.aseprite");
  for (int i = 0; i < 20; i++)
    {
      set_layers (fixture, i % 2 == 0 ? "body;" : "hat;");
      reload_now (fixture);
    }
  sessions_wait (fixture->session);

  g_assert_null (fixture->message);
  g_assert_cmpuint (anim_project_count_steps (fixture->project), ==, 20);
  for (int i = 20; i-- > 0; anim_project_undo (fixture->project))
    assert_shown (fixture, i % 2 == 0 ? "body;" : "hat;", 0, i % 2 == 0 ? 'r' : 'g');
  assert_shown (fixture, NULL, 0, 'r');
}

static void
test_toggle_after_a_save (Fixture *fixture, gconstpointer data)
{
  write_aseprite (fixture, "rg", (AseTag[]){ { "run", 0, 0 }, { 0 } });
  open_file (fixture, "hero.aseprite");
  write_aseprite (fixture, "gr", (AseTag[]){ { "run", 1, 1 }, { 0 } });
  set_layers (fixture, "hat;");
  expect_message (fixture, "“hero” changed");
  assert_key (fixture, "run", "Frames", "1;");
  assert_shown (fixture, "hat;", 1, 'g');
}

static void
test_undo_while_reloading (Fixture *fixture, gconstpointer data)
{
  write_aseprite (fixture, "rg", (AseTag[]){ { "run", 0, 0 }, { 0 } });
  open_file (fixture, "hero.aseprite");
  set_layers (fixture, "hat;");
  sessions_wait (fixture->session);

  g_clear_object (&fixture->watcher);
  write_aseprite (fixture, "rgb", (AseTag[]){ { "run", 0, 0 }, { 0 } });
  fixture->watcher = anim_art_watcher_new (fixture->session);
  reload_now (fixture);
  anim_project_undo (fixture->project);
  expect_message (fixture, "“hero” changed: 1 frame added");
  assert_shown (fixture, NULL, 2, 'b');
}

static void
test_tick_offer (Fixture *fixture, gconstpointer data)
{
  write_aseprite (fixture, "rg", (AseTag[]){ { "run", 0, 1 }, { 0 } });
  open_file (fixture, "hero.aseprite");
  anim_art_offer_ticks (fixture->session, SPRITE_ID);
  expect_message (fixture, "Read 83 ms as 5 ticks?");
  assert_key (fixture, "run", "Durations", "83ms;83ms;");

  press_button (fixture);
  assert_key (fixture, "run", "Durations", "5t;5t;");
  anim_art_offer_ticks (fixture->session, SPRITE_ID);
  g_assert_null (fixture->message);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

#define ADD(name, test) g_test_add ("/art-watcher/" name, Fixture, NULL, set_up, test, tear_down)
  ADD ("reload-and-undo", test_reload_and_undo);
  ADD ("half-written", test_half_written);
  ADD ("same-pixels", test_same_pixels);
  ADD ("edit-while-reading", test_edit_while_reading);
  ADD ("folder-gains-a-file", test_folder_gains_a_file);
  ADD ("linked-file", test_linked_file);
  ADD ("linked-folder", test_linked_folder);
  ADD ("linked-folder-of-frames", test_linked_folder_of_frames);
  ADD ("page-arrives-late", test_page_arrives_late);
  ADD ("past-a-limit", test_past_a_limit);
  ADD ("model", test_model);
  ADD ("locate", test_locate);
  ADD ("renamed-tag", test_renamed_tag);
  ADD ("other-layers", test_other_layers_move_nothing);
  ADD ("quick-toggles", test_quick_toggles);
  ADD ("toggle-after-a-save", test_toggle_after_a_save);
  ADD ("undo-while-reloading", test_undo_while_reloading);
  ADD ("tick-offer", test_tick_offer);
  return g_test_run ();
}
