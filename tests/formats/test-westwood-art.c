/* Finding the art of a game's animations. Images are told apart by their numbers of frames. */

#include <glib/gstdio.h>
#include <unistd.h>

#include "formats/anim-open.h"
#include "formats/anim-save.h"
#include "formats/westwood/art/anim-westwood-art.h"
#include "support/mods.h"

#define TS "Rules=tiberian-sun\n"
#define YR "Rules=yuris-revenge\n"
#define GAME "GameFolder=../game\n"

static GByteArray *
frames (int count)
{
  return shp_new_plain (count, "pr/gb");
}

static void
assert_counts (Scratch *scratch, const char *text, const char *expected)
{
  g_autoptr (AnimSnapshot) snapshot = mod_open (scratch, text);
  g_autoptr (GString) counts = g_string_new (NULL);
  const AnimRecord *animation = NULL;

  while ((animation = anim_snapshot_next (snapshot, &anim_animation_kind, animation)) != NULL)
    g_string_append_printf (counts, " %d", mod_count_frames (snapshot, animation->name));
  g_assert_cmpstr (counts->str + 1, ==, expected);
}

static void
test_names (void)
{
#define ANIMATIONS                                                                   \
  "[Animation FIRE]\n[Animation SMOKE]\nImage=fiRE\n[Animation TREE]\nTheater=yes\n" \
  "[Animation GAPOWR]\nNewTheater=yes\n[Animation NAWEAP]\nNewTheater=yes\n"         \
  "[Animation XAFLAG]\nNewTheater=yes\n[Animation NBWEAP]\n[Animation X]\nNewTheater=yes\n"

  static const char *const names[] = { "Fire.SHP",   "tree.tem",   "tree.sno",   "gtpowr.shp",
                                       "gapowr.shp", "ngweap.shp", "xaflag.shp", "xtflag.shp" };
  g_autoptr (Scratch) scratch = scratch_new ();

  for (int i = 0; i < (int) G_N_ELEMENTS (names); i++)
    {
      g_autofree char *name = g_build_filename ("mod", names[i], NULL);

      mod_write (scratch, name, frames (i + 1));
    }
  assert_counts (scratch, TS ANIMATIONS, "1 1 2 4 0 7 0 0");
  assert_counts (scratch, YR ANIMATIONS, "1 1 2 4 6 7 6 0");
  assert_counts (scratch, YR "Theater=snow\n" ANIMATIONS, "1 1 3 5 6 7 6 0");
  scratch_write (scratch, "mod/Ares.dll", "", -1);
  assert_counts (scratch, YR ANIMATIONS, "1 1 2 4 6 8 6 0");
}

static GByteArray *
archive_of (const char *name, int count)
{
  return mix_new (MIX_FLAGGED, (MixMember[]){ { name, frames (count) }, { NULL } });
}

/* Each file that is added comes before all that were there. */
static void
test_order (void)
{
  static const char *const archives[] = { "game/other.mix",     NULL,
                                          "game/ecache01.mix",  "game/expandmd01.mix",
                                          "mod/EXPANDMD01.MIX", "game/MIX/expandmd99.mix" };
  g_autoptr (Scratch) scratch = scratch_new ();

  mod_write (scratch, "game/snow.mix", archive_of ("a.shp", 9));
  assert_counts (scratch, YR GAME "[Animation A]\n", "0");
  assert_counts (scratch, YR GAME "Theater=snow\n[Animation A]\n", "9");

  for (int i = 0; i < (int) G_N_ELEMENTS (archives); i++)
    {
      GByteArray *archive = archive_of ("a.shp", i + 1);

      if (archives[i] == NULL)
        archive = mix_new (MIX_ENCIPHERED, (MixMember[]){ { "conquer.mix", archive }, { NULL } });
      mod_write (scratch, archives[i] != NULL ? archives[i] : "game/ra2.mix", archive);
      assert_counts (scratch, YR GAME "[Animation A]\n", (char[]){ (char) ('1' + i), '\0' });
    }

  mod_write (scratch, "game/a.shp", frames (7));
  assert_counts (scratch, YR GAME "[Animation A]\n", "7");
  mod_write (scratch, "mod/A.shp", frames (8));
  assert_counts (scratch, YR GAME "[Animation A]\n", "8");
}

