#include <math.h>
#include <string.h>

#include "core/anim-easing-text.h"
#include "core/anim-error.h"
#include "support/vectors.h"

static AnimEasing
parse (const char *text)
{
  g_autoptr (GError) error = NULL;
  AnimEasing easing = { 0 };

  anim_easing_parse (text, &easing, &error);
  g_assert_no_error (error);
  return easing;
}

static void
test_vectors (gconstpointer name)
{
  g_autoptr (GPtrArray) rows = read_vectors (name);

  for (guint i = 0; i < rows->len; i++)
    {
      char **row = rows->pdata[i];
      AnimEasing easing = parse (row[0]);

      g_test_message ("%s", row[0]);
      g_assert_cmpuint (g_strv_length (row), ==, 22);
      for (int step = 0; step <= 20; step++)
        g_assert_cmpfloat_with_epsilon (anim_easing_at (&easing, step / 20.0),
                                        g_ascii_strtod (row[step + 1], NULL),
                                        easing.kind == ANIM_EASING_BEZIER ? 1e-5 : 1e-12);
    }
}

/* Steps the equation of motion itself, and notes when the spring was last too far out. */
static void
test_spring (void)
{
  static const double springs[][3] = { { 1, 100, 10 }, { 1, 100, 20 },  { 1, 100, 19.999 },
                                       { 2, 50, 45 },  { 0.5, 300, 2 }, { 3, 170, 26 } };
  const double dt = 1e-5;

  for (gsize i = 0; i < G_N_ELEMENTS (springs); i++)
    {
      const double *s = springs[i];
      AnimEasing easing = anim_easing_spring (s[0], s[1], s[2]);
      g_autoptr (GArray) path = g_array_new (FALSE, FALSE, sizeof (double));
      double x = 0, velocity = 0;
      int settled = 0;

      for (int step = 0; step < 800000; step++)
        {
          g_array_append_val (path, x);
          if (fabs (1 - x) > 0.001)
            settled = step;
          velocity += (s[1] * (1 - x) - s[2] * velocity) / s[0] * dt;
          x += velocity * dt;
        }

      for (int part = 0; part < 50; part++)
        g_assert_cmpfloat_with_epsilon (anim_easing_at (&easing, part / 50.0),
                                        g_array_index (path, double, settled *part / 50), 1e-3);
      g_assert_cmpfloat_with_epsilon (fabs (1 - anim_easing_at (&easing, 1 - 1e-12)), 0.001, 1e-8);
      g_assert_cmpfloat (anim_easing_at (&easing, 1), ==, 1);
    }
}

static double
scaled (double t, void *factor)
{
  return t * *(double *) factor;
}

static void
test_any_input (void)
{
  double factor = 4;
  AnimEasing function = { ANIM_EASING_FUNCTION, .function = { scaled, &factor } };
  AnimEasing back = parse ("outBack"), steps = parse ("steps(49)");
  AnimEasing extremes[] = { parse ("spring(1e-300,1e-300,1e300)"),
                            parse ("spring(1e300,1e300,1e-300)"),
                            anim_easing_spring (0, NAN, -1),
                            { ANIM_EASING_STEPS, .steps = { 0, ANIM_JUMP_NONE } } };

  g_assert_cmpfloat (anim_easing_at (&function, 0.5), ==, 2);
  g_assert_cmpfloat (anim_easing_at (&back, -3), ==, 0);
  g_assert_cmpfloat (anim_easing_at (&back, NAN), ==, 0);
  g_assert_cmpfloat (anim_easing_at (&back, INFINITY), ==, 1);
  for (int i = 0; i <= 49; i++)
    g_assert_cmpfloat (anim_easing_at (&steps, i / 49.0), ==, i / 49.0);
  for (gsize i = 0; i < G_N_ELEMENTS (extremes); i++)
    g_assert_cmpfloat_with_epsilon (anim_easing_at (&extremes[i], 0.4), 1, 1.01);
}

