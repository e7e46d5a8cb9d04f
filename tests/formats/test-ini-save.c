#include "core/anim-error.h"
#include "document/westwood/anim-westwood.h"
#include "document/volume/anim-volume-edits.h"
#include "formats/anim-save.h"
#include "support/ini-mods.h"

#define BOM "\xef\xbb\xbf"

typedef struct
{
  const char *text, *steps, *saved;
} Case;

static void
assert_saves (const Case *cases, gsize count)
{
  for (const Case *c = cases; c < cases + count; c++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (AnimSnapshot) opened = ini_mod_open (c->text);
      g_autoptr (AnimSnapshot) edited = ini_mod_edit (opened, c->steps);
      g_autofree char *saved = ini_mod_format (edited, &error);
      g_autofree char *undone = ini_mod_format (opened, NULL);

      g_assert_no_error (error);
      g_assert_cmpstr (saved, ==, c->saved);
      g_assert_cmpstr (undone, ==, c->text);
    }
}

static void
test_values (void)
{
  static const Case cases[] = {
    { BOM ";\xc3\xa9\r\n[A]\r\n Rate = 5\t; x\r\nEnd=$F\n", "A Rate=70",
      BOM ";\xc3\xa9\r\n[A]\r\n Rate = 70\t; x\r\nEnd=$F\n" },
    { "[A]\nEnd=$F\nNext=a\n", "A End=3|A End=15|A Next=A", "[A]\nEnd=$F\nNext=a\n" },
    { "[A]\nFlat=True\nTiled=NO\nShadow=1\n", "A Flat=no|A Tiled=yes|A Shadow=no|A Reverse=true",
      "[A]\nFlat=False\nTiled=YES\nShadow=0\nReverse=yes\n" },
    { "[A]\nRate=5\n", "A Start=0|A Rate=900|A LoopCount=-1",
      "[A]\nRate=900\nStart=0\nLoopCount=-1\n" },
    { BOM "\n[A]\nImage=B\n", "A Image=走る", BOM "\n[A]\nImage=走る\n" },
    { "[\x81\x41]\nRate=1\n[\x8d\x80]\nRate=2\n[A]\nNext=B\n", "A Next=\xc2\x8d\xc2\x80",
      "[\x81\x41]\nRate=1\n[\x8d\x80]\nRate=2\n[A]\nNext=\x8d\x80\n" },
    { ";\xe9\n[A]\nImage=B\n", "A Image=É", ";\xe9\n[A]\nImage=\xc9\n" },
    { "[A]\nRate=5\nRate=6\n", "A Rate=7", "[A]\nRate=7\nRate=6\n" },
    { "[A]\nNext=B\nEnd=1\n", "A Next=none", "[A]\nNext=none\nEnd=1\n" },
  };

  assert_saves (cases, G_N_ELEMENTS (cases));
}

static void
test_keys (void)
{
  static const Case cases[] = {
    { "[A]\r\n\tRate = 5\r\n\r\n; B\r\n[B]\nx=1\n", "A End=2",
      "[A]\r\n\tRate = 5\r\n\tEnd = 2\r\n\r\n; B\r\n[B]\nx=1\n" },
    { "[A]\nEnd= ; later\nRate=5\n", "A End=2", "[A]\nEnd=2 ; later\nRate=5\n" },
    { "[A]\nrate=5\n", "A Rate=6", "[A]\nrate=5\nRate=6\n" },
    { "[A]\nEnd=2\n Rate=5 ; slow\nStart=1\n", "A Rate=|A Start=", "[A]\nEnd=2\n ; slow\n" },
    { "[A]\nRate=5\nEnd=2\nRate=6\n", "A Rate=", "[A]\nEnd=2\n" },
    { "[A]\nRate=5\n[A]\nRate=6\n", "A Rate=", "[A]\nImage=A\n[A]\nRate=6\n" },
    { "[A]\nRate=5\nEnd=2", "A Start=1", "[A]\nRate=5\nStart=1\nEnd=2" },
    { "[A]\nRate=5\nEnd=2", "A End=3|A Start=1", "[A]\nRate=5\nStart=1\nEnd=3\n" },
  };

  assert_saves (cases, G_N_ELEMENTS (cases));
}

