#include <glib/gstdio.h>
#include <string.h>

#include "document/anim-animation.h"
#include "formats/anim-open.h"
#include "codecs/anim-png.h"
#include "model/art/anim-art-jobs.h"
#include "model/art/anim-art-messages.h"
#include "model/art/anim-art-watcher.h"
#include "support/ase-writer.h"
#include "support/lettered.h"
#include "support/marked.h"
#include "support/scratch.h"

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
open_sheet (Fixture *fixture)
{
  write_sheet (fixture, "hero.png", "abc");
  scratch_write (fixture->scratch, "p.animproj",
                 "[Project]\nVersion=1\n[Sprite hero]\nFile=hero.png\nGrid=8x8\n"
                 "[Animation run]\nSprite=hero\nFrames=1;2;\n",
                 -1);
  open_file (fixture, "p.animproj");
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
count_reload (gpointer session, AnimId sprite, const GError *error)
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
  ADD ("locate", test_locate);
  ADD ("renamed-tag", test_renamed_tag);
  ADD ("other-layers", test_other_layers_move_nothing);
  ADD ("tick-offer", test_tick_offer);
  return g_test_run ();
}