static void
assert_written (const char *typed, const char *expected)
{
  AnimEasing easing = parse (typed);
  g_autofree char *text = anim_easing_to_string (&easing);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_text (void)
{
  g_auto (GStrv) names = anim_easing_list_names ();

  g_assert_cmpuint (g_strv_length (names), ==, 1 + 10 * 3 + 6);
  for (char **name = names; *name != NULL; name++)
    assert_written (*name, *name);

  assert_written (" INOUTquad ", "inOutQuad");
  assert_written ("Cubic-Bezier ( .1 , -0.50, 1,2 )", "cubic-bezier(0.1,-0.5,1,2)");
  assert_written ("cubic-bezier(0.42,0,1,1)", "ease-in");
  assert_written ("steps(3, start)", "steps(3,jump-start)");
  assert_written ("steps(3, end)", "steps(3)");
  assert_written ("spring(1, 100, 10.5)", "spring(1,100,10.5)");
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "cubic-bezier(2,0,0,1)", "between 0 and 1" },
    { "cubic-bezier(0,0,-0.1,1)", "between 0 and 1" },
    { "cubic-bezier(0,0,1)", "4 numbers" },
    { "cubic-bezier(0,nan,1,1)", "not a number" },
    { "cubic-bezier(0,1e300,1,1)", "between -1000 and 1000" },
    { "cubic-bezier(0,0,1,1", "does not end with" },
    { "steps(0)", "at least 1 step" },
    { "steps(1.5)", "whole number" },
    { "steps(1,jump-none)", "at least 2 steps" },
    { "steps(2,sideways)", "jump-both" },
    { "spring(0,100,10)", "mass" },
    { "spring(1,-1,10)", "stiffness" },
    { "spring(1,100,0)", "never settles" },
    { "outQuadd", "“outQuadd” is not an easing" },
    { "outQuad(2)", "is not an easing" },
    { "", "is not an easing" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      AnimEasing easing = { ANIM_EASING_SINE, .way = ANIM_EASE_OUT };

      g_assert_false (anim_easing_parse (cases[i][0], &easing, &error));
      g_test_message ("%s", error->message);
      g_assert_nonnull (strstr (error->message, cases[i][1]));
      g_assert_true (easing.kind == ANIM_EASING_SINE && easing.way == ANIM_EASE_OUT);
    }
}

/* Reads linear() as a browser does, and compares the middle of each straight piece. */
static void
assert_css_follows (const char *name)
{
  AnimEasing easing = parse (name);
  g_autofree char *css = anim_easing_to_css (&easing);
  g_auto (GStrv) stops = g_strsplit (css + strlen ("linear(0, "), ", ", -1);
  double last_t = 0, last_value = 0;

  g_assert_true (g_str_has_prefix (css, "linear(0, ") && g_str_has_suffix (css, ", 1)"));
  g_assert_cmpuint (g_strv_length (stops), <, 120);
  for (char **stop = stops; *stop != NULL; stop++)
    {
      char *rest;
      double value = g_ascii_strtod (*stop, &rest);
      double t = stop[1] != NULL ? g_ascii_strtod (rest, NULL) / 100 : 1;

      g_assert_cmpfloat (t, >, last_t);
      g_assert_cmpfloat_with_epsilon (anim_easing_at (&easing, (last_t + t) / 2),
                                      (last_value + value) / 2, 0.002);
      last_t = t;
      last_value = value;
    }
}

static void
test_css (void)
{
  AnimEasing bezier = parse ("cubic-bezier(0.3,0,0.2,1.5)");
  g_autofree char *css = anim_easing_to_css (&bezier);

  g_assert_cmpstr (css, ==, "cubic-bezier(0.3,0,0.2,1.5)");
  assert_css_follows ("outBack");
  assert_css_follows ("inOutBounce");
  assert_css_follows ("outElastic");
  assert_css_follows ("spring(1,100,5)");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/easing/named", "easings-named.tsv", test_vectors);
  g_test_add_data_func ("/easing/elastic", "easings-elastic.tsv", test_vectors);
  g_test_add_data_func ("/easing/browser", "easings-css.tsv", test_vectors);
  g_test_add_func ("/easing/spring", test_spring);
  g_test_add_func ("/easing/any-input", test_any_input);
  g_test_add_func ("/easing/text", test_text);
  g_test_add_func ("/easing/refusals", test_refusals);
  g_test_add_func ("/easing/css", test_css);
  return g_test_run ();
}
