#include <glib/gi18n.h>
#include <stdio.h>

#include "cli/anim-command.h"

static int
compare_ids (gconstpointer a, gconstpointer b)
{
  return strcmp (((const AnimFormat *) a)->id, ((const AnimFormat *) b)->id);
}

static AnimExit
run_formats (char **arguments)
{
  g_autoptr (GList) formats = NULL;

  for (const AnimFormat *const *entry = anim_formats; *entry != NULL; entry++)
    formats = g_list_insert_sorted (formats, (gpointer) *entry, compare_ids);

  for (GList *entry = formats; entry != NULL; entry = entry->next)
    {
      const AnimFormat *format = entry->data;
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
