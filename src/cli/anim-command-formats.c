#include <glib/gi18n.h>
#include <stdio.h>

#include "cli/anim-command.h"

static AnimExit
run_formats (char **arguments)
{
  for (const AnimFormat *const *entry = anim_formats; *entry != NULL; entry++)
    {
      const AnimFormat *format = *entry;
      const char *use = format->write == NULL ? "read" : format->read ? "read,write" : "write";

      printf ("%s\t%s\t%s\t%s\n", format->id, use, format->patterns, _ (format->label));
    }
  return ANIM_EXIT_DONE;
}

const AnimCommand anim_command_formats = {
  .name = "formats",
  .parameters = "",
  .summary = N_ ("List what can be read and written"),
  .run = run_formats,
};
