#include "formats/anim-format.h"

#include <string.h>

const AnimFormat *
anim_format_find (const char *id)
{
  for (const AnimFormat *const *format = anim_formats; *format != NULL; format++)
    if (g_str_equal ((*format)->id, id))
      return *format;
  return NULL;
}

gsize
anim_formats_measure_suffix (const char *name, AnimTraits traits)
{
  gsize size = strlen (name);

  for (const AnimFormat *const *format = anim_formats; *format != NULL; format++)
    for (const char *suffix = (*format)->patterns;
         (traits == 0 || ((*format)->traits & traits)) && (suffix = strchr (suffix, '*')) != NULL;)
      {
        gsize length = strcspn (++suffix, ";");

        if (length <= size && g_ascii_strncasecmp (name + size - length, suffix, length) == 0)
          return length;
      }
  return 0;
}
