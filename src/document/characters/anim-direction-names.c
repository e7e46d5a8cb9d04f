#include "document/characters/anim-direction-names.h"

#include <math.h>
#include <string.h>

#define WORD "\\p{Lu}+(?!\\p{Ll})|\\p{Lu}?\\p{Ll}+|\\p{L}+|\\p{N}+"
#define SEPARATORS " _-./:"

typedef struct
{
  int start, end;
} Span;

static const struct
{
  const char *word;
  int x, y;
} axes[] = {
  { "up", 0, 1 },     { "north", 0, 1 }, { "back", 0, 1 }, { "down", 0, -1 }, { "south", 0, -1 },
  { "front", 0, -1 }, { "right", 1, 0 }, { "east", 1, 0 }, { "left", -1, 0 }, { "west", -1, 0 },
  { "side", 1, 0 },   { "n", 0, 1 },     { "s", 0, -1 },   { "e", 1, 0 },     { "w", -1, 0 },
};

/* @word is one of the axes, or two that cross. Letters pair only as the compass has them. */
static gboolean
read_word (const char *word, AnimNamedDirection *direction)
{
  for (gsize i = 0; i < G_N_ELEMENTS (axes); i++)
    for (gsize j = 0; g_str_has_prefix (word, axes[i].word) && j < G_N_ELEMENTS (axes); j++)
      {
        const char *rest = word + strlen (axes[i].word);
        gboolean is_letter = strlen (axes[i].word) == 1;
        gboolean paired = g_str_equal (rest, axes[j].word) &&
                          (axes[i].x == 0) != (axes[j].x == 0) &&
                          is_letter == (strlen (rest) == 1) && !(is_letter && axes[i].x != 0);
        int x = axes[i].x + paired * axes[j].x, y = axes[i].y + paired * axes[j].y;

        if (paired || *rest == '\0')
          {
            *direction =
                (AnimNamedDirection){ anim_bearing_from_degrees (atan2 (x, y) * 180 / G_PI),
                                      strstr (word, "side") != NULL };
            return TRUE;
          }
      }
  return FALSE;
}

static gboolean
read_words (const char *name, const Span *words, int count, AnimNamedDirection *direction)
{
  g_autoptr (GString) joined = g_string_new (NULL);

  for (int i = 0; i < count; i++)
    g_string_append_len (joined, name + words[i].start, words[i].end - words[i].start);
  return read_word (g_string_ascii_down (joined)->str, direction);
}

/* The separator in front goes with it, or at the start of the name, the one behind. */
static char *
cut_out (const char *name, int start, int end)
{
  while (start > 0 && strchr (SEPARATORS, name[start - 1]) != NULL)
    start--;
  if (start == 0)
    end += (int) strspn (name + end, SEPARATORS);
  return g_strdup_printf ("%.*s%s", start, name, name + end);
}

char *
anim_name_take_direction (const char *name, AnimNamedDirection *direction)
{
  static GRegex *regex;
  g_autoptr (GArray) words = g_array_new (FALSE, FALSE, sizeof (Span));
  g_autoptr (GMatchInfo) match = NULL;

  if (g_once_init_enter (&regex))
    g_once_init_leave (&regex, g_regex_new (WORD, 0, 0, NULL));
  for (g_regex_match (regex, name, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      Span word;

      g_match_info_fetch_pos (match, 0, &word.start, &word.end);
      g_array_append_val (words, word);
    }

  /* The last direction counts, and a diagonal of two words comes before one word. */
  for (int end = (int) words->len; end > 0; end--)
    for (int count = MIN (end, 2); count > 0; count--)
      {
        const Span *first = &g_array_index (words, Span, end - count);

        if (read_words (name, first, count, direction))
          return cut_out (name, first->start, first[count - 1].end);
      }
  return NULL;
}
