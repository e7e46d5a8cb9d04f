/* The art-ini target. An export is opened as an INI, and must play what its project does. */

#include "document/compile/anim-playthrough.h"
#include "document/westwood/anim-westwood.h"
#include "formats/anim-export.h"
#include "formats/anim-open.h"
#include "support/exports.h"
#include "support/mods.h"
#include "support/bytes.h"
#include "support/westwood-stepper.h"

#define TICK (ANIM_SECOND / 15)
#define HOUR (15 * 60 * 60)
#define N_FRAMES 8
#define LONG_SHEET 12
#define SHEET "TickRate=15\n[Sprite s]\nFile=s.png\nGrid=8x8\n"

static AnimExport *
try_export (Scratch *scratch, const AnimSnapshot *snapshot, const char *palette, GError **error)
{
  g_autoptr (AnimTarget) target = anim_target_new ("art-ini");
  g_autoptr (AnimExport) export = NULL;

  anim_record_set (&target->record, "Palette", palette, NULL);
  export =
      anim_export_new (target, snapshot, scratch_path (scratch, "mod/p.animproj"), NULL, error);
  if (export != NULL)
    g_assert_true (export_write (export, scratch_path (scratch, "out"), NULL, NULL));
  return g_steal_pointer (&export);
}

static AnimSnapshot *
reopen (Scratch *scratch, const char *rules)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (AnimOpened) opened =
      anim_open_with_settings (scratch_path (scratch, "out/art-p.ini"), NULL,
                               (const char *[]){ rules, NULL }, NULL, NULL, &error);

  g_assert_no_error (error);
  return anim_snapshot_ref (opened->snapshot);
}

/* The top six bits of each colour, or with @as_mask only which pixels are there. */
static GBytes *
look (const AnimCompiled *compiled, int frame, gboolean as_mask)
{
  g_autoptr (AnimImage) image =
      anim_frame_flatten (anim_art_get_frame (compiled->art, frame), NULL);
  GByteArray *seen = g_byte_array_new ();

  for (int y = 0; y < image->height; y++)
    for (int x = 0; x < image->width; x++)
      {
        const guint8 *pixel = anim_image_pixel (
            image, compiled->flip & ANIM_FLIP_HORIZONTAL ? image->width - 1 - x : x,
            compiled->flip & ANIM_FLIP_VERTICAL ? image->height - 1 - y : y);
        guint8 mask = as_mask || pixel[3] == 0 ? 0 : 0xfc;

        bytes_pack (seen, "bbbb", pixel[0] & mask, pixel[1] & mask, pixel[2] & mask, pixel[3]);
      }
  return g_byte_array_free_to_bytes (seen);
}

static void
assert_same_look (const AnimSample *own, const AnimSample *game, gboolean shadow)
{
  g_autoptr (GBytes) expected =
      look (anim_compiled_of (own->definition), shadow ? own->shadow_frame : own->frame, shadow);
  g_autoptr (GBytes) found =
      look (anim_compiled_of (game->definition), shadow ? game->shadow_frame : game->frame, shadow);

  g_assert_true (g_bytes_equal (expected, found));
}

static void
compare_playing (const AnimSnapshot *project,
                 const AnimSnapshot *ini,
                 const char *name,
                 gboolean shadows)
{
  g_autoptr (AnimPlaythrough) own =
      anim_playthrough_new (project, anim_snapshot_find (project, &anim_animation_kind, name));
  g_autoptr (AnimPlaythrough) game =
      anim_playthrough_new (ini, anim_snapshot_find (ini, &anim_animation_kind, name));
  AnimTime end = own->end;

  g_assert_cmpint (game->end, ==, end);

  /* The first 60 ticks, and the last 60 or some far on. */
  for (int i = -60; i < 60; i++)
    {
      AnimTime time = i * TICK + (i < 0 ? MIN (end, 100000 * TICK) : 0);
      AnimSample expected = anim_playthrough_seek (own, time, 0).sample;
      AnimSample found = anim_playthrough_seek (game, time, 0).sample;

      if (time < 0 || time >= end)
        continue;
      g_assert_cmpstr (anim_compiled_of (found.definition)->animation->record.name, ==,
                       anim_compiled_of (expected.definition)->animation->record.name);
      g_assert_false (found.hidden || anim_sample_is_outside (&found));
      assert_same_look (&expected, &found, FALSE);
      g_assert_cmpint (found.shadow_frame >= 0, ==, shadows && expected.shadow_frame >= 0);
      if (found.shadow_frame >= 0)
        assert_same_look (&expected, &found, TRUE);
    }
}

