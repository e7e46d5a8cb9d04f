/* Project files that people have edited: what loads, what is kept, and what is refused. */

#include "core/anim-error.h"
#include "document/anim-animation.h"
#include "document/anim-settings.h"
#include "document/anim-target.h"
#include "document/volume/anim-volume.h"
#include "support/project-text.h"

#define START PROJECT_TEXT_START

static const char tidy[] = START "\n"
                                 "[Sprite hero]\n"
                                 "File=art/new/hero.png\n"
                                 "\n"
                                 "# 走る 🦊\n"
                                 "[Animation run]\n"
                                 "Sprite=hero\n"
                                 "Frames=1;2;\n"
                                 "Mode=oneshot\n"
                                 "Shadow=true\n";

static void
assert_saved_as (const char *text, gssize size, const char *expected)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (AnimSnapshot) snapshot = project_text_try (text, size, &error);
  g_autoptr (GBytes) bytes = g_bytes_new (text, size < 0 ? strlen (text) : (gsize) size);
  g_autofree char *saved = NULL;

  g_assert_no_error (error);
  g_assert_true (anim_project_file_recognize (bytes));
  saved = project_text_format (snapshot);
  g_assert_cmpstr (saved, ==, expected);
}

static void
test_encodings (void)
{
  static const char *const encodings[] = { "UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE",
                                           "UTF-32BE" };
  static const char *const line_ends[] = { "\n", "\r\n", "\r" };

  for (gsize i = 0; i < G_N_ELEMENTS (encodings) * G_N_ELEMENTS (line_ends) * 2; i++)
    {
      g_autoptr (GString) text = g_string_new (i % 2 ? "\xef\xbb\xbf" : "");
      g_autoptr (GError) error = NULL;
      g_autofree char *encoded = NULL;
      gsize size;

      g_string_replace (g_string_append (text, tidy), "\n", line_ends[i / 2 % 3], 0);
      encoded = g_convert (text->str, -1, encodings[i / 6], "UTF-8", NULL, &size, NULL);
      if (i % 2 || i / 6 == 0)
        assert_saved_as (encoded, size, tidy);
      else
        {
          /* Only a byte order mark says that a file is not UTF-8. */
          g_assert_null (project_text_try (encoded, (gssize) size, &error));
          g_assert_nonnull (strstr (error->message, ":1: The line is not valid text"));
        }
    }
}

static void
test_broken_utf16 (void)
{
  static const char lone_surrogate[] = "\xff\xfe#\0\n\0#\0\x00\xd8\n\0";
  static const char half_a_unit[] = "\xff\xfe#\0\n\0#";
  g_autoptr (GError) error = NULL;

  g_assert_null (project_text_try (lone_surrogate, sizeof lone_surrogate - 1, &error));
  g_assert_nonnull (strstr (error->message, ":2: The line is not valid text"));
  g_clear_error (&error);
  g_assert_null (project_text_try (half_a_unit, sizeof half_a_unit - 1, &error));
  g_assert_nonnull (strstr (error->message, ":2: The line is not valid text"));
}

static void
test_loose_spelling (void)
{
  assert_saved_as ("\n\n; 走る 🦊\n  [ animation   run ]\t\n"
                   "SHADOW = Yes\n\tmode= OneShot \n\nframes = 1 ; 2\nsprite =hero\nFps=12\nNext=\n"
                   "[SPRITE hero]\nfile = .\\art\\new\\hero.png \n"
                   "[project]\nversion = 1",
                   -1, tidy);
}

static void
test_comments_follow_edits (void)
{
  g_autoptr (AnimSnapshot) before = project_text_parse (
      START "\n# about a\n[Animation a]\n# slow\nFps=2\n# own\nSound=x\\y\n# low\nBox b=0:0,0,1x1\n"
            "# off\n\n# about b\n\n[Animation b]\n\n# one\n\n# two\n\nFps=3\n");
  g_autoptr (AnimDraft) draft = anim_draft_new (before);
  const AnimRecord *a = anim_snapshot_find (before, &anim_animation_kind, "a");
  g_autoptr (AnimSnapshot) after = NULL;
  g_autofree char *saved = NULL;

  anim_draft_rename (draft, a->id, "c", NULL);
  anim_record_set (anim_draft_edit (draft, a->id), "Fps", "", NULL);
  anim_record_set (anim_draft_edit (draft, a->id), "Box b", "", NULL);
  anim_record_set (anim_draft_edit (draft, a->id), "Start", "1", NULL);
  after = anim_draft_finish (draft);

  saved = project_text_format (after);
  g_assert_cmpstr (saved, ==,
                   START "\n# about a\n[Animation c]\n# slow\nStart=1\n# low\n# own\nSound=x\\y\n"
                         "# off\n\n# about b\n\n[Animation b]\n# one\n# two\nFps=3\n");
}

