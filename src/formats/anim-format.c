#include "formats/anim-format.h"

const AnimFormat *
anim_format_find (const char *id)
{
  for (const AnimFormat *const *format = anim_formats; *format != NULL; format++)
    if (g_str_equal ((*format)->id, id))
      return *format;
  return NULL;
}
