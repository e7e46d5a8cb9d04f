#include "random-project.h"

#include "core/anim-easing-text.h"
#include "reference-looks.h"

/* Each draw has a statement of its own, since C doesn't say in what order arguments are worked out.
 */
typedef struct
{
  GRand *rand;
  GString *out;
  GStrv easings;
  gboolean control;
  guint n_tweens;
} Maker;

const char *
random_word (GRand *rand, const char *words)
{
  g_auto (GStrv) list = g_strsplit (words, " ", -1);

  return g_intern_string (list[g_rand_int_range (rand, 0, (int) g_strv_length (list))]);
}

gboolean
random_chance (GRand *rand, int percent)
{
  return g_rand_int_range (rand, 0, 100) < percent;
}

static void
put_word (Maker *maker, const char *before, const char *words, const char *after)
{
  g_string_append_printf (maker->out, "%s%s%s", before, random_word (maker->rand, words), after);
}

static void
put_number (Maker *maker, const char *before, int min, int max, const char *after)
{
  g_string_append_printf (maker->out, "%s%d%s", before,
                          g_rand_int_range (maker->rand, min, max + 1), after);
}

static void
maybe_word (Maker *maker, int percent, const char *before, const char *words, const char *after)
{
  if (random_chance (maker->rand, percent))
    put_word (maker, before, words, after);
}

/* Mostly a cel that exists, give or take one. */
static void
maybe_index (Maker *maker, int percent, const char *key, int n_cels)
{
  if (!random_chance (maker->rand, percent))
    return;
  if (random_chance (maker->rand, 10))
    put_word (maker, key, "-3 -1 99 1073741823", "\n");
  else
    put_number (maker, key, 0, n_cels, "\n");
}

static void
put_frames (Maker *maker, int n_cels)
{
  g_string_append (maker->out, "Frames=");
  for (int i = 0; i < n_cels; i++)
    put_number (maker, "", 0, 9, ";");
  g_string_append_c (maker->out, '\n');
}

static void
put_cels (Maker *maker, int n_cels)
{
  put_frames (maker, n_cels);
  maybe_word (maker, 70, "Fps=", "5 10 13 24 29.97 30000/1001 60", "\n");
  if (!random_chance (maker->rand, 50))
    return;

  g_string_append (maker->out, "Durations=");
  for (int i = 0; i < n_cels; i++)
    {
      if (random_chance (maker->rand, 2))
        put_word (maker, "", "4000000000ms 99999999999ms", "");
      else
        maybe_word (maker, 75, "", "7ms 33.3ms 50ms 100ms 250ms 1t 2.5t 6t", "");
      g_string_append_c (maker->out, ';');
    }
  g_string_append_c (maker->out, '\n');
}

static gboolean
put_track (Maker *maker, const char *key, int n_cels, const char *marks)
{
  if (!random_chance (maker->rand, 50))
    return FALSE;

  put_word (maker, key, marks, ";");
  for (int cel = 1; cel < n_cels; cel++)
    if (random_chance (maker->rand, 40))
      {
        g_string_append_printf (maker->out, "%d:", cel);
        put_word (maker, "", marks, ";");
      }
  g_string_append_c (maker->out, '\n');
  return TRUE;
}

static void
put_events (Maker *maker, int n_cels, gboolean parameterized)
{
  g_string_append (maker->out, "Events=");
  for (int cel = 0; cel < n_cels; cel++)
    while (random_chance (maker->rand, 40))
      {
        g_string_append_printf (maker->out, "%d:", cel);
        if (random_chance (maker->rand, 4))
          put_number (maker, "play=a", 0, RANDOM_ANIMATIONS - 1, ";");
        else if (!parameterized && random_chance (maker->rand, 6))
          g_string_append (maker->out, "release;");
        else
          put_word (maker, "", "step swing=heavy land=dust", ";");
      }
  g_string_append_c (maker->out, '\n');
}

