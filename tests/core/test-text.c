#include "core/anim-text.h"

static void
assert_refused (gboolean parsed, GError **error, const char *quoted)
{
  g_assert_false (parsed);
  g_assert_nonnull (strstr ((*error)->message, quoted));
  g_clear_error (error);
}

static void
test_ints (void)
{
  const char *const bad[] = { "",    " ",    "5 6",
                              "1.0", "0x10", "1e1",
                              "11",  "-11",  "99999999999999999999" };
  GError *error = NULL;
  int value = 0;

  g_assert_true (anim_parse_int (" -10\t", -10, 10, &value, NULL));
  g_assert_cmpint (value, ==, -10);
  g_assert_true (anim_parse_int ("+010", -10, 10, &value, NULL));
  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++)
    assert_refused (anim_parse_int (bad[i], -10, 10, &value, &error), &error, bad[i]);
  g_assert_cmpint (value, ==, 10);
}

static void
test_doubles (void)
{
  const char *const bad[] = { "", "12,5", "nan", "inf", "1e999", "0x10", "1 2", "1.2.3", "." };
  GError *error = NULL;
  double values[2] = { 0 };

  g_assert_true (anim_parse_doubles (" -.5 , 1e2", 2, values, NULL));
  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++)
    assert_refused (anim_parse_double (bad[i], values, &error), &error, bad[i]);
  assert_refused (anim_parse_doubles ("1,2,3", 2, values, &error), &error, "1,2,3");
  assert_refused (anim_parse_doubles ("1,two", 2, values, &error), &error, "“two”");
  g_assert_cmpfloat (values[0], ==, -0.5);
  g_assert_cmpfloat (values[1], ==, 100);
}

static void
test_words (void)
{
  const char *const truths[] = { "False", " TRUE ", "no", "Yes", "0", "1" };
  const char *const keywords[] = { "pingpong", "pingpong-reverse", NULL };
  GError *error = NULL;
  int value = -1;

  for (int i = 0; i < 6; i++)
    {
      g_assert_true (anim_parse_boolean (truths[i], &value, NULL));
      g_assert_cmpint (value, ==, i % 2);
    }
  assert_refused (anim_parse_boolean ("10", &value, &error), &error, "“10”");
  value = -1;
  g_assert_true (anim_parse_keyword (" PingPong-Reverse ", keywords, &value, NULL));
  assert_refused (anim_parse_keyword ("ping", keywords, &value, &error), &error,
                  "pingpong, pingpong-reverse");
  g_assert_cmpint (value, ==, 1);
}

static void
test_lists (void)
{
  const char *const cases[][2] = {
    { "a;b", "a|b" }, { " a ; b ; ", "a|b" }, { ";a;;", "|a|" }, { "", "" }
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (GStrv) entries = anim_split_list (cases[i][0]);
      g_autofree char *joined = g_strjoinv ("|", entries);

      g_assert_cmpstr (joined, ==, cases[i][1]);
    }
}

static void
test_writing_doubles (void)
{
  g_autoptr (GString) out = g_string_new (NULL);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  anim_append_doubles (out, 5, (double[]){ 12, -0.0, 29.97, 0.1, 0.30000000000000004 });
  g_assert_cmpstr (out->str, ==, "12,0,29.97,0.1,0.30000000000000004");
  for (int i = 0; i < 1000; i++)
    {
      double value = g_rand_double_range (rand, -1e6, 1e6), read = 0;

      anim_append_double (g_string_truncate (out, 0), value);
      g_assert_true (anim_parse_double (out->str, &read, NULL));
      g_assert_cmpfloat (read, ==, value);
    }
}

static void
test_escapes (void)
{
  const char *const cases[][2] = { { "run left", "run left" },
                                   { " [5%] ", "%20%5B5%25%5D%20" },
                                   { "a\n\\;", "a%0A%5C%3B" },
                                   { "%41", "%2541" },
                                   { "走る", "走る" } };
  g_autofree char *stray = anim_unescape ("%zz %00 %FF %4");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GString) out = g_string_new (NULL);
      g_autofree char *name = anim_unescape (cases[i][1]);

      anim_append_escaped (out, cases[i][0], ";");
      g_assert_cmpstr (out->str, ==, cases[i][1]);
      g_assert_cmpstr (name, ==, cases[i][0]);
    }
  g_assert_cmpstr (stray, ==, "%zz %00 %FF %4");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/text/ints", test_ints);
  g_test_add_func ("/text/doubles", test_doubles);
  g_test_add_func ("/text/words", test_words);
  g_test_add_func ("/text/lists", test_lists);
  g_test_add_func ("/text/writing-doubles", test_writing_doubles);
  g_test_add_func ("/text/escapes", test_escapes);
  return g_test_run ();
}
