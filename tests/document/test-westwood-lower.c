#include "document/compile/anim-playthrough.h"
#include "document/westwood/anim-westwood.h"
#include "document/marks/anim-marks-read.h"
#include "support/westwood-projects.h"

static const guint8 *
get_pixel (const AnimSample *sample, int y)
{
  const AnimFrame *frame =
      anim_art_get_frame (anim_compiled_of (sample->definition)->art, sample->frame);

  return frame->area.width > 0 ? anim_image_pixel (frame->image, 0, y) : NULL;
}

static void
compare_with_game (const AnimSnapshot *snapshot)
{
  const AnimAnimation *first = westwood_project_find (snapshot, "A");
  g_autoptr (GPtrArray) notes = anim_diagnostics_new ();
  g_autoptr (AnimSnapshot) lowered = anim_westwood_lower (snapshot, first->record.id, notes, NULL);
  g_autoptr (AnimPlaythrough) game = anim_playthrough_new (snapshot, first);
  g_autoptr (AnimPlaythrough) standard =
      anim_playthrough_new (lowered, westwood_project_find (lowered, "A"));
  g_autoptr (GPtrArray) problems = anim_check_snapshot (lowered);

  g_assert_true (anim_snapshot_get_rules (lowered) == &anim_standard_rules);
  g_assert_cmpint (standard->end, ==, game->end);
  for (guint i = 0; i < problems->len; i++)
    g_assert_cmpstr (((AnimDiagnostic *) problems->pdata[i])->message, ==, NULL);

  for (AnimTime time = 0; time < MIN (400 * GAME_TICK, game->end); time += GAME_TICK)
    {
      AnimSample expected = anim_playthrough_seek (game, time, 0).sample,
                 sample = anim_playthrough_seek (standard, time, 0).sample;

      if (expected.hidden || anim_sample_is_outside (&expected))
        g_assert_null (get_pixel (&sample, 0));
      else
        {
          g_assert_cmpint (sample.frame, ==, expected.frame);
          g_assert_cmpint (get_pixel (&sample, 0)[0], ==, expected.frame);
        }
    }
}

static void
test_plays_the_same (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2001);

  for (int round = 0; round < 1500; round++)
    {
      g_autoptr (AnimSnapshot) snapshot = westwood_project_new_random (rand);

      compare_with_game (snapshot);
    }
}

static void
test_drawn_in (void)
{
  g_autoptr (AnimSnapshot) snapshot = westwood_project_new (
      "yuris-revenge", "A N=4 Start=1 End=1 Shadow=yes Translucency=50 YDrawOffset=-2");
  g_autoptr (GPtrArray) notes = anim_diagnostics_new ();
  g_autoptr (AnimSnapshot) lowered = anim_westwood_lower (snapshot, 0, notes, NULL);
  g_autoptr (AnimPlaythrough) playthrough =
      anim_playthrough_new (lowered, westwood_project_find (lowered, "A"));
  AnimSample sample = anim_playthrough_seek (playthrough, 0, 0).sample;

  /* The pixel is two rows above its shadow, which is at the anchor. */
  g_assert_cmpmem (get_pixel (&sample, 0), 4, ((guint8[]){ 1, 0, 0, 128 }), 4);
  g_assert_cmpint (get_pixel (&sample, 1)[3], ==, 0);
  g_assert_cmpmem (get_pixel (&sample, 2), 4, ((guint8[]){ 0, 0, 0, 115 }), 4);
  g_assert_cmpfloat (anim_compiled_get_pivot (playthrough->first, 0).y, ==, 2);
}

static void
test_what_is_left_out (void)
{
  g_autoptr (AnimSnapshot) snapshot = westwood_project_new (
      "tiberian-sun", "A N=4 Next=B; B N=4 Start=1 Next=BARE; BARE End=3; TANK N=2 Role=other");
  g_autoptr (GPtrArray) notes = anim_diagnostics_new ();
  g_autoptr (AnimSnapshot) lowered = anim_westwood_lower (snapshot, 0, notes, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_cmpuint (anim_snapshot_count (lowered, &anim_animation_kind), ==, 3);
  g_assert_cmpstr (westwood_project_find (lowered, "A")->next.name, ==, "B_next");
  g_assert_cmpstr (((AnimDiagnostic *) notes->pdata[0])->code, ==, "left-out-without-art");
  g_assert_cmpstr (((AnimDiagnostic *) notes->pdata[1])->code, ==, "next-without-art");

  g_assert_null (anim_westwood_lower (snapshot, westwood_project_find (snapshot, "BARE")->record.id,
                                      notes, &error));
  g_assert_nonnull (strstr (error->message, "without its image"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/westwood-lower/plays-the-same", test_plays_the_same);
  g_test_add_func ("/westwood-lower/drawn-in", test_drawn_in);
  g_test_add_func ("/westwood-lower/what-is-left-out", test_what_is_left_out);
  return g_test_run ();
}
