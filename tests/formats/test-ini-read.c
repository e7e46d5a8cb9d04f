#include "core/anim-error.h"
#include "document/westwood/anim-westwood.h"
#include "support/ini-mods.h"
#include "support/memory-files.h"
#include "support/project-text.h"

#define BOM "\xef\xbb\xbf"

static void
assert_reads (const char *const (*cases)[2], gsize count)
{
  for (gsize i = 0; i < count; i++)
    {
      g_autoptr (AnimSnapshot) snapshot = ini_mod_open (cases[i][0]);
      g_autofree char *read = ini_mod_describe (snapshot);
      g_autofree char *saved = ini_mod_format (snapshot, NULL);

      g_assert_cmpstr (read, ==, cases[i][1]);
      g_assert_true (saved != NULL && g_str_has_prefix (cases[i][0], saved));
    }
}

static void
test_lines (void)
{
  static const char *const cases[][2] = {
    { "", "" },
    { " [ A ] remark\r\n\tRate = 5 ; slow\r\n", "A Rate=5" },
    { "[A]]\nRate=5;6\n;End=2\nStart 3\nEnd=\n=4\n", "A Rate=5" },
    { "[A]\nRa\rte=1\r2\r\r\n", "A Rate=12" },
    { "[A]\n[B]\nRate=\n[C]\nx=1\n", "C" },
    { "[A]\nrate=5\n[a]\nRate=6\n", "A|a Rate=6" },
    { "[A]\nNext=b\n[B]\nNext=<none>\nTrailerAnim=None\n", "A Next=B|B" },
    { "[A]\nRate=5\nEnd=3", "A Rate=5" },
    { "[A]\nRate=5\nEnd=3\r", "A Rate=5" },
    { BOM "[A]\nRate=5\n[B]\nRate=6\n", "B Rate=6" },
    { BOM "; art\n[A]\nRate=5\n", "A Rate=5" },
    { "[A]\nRate=5\n[B;]\nEnd=3\n", "A End=3 Rate=5" },
    { "[A]\nRate=5\nRate=6\n[A]\nEnd=3\n", "A Rate=5" },
    { "[A]\n[B]\nRate=1\n[A]\nEnd=3\n", "A End=3|B Rate=1" },
    { "[A]\nRate=5\nRate=6\n[A]\nEnd=3\n@ARES.DLL\n", "A End=3 Rate=6" },
    { "[CAF\xc9]\nRate=5\n", "CAFÉ Rate=5" },
    { BOM "\n[走る]\nImage=100%41\n", "走る Image=100%41" },
  };

  assert_reads (cases, G_N_ELEMENTS (cases));
}

static void
test_values (void)
{
  static const char *const cases[][2] = {
    { "[A]\nStart=$1F\nEnd=1Fh\nLoopStart=0x10\nLoopEnd=010\n",
      "A Start=31 End=31 LoopStart=0 LoopEnd=10" },
    { "[A]\nStart=+3\nEnd=12.9\nLoopCount=-1\nRate=fast\n",
      "A Start=3 End=12 LoopCount=-1 Rate=0" },
    { "[A]\nLoopCount=$FFFFFFFF\nRate=4294967301\nEnd=high\n", "A LoopCount=-1 Rate=5" },
    { "[A]\nShadow=Tomato\nReverse=10\nFlat=nope\nTiled=on\n",
      "A Shadow=true Reverse=true Flat=false" },
    { "[A]\nRandomRate=220, 600\nRandomLoopDelay=7\n", "A RandomRate=220,600 RandomLoopDelay=7,0" },
  };

  assert_reads (cases, G_N_ELEMENTS (cases));
}

/* The 511th byte is the last one that is read. */
static void
test_long_line (void)
{
  g_autofree char *text =
      g_strdup_printf ("[A]\r\nRate=%*s\r\nEnd=%*s\r\n", 506, "123", 508, "123");
  const char *const cases[][2] = { { text, "A End=12 Rate=123" } };

  assert_reads (cases, 1);
}

