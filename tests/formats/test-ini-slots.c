/* The keys by which a building places its animations, from the text and back to it. */

#include "document/westwood/anim-effect.h"
#include "support/ini-mods.h"

static void
test_saving (void)
{
  static const char *const cases[][3] = {
    { "[B]\r\nActiveAnim = A\r\nActiveAnimY = $10 ; up\r\n", "B ActiveAnimX=-3|B ActiveAnimY=0",
      "[B]\r\nActiveAnim = A\r\nActiveAnimY = 0 ; up\r\nActiveAnimX = -3\r\n" },
    { "[B]\nActiveAnim=A\nActiveAnimY=$10\n", "B ActiveAnimY=1|B ActiveAnimY=16",
      "[B]\nActiveAnim=A\nActiveAnimY=$10\n" },
    { "[B]\nIdleAnimX=1\nIdleAnim=A\nIdleAnimX=2\n", "B IdleAnimX=5",
      "[B]\nIdleAnimX=5\nIdleAnim=A\nIdleAnimX=2\n" },
    { "[B]\nIdleAnimX=1\nIdleAnim=A\nIdleAnimX=2\n", "B IdleAnimX=", "[B]\nIdleAnim=A\n" },
    { "[B]\nIdleAnimX= ; later\nIdleAnim=A\n", "B IdleAnimX=4",
      "[B]\nIdleAnimX=4 ; later\nIdleAnim=A\n" },
    { "[B]\nPowerUp2Anim=A\n", "B PowerUp2LocYY=7", "[B]\nPowerUp2Anim=A\nPowerUp2LocYY=7\n" },
    { "[B]\nActiveAnim=a\nSuperAnimFourDamaged=A\n[A]\nImage=I\nExpireAnim=a\n", "rename A Z",
      "[B]\nActiveAnim=Z\nSuperAnimFourDamaged=Z\n[Z]\nImage=I\nExpireAnim=Z\n" },
    { "[B]\nActiveAnimX=1\nHeight=2\nActiveAnim=A\n", "copy B C|C ActiveAnimX=2|C ActiveAnimY=3",
      "[B]\nActiveAnimX=1\nHeight=2\nActiveAnim=A\n\n"
      "[C]\nImage=B\nActiveAnimX=2\nHeight=2\nActiveAnim=A\nActiveAnimY=3\n" },
    { "[B]\nActiveAnim=A\n", "B ActiveAnim=", "[B]\nImage=B\n" },
    { "[B]\nActiveAnim=A\n", "rename B C", "[C]\nActiveAnim=A\nImage=B\n" },
    { "[B]\nActiveAnim=A\n", "rename B C|rename C B", "[B]\nActiveAnim=A\n" },
    { "[B]\nActiveAnim=A\n[C]:[B]\n",
      "C ActiveAnim=", "[B]\nActiveAnim=A\n[C]:[B]\nActiveAnim=none\n" },
    { "[B]\nActiveAnim=A\nActiveAnimX=1\n[C]:[B]\nHeight=2\n", "C ActiveAnimY=2|B ActiveAnimX=9",
      "[B]\nActiveAnim=A\nActiveAnimX=9\n[C]:[B]\nHeight=2\nActiveAnimY=2\n" },
    { "[#include]\n1=more.ini\n[B]\nActiveAnim=A\n@more.ini\n[B]\nActiveAnimX=1\n",
      "B ActiveAnimX=2",
      "[#include]\n1=more.ini\n[B]\nActiveAnim=A\n@more.ini\n[B]\nActiveAnimX=2\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (AnimSnapshot) opened = ini_mod_open (cases[i][0]);
      g_autoptr (AnimSnapshot) edited = ini_mod_edit (opened, cases[i][1]);
      g_autofree char *saved = ini_mod_format (edited, &error);
      g_autofree char *undone = ini_mod_format (opened, NULL);

      g_assert_no_error (error);
      g_assert_cmpstr (saved, ==, cases[i][2]);
      g_assert_cmpstr (undone, ==, cases[i][0]);
    }
}

static void
test_inheritance (void)
{
  static const char ares[] = "[B]\nActiveAnim=A\nActiveAnimX=1\n[C]:[B]\nActiveAnimY=2\n"
                             "[B]\nActiveAnimYSort=3\n";
  static const char phobos[] = "[C]\n$Inherits=B,D\nActiveAnimDamaged=none\n"
                               "[B]\nActiveAnim=A\nActiveAnimDamaged=AD\n"
                               "[D]\nActiveAnim=Z\nActiveAnimX=4\n";
  static const char *const cases[][3] = {
    { ares, "", "Anim:A;X:1;Y:2;" },
    { ares, "B ActiveAnimX=5|B ActiveAnimZAdjust=6", "Anim:A;X:5;Y:2;ZAdjust:6;" },
    { ares, "C ActiveAnimX=7|B ActiveAnimX=5", "Anim:A;X:7;Y:2;" },
    { ares, "C ActiveAnimX=7|C ActiveAnimX=", "Anim:A;X:1;Y:2;" },
    { ares, "B ActiveAnimX=", "Anim:A;Y:2;" },
    { phobos, "", "Anim:A;X:4;" },
    { phobos, "B ActiveAnimX=0", "Anim:A;X:0;" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (AnimSnapshot) opened = ini_mod_open (cases[i][0]);
      g_autoptr (AnimSnapshot) edited = ini_mod_edit (opened, cases[i][1]);
      g_autofree char *slot = anim_record_get (
          anim_snapshot_find (edited, &anim_animation_kind, "C"), "BuildingSlot ActiveAnim");
      g_autofree char *saved = ini_mod_format (edited, NULL);

      g_assert_cmpstr (slot, ==, cases[i][2]);
      g_assert_nonnull (saved);
    }
}

/* A fix reads the text afresh, with the edits so far in it. */
static void
test_wrong_case (void)
{
  g_autoptr (AnimSnapshot) opened = ini_mod_open ("[B]\nActiveAnim=A\nactiveanimx=3\n[A]\nEnd=1\n");
  g_autoptr (AnimSnapshot) edited = ini_mod_edit (opened, "B ActiveAnimY=4");
  g_autoptr (AnimSnapshot) fixed = ini_mod_fix (edited, "key-wrong-case");
  g_autofree char *slot = anim_record_get (anim_snapshot_find (fixed, &anim_animation_kind, "B"),
                                           "BuildingSlot ActiveAnim");

  g_assert_cmpstr (slot, ==, "Anim:A;X:3;Y:4;");
}

/* Each names its art, from back to front, with the frame that it opens on. */
static void
assert_draws (const AnimSnapshot *snapshot,
              const char *name,
              gboolean damaged,
              const char *expected)
{
  g_autoptr (AnimEffect) effect =
      anim_effect_new (snapshot, anim_snapshot_find (snapshot, &anim_animation_kind, name),
                       ANIM_ENTRANCE_CREATED, (AnimEffectOptions){ { 0 }, damaged, 1 });
  g_autoptr (GArray) sprites = anim_effect_list (effect, 0);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < sprites->len; i++)
    {
      const AnimPlaythrough *playthrough =
          g_array_index (sprites, AnimEffectSprite, i).part->playthrough;
      const AnimSprite *sprite = playthrough->first->sprite;

      if (sprite == NULL)
        continue;
      g_assert_true (g_str_has_suffix (sprite->palette, "unittemcustom.pal"));
      g_string_append_printf (text, "%s:%d ", sprite->record.name,
                              anim_playthrough_seek (playthrough, 0, 0).frame);
    }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_corpus (void)
{
  const char *corpus = g_getenv ("ANIMEDITOR_CORPUS");
  g_autofree char *path = g_build_filename (corpus ? corpus : "", "westwood", "yr-redux", NULL);
  g_autoptr (AnimOpened) opened = corpus != NULL ? anim_open (path, NULL, NULL, NULL, NULL) : NULL;

  if (corpus == NULL)
    {
      g_test_skip ("ANIMEDITOR_CORPUS is not set");
      return;
    }

  assert_draws (opened->snapshot, "NACNST", FALSE, "ngcnst:0 ngcnst_a:0 ngcnst_c:0 ");
  assert_draws (opened->snapshot, "NAPOWR", FALSE, "ngpowr:0 ngpowr_a:0 ");
  assert_draws (opened->snapshot, "NAPOWR", TRUE, "ngpowr:1 ngpowr_a:19 ");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/ini/slots/saving", test_saving);
  g_test_add_func ("/ini/slots/inheritance", test_inheritance);
  g_test_add_func ("/ini/slots/wrong-case", test_wrong_case);
  g_test_add_func ("/ini/slots/corpus", test_corpus);
  return g_test_run ();
}