static void
put_motion (Maker *maker, gboolean parameterized)
{
  static const char *const properties[][2] = {
    { "parameter", "0 1 0.25 0.75 -0.5 1.5" },
    { "position", "0,0 3,-7 -12.5,20" },
    { "x", "0 24 -9 0.5" },
    { "y", "0 -20 7.25" },
    { "scale", "1,1 1.25,0.75 -1,2" },
    { "scale-x", "1 0 2.5" },
    { "scale-y", "1 -1 0.5" },
    { "rotation", "0 90 -720 33.3" },
    { "opacity", "1 0 0.4 1.5" },
    { "tint #ff4020", "1 0 0.4 1.5" },
    { "tint #08f", "1 0 -0.5" },
  };
  int which = parameterized && random_chance (maker->rand, 50)
                  ? 0
                  : g_rand_int_range (maker->rand, 0, G_N_ELEMENTS (properties));

  g_string_append (maker->out, properties[which][0]);
  put_word (maker, " ", properties[which][1], " to");
  put_word (maker, " ", properties[which][1], " over");
  put_number (maker, " ", 1, 49, "t");

  /* Taking the names in turn makes sure that all are used. */
  if (random_chance (maker->rand, 70))
    g_string_append_printf (maker->out, " %s",
                            maker->easings[maker->n_tweens++ % g_strv_length (maker->easings)]);
  else
    put_word (maker, " ",
              "curve(hop) cubic-bezier(0.3,-0.6,0.2,1.7) cubic-bezier(1,0,0,1) steps(4) "
              "steps(7,jump-start) steps(3,jump-none) steps(5,jump-both) spring(1,100,10) "
              "spring(1,100,20) spring(1,100,45)",
              "");
  maybe_word (maker, 30, " ", "yoyo", "");
}

static void
put_tweens (Maker *maker, int depth, gboolean parameterized)
{
  for (int left = g_rand_int_range (maker->rand, 0, 3); left >= 0; left--)
    {
      if (depth > 0 && random_chance (maker->rand, 15))
        put_number (maker, "delay ", 1, 20, "t");
      else
        {
          if (depth < 3 && random_chance (maker->rand, 30))
            {
              put_word (maker, "", "sequence parallel", "(");
              put_tweens (maker, depth + 1, parameterized);
              g_string_append_c (maker->out, ')');
            }
          else
            put_motion (maker, parameterized);
          maybe_word (maker, 30, " delay ", "1t 4t 15t", "");
          maybe_word (maker, 40, " repeat ", "1 2 3 1000000 forever", "");
        }
      g_string_append (maker->out, left > 0 ? "; " : "");
    }
}

static void
put_marks (Maker *maker, int n_cels)
{
  put_track (maker, "Pivot=", n_cels, "3,14 2.5,7.25 top-left centre right");
  put_track (maker, "Box hit=", n_cels, "2,9,4x4 -3,0,20x5 off");
  put_track (maker, "Box hurt=", n_cels, "1,1,6x14 0,4,7x9 off");
  put_track (maker, "Point tip=", n_cels, "7,2 -1.5,0.1 off");
}

/* Returns how many frames it lists. */
static int
put_original (Maker *maker)
{
  const char *mode = random_word (maker->rand, "loop loop loop loop oneshot oneshot parameterized");
  gboolean parameterized = g_str_equal (mode, "parameterized");
  int n_cels = g_rand_int_range (maker->rand, 1, 9);
  gboolean listed;

  put_word (maker, "Sprite=", "narrow wide", "\n");
  listed = random_chance (maker->rand, 90);
  if (listed)
    put_cels (maker, n_cels);
  g_string_append_printf (maker->out, "Mode=%s\n", mode);
  maybe_word (maker, 60, "Direction=", "reverse pingpong pingpong pingpong-reverse", "\n");
  maybe_index (maker, 25, "Start=", n_cels / 2);
  maybe_index (maker, 25, "End=", n_cels);
  maybe_index (maker, 60, "LoopStart=", n_cels / 2);
  maybe_index (maker, 60, "LoopEnd=", n_cels);
  maybe_word (maker, 55, "LoopCount=", "0 1 2 2 3 3 4 5 1000000 1073741823", "\n");
  maybe_word (maker, 20, "Shadow=", "true", "\n");

  put_marks (maker, n_cels);
  if (random_chance (maker->rand, 75))
    put_events (maker, n_cels, parameterized);
  if (random_chance (maker->rand, 65))
    {
      g_string_append (maker->out, "Tweens=");
      put_tweens (maker, 0, parameterized);
      g_string_append_c (maker->out, '\n');
      maybe_word (maker, 25, "Snap=", "true", "\n");
    }
  return listed ? n_cels : 0;
}