static void
test_includes (void)
{
  static const char *const cases[][2] = {
    { "[#include]\n1=B.INI\n[A]\nRate=1\nEnd=2\n@b.ini\n[A]\nRate=3\n[B]\nRate=4\n",
      "A End=2 Rate=3|B Rate=4" },
    { "[$Include]\n0=b.ini\n1=d.ini\n@b.ini\n[$Include]\n2=c.ini\n[A]\nStart=1\nEnd=1\nRate=1\n"
      "@c.ini\n[A]\nEnd=2\nRate=2\n@d.ini\n[A]\nRate=3\n",
      "A Start=1 End=2 Rate=3" },
    { "[#include]\n+=b.ini\n+=sub\\c.ini\n@b.ini\n[B]\nRate=1\n@sub/c.ini\n[C]\nRate=2\n",
      "B Rate=1|C Rate=2" },
    { "[#include]\n1=c.ini\n[$Include]\n1=b.ini\n@b.ini\n[B]\nRate=1\n@c.ini\n[C]\nRate=2\n",
      "B Rate=1" },
    { "[#include]\n1=b.ini\n@b.ini\n[#include]\n2=ARTMD.INI\n3=b.ini\n[B]\nRate=1\n", "B Rate=1" },
  };

  assert_reads (cases, G_N_ELEMENTS (cases));
}

static void
test_inheritance (void)
{
  static const char *const cases[][2] = {
    { "[A]\nEnd=1\nRate=2\n[B]:[A]\nRate=3\n[C] : [B]\n",
      "A End=1 Rate=2|B End=1 Rate=3|C End=1 Rate=3" },
    { "[B]:[A]\nRate=3\n[A]\nEnd=1\n", "B Rate=3|A End=1" },
    { "[A]\nEnd=1\n[B]:[A]\n[A]\nEnd=2\nRate=3\n", "A End=2 Rate=3|B End=1" },
    { "[C]\n$Inherits=A,B\n[A]\nEnd=1\n[B]\nEnd=2\nRate=3\n",
      "C End=1 Rate=3|A End=1|B End=2 Rate=3" },
    { "[C]\n$Inherits=A,B\n[A]\n$Inherits=D\n[B]\nEnd=2\n[D]\nEnd=4\n",
      "C End=4|A End=4|B End=2|D End=4" },
    { "[A]\nEnd=1\n[B]:[A]\nRate=3\n[C]\n$Inherits=A\n", "A End=1|B Rate=3|C End=1" },
    { "[A]\nNext=A\nFlat=yes\n[B]:[A]\nNext=none\nFlat=on\n", "A Next=A Flat=true|B" },
    { "[A]\n$Inherits=B\nEnd=1\n[B]\n$Inherits=A\nRate=2\n", "A End=1 Rate=2|B Rate=2" },
  };

  assert_reads (cases, G_N_ELEMENTS (cases));
}

static void
assert_roles (const char *text, const char *expected)
{
  g_autoptr (AnimSnapshot) snapshot = ini_mod_open (text);
  g_autoptr (GString) roles = g_string_new (NULL);
  const AnimAnimation *animation = NULL;

  while ((animation = anim_snapshot_next (snapshot, &anim_animation_kind, animation)) != NULL)
    g_string_append_c (roles, "abpo"[animation->westwood.role]);
  g_assert_cmpstr (roles->str, ==, expected);
}

static void
test_roles (void)
{
  assert_roles ("[HUT]\nFoundation=1x1\nNormalized=yes\nActiveAnimTwo=fan\nActiveAnimZAdjust=BANG\n"
                "[FAN]\nLayer=ground\n[HUT_B]\nLoopEnd=3\n[BANG]\nCrater=yes\n[TANK]\nVoxel=yes\n"
                "[DART]\nAnimHigh=3\nAnimRate=2\n[CRATER]\nTheater=yes\n[Movies]\n1=INTRO\n",
                "obbaopoo");
  assert_roles (
      "[A]\nRate=1\n[B]\nTheater=yes\nNext=C\n[C]\nx=1\n[EMPTY]\n[SHOT]\nx=1\n[GUN]\nx=1\n"
      "@RulesMD.ini\n[Animations]\n1=b\n2=EMPTY\n3=GUN\n[Rifle]\nProjectile=Bullet\n"
      "[Bullet]\nImage=SHOT\n[Tower]\nTurretAnim=GUN\n",
      "oaaapb");
  assert_roles ("[A]\nRate=1\n@rulesmd.ini\n[General]\nName=No list\n", "a");
}

