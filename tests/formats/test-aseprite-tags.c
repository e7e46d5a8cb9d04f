/* Aseprite's timeline: tags, durations, slices and cel user data. */

#include "support/ase-writer.h"

#define TAGS(...) ((const AseTag[]){ __VA_ARGS__, { NULL } })

static GByteArray *
new_tagged (int n_frames, const AseTag *tags)
{
  GByteArray *file = ase_new (8, 8, 32);

  for (int i = 0; i < n_frames; i++)
    ase_frame (file, 100);
  ase_tags (file, tags);
  return file;
}

static void
assert_first_tag_plays (const AseTag *tags, const char *frames)
{
  g_autoptr (AnimImport) import = imported (new_tagged (8, tags));

  assert_plays (import, 0, frames);
}

static void
test_directions (void)
{
  static const struct
  {
    AseTag tag;
    const char *plays, *frames;
  } cases[] = {
    { { "a", 1, 3, ASE_FORWARD, 0 }, "1 2 3 1 2 3 1", "1;2;3;" },
    { { "a", 1, 3, ASE_FORWARD, 1 }, "1 2 3 end", "1;2;3;" },
    { { "a", 1, 3, ASE_REVERSE, 2 }, "3 2 1 3 2 1 end", "1;2;3;" },
    { { "a", 0, 3, ASE_PINGPONG, 0 }, "0 1 2 3 2 1 0 1 2 3 2 1 0", "0;1;2;3;" },
    { { "a", 0, 3, ASE_PINGPONG, 1 }, "0 1 2 3 end", "0;1;2;3;" },
    { { "a", 0, 3, ASE_PINGPONG, 2 }, "0 1 2 3 2 1 0 end", "0;1;2;3;" },
    { { "a", 0, 3, ASE_PINGPONG, 3 }, "0 1 2 3 2 1 0 1 2 3 end", "0;1;2;3;" },
    { { "a", 0, 2, ASE_PINGPONG, 4 }, "0 1 2 1 0 1 2 1 0 end", "0;1;2;1;0;" },
    { { "a", 0, 2, ASE_PINGPONG_REVERSE, 0 }, "2 1 0 1 2 1 0", "0;1;2;" },
    { { "a", 0, 2, ASE_PINGPONG_REVERSE, 2 }, "2 1 0 1 2 end", "0;1;2;" },
    { { "a", 5, 5, ASE_PINGPONG, 0 }, "5 5 5", "5;" },
    { { "a", 5, 5, ASE_PINGPONG, 1 }, "5 end", "5;" },
    { { "a", 5, 5, ASE_PINGPONG, 2 }, "5 5 end", "5;" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (AnimImport) import = imported (new_tagged (8, TAGS (cases[i].tag)));

      assert_plays (import, 0, cases[i].plays);
      assert_field (import, 0, "Frames", cases[i].frames);
    }
}

static void
test_nesting (void)
{
  assert_first_tag_plays (TAGS ({ "outer", 0, 4 }, { "inner", 1, 3, ASE_PINGPONG, 2 }),
                          "0 1 2 3 2 1 4 0 1 2 3 2 1 4 0");
  assert_first_tag_plays (TAGS ({ "a", 1, 4, ASE_FORWARD, 2 }, { "b", 1, 2, ASE_REVERSE, 2 }),
                          "2 1 2 1 3 4 2 1 2 1 3 4 end");

  /* On the way back, an inner tag is reversed too. */
  assert_first_tag_plays (TAGS ({ "a", 0, 3, ASE_PINGPONG, 2 }, { "b", 1, 2, ASE_REVERSE, 2 }),
                          "0 2 1 2 1 3 1 2 1 2 0 end");

  /* An inner tag that loops has one cycle. */
  assert_first_tag_plays (TAGS ({ "a", 0, 4, ASE_FORWARD, 1 }, { "b", 1, 3, ASE_PINGPONG }),
                          "0 1 2 3 2 1 4 end");
  assert_first_tag_plays (TAGS ({ "a", 0, 4, ASE_FORWARD, 1 }, { "b", 1, 3, ASE_FORWARD, 2 },
                                { "c", 2, 2, ASE_FORWARD, 2 }),
                          "0 1 2 2 3 1 2 2 3 4 end");

  /* Inner tags that overlap play one after the other. */
  assert_first_tag_plays (TAGS ({ "a", 0, 5, ASE_FORWARD, 1 }, { "b", 1, 2, ASE_FORWARD, 2 },
                                { "c", 2, 4, ASE_REVERSE, 1 }),
                          "0 1 2 1 2 4 3 2 5 end");

  /* These are not inside it. */
  assert_first_tag_plays (TAGS ({ "a", 1, 3 }, { "same", 1, 3, ASE_REVERSE, 2 },
                                { "across", 2, 5, ASE_REVERSE, 2 }, { "round", 0, 7, ASE_REVERSE }),
                          "1 2 3 1 2 3");
}

static void
test_intro_and_loop (void)
{
  g_autoptr (AnimImport) import = imported (
      new_tagged (3, TAGS ({ "cast", 0, 2, ASE_FORWARD, 1 }, { "hold", 1, 2, ASE_FORWARD, 3 })));

  assert_plays (import, 0, "0 1 2 1 2 1 2 end");
  assert_field (import, 0, "Frames", "0;1;2;");
  assert_field (import, 0, "LoopStart", "1");
  assert_field (import, 0, "LoopCount", "3");
}

/* The rules, trip by trip, for a chain of tags that each hold the next. */
static void
play_naively (const AseTag *tag, int step, int trips, GArray *out)
{
  gboolean pingpong = tag->direction >= ASE_PINGPONG;
  const AseTag *inner = tag[1].name != NULL ? tag + 1 : NULL;

  step *= tag->direction % 2 == 1 ? -1 : 1;
  for (int trip = 0; trip < trips; trip++, step *= pingpong ? -1 : 1)
    {
      guint turn = out->len;

      for (int frame = step > 0 ? tag->from : tag->to; frame >= tag->from && frame <= tag->to;
           frame += step)
        if (inner == NULL || frame < inner->from || frame > inner->to)
          g_array_append_val (out, frame);
        else if (frame == inner->from)
          play_naively (inner, step,
                        inner->repeat > 0 ? inner->repeat : 1 + (inner->direction >= ASE_PINGPONG),
                        out);

      if (pingpong && trip > 0 && tag->from < tag->to &&
          g_array_index (out, int, turn) == g_array_index (out, int, turn - 1))
        g_array_remove_index (out, turn);
    }
}

static void
test_random_nesting (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (5);

  for (int round = 0; round < 1500; round++)
    {
      g_autoptr (GArray) frames = g_array_new (FALSE, FALSE, sizeof (int));
      g_autoptr (GString) expected = g_string_new (NULL);
      AseTag tags[5] = { { NULL } };
      int from = 0, to = g_rand_int_range (random, 0, 8);

      for (int i = 0; i < 1 + round % 4 && from <= to; i++)
        {
          int cut = g_rand_int_range (random, 1, 4);

          tags[i] = (AseTag){ "tag", from, to, g_rand_int_range (random, 0, 4),
                              g_rand_int_range (random, 0, 6) };
          from += cut & 1;
          to -= cut >> 1;
        }

      play_naively (tags, 1, tags[0].repeat > 0 ? tags[0].repeat : 5, frames);
      for (guint i = 0; i < frames->len; i++)
        g_string_append_printf (expected, "%s%d", i > 0 ? " " : "", g_array_index (frames, int, i));
      g_string_append (expected, tags[0].repeat > 0 ? " end" : "");
      assert_first_tag_plays (tags, expected->str);
    }
}

static void
test_odd_tags (void)
{
  g_autoptr (AnimImport) import = imported (new_tagged (
      3, TAGS ({ "run", 0, 0 }, { "run", 1, 9 }, { "", 2, 2 }, { "a\n\"b\\\xFF", 0, 0 })));
  const char *names[] = { "run", "run 2", "hero", "a\n\"b\\\uFFFD" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    g_assert_cmpstr (((AnimRecord *) import->animations->pdata[i])->name, ==, names[i]);
  assert_field (import, 1, "Frames", "1;2;");
  assert_notes (import, "tag-range");
}

static void
test_limits (void)
{
  g_autoptr (AnimImport) import = imported (new_tagged (
      5, TAGS ({ "a", 0, 4 }, { "b", 1, 3, ASE_FORWARD, 65535 }, { "c", 2, 2, ASE_FORWARD, 9 })));
  g_autofree AseTag *tags = g_new0 (AseTag, 71);

  assert_plays (import, 0, "0 1 2 3 4 0");
  assert_notes (import, "tag-too-long");
  assert_field (import, 1, "LoopCount", "65535");

  for (int i = 0; i < 70; i++)
    tags[i] = (AseTag){ "deep", i, 70, ASE_REVERSE };
  assert_refused (new_tagged (71, tags), ANIM_ERROR_LIMIT, "64 deep");
}

static void
test_durations (void)
{
  GByteArray *file = ase_new (1, 1, 32);
  const int times[] = { 50, 50, 83, 83, 0, 120 };
  g_autoptr (AnimImport) untagged = NULL;
  g_autoptr (AnimImport) tagged = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (times); i++)
    ase_frame (file, times[i]);
  untagged = imported (g_byte_array_ref (file));
  ase_tags (file, TAGS ({ "even", 0, 1 }, { "odd", 2, 3 }, { "back", 4, 5, ASE_REVERSE }));
  tagged = imported (file);

  /* A frame with no duration takes the header's, which is 70. */
  assert_field (untagged, 0, "Durations", "50ms;50ms;83ms;83ms;70ms;120ms;");
  assert_plays (untagged, 0, "0 1 2 3 4 5 0");
  assert_field (tagged, 0, "Fps", "20");
  assert_field (tagged, 0, "Durations", "");
  assert_field (tagged, 1, "Durations", "83ms;83ms;");
  assert_field (tagged, 2, "Durations", "70ms;120ms;");
}

static void
test_slices (void)
{
  GByteArray *file = new_tagged (6, TAGS ({ "swing", 1, 4 }, { "idle", 0, 0 }));
  g_autoptr (AnimImport) import = NULL;

  ase_chunk (file, 0x2022, "dddsdddddddddd", 2, 0, 0, "hit", 2, -1, 2, 3, 4, 4, 0, 0, 0, 0);
  ase_chunk (file, 0x2022, "dddsdddddzdd", 1, 1 | 2, 0, "body", 0, 1, 1, 6, 7, 16, 3, 7);
  ase_chunk (file, 0x2022, "dddsddddddd", 1, 2, 0, "body", 3, 5, 5, 2, 2, 1, -1);
  import = imported (file);

  assert_field (import, 0, "Box hit", "1:-1,2,3x4;3:off;");
  assert_field (import, 0, "Box body", "0:1,1,6x7;");
  assert_field (import, 0, "Pivot", "4,8");
  assert_field (import, 0, "Box body 2", "2:5,5,2x2;");
  assert_field (import, 0, "Point body 2", "2:6,4;");
  assert_field (import, 1, "Box hit", "");
  assert_notes (import, "nine-patch");
}

static void
test_events (void)
{
  GByteArray *file = ase_new (1, 1, 32);
  g_autoptr (AnimImport) import = NULL;

  ase_frame (file, 100);
  ase_layer (file, "body", (AseLayer){ ASE_VISIBLE });
  ase_layer (file, "sounds", (AseLayer){ 0 });
  ase_chunk (file, 0x2020, "ds", 1, "about the layer");
  ase_frame (file, 100);
  ase_drawing (file, (AseCel){ 1 }, "r");
  ase_chunk (file, 0x2020, "ds", 1, "thud");
  ase_drawing (file, (AseCel){ 0 }, "r");
  ase_chunk (file, 0x2006, "z", 36);
  ase_chunk (file, 0x2020, "dsd", 1 | 2, "step", 0);
  ase_frame (file, 100);
  ase_link (file, (AseCel){ 0 }, 1);
  import = imported (file);

  assert_field (import, 0, "Events", "1:step;1:thud;2:step;");
  assert_notes (import, "user-data");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/aseprite/tags/directions", test_directions);
  g_test_add_func ("/aseprite/tags/nesting", test_nesting);
  g_test_add_func ("/aseprite/tags/intro-and-loop", test_intro_and_loop);
  g_test_add_func ("/aseprite/tags/random-nesting", test_random_nesting);
  g_test_add_func ("/aseprite/tags/odd", test_odd_tags);
  g_test_add_func ("/aseprite/tags/limits", test_limits);
  g_test_add_func ("/aseprite/durations", test_durations);
  g_test_add_func ("/aseprite/slices", test_slices);
  g_test_add_func ("/aseprite/events", test_events);
  return g_test_run ();
}