static void
test_sections (void)
{
  static const Case cases[] = {
    { "", "add N", "[N]\r\nImage=N\r\n" },
    { BOM, "add N|N End=1", BOM "\r\n[N]\r\nEnd=1\r\n" },
    { "[A]\nRate = 5\n; end", "add N|N End=1|add M|M Next=n",
      "[A]\nRate = 5\n; end\n\n[N]\nEnd = 1\n\n[M]\nNext = N\n" },
    { "[A]\nx=1\n\n; films\n[Movies]\n1=X\n2=Y", "add N|N End=1|A End=2",
      "[A]\nx=1\nEnd=2\n\n[N]\nEnd=1\n\n; films\n[Movies]\n1=X\n2=Y" },
    { "[A]\nReport=BANG\nRate=5\n", "copy A B|B End=2",
      "[A]\nReport=BANG\nRate=5\n\n[B]\nImage=A\nReport=BANG\nRate=5\nEnd=2\n" },
    { "; all\n[A]\nx=1\n; in\ny=2\n\n; B\n[B]\nNext=A\n[A]\nz=3\n", "delete A",
      "; all\n; B\n[B]\nNext=A\n" },
    { "[A]\nRate=5\n", "delete A|add A|A End=1", "\n[A]\nEnd=1\n" },
    { "[ A ] ; x\nRate=5\n[B]\nNext=a\nExpireAnim=a\nImage=A\n[H]\nActiveAnim=A ; y\nBuildup=A\n",
      "rename A Z",
      "[ Z ] ; x\nRate=5\nImage=A\n[B]\nNext=Z\nExpireAnim=Z\nImage=A\n[H]\nActiveAnim=Z ; "
      "y\nBuildup=A\n" },
    { "[A]\nRate=5\n", "rename A Z|rename Z A", "[A]\nRate=5\n" },
    { "[A]\nImage=X\nSpawns=B\n[B]\nImage=Y\nSpawns=A\n", "rename A T|rename B A|rename T B",
      "[B]\nImage=X\nSpawns=A\n[A]\nImage=Y\nSpawns=B\n" },
  };

  assert_saves (cases, G_N_ELEMENTS (cases));
}

#define INCLUDING "[#include]\n1=b.ini\n[A]\nEnd=1\n"

static void
test_includes (void)
{
  static const Case cases[] = {
    { INCLUDING "@b.ini\n[B]\r\nRate=2\r\n", "B Rate=3|B End=4",
      INCLUDING "@b.ini\n[B]\r\nRate=3\r\nEnd=4\r\n" },
    { INCLUDING "@b.ini\n[A]\nEnd=2\n", "A End=3", INCLUDING "@b.ini\n[A]\nEnd=3\n" },
    { INCLUDING "x=1\n@b.ini\n[A]\nEnd=2\n",
      "A End=", "[#include]\n1=b.ini\n[A]\nx=1\n@b.ini\n[A]\n" },
    { INCLUDING "@b.ini\n[A]\nEnd=2\n", "delete A", "[#include]\n1=b.ini\n@b.ini\n" },
  };

  assert_saves (cases, G_N_ELEMENTS (cases));
}

#define FAMILY "[A]\nRate=1\nNext=A\n[B]:[A]\nEnd=2\n"

