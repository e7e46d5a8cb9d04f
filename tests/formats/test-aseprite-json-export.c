#include "document/marks/anim-marks-edit.h"
#include "formats/anim-open.h"
#include "support/exported.h"
#include "support/marked.h"

#define FRAMES "r./.. .g/.. ../b. ../.w ../.."
#define A "[Animation a]\nSprite=s\nFps=10\n"

static void
assert_plays_back (const AnimExport *export, const char *name, const char *trace)
{
  g_autoptr (AnimSnapshot) reopened = exported_reopen (export, "p.json");
  g_autofree char *found = exported_trace (reopened, name, 8, FALSE);

  g_assert_cmpstr (found, ==, trace);
}

static void
assert_survives (const AnimExport *export, const char *name)
{
  g_autoptr (AnimSnapshot) reopened = exported_reopen (export, "p.json");
  g_autofree char *before = exported_trace (export->snapshot, name, 40, TRUE);
  g_autofree char *after = exported_trace (reopened, name, 40, TRUE);

  g_assert_cmpstr (after, ==, before);
}

static void
test_layout (void)
{
  g_autoptr (AnimExport) export = exported_new ("aseprite-json", "Padding=0", "../.r ../.r",
                                                A "Durations=;250ms;\nLoopCount=3\n");

  exported_assert_files (export, "p-atlas.png p.json");
  exported_assert_losses (export, "");
  exported_assert_image (export, "p-atlas.png", "r");
  exported_assert_json (export, "p.json", "$.frames.1",
                        "[{'frame':{'x':0,'y':0,'w':1,'h':1},'rotated':false,'trimmed':true,"
                        "'spriteSourceSize':{'x':1,'y':1,'w':1,'h':1},'sourceSize':{'w':2,'h':2},"
                        "'duration':250}]");
  exported_assert_json (
      export, "p.json", "$.meta.frameTags[*]",
      "[{'name':'a','from':0,'to':1,'direction':'forward','color':'#000000ff','repeat':'3'}]");
  exported_assert_json (export, "p.json", "$.meta.size", "[{'w':1,'h':1}]");
}

/* Frames keep their numbers, and only what can't be tagged where it lies comes after them. */
static void
test_tags (void)
{
  g_autoptr (AnimExport) export =
      exported_new ("aseprite-json", "", FRAMES,
                    A "Frames=0;1;2;\nDirection=pingpong\n[Animation b]\nSprite=s\nFrames=4;3;\n"
                      "[Animation c]\nSprite=s\nFrames=1;2;\n");

  exported_assert_json (export, "p.json", "$.meta.frameTags[*].from", "[0,3,5]");
  exported_assert_json (export, "p.json", "$.meta.frameTags[*].to", "[2,4,6]");
  exported_assert_json (export, "p.json", "$.meta.frameTags[*].direction",
                        "['pingpong','reverse','forward']");
}

