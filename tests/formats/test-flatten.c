/* Characters in exports that have no player, and the choice of what is exported. */

#include <string.h>

#include "document/compile/anim-playthrough.h"
#include "support/exported.h"
#include "support/project-text.h"

static const char cast[] =
    "[Project]\nVersion=2\n"
    "[Sprite body]\nFile=a.png\nTags=w>hero/walk,Frames:0;b>bat/fly,Frames:0;\n"
    "[Sprite orc]\nFile=b.png\n[Sprite pike]\nFile=c.png\n[Sprite wing]\nFile=d.png\n"
    "[Character hero]\nMirrored=true\nPivot=0,1\nBox hurt=0:0,0,1x1;\n[Character bat]\n"
    "[Animation hero/walk]\nSprite=body\nFrames=0;\nFacing=S\nMode=oneshot\nNext=idle\n"
    "[Facing E hero/walk]\nFrames=1;\n"
    "[Facing N hero/walk]\nFrames=2;\nBox hurt=0:1,0,1x1;\n"
    "[Animation hero/idle]\nSprite=body\nFrames=3;\nFacing=E\n"
    "[Animation bat/fly]\nSprite=wing\nEvents=0:flap;\nMode=oneshot\nNext=puff\n"
    "[Animation puff]\nSprite=wing\n"
    "[Animation back]\nMirror=hero/walk\n"
    "[Skin hero/orc]\nSprite body=orc\n"
    "[Skin hero/pike]\nLayer=-1\nSprite body=pike\n";

static AnimSnapshot *
open_cast (const char *more)
{
  static const char *const drawings[] = { "rr rg rb r.", "gg gw gb g.", "bbbb w.bb bbbb bbbb",
                                          "w" };
  g_autofree char *text = g_strconcat (cast, more, NULL);
  g_autoptr (AnimSnapshot) base = project_text_parse (text);
  g_autoptr (AnimDraft) draft = anim_draft_new (base);
  const AnimRecord *sprite = NULL;

  for (int i = 0; (sprite = anim_snapshot_next (base, &anim_sprite_kind, sprite)) != NULL; i++)
    {
      g_autoptr (AnimArt) art = pictured_art_new (drawings[i]);

      anim_sprite_set_source (anim_draft_edit (draft, sprite->id), art, NULL);
    }
  return anim_draft_finish (draft);
}

static AnimExport *
export_cast (const char *format, const char *options, const char *more)
{
  g_autoptr (AnimSnapshot) snapshot = open_cast (more);
  g_autoptr (GError) error = NULL;
  AnimExport *export = exported_try (snapshot, format, options, &error);

  g_assert_no_error (error);
  return export;
}

static void
assert_names (const GPtrArray *records, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < records->len; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? " " : "",
                            ((const AnimRecord *) records->pdata[i])->name);
  g_assert_cmpstr (text->str, ==, expected);
}

/* A player that faces that way is the oracle, for each animation and the one that follows it. */
static void
test_plays_the_same (void)
{
  static const struct
  {
    const char *name, *flat;
    double x, y;
  } cases[] = {
    { "hero/walk", "hero/walk_s", 0, 1 },
    { "hero/walk", "hero/walk_e", 1, 0 },
    { "hero/walk", "hero/walk_w", -1, 0 },
    { "hero/walk", "hero/walk_n", 0, -1 },
    { "back", "back_s", 0, 1 },
    { "back", "back_e", 1, 0 },
    { "back", "back_w", -1, 0 },
    { "back", "back_n", 0, -1 },
  };
  g_autoptr (AnimSnapshot) snapshot = open_cast ("");
  g_autoptr (AnimExport) export = exported_try (snapshot, "css", "", NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (AnimPlaythrough) turned = anim_playthrough_new (
          snapshot, anim_snapshot_find (snapshot, &anim_animation_kind, cases[i].name));
      g_autoptr (AnimPlaythrough) flat = anim_playthrough_new (
          export->snapshot,
          anim_snapshot_find (export->snapshot, &anim_animation_kind, cases[i].flat));

      anim_playthrough_face (turned, 0, cases[i].x, cases[i].y);
      for (AnimTime time = 0; time < ANIM_SECOND; time += ANIM_SECOND / 2)
        {
          AnimPlayer a = anim_playthrough_seek (turned, time, 0);
          AnimPlayer b = anim_playthrough_seek (flat, time, 0);

          g_assert_cmpint (a.frame, ==, b.frame);
          g_assert_cmpint (a.flip_x, ==, b.flip_x);
          g_assert_cmpfloat (a.pivot.x, ==, b.pivot.x);
          g_assert_cmpfloat (anim_player_box (&a, "hurt")->x, ==, anim_player_box (&b, "hurt")->x);
        }
    }
}