static void
test_inheritance (void)
{
  static const Case cases[] = {
    { FAMILY, "B Rate=5", FAMILY "Rate=5\n" },
    { FAMILY, "B Rate=1", FAMILY "Rate=1\n" },
    { FAMILY, "B Rate=5|B Rate=", FAMILY },
    { FAMILY, "B Next=", FAMILY "Next=none\n" },
    { FAMILY, "A Rate=7|A Start=3", "[A]\nRate=7\nNext=A\nStart=3\n[B]:[A]\nEnd=2\n" },
    { FAMILY, "B Rate=5|A Rate=5|A Rate=6", "[A]\nRate=6\nNext=A\n[B]:[A]\nEnd=2\nRate=5\n" },
    { FAMILY, "rename A Z", "[Z]\nRate=1\nNext=Z\n[B]:[Z]\nEnd=2\n" },
    { FAMILY, "copy B C", FAMILY "\n[C]\nImage=B\nEnd=2\nRate=1\nNext=A\n" },
    { "[A]\nRate=1\n[B]\n$Inherits=X,A\n", "rename A Z", "[Z]\nRate=1\n[B]\n$Inherits=X,Z\n" },
    { "[A]\nx=1\n[B]\nEnd=1\n[B]:[A]\n", "A End=2",
      "[A]\nx=1\nEnd=2\n[B]\nEnd=1\n[B]:[A]\nEnd=1\n" },
    { "[A]\nEnd=2\n[B]\nEnd=1\n[B]:[A]\n", "A End=", "[A]\n[B]\n[B]:[A]\n" },
  };
  g_autoptr (AnimSnapshot) opened = ini_mod_open (FAMILY "[C]:[B]\n");
  g_autoptr (AnimSnapshot) edited = ini_mod_edit (opened, "A Rate=7|A Next=|B End=|A End=9");
  g_autofree char *described = ini_mod_describe (edited);

  assert_saves (cases, G_N_ELEMENTS (cases));
  g_assert_cmpstr (described, ==, "A End=9 Rate=7|B End=9 Rate=7|C End=9 Rate=7");
}

static void
assert_refused (const AnimSnapshot *snapshot, const char *path, const char *part)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (anim_save_format (snapshot, path, &error));
  if (strstr (error->message, part) == NULL)
    g_error ("“%s” lacks “%s”", error->message, part);
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "A Fps=5", "A: An INI can’t hold Fps" }, { "A Events=0:hit", "can’t hold Events" },
    { "A Image=a;b", "this Image" },           { "A Image=走る", "this Image" },
    { "rename A x]y", "this name" },           { "add #include", "[#include] can’t be written" },
  };
  g_autoptr (AnimSnapshot) opened = ini_mod_open (";\xe9\n" INCLUDING "@b.ini\n");
  g_autoptr (AnimDraft) draft = anim_draft_new (opened);
  g_autoptr (AnimSnapshot) with_volume = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (AnimSnapshot) edited = ini_mod_edit (opened, cases[i][0]);

      assert_refused (edited, INI_MOD_PATH, cases[i][1]);
      g_ptr_array_unref (anim_save_format (edited, "/mod/a.animproj", NULL));
    }

  anim_volume_add_new (draft);
  with_volume = anim_draft_finish (draft);
  assert_refused (with_volume, INI_MOD_PATH, "can’t hold a [Volume]");
  assert_refused (opened, "/elsewhere/artmd.ini", "its own folder");
  assert_refused (opened, "/mod/b.ini", "that the INI includes");
}

static const char *
pick (GRand *random, const char *const *choices)
{
  return choices[g_rand_int_range (random, 0, (int) g_strv_length ((char **) choices))];
}

/* Each line that is a comment is numbered, so that it can be looked for. */
static void
append_random_lines (GString *text, GRand *random, int *comments)
{
  static const char *const lines[] = { "[A]",       "[B]",     "[C] ; c",
                                       "[D]",       "[B]:[A]", "[D]:[B]",
                                       "",          "Rate=5",  " Rate = $A ; r",
                                       "End=3",     "End=",    "rate=9",
                                       "Flat=on",   "Flat=Y",  "Next=a",
                                       "Next=none", "Next=B",  "Image=I",
                                       "Spawns=C",  "stray",   ";",
                                       ";",         NULL };

  for (int count = g_rand_int_range (random, 0, 16); count > 0; count--)
    {
      const char *line = pick (random, lines);

      g_string_append (text, line);
      if (g_str_equal (line, ";"))
        g_string_append_printf (text, "<%d>", (*comments)++);
      if (count > 1 || g_rand_boolean (random))
        g_string_append (text, g_rand_boolean (random) ? "\n" : "\r\n");
    }
}