static void
test_known_orders (void)
{
  static const char *const cases[][2] = {
    { A "End=4\nDirection=pingpong\n", "r:100 g:100 b:100 w:100 b:100 g:100 r:100 g:100" },
    { A "Frames=2;\nDirection=pingpong\nMode=oneshot\n", "b:100 end" },
    { A "End=3\nLoopStart=1\nLoopCount=3\n", "r:100 g:100 b:100 g:100 b:100 g:100 b:100 end" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (AnimExport) export = exported_new ("aseprite-json", "", "r g b w", cases[i][0]);

      assert_plays_back (export, "a", cases[i][1]);
    }
}

static void
add_random_animation (GString *lines, GRand *random, int number)
{
  static const char *const directions[] = { "forward", "reverse", "pingpong", "pingpong-reverse" };
  int count = g_rand_int_range (random, 1, 5), first = g_rand_int_range (random, 0, 6 - count);
  int passes = g_rand_int_range (random, 0, 4);

  g_string_append_printf (lines, "[Animation %d]\nSprite=s\nFps=10\nDirection=%s\nFrames=", number,
                          directions[g_rand_int_range (random, 0, 4)]);
  for (int i = 0; i < count; i++)
    g_string_append_printf (lines, "%d;",
                            number % 2 == 0 ? first + i : g_rand_int_range (random, 0, 5));
  g_string_append (lines, "\nDurations=");
  for (int i = 0; i < count; i++)
    g_string_append_printf (lines, "%dms;", g_rand_int_range (random, 1, 3) * 30);

  if (passes == 1)
    g_string_append (lines, "\nMode=oneshot");
  else if (passes > 1)
    g_string_append_printf (lines, "\nLoopCount=%d\nLoopStart=%d", passes,
                            g_rand_int_range (random, 0, count));
  if (g_rand_boolean (random))
    g_string_append_printf (
        lines, "\nPivot=1,%d\nBox hit=%d:0,%d,1x3;\nPoint tip=0:2,-1;\nEvents=0:a;0:b;", number,
        g_rand_int_range (random, 0, count), number);
  g_string_append_printf (lines, "\n[Animation %d]\nMirror=%d\n", number + 3, number);
}

static void
test_round_trip (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int round = 0; round < 24; round++)
    {
      g_autoptr (GString) lines = g_string_new (NULL);
      g_autoptr (AnimExport) export = NULL;

      for (int i = 0; i < 3; i++)
        add_random_animation (lines, random, i);
      export = exported_new ("aseprite-json", round % 2 == 0 ? "Extrude=1" : "Trim=no", FRAMES,
                             lines->str);
      exported_assert_losses (export, "");
      for (int i = 0; i < 6; i++)
        assert_survives (export, (char[]){ (char) ('0' + i), '\0' });
    }
}

static void
test_mirror (void)
{
  g_autoptr (AnimImage) image = anim_image_new (16, 16, NULL);
  g_autoptr (AnimImage) block = drawing_to_image ("rrrr/rrrr/rrrr/rrrg");
  AnimArt *art = anim_art_new ();
  g_autoptr (AnimSnapshot) snapshot = NULL;
  g_autoptr (AnimExport) export = NULL;

  anim_image_copy (image, 2, 9, block, (AnimRect){ 0, 0, 4, 4 });
  anim_art_add_image (art, image);
  snapshot = exported_project_new (
      art, A "Pivot=3,13\nBox hit=0:2,9,4x4;\nPoint tip=0:6,9;\n[Animation b]\nMirror=a\n");
  export = exported_try (snapshot, "aseprite-json", "", NULL);

  exported_assert_json (export, "p.json", "$.frames.1.spriteSourceSize",
                        "[{'x':10,'y':9,'w':4,'h':4}]");
  exported_assert_json (export, "p.json", "$.meta.slices[*].name", "['pivot','hit','tip']");
  exported_assert_json (export, "p.json", "$.meta.slices[*].keys[1]",
                        "[{'frame':1,'bounds':{'x':0,'y':0,'w':16,'h':16},'pivot':{'x':13,'y':13}},"
                        "{'frame':1,'bounds':{'x':10,'y':9,'w':4,'h':4}},"
                        "{'frame':1,'bounds':{'x':10,'y':9,'w':1,'h':1},'pivot':{'x':0,'y':0}}]");
  assert_survives (export, "b");
}

static void
test_intro (void)
{
  g_autoptr (AnimExport) export =
      exported_new ("aseprite-json", "", "r g b w",
                    A "LoopStart=1\nLoopEnd=3\n[Animation a intro]\nSprite=s\nFps=10\n");

  exported_assert_losses (export, "lost-intro lost-release");
  assert_plays_back (export, "a intro 2", "r:100 end");
  assert_plays_back (export, "a", "g:100 b:100 g:100 b:100 g:100 b:100 g:100 b:100");
  assert_survives (export, "a intro");
}

static void
test_losses (void)
{
  g_autoptr (AnimExport) export = exported_new (
      "aseprite-json", "", "r g b",
      "[Animation a]\nSprite=s\nFps=30\nLoopCount=70000\nPivot=0.5,1\nEvents=0:step=left;\n");

  exported_assert_losses (export, "lost-repeats lost-event-texts rounded-times rounded-marks");
  exported_assert_json (export, "p.json", "$.frames.*.duration", "[33,34,33]");
  exported_assert_json (export, "p.json", "$.meta.frameTags[*].repeat", "[]");
}