static void
test_names_of_files (void)
{
  static const struct
  {
    const char *file, *opened;
    AnimRules rules;
  } cases[] = {
    { "/m/Art.ini", "/m/Art.ini", ANIM_RULES_TIBERIAN_SUN },
    { "/m/ARTMD.INI", "/m/ARTMD.INI", ANIM_RULES_YURIS_REVENGE },
    { "/m/ArtMD.ini", "/m", ANIM_RULES_YURIS_REVENGE },
    { "/m/art-hero-md.ini", "/m", ANIM_RULES_YURIS_REVENGE },
    { "/m/INI/Art.ini", "/m", ANIM_RULES_TIBERIAN_SUN },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MemoryFiles) files = memory_files_new ();
      g_autoptr (AnimOpened) opened = NULL;

      memory_files_add (files, cases[i].file, "[A]\nRate=1\n", -1);
      opened = anim_open (cases[i].opened, NULL, NULL, &files->job, NULL);
      g_assert_true (anim_open_is_document (cases[i].opened, &files->job));
      g_assert_false (anim_open_is_document ("/frames", &files->job));
      g_assert_cmpstr (((AnimBlob *) opened->files->pdata[0])->name, ==, cases[i].file);
      g_assert_cmpint (anim_snapshot_get_settings (opened->snapshot)->rules, ==, cases[i].rules);
    }
}

static void
assert_refused (const char *text, AnimError code, const char *part)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (ini_mod_try (text, &error));
  g_assert_error (error, ANIM_ERROR, (int) code);
  g_assert_nonnull (strstr (error->message, part));
}

static void
test_refusals (void)
{
  g_autoptr (GString) includes = g_string_new (NULL);
  g_autoptr (GString) bases = g_string_new ("[S0]\nRate=1\n");
  g_autoptr (GString) sections = g_string_new (NULL);

  for (int i = 1; i <= ANIM_MAX_NESTING; i++)
    {
      g_string_append_printf (includes, "[#include]\n%d=%d.ini\n@%d.ini\n", i, i, i);
      g_string_append_printf (bases, "[S%d]:[S%d]\n", i, i - 1);
    }
  anim_snapshot_unref (ini_mod_open (includes->str));
  anim_snapshot_unref (ini_mod_open (bases->str));
  assert_refused (g_string_append (includes, "[#include]\n0=z.ini\n@z.ini\n")->str,
                  ANIM_ERROR_LIMIT, "/mod/64.ini:2: ");
  assert_refused (g_string_append (bases, "[Z]:[S64]\n")->str, ANIM_ERROR_LIMIT, "artmd.ini:67: ");

  for (int i = 0; i <= ANIM_MAX_ANIMATIONS; i++)
    g_string_append_printf (sections, "[%d]\n", i);
  assert_refused (sections->str, ANIM_ERROR_LIMIT, "artmd.ini:100001: ");
  assert_refused ("\xff\xfe[", ANIM_ERROR_UNSUPPORTED, "UTF-16");
  assert_refused ("[A]\rRate=1\r", ANIM_ERROR_UNSUPPORTED, "CR alone");
}

/* A typed default counts under a game's rules, wherever the file says which they are. */
static void
test_game_project (void)
{
  g_autoptr (AnimSnapshot) snapshot = project_text_parse (
      "[Animation A]\nLoopCount=-1\nStart=0\nEnd=2147483647\n[Project]\nVersion=1\nrules = "
      "Tiberian-Sun\n");
  g_autofree char *text = project_text_format (snapshot);

  g_assert_cmpstr (text, ==,
                   PROJECT_TEXT_START
                   "Rules=tiberian-sun\n\n[Animation A]\nStart=0\nEnd=2147483647\nLoopCount=-1\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/ini/read/lines", test_lines);
  g_test_add_func ("/ini/read/values", test_values);
  g_test_add_func ("/ini/read/long-line", test_long_line);
  g_test_add_func ("/ini/read/includes", test_includes);
  g_test_add_func ("/ini/read/inheritance", test_inheritance);
  g_test_add_func ("/ini/read/roles", test_roles);
  g_test_add_func ("/ini/read/names-of-files", test_names_of_files);
  g_test_add_func ("/ini/read/refusals", test_refusals);
  g_test_add_func ("/ini/read/game-project", test_game_project);
  return g_test_run ();
}