static void
test_names_and_losses (void)
{
  g_autoptr (AnimExport) export =
      export_cast ("css", "Characters=hero", "[Animation hero/idle_w]\nSprite=body\nFacing=N\n");

  assert_names (export->animations, "hero/walk_s hero/walk_e hero/walk_n hero/walk_w "
                                    "hero/idle_e hero/idle_w_2 hero/idle_w");
  assert_names (export->sprites, "body");
  g_assert_true (pictured_has_note (export, "lost-turning"));
  g_assert_true (pictured_has_note (export, "lost-skins"));
  g_assert_true (pictured_has_note (export, "facing-renamed"));
  g_assert_false (pictured_has_note (export, "lost-events"));
  for (guint i = 0; i < export->losses->len; i++)
    if (g_str_equal (((const AnimLoss *) export->losses->pdata[i])->code, "lost-boxes"))
      assert_names (((const AnimLoss *) export->losses->pdata[i])->records,
                    "hero/walk hero/idle hero/idle_w");
  g_assert_true (pictured_has_note (export, "lost-boxes"));
}

static void
test_every_format (void)
{
  g_autoptr (AnimSnapshot) snapshot = open_cast ("");

  for (const AnimFormat *const *format = anim_formats; *format != NULL; format++)
    if (((*format)->holds & (ANIM_HOLDS_ANIMATIONS | ANIM_HOLDS_FACINGS)) ==
            ANIM_HOLDS_ANIMATIONS &&
        !((*format)->uses & ANIM_USES_PALETTE))
      {
        g_autoptr (GError) error = NULL;
        g_autoptr (AnimExport) export = exported_try (snapshot, (*format)->id, "", &error);

        g_assert_no_error (error);
        g_assert_cmpuint (export->animations->len, ==, 12);
        for (guint i = 0; i < export->files->len; i++)
          g_assert_null (strstr (((const AnimBlob *) export->files->pdata[i])->name, "hero/"));
      }
}

static void
test_choice (void)
{
  g_autoptr (AnimExport) hero = export_cast ("json", "Characters=hero", "");
  g_autoptr (AnimExport) bat = export_cast ("json", "Characters=bat", "");
  g_autoptr (AnimExport) one = export_cast ("json", "Animation=hero/idle", "");
  g_autoptr (AnimExport) linked = export_cast (
      "json", "Animation=a",
      "[Animation a]\nSprite=wing\nNextOneOf=1:b\nCancel c=0:d\nPoint p=0,0\nAttach p=puff\n"
      "[Animation b]\nSprite=wing\n[Animation c]\nSprite=wing\n[Animation d]\nSprite=wing\n");
  g_autoptr (AnimSnapshot) snapshot = open_cast ("");
  g_autoptr (GError) error = NULL;

  assert_names (hero->animations, "hero/walk hero/idle");
  assert_names (hero->skins, "hero/orc hero/pike");
  assert_names (hero->sprites, "body orc pike");
  assert_names (bat->animations, "bat/fly puff");
  assert_names (bat->characters, "bat");
  assert_names (one->animations, "hero/idle");
  assert_names (one->characters, "hero");
  assert_names (one->skins, "hero/orc hero/pike");
  assert_names (linked->animations, "puff a b c d");
  assert_names (linked->skins, "");

  g_assert_null (exported_try (snapshot, "json", "Characters=hero;elf", &error));
  g_assert_nonnull (strstr (error->message, "no character called “elf”"));
}

static void
test_choice_follows_renames (void)
{
  g_autoptr (AnimSnapshot) base =
      open_cast ("[Target t]\nFormat=gif\nOutput=out\nCharacters=bat;hero\nSkins=hero/orc\n");
  g_autoptr (AnimDraft) draft = anim_draft_new (base);
  g_autoptr (AnimExport) export = exported_try (base, "json", "Characters=hero", NULL);
  g_autoptr (AnimSnapshot) renamed = NULL;
  g_autofree char *text = NULL;

  anim_draft_rename (draft, ((const AnimRecord *) export->characters->pdata[0])->id, "a;b", NULL);
  renamed = anim_draft_finish (draft);
  text = project_text_format (renamed);
  g_assert_nonnull (strstr (text, "Characters=bat;a%3Bb;\nSkins=a%3Bb/orc;\n"));
}

static void
test_pictures (void)
{
  g_autoptr (AnimExport) all = export_cast ("apng", "Animation=hero/idle", "");
  g_autoptr (AnimExport) bat = export_cast ("apng", "Characters=bat", "");
  g_autoptr (AnimExport) worn =
      export_cast ("apng", "Animation=hero/idle Facing=NW Skins=orc;hero/pike", "");
  g_autoptr (AnimExport) endless =
      export_cast ("apng", "Animation=a", "[Animation a]\nSprite=wing\nNext=bat/fly\n");

  exported_assert_files (all, "hero_idle_e.apng hero_idle_w.apng");
  exported_assert_image (all, "hero_idle_w.apng", ".r");
  exported_assert_files (bat, "bat_fly.apng");
  exported_assert_files (worn, "hero_idle_w.apng");
  exported_assert_image (worn, "hero_idle_w.apng", "bbgb");
  g_assert_false (pictured_has_note (endless, "lost-events"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/flatten/plays-the-same", test_plays_the_same);
  g_test_add_func ("/flatten/names-and-losses", test_names_and_losses);
  g_test_add_func ("/flatten/every-format", test_every_format);
  g_test_add_func ("/flatten/choice", test_choice);
  g_test_add_func ("/flatten/choice-follows-renames", test_choice_follows_renames);
  g_test_add_func ("/flatten/pictures", test_pictures);
  return g_test_run ();
}