static void
append_animation (GString *text, GRand *rand, int number)
{
  static const char *const directions[] = { "forward", "reverse", "pingpong", "pingpong-reverse" };
  static const int counts[] = { -1, -1, 0, 1, 2, 3, 4, 7, 254, 255, 256, 600 };
  static const int ticks[] = { 1, 1, 2, 3, 4, 6 };
  gboolean shadow = g_rand_int_range (rand, 0, 4) == 0;
  int n_cels = g_rand_int_range (rand, 1, 7), start = g_rand_int_range (rand, 0, n_cels);
  int loop_start = g_rand_int_range (rand, 0, n_cels);

  g_string_append_printf (text, "[Animation A%d]\nSprite=s\nShadow=%s\nFrames=", number,
                          shadow ? "true" : "false");
  for (int i = 0; i < n_cels; i++)
    g_string_append_printf (text, "%d;", g_rand_int_range (rand, 0, N_FRAMES >> shadow));
  g_string_append_printf (text, "\nFps=15/%d\n", shadow ? 2 : g_rand_int_range (rand, 1, 50));
  if (g_rand_boolean (rand))
    {
      g_string_append (text, "Durations=");
      for (int i = 0; i < n_cels; i++)
        g_string_append_printf (text, "%dt;", ticks[g_rand_int_range (rand, 0, 6)]);
    }
  g_string_append_printf (text, "\nDirection=%s\n", directions[g_rand_int_range (rand, 0, 4)]);
  g_string_append_printf (text, "Mode=%s\n", g_rand_int_range (rand, 0, 5) ? "loop" : "oneshot");
  g_string_append_printf (text, "LoopCount=%d\n", counts[g_rand_int_range (rand, 0, 12)]);
  if (g_rand_boolean (rand))
    g_string_append_printf (text, "Start=%d\nLoopStart=%d\nLoopEnd=%d\n", start, loop_start,
                            g_rand_int_range (rand, loop_start + 1, n_cels + 1));
  if (g_rand_boolean (rand))
    g_string_append_printf (text, "Next=A%d\n", g_rand_int_range (rand, 0, 4));
}

static void
test_seeded (void)
{
  for (guint32 seed = 0; seed < (g_test_slow () ? 1000 : 30); seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (Scratch) scratch = scratch_new ();
      g_autoptr (GString) text = g_string_new (SHEET);
      g_autoptr (AnimSnapshot) project = NULL;
      g_autoptr (AnimExport) export = NULL;
      g_autoptr (GError) error = NULL;

      for (int i = 0; i < 3; i++)
        append_animation (text, rand, i);
      g_string_append_printf (text, "[Animation A3]\nMirror=A0\nNext=A1\nFlip=%s\n",
                              seed % 2 ? "both" : "horizontal");
      g_test_message ("%s", text->str);
      scratch_write_sheet (scratch, "mod/s.png", N_FRAMES);
      project = mod_open (scratch, text->str);
      export = try_export (scratch, project, NULL, &error);
      g_assert_no_error (error);

      for (int yuri = FALSE; yuri <= TRUE; yuri++)
        {
          g_autoptr (AnimSnapshot) ini =
              reopen (scratch, yuri ? "Rules=yuris-revenge" : "Rules=tiberian-sun");

          for (char name[] = "A0"; name[1] < '4'; name[1]++)
            {
              compare_playing (project, ini, name, yuri);
              if (yuri)
                mod_assert_problems (ini, name, "");
            }
        }
    }
}

static void
assert_losses (const AnimExport *export, const char *const *codes)
{
  g_assert_cmpint (export->losses->len, ==, g_strv_length ((char **) codes));
  for (guint i = 0; i < export->losses->len; i++)
    g_assert_true (g_strv_contains (codes, ((AnimLoss *) export->losses->pdata[i])->code));
}

