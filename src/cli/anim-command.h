/* A command is one constant descriptor: `const AnimCommand anim_command_<name>`, in a file called
 * anim-command-<name>.c, from which meson makes the list. Results go to standard output through
 * stdio, with numbers from core/anim-text.h, and messages to standard error through these. */

#pragma once

#include "formats/anim-open.h"

typedef enum
{
  ANIM_EXIT_DONE,
  ANIM_EXIT_FAILED,
  ANIM_EXIT_USAGE,
} AnimExit;

typedef struct
{
  const char *name;
  const char *parameters; /* such as "FILE VOLUME" */
  const char *summary;    /* marked for translation */
  int min_arguments, max_arguments;

  gboolean shuns_pixels; /* it needs only the sizes of a project's art, and its fingerprints */

  /* Its own options, which set its file's static variables; or NULL. Take decimals as strings:
   * G_OPTION_ARG_DOUBLE follows the locale. G_OPTION_ARG_FILENAME keeps UTF-8 in any locale. */
  const GOptionEntry *options;

  /* @arguments ends with NULL, and their number has been checked. */
  AnimExit (*run) (char **arguments);
} AnimCommand;

/* Every command, then NULL. */
extern const AnimCommand *const anim_commands[];

/* Opens @path with the options for reading art, and prints the notes. On failure it prints why,
 * and returns NULL. */
AnimOpened *anim_cli_open (const char *path);

/* The record of that name. If there is none it says so, and returns NULL. */
gconstpointer
anim_cli_find (const AnimOpened *opened, const char *path, const AnimKind *kind, const char *name);

/* Prints the record's problems, and returns whether it is free of errors. */
gboolean anim_cli_check (const AnimOpened *opened, const char *path, gconstpointer record);

/* Prints @error as being about @path, and returns ANIM_EXIT_FAILED. */
AnimExit anim_cli_fail (const char *path, const GError *error);

/* Prints what is wrong with the command line, and returns ANIM_EXIT_USAGE. */
AnimExit anim_cli_misuse (const char *format, ...) G_GNUC_PRINTF (1, 2);