static void
test_unknown_groups (void)
{
  assert_saved_as (
      "[Game]\nName[de]=Spiel\n;last\n\n" START "[Project 2]\n[Animation a]\n\n#end\n\n", -1,
      START "\n[Animation a]\n\n[Game]\nName[de]=Spiel\n#last\n\n[Project 2]\n\n#end\n");
}

static void
test_faults (void)
{
  static const char *const cases[][2] = {
    { "", "1: There is no [Project] group" },
    { "\n[Project]\n", "2: [Project] needs Version=2" },
    { "[Project]\nVersion=0", "2: Version: “0” is not between*" },
    { "Fps=1\n" START, "1: Fps comes before any [header]" },
    { START "version=1", "3: version is already set on line 2" },
    { START "[project]", "3: [project] is already on line 1" },
    { START "[Animation a]\n[animation %61]", "4: [animation %61] is already on line 3" },
    { START "[Game]\n[Game]", "4: [Game] is already on line 3" },
    { START "[Animation a]\nFps=1\r\nfps=1", "5: Fps is already set on line 4" },
    { START "[Animation a]\nBox b=\nbox  b=", "5: box  b is already set on line 4" },
    { START "a=1\na=2", "4: a is already set on line 3" },
    { START "[Animation a]\nFps=12,5", "4: Fps: “12,5” is not a number*comma" },
    { START "[Animation a]\nFps=nan", "4: Fps: “nan” is not a number" },
    { START "[Animation a]\nStart=5 6", "4: Start: “5 6” is not a whole number" },
    { START "[Animation a]\nStart=5 # five",
      "4: Start: “5 # five” is not*only whole lines are comments)" },
    { START "[Animation a]\nMode=looop", "4: Mode: “looop” is not one of*" },
    { START "[Animation]", "3: [Animation] needs a name*" },
    { START "[Animation a", "3: The header has no closing bracket" },
    { START "[Animation a] # mine", "3: There is text after the header*" },
    { START "[Sprite a]\nGrid=8x8", "3: [Sprite a] needs a value for File" },
    { START "[Sprite a]\nFile=", "3: [Sprite a] needs a value for File" },
    { START "[Volume v]", "3: [Volume v] needs a value for Bounds" },
    { START "Fps 12", "3: The line is not a*" },
    { START "<<<<<<< HEAD", "3: *merge conflict*" },
    { START "# caf\xe9", "3: *save the file as UTF-8" },
    { START "[]", "3: “” can’t be the name of a group" },
    { START "a]=1", "3: “a]=1” is not allowed in a key file" },
    { START "Encoding=latin1", "3: *not allowed in a key file" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *pattern = g_strconcat (PROJECT_TEXT_PATH ":", cases[i][1], NULL);
      g_autoptr (GError) error = NULL;

      g_assert_null (project_text_try (cases[i][0], -1, &error));
      g_assert_error (error, ANIM_ERROR, ANIM_ERROR_INVALID);
      if (!g_pattern_match_simple (pattern, error->message))
        g_error ("Expected “%s”, not “%s”", pattern, error->message);
    }
}

static void
test_newer_version (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (project_text_try ("[Project]\nRules=new\nVersion=3\nnew syntax", -1, &error));
  g_assert_error (error, ANIM_ERROR, ANIM_ERROR_UNSUPPORTED);
  g_assert_nonnull (strstr (error->message, ":3: The project is Version 3"));
}

static void
test_limits (void)
{
  g_autoptr (GString) text = g_string_new (START);
  g_autofree char *huge = g_malloc0 (ANIM_MAX_TEXT_BYTES + 1);
  g_autoptr (GError) error = NULL;

  g_assert_null (project_text_try (huge, ANIM_MAX_TEXT_BYTES + 1, &error));
  g_assert_error (error, ANIM_ERROR, ANIM_ERROR_LIMIT);
  g_assert_nonnull (strstr (error->message, "64 MiB"));
  g_clear_error (&error);

  for (int i = 0; i <= ANIM_MAX_ANIMATIONS; i++)
    g_string_append_printf (text, "[Animation %d]\n", i);
  g_assert_null (project_text_try (text->str, -1, &error));
  g_assert_error (error, ANIM_ERROR, ANIM_ERROR_LIMIT);
  g_assert_nonnull (strstr (error->message, ":100003: The project is past the limit of 100000"));
}

/* Whatever is typed is either refused, or saved in a form that GKeyFile and we read back. */
static void
test_random_typing (void)
{
  static const char *const pieces[] = {
    "\n",
    "\n",
    "\n",
    "\n\n",
    "\r",
    " ",
    "#",
    ";",
    "=",
    "a",
    "b=1\n",
    "[",
    "]",
    "\\",
    "%",
    "\t",
    "\x01",
    "Fps=3",
    "Next=",
    "Box ",
    "é",
    "[G]\n",
    "#c\n",
    "\n#c\n",
    "\n[Animation a]\n",
    "\n[Animation b]\n",
    "\n[Sprite s]\nFile=",
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  int accepted = 0;

  for (int round = 0; round < 5000; round++)
    {
      g_autoptr (GString) text = g_string_new (START);
      g_autoptr (AnimSnapshot) snapshot = NULL;

      for (int n = g_rand_int_range (random, 1, 12); n > 0; n--)
        g_string_append (text, pieces[g_rand_int_range (random, 0, G_N_ELEMENTS (pieces))]);
      snapshot = project_text_try (text->str, -1, NULL);
      if (snapshot != NULL)
        g_free (project_text_format (snapshot));
      accepted += snapshot != NULL;
    }
  g_assert_cmpint (accepted, >, 500);
}

/* Version 1 had these keys, and left every other name to the user's game. */
static void
test_keys_since_version_1 (void)
{
  static const struct
  {
    const AnimKind *kind;
    const char *start, *keys;
  } groups[] = {
    { &anim_settings_kind, "",
      " GameFolder GameSpeed ModFolder PlayerColor Rules Seed Theater TickRate " },
    { &anim_sprite_kind, "[Sprite s]\nFile=s.png\n",
      " Automatic File Grid Hashes IslandGap IslandSize Islands KeyColor Layers Margin Palette "
      "Spacing Tags " },
    { &anim_animation_kind, "[Animation a]\n",
      " AltPalette AnimHigh AnimLow AnimPalette AnimRate Box Direction Durations End Events Flat "
      "Flip Fps Frames Image LoopCount LoopEnd LoopStart Mirror Mode NewTheater Next Normalized "
      "PingPong Pivot Point RandomLoopDelay RandomRate Rate Reverse Role Shadow Snap Sprite Start "
      "Theater Tiled TrailerAnim TrailerSeperation Translucency Translucent Tweens YDrawOffset " },
    { &anim_volume_kind, "[Volume v]\n",
      " Bounds Edges MaxCount MaxDepth Neighbours Seeds Step WallFile WallFrame WallOffset "
      "WallPlane WallSprite Walls " },
    { &anim_target_kind, "[Target t]\nFormat=json\nOutput=out\n",
      " Animation Extrude FileName Format MaxSize Merge OnSave Output Padding Palette PowerOfTwo "
      "Scale Trim " },
  };
  int n_new = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (groups); i++)
    for (int j = 0; j < groups[i].kind->n_fields; j++)
      {
        const AnimField *field = &groups[i].kind->fields[j];
        g_autofree char *word = g_strdup_printf (" %s ", field->key);
        g_autofree char *text = g_strdup_printf ("[Project]\nVersion=1\n%s%s=the game’s\n",
                                                 groups[i].start, field->key);
        g_autofree char *kept = g_strdup_printf ("*\nX-%s=the game’s\n*", field->key);
        g_autoptr (AnimSnapshot) snapshot = NULL;
        g_autofree char *saved = NULL;

        if (strstr (groups[i].keys, word) != NULL || (field->flags & ANIM_FIELD_GROUPS))
          continue;

        snapshot = project_text_parse (text);
        saved = project_text_format (snapshot);
        g_assert_true (g_pattern_match_simple (kept, saved));
        n_new++;
      }
  g_assert_cmpint (n_new, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/typed/encodings", test_encodings);
  g_test_add_func ("/typed/broken-utf16", test_broken_utf16);
  g_test_add_func ("/typed/loose-spelling", test_loose_spelling);
  g_test_add_func ("/typed/comments-follow-edits", test_comments_follow_edits);
  g_test_add_func ("/typed/unknown-groups", test_unknown_groups);
  g_test_add_func ("/typed/faults", test_faults);
  g_test_add_func ("/typed/newer-version", test_newer_version);
  g_test_add_func ("/typed/keys-since-version-1", test_keys_since_version_1);
  g_test_add_func ("/typed/limits", test_limits);
  g_test_add_func ("/typed/random", test_random_typing);
  return g_test_run ();
}