/* An archive past the limit on whole files still gives its members. The file is sparse. */
static void
test_huge_archive (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  const char *path = mod_write (scratch, "game/tibsun.mix", archive_of ("a.shp", 3));
  g_autoptr (AnimSnapshot) snapshot = NULL;

  g_assert_no_errno (truncate (path, G_GINT64_CONSTANT (3) << 30));
  snapshot = mod_open (scratch, TS GAME "[Animation A]\n");
  g_assert_cmphex (mod_get_color (snapshot, "A"), ==, 0x101010ff);
}

static void
test_palettes (void)
{
#define ROLES                                                                              \
  "[Animation A]\n[Animation ALT]\nImage=A\nAltPalette=yes\n"                              \
  "[Animation PART]\nImage=A\nRole=building\n[Animation SHOT]\nImage=A\nRole=projectile\n" \
  "[Animation BALL]\nImage=A\nRole=projectile\nAnimPalette=yes\n"

  static const char *const names[] = { "A", "ALT", "PART", "SHOT", "BALL" };
  static const struct
  {
    const char *adds, *settings, *notes;
    guint32 own, unit;
  } steps[] = {
    { NULL, "", "palette-missing palette-missing", 0x101010ff, 0x101010ff },
    { "mod/Anim.pal", "", "palette-missing", 0x040000ff, 0x101010ff },
    { "mod/unittemcustom.pal", "", "palette-guessed", 0x040000ff, 0x080000ff },
    { "mod/unittem.pal", "", "", 0x040000ff, 0x0c0000ff },
    { NULL, "Theater=snow\n", "palette-guessed", 0x040000ff, 0x0c0000ff },
    { "mod/unitsno.pal", "Theater=snow\n", "", 0x040000ff, 0x140000ff },
    { NULL, "PlayerColor=blue\n", "", 0x040000ff, 0x3070e0ff },
  };
  g_autoptr (Scratch) scratch = scratch_new ();

  mod_write (scratch, "mod/a.shp", frames (1));
  for (int i = 0; i < (int) G_N_ELEMENTS (steps); i++)
    {
      g_autofree char *text = g_strconcat (YR, steps[i].settings, ROLES, NULL);
      g_autoptr (AnimSnapshot) snapshot = NULL;

      if (steps[i].adds != NULL)
        mod_write (scratch, steps[i].adds, pal_new_flat (i, 0, 0));
      snapshot = mod_open (scratch, text);
      mod_assert_problems (snapshot, NULL, steps[i].notes);
      for (int n = 0; n < 5; n++)
        g_assert_cmphex (mod_get_color (snapshot, names[n]), ==,
                         n % 4 == 0 ? steps[i].own : steps[i].unit);
    }
}

static void
test_damage (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  GByteArray *cut = frames (3), *holed = frames (3);
  GByteArray *archive = mix_new (
      MIX_OLD, (MixMember[]){ { "good.shp", frames (2) }, { "lost.shp", frames (2) }, { NULL } });
  g_autoptr (AnimSnapshot) opened = NULL;
  g_autoptr (AnimSnapshot) verified = NULL;

  holed->data[8 + 3 * 24] = 0xff;
  mod_write (scratch, "mod/cut.shp", g_byte_array_set_size (cut, cut->len - 1));
  mod_write (scratch, "mod/holed.shp", holed);
  mod_write (scratch, "mod/ecache01.mix", g_byte_array_set_size (archive, archive->len - 1));
  mod_write (scratch, "mod/anim.pal", pal_new_jasc ());
  scratch_write (scratch, "mod/ecache02.mix", "not an archive", -1);
  opened = mod_open (scratch, TS "[Animation GOOD]\n[Animation LOST]\n[Animation CUT]\n"
                                 "[Animation TOO]\nImage=CUT\n[Animation HOLED]\n[Animation NO]\n");
  g_assert_cmphex (mod_get_color (opened, "HOLED"), ==, 0);

  verified = anim_snapshot_verify_art (opened);
  mod_assert_problems (verified, NULL, "archive-unreadable game-art-missing image-not-cached");
  mod_assert_problems (verified, "GOOD", "");
  mod_assert_problems (verified, "NO", "");
  g_assert_cmpint (mod_count_frames (verified, "GOOD"), ==, 2);
  for (const char *const *name = (const char *[]){ "LOST", "CUT", "TOO", "HOLED", NULL }; *name;
       name++)
    mod_assert_problems (verified, *name, "image-damaged");
}

