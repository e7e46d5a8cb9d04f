#include "model/anim-commands.h"
#include "model/anim-files.h"
#include "support/scratch.h"
#include "support/sessions.h"

static void
set_shadow (AnimDraft *draft, AnimId id, const char *argument)
{
  anim_record_set (anim_draft_edit (draft, id), "Shadow", "true", NULL);
}

static void
test_halve_start (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (AnimSession) session = anim_session_new ();
  g_autoptr (GString) message = g_string_new (NULL);
  const AnimDiagnostic *problem;
  gboolean entered;

  anim_files_open (
      session,
      scratch_write (scratch, "artmd.ini", "[A]\nEnd=9\nNext=B\n[B]\nStart=4\nEnd=9\n", -1), FALSE);
  sessions_wait (session);
  g_signal_connect_swapped (session, "message", G_CALLBACK (g_string_assign), message);
  problem = anim_problems_get_worst (anim_session_get_problems (session),
                                     sessions_find (session, "B"), ANIM_ANIMATION_FIELD (START));
  anim_commands_fix (session, problem, &problem->fix);

  g_assert_true (g_str_has_prefix (message->str, "B · Halve Start: Start=2"));
  g_assert_cmpstr (anim_session_get_animation (session)->record.name, ==, "B");
  g_object_get (anim_session_get_playback (session), "entered", &entered, NULL);
  g_assert_true (entered);

  anim_commands_fix (session,
                     &(AnimDiagnostic){ .code = "", .record = sessions_find (session, "A") },
                     &(AnimFix){ (char *) "Set Shadow=yes", set_shadow });
  g_assert_cmpstr (message->str, ==, "A · Set Shadow=yes");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/fix-message/halve-start", test_halve_start);
  return g_test_run ();
}
