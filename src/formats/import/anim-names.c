#include "formats/import/anim-names.h"

#include <stdlib.h>
#include <string.h>

#include "formats/anim-format.h"

#define DIGITS "0123456789"

int
anim_names_compare (const char *a, const char *b)
{
  int tie = strcmp (a, b);

  while (*a != '\0' || *b != '\0')
    {
      gsize length = 1;
      int order;

      if (g_ascii_isdigit (*a) && g_ascii_isdigit (*b))
        {
          a += strspn (a, "0");
          b += strspn (b, "0");
          length = strspn (a, DIGITS);
          if (length != strspn (b, DIGITS))
            return length < strspn (b, DIGITS) ? -1 : 1;
        }

      order = g_ascii_strncasecmp (a, b, length);
      if (order != 0)
        return order;
      a += length;
      b += length;
    }
  return tie;
}

static int
compare_entries (const void *a, const void *b)
{
  return anim_names_compare (*(char *const *) a, *(char *const *) b);
}

void
anim_names_sort (GStrv names)
{
  qsort (names, g_strv_length (names), sizeof *names, compare_entries);
}

char *
anim_names_get_stem (const char *name)
{
  /* Only known suffixes are left out, since frames are also called "hero.walk" and "walk.01". */
  static const char *const others[] = { ".psd", ".svg", ".mcmeta" };
  const char *dot = strrchr (name, '.');

  for (gsize i = 0; dot != NULL && i < G_N_ELEMENTS (others); i++)
    if (g_ascii_strcasecmp (dot, others[i]) == 0)
      return g_strndup (name, dot - name);
  return g_strndup (name, strlen (name) - anim_formats_measure_suffix (name, ANIM_TRAIT_PICTURE |
                                                                                 ANIM_TRAIT_ATLAS));
}

char *
anim_names_get_group (const char *name)
{
  char *group = anim_names_get_stem (name);
  char *end = group + strlen (group);

  if (end - group > 1 && end[-1] == ')' && g_ascii_isdigit (end[-2]))
    end--;
  while (end > group && g_ascii_isdigit (end[-1]))
    end--;
  while (end > group && strchr (" _-./\\#(", end[-1]) != NULL)
    end--;
  *end = '\0';
  return group;
}

char *
anim_names_get_pattern (const char *path)
{
  const char *slash = strrchr (path, '/');
  const char *name = slash != NULL ? slash + 1 : path;
  const char *end = strrchr (name, '.'), *start;

  if (end == NULL)
    return NULL;
  while (end > name && !g_ascii_isdigit (end[-1]))
    end--;
  for (start = end; start > name && g_ascii_isdigit (start[-1]);)
    start--;
  return start < end ? g_strdup_printf ("%.*s#%s", (int) (start - path), path, end) : NULL;
}

GPtrArray *
anim_names_match (GStrv names, const char *pattern)
{
  GPtrArray *matches = g_ptr_array_new_with_free_func (g_free);

  if (names != NULL)
    anim_names_sort (names);
  for (char **name = names; name != NULL && *name != NULL; name++)
    {
      g_autofree char *own = anim_names_get_pattern (*name);

      if (g_strcmp0 (own, pattern) == 0)
        g_ptr_array_add (matches, g_strdup (*name));
    }
  return matches;
}

static gboolean
describes (const char *description, const char *picture, const char *suffix)
{
  g_autofree char *stem = NULL;

  if (!g_str_has_suffix (description, suffix) || !g_str_has_suffix (picture, ".png"))
    return FALSE;

  stem = g_strndup (description, strlen (description) - strlen (suffix));
  return g_str_has_prefix (picture, stem) &&
         (picture[strlen (stem)] == '\0' || g_str_equal (picture + strlen (stem), ".png"));
}

char *
anim_names_gather_described (const char *const *paths,
                             int first,
                             gboolean *taken,
                             const char *suffix)
{
  for (int i = first + 1; paths[i] != NULL; i++)
    if (!taken[i] &&
        (describes (paths[first], paths[i], suffix) || describes (paths[i], paths[first], suffix)))
      {
        taken[first] = taken[i] = TRUE;
        return g_strdup (g_str_has_suffix (paths[i], suffix) ? paths[i] : paths[first]);
      }
  return NULL;
}
