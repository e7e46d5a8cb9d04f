#include "cli/anim-trace-events.h"

#include <stdio.h>

#include "document/anim-marks-read.h"

static void
print_column (const char *text)
{
  g_autoptr (GString) column = g_string_new (text);

  g_string_replace (column, "\\", "\\\\", 0);
  g_string_replace (column, "\t", "\\t", 0);
  g_string_replace (column, "\n", "\\n", 0);
  g_string_replace (column, "\r", "\\r", 0);
  printf ("\t%s", column->str);
}

void
anim_trace_print_events (const AnimSample *sample, const char *time)
{
  int count;
  const AnimEvent *events =
      anim_part_get_events (anim_part_of (sample->definition), sample->cel, &count);

  for (int i = 0; i < count; i++)
    {
      printf ("# event\t%s", time);
      print_column (events[i].name);
      print_column (events[i].text);
      putchar ('\n');
    }
}