/* Which frame of the sheet the game shows at each tick, until it removes A or @most have passed. */
static GByteArray *
step_game (const AnimSnapshot *ini, const AnimCompiled *own, guint most)
{
  const AnimAnimation *section = anim_snapshot_find (ini, &anim_animation_kind, "A");
  g_autoptr (AnimPlaythrough) game = anim_playthrough_new (ini, section);
  g_autoptr (GPtrArray) sheet = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  AnimWestwoodType type = anim_westwood_resolve (section, ini);
  g_autofree guint *drawings = g_new (guint, type.end);
  WestwoodStepper stepper = westwood_stepper_new (&type, (const int[]){ -1 });
  GByteArray *ticks = g_byte_array_new ();

  for (int frame = 0; frame < LONG_SHEET; frame++)
    g_ptr_array_add (sheet, look (own, frame, FALSE));
  for (int frame = 0; frame < type.end; frame++)
    {
      g_autoptr (GBytes) seen = look (game->first, frame, FALSE);

      g_assert_true (
          g_ptr_array_find_with_equal_func (sheet, seen, g_bytes_equal, &drawings[frame]));
    }

  for (; !stepper.gone && ticks->len < most; westwood_stepper_tick (&stepper))
    {
      g_assert_cmpint (westwood_stepper_get_frame (&stepper), <, type.end);
      bytes_pack (ticks, "b", drawings[westwood_stepper_get_frame (&stepper)]);
    }
  return ticks;
}

/* Each change in the game is a cel's start, and no cel that outlasts a tick by half is missed. */
static void
assert_in_time (const AnimPlaythrough *own, const GByteArray *ticks, guint most)
{
  g_autofree gboolean *explained = g_new0 (gboolean, ticks->len);
  AnimTime end = MIN (own->end, most * TICK);

  g_assert_cmpint (ABS (ticks->len * TICK - end), <, TICK);
  for (AnimTime time = 0; time < MIN (own->end, end + TICK);)
    {
      AnimSample cel = anim_playthrough_seek (own, time, 0).sample;
      gboolean shown = FALSE;

      for (gint64 tick = time / TICK; tick * TICK < time + TICK && tick < ticks->len; tick++)
        if (ticks->data[tick] == cel.frame)
          shown = explained[tick] = TRUE;
      g_assert_true (shown || cel.duration < TICK * 3 / 2 || time > end - TICK);
      time += cel.duration;
    }
  for (guint tick = 0; tick < ticks->len; tick++)
    g_assert_true (explained[tick] || (tick > 0 && ticks->data[tick] == ticks->data[tick - 1]));
}

/* Exports the animation A that @keys describe, and follows it for @most ticks in both games.
 * Returns how many frames its SHP has. */
static int
check_times (const char *keys, guint most, const char *const *losses)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autofree char *text = g_strconcat (SHEET "[Animation A]\nSprite=s\n", keys, "\n", NULL);
  g_autoptr (AnimSnapshot) project = NULL;
  g_autoptr (AnimPlaythrough) own = NULL;
  g_autoptr (AnimExport) export = NULL;
  g_autoptr (GError) error = NULL;
  const guint8 *file;

  g_test_message ("%s", keys);
  scratch_write_sheet (scratch, "mod/s.png", LONG_SHEET);
  project = mod_open (scratch, text);
  own = anim_playthrough_new (project, anim_snapshot_find (project, &anim_animation_kind, "A"));
  export = try_export (scratch, project, NULL, &error);
  g_assert_no_error (error);

  for (int yuri = FALSE; yuri <= TRUE; yuri++)
    {
      g_autoptr (AnimSnapshot) ini =
          reopen (scratch, yuri ? "Rules=yuris-revenge" : "Rules=tiberian-sun");
      g_autoptr (GByteArray) ticks = step_game (ini, own->first, most);

      assert_in_time (own, ticks, most);
    }
  if (losses != NULL)
    assert_losses (export, losses);

  file = (const guint8 *) scratch_read (scratch, "out/a.shp");
  return file[6] | file[7] << 8;
}