static void
test_one_page (void)
{
  g_autoptr (AnimExport) export =
      exported_new ("aseprite-json", "Padding=16 MaxSize=40", "r g b w k", A);

  exported_assert_files (export, "p-atlas.png p.json");
  exported_assert_losses (export, "page-too-large");
  assert_survives (export, "a");
}

static void
test_too_long (void)
{
  g_autoptr (AnimSnapshot) snapshot =
      exported_project_new (pictured_art_new ("r g b"), A "LoopStart=1\nLoopCount=40000\n");
  g_autoptr (GError) error = NULL;

  g_assert_null (exported_try (snapshot, "aseprite-json", "", &error));
  g_assert_error (error, ANIM_ERROR, ANIM_ERROR_LIMIT);
  g_assert_nonnull (strstr (error->message, "65535"));
}

static void
test_awkward_text (void)
{
  static const char text[] = "a\n\"b\\ 走る é";
  g_autoptr (AnimSnapshot) base = exported_project_new (pictured_art_new (FRAMES), A);
  g_autoptr (AnimDraft) draft = anim_draft_new (base);
  AnimAnimation *animation = anim_draft_edit (draft, marked_find (base, "a")->record.id);
  g_autoptr (AnimSnapshot) snapshot = NULL;
  g_autoptr (AnimExport) export = NULL;

  anim_record_rename (&animation->record, text);
  anim_marks_add_event (animation, 1, text, NULL);
  anim_marks_set_track (animation, ANIM_MARK_BOX, text,
                        anim_track_new (0, &(AnimKey){ 0, { TRUE, 0, 0, 1, 1 } }, 1));
  snapshot = anim_draft_finish (draft);
  export = exported_try (snapshot, "aseprite-json", "", NULL);
  assert_survives (export, text);
}

static void
test_locale (void)
{
  exported_assert_same_in_german ("aseprite-json", FRAMES,
                                  "[Animation a]\nSprite=s\nFps=12.5\nPivot=0.5,0.5\n");
}

/* What Aseprite itself made comes back, with the tags on the frames that they had. */
static void
test_corpus (void)
{
  const char *corpus = g_getenv ("ANIMEDITOR_CORPUS");
  g_autofree char *path = NULL;
  g_autoptr (AnimOpened) opened = NULL;
  g_autoptr (AnimExport) export = NULL;
  g_autoptr (AnimSnapshot) reopened = NULL;

  if (corpus == NULL)
    {
      g_test_skip ("ANIMEDITOR_CORPUS is not set");
      return;
    }
  path = g_build_filename (corpus, "atlas", "aseprite-flixel", "player.json", NULL);
  opened = anim_open (path, NULL, NULL, NULL, NULL);
  export = exported_try (opened->snapshot, "aseprite-json", "", NULL);
  reopened = exported_reopen (export, "p.json");

  g_assert_cmpint (export->animations->len, >, 1);
  for (guint i = 0; i < export->animations->len; i++)
    {
      const AnimAnimation *before = export->animations->pdata[i];
      const AnimAnimation *after = marked_find (reopened, before->record.name);

      assert_survives (export, before->record.name);
      g_assert_cmpmem (after->frames->data, after->frames->len * sizeof (int), before->frames->data,
                       before->frames->len * sizeof (int));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/aseprite-json/layout", test_layout);
  g_test_add_func ("/aseprite-json/tags", test_tags);
  g_test_add_func ("/aseprite-json/known-orders", test_known_orders);
  g_test_add_func ("/aseprite-json/round-trip", test_round_trip);
  g_test_add_func ("/aseprite-json/mirror", test_mirror);
  g_test_add_func ("/aseprite-json/intro", test_intro);
  g_test_add_func ("/aseprite-json/losses", test_losses);
  g_test_add_func ("/aseprite-json/one-page", test_one_page);
  g_test_add_func ("/aseprite-json/too-long", test_too_long);
  g_test_add_func ("/aseprite-json/awkward-text", test_awkward_text);
  g_test_add_func ("/aseprite-json/locale", test_locale);
  g_test_add_func ("/aseprite-json/corpus", test_corpus);
  return g_test_run ();
}
