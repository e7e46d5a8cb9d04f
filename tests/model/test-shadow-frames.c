/* Shadow masks that an animation plays as art. */

#include "model/anim-commands.h"
#include "model/anim-problems.h"
#include "model/anim-files.h"
#include "support/mods.h"
#include "support/sessions.h"

#define CODE "shadows-as-art"

/* Two frames of @first, and two of @second. An "r" is index 1, which is all that a shadow has. */
static void
write_halves (Scratch *scratch, const char *name, const char *first, const char *second)
{
  mod_write (scratch, name,
             shp_new (2, 2,
                      (ShpFrame[]){
                          { first }, { first }, { second, .raw = TRUE }, { second }, { NULL } }));
}

static AnimSession *
open_mod (Scratch *scratch, const char *name, const char *text)
{
  AnimSession *session = anim_session_new ();

  write_halves (scratch, "cast.shp", "gr/.b", ".r/..");
  write_halves (scratch, "plain.shp", "gr/.b", "rg/..");
  write_halves (scratch, "fades.shp", "gr/.b", "");
  write_halves (scratch, "flat.shp", "rr/rr", ".r/..");
  anim_files_open (session, scratch_write (scratch, name, text, -1), FALSE);
  sessions_wait (session);
  return session;
}

static void
assert_fix (AnimSession *session, const AnimField *field, const char *label)
{
  const AnimDiagnostic *problem = anim_problems_get_worst (anim_session_get_problems (session),
                                                           sessions_find (session, "CAST"), field);

  g_assert_cmpstr (problem->code, ==, CODE);
  g_assert_cmpstr (problem->fix.label, ==, label);
  anim_commands_fix (session, problem, &problem->fix);
  g_assert_cmpuint (
      anim_problems_count (anim_session_get_problems (session), ANIM_SEVERITY_WARNING), ==, 0);
}

static void
test_shadow_key (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (AnimSession) session =
      open_mod (scratch, "artmd.ini",
                "[CAST]\nLoopCount=-1\n[STILL]\nImage=CAST\nEnd=1\nLoopEnd=1\n[PLAIN]\nRate=300\n"
                "[FADES]\nRate=300\n[FLAT]\nRate=300\n");

  /* The first plays wrongly, and the second does not move. */
  g_assert_cmpstr (anim_session_get_animation (session)->record.name, ==, "PLAIN");
  assert_fix (session, ANIM_ANIMATION_FIELD (SHADOW), "Set Shadow=yes");
}

static void
test_tiberian_sun (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (AnimSession) session = open_mod (scratch, "art.ini", "[CAST]\nLoopCount=-1\n");

  assert_fix (session, ANIM_ANIMATION_FIELD (LOOP_END), "Set LoopEnd=2");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/shadow-frames/shadow-key", test_shadow_key);
  g_test_add_func ("/shadow-frames/tiberian-sun", test_tiberian_sun);
  return g_test_run ();
}