static void
test_rates (void)
{
  static const char *const rounded[] = { "palette-made", "rounded-times", NULL };
  static const char *const dropped[] = { "palette-made", "rounded-times", "dropped-cels", NULL };
  static const char *const drifting[] = { "palette-made", "rounded-times", "drifting-loop", NULL };

  /* Twelve cels last 1.2 s and 0.2 s, which are 18 ticks and 3. */
  g_assert_cmpint (check_times ("Fps=10\nMode=oneshot", HOUR, NULL), ==, 18);
  g_assert_cmpint (check_times ("Fps=60\nMode=oneshot", HOUR, NULL), ==, 3);
  g_assert_cmpint (check_times ("Fps=10", HOUR, rounded), ==, 18);
  g_assert_cmpint (check_times ("Fps=60", HOUR, dropped), ==, 3);

  /* A pass of 7.5 ticks comes out even after two, and one of 14.94 after fifty. */
  g_assert_cmpint (check_times ("Fps=10\nEnd=5", HOUR, rounded), ==, 15);
  g_assert_cmpint (check_times ("Fps=1000/83", HOUR, rounded), ==, 747);
  check_times ("Fps=10\nLoopStart=2\nLoopEnd=7\nLoopCount=3", HOUR, NULL);
  check_times ("Fps=10\nLoopStart=2\nLoopEnd=7\nLoopCount=1001", HOUR, NULL);

  /* Nobody can see a still picture drift, and even the briefest animation shows something. */
  g_assert_cmpint (check_times ("Fps=1000/83\nEnd=1", HOUR, NULL), ==, 1);
  g_assert_cmpint (check_times ("Fps=1000\nMode=oneshot", HOUR, NULL), ==, 1);

  /* A pass of 18.00018 ticks would take 5,556 to come out even. */
  g_assert_cmpint (check_times ("Fps=1000000/100001", HOUR / 2, drifting), ==, 18);
}

static void
test_seeded_times (void)
{
  static const char *const rates[] = { "5", "7", "10", "12", "13", "24", "30000/1001", "60" };
  static const int counts[] = { -1, -1, -1, 1, 2, 3, 4, 7, 50, 254, 255, 601 };

  for (guint32 seed = 0; seed < (g_test_slow () ? 1000 : 60); seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (GString) keys = g_string_new ("Durations=");
      int loop_start = g_rand_int_range (rand, 0, LONG_SHEET);
      int count = counts[g_rand_int_range (rand, 0, G_N_ELEMENTS (counts))];

      for (int i = 0; i < LONG_SHEET; i++)
        if (seed % 2 == 0 && g_rand_boolean (rand))
          g_string_append_printf (keys, "%dms;", g_rand_int_range (rand, 1, 300));
        else
          g_string_append_c (keys, ';');
      g_string_append_printf (keys, "\nFps=%s",
                              rates[g_rand_int_range (rand, 0, G_N_ELEMENTS (rates))]);
      g_string_append_printf (keys, "\nLoopStart=%d\nLoopEnd=%d\nLoopCount=%d", loop_start,
                              g_rand_int_range (rand, loop_start + 1, LONG_SHEET + 1), count);
      if (seed % 3 == 0)
        g_string_append (keys, "\nDirection=pingpong");
      check_times (keys->str, count < 0 ? HOUR / 30 : HOUR, NULL);
    }
}

