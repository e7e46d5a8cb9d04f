#include <glib/gi18n.h>
#include <stdio.h>

#include "cli/anim-command.h"
#include "core/anim-easing-text.h"
#include "core/anim-text.h"
#include "document/tweens/anim-curve.h"

static int samples = 21;
static gboolean css;
static char *project;

static const GOptionEntry options[] = {
  { "samples", 0, 0, G_OPTION_ARG_INT, &samples, N_ ("How many lines to print (21)"), "N" },
  { "css", 0, 0, G_OPTION_ARG_NONE, &css, N_ ("Print the easing as CSS instead") },
  { "project", 0, 0, G_OPTION_ARG_FILENAME, &project,
    N_ ("The project in which to find a curve(NAME)"), N_ ("FILE") },
  { NULL },
};

static void
print_samples (const AnimEasing *easing)
{
  g_autoptr (GString) line = g_string_new (NULL);

  for (int i = 0; i < samples; i++)
    {
      double t = (double) i / (samples - 1);

      anim_append_double (g_string_truncate (line, 0), t);
      anim_append_double (g_string_append_c (line, '\t'), anim_easing_at (easing, t));
      puts (line->str);
    }
}

static AnimExit
run (char **arguments)
{
  g_autoptr (AnimOpened) opened = NULL;
  g_autoptr (AnimSnapshot) empty = anim_snapshot_new ();
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  AnimEasing easing;

  if (samples < 2)
    return anim_cli_misuse (_ ("--samples must be at least 2, for t=0 and t=1"));
  if (project != NULL && (opened = anim_cli_open (project)) == NULL)
    return ANIM_EXIT_FAILED;
  if (!anim_curve_resolve (opened != NULL ? opened->snapshot : empty, arguments[0], &easing,
                           &error))
    return anim_cli_fail (project != NULL ? project : g_get_prgname (), error);

  if (css)
    puts (text = anim_easing_to_css (&easing));
  else
    print_samples (&easing);
  return ANIM_EXIT_DONE;
}

const AnimCommand anim_command_ease = {
  .name = "ease",
  .parameters = "SPEC",
  .summary = N_ ("Print an easing’s values from t=0 to t=1"),
  .min_arguments = 1,
  .max_arguments = 1,
  .options = options,
  .shuns_pixels = TRUE,
  .run = run,
};
