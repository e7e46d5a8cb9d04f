#include "config.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <locale.h>
#include <stdio.h>

#include "cli/anim-cli.h"
#include "io/anim-install.h"

static AnimExit
print_overview (void)
{
  printf (_ ("Usage: %s COMMAND [OPTION…] [ARGUMENT…]\n\nCommands:\n"), ANIM_CLI_NAME);
  for (const AnimCommand *const *command = anim_commands; *command != NULL; command++)
    printf ("  %-9s %s\n", (*command)->name, _ ((*command)->summary));
  printf (
      _ ("\nFILE is a project, a game’s art.ini or its folder, or any art that can be imported.\n"
         "The exit status is 0 when done, 1 when the input or the job failed, and 2 for wrong "
         "usage.\n"
         "“%s COMMAND --help” lists a command’s options.\n"),
      ANIM_CLI_NAME);
  return ANIM_EXIT_DONE;
}

static GOptionContext *
describe_options (const AnimCommand *command, const GOptionEntry *common)
{
  GOptionContext *context = g_option_context_new (command->parameters);
  GOptionGroup *art = g_option_group_new ("art", _ ("Options for reading art:"), "", NULL, NULL);

  g_option_context_set_summary (context, _ (command->summary));
  g_option_context_set_help_enabled (context, FALSE);
  if (command->options != NULL)
    g_option_context_add_main_entries (context, command->options, GETTEXT_PACKAGE);
  g_option_context_add_main_entries (context, common, GETTEXT_PACKAGE);

  g_option_group_add_entries (art, anim_cli_art_options);
  g_option_group_set_translation_domain (art, GETTEXT_PACKAGE);
  g_option_context_add_group (context, art);
  return context;
}

static AnimExit
run_command (const AnimCommand *command, int argc, char **argv)
{
  g_autofree char *name = g_strconcat (ANIM_CLI_NAME " ", command->name, NULL);
  g_auto (GStrv) arguments = NULL;
  gboolean help = FALSE;
  const GOptionEntry common[] = {
    { "help", 'h', 0, G_OPTION_ARG_NONE, &help, N_ ("Show this help") },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &arguments },
    { NULL },
  };
  g_autoptr (GOptionContext) context = describe_options (command, common);
  g_autoptr (GError) error = NULL;
  int count;

  g_set_prgname (name);
  if (!g_option_context_parse (context, &argc, &argv, &error) ||
      !anim_cli_check_art_options (&error))
    return anim_cli_misuse ("%s", error->message);

  if (help)
    {
      g_autofree char *text = g_option_context_get_help (context, FALSE, NULL);

      fputs (text, stdout);
      return ANIM_EXIT_DONE;
    }

  if (arguments == NULL)
    arguments = g_new0 (char *, 1);
  count = (int) g_strv_length (arguments);
  if (count < command->min_arguments)
    return anim_cli_misuse (_ ("“%s” needs %s"), command->name, command->parameters);
  if (count > command->max_arguments)
    return anim_cli_misuse (_ ("“%s” is one argument too many"), arguments[command->max_arguments]);

  /* Scripts read what a command prints, so only help is translated. */
  setlocale (LC_MESSAGES, "C");
  setlocale (LC_COLLATE, "C");
  anim_cli_pixels = command->shuns_pixels ? ANIM_PIXELS_NEVER : ANIM_PIXELS_LATER;
  return command->run (arguments);
}

static AnimExit
run (int argc, char **argv)
{
  for (const AnimCommand *const *command = anim_commands; argc > 1 && *command != NULL; command++)
    if (g_str_equal (argv[1], (*command)->name))
      return run_command (*command, argc - 1, argv + 1);

  g_set_prgname (ANIM_CLI_NAME);
  if (argc < 2)
    return anim_cli_misuse (_ ("No command was given"));
  if (g_strv_contains ((const char *[]){ "--help", "-h", "help", NULL }, argv[1]))
    return print_overview ();
  if (!g_str_equal (argv[1], "--version"))
    return anim_cli_misuse (_ ("“%s” is not a command"), argv[1]);

  puts (ANIM_CLI_NAME " " PACKAGE_VERSION);
  return ANIM_EXIT_DONE;
}

int
main (int argc, char **argv)
{
  AnimExit status;

  setlocale (LC_ALL, "");
  setlocale (LC_NUMERIC, "C");
  anim_bind_translations ();

  status = run (argc, argv);
  if (fflush (stdout) == 0 && !ferror (stdout))
    return status;

  fprintf (stderr, _ ("%s: error: The output can’t be written: %s\n"), ANIM_CLI_NAME,
           g_strerror (errno));
  return ANIM_EXIT_FAILED;
}