static void
test_text (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (AnimSnapshot) project = NULL;
  g_autoptr (AnimExport) export = NULL;
  const guint8 *file;

  scratch_write_sheet (scratch, "mod/s.png", N_FRAMES);
  project = mod_open (scratch, SHEET "[Animation café au%0Alait]\nSprite=s\nFps=5\nStart=1\n"
                                     "LoopStart=2\nLoopEnd=5\nLoopCount=6\nNext=none\n"
                                     "[Animation none]\nSprite=s\nFrames=0;1;2;3;\n"
                                     "Direction=pingpong\nFps=30\n"
                                     "[Animation a-name-that-goes-on-and-on]\nMirror=none\n"
                                     "[Animation A-NAME-THAT-GOES-ON-AND-ON]\nMirror=none\n");
  export = try_export (scratch, project, NULL, NULL);
  g_assert_cmpstr (scratch_list (scratch, "out"), ==,
                   RECORD " a-name-that-goes-on-and.shp a-name-that-goes.shp anim-p.pal art-p.ini "
                          "cafe_au_lait.shp none_.shp");
  g_assert_nonnull (strstr (scratch_read (scratch, "out/art-p.ini"),
                            "[cafe_au_lait]\r\nRate=300\r\nStart=0\r\nEnd=7\r\nLoopStart=1\r\n"
                            "LoopEnd=4\r\nLoopCount=6\r\nNext=none_\r\nCustomPalette=anim-p.pal\r\n"
                            "\r\n[none_]\r\nRate=900\r\nStart=0\r\nEnd=3\r\nLoopStart=0\r\n"
                            "LoopEnd=3\r\nLoopCount=-1\r\n"));
  assert_losses (
      export, (const char *[]){ "renamed", "palette-made", "rounded-times", "dropped-cels", NULL });

  file = (const guint8 *) scratch_read (scratch, "out/none_.shp");
  for (gsize i = 0; i < 3; i++)
    g_assert_cmpint (memcmp (file + 8 + 24 * i + 12, "\0\0\0", 3), !=, 0);
}

static void
test_chosen_palette (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (AnimImage) picture = drawing_to_image ("rg.../.k.../..h..");
  const char *palette = mod_write (scratch, "unittem.pal", pal_new_jasc ());
  g_autoptr (AnimSnapshot) project = NULL;
  g_autoptr (AnimSnapshot) ini = NULL;
  g_autoptr (AnimExport) export = NULL;
  g_autoptr (AnimImage) frame = NULL;
  g_autoptr (GError) error = NULL;

  /* One of the player's shades, and a colour that is nearest to it. */
  memcpy (anim_image_pixel (picture, 3, 0), "\xe1\0\0\xff\xe0\0\0\xff", 8);
  scratch_write_png (scratch, "mod/s.png", picture);
  project = mod_open (scratch, "[Sprite s]\nFile=s.png\n"
                               "[Animation A]\nSprite=s\nFps=15\nMode=oneshot\nPivot=1,3\n");
  export = try_export (scratch, project, palette, NULL);
  assert_losses (export,
                 (const char *[]){ "fewer-colors", "hard-alpha", "last-cel-not-held", NULL });

  /* The pivot at 1,3 is now the centre, so the picture starts at 2,0. */
  ini = reopen (scratch, "Rules=yuris-revenge");
  frame = anim_frame_flatten (anim_art_get_frame (mod_get_sprite (ini, "A")->art, 0), NULL);
  g_assert_cmpint (frame->width / 2, ==, 2 + 1);
  g_assert_cmpint (frame->height / 2, ==, 0 + 3);
  g_assert_cmpmem (anim_image_pixel (frame, 2, 0), 20,
                   "\xfc\0\0\xff\0\xfc\0\xff\0\0\0\0\xe0\0\0\xff\xfc\0\0\xff", 20);

  g_assert_null (try_export (scratch, project, scratch_path (scratch, "mod/s.png"), &error));
  g_assert_nonnull (strstr (error->message, "s.png: This is not a palette"));
}

static void
test_limit (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (AnimSnapshot) project = NULL;
  g_autoptr (GError) error = NULL;

  scratch_write_sheet (scratch, "mod/s.png", 2);
  project = mod_open (scratch, SHEET "[Animation slow]\nSprite=s\nDurations=1t;70000t;\n");
  g_assert_null (try_export (scratch, project, NULL, &error));
  g_assert_error (error, ANIM_ERROR, ANIM_ERROR_LIMIT);
  g_assert_nonnull (strstr (error->message, "“slow”"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/art-ini/seeded", test_seeded);
  g_test_add_func ("/art-ini/rates", test_rates);
  g_test_add_func ("/art-ini/seeded-times", test_seeded_times);
  g_test_add_func ("/art-ini/text", test_text);
  g_test_add_func ("/art-ini/chosen-palette", test_chosen_palette);
  g_test_add_func ("/art-ini/limit", test_limit);
  return g_test_run ();
}