/* Evenly spread facings make ties. A Mirror is of the facing before, which may be a mirror too. */
static void
put_facings (Maker *maker, const char *name, double own, int n_cels)
{
  double gap = LOOKS_STEP * (1 << g_rand_int_range (maker->rand, 0, 4)), before = own;

  for (int i = 1; i * gap < 360; i++)
    if (random_chance (maker->rand, 60))
      {
        g_string_append_printf (maker->out, "\n[Facing %g %s]\n", own + i * gap, name);
        if (random_chance (maker->rand, 25))
          g_string_append_printf (maker->out, "Mirror=%g\n", before);
        else
          {
            maybe_word (maker, 30, "Sprite=", "narrow wide odd", "\n");
            if (n_cels > 0)
              put_frames (maker, n_cels);
            put_marks (maker, n_cels);
          }
        before = own + i * gap;
      }
}

static void
put_other (Maker *maker, const char *before, const char *after)
{
  g_string_append (maker->out, before);
  put_number (maker, "c", 0, RANDOM_TURNING - 1, after);
}

static void
put_control (Maker *maker, int n_cels)
{
  maybe_word (maker, 40, "Priority=", "0 0 1 2", "\n");
  maybe_word (maker, 50, "Buffer=", "0t 2.5t 400ms 99999ms", "\n");
  if (random_chance (maker->rand, 40))
    {
      put_other (maker, "NextOneOf=0.7:", ";");
      put_other (maker, "2:", ";\n");
    }
  for (int wanted = 0; wanted < RANDOM_TURNING; wanted++)
    if (random_chance (maker->rand, 30))
      {
        g_string_append_printf (maker->out, "Cancel c%d=", wanted);
        put_number (maker, "", 0, MAX (n_cels - 1, 0), "");
        put_other (maker, ":", "\n");
      }

  if (put_track (maker, "Point hand=", n_cels, "6,3 2,9@90 4.5,1@-33.5 off"))
    put_other (maker, "Attach hand=", "\n");
  if (put_track (maker, "Point back=", n_cels, "1,8 3,3@180 off"))
    put_other (maker, "Attach back=", ";behind\n");
}

/* The hero faces south unless an animation says otherwise. */
static void
put_turning (Maker *maker, const char *owner, int number)
{
  g_autofree char *name = g_strdup_printf ("%sc%d", owner, number);
  double own = g_str_equal (owner, "hero/") ? 180 : -1;
  int n_cels;

  g_string_append_printf (maker->out, "\n[Animation %s]\n", name);
  if (random_chance (maker->rand, maker->control ? 50 : 85))
    put_number (maker, "Next=c", MAX (number - 2, 0), MIN (number + 1, RANDOM_TURNING - 1), "\n");
  if (number % 5 == 4)
    {
      put_number (maker, "Mirror=c", number - 4, number - 1, "\n");
      put_word (maker, "Flip=", "horizontal vertical both", "\n");
      return;
    }

  /* Short turns bring many changes of animation, and so of facings. */
  if (number % 5 > 0 && number < 10)
    {
      put_word (maker, "Sprite=", "narrow wide", "\nMode=oneshot\nFps=30\nEvents=0:in;1:step;");
      if (maker->control)
        put_other (maker, random_word (maker->rand, "1:hold= 1:request= 2:request="), ";2:out;");
      g_string_append_c (maker->out, '\n');
      maybe_word (maker, 30, "Shadow=", "true", "\n");
      put_frames (maker, n_cels = 3);
      put_marks (maker, n_cels);
    }
  else
    n_cels = put_original (maker);
  if (maker->control)
    put_control (maker, n_cels);
  if (random_chance (maker->rand, 80))
    {
      own = g_ascii_strtod (random_word (maker->rand, "0 90 90 180 270 45 315 22.5"), NULL);
      g_string_append_printf (maker->out, "Facing=%g\n", own);
      maybe_word (maker, 50, "Mirrored=", "true true false", "\n");
    }
  if (own >= 0)
    put_facings (maker, name, own, n_cels);
}

