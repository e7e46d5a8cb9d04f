#include <string.h>

#include "document/reload/anim-frame-map.h"

/* A letter a frame, and a dot for an empty one. Slashes make it a grid. A digit is a recolour of
 * the letter at that place in the alphabet, and no other two have the same shape. */
static AnimFingerprints *
make_fingerprints (const char *letters)
{
  AnimFingerprints *prints = anim_fingerprints_new ((int) strlen (letters));

  prints->count = 0;
  prints->columns = strchr (letters, '/') != NULL ? (int) strcspn (letters, "/") : 0;
  for (const char *c = letters; *c != '\0'; c++)
    if (*c != '/')
      prints->hashes[prints->count++] =
          *c == '.' ? ANIM_EMPTY_FINGERPRINT
                    : (guint64) *c << 32 | *c << 16 | (g_ascii_isdigit (*c) ? *c - '1' + 'a' : *c);
  return prints;
}

static AnimFrameMap *
make_map (const char *before, const char *after)
{
  g_autofree AnimFingerprints *old_prints = make_fingerprints (before);
  g_autofree AnimFingerprints *new_prints = make_fingerprints (after);

  return anim_frame_map_new (old_prints, new_prints);
}

static void
test_cases (void)
{
  /* Where each old frame goes: * is repainted, ? a guess, and - removed. Then how many frames were
   * added, removed, moved and repainted. */
  static const char *const cases[][3] = {
    { "abc", "abc", "0 1 2 | 0 0 0 0" },
    { "ab/cd/ef", "abc/def", "0 1 2 3 4 5 | 0 0 0 0" },
    { "abcdef", "aXYbcdef", "0 3 4 5 6 7 | 2 0 0 0" },
    { "abcd", "acd", "0 - 1 2 | 0 1 0 0" },
    { "abcd", "dabc", "1 2 3 0 | 0 0 1 0" },
    { "abc", "aBc", "0 1* 2 | 0 0 0 1" },
    { "abc", "ABC", "0* 1* 2* | 0 0 0 3" },
    { "abcd", "XabCd", "1 2 3* 4 | 1 0 0 1" },
    { "abc", "aXBc", "0 1? 3 | 1 0 0 1" },
    { "abcd", "dBca", "3 1* 2 0 | 0 0 2 1" },
    { "abac", "Xabac", "1 2 3 4 | 1 0 0 0" },
    { "abac", "Abac", "0* 1 2 3 | 0 0 0 1" },
    { "aab", "Aab", "0* 1 2 | 0 0 0 1" },
    { "abac", "bac", "- 0 1 2 | 0 1 0 0" },
    { "ab", "aab", "0 2 | 1 0 0 0" },
    { "abc", "cbc", "0* 1 2 | 0 0 0 1" },
    { "abc", "a.c", "0 - 2 | 0 1 0 0" },
    { "a.c", "abc", "0 1* 2 | 1 0 0 0" },
    { "abc./de..", "1X23/45..", "0* 2* 3* - 4* 5* 6 7 | 1 0 0 5" },
    { "abc./de..", "AXBC/DE..", "0? 1? 2? 3* 4? 5? 6 7 | 1 0 0 5" },
    { "abc/def", "AXBC/def.", "0? 1? 2? 4 5 6 | 1 0 0 3" },
    { "abc/de.", "abc./de..", "0 1 2 4 5 6 | 0 0 0 0" },
    { "ab/cd", "aBX/CdY", "0 1? 3? 4 | 2 0 0 2" },
    { "ab/ab", "aba/abX", "0 1 3 4 | 2 0 0 0" },
    { "abc/de.", "aXb/cde", "0 2 3 4 5 - | 1 0 0 0" },
    { "abc/def", "acd/ef.", "0 - 1 2 3 4 | 0 1 0 0" },
    { "abc/def", "ab/de", "0 1 - 2 3 - | 0 2 0 0" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (AnimFrameMap) map = make_map (cases[i][0], cases[i][1]);
      g_autoptr (GString) text = g_string_new (NULL);

      for (int old = 0; old < map->n_old; old++)
        if (map->fates[old] == ANIM_FATE_REMOVED)
          g_string_append (text, "- ");
        else
          g_string_append_printf (text, "%d%s ", map->new_of[old],
                                  (const char *[]){ "", "", "*", "?" }[map->fates[old]]);
      g_string_append_printf (text, "| %d %d %d %d", map->added, map->removed, map->moved,
                              map->repainted);
      g_test_message ("%s to %s", cases[i][0], cases[i][1]);
      g_assert_cmpstr (text->str, ==, cases[i][2]);
      g_assert_cmpint (anim_frame_map_has_changes (map), ==, i > 1);
    }
}

/* Whatever is inserted and however it is shuffled, every frame is found with its own pixels. */
static void
test_random (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (11);

  for (int round = 0; round < 2000; round++)
    {
      g_autoptr (GString) before = g_string_new (NULL);
      g_autoptr (GString) after = g_string_new (NULL);
      g_autoptr (AnimFrameMap) map = NULL;

      for (int i = g_rand_int_range (rand, 1, 20); i > 0; i--)
        g_string_append_c (before, (char) g_rand_int_range (rand, 'a', 'j'));
      for (gsize i = 0; i < before->len; i++)
        g_string_insert_c (after, round % 2 ? -1 : g_rand_int_range (rand, 0, (int) i + 1),
                           before->str[i]);
      for (int i = g_rand_int_range (rand, 0, 5); i > 0; i--)
        g_string_insert_c (after, g_rand_int_range (rand, 0, (int) after->len + 1),
                           (char) g_rand_int_range (rand, 'f', 'z'));

      map = make_map (before->str, after->str);
      g_assert_cmpint (map->added, ==, after->len - before->len);
      for (int old = 0; old < map->n_old; old++)
        {
          g_assert_cmpint (map->fates[old], ==, ANIM_FATE_KEPT);
          g_assert_cmpint (after->str[map->new_of[old]], ==, before->str[old]);
          g_assert_cmpint (map->old_of[map->new_of[old]], ==, old);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/frame-map/cases", test_cases);
  g_test_add_func ("/frame-map/random", test_random);
  return g_test_run ();
}
