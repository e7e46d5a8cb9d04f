#include "document/anim-backing.h"
#include "document/characters/anim-character.h"
#include "support/westwood-projects.h"
#include "support/ini-mods.h"
#include "support/sessions.h"

#define LINES "[a]\nNext=b\n[b]\nFrames=4;5;6\n[c]\nMirror=x\n[d]\nMirror=c"

static char *
spell_problems (const GPtrArray *diagnostics)
{
  GString *text = g_string_new (NULL);

  for (int severity = ANIM_SEVERITY_ERROR; severity >= 0; severity--)
    for (guint i = 0; i < diagnostics->len; i++)
      {
        const AnimDiagnostic *diagnostic = diagnostics->pdata[i];

        if ((int) diagnostic->severity == severity)
          g_string_append_printf (text, "%u: %s\n", diagnostic->record, diagnostic->message);
      }
  return g_string_free (text, FALSE);
}

static GPtrArray *
list_problems (AnimProblems *problems)
{
  GPtrArray *all = g_ptr_array_new ();

  for (guint i = 0; i < g_list_model_get_n_items (anim_problems_get_list (problems)); i++)
    g_ptr_array_add (all, (gpointer) anim_problems_get_nth (problems, i));
  return all;
}

static void
assert_problems_current (AnimSession *session)
{
  AnimProblems *problems = anim_session_get_problems (session);
  g_autoptr (GPtrArray) kept = list_problems (problems);
  g_autoptr (GPtrArray) full = anim_check_snapshot (anim_session_get_snapshot (session));
  g_autofree char *kept_text = spell_problems (kept), *full_text = spell_problems (full);
  guint count = 0;

  g_assert_cmpstr (kept_text, ==, full_text);
  for (AnimSeverity severity = ANIM_SEVERITY_NOTE; severity <= ANIM_SEVERITY_ERROR; severity++)
    count += anim_problems_count (problems, severity);
  g_assert_cmpuint (count, ==, full->len);
}

/* Each edit makes or mends a problem of the other record. */
static void
test_problems_of_characters (void)
{
  g_autoptr (AnimSession) session = sessions_open ("[c/a]\nFrames=0;1;\nMirrored=true");
  AnimProject *project = anim_session_get_project (session);
  AnimProblems *problems = anim_session_get_problems (session);
  g_autoptr (AnimDraft) draft = anim_project_edit (project);
  AnimId id = anim_draft_add (draft, anim_record_new (&anim_character_kind, "c"));
  guint before;

  anim_project_commit (project, draft, "Add", NULL);
  before = anim_problems_count (problems, ANIM_SEVERITY_WARNING);
  g_signal_connect (session, "changed", G_CALLBACK (assert_problems_current), NULL);
  anim_project_set_field (project, id, ANIM_CHARACTER_FIELD (FACING), NULL, "E", NULL);
  anim_project_set_field (project, id, ANIM_CHARACTER_FIELD (BOX), "hurt", "1:0,0,1x1", NULL);
  g_assert_cmpuint (anim_problems_count (problems, ANIM_SEVERITY_WARNING), ==, before - 1);
  sessions_set (session, "c/a", "Frames", "0");
  g_assert_cmpuint (anim_problems_count (problems, ANIM_SEVERITY_WARNING), ==, before);
}

static void
test_problems_match_a_full_check (void)
{
  for (guint32 seed = 0; seed < 100; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (AnimSession) session = sessions_open (LINES);

      g_signal_connect (session, "changed", G_CALLBACK (assert_problems_current), NULL);
      for (int i = 0; i < 40; i++)
        sessions_edit_randomly (session, rand);
      assert_problems_current (session);
    }
}

/* These are the keys by which one section bears on the problems of another. */
static void
test_sections_match_a_full_check (void)
{
  static const char *const names[] = { "A", "B", "C", "D" };
  static const char *const numbers[] = { "Start", "End", "LoopStart", "LoopEnd", "LoopCount" };
  static const char *const switches[] = { "Reverse", "PingPong" };

  for (guint32 seed = 0; seed < 50; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (AnimSnapshot) start =
          westwood_project_new ("yuris-revenge", "A N=8 Image=i Reverse=yes Next=B; B N=8 Image=i "
                                                 "Start=2; C N=8 Image=i Next=B; D N=8 Start=1");
      g_autoptr (AnimSession) session = anim_session_new ();

      anim_project_reset (anim_session_get_project (session), start, NULL);
      for (int i = 0; i < 100; i++)
        {
          const char *name = names[g_rand_int_range (rand, 0, 4)];
          char digit[] = { (char) g_rand_int_range (rand, '0', '7'), '\0' };
          int choice = g_rand_int_range (rand, 0, 10);

          if (choice < 5)
            sessions_set (session, name, numbers[choice], digit);
          else if (choice < 7)
            sessions_set (session, name, switches[choice - 5],
                          g_rand_boolean (rand) ? "true" : "false");
          else if (choice < 9)
            sessions_set (session, name, "Next", names[g_rand_int_range (rand, 0, 4)]);
          else
            anim_session_undo (session);
          assert_problems_current (session);
        }
    }
}

static void (*check_section) (const AnimBacking *backing, AnimCheck *check);
static GString *checked;

static void
note_check (const AnimBacking *backing, AnimCheck *check)
{
  g_string_append_printf (checked, "%s ", check->record->name);
  check_section (backing, check);
}

static void
test_drag_checks_only_neighbours (void)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GString) names = checked = g_string_new (NULL);
  g_autoptr (AnimSession) session = anim_session_new ();
  AnimProject *project = anim_session_get_project (session);
  g_autoptr (AnimSnapshot) mod = NULL;
  AnimBacking *backing;
  int changes = 0;

  for (int i = 0; i < 1000; i++)
    g_string_append_printf (text, "[S%d]\nRate=300\nEnd=9\nNext=S%d\n", i, i + 1);
  mod = ini_mod_open (text->str);
  anim_project_reset (project, mod, NULL);
  backing = (AnimBacking *) anim_snapshot_get_backing (mod);
  check_section = backing->check;
  backing->check = note_check;
  sessions_count (anim_session_get_problems (session), "changed", &changes);

  anim_project_begin_gesture (project);
  for (char end[] = "5"; *end <= '8'; ++*end)
    {
      g_string_truncate (names, 0);
      sessions_set (session, "S500", "End", end);
      g_assert_cmpstr (names->str, ==, "S500 S499 S501 ");
    }
  anim_project_end_gesture (project, TRUE);
  g_assert_cmpint (changes, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/problems/match-a-full-check", test_problems_match_a_full_check);
  g_test_add_func ("/problems/sections-match-a-full-check", test_sections_match_a_full_check);
  g_test_add_func ("/problems/drag-checks-only-neighbours", test_drag_checks_only_neighbours);
  g_test_add_func ("/problems/characters", test_problems_of_characters);
  return g_test_run ();
}