static void
put_cast (Maker *maker)
{
  static const char *const owners[] = RANDOM_OWNERS;

  g_string_append (maker->out,
                   "\n[Sprite odd]\nFile=" RANDOM_SHEET "\nGrid=5x13\n\n"
                   "[Character hero]\nFacing=S\nMirrored=true\nPivot=3,12\nBox hurt=1,2,5x9\n\n"
                   "[Character orc]\n");
  for (gsize owner = 0; owner < G_N_ELEMENTS (owners); owner++)
    {
      for (int i = 0; i < RANDOM_TURNING; i++)
        put_turning (maker, owners[owner], i);
      for (int i = 0; i<RANDOM_SKINS; i += owner> 0 ? 2 : 1)
        {
          g_string_append_printf (maker->out, "\n[Skin %ss%d]\n", owners[owner], i);
          maybe_word (maker, 65, "Layer=", "-2 -1 1 2", "\n");
          maybe_word (maker, 80, "Sprite narrow=", "wide odd odd", "\n");
          maybe_word (maker, 80, "Sprite wide=", "narrow odd", "\n");
          maybe_word (maker, 50, "Sprite odd=", "narrow wide odd", "\n");
        }
    }
}

char *
random_project_new (GRand *rand, const char *tick_rate, gboolean control)
{
  g_auto (GStrv) easings = anim_easing_list_names ();
  Maker maker = { rand, g_string_new (NULL), easings, control };

  g_string_append_printf (
      maker.out,
      "[Project]\nVersion=2\nTickRate=%s\n\n"
      "[Sprite narrow]\nFile=" RANDOM_SHEET "\nGrid=8x16\n\n"
      "[Sprite wide]\nFile=" RANDOM_SHEET "\nGrid=16x16\n\n"
      "[Curve hop]\nEasing=cubic-bezier(0.2,0.6,0.4,1)\n\n"
      "[Animation beat]\nSprite=wide\nFrames=0;1;2;3;\nFps=20\n"
      "Events=0:one;1:two;2:three;3:four;\n\n"
      "[Animation "
      "overrun]\nSprite=narrow\nFps=10\nDirection=pingpong\nEnd=2\nLoopEnd=5\nNext=bare\n\n"
      "[Animation stairs]\nSprite=wide\nTweens=x 0 to 49 over 49t steps(49)\n\n"
      "[Sprite whole]\nFile=" RANDOM_SHEET "\n\n"
      "[Animation bare]\nSprite=whole\nShadow=true\nBox hit=1,2,3x4\nNext=beat\nMode=oneshot\n",
      tick_rate);

  for (int i = 0; i < RANDOM_ANIMATIONS; i++)
    {
      g_string_append_printf (maker.out, "\n[Animation a%d]\n", i);
      if (i % 5 == 4)
        {
          put_number (&maker, "Mirror=a", i - 4, i - 1, "\n");
          put_word (&maker, "Flip=", "horizontal vertical both", "\n");
        }
      else
        put_original (&maker);

      /* Near neighbours make short cycles. */
      if (random_chance (rand, 70))
        put_number (&maker, "Next=a", MAX (i - 2, 0), MIN (i + 2, RANDOM_ANIMATIONS - 1), "\n");
    }
  put_cast (&maker);
  return g_string_free (maker.out, FALSE);
}