static void
test_again (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (AnimSnapshot) snapshot = NULL;
  g_autoptr (AnimDraft) draft = NULL;
  gboolean changed;

  mod_write (scratch, "mod/a.shp", frames (1));
  mod_write (scratch, "mod/b.shp", frames (2));
  scratch_write_sheet (scratch, "mod/own.png", 4);
  snapshot = mod_open (scratch, YR "[Sprite a]\nFile=own.png\nGrid=8x8\n"
                                   "[Animation A]\n[Animation B]\nSprite=a\n");
  g_assert_cmpint (mod_count_frames (snapshot, "A"), ==, 1);
  g_assert_cmpint (mod_count_frames (snapshot, "B"), ==, 4);

  draft = anim_draft_new (snapshot);
  g_assert_true (anim_westwood_art_resolve (draft, NULL, &changed, NULL, NULL));
  g_assert_false (changed);

  g_assert_no_errno (g_remove (scratch_path (scratch, "mod/a.shp")));
  g_assert_true (anim_westwood_art_resolve (draft, NULL, &changed, NULL, NULL));
  g_assert_true (changed);
  g_assert_null (mod_get_sprite (anim_draft_peek (draft), "A"));
  g_assert_cmpint (anim_snapshot_count (anim_draft_peek (draft), &anim_sprite_kind), ==, 1);

  /* Its frames were never wanted, so they were never read. */
  g_assert_cmphex (mod_get_color (snapshot, "A"), ==, 0);
}

/* A project that is saved elsewhere keeps its art, even when it leaves the game's rules. */
static void
test_save_as (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (AnimOpened) ini = NULL;
  const char *path = scratch_write (scratch, "far/away/p.animproj", "", 0);

  mod_write (scratch, "mod/tibsun.mix",
             mix_new (MIX_ENCIPHERED, (MixMember[]){ { "conquer.mix", archive_of ("fire.shp", 3) },
                                                     { "anim.pal", pal_new_flat (0, 1, 0) },
                                                     { NULL } }));
  ini = anim_open (scratch_write (scratch, "mod/art.ini", "[FIRE]\nLoopCount=2\n", -1), NULL, NULL,
                   NULL, NULL);
  g_assert_true (anim_save (ini->snapshot, path, NULL, NULL));
  g_assert_nonnull (strstr (scratch_read (scratch, "far/away/p.animproj"),
                            "File=../../mod/tibsun.mix/conquer.mix/fire.shp\n"));

  for (int standard = FALSE; standard <= TRUE; standard++)
    {
      g_autoptr (AnimOpened) project = anim_open_with_settings (
          path, NULL, (const char *[]){ standard ? "Rules=standard" : NULL, NULL }, NULL, NULL,
          NULL);

      g_assert_cmpint (mod_count_frames (project->snapshot, "FIRE"), ==, 3);
      g_assert_cmphex (mod_get_color (project->snapshot, "FIRE"), ==, 0x000400ff);
    }
}

static void
test_corpus (void)
{
  static const struct
  {
    const char *file, *animation;
    int frames;
  } cases[] = {
    { "ts-client/Art.ini", "CTDAM_A", 40 },   { "ts-client/Art.ini", "BIGBLUE", 20 },
    { "ts-client/Art.ini", "OBL2_A", 96 },    { "yr-redux/artmd.ini", "NACNST_A", 44 },
    { "yr-redux/artmd.ini", "NAYARD_B", 60 },
  };
  const char *corpus = g_getenv ("ANIMEDITOR_CORPUS");

  if (corpus == NULL)
    g_test_skip ("ANIMEDITOR_CORPUS is not set");
  for (gsize i = 0; corpus != NULL && i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_build_filename (corpus, "westwood", cases[i].file, NULL);
      g_autoptr (AnimOpened) opened = anim_open (path, NULL, NULL, NULL, NULL);

      g_assert_cmpint (mod_count_frames (opened->snapshot, cases[i].animation), ==,
                       cases[i].frames);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/westwood-art/names", test_names);
  g_test_add_func ("/westwood-art/order", test_order);
  g_test_add_func ("/westwood-art/huge-archive", test_huge_archive);
  g_test_add_func ("/westwood-art/palettes", test_palettes);
  g_test_add_func ("/westwood-art/damage", test_damage);
  g_test_add_func ("/westwood-art/again", test_again);
  g_test_add_func ("/westwood-art/save-as", test_save_as);
  g_test_add_func ("/westwood-art/corpus", test_corpus);
  return g_test_run ();
}
