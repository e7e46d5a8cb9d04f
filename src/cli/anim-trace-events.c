#include "cli/anim-trace-events.h"

#include <stdio.h>

#include "cli/anim-cli.h"
#include "document/marks/anim-marks-read.h"

void
anim_trace_print_events (const AnimSample *sample, const char *time)
{
  int count;
  const AnimEvent *events =
      anim_part_get_events (anim_part_of (sample->definition), sample->cel, &count);

  for (int i = 0; i < count; i++)
    {
      printf ("# event\t%s", time);
      anim_cli_print_column (events[i].name);
      anim_cli_print_column (events[i].text);
      putchar ('\n');
    }
}