static void
assert_same_keys (const AnimSnapshot *edited, const AnimSnapshot *read)
{
  const AnimRecord *record = NULL;

  g_assert_cmpint (anim_snapshot_count (read, NULL), ==, anim_snapshot_count (edited, NULL));
  while ((record = anim_snapshot_next (edited, &anim_animation_kind, record)) != NULL)
    {
      const AnimAnimation *a = (const AnimAnimation *) record;
      const AnimAnimation *b = anim_snapshot_find (read, record->kind, record->name);

      g_assert_cmpint (a->westwood.rate, ==, b->westwood.rate);
      g_assert_cmpint (a->end, ==, b->end);
      g_assert_cmpint (a->westwood.flat, ==, b->westwood.flat);
      g_assert_cmpint (a->next.id != 0, ==, b->next.id != 0);
      g_assert_cmpstr (anim_westwood_get_image (a), ==, anim_westwood_get_image (b));
    }
}

static void
test_random_edits (void)
{
  static const char *const steps[] = { "A Rate=7",   "A Rate=",     "A End=",   "A Flat=no",
                                       "B Rate=5",   "B Rate=",     "B End=4",  "B Next=",
                                       "B Next=C",   "C Next=none", "C Flat=",  "D End=8",
                                       "D Image=",   "add N",       "N End=1",  "rename A Y",
                                       "rename B Z", "copy B M",    "copy C L", "delete A",
                                       "delete C",   NULL };
  static const char *const fixes[] = { "none",           "key-wrong-case", "duplicate-key",
                                       "last-line-lost", "value-misread",  NULL };
  g_autoptr (GRand) random = g_rand_new_with_seed (7);

  for (int round = 0; round < 600; round++)
    {
      g_autoptr (GString) text = g_string_new (round % 3 == 0 ? "[#include]\n1=b.ini\n" : "");
      g_autofree char *edits =
          g_strjoin ("|", pick (random, steps), pick (random, steps), pick (random, steps), NULL);
      g_autoptr (AnimSnapshot) opened = NULL, unfixed = NULL, edited = NULL, read = NULL;
      g_autoptr (GError) error = NULL;
      g_autofree char *saved = NULL;
      int comments = 0;

      append_random_lines (text, random, &comments);
      if (round % 3 == 0)
        append_random_lines (g_string_append (text, "@b.ini\n"), random, &comments);

      opened = ini_mod_open (text->str);
      unfixed = ini_mod_edit (opened, edits);
      edited = ini_mod_fix (unfixed, pick (random, fixes));
      if ((saved = ini_mod_format (edited, &error)) == NULL)
        g_error ("%s after %s on:\n%s", error->message, edits, text->str);

      read = ini_mod_open (saved);

      assert_same_keys (edited, read);
      while (strstr (edits, "delete") == NULL && comments-- > 0)
        {
          g_autofree char *comment = g_strdup_printf (";<%d>", comments);

          g_assert_nonnull (strstr (saved, comment));
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/ini/save/values", test_values);
  g_test_add_func ("/ini/save/keys", test_keys);
  g_test_add_func ("/ini/save/sections", test_sections);
  g_test_add_func ("/ini/save/includes", test_includes);
  g_test_add_func ("/ini/save/inheritance", test_inheritance);
  g_test_add_func ("/ini/save/refusals", test_refusals);
  g_test_add_func ("/ini/save/random-edits", test_random_edits);
  return g_test_run ();
}
